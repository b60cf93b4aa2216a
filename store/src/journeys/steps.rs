//! Turns the steps that are due into runs and tasks. A step leaves `waiting_steps` in the transaction that makes its
//! message, so it is made once.

use std::collections::BTreeMap;

use chrono::TimeDelta;
use domain::{
    campaigns::RunTransition,
    fault::Code,
    ids::RunId,
    journeys::{OverCap, StepKind},
    sms::{LINK_CODE_VARIABLE, MessageState},
    time::{Timestamp, start_of_day},
};
use sqlx::PgConnection;
use uuid::Uuid;

use super::{BATCH, locked::LockedJourney, logins, tasks};
use crate::{
    Db, Result,
    queue::{self, Job},
    sending::{self, CountChanges},
};

pub(super) struct DueStep {
    pub entry: i64,
    pub step: i16,
    pub variant: i16,
    pub language: Option<String>,
    pub has_number: bool,
    pub entered_at: Timestamp,
}

/// The people of one run.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct SameText<'a> {
    step: i16,
    variant: i16,
    template: &'a str,
}

/// Returns how many it took.
pub(super) async fn take_due(db: &Db, tx: &mut PgConnection, journey: &LockedJourney) -> Result<usize> {
    let due = sqlx::query_as!(
        DueStep,
        r#"WITH taken AS (
               DELETE FROM waiting_steps WHERE entry_id = ANY(ARRAY(
                   SELECT entry_id FROM waiting_steps WHERE campaign_id = $1 AND due_at <= $2 AND (SELECT has_room_for_runs($1))
                   ORDER BY due_at LIMIT $3
               ))
               RETURNING entry_id, step
           )
           SELECT id AS entry, step, variant, language, isdn IS NOT NULL AS "has_number!", entered_at
           FROM taken JOIN journey_entries ON id = entry_id WHERE exit IS NULL"#,
        journey.id.0,
        journey.now,
        BATCH
    );
    let due = due.fetch_all(&mut *tx).await?;
    let mut runs: BTreeMap<SameText<'_>, Vec<i64>> = BTreeMap::new();
    let mut for_tasks = Vec::new();
    let mut passed_over = Vec::new();
    for entry in &due {
        let step = &journey.journey.steps[entry.step as usize];
        if step.kind == StepKind::Task {
            for_tasks.push(entry);
        } else if entry.has_number {
            let template = step.text_of(entry.variant as usize).in_language(entry.language.as_deref());
            runs.entry(SameText { step: entry.step, variant: entry.variant, template })
                .or_default()
                .push(entry.entry);
        } else {
            passed_over.extend(journey.next_step(entry.entry, entry.step + 1, entry.entered_at));
        }
    }
    journey.schedule(tx, passed_over).await?;
    tasks::make(tx, journey, &for_tasks).await?;
    for (text, entries) in runs {
        add_run(db, tx, journey, &text, &entries).await?;
    }
    if !due.is_empty() {
        sqlx::query!(
            "UPDATE journeys SET unreported_day = $2, report_at = $3 WHERE campaign_id = $1 AND report_at IS NULL",
            journey.id.0,
            journey.today(),
            start_of_day(journey.today() + TimeDelta::days(1), journey.tenant.zone)
        )
        .execute(tx)
        .await?;
    }
    Ok(due.len())
}

async fn add_run(
    db: &Db,
    tx: &mut PgConnection,
    journey: &LockedJourney,
    text: &SameText<'_>,
    entries: &[i64],
) -> Result<()> {
    let id = RunId(Uuid::now_v7());
    let step = &journey.journey.steps[text.step as usize];
    let code = format!("{{{{{LINK_CODE_VARIABLE}}}}}");
    let template =
        journey.journey.with_tracked_links(text.step as usize, text.template, db.link_site.as_deref(), &code);
    let mut only_if = step.only_if.as_ref().map(serde_json::to_value).transpose()?;
    let other_branches = journey.journey.other_branches(text.step as usize);
    if let Some(only_if) = only_if.as_mut().filter(|_| !other_branches.is_empty()) {
        only_if["otherBranches"] = other_branches.into();
    }
    // Whoever resumed the journey has said that OCS is right to know so few.
    sqlx::query!(
        "INSERT INTO campaign_runs (
             id, campaign_id, revision, step, variant, occurrence_key, text_key, snapshot_id, status, due_at, wake_at, template, send_window,
             business_date, footer, only_if, defers, target_count, released_from
         )
         SELECT $1::uuid, $2, $3, $4, $5, 'JOURNEY:' || $1, $1::text, $1, 'SCHEDULED', $6, $6, $7, $8, $9, $10, $11, $12, $13,
             ARRAY(SELECT $14::text WHERE resumed_from = $15 AND resumed_at > $6::timestamptz - interval '24 hours')
         FROM journeys WHERE campaign_id = $2",
        id.0,
        journey.id.0,
        journey.revision,
        text.step,
        text.variant,
        journey.now,
        template,
        journey.definition.send_window.map(serde_json::to_value).transpose()?,
        journey.today(),
        journey.definition.footer,
only_if,
        step.over_cap == OverCap::Defer,
        entries.len() as i64,
        Code::RunMostlyUnknown.to_string(),
        Code::JourneyMostlyUnknown.to_string()
    )
    .execute(&mut *tx)
    .await?;
    sqlx::query!(
        "INSERT INTO deliveries (run_id, isdn, entry_id, variables)
         SELECT $1, isdn, id, CASE WHEN $3 THEN coalesce(variables, '{}') || jsonb_strip_nulls(jsonb_build_object($4::text, link_code)) END
         FROM journey_entries WHERE id = ANY($2)",
        id.0, entries, template.contains("{{"), LINK_CODE_VARIABLE
    ).execute(&mut *tx).await?;
    doubt_after_restore(tx, journey, id, step.after_hours).await?;

    if logins::asks_ocs(&journey.journey, step) {
        return queue::enqueue(tx, Job::PrepareRun(id)).await;
    }
    sending::transition(tx, id, RunTransition::StartPreparing, None).await?;
    sending::transition(tx, id, RunTransition::StartSending, None).await?;
    queue::enqueue(tx, Job::SendRun(id)).await
}

/// A step whose time came before a restore may have been sent after the backup.
async fn doubt_after_restore(
    tx: &mut PgConnection,
    journey: &LockedJourney,
    run: RunId,
    after_hours: i64,
) -> Result<()> {
    let doubted = sqlx::query!(
        "UPDATE deliveries SET state = 'unknown', reason = 'restored', attempted_at = $4
         FROM tenants tenant
         WHERE tenant.id = $3 AND restored_at IS NOT NULL AND run_id = $1
             AND (SELECT triggered_at FROM journey_entries WHERE id = entry_id) + make_interval(hours => $2) <= restored_at",
        run.0, after_hours as i32, journey.tenant.id.0, journey.now
    );
    let doubted = doubted.execute(&mut *tx).await?.rows_affected().cast_signed();
    sending::add_to_counts(tx, run, CountChanges::default().with(MessageState::Unknown, doubted)).await
}
