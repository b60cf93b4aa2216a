//! What is planned for a lead. A task belongs to its lead, so it goes along to a new agent.

mod due;

use chrono::TimeDelta;
use domain::{
    fault::Code,
    ids::{LeadId, TaskId},
    input::Checked,
    leads::HistoryKind,
    signals::SignalCode,
    tasks::{Later, MAX_OPEN_TASKS, SnoozeInput, TaskInput},
    text,
    time::Timestamp,
};
pub(crate) use due::{mark_due, remind};
use serde_json::json;
use sqlx::PgConnection;
use uuid::Uuid;

use crate::{
    Actor, Db, Error, Result,
    audit::{self, Action},
    leads::{self, HistoryDetail, history},
    signals,
};

pub async fn plan(db: &Db, actor: &Actor, lead: LeadId, input: &Checked<TaskInput>) -> Result<TaskId> {
    let mut tx = actor.begin_change(db).await?;
    let lead = leads::lock_survivor(&mut tx, actor, lead).await?.id;
    let (input, mut faults) = input.with_faults();
    let due_at =
        faults.check(text::optional(input.due_at.as_deref(), |at| text::time(at, actor.zone(), "/dueAt")));
    let due_at = faults.finish(due_at.flatten())?;
    let remind_at = due_at - TimeDelta::minutes(input.remind_minutes_before.unwrap_or(0));
    // Nobody needs reminding of what they are typing.
    let remind_at = [remind_at, due_at].into_iter().find(|&at| at > actor.now);
    let id = insert(&mut tx, actor, lead, input.title.as_deref(), due_at, remind_at).await?;
    let entry = HistoryDetail { text: input.title.clone(), due: Some(due_at), ..Default::default() };
    history::record(&mut tx, actor, &[lead], HistoryKind::TaskPlanned, entry).await?;
    actor.commit_with(tx, id).await
}

/// The caller has locked the lead. A plain follow-up has no title, and takes the place of the one before.
pub(crate) async fn insert(
    tx: &mut PgConnection,
    actor: &Actor,
    lead: LeadId,
    title: Option<&str>,
    due_at: Timestamp,
    remind_at: Option<Timestamp>,
) -> Result<TaskId> {
    if title.is_none() {
        let earlier = sqlx::query_scalar!(
            "DELETE FROM tasks WHERE lead_id = $1 AND title IS NULL AND done_at IS NULL RETURNING id",
            lead.0
        );
        let earlier = earlier.fetch_all(&mut *tx).await?;
        signals::remove(tx, lead.0, SignalCode::TaskDue, &earlier).await?;
    }
    let inserted = sqlx::query_scalar!(
        "INSERT INTO tasks (id, lead_id, title, due_at, remind_at, author_id) SELECT $1, $2, $3, $4, $5, $6
         WHERE (SELECT count(*) FROM tasks WHERE lead_id = $2 AND done_at IS NULL) < $7 RETURNING id",
        Uuid::now_v7(),
        lead.0,
        title,
        due_at,
        remind_at,
        actor.id.0,
        MAX_OPEN_TASKS
    );
    let id = inserted
        .fetch_optional(&mut *tx)
        .await?
        .ok_or_else(|| Code::TooMany.fault().number("max", MAX_OPEN_TASKS))?;
    due::mark_due_of(tx, &actor.tenant.lead_settings, &[lead.0]).await?;
    Ok(id.into())
}

/// Doing it twice changes nothing. Returns its lead.
pub async fn complete(db: &Db, actor: &Actor, id: TaskId) -> Result<LeadId> {
    let mut tx = actor.begin_change(db).await?;
    let lead = lock_lead_of(&mut tx, actor, id).await?;
    complete_all(&mut tx, actor, lead, &[id.0]).await?;
    end_snooze(&mut tx, actor, lead).await?;
    actor.commit_with(tx, lead).await
}

