//! The conversations in which someone has replied, and what can be done with one beside answering.

use domain::{
    access::Permission,
    fault::Code,
    ids::{LeadId, MessageId, OpportunityId},
    input::{self, Checked},
    leads::{LeadDetails, LeadExtras, MAX_SOURCE_CHARS},
    phone::Isdn,
};
use serde::Deserialize;
use serde_json::json;
use sqlx::PgConnection;
use utoipa::ToSchema;
use uuid::Uuid;
use validator::Validate;

use super::{Message, get, route};
use crate::{
    Actor, Db, Error, Listing, Paging, Result,
    audit::{self, Action},
    leads::{
        self,
        create::{NewLead, insert_all},
        routing,
    },
    person,
    sms::opt_outs,
    unread_replies::{self, Whose},
};

#[derive(Clone, Default, Deserialize, ToSchema, Validate)]
#[serde(default)]
pub struct NewLeadInput {
    /// The number stands in for a missing one. A lead that exists keeps its own.
    #[serde(deserialize_with = "input::line")]
    #[validate(length(max = 120))]
    #[schema(max_length = 120)]
    pub name: Option<String>,
}

/// Each conversation as its latest reply: the flagged first, then the unread, each the newest first.
pub async fn list(db: &Db, actor: &Actor, paging: &Paging) -> Result<Listing<Message>> {
    let (rank, seq) = paging.after()?.unwrap_or((i16::MAX, i64::MAX));
    let rows = sqlx::query!(
        r#"SELECT (SELECT to_jsonb(message) FROM described_messages message WHERE id = latest.id) AS "message!",
                  inbox_rank AS "rank!", seq AS "seq!"
           FROM inbox($1, $2, $3, $4, 0, $5, $6, $7) latest ORDER BY inbox_rank DESC, seq DESC"#,
        actor.tenant.id.0,
        actor.role.may(Permission::WorkLeads),
        leads::authorise(actor).ok().flatten(),
        actor.role.may(Permission::RunCampaigns),
        rank,
        seq,
        paging.rows()?
    );
    paging.page(
        rows.fetch_all(&db.pool).await?,
        |row| (row.rank, row.seq),
        |row| Message::from_row(row.message, actor),
    )
}

/// Every reply that the actor reaches, the newest first. The first page is audited.
pub async fn export(db: &Db, actor: &Actor, paging: &Paging) -> Result<Listing<Message>> {
    let before: Option<i64> = paging.after()?;
    let mut connection = db.pool.acquire().await?;
    if before.is_none() {
        audit::record(&mut connection, actor, Action::RepliesExported, None, json!({})).await?;
    }
    let rows = sqlx::query!(
        r#"SELECT (SELECT to_jsonb(message) FROM described_messages message WHERE id = found.id) AS "message!", seq
           FROM (
               SELECT id, seq FROM messages WHERE tenant_id = $1 AND kind = 'reply' AND seq < $5
                   AND CASE WHEN lead_id IS NULL THEN $4 ELSE $2 AND (SELECT lead_is_within_reach(agent_id, $3) FROM leads WHERE id = lead_id) END
               ORDER BY seq DESC LIMIT $6
           ) found"#,
        actor.tenant.id.0,
        actor.role.may(Permission::WorkLeads),
        leads::authorise(actor).ok().flatten(),
        actor.role.may(Permission::RunCampaigns),
        before.unwrap_or(i64::MAX),
        paging.rows()?
    );
    paging.page(
        rows.fetch_all(&mut *connection).await?,
        |row| row.seq,
        |row| Message::from_row(row.message, actor),
    )
}

pub async fn reply(db: &Db, actor: &Actor, id: MessageId) -> Result<Message> {
    get(&mut *db.pool.acquire().await?, actor, id).await
}

/// This reply and the earlier ones of its conversation need no answer, and do not ask to stop.
pub async fn mark_handled(db: &Db, actor: &Actor, id: MessageId) -> Result<()> {
    let mut tx = actor.begin_change(db).await?;
    let reply = get(&mut tx, actor, id).await?;
    settle(&mut tx, actor, &reply).await?;
    audit::record(&mut tx, actor, Action::ReplyHandled, reply.lead_id.map(|lead| lead.0), json!({})).await?;
    Ok(tx.commit().await?)
}

/// Whoever may read the reply may say that it asks to stop.
pub async fn opt_out(db: &Db, actor: &Actor, id: MessageId) -> Result<()> {
    let mut tx = actor.begin_change(db).await?;
    let reply = get(&mut tx, actor, id).await?;
    let number = number_of(&reply)?;
    if opt_outs::add(&mut tx, &actor.tenant.id, Some(actor), &number).await? {
        audit::record(&mut tx, actor, Action::OptOutAdded, None, json!({ "isdn": number.masked() })).await?;
    }
    settle(&mut tx, actor, &reply).await?;
    Ok(tx.commit().await?)
}

