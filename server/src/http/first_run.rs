//! The one-time link that sets an empty installation up, and signs its first operator in.

use app::{
    pages::first_run,
    web::{Failure, Id, Query, Reply, Visitor},
};
use axum::body::Bytes;
use domain::{company::CompanyInput, input::Checked};
use serde::Deserialize;
use store::Error;
use tower_sessions::Session;

use super::sign_in::enter;

#[derive(Deserialize)]
struct Password {
    #[serde(default)]
    password: String,
}

pub async fn show(visitor: Visitor, Id(link): Id<String>) -> Reply {
    let declared = store::first_run::open_link(&visitor.web.db, &link).await?;
    Ok(first_run::form(&visitor, &declared, None, None))
}

pub async fn submit(visitor: Visitor, session: Session, Id(link): Id<String>, form: Bytes) -> Reply {
    let web = &visitor.web;
    let input = Checked::new(Query::<CompanyInput>::parse(&form)?.as_form_has_it());
    let Password { password } = Query::parse(&form)?;
    match store::first_run::finish(&web.db, &link, &input, &password, &web.standing_connections).await {
        Ok(operator) => enter(&session, operator, Some("/overview?done=set-up")).await,
        Err(refusal @ (Error::Invalid(_) | Error::Conflict(_))) => {
            let declared = store::first_run::open_link(&web.db, &link).await?;
            Ok(first_run::form(&visitor, &declared, Some(input.into_typed()), Some(Failure::from(refusal))))
        }
        Err(error) => Err(error.into()),
    }
}
