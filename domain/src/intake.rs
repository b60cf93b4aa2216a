//! A person's request to be contacted about an opportunity.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;
use validator::Validate;

use crate::{
    fault::{Code, Fault, Faults},
    ids::{OpportunityId, TenantId},
    input,
    leads::{LeadDetails, LeadInput},
    phone::Country,
    text,
};

/// What the form asks consent for. A request stored under another purpose goes nowhere.
pub const PURPOSE: &str = "contact_about_opportunity";

/// Crockford's: no letter that is read aloud or typed as a digit.
const REFERENCE_ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";

#[derive(Clone, Default, Deserialize, ToSchema, Validate)]
pub struct OpportunityInput {
    #[serde(default, deserialize_with = "input::line")]
    #[validate(required, length(max = 200))]
    #[schema(value_type = String, required, max_length = 200)]
    pub title: Option<String>,
    /// Shown on its public form.
    #[serde(default, deserialize_with = "input::paragraphs")]
    #[validate(length(max = 2000))]
    #[schema(max_length = 2000)]
    pub description: Option<String>,
}

#[derive(Clone, Default, Deserialize, ToSchema, Validate)]
#[serde(default, rename_all = "camelCase")]
pub struct RoutingInput {
    /// The opportunity's requests go to these agents in turn. With none, or with none available, they go to all.
    #[validate(length(max = 1000, code = "TOO_MANY"))]
    #[schema(max_items = 1000)]
    pub agent_emails: Vec<String>,
}

#[derive(Clone, Default, Serialize, Deserialize, ToSchema, Validate)]
#[serde(rename_all = "camelCase")]
pub struct InterestInput {
    #[schema(value_type = Uuid)]
    pub opportunity_id: Option<String>,
    #[serde(default, deserialize_with = "input::line")]
    #[validate(required, length(max = 200))]
    #[schema(value_type = String, required, max_length = 200)]
    pub name: Option<String>,
    #[serde(default, deserialize_with = "input::line")]
    #[validate(required)]
    #[schema(value_type = String, required)]
    pub email: Option<String>,
    pub phone: Option<String>,
    #[serde(default, deserialize_with = "input::paragraphs")]
    #[validate(length(max = 5000))]
    #[schema(max_length = 5000)]
    pub message: Option<String>,
    #[schema(value_type = bool)]
    pub consent: Option<bool>,
    /// They also agree to texts that are not about this request.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub marketing_consent: Option<bool>,
    /// The website's id for whoever asks. It takes the company's website token.
    #[serde(default, deserialize_with = "input::scalar", skip_serializing_if = "Option::is_none")]
    pub visitor_id: Option<String>,
}

pub struct Interest {
    pub opportunity: OpportunityId,
    pub person: LeadDetails,
    pub message: Option<String>,
    pub marketing_consent: bool,
}

impl InterestInput {
    pub fn opportunity(&self) -> Result<OpportunityId, Fault> {
        let id = text::present(self.opportunity_id.as_deref())
            .ok_or_else(|| Code::Required.at("/opportunityId"))?;
        text::uuid(&id, "/opportunityId").map(OpportunityId)
    }

    /// `faults` holds those of the field rules.
    pub fn interest(
        &self,
        tenant: &TenantId,
        country: Option<Country>,
        faults: &mut Faults,
    ) -> Option<Interest> {
        let opportunity = faults.check(self.opportunity());
        let contact = LeadInput {
            name: self.name.clone(),
            phone: self.phone.clone(),
            email: self.email.clone(),
            visitor_id: self.visitor_id.clone(),
            ..LeadInput::default()
        };
        let person = contact.details(tenant, country, faults);

        if self.consent != Some(true) {
            faults.push(Code::ConsentRequired.at("/consent"));
        }
        Some(Interest {
            opportunity: opportunity?,
            person: person?,
            message: self.message.clone(),
            marketing_consent: self.marketing_consent == Some(true),
        })
    }
}

impl Interest {
    /// The same for equivalent payloads. Stored receipts depend on this form, so it never changes.
    pub fn canonical(&self) -> String {
        let LeadDetails { name, email, phone, .. } = &self.person;
        let fields = serde_json::json!([
            self.opportunity,
            name,
            email,
            phone.as_ref().map(|phone| phone.digits()),
            self.message
        ]);
        format!("{fields}{}", if self.marketing_consent { " marketing" } else { "" })
    }
}

/// Bare, or in the quotes of a structured header.
pub fn idempotency_key(header: &str) -> Result<Uuid, Fault> {
    let header = header.trim();
    let bare = header.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(header);
    text::uuid(bare, "").map_err(|_| Code::IdempotencyKeyInvalid.fault())
}

/// Such as `IR-7KQ2M-X94TB`.
pub fn reference(random: u64) -> String {
    let group = |shift: u64| -> String {
        (0..5).map(|at| char::from(REFERENCE_ALPHABET[(random >> (shift + 5 * at)) as usize % 32])).collect()
    };
    format!("IR-{}-{}", group(0), group(25))
}
