//! A person's order about a run's failed or unknown messages.

use domain::{
    access::Permission,
    campaigns::{CampaignStatus, CampaignTransition, Day, ResendOrder, RunStatus, RunTransition},
    fault::Code,
    ids::RunId,
    states::Transition,
    time::Timestamp,
};
use serde_json::json;
use sqlx::PgConnection;

use super::Run;
use crate::{
    Actor, Db, Error, Result,
    audit::{self, Action},
    campaigns,
    sending::{
        self,
        resend::{self, Covered},
    },
};

/// A run's messages that an order would send again. Those of people who are in a later run are not among them.
#[derive(Default)]
pub struct Resendable {
    pub failed: i64,
    pub unknown: i64,
}

pub async fn resendable(db: &Db, run: &Run) -> Result<Resendable> {
    if run.counts.failed + run.counts.unknown == 0 {
        return Ok(Resendable::default());
    }
    let query = sqlx::query_as!(
        Resendable,
        r#"SELECT count(*) FILTER (WHERE state = 'failed') AS "failed!", count(*) FILTER (WHERE state = 'unknown') AS "unknown!"
           FROM deliveries message
           WHERE run_id = $1 AND state IN ('failed', 'unknown') AND NOT EXISTS (
               SELECT FROM deliveries
               WHERE run_id = (SELECT id FROM campaign_runs WHERE parent_run_id = $1) AND isdn = message.isdn
           )"#,
        run.id.0
    );
    Ok(query.fetch_one(&db.pool).await?)
}

pub fn may_order(actor: &Actor, run: &Run, order: ResendOrder) -> bool {
    check(actor, order, run).is_ok()
}

fn check(actor: &Actor, order: ResendOrder, run: &Run) -> Result<()> {
    if order != ResendOrder::RetryFailed {
        actor.require(Permission::Administer)?;
    }
    if order == ResendOrder::CountUnknownAsSent {
        Ok(())
    } else if run.campaign_status == CampaignStatus::Stopped {
        Err(Error::Conflict(run.campaign_status.refusal()))
    } else if run.is_cohort_cancelled {
        Err(Error::Conflict(Code::CohortCancelled.fault()))
    } else if RunTransition::Reopen.is_allowed_from(run.status) {
        Ok(())
    } else {
        Err(Error::Conflict(Code::RunWrongState.fault()))
    }
}

/// Returns how many messages it concerns. `shown_until` is the `last_failure_at` of the run that the person saw.
pub async fn order(
    db: &Db,
    actor: &Actor,
    id: RunId,
    order: ResendOrder,
    shown_until: Option<Timestamp>,
) -> Result<u64> {
    let (run, _) = super::get(db, actor, id).await?;
    let mut tx = actor.begin_change(db).await?;
    let campaign = campaigns::lock(&mut tx, actor, run.campaign).await?;
    let now = sqlx::query!(
        r#"SELECT run.status, cancelled_at IS NOT NULL AS "is_cancelled!",
               ARRAY(SELECT id FROM campaign_runs WHERE cohort_id = run.cohort_id AND day > run.day) AS "later_runs!"
           FROM campaign_runs run JOIN cohorts cohort ON cohort.id = cohort_id
           WHERE run.id = $1 FOR NO KEY UPDATE OF run"#,
        id.0
    )
    .fetch_one(&mut *tx)
    .await?;
    let run = Run {
        status: now.status.parse()?,
        campaign_status: campaign.status,
        is_cohort_cancelled: now.is_cancelled,
        ..run
    };
    check(actor, order, &run)?;

    let covered = Covered { run: id, until: shown_until, later_runs: now.later_runs };
    let count = resend::carry_out(&mut tx, order, &covered).await?;
    if count > 0 && order != ResendOrder::CountUnknownAsSent {
        reopen(&mut tx, &run).await?;
    }
    if count > 0 {
        let detail = json!({ "run": id, "count": count });
        audit::record(&mut tx, actor, Action::of_order(order), Some(campaign.id.0), detail).await?;
    }
    actor.commit_with(tx, count).await
}

/// The run keeps its due time, so an order that comes too late expires it, and an admin decides.
async fn reopen(tx: &mut PgConnection, run: &Run) -> Result<()> {
    let asks_ocs = run.status == RunStatus::Completed && run.day.is_some_and(|day| day != Day::D0);
    let next = if asks_ocs { RunTransition::ReopenToPrepare } else { RunTransition::Reopen };
    sending::transition(tx, run.id, next, None).await?;
    campaigns::transition(tx, run.campaign, CampaignTransition::Reopen).await
}