/// Whether [`make_lead`] would find one.
pub async fn has_lead(db: &Db, actor: &Actor, reply: &Message) -> Result<bool> {
    Ok(route::active_lead(&mut *db.pool.acquire().await?, &actor.tenant, &reply.isdn).await?.is_some())
}

/// Hands a conversation of the marketers' to the number's active lead, or to a new one of the next agent in turn.
pub async fn make_lead(
    db: &Db,
    actor: &Actor,
    id: MessageId,
    input: &Checked<NewLeadInput>,
) -> Result<LeadId> {
    actor.require(Permission::RunCampaigns)?;
    let mut tx = actor.begin_change(db).await?;
    let tenant = &actor.tenant;
    let sender =
        sqlx::query_scalar!("SELECT isdn FROM messages WHERE id = $1 AND tenant_id = $2", id.0, tenant.id.0);
    let sender = Isdn::stored(sender.fetch_optional(&mut *tx).await?.ok_or(Error::NotFound)?);
    person::lock_number(&mut tx, &tenant.id, &sender).await?;
    let reply = match get(&mut tx, actor, id).await {
        Ok(reply) if reply.lead_id.is_none() => reply,
        Ok(_) | Err(Error::Forbidden(_)) => return Err(Error::Conflict(Code::ReplyHasLead.fault())),
        Err(error) => return Err(error),
    };
    let name = input.valid()?.name.clone();
    let existing = route::active_lead(&mut tx, tenant, &reply.isdn).await?;
    let lead = match route::lock_lead(&mut tx, existing).await? {
        Some(lead) => lead,
        None => create_lead(db, &mut tx, actor, &reply, name).await?,
    };
    let latest = sqlx::query_scalar!(
        "WITH moved AS (
             UPDATE messages SET lead_id = $3, is_read = is_read AND inbox_rank IS NULL
             WHERE tenant_id = $1 AND isdn = $2 AND lead_id IS NULL AND kind <> 'test' RETURNING id, kind, seq
         )
         SELECT id FROM moved WHERE kind = 'reply' ORDER BY seq DESC LIMIT 1",
        tenant.id.0,
        reply.isdn,
        lead.0
    );
    let latest = latest.fetch_optional(&mut *tx).await?.map_or(id, MessageId);
    unread_replies::rank(&mut tx, &tenant.id, &reply.isdn).await?;
    route::put_on_today(&mut tx, tenant, lead, latest).await?;
    route::tell(&mut tx, tenant, lead, None).await?;
    audit::record(&mut tx, actor, Action::ReplyHandedOn, Some(lead.0), json!({})).await?;
    actor.commit_with(tx, lead).await
}

async fn create_lead(
    db: &Db,
    tx: &mut PgConnection,
    actor: &Actor,
    reply: &Message,
    name: Option<String>,
) -> Result<LeadId> {
    let tenant = &actor.tenant;
    let number = number_of(reply)?;
    let details = LeadDetails {
        name: name.unwrap_or_else(|| number.readable()),
        phone: Some(number),
        ..LeadDetails::default()
    };
    let known = person::known_by(tx, &tenant.id, &[&details]).await?;
    let agent = routing::next_agent(tx, &tenant.id, OpportunityId(Uuid::nil()), None, None).await?;
    let source =
        reply.campaign_name.as_deref().unwrap_or("SMS").chars().take(MAX_SOURCE_CHARS).collect::<String>();
    let extras = LeadExtras { source: Some(source.trim_end().to_owned()), ..LeadExtras::default() };
    let lead = NewLead { details, extras, agent: agent.as_ref(), do_not_contact: false };
    Ok(insert_all(db, tx, tenant, Some(actor), &[&lead], &known).await?[0])
}

fn number_of(reply: &Message) -> Result<Isdn> {
    Isdn::any(&reply.isdn, None).map_err(|_| Error::Conflict(Code::NumberNotMobile.fault()))
}

async fn settle(tx: &mut PgConnection, actor: &Actor, reply: &Message) -> Result<()> {
    // The lead comes first, as it does for a reply that arrives meanwhile.
    let whose = route::lock_lead(tx, reply.lead_id).await?.map_or(Whose::Number(&reply.isdn), Whose::Lead);
    unread_replies::decide(tx, &actor.tenant.id, whose, reply.seq).await
}
