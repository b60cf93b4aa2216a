//! The buttons of a campaign's page.

use domain::ids::{CampaignId, RunId};
use serde::Deserialize;
use store::{Error, campaigns, runs};

use super::campaign;
use crate::web::{Failure, Form, Id, Page, Reply, done};

#[derive(Deserialize)]
pub struct Decision {
    revision: Option<i32>,
    reason: Option<String>,
}

pub async fn change_state(
    page: Page,
    Id((id, action)): Id<(CampaignId, String)>,
    Form(decision): Form<Decision>,
) -> Reply {
    let (db, actor) = (&page.db, &page.actor);
    let result = match action.as_str() {
        "submit" => campaigns::submit(db, actor, id).await,
        "approve" => campaigns::approve(db, actor, id, decision.revision).await,
        "reject" => campaigns::reject(db, actor, id, decision.reason.as_deref()).await,
        "pause" => campaigns::pause(db, actor, id).await,
        "resume" => campaigns::resume(db, actor, id).await,
        "stop" => campaigns::stop(db, actor, id).await,
        _ => Err(Error::NotFound),
    };
    match result {
        Ok(_) => done(format!("/campaigns/{id}"), &format!("campaign-{action}")),
        Err(error) => campaign::render(&page, id, None, Some(Failure::mendable(error)?)).await,
    }
}

pub async fn release(page: Page, Id(id): Id<RunId>) -> Reply {
    done(format!("/campaigns/{}", runs::release(&page.db, &page.actor, id).await?), "run-released")
}

pub async fn drop_run(page: Page, Id(id): Id<RunId>) -> Reply {
    done(format!("/campaigns/{}", runs::drop_run(&page.db, &page.actor, id).await?), "run-dropped")
}
