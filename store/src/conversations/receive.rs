//! Stores a message from a handset, once, and does what it asks. Its gateway is answered only after that.

use domain::{
    access::Permission,
    conversations::MessageKind,
    ids::{LeadId, MessageId, TenantId},
    named::Named,
    phone::Isdn,
    sms::{ReplyIntent, help_answer, is_only_a_keyword, reply_intent},
    text,
};
use sha2::{Digest, Sha256};
use sqlx::PgConnection;
use uuid::Uuid;

use super::{compose::NewMessage, recipient, route};
use crate::{
    Actor, Db, Error, Result, person,
    sms::opt_outs,
    tenant::{self, Tenant},
    unread_replies,
};

/// More than the 255 parts of the longest SMS hold.
const MAX_TEXT_CHARS: usize = 40_000;
const MAX_SENDER_CHARS: usize = 40;

/// How a second offer of the same message is known.
#[derive(Clone, Copy, Default)]
pub enum Repeats<'a> {
    #[default]
    CannotBeKnown,
    ById(&'a str),
    /// SMPP has no id. An SMSC offers a message again if the session ended before its acknowledgement arrived.
    InAnotherSessionThan(Uuid),
}

#[derive(Default)]
pub struct Inbound<'a> {
    pub from: &'a str,
    pub text: &'a str,
    pub repeats: Repeats<'a>,
    /// A part, or a picture, is missing.
    pub is_incomplete: bool,
    /// The gateway has taken it for this, and has answered it.
    pub handled_as: Option<ReplyIntent>,
}

/// As `messages` holds it.
pub(super) fn sender(tenant: &Tenant, from: &str) -> Isdn {
    // An SMSC writes a foreign number without its plus.
    let number = Isdn::any(from, tenant.country).or_else(|_| Isdn::any(from, None));
    number.unwrap_or_else(|_| {
        Isdn::stored(text::one_line(&text::clean(from)).chars().take(MAX_SENDER_CHARS).collect())
    })
}

pub async fn receive(db: &Db, tenant: &TenantId, inbound: &Inbound<'_>) -> Result<()> {
    let mut tx = db.begin_system_work().await?;
    let tenant = tenant::get(&mut tx, tenant).await?;
    let from = sender(&tenant, inbound.from);
    person::lock_number(&mut tx, &tenant.id, &from).await?;
    store(db, &mut tx, &tenant, &from, inbound).await?;
    tx.commit().await?;
    db.note_change();
    Ok(())
}

/// For the sandbox's Handset page.
pub async fn receive_from_handset(db: &Db, actor: &Actor, from: &str, text: &str) -> Result<()> {
    actor.require(Permission::RunCampaigns)?;
    if !actor.tenant.has_sandbox_gateway() {
        return Err(Error::NotFound);
    }
    let mut tx = actor.begin_change(db).await?;
    let number = sender(&actor.tenant, from);
    person::lock_number(&mut tx, &actor.tenant.id, &number).await?;
    store(db, &mut tx, &actor.tenant, &number, &Inbound { from, text, ..Inbound::default() }).await?;
    Ok(tx.commit().await?)
}

/// The session has outlived these acknowledgements by `seconds`, so the SMSC has them. Returns whether others are still in doubt.
pub async fn confirm_session(db: &Db, session: Uuid, seconds: f64) -> Result<bool> {
    let in_doubt = sqlx::query_scalar!(
        r#"WITH confirmed AS (
               UPDATE messages SET unconfirmed_by = NULL WHERE unconfirmed_by = $1 AND unconfirmed_since < now() - make_interval(secs => $2)
               RETURNING id
           )
           SELECT EXISTS (SELECT FROM messages WHERE unconfirmed_by = $1 AND id NOT IN (TABLE confirmed)) AS "in_doubt!""#,
        session,
        seconds
    );
    Ok(in_doubt.fetch_one(&db.pool).await?)
}

pub(super) fn intent_of(tenant: &Tenant, text: &str) -> Option<ReplyIntent> {
    reply_intent(text, &tenant.business.opt_out_words, &tenant.business.opt_in_words)
}

/// A sender that is no number is never texted, so it needs no opt-out.
pub(super) async fn obey(
    db: &Db,
    tx: &mut PgConnection,
    tenant: &Tenant,
    from: &Isdn,
    intent: Option<ReplyIntent>,
) -> Result<()> {
    if matches!(intent, Some(ReplyIntent::OptOut | ReplyIntent::OptIn))
        && Isdn::any(from.digits(), None).is_ok()
    {
        opt_outs::change(db, tx, &tenant.id, None, from, intent == Some(ReplyIntent::OptOut)).await?;
    }
    Ok(())
}

