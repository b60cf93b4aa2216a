//! Reads one conversation.

use domain::{
    conversations::Thread,
    fault::{Code, Fault},
    ids::LeadId,
};
use sqlx::PgConnection;

use super::{Message, get, recipient};
use crate::{
    Actor, Db, Error, Listing, Paging, Result, leads,
    unread_replies::{self, Whose},
};

pub struct ThreadView {
    pub messages: Listing<Message>,
    pub lead: Option<LeadId>,
    pub number: Option<String>,
    /// Why it cannot be written to.
    pub obstacle: Option<Fault>,
}

struct Party {
    lead: Option<leads::Lead>,
    number: Option<String>,
}

async fn party(db: &Db, actor: &Actor, thread: Thread) -> Result<Party> {
    let lead = match thread {
        Thread::OfLead(lead) => lead,
        Thread::OfReply(reply) => {
            let reply = get(&mut *db.pool.acquire().await?, actor, reply).await?;
            let Some(lead) = reply.lead_id else { return Ok(Party { lead: None, number: Some(reply.isdn) }) };
            lead
        }
    };
    let lead = leads::get(db, actor, lead).await?;
    Ok(Party { number: lead.phone.clone(), lead: Some(lead) })
}

/// Newest first, after those that are scheduled. A lead's also has its numbers' conversations with the marketers.
pub async fn messages(db: &Db, actor: &Actor, thread: Thread, paging: &Paging) -> Result<Listing<Message>> {
    let party = party(db, actor, thread).await?;
    select(&mut *db.pool.acquire().await?, actor, &party, paging).await
}

/// For a page. Its replies then count as read, unless they are a colleague's to read.
pub async fn view(db: &Db, actor: &Actor, thread: Thread, paging: &Paging) -> Result<ThreadView> {
    let party = party(db, actor, thread).await?;
    let mut connection = db.pool.acquire().await?;
    let messages = select(&mut connection, actor, &party, paging).await?;
    let obstacle = match &party.lead {
        Some(lead) if lead.do_not_contact => Some(Code::NumberDoNotContact.fault()),
        _ => recipient::obstacle(db, &mut connection, &actor.tenant, party.number.as_deref()).await?,
    };
    drop(connection);
    let lead = party.lead.as_ref().map(|lead| lead.id);
    let is_theirs = party.lead.and_then(|lead| lead.agent_email).is_none_or(|agent| agent == actor.email);
    let unread = messages
        .items
        .iter()
        .filter(|message| !message.is_read && !message.awaits_decision() && message.lead_id == lead);
    if let Some(seen) = unread.map(|message| message.seq).max().filter(|_| is_theirs) {
        let whose = lead.map_or(Whose::Number(party.number.as_deref().unwrap_or_default()), Whose::Lead);
        // The page opens while the database is read-only, too.
        match mark_seen(db, actor, whose, seen).await {
            Ok(()) | Err(Error::Unavailable(_)) => {}
            Err(error) => return Err(error),
        }
    }
    Ok(ThreadView { messages, lead, number: party.number, obstacle })
}

async fn mark_seen(db: &Db, actor: &Actor, whose: Whose<'_>, seen: i64) -> Result<()> {
    let mut tx = db.begin_system_work().await?;
    unread_replies::mark_seen(&mut tx, &actor.tenant.id, whose, seen).await?;
    tx.commit().await?;
    db.note_change();
    Ok(())
}

async fn select(
    connection: &mut PgConnection,
    actor: &Actor,
    party: &Party,
    paging: &Paging,
) -> Result<Listing<Message>> {
    let (is_scheduled, seq) = paging.after()?.unwrap_or((true, i64::MAX));
    let rows = sqlx::query!(
        r#"SELECT to_jsonb(message) AS "message!", is_scheduled AS "is_scheduled!", seq AS "seq!" FROM described_messages message
           WHERE (
               lead_id = $2 OR tenant_id = $1 AND lead_id IS NULL AND kind <> 'test'
                   AND isdn = ANY($3::text || ARRAY(SELECT phone FROM leads WHERE merged_into = $2))
           ) AND (is_scheduled, seq) < ($4, $5)
           ORDER BY is_scheduled DESC, seq DESC LIMIT $6"#,
        actor.tenant.id.0,
        party.lead.as_ref().map(|lead| lead.id.0),
        party.number,
        is_scheduled,
        seq,
        paging.rows()?
    );
    paging.page(
        rows.fetch_all(connection).await?,
        |row| (row.is_scheduled, row.seq),
        |row| Message::from_row(row.message, actor),
    )
}
