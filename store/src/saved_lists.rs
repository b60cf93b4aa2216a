//! Lists that are made from a campaign's results. What is saved is the rule, and its people are chosen each time it is used.

use domain::{
    access::Permission,
    campaigns::Definition,
    fault::Code,
    ids::{CampaignId, SavedListId},
    input::Checked,
    journeys::{ListOutcome, SavedListInput},
    named::Named,
    phone::Isdn,
    sms::Columns,
    text,
};
use serde::{Deserialize, Serialize};
use serde_json::json;
use sqlx::{PgConnection, types::Json};
use utoipa::ToSchema;
use uuid::Uuid;

use crate::{
    Actor, Db, Error, Result,
    audit::{self, Action},
    campaigns,
};

const MAX_LISTS: i64 = 200;

#[derive(Debug, Clone, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct SavedList {
    pub id: SavedListId,
    pub name: String,
    pub campaign_id: CampaignId,
    pub campaign_name: String,
    pub step: Option<String>,
    pub outcome: ListOutcome,
}

pub async fn save(db: &Db, actor: &Actor, input: &Checked<SavedListInput>) -> Result<SavedListId> {
    actor.require(Permission::RunCampaigns)?;
    let mut tx = actor.begin_change(db).await?;
    let typed = input.valid()?;
    let campaign = campaigns::lock(&mut tx, actor, typed.campaign_id.ok_or(Error::NotFound)?).await?;
    let (_, mut faults) = input.with_faults();
    let keys = campaign.definition.step_keys();
    if typed.step.as_deref().is_some_and(|step| !keys.contains(&step)) {
        faults.push(Code::ChoiceInvalid.at("/step").text("choices", keys.join(", ")));
    }
    let outcome =
        faults.check(text::choice::<ListOutcome>(typed.outcome.as_deref().unwrap_or("any"), "/outcome"));
    let usable = outcomes(actor, &campaign.definition);
    if outcome.is_some_and(|outcome| !usable.contains(&outcome)) {
        faults.push(
            Code::ChoiceInvalid.at("/outcome").text("choices", domain::named::names(&usable).join(", ")),
        );
    }
    let outcome = faults.finish(outcome)?;
    if select(&mut tx, actor, None).await?.len() as i64 >= MAX_LISTS {
        return Err(Code::TooMany.fault().number("max", MAX_LISTS).into());
    }
    let saved = sqlx::query_scalar!(
        "INSERT INTO saved_lists VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT DO NOTHING RETURNING id",
        Uuid::now_v7(),
        actor.tenant.id.0,
        typed.name,
        campaign.id.0,
        typed.step,
        outcome.as_str()
    );
    let id =
        saved.fetch_optional(&mut *tx).await?.ok_or_else(|| Error::Conflict(Code::NameTaken.at("/name")))?;
    audit::record(&mut tx, actor, Action::SavedListSaved, Some(campaign.id.0), json!({ "name": typed.name }))
        .await?;
    actor.commit_with(tx, id.into()).await
}

/// What can be known of this campaign's recipients.
pub fn outcomes(actor: &Actor, definition: &Definition) -> Vec<ListOutcome> {
    let journey = definition.journey.as_ref();
    let is_known = |outcome: &ListOutcome| match outcome {
        ListOutcome::NotLoggedIn => actor.tenant.has_ocs,
        ListOutcome::Converted | ListOutcome::NotConverted => {
            journey.is_some_and(|journey| journey.goal.is_some())
        }
        ListOutcome::Clicked | ListOutcome::NotClicked => {
            journey.is_some_and(|journey| !journey.links().is_empty())
        }
        ListOutcome::Any | ListOutcome::Replied | ListOutcome::NotReplied => true,
    };
    ListOutcome::ALL.iter().copied().filter(is_known).collect()
}

/// By name.
pub async fn list(db: &Db, actor: &Actor) -> Result<Vec<SavedList>> {
    select(&mut *db.pool.acquire().await?, actor, None).await
}

pub(crate) async fn get(tx: &mut PgConnection, actor: &Actor, id: SavedListId) -> Result<SavedList> {
    select(tx, actor, Some(id.0)).await?.pop().ok_or(Error::NotFound)
}

/// The campaigns that have used it keep their people.
pub async fn delete(db: &Db, actor: &Actor, id: SavedListId) -> Result<()> {
    let mut tx = actor.begin_change(db).await?;
    let list = get(&mut tx, actor, id).await?;
    sqlx::query!("DELETE FROM saved_lists WHERE id = $1", id.0).execute(&mut *tx).await?;
    audit::record(
        &mut tx,
        actor,
        Action::SavedListDeleted,
        Some(list.campaign_id.0),
        json!({ "name": list.name }),
    )
    .await?;
    Ok(tx.commit().await?)
}

async fn select(tx: &mut PgConnection, actor: &Actor, only: Option<Uuid>) -> Result<Vec<SavedList>> {
    actor.require(Permission::RunCampaigns)?;
    let rows = sqlx::query!(
        "SELECT list.id, list.name, campaign_id, campaign.name AS campaign_name, step, outcome
         FROM saved_lists list JOIN campaigns campaign ON campaign.id = campaign_id
         WHERE list.tenant_id = $1 AND coalesce(list.id = $2, true) ORDER BY list.name",
        actor.tenant.id.0,
        only
    );
    let lists = rows.fetch_all(tx).await?.into_iter().map(|row| {
        Ok(SavedList {
            id: row.id.into(),
            name: row.name,
            campaign_id: row.campaign_id.into(),
            campaign_name: row.campaign_name,
            step: row.step,
            outcome: row.outcome.parse()?,
        })
    });
    lists.collect()
}

/// A list's people as they are now, a part at a time. Whether they have logged in is left to the caller.
pub struct ListReader(PgConnection);

impl ListReader {
    pub async fn open(db: &Db, list: &SavedList) -> Result<Self> {
        // Outside the pool, because it owns the cursor.
        let mut connection = db.pool.acquire().await?.detach();
        let definition = sqlx::query_scalar!(
            "SELECT definition FROM campaign_revisions WHERE campaign_id = $1 ORDER BY revision DESC LIMIT 1",
            list.campaign_id.0
        );
        let definition =
            definition.fetch_optional(&mut connection).await?.ok_or_else(|| Code::SavedListEmpty.fault())?;
        let definition: Definition = serde_json::from_value(definition)?;
        let keys = definition.step_keys();
        let step = list
            .step
            .as_deref()
            .map(|step| keys.iter().position(|&key| key == step).unwrap_or(keys.len()) as i16);
        let declare =
            sqlx::query(concat!("DECLARE people CURSOR WITH HOLD FOR ", include_str!("saved_lists.sql")));
        declare
            .bind(list.campaign_id.0)
            .bind(step)
            .bind(list.outcome.as_str())
            .execute(&mut connection)
            .await?;
        Ok(Self(connection))
    }

    /// Empty at the end.
    pub async fn next_people(&mut self) -> Result<Vec<(Isdn, Columns)>> {
        let people: Vec<(String, Json<Columns>)> =
            sqlx::query_as("FETCH 4000 FROM people").fetch_all(&mut self.0).await?;
        Ok(people.into_iter().map(|(isdn, Json(columns))| (Isdn::stored(isdn), columns)).collect())
    }
}