/// The caller has locked the number. `None` for a repeat.
pub(super) async fn store(
    db: &Db,
    tx: &mut PgConnection,
    tenant: &Tenant,
    from: &Isdn,
    inbound: &Inbound<'_>,
) -> Result<Option<MessageId>> {
    let number = from.digits();
    let text = text::clean(&inbound.text.chars().take(MAX_TEXT_CHARS).collect::<String>());
    // A fragment that happens to be START is not someone's wish.
    let intent =
        intent_of(tenant, &text).filter(|&intent| !(inbound.is_incomplete && intent == ReplyIntent::OptIn));
    let intent = inbound.handled_as.filter(|_| intent != Some(ReplyIntent::OptOut)).or(intent);
    let (key, session) = match inbound.repeats {
        Repeats::CannotBeKnown => (None, None),
        Repeats::ById(id) => (Some(Sha256::digest(id).to_vec()), None),
        Repeats::InAnotherSessionThan(session) => (None, Some(session)),
    };
    if has_id(tx, tenant, number, key.as_deref()).await? {
        return Ok(None);
    }
    // That is only likely, so a STOP is obeyed all the same.
    if is_offered_again(tx, tenant, number, &text, session).await? {
        return obey(db, tx, tenant, from, intent.filter(|&intent| intent == ReplyIntent::OptOut))
            .await
            .map(|()| None);
    }
    obey(db, tx, tenant, from, intent).await?;
    let route = route::find(tx, tenant, number).await?;
    let lead = route::lock_lead(tx, route.lead).await?;
    let business = &tenant.business;
    let is_keyword =
        is_only_a_keyword(&text, &business.opt_out_words, &business.opt_in_words) && !inbound.is_incomplete;
    let id = MessageId(Uuid::now_v7());
    sqlx::query!(
        "INSERT INTO messages (
             id, tenant_id, kind, isdn, text, lead_id, campaign_id, answered_text, intent, is_incomplete, is_read, inbox_rank,
             gateway_key, unconfirmed_by, unconfirmed_since
         )
         VALUES ($1, $2, 'reply', $3, $4, $5, $6, $7, $8, $9, $10, 0, $11, $12, now())",
        id.0,
        tenant.id.0,
        number,
        text,
        lead.map(|lead| lead.0),
        route.campaign.map(|campaign| campaign.0),
        route.answered_text,
        intent.map(Named::as_str),
        inbound.is_incomplete,
        // A campaign gets STOPs by the thousand, and each has been obeyed.
        is_keyword && lead.is_none(),
        key,
        session
    )
    .execute(&mut *tx)
    .await?;
    unread_replies::rank(tx, &tenant.id, number).await?;
    if let Some(lead) = lead {
        route::tell(tx, tenant, lead, route.author).await?;
        if !is_keyword {
            route::put_on_today(tx, tenant, lead, id).await?;
        }
    }
    // Texts to a stranger abroad are how a thief earns from someone else's account.
    let may_be_answered = route.is_known || lead.is_some() || from.is_mobile(tenant.country);
    if intent == Some(ReplyIntent::Help) && inbound.handled_as.is_none() && may_be_answered {
        answer_help(db, tx, tenant, number, &text, lead).await?;
    }
    Ok(Some(id))
}

async fn has_id(tx: &mut PgConnection, tenant: &Tenant, number: &str, key: Option<&[u8]>) -> Result<bool> {
    let known = sqlx::query!(
        "SELECT FROM messages WHERE tenant_id = $1 AND isdn = $2 AND gateway_key = $3 LIMIT 1",
        tenant.id.0,
        number,
        key
    );
    Ok(known.fetch_optional(tx).await?.is_some())
}

/// The same text is a new one if the number has been texted in between, or a later reply has been confirmed.
async fn is_offered_again(
    tx: &mut PgConnection,
    tenant: &Tenant,
    number: &str,
    text: &str,
    session: Option<Uuid>,
) -> Result<bool> {
    let taken_over = sqlx::query!(
        "UPDATE messages SET unconfirmed_by = $4, unconfirmed_since = now() WHERE id = (
             SELECT id FROM messages reply
             WHERE tenant_id = $1 AND isdn = $2 AND text = $3 AND unconfirmed_by <> $4 AND unconfirmed_since > now() - interval '1 hour'
                 AND NOT EXISTS (
                     SELECT FROM messages WHERE tenant_id = $1 AND isdn = $2 AND seq > reply.seq
                         AND (kind IN ('text', 'test') AND parts > 0 OR kind = 'reply' AND unconfirmed_by IS NULL)
                 )
                 AND NOT EXISTS (SELECT FROM deliveries WHERE isdn = $2 AND attempted_at > reply.created_at)
             ORDER BY seq LIMIT 1
         )",
        tenant.id.0,
        number,
        text,
        session
    );
    Ok(taken_over.execute(tx).await?.rows_affected() > 0)
}

/// At most once a day, so that two machines cannot answer each other for ever.
async fn answer_help(
    db: &Db,
    tx: &mut PgConnection,
    tenant: &Tenant,
    number: &str,
    asked: &str,
    lead: Option<LeadId>,
) -> Result<()> {
    let earlier = sqlx::query!(
        "SELECT FROM messages WHERE tenant_id = $1 AND isdn = $2 AND kind = 'help' AND created_at > business_now() - interval '1 day' LIMIT 1",
        tenant.id.0,
        number
    );
    if earlier.fetch_optional(&mut *tx).await?.is_some()
        || recipient::obstacle(db, tx, tenant, Some(number)).await?.is_some()
    {
        return Ok(());
    }
    let stop_word = tenant.business.opt_out_words.first().map_or("STOP", String::as_str);
    if let Some(answer) =
        help_answer(tenant.lead_settings.help_answer.as_deref(), asked, &tenant.name, stop_word)
    {
        NewMessage { lead, ..NewMessage::new(MessageKind::Help, number, &answer) }
            .insert(tx, &tenant.id)
            .await?;
    }
    Ok(())
}
