//! The buttons of a campaign's page.

use domain::{
    campaigns::RejectionInput,
    ids::{CampaignId, RunId},
};
use serde::Deserialize;
use store::{
    Error, campaign_lifecycle, campaigns, cohorts::scan, connections::health, runs, sms::test_messages,
};

use super::campaign;
use crate::web::{CheckedBody, Form, Id, Page, Reply, done};

#[derive(Deserialize)]
pub struct Decision {
    revision: Option<i32>,
}

pub async fn change_state(
    page: Page,
    Id((id, action)): Id<(CampaignId, String)>,
    Form(decision): Form<Decision>,
) -> Reply {
    let db = &page.db;
    let actor = &page.actor;
    let result = match action.as_str() {
        "submit" => campaign_lifecycle::submit(db, actor, id).await.map(drop),
        "approve" => campaign_lifecycle::approve(db, actor, id, decision.revision).await.map(drop),

        "pause" => campaign_lifecycle::pause(db, actor, id).await.map(drop),
        "resume" => campaign_lifecycle::resume(db, actor, id).await.map(drop),
        "stop" => campaign_lifecycle::stop(db, actor, id).await.map(drop),
        "scan" => scan::scan_now(db, actor, id).await,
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
        Err(error) => campaign::refused(&page, id, None, error).await,
    }
}

pub async fn reject(
    page: Page,
    Id(id): Id<CampaignId>,
    CheckedBody(input): CheckedBody<RejectionInput>,
) -> Reply {
    match campaign_lifecycle::reject(&page.db, &page.actor, id, &input).await {
        Ok(_) => done(format!("/campaigns/{id}"), "campaign-reject"),
        Err(error) => campaign::refused(&page, id, input.into_typed().reason, error).await,
    }
}

pub async fn release(page: Page, Id(id): Id<RunId>) -> Reply {
    done(format!("/campaigns/{}", runs::release(&page.db, &page.actor, id).await?), "run-released")
}

pub async fn drop_run(page: Page, Id(id): Id<RunId>) -> Reply {
    done(format!("/campaigns/{}", runs::drop_run(&page.db, &page.actor, id).await?), "run-dropped")
}
