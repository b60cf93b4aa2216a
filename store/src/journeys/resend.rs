//! A person's order about a journey's failed or unknown messages. It covers the runs of the last three days together.

use domain::{
    access::Permission,
    campaigns::{CampaignStatus, CampaignTransition, ResendOrder, RunTransition},
    ids::{CampaignId, RunId},
    time::Timestamp,
};
use serde_json::json;
use sqlx::PgConnection;

use crate::{
    Actor, Db, Error, Result,
    audit::{self, Action},
    campaigns,
    sending::{
        self,
        resend::{self, Covered},
    },
};

/// What an order would cover. Those who have had a later step since, or have entered again, are not among them.
pub struct Losses {
    pub failed: i64,
    pub unknown: i64,
    /// An order that names it covers no later message.
    pub last_failure_at: Option<Timestamp>,
}

pub async fn losses(db: &Db, actor: &Actor, id: CampaignId) -> Result<Losses> {
    super::get(db, actor, id).await?;
    let losses = sqlx::query_as!(
        Losses,
        r#"SELECT count(*) FILTER (WHERE state = 'failed') AS "failed!", count(*) FILTER (WHERE state = 'unknown') AS "unknown!",
               max(last_failure_at) AS last_failure_at
           FROM campaign_runs run, LATERAL (SELECT * FROM deliveries WHERE run_id = run.id AND state IN ('failed', 'unknown') OFFSET 0) message
           WHERE campaign_id = $1 AND status = 'COMPLETED' AND last_failure_at > (SELECT business_now() - interval '3 days')
               AND NOT EXISTS (
                   SELECT FROM deliveries later WHERE isdn = message.isdn AND run_id > run.id
                       AND (SELECT family_id FROM journey_entries WHERE id = later.entry_id) = (SELECT family_id FROM campaigns WHERE id = $1)
               )"#,
        id.0
    );
    Ok(losses.fetch_one(&db.pool).await?)
}

/// Returns how many messages it concerns. Each is checked again when it is sent.
pub async fn order(
    db: &Db,
    actor: &Actor,
    id: CampaignId,
    order: ResendOrder,
    shown_until: Option<Timestamp>,
) -> Result<u64> {
    let mut tx = actor.begin_change(db).await?;
    let campaign = campaigns::lock(&mut tx, actor, id).await?;
    campaign.definition.journey.as_ref().ok_or(Error::NotFound)?;
    if order != ResendOrder::RetryFailed {
        actor.require(Permission::Administer)?;
    }
    if order != ResendOrder::CountUnknownAsSent && campaign.status == CampaignStatus::Stopped {
        return Err(Error::Conflict(campaign.status.refusal()));
    }
    let runs = sqlx::query!(
        r#"SELECT id, ARRAY(
               SELECT DISTINCT later.run_id FROM deliveries message JOIN deliveries later USING (isdn)
               WHERE message.run_id = run.id AND message.state IN ('failed', 'unknown') AND later.run_id > run.id
                   AND (SELECT family_id FROM journey_entries WHERE id = later.entry_id) = (SELECT family_id FROM campaigns WHERE id = $1)
           ) AS "later_runs!"
           FROM campaign_runs run
           WHERE campaign_id = $1 AND status = 'COMPLETED' AND failed + unknown > 0 AND last_failure_at > (SELECT business_now() - interval '3 days')
           ORDER BY id FOR NO KEY UPDATE"#,
        id.0
    );
    let mut count = 0;
    for run in runs.fetch_all(&mut *tx).await? {
        let covered = Covered { run: run.id.into(), until: shown_until, later_runs: run.later_runs };
        let moved = resend::carry_out(&mut tx, order, &covered).await?;
        if moved > 0 && order != ResendOrder::CountUnknownAsSent {
            reopen(&mut tx, covered.run).await?;
            campaigns::transition(&mut tx, id, CampaignTransition::Reopen).await?;
        }
        count += moved;
    }
    if count > 0 {
        audit::record(&mut tx, actor, Action::of_order(order), Some(id.0), json!({ "count": count })).await?;
    }
    actor.commit_with(tx, count).await
}

/// Those who get the message again wait for their next step anew, so that it keeps its gap.
async fn reopen(tx: &mut PgConnection, run: RunId) -> Result<()> {
    sqlx::query!(
        "WITH taken_back AS (
             DELETE FROM waiting_steps WHERE step = (SELECT step + 1 FROM campaign_runs WHERE id = $1)
                 AND entry_id = ANY(ARRAY(SELECT entry_id FROM deliveries WHERE run_id = $1 AND state = 'queued'))
             RETURNING entry_id
         )
         UPDATE deliveries SET has_gone_on = entry_id NOT IN (TABLE taken_back) WHERE run_id = $1",
        run.0
    )
    .execute(&mut *tx)
    .await?;
    sqlx::query!("UPDATE campaign_runs SET due_at = business_now(), defers = false WHERE id = $1", run.0)
        .execute(&mut *tx)
        .await?;
    sending::transition(tx, run, RunTransition::ReopenToPrepare, None).await
}
