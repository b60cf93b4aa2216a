//! Whom to call now, and why.

use domain::{access::Permission, ids::UserId, notifications::NotificationKind};
use serde::{Deserialize, Serialize};
use sqlx::QueryBuilder;
use utoipa::IntoParams;
use uuid::Uuid;

use crate::{
    Actor, Db, Error, Listing, Paging, Result,
    leads::{self, Card, Reach},
    notifications::{self, Digest},
    tallies,
};

const LEADS_IN_A_DIGEST: i64 = 10;

#[derive(Clone, Default, Serialize, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct AgentFilter {
    /// An agent's e-mail address, or `none` for unassigned leads.
    pub agent: Option<String>,
}

pub struct Today {
    /// Best first.
    pub cards: Listing<Card>,
    pub total: i64,
    pub overdue_tasks: i64,
}

pub async fn list(db: &Db, actor: &Actor, filter: &AgentFilter, paging: &Paging) -> Result<Today> {
    let reach = Reach::of(db, actor, filter.agent.as_deref()).await?;
    let (rank, id) = paging.after()?.unwrap_or((i64::MAX, Uuid::max()));
    let mut query = QueryBuilder::new("SELECT today_rank, lead_id FROM ");
    reach.push_first(&mut query, "today_rank DESC, lead_id DESC", paging.rows()?, |query| {
        query
            .push("today_rank IS NOT NULL AND (today_rank, lead_id) < (")
            .push_bind(rank)
            .push(", ")
            .push_bind(id)
            .push(")");
    });
    let rows: Vec<(i64, Uuid)> = query.build_query_as().persistent(false).fetch_all(&db.pool).await?;
    let ids = paging.page(rows, |&row| row, |(_, id)| Ok(id))?;
    let mut items = leads::cards(db, leads::get_all(db, actor, &ids.items).await?).await?;
    // Someone may have dealt with it since its id was read.
    items.retain(|card| !card.reasons.is_empty());
    Ok(Today {
        cards: Listing { items, next_cursor: ids.next_cursor },
        total: tallies::total(db, actor, "today", reach.owners()).await?,
        overdue_tasks: tallies::total(db, actor, "due_tasks", reach.owners()).await?,
    })
}

/// Orders the e-mail of one person whose morning has come. Returns whether there was one.
pub(crate) async fn order_digest(db: &Db) -> Result<bool> {
    let due = sqlx::query_scalar!("SELECT id FROM users WHERE digest_at <= business_now() LIMIT 1");
    let Some(id) = due.fetch_optional(&db.pool).await? else { return Ok(false) };
    let reader = reader(db, id.into()).await?;
    let next =
        reader.as_ref().map(|reader| reader.tenant.lead_settings.next_morning(reader.now, reader.zone()));
    let mut tx = db.begin_system_work().await?;
    let moved = sqlx::query!(
        "UPDATE users SET digest_at = $2 WHERE id = $1 AND digest_at <= business_now()",
        id,
        next
    );
    if moved.execute(&mut *tx).await?.rows_affected() > 0 && reader.is_some() {
        notifications::add_for(&mut tx, &[id.into()], NotificationKind::Digest, id).await?;
    }
    tx.commit().await?;
    Ok(true)
}

/// `None` if there is nobody to call.
pub async fn digest(db: &Db, person: UserId) -> Result<Option<Digest>> {
    let Some(reader) = reader(db, person).await? else { return Ok(None) };
    let today = list(db, &reader, &AgentFilter::default(), &Paging::first(LEADS_IN_A_DIGEST)).await?;
    let leads: Vec<_> = today.cards.items.into_iter().map(|card| (card.lead.id, card.reasons)).collect();
    Ok((!leads.is_empty()).then_some(Digest {
        total: today.total,
        leads,
        zone: reader.zone(),
        now: reader.now,
    }))
}

/// `None` for someone who has left, or no longer works on leads.
async fn reader(db: &Db, person: UserId) -> Result<Option<Actor>> {
    match Actor::load(db, person.0).await {
        Ok((actor, _)) => Ok(Some(actor).filter(|actor| actor.role.may(Permission::WorkLeads))),
        Err(Error::Unauthenticated) => Ok(None),
        Err(error) => Err(error),
    }
}
