use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;
use validator::Validate;

use crate::{
    fault::{Fault, Faults},
    ids::{InvestorId, TenantId},
    input,
    phone::{Country, Isdn},
    text,
    website_ids::{IdOf, website_id},
};

#[derive(Clone, Default, Serialize, Deserialize, ToSchema, Validate)]
#[serde(rename_all = "camelCase")]
pub struct LeadInput {
    #[serde(default, deserialize_with = "input::line")]
    #[validate(required, length(max = 200))]
    #[schema(value_type = String, required, max_length = 200)]
    pub name: Option<String>,
    /// The storefront user whose activity fills the feed.
    #[schema(format = Uuid)]
    pub investor_user_id: Option<String>,
    /// The same person by the id that the company's website has for them, such as `4711`. It sets `investorUserId`.
    #[serde(default, deserialize_with = "input::scalar", skip_serializing_if = "Option::is_none")]
    pub visitor_id: Option<String>,
    pub phone: Option<String>,
    pub email: Option<String>,
    pub agent_email: Option<String>,
    /// Where the lead came from. It stays as it is when absent, and an empty one clears it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(max_length = 60)]
    pub source: Option<String>,
    /// They stay as they are when absent.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tags: Option<Vec<String>>,
    /// The company's own fields, by key. One that is absent stays as it is, and null clears it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Object>)]
    pub fields: Option<BTreeMap<String, Value>>,
}

#[derive(Clone, Default, Deserialize, ToSchema, Validate)]
pub struct NoteInput {
    #[serde(default, deserialize_with = "input::paragraphs")]
    #[validate(required, length(max = 5000))]
    #[schema(value_type = String, required, max_length = 5000)]
    pub text: Option<String>,
}

#[derive(Clone, Default, PartialEq)]
pub struct LeadDetails {
    pub name: String,
    pub investor: Option<InvestorId>,
    pub phone: Option<Isdn>,
    pub email: Option<String>,
}

impl LeadInput {
    /// Parses the id, the number and the address. The agent is left out, because only the database knows them.
    pub fn details(
        &self,
        tenant: &TenantId,
        country: Option<Country>,
        faults: &mut Faults,
    ) -> Option<LeadDetails> {
        let investor = faults.check(self.investor(tenant));
        let phone = faults.check(self.phone(country));
        let email = faults.check(self.email());
        Some(LeadDetails { name: self.name.clone()?, investor: investor?, phone: phone?, email: email? })
    }

    pub fn investor(&self, tenant: &TenantId) -> Result<Option<InvestorId>, Fault> {
        if let Some(visitor) = &self.visitor_id {
            return website_id(tenant, IdOf::Visitor, visitor, "/visitorId").map(|id| Some(InvestorId(id)));
        }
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
        text::optional(self.email.as_deref(), |typed| text::public_email(typed, "/email"))
    }
}
