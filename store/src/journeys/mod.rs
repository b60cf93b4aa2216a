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
pub use rehearsal::rehearse;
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
