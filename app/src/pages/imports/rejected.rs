//! The rejected rows as a file that can be mended and imported again.

use domain::ids::ImportId;
use store::{Paging, imports};

use super::PERSON;
use crate::web::{Id, Page, Reply, csv_download};

pub async fn download(Page { db, actor, visitor }: Page, Id(id): Id<ImportId>) -> Reply {
    imports::get(&db, &actor, id).await?;
    let language = visitor.reader.language;
    let page = move |paging: Paging| {
        let db = db.clone();
        let actor = actor.clone();
        async move {
            Ok(imports::rows(&db, &actor, id, true, &paging).await?.map(|row| {
                let reasons: Vec<String> = row.faults.iter().map(|fault| language.fault(fault)).collect();
                let input = row.input;
                let cells = [
                    input.name,
                    input.phone,
                    input.email,
                    input.investor_user_id,
                    input.agent_email,
                    Some(row.line.to_string()),
                    Some(reasons.join(" ")),
                ];
                cells.map(Option::unwrap_or_default).into()
            }))
        }
    };
    let first: store::Result<_> = page(Paging::default()).await;
    Ok(csv_download("rejected-rows", &[&PERSON[..], &["Line", "Reason"]].concat(), first?, page))
}
