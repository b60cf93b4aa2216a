//! Removes old rows, in small batches. Intake receipts and opt-outs are never among them.

use serde::Deserialize;
use sqlx::AssertSqlSafe;

use crate::{Db, Result};

/// 8 MB of a table. Walking by position needs no index, so nothing that writes pays for pruning.
const PAGES_AT_A_TIME: i64 = 1000;

/// No signal looks further back, and a completed task stays on its lead's timeline.
const SETTLED_WORK_DAYS: u16 = 90;

/// In days; 0 keeps for ever.
#[derive(Clone, Copy, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Retention {
    pub activity_days: u16,
    pub campaign_days: u16,
    pub message_days: u16,
    pub outbox_days: u16,
    pub dead_letter_days: u16,
    pub audit_days: u16,
}

impl Default for Retention {
    fn default() -> Self {
        Self {
            activity_days: 0,
            campaign_days: 400,
            message_days: 400,
            outbox_days: 30,
            dead_letter_days: 90,
            audit_days: 0,
        }
    }
}

const OF_PRUNED_RUN: &str = "run_id IN (SELECT run.id FROM campaign_runs run
    JOIN cohorts cohort ON cohort.id = cohort_id WHERE pruned)";
/// As for a cohort, the frequency cap keeps a journey's messages for as long as it looks back.
macro_rules! old_journey_runs {
    () => {
        "(SELECT run.id FROM campaign_runs run JOIN campaigns campaign ON campaign.id = campaign_id JOIN tenants ON tenants.id = tenant_id
          WHERE step IS NOT NULL AND finished_at < least($3, business_now() - make_interval(days => (business ->> 'capDays')::integer)))"
    };
}
const OF_OLD_JOURNEY_RUN: &str = concat!("run_id IN ", old_journey_runs!());
const OLD_JOURNEY_RUN: &str = concat!(
    "NOT EXISTS (SELECT FROM deliveries WHERE run_id = campaign_runs.id) AND id IN ",
    old_journey_runs!()
);
/// While a journey or its replacement takes people, an entry is what keeps its person from entering again.
const FINISHED_ENTRY: &str = "entered_at < $3 AND family_id NOT IN (
    SELECT family_id FROM campaigns WHERE is_journey AND status NOT IN ('STOPPED', 'COMPLETED')
)";
const OF_PRUNED_COHORT: &str = "cohort_id IN (SELECT id FROM cohorts WHERE pruned)";
/// The CRM's deliveries stay: its reconciliation needs them.
const FINISHED_DELIVERY: &str = "state NOT IN ('pending', 'dead') AND finished_at < $3
    AND destination_id IN (SELECT id FROM connections WHERE kind <> 'suitecrm')";

/// Only a request's event waits for ever for a destination that is off, or not set up.
const UNWANTED_DELIVERY: &str = "state = 'pending' AND created_at < $3
    AND destination_id IN (SELECT id FROM connections WHERE NOT enabled)
    AND (SELECT type FROM outbox_events WHERE id = event_id) NOT IN ('ExpressionOfInterestSubmitted', 'InterestConsentWithdrawn')";

/// The last event of an aggregate that can have more stays, so that its `sequence` goes on.
const FINISHED_EVENT: &str = "occurred_at < $3
    AND NOT EXISTS (
        SELECT FROM outbox_deliveries
        WHERE aggregate_id = outbox_events.aggregate_id AND sequence = outbox_events.sequence
    ) AND (type IN ('ReplyReceived', 'OptOutChanged', 'JourneyGoalReached') OR EXISTS (
    SELECT FROM outbox_events later WHERE later.aggregate_id = outbox_events.aggregate_id AND later.sequence > outbox_events.sequence
))";

