//! A request is within reach of whoever may open its lead.

use chrono::{DateTime, Utc};
use domain::{
    access::Permission,
    fault::{Code, Fault},
    ids::{LeadId, OpportunityId, RequestId},
    intake::PURPOSE,
    outbox::{CrmFinding, DeliveryState, DestinationKind, EventKind},
    text,
};
use serde::{Deserialize, Serialize};
use utoipa::IntoParams;
use uuid::Uuid;

use crate::{Actor, Db, Error, Listing, Paging, Result, leads};

#[derive(Clone, Default, Serialize, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct RequestFilter {
    /// A whole reference or e-mail address.
    pub q: Option<String>,
    pub opportunity: Option<OpportunityId>,
    /// Only those in which the CRM was found to differ.
    pub findings: Option<bool>,
    /// Only those that wait for an answer.
    pub waiting: Option<bool>,
}

#[derive(Deserialize)]
pub struct Request {
    pub id: RequestId,
    pub reference: String,
    pub opportunity_id: OpportunityId,
    pub opportunity_title: String,
    pub lead_id: LeadId,
    pub agent_name: Option<String>,
    pub lead_is_do_not_contact: bool,
    pub name: Option<String>,
    pub email: Option<String>,
    pub phone: Option<String>,
    pub message: Option<String>,
    pub purpose: String,
    pub created_at: DateTime<Utc>,
    pub handled_at: Option<DateTime<Utc>>,
    /// When it goes to someone else, unless it is handled.
    pub answer_by: Option<DateTime<Utc>>,
    pub marketing_consent: bool,
    pub consent_withdrawn_at: Option<DateTime<Utc>>,
    pub erased_at: Option<DateTime<Utc>>,
    pub crm_finding: Option<CrmFinding>,
    /// Oldest first.
    pub deliveries: Vec<RequestDelivery>,
}

impl Request {
    pub fn may_be_contacted(&self) -> bool {
        self.consent_withdrawn_at.is_none() && !self.lead_is_do_not_contact
    }

    pub fn is_waiting(&self) -> bool {
        self.handled_at.is_none() && self.consent_withdrawn_at.is_none()
    }
}

#[derive(Deserialize)]
pub struct RequestDelivery {
    pub event: EventKind,
    pub destination: DestinationKind,
    pub destination_title: Option<String>,
    pub destination_enabled: bool,
    pub state: DeliveryState,
    pub finished_at: Option<DateTime<Utc>>,

    pub last_fault: Option<Fault>,
}

pub async fn list(
    db: &Db,
    actor: &Actor,
    filter: &RequestFilter,
    paging: &Paging,
) -> Result<Listing<Request>> {
    paging.page(select(db, actor, None, filter, paging).await?, |request| request.id, Ok)
}

pub async fn get(db: &Db, actor: &Actor, id: RequestId) -> Result<Request> {
    get_all(db, actor, &[id.0]).await?.pop().ok_or(Error::NotFound)
}

/// Those of them that the actor may open.
pub async fn get_all(db: &Db, actor: &Actor, ids: &[Uuid]) -> Result<Vec<Request>> {
    select(db, actor, Some(ids), &RequestFilter::default(), &Paging::first(Paging::MAX_LIMIT)).await
}

/// For an event's receiver, who may know of a request only while its person consents.
pub async fn get_while_consented(db: &Db, actor: &Actor, id: RequestId) -> Result<Request> {
    actor.require(Permission::Administer)?;
    let request = get(db, actor, id).await?;
    if request.consent_withdrawn_at.is_some() || request.purpose != PURPOSE {
        return Err(Error::Gone(Code::ConsentWithdrawn.fault()));
    }
    Ok(request)
}

async fn select(
    db: &Db,
    actor: &Actor,
    only: Option<&[Uuid]>,
    filter: &RequestFilter,
    paging: &Paging,
) -> Result<Vec<Request>> {
    // Not kept as a prepared statement, so that PostgreSQL plans for the filters in use.
    let rows: Vec<serde_json::Value> = sqlx::query_scalar(include_str!("requests.sql"))
        .bind(&actor.tenant.id.0)
        .bind(leads::authorise(actor)?)
        .bind(only)
        .bind(text::present(filter.q.as_deref()))
        .bind(filter.opportunity.map(|id| id.0))
        .bind(filter.findings == Some(true))
        .bind(paging.after()?.unwrap_or(Uuid::max()))
        .bind(paging.rows()?)
        .bind(filter.waiting == Some(true))
        .bind(paging.since)
        .persistent(false)
        .fetch_all(&db.pool)
        .await?;
    Ok(rows.into_iter().map(serde_json::from_value).collect::<serde_json::Result<_>>()?)
}
