//! The buttons of a campaign's page.

use domain::ids::{CampaignId, RunId};
use serde::Deserialize;
use store::{Error, campaigns, health, runs, sms::test_messages};

use super::campaign;
use crate::web::{Form, Id, Page, Reply, done};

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
        "submit" => campaigns::submit(db, actor, id).await.map(drop),
        "approve" => campaigns::approve(db, actor, id, decision.revision).await.map(drop),
        "reject" => campaigns::reject(db, actor, id, decision.reason.as_deref()).await.map(drop),
        "pause" => campaigns::pause(db, actor, id).await.map(drop),
        "resume" => campaigns::resume(db, actor, id).await.map(drop),
        "stop" => campaigns::stop(db, actor, id).await.map(drop),
        "scan" => campaigns::scan::scan_now(db, actor, id).await,
        "check" => health::check_again(db, actor, id).await,
        "test" => test_messages::send(db, actor, id).await.map(drop),
        "replace" => {
            return done(
                format!("/campaigns/{}/edit", campaigns::replace(db, actor, id).await?.id),
                "campaign-replace",
            );
        }
        _ => Err(Error::NotFound),
    };
    match result {
        Ok(()) => done(format!("/campaigns/{id}"), &format!("campaign-{action}")),
        Err(error) => campaign::refused(&page, id, decision.reason, error).await,
    }
}

pub async fn release(page: Page, Id(id): Id<RunId>) -> Reply {
    done(format!("/campaigns/{}", runs::release(&page.db, &page.actor, id).await?), "run-released")
}

pub async fn drop_run(page: Page, Id(id): Id<RunId>) -> Reply {
    done(format!("/campaigns/{}", runs::drop_run(&page.db, &page.actor, id).await?), "run-dropped")
}
