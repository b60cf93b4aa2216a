//! A person writes a message, or takes back one that still waits.

use chrono::TimeDelta;
use domain::{
    conversations::{MAX_DAYS_AHEAD, MessageInput, MessageKind, Thread, check_message},
    fault::Code,
    ids::{CampaignId, ConnectionId, LeadId, MessageId, TenantId, UserId},
    input::Checked,
    named::Named,
    phone::Isdn,
    sms::MessageReason,
    text,
    time::{Timestamp, date_in, end_of_day, start_of_day},
};
use serde::{Deserialize, Serialize};
use serde_json::json;
use sqlx::PgConnection;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{get, recipient};
use crate::{
    Actor, Db, Error, Result,
    audit::{self, Action},
    contacts,
    db::lock_name,
    leads,
    queue::{self, Job},
    unread_replies::{self, Whose},
};

/// The time that it takes to fill in a form, or a clock that is a little behind.
const AS_GOOD_AS_NOW: TimeDelta = TimeDelta::minutes(2);

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Queued {
    pub id: MessageId,
    /// It leaves outside the company's working hours.
    pub in_quiet_hours: bool,
}

pub(super) struct NewMessage<'a> {
    pub kind: MessageKind,
    pub number: &'a str,
    pub text: &'a str,
    pub lead: Option<LeadId>,
    pub campaign: Option<CampaignId>,
    pub author: Option<UserId>,
    /// Now when absent.
    pub send_at: Option<Timestamp>,
    pub unless_replied: bool,
    /// The gateway that a test must take.
    pub through: Option<ConnectionId>,
}

impl<'a> NewMessage<'a> {
    pub fn new(kind: MessageKind, number: &'a str, text: &'a str) -> Self {
        Self {
            kind,
            number,
            text,
            lead: None,
            campaign: None,
            author: None,
            send_at: None,
            unless_replied: false,
            through: None,
        }
    }

    pub async fn insert(&self, tx: &mut PgConnection, tenant: &TenantId) -> Result<MessageId> {
        let id = MessageId(Uuid::now_v7());
        sqlx::query!(
            "INSERT INTO messages (id, tenant_id, kind, isdn, text, lead_id, campaign_id, author_id, state, send_at, unless_replied, through)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, 'queued', coalesce($9, business_now()), $10, $11)",
            id.0,
            tenant.0,
            self.kind.as_str(),
            self.number,
            self.text,
            self.lead.map(|lead| lead.0),
            self.campaign.map(|campaign| campaign.0),
            self.author.map(|author| author.0),
            self.send_at,
            self.unless_replied,
            self.through.map(|gateway| gateway.0)
        )
        .execute(&mut *tx)
        .await?;
        if self.send_at.is_none() {
            queue::enqueue(tx, Job::SendMessage(id)).await?;
        }
        Ok(id)
    }
}

/// One that leaves now answers the conversation's replies, and counts as a contact with its lead.
pub async fn send(db: &Db, actor: &Actor, thread: Thread, input: &Checked<MessageInput>) -> Result<Queued> {
    let mut tx = actor.begin_change(db).await?;
    let (lead, number) = lock_recipient(&mut tx, actor, thread).await?;
    let (text, send_at) = validate(actor, input)?;
    let input = input.valid()?;
    let number = recipient::check(db, &mut tx, &actor.tenant, number.as_deref()).await?;
    let leaves_at = send_at.unwrap_or(actor.now);
    lock_name(&mut tx, &format!("messages of {}", actor.id)).await?;
    if let Some(shown) = &input.shown_number {
        if shown != number {
            let number = Isdn::stored(number.to_owned()).readable();
            return Err(Error::Conflict(Code::NumberChanged.fault().text("number", number)));
        }
        refuse_repeat(&mut tx, actor, number, text, send_at).await?;
    }
    check_daily_limit(&mut tx, actor, leaves_at).await?;
    let settings = &actor.tenant.lead_settings;
    let in_quiet_hours = settings.is_quiet(leaves_at, actor.tenant.zone);
    if in_quiet_hours && input.is_refused_in_quiet_hours {
        let time = leaves_at.with_timezone(&actor.tenant.zone).format("%H:%M");
        return Err(Error::Conflict(Code::QuietHours.fault().text("time", time)));
    }
    let message = NewMessage {
        lead,
        author: Some(actor.id),
        send_at,
        unless_replied: input.unless_replied && send_at.is_some(),
        ..NewMessage::new(MessageKind::Text, number, text)
    };
    let id = message.insert(&mut tx, &actor.tenant.id).await?;
    match (lead, send_at) {
        (Some(lead), None) => contacts::note_text(&mut tx, actor, lead, input.seen).await?,
        _ => {
            unread_replies::settle(
                &mut tx,
                &actor.tenant.id,
                lead.map_or(Whose::Number(number), Whose::Lead),
                input.seen,
            )
            .await?
        }
    }
    audit::record(&mut tx, actor, Action::MessageWritten, lead.map(|lead| lead.0), json!({ "due": send_at }))
        .await?;
    actor.commit_with(tx, Queued { id, in_quiet_hours }).await
}