pub async fn prune(db: &Db, keep: Retention) -> Result<()> {
    // The frequency cap counts messages, so it keeps them for as long as it looks back.
    sqlx::query!(
        "UPDATE cohorts cohort SET pruned = true FROM campaigns campaign
         JOIN tenants tenant ON tenant.id = campaign.tenant_id,
             LATERAL (SELECT business_now() - make_interval(days => greatest($1,
                 (business ->> 'capDays')::integer)) AS before) old
         WHERE $1 > 0 AND campaign.id = cohort.campaign_id AND NOT pruned AND cohort.created_at < before
             AND cohort.status <> 'BUILDING' AND entered_up_to IS NULL
             AND (dry_run OR campaign.status NOT IN ('DRAFT', 'PENDING_APPROVAL'))
             AND NOT EXISTS (SELECT FROM campaign_runs
                 WHERE cohort_id = cohort.id AND coalesce(finished_at >= before, true))",
        i32::from(keep.campaign_days)
    )
    .execute(&db.pool)
    .await?;
    sqlx::query!(
        "UPDATE journey_entries SET variables = NULL, language = NULL, clicks = NULL
         WHERE $1 > 0 AND entered_at < (SELECT business_now() - make_interval(days => $1)) AND num_nonnulls(variables, language, clicks) > 0
             AND NOT is_held AND NOT EXISTS (SELECT FROM waiting_steps WHERE entry_id = id)
             AND NOT EXISTS (
                 SELECT FROM deliveries JOIN campaign_runs run ON run.id = run_id
                 WHERE isdn = person AND entry_id = journey_entries.id AND status NOT IN ('COMPLETED', 'CANCELLED')
             )",
        i32::from(keep.campaign_days)
    )
    .execute(&db.pool)
    .await?;
    for (table, condition, days) in [
        ("lead_events", "occurred_at < $3", keep.activity_days),
        ("lead_objects", "last_event_at < $3", keep.activity_days),
        ("signals", "NOT is_open AND coalesce(fades_at, raised_at) < $3", SETTLED_WORK_DAYS),
        ("tasks", "done_at < $3", SETTLED_WORK_DAYS),
        ("deliveries", OF_PRUNED_RUN, keep.campaign_days),
        ("deliveries", OF_OLD_JOURNEY_RUN, keep.campaign_days),
        ("campaign_runs", OLD_JOURNEY_RUN, keep.campaign_days),
        ("journey_entries", FINISHED_ENTRY, keep.campaign_days),
        ("journey_inputs", "received_at < $3", keep.campaign_days),
        ("journey_refusals", "at < $3", keep.campaign_days),
        ("customer_events", "occurred_at < $3", keep.campaign_days),
        ("login_checks", OF_PRUNED_RUN, keep.campaign_days),
        ("cohort_members", OF_PRUNED_COHORT, keep.campaign_days),
        ("cancelled_members", OF_PRUNED_COHORT, keep.campaign_days),
        ("cohort_rejections", OF_PRUNED_COHORT, keep.campaign_days),
        ("messages", "kind = 'test' AND created_at < $3", keep.campaign_days),
        ("messages", "kind <> 'test' AND coalesce(send_at, created_at) < $3", keep.message_days),
        (
            "erased_numbers",
            "NOT is_opted_out AND erased_at < $3 AND quiet_until < business_now()",
            keep.campaign_days,
        ),
        ("outbox_deliveries", FINISHED_DELIVERY, keep.outbox_days),
        ("outbox_deliveries", UNWANTED_DELIVERY, keep.outbox_days),
        ("outbox_events", FINISHED_EVENT, keep.outbox_days),
        ("outcome_exports", "created_at < $3", keep.outbox_days),
        ("webhook_attempts", "at < $3", keep.outbox_days),
        ("health_changes", "at < $3", keep.outbox_days),
        ("notifications", "is_read AND mail <> 'pending' AND created_at < $3", keep.campaign_days),
        ("dead_letters", "state IN ('resolved', 'discarded') AND closed_at < $3", keep.dead_letter_days),
        ("audit_log", "at < $3", keep.audit_days),
    ] {
        if days > 0 {
            prune_table(db, table, condition, days).await?;
        }
    }
    sqlx::query!("UPDATE installation SET pruned_at = business_now()").execute(&db.pool).await?;
    Ok(())
}

async fn prune_table(db: &Db, table: &'static str, condition: &'static str, days: u16) -> Result<()> {
    let start = sqlx::query!(
        r#"SELECT pg_relation_size($1::text) / current_setting('block_size')::bigint AS "pages!",
               business_now() - make_interval(days => $2) AS "before!""#,
        table,
        i32::from(days)
    )
    .fetch_one(&db.pool)
    .await?;
    for page in (0..start.pages).step_by(PAGES_AT_A_TIME as usize) {
        let delete = sqlx::query(AssertSqlSafe(format!(
            "DELETE FROM {table} WHERE ctid >= $1::tid AND ctid < $2::tid AND {condition}"
        )));
        delete
            .bind(format!("({page},0)"))
            .bind(format!("({},0)", page + PAGES_AT_A_TIME))
            .bind(start.before)
            .execute(&db.pool)
            .await?;
    }
    Ok(())
}
