//! Leads that are, or may be, one person.

use domain::{
    ids::LeadId,
    leads::{LeadDetails, LeadInput, MergeInput},
    people::{Likeness, names_are_alike},
};
use serde::Serialize;
use serde_json::json;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{Lead, authorise, get, list::get_all, lock};
use crate::{
    Actor, Db, Error, Listing, Paging, Result,
    audit::{self, Action},
    person::{self, Known},
};

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Duplicate {
    /// Absent, with the name, for a colleague's client.
    pub id: Option<LeadId>,
    pub name: Option<String>,
    pub reason: Likeness,
    pub agent_name: Option<String>,
    pub is_active: bool,
    pub do_not_contact: bool,
}

pub struct LikelyPair {
    pub older: Lead,
    pub newer: Lead,
    pub reason: Likeness,
}

pub async fn duplicates(db: &Db, actor: &Actor, id: LeadId) -> Result<Vec<Duplicate>> {
    let lead = get(db, actor, id).await?;
    resembling(db, actor, &lead.details(), Some(lead.id)).await
}

/// For a lead that is being typed, so a field that cannot be read yet is passed over.
pub async fn already_known(
    db: &Db,
    actor: &Actor,
    typed: &LeadInput,
    except: Option<LeadId>,
) -> Result<Vec<Duplicate>> {
    let details = LeadDetails {
        name: typed.name.clone().unwrap_or_default(),
        investor: typed.investor(&actor.tenant.id).unwrap_or_default(),
        phone: typed.phone(actor.tenant.country).unwrap_or_default(),
        email: typed.email().unwrap_or_default(),
    };
    resembling(db, actor, &details, except).await
}

async fn resembling(
    db: &Db,
    actor: &Actor,
    details: &LeadDetails,
    except: Option<LeadId>,
) -> Result<Vec<Duplicate>> {
    let confined_to = authorise(actor)?;
    let mut known = person::known_by(&mut *db.pool.acquire().await?, &actor.tenant.id, &[details]).await?;
    known.retain(|known| except.is_none_or(|own| known.lead != own && !known.distinct_from.contains(&own.0)));
    let shown = |(reason, known): (Likeness, &Known)| {
        let (id, name) =
            known.is_within_reach(confined_to).then(|| (known.lead, known.lead_name.clone())).unzip();
        let Known { is_active, do_not_contact, .. } = *known;
        Duplicate { id, name, reason, agent_name: known.agent_name.clone(), is_active, do_not_contact }
    };
    Ok(person::resembling(&known, details).into_iter().map(shown).collect())
}

/// Pairs that the actor could merge, of which at least one is active. The newest come first.
pub async fn likely_pairs(db: &Db, actor: &Actor, paging: &Paging) -> Result<Listing<LikelyPair>> {
    let (newer, older) = paging.after()?.unwrap_or((Uuid::max(), Uuid::max()));
    let rows = sqlx::query_file!(
        "src/leads/likely_pairs.sql",
        actor.tenant.id.0,
        authorise(actor)?,
        newer,
        older,
        paging.rows()?
    );
    let rows = rows.fetch_all(&db.pool).await?;
    let ids: Vec<Uuid> = rows.iter().flat_map(|row| [row.older, row.newer]).collect();
    let leads = get_all(db, actor, &ids).await?;
    let lead = |id: Uuid| leads.iter().find(|lead| lead.id.0 == id).cloned().ok_or(Error::NotFound);
    paging.page(
        rows,
        |row| (row.newer, row.older),
        |row| {
            let (older, newer) = (lead(row.older)?, lead(row.newer)?);
            let reason = match row.reason.parse()? {
                Likeness::Number if names_are_alike(&older.name, &newer.name) => Likeness::NumberAndName,
                other => other,
            };
            Ok(LikelyPair { older, newer, reason })
        },
    )
}

/// The two are different people, whatever they share.
pub async fn mark_distinct(db: &Db, actor: &Actor, id: LeadId, input: &MergeInput) -> Result<()> {
    let mut tx = actor.begin_change(db).await?;
    lock(&mut tx, actor, id).await?;
    let other = lock(&mut tx, actor, input.other_lead(id)?).await?.id;
    sqlx::query!(
        "INSERT INTO distinct_leads VALUES ($1, $2) ON CONFLICT DO NOTHING",
        id.min(other).0,
        id.max(other).0
    )
    .execute(&mut *tx)
    .await?;
    audit::record(&mut tx, actor, Action::LeadMarkedDistinct, Some(id.0), json!({})).await?;
    Ok(tx.commit().await?)
}
