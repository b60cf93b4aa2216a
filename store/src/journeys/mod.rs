//! Journeys: who enters, what each step does, and what came of it. A journey is a campaign, so `campaigns` keeps its
//! revisions, `campaign_lifecycle` approves it, and `sending` sends its runs.

mod advance;
mod candidates;
mod edit;
mod enter;
mod go_on;
pub mod goal_watch;
mod goals;
pub mod history;
pub mod holds;
pub(crate) mod lifecycle;
pub mod links;
mod locked;
mod logins;
mod rehearsal;
pub mod resend;
mod results;
mod sandbox;
mod steps;
mod tasks;
mod upkeep;

pub use advance::advance;
use domain::{ids::CampaignId, journeys::Journey};
pub use edit::{create, surroundings, update};
pub use go_on::{follow_up, let_the_others_go_on};
pub use logins::LoginCheck;
pub use rehearsal::{rehearse, rehearse_list_again};
pub use results::{Results, StepResults, VariantResults, results};
pub use sandbox::fire_trigger;

use crate::{
    Actor, Db, Error, Result,
    campaigns::{self, Campaign},
};

/// The most people that one transaction handles, and so the most that one run has.
const BATCH: i64 = 4000;

/// A campaign of another kind is not found.
pub async fn get(db: &Db, actor: &Actor, id: CampaignId) -> Result<(Campaign, Journey)> {
    let campaign = campaigns::get(db, actor, id).await?;
    let journey = campaign.definition.journey.clone().ok_or(Error::NotFound)?;
    Ok((campaign, journey))
}

/// The names of the other journeys that already text whoever fires this one's trigger.
pub async fn others_on_same_trigger(db: &Db, actor: &Actor, campaign: &Campaign) -> Result<Vec<String>> {
    let Some(Journey { trigger, .. }) = &campaign.definition.journey else { return Ok(Vec::new()) };
    let names = sqlx::query_scalar!(
        "SELECT name FROM campaigns WHERE family_id <> $2 AND id IN (
             SELECT campaign_id FROM journeys_taking_people
             WHERE tenant_id = $1 AND trigger_kind = $3 AND trigger_name IS NOT DISTINCT FROM $4 AND trigger_kind NOT IN ('list', 'sales')
         ) ORDER BY name",
        actor.tenant.id.0, campaign.family, trigger.kind.to_string(), trigger.name
    );
    Ok(names.fetch_all(&db.pool).await?)
}
