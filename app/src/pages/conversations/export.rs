//! Every reply that the reader reaches, as CSV.

use store::{Paging, conversations::inbox};

use super::readable;
use crate::web::{Page, Reply, csv_download, csv_time};

const HEADINGS: [&str; 7] = ["Received", "From", "Lead", "Text", "Taken as", "Incomplete", "Campaign"];

pub async fn replies(Page { db, actor, .. }: Page) -> Reply {
    let page = move |paging: Paging| {
        let (db, actor) = (db.clone(), actor.clone());
        async move {
            Ok(inbox::export(&db, &actor, &paging).await?.map(|reply| {
                vec![
                    csv_time(reply.at, &actor),
                    readable(&reply.isdn),
                    reply.lead_name.unwrap_or_default(),
                    reply.text,
                    reply.intent.map(|intent| intent.to_string()).unwrap_or_default(),
                    if reply.is_incomplete { "yes" } else { "" }.to_owned(),
                    reply.campaign_name.unwrap_or_default(),
                ]
            }))
        }
    };
    let first: store::Result<_> = page(Paging::default()).await;
    Ok(csv_download("replies", &HEADINGS, first?, page))
}
