//! The buttons of a campaign's page.

use domain::{
    campaigns::RejectionInput,
    ids::{CampaignId, CohortId, RunId},
};
use serde::Deserialize;
use store::{
    Error, campaign_lifecycle, campaigns,
    cohorts::{self, scan},
    connections::health,
    conversations::campaign_tests,
    runs,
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
        "submit" => campaign_lifecycle::submit(db, actor, id).await,
        "approve" => campaign_lifecycle::approve(db, actor, id, decision.revision).await,

        "pause" => campaign_lifecycle::pause(db, actor, id).await,
        "resume" => campaign_lifecycle::resume(db, actor, id).await,
        "stop" => campaign_lifecycle::stop(db, actor, id).await,
        "scan" => scan::scan_now(db, actor, id).await,
        "check" => health::check_again(db, actor, id).await,
        "test" => campaign_tests::send(db, actor, id).await.map(drop),
        "withdraw-approval" => campaign_lifecycle::withdraw_approval(db, actor, id).await,
        "replace" => {
            let copy = campaigns::replace(db, actor, id).await?;
            return done(format!("/campaigns/{copy}/edit"), "campaign-replace");
        }
        "duplicate" => {
            let copy = campaigns::duplicate(db, actor, id).await?;
            return done(format!("/campaigns/{copy}/edit"), "campaign-duplicate");
        }
        "delete" => match campaigns::delete(db, actor, id).await {
            Ok(()) => return done("/campaigns", "campaign-delete"),
            refusal => refusal,
        },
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
        Ok(()) => done(format!("/campaigns/{id}"), "campaign-reject"),
        Err(error) => campaign::refused(&page, id, input.into_typed().reason, error).await,
    }
}

pub async fn release(page: Page, Id(id): Id<RunId>) -> Reply {
    done(format!("/campaigns/{}", runs::release(&page.db, &page.actor, id).await?), "run-released")
}

pub async fn drop_run(page: Page, Id(id): Id<RunId>) -> Reply {
    done(format!("/campaigns/{}", runs::drop_run(&page.db, &page.actor, id).await?), "run-dropped")
}

pub async fn cancel_cohort(page: Page, Id(id): Id<CohortId>) -> Reply {
    done(format!("/campaigns/{}", cohorts::cancel(&page.db, &page.actor, id).await?), "cohort-cancelled")
}
