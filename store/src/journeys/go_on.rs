//! Gives the people of a run their next step, once their message has its outcome.

use chrono::TimeDelta;
use domain::{
    campaigns::CampaignStatus,
    ids::{CampaignId, RunId},
    journeys::ends_journey,
    sms::MessageReason,
};
use sqlx::PgConnection;

use super::{
    BATCH,
    locked::{LockedJourney, NextStep},
};
use crate::{
    Db, Result,
    figures::Changes,
    queue::{self, Job},
    sending::CompletedRun,
};

/// Commits the completion together with the next steps.
pub async fn follow_up(run: CompletedRun, journey: CampaignId) -> Result<()> {
    let CompletedRun { id, mut locked } = run;
    let journey = LockedJourney::share(&mut locked.tx, journey).await?;
    // Behind a large run more is probably due, and the sweep would leave the gateway idle for a second.
    if go_on(&mut locked.tx, &journey, id, true).await? * 20 >= BATCH as usize {
        queue::enqueue_unless_live(&mut locked.tx, vec![Job::AdvanceJourney(journey.id)]).await?;
    }
    Ok(locked.tx.commit().await?)
}

/// For a run that the gateway has put off. One number that it never takes must delay nobody else.
pub async fn let_the_others_go_on(db: &Db, run: RunId, journey: CampaignId) -> Result<()> {
    let mut tx = db.begin_system_work().await?;
    let journey = LockedJourney::share(&mut tx, journey).await?;
    let put_off = sqlx::query!(
        "SELECT FROM campaign_runs WHERE id = $1 AND status = 'SENDING' AND failures > 0 AND lease_until < now() FOR NO KEY UPDATE",
        run.0
    );
    if put_off.fetch_optional(&mut *tx).await?.is_some() {
        go_on(&mut tx, &journey, run, false).await?;
        sqlx::query!(
            "UPDATE deliveries SET has_gone_on = true WHERE run_id = $1 AND NOT has_gone_on AND state IN ('sent', 'delivered', 'skipped')",
            run.0
        )
        .execute(&mut *tx)
        .await?;
    }
    Ok(tx.commit().await?)
}

/// The caller has locked the run. Until it has ended, a failed or unknown message may still be put back. Returns how many went on.
async fn go_on(tx: &mut PgConnection, journey: &LockedJourney, run: RunId, has_ended: bool) -> Result<usize> {
    let business = &journey.tenant.business;
    let settled = sqlx::query_file!(
        "src/journeys/settled.sql",
        run.0,
        has_ended,
        journey.tenant.id.0,
        business.cap_messages
    );
    let settled = settled.fetch_all(&mut *tx).await?;
    let mut changes = Changes::default();
    let mut next = Vec::new();
    for message in &settled {
        let reason: Option<MessageReason> = message.reason.as_deref().map(str::parse).transpose()?;
        if let Some(reason) = reason.filter(|_| message.is_skipped) {
            changes.count(message.step, message.variant, format!("skipped {reason}"));
        }
        let Some(entered_at) = message.entered_at.filter(|_| !reason.is_some_and(ends_journey)) else {
            continue;
        };
        if reason == Some(MessageReason::Deferred) {
            let cap_lifts_at =
                message.capped_since.map(|since| since + TimeDelta::days(business.cap_days.into()));
            let due_at = cap_lifts_at.unwrap_or(journey.now).max(journey.now) + TimeDelta::minutes(1);
            next.push(NextStep { entry: message.entry, step: message.step, due_at });
        } else {
            next.extend(journey.next_step(message.entry, message.step + 1, entered_at));
        }
    }
    changes.write(tx, journey.id, journey.today()).await?;
    if journey.status != CampaignStatus::Stopped {
        journey.schedule(tx, next).await?;
    }
    Ok(settled.len())
}