/// A lead is texted at the number that it has now.
async fn lock_recipient(
    tx: &mut PgConnection,
    actor: &Actor,
    thread: Thread,
) -> Result<(Option<LeadId>, Option<String>)> {
    let lead = match thread {
        Thread::OfLead(lead) => lead,
        Thread::OfReply(reply) => {
            let reply = get(tx, actor, reply).await?;
            let Some(lead) = reply.lead_id else { return Ok((None, Some(reply.isdn))) };
            lead
        }
    };
    let lead = leads::lock_survivor(tx, actor, lead).await?;
    if lead.do_not_contact {
        return Err(Error::Conflict(Code::NumberDoNotContact.fault()));
    }
    Ok((Some(lead.id), lead.details.phone.map(|phone| phone.digits().to_owned())))
}

/// The text, and its time unless that is now.
fn validate<'a>(actor: &Actor, input: &'a Checked<MessageInput>) -> Result<(&'a str, Option<Timestamp>)> {
    let (typed, mut faults) = input.with_faults();
    if let (Some(text), Ok(_)) = (&typed.text, input.valid()) {
        faults.check(check_message(text, "/text"));
    }
    let send_at = faults.check(text::optional(typed.send_at.as_deref(), |at| {
        match text::time(at, actor.zone(), "/sendAt")? {
            at if at < actor.now - AS_GOOD_AS_NOW => Err(Code::TimePassed.at("/sendAt")),
            at if at > actor.now + TimeDelta::days(MAX_DAYS_AHEAD) => {
                Err(Code::TimeTooFar.at("/sendAt").number("max", MAX_DAYS_AHEAD))
            }
            at => Ok(at),
        }
    }));
    let (text, send_at) = faults.finish(typed.text.as_deref().zip(send_at))?;
    Ok((text, send_at.filter(|&at| at > actor.now)))
}

/// A browser may bring a text back that has been sent, with a new key: after a reload, or on the way back.
async fn refuse_repeat(
    tx: &mut PgConnection,
    actor: &Actor,
    number: &str,
    text: &str,
    send_at: Option<Timestamp>,
) -> Result<()> {
    let earlier = sqlx::query!(
        "SELECT FROM messages own
         WHERE tenant_id = $1 AND isdn = $2 AND author_id = $3 AND text = $4 AND state IN ('queued', 'sending', 'sent', 'delivered')
             AND (send_at = $5 OR $5 IS NULL AND send_at BETWEEN business_now() - interval '10 minutes' AND business_now() AND NOT EXISTS (
                 SELECT FROM messages WHERE tenant_id = $1 AND isdn = $2 AND kind = 'reply' AND seq > own.seq
             ))
         LIMIT 1",
        actor.tenant.id.0,
        number,
        actor.id.0,
        text,
        send_at
    );
    earlier.fetch_optional(tx).await?.map_or(Ok(()), |_| Err(Error::Conflict(Code::MessageJustSent.fault())))
}

/// A message counts on the day that it leaves, so that none can be saved up.
async fn check_daily_limit(tx: &mut PgConnection, actor: &Actor, leaves_at: Timestamp) -> Result<()> {
    let day = date_in(leaves_at, actor.tenant.zone);
    let count = sqlx::query_scalar!(
        r#"SELECT count(*) AS "count!" FROM messages WHERE author_id = $1 AND kind = 'text' AND send_at BETWEEN $2 AND $3 AND state <> 'skipped'"#,
        actor.id.0,
        start_of_day(day, actor.tenant.zone),
        end_of_day(day, actor.tenant.zone)
    );
    let limit = actor.tenant.lead_settings.messages_per_day;
    if count.fetch_one(tx).await? >= limit.into() {
        return Err(Error::Conflict(Code::DailyLimitReached.fault().number("max", limit)));
    }
    Ok(())
}

/// Only while no gateway has anything of it. Doing it twice changes nothing.
pub async fn cancel(db: &Db, actor: &Actor, id: MessageId) -> Result<()> {
    let mut tx = actor.begin_change(db).await?;
    let message = get(&mut tx, actor, id).await?;
    let cancelled = sqlx::query!(
        "UPDATE messages SET state = 'skipped', reason = $2 WHERE id = $1 AND state = 'queued' AND connection_id IS NULL",
        id.0,
        MessageReason::Cancelled.as_str()
    );
    if cancelled.execute(&mut *tx).await?.rows_affected() > 0 {
        audit::record(
            &mut tx,
            actor,
            Action::MessageCancelled,
            message.lead_id.map(|lead| lead.0),
            json!({}),
        )
        .await?;
    } else if message.reason != Some(MessageReason::Cancelled) {
        return Err(Error::Conflict(Code::MessageNotWaiting.fault()));
    }
    Ok(tx.commit().await?)
}
