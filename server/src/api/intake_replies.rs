//! Interest requests as the API shows them.

use chrono::{DateTime, Utc};
use domain::{
    ids::{LeadId, OpportunityId, RequestId},
    outbox::{CrmFinding, DeliveryState, DestinationKind, EventKind},
};
use serde::Serialize;
use store::intake;
use utoipa::ToSchema;

#[derive(Serialize, ToSchema)]
pub struct Confirmation {
    pub reference: String,
    /// Always `received`: a repeated submission gets the same answer, whatever has happened since.
    pub status: &'static str,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Request {
    id: RequestId,
    reference: String,
    opportunity_id: OpportunityId,
    opportunity_title: String,
    lead_id: LeadId,
    agent_name: Option<String>,
    name: Option<String>,
    email: Option<String>,
    phone: Option<String>,
    message: Option<String>,
    purpose: String,
    /// They also agreed to texts that are not about this request.
    marketing_consent: bool,
    created_at: DateTime<Utc>,
    handled_at: Option<DateTime<Utc>>,
    /// When it goes to someone else, unless it is handled.
    answer_by: Option<DateTime<Utc>>,
    consent_withdrawn_at: Option<DateTime<Utc>>,
    erased_at: Option<DateTime<Utc>>,
    crm_finding: Option<CrmFinding>,
    /// Oldest first.
    deliveries: Vec<RequestDelivery>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct RequestDelivery {
    event: EventKind,
    destination: DestinationKind,
    destination_enabled: bool,
    state: DeliveryState,
    finished_at: Option<DateTime<Utc>>,
}

/// What an event's receiver may know: enough to make contact, and not the message.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Disclosure {
    interest_id: RequestId,
    reference: String,
    opportunity_id: OpportunityId,
    opportunity_title: String,
    name: Option<String>,
    email: Option<String>,
    phone: Option<String>,
    purpose: String,
    consented_at: DateTime<Utc>,
}

impl From<intake::Request> for Request {
    fn from(request: intake::Request) -> Self {
        let deliveries = request.deliveries.into_iter().map(|delivery| RequestDelivery {
            event: delivery.event,
            destination: delivery.destination,
            destination_enabled: delivery.destination_enabled,
            state: delivery.state,
            finished_at: delivery.finished_at,
        });
        Self {
            id: request.id,
            reference: request.reference,
            opportunity_id: request.opportunity_id,
            opportunity_title: request.opportunity_title,
            lead_id: request.lead_id,
            agent_name: request.agent_name,
            name: request.name,
            email: request.email,
            phone: request.phone,
            message: request.message,
            purpose: request.purpose,
            marketing_consent: request.marketing_consent,
            created_at: request.created_at,
            handled_at: request.handled_at,
            answer_by: request.answer_by,
            consent_withdrawn_at: request.consent_withdrawn_at,
            erased_at: request.erased_at,
            crm_finding: request.crm_finding,
            deliveries: deliveries.collect(),
        }
    }
}

impl From<intake::Request> for Disclosure {
    fn from(request: intake::Request) -> Self {
        Self {
            interest_id: request.id,
            reference: request.reference,
            opportunity_id: request.opportunity_id,
            opportunity_title: request.opportunity_title,
            name: request.name,
            email: request.email,
            phone: request.phone,
            purpose: request.purpose,
            consented_at: request.created_at,
        }
    }
}
