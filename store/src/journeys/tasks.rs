//! A step that asks a lead's agent to do something.

use domain::{
    ids::LeadId,
    journeys::ends_journey,
    leads::HistoryKind,
    sms::{Columns, MessageReason, fill},
};
use sqlx::PgConnection;
use uuid::Uuid;

use super::{locked::LockedJourney, steps::DueStep};
use crate::{
    Result,
    figures::Changes,
    leads::{HistoryDetail, history},
    signals,
};

/// The task is due at once, so the lead comes up on Today.
pub(super) async fn make(tx: &mut PgConnection, journey: &LockedJourney, due: &[&DueStep]) -> Result<()> {
    if due.is_empty() {
        return Ok(());
    }
    let entries: Vec<i64> = due.iter().map(|step| step.entry).collect();
    // Locked, so that no merge leaves a task behind.
    let leads = sqlx::query_scalar!(
        "SELECT id FROM leads WHERE id = ANY(ARRAY(
             SELECT coalesce(merged_into, leads.id) FROM journey_entries entry JOIN leads ON leads.id = lead_id WHERE entry.id = ANY($1)
         )) ORDER BY id FOR NO KEY UPDATE",
        &entries
    );
    let leads = leads.fetch_all(&mut *tx).await?;
    signals::lock(tx, &leads).await?;
    let mut changes = Changes::default();
    let mut next = Vec::new();
    for &DueStep { entry, step, variant, entered_at, .. } in due.iter().copied() {
        let planned = &journey.journey.steps[step as usize];
        let found = sqlx::query!(
            r#"SELECT coalesce(merged_into, leads.id) AS "lead!", variables, step_obstacle(entry, journey, $2) AS obstacle
               FROM journey_entries entry JOIN journeys journey USING (campaign_id) JOIN leads ON leads.id = lead_id WHERE entry.id = $1"#,
            entry,
            planned.only_if.as_ref().map(serde_json::to_value).transpose()?
        );
        let Some(found) = found.fetch_optional(&mut *tx).await? else { continue };
        let obstacle: Option<MessageReason> = found.obstacle.map(|reason| reason.parse()).transpose()?;
        if let Some(reason) = obstacle {
            changes.count(step, variant, "skipped");
            changes.count(step, variant, format!("skipped {reason}"));
        } else {
            let variables: Columns =
                found.variables.map(serde_json::from_value).transpose()?.unwrap_or_default();
            let title = fill(&planned.text.content, |name| {
                variables.get(name).map(String::as_str).filter(|value| !value.is_empty())
            });
            plan(tx, journey, found.lead, domain::text::one_line(&title)).await?;
            changes.count(step, variant, "tasks");
        }
        sqlx::query!(
            "UPDATE journey_entries SET tasks = coalesce(tasks, '{}') || jsonb_build_object($2::smallint, jsonb_build_array($3::timestamptz, $4::text))
             WHERE id = $1",
            entry, step, journey.now, obstacle.map(|reason| reason.to_string())
        )
        .execute(&mut *tx)
        .await?;
        next.extend(
            journey.next_step(entry, step + 1, entered_at).filter(|_| !obstacle.is_some_and(ends_journey)),
        );
    }
    signals::refresh(tx, &leads).await?;
    changes.write(tx, journey.id, journey.today()).await?;
    journey.schedule(tx, next).await
}

async fn plan(tx: &mut PgConnection, journey: &LockedJourney, lead: Uuid, title: String) -> Result<()> {
    sqlx::query!(
        "INSERT INTO tasks (id, lead_id, title, due_at, author_id) VALUES ($1, $2, $3, $4, $5)",
        Uuid::now_v7(),
        lead,
        title,
        journey.now,
        journey.author
    )
    .execute(&mut *tx)
    .await?;
    let entry = HistoryDetail { text: Some(title), due: Some(journey.now), ..Default::default() };
    history::append(tx, None, &[LeadId(lead)], HistoryKind::TaskPlanned, &entry).await
}
