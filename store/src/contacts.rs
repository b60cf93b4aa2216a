//! An agent logs that they have been in touch, or have tried.

use domain::{
    ids::LeadId,
    input::Checked,
    leads::{Channel, ContactInput, ContactOutcome, HistoryKind},
    stages,
    tasks::Later,
    text,
    time::{date_in, start_of_day},
};
use sqlx::PgConnection;
use uuid::Uuid;

use crate::{
    Actor, Db, Result,
    leads::{self, HistoryDetail, history, routing, stage},
    signals, tallies, tasks,
    unread_replies::{self, Whose},
};

/// It answers the lead's requests and replies, completes its plain follow-up, and takes it off Today.
pub async fn log(db: &Db, actor: &Actor, lead: LeadId, input: &Checked<ContactInput>) -> Result<()> {
    let mut tx = actor.begin_change(db).await?;
    let lead = leads::lock_survivor(&mut tx, actor, lead).await?.id;
    let (input, mut faults) = input.with_faults();
    let channel = faults.check(text::choice(input.channel.as_deref().unwrap_or_default(), "/channel"));
    let outcome =
        faults.check(text::optional(input.outcome.as_deref(), |outcome| text::choice(outcome, "/outcome")));
    let follow_up = faults
        .check(text::optional(input.follow_up.as_deref(), |later| text::choice::<Later>(later, "/followUp")));
    let (channel, (outcome, follow_up)) = faults.finish(channel.zip(outcome.zip(follow_up)))?;
    let due = follow_up.map(|later| tasks::time_of(actor, later));

    if !(input.is_retry && remove_first_try(&mut tx, actor, lead, input.seen).await?) {
        tallies::count_contact(&mut tx, actor, date_in(actor.now, actor.tenant.zone)).await?;
    }
    let stage_before = note_contact(&mut tx, actor, lead).await?;
    let entry = HistoryDetail {
        channel: Some(channel),
        outcome,
        due,
        text: input.note.clone(),
        ..Default::default()
    };
    history::record(&mut tx, actor, &[lead], HistoryKind::Contacted, entry).await?;
    tasks::complete_all(
        &mut tx,
        actor,
        lead,
        &input.completes.iter().map(|task| task.0).collect::<Vec<Uuid>>(),
    )
    .await?;
    sqlx::query!(
        "UPDATE tasks SET done_at = business_now() WHERE lead_id = $1 AND title IS NULL AND done_at IS NULL",
        lead.0
    )
    .execute(&mut *tx)
    .await?;
    answer_what_waits(&mut tx, actor, lead, input.seen).await?;
    if let Some(due) = due {
        tasks::insert(&mut tx, actor, lead, None, due, None).await?;
    }
    if stage_before == stages::NEW && outcome != Some(ContactOutcome::NoAnswer) {
        let stages = stage::current_stages(&mut tx, &actor.tenant.id).await?;
        if let Some(contacted) = stages.find(stages::CONTACTED) {
            stage::move_all(&mut tx, actor, &[lead], contacted, None).await?;
        }
    }
    Ok(tx.commit().await?)
}

/// A text counts as a contact, once for each author and day. It leaves a follow-up that is still to come.
pub(crate) async fn note_text(
    tx: &mut PgConnection,
    actor: &Actor,
    lead: LeadId,
    seen: Option<i64>,
) -> Result<()> {
    let day = date_in(actor.now, actor.tenant.zone);
    let earlier = sqlx::query!(
        "SELECT FROM lead_history
         WHERE lead_id = $1 AND kind = 'contacted' AND actor_id = $2 AND detail ->> 'channel' = 'sms' AND occurred_at >= $3 LIMIT 1",
        lead.0,
        actor.id.0,
        start_of_day(day, actor.tenant.zone)
    );
    if earlier.fetch_optional(&mut *tx).await?.is_none() {
        tallies::count_contact(tx, actor, day).await?;
        let entry = HistoryDetail { channel: Some(Channel::Sms), ..Default::default() };
        history::append(tx, Some(actor.id), &[lead], HistoryKind::Contacted, &entry).await?;
    }
    note_contact(tx, actor, lead).await?;
    sqlx::query!("UPDATE tasks SET done_at = business_now() WHERE lead_id = $1 AND title IS NULL AND is_due AND done_at IS NULL", lead.0)
        .execute(&mut *tx)
        .await?;
    answer_what_waits(tx, actor, lead, seen).await
}

async fn answer_what_waits(
    tx: &mut PgConnection,
    actor: &Actor,
    lead: LeadId,
    seen: Option<i64>,
) -> Result<()> {
    let answered = routing::waiting_requests(tx, lead, seen).await?;
    routing::mark_handled(tx, lead, &answered).await?;
    unread_replies::settle(tx, &actor.tenant.id, Whose::Lead(lead), seen).await?;
    signals::clear(tx, &[lead.0], seen).await
}

/// Returns whether it had arrived.
async fn remove_first_try(
    tx: &mut PgConnection,
    actor: &Actor,
    lead: LeadId,
    seen: Option<i64>,
) -> Result<bool> {
    let removed = sqlx::query!(
        "DELETE FROM lead_history WHERE lead_id = $1 AND seq = (
             SELECT max(seq) FROM lead_history WHERE lead_id = $1 AND kind = 'contacted' AND actor_id = $2 AND seq > $3
         )",
        lead.0,
        actor.id.0,
        seen
    );
    Ok(removed.execute(tx).await?.rows_affected() > 0)
}

/// Returns the lead's stage.
async fn note_contact(tx: &mut PgConnection, actor: &Actor, lead: LeadId) -> Result<String> {
    let day = date_in(actor.now, actor.tenant.zone);
    let noted = sqlx::query_scalar!(
        "UPDATE lead_work SET last_contact_at = business_now(), attended_on = $2,
             first_contact_seconds = coalesce(first_contact_seconds, greatest(extract(epoch FROM business_now() - created_at), 0))
         FROM leads WHERE lead_id = $1 AND id = $1 RETURNING stage",
        lead.0,
        day
    );
    Ok(noted.fetch_one(tx).await?)
}