/// Those of them that are the lead's and still open.
pub(crate) async fn complete_all(
    tx: &mut PgConnection,
    actor: &Actor,
    lead: LeadId,
    ids: &[Uuid],
) -> Result<()> {
    signals::lock(tx, &[lead.0]).await?;
    let titles = sqlx::query_scalar!(
        "UPDATE tasks SET done_at = business_now() WHERE lead_id = $1 AND id = ANY($2) AND done_at IS NULL RETURNING title",
        lead.0,
        ids
    );
    for text in titles.fetch_all(&mut *tx).await? {
        history::record(
            tx,
            actor,
            &[lead],
            HistoryKind::TaskDone,
            HistoryDetail { text, ..Default::default() },
        )
        .await?;
    }
    signals::remove(tx, lead.0, SignalCode::TaskDue, ids).await
}

/// Returns its lead.
pub async fn delete(db: &Db, actor: &Actor, id: TaskId) -> Result<LeadId> {
    let mut tx = actor.begin_change(db).await?;
    let lead = lock_lead_of(&mut tx, actor, id).await?;
    signals::lock(&mut tx, &[lead.0]).await?;
    sqlx::query!("DELETE FROM tasks WHERE id = $1", id.0).execute(&mut *tx).await?;
    signals::remove(&mut tx, lead.0, SignalCode::TaskDue, &[id.0]).await?;
    end_snooze(&mut tx, actor, lead).await?;
    audit::record(&mut tx, actor, Action::TaskDeleted, Some(lead.0), json!({})).await?;
    actor.commit_with(tx, lead).await
}

/// Without a task, nothing would bring back a request that was snoozed.
async fn end_snooze(tx: &mut PgConnection, actor: &Actor, lead: LeadId) -> Result<()> {
    let unplanned = sqlx::query_scalar!(
        "SELECT lead_id FROM lead_work WHERE lead_id = $1 AND next_task_at IS NULL",
        lead.0
    );
    let unplanned = unplanned.fetch_all(&mut *tx).await?;
    signals::raise_waiting_requests(tx, &actor.tenant.lead_settings, &unplanned).await
}

/// Takes the lead off Today and brings it back later: with its due tasks, or else with a plain follow-up.
pub async fn snooze(db: &Db, actor: &Actor, lead: LeadId, input: &SnoozeInput) -> Result<()> {
    let mut tx = actor.begin_change(db).await?;
    let lead = leads::lock_survivor(&mut tx, actor, lead).await?.id;
    let until = text::present(input.until.as_deref()).unwrap_or(Later::Tomorrow.to_string());
    let until = until
        .parse()
        .map(|later| time_of(actor, later))
        .or_else(|_| text::time(&until, actor.zone(), "/until"))?;
    if until <= actor.now {
        return Err(Code::TimePassed.at("/until").into());
    }
    signals::clear(&mut tx, &[lead.0], input.seen).await?;
    let moved = sqlx::query!(
        "UPDATE tasks SET due_at = $2, is_due = false WHERE lead_id = $1 AND is_due AND done_at IS NULL",
        lead.0,
        until
    );
    if moved.execute(&mut *tx).await?.rows_affected() == 0 {
        insert(&mut tx, actor, lead, None, until, None).await?;
    }
    signals::refresh(&mut tx, &[lead.0]).await?;
    history::record(
        &mut tx,
        actor,
        &[lead],
        HistoryKind::Snoozed,
        HistoryDetail { due: Some(until), ..Default::default() },
    )
    .await?;
    Ok(tx.commit().await?)
}

pub fn time_of(actor: &Actor, later: Later) -> Timestamp {
    later.after(actor.now, actor.tenant.lead_settings.day_start(), actor.zone())
}

async fn lock_lead_of(tx: &mut PgConnection, actor: &Actor, task: TaskId) -> Result<LeadId> {
    leads::authorise(actor)?;
    let lead = sqlx::query_scalar!("SELECT lead_id FROM tasks WHERE id = $1", task.0)
        .fetch_optional(&mut *tx)
        .await?;
    Ok(leads::lock_survivor(tx, actor, lead.ok_or(Error::NotFound)?.into()).await?.id)
}
