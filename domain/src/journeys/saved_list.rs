//! A list that is made from a campaign's results, such as "had D5, and never logged in".

use serde::Deserialize;
use utoipa::ToSchema;
use validator::Validate;

use crate::{ids::CampaignId, input};

crate::named_enum! {
    pub enum ListOutcome as "list-outcome" {
        Any = "any",
        /// OCS is asked when the list is used.
        NotLoggedIn = "not_logged_in",
        Replied = "replied",
        NotReplied = "not_replied",
        /// This and the following are only for journeys.
        Converted = "converted",
        NotConverted = "not_converted",
        Clicked = "clicked",
        NotClicked = "not_clicked",
    }
}

#[derive(Clone, Default, Deserialize, ToSchema, Validate)]
#[serde(default, rename_all = "camelCase")]
pub struct SavedListInput {
    #[serde(deserialize_with = "input::line")]
    #[validate(required, length(max = 120))]
    #[schema(value_type = String, required, max_length = 120)]
    pub name: Option<String>,
    /// A campaign or a journey.
    #[validate(required)]
    #[schema(value_type = CampaignId, required)]
    pub campaign_id: Option<CampaignId>,
    /// The message that they were sent: `D0`, `D3`, `D5` or a step's key. Any when absent.
    #[serde(deserialize_with = "input::line")]
    pub step: Option<String>,
    #[schema(value_type = Option<ListOutcome>)]
    pub outcome: Option<String>,
}
