use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{
    fault::{Fault, Faults},
    ids::InvestorId,
    phone::{Country, Isdn},
    text,
};

const MAX_NAME_CHARS: usize = 200;
pub const MAX_NOTE_CHARS: usize = 5000;

#[derive(Clone, Default, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct LeadInput {
    #[schema(value_type = String)]
    pub name: Option<String>,
    /// The storefront user whose activity fills the feed.
    #[schema(format = Uuid)]
    pub investor_user_id: Option<String>,
    pub phone: Option<String>,
    pub email: Option<String>,
    pub agent_email: Option<String>,
}

#[derive(Clone, PartialEq)]
pub struct LeadDetails {
    pub name: String,
    pub investor: Option<InvestorId>,
    pub phone: Option<Isdn>,
    pub email: Option<String>,
}

impl LeadInput {
    /// Checks all but the agent, whom only the database knows.
    pub fn details(&self, country: Option<Country>, faults: &mut Faults) -> Option<LeadDetails> {
        let name = faults.keep(text::line(self.name.as_deref(), "/name", MAX_NAME_CHARS));
        let investor = faults.keep(self.investor());
        let phone = faults.keep(self.phone(country));
        let email = faults.keep(self.email());
        Some(LeadDetails { name: name?, investor: investor?, phone: phone?, email: email? })
    }

    pub fn investor(&self) -> Result<Option<InvestorId>, Fault> {
        text::optional(self.investor_user_id.as_deref(), |id| {
            text::uuid(id, "/investorUserId").map(InvestorId)
        })
    }

    pub fn phone(&self, country: Option<Country>) -> Result<Option<Isdn>, Fault> {
        text::optional(self.phone.as_deref(), |typed| {
            Isdn::any(typed, country).map_err(|bad| bad.at("/phone"))
        })
    }

    pub fn email(&self) -> Result<Option<String>, Fault> {
        text::optional(self.email.as_deref(), |typed| text::email(typed, "/email"))
    }
}
