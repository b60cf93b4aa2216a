use app::web::{Query, Reply, Web};
use axum::http::HeaderMap;
use domain::{ids::LeadId, signals::SignalCode};
use serde::Serialize;
use store::{
    Listing, Paging,
    today::{self, AgentFilter},
};
use utoipa::ToSchema;
use utoipa_axum::{router::OpenApiRouter, routes};

use super::{Caller, Json, reader};

pub fn routes() -> OpenApiRouter<Web> {
    OpenApiRouter::new().routes(routes!(list_today))
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct TodayItem {
    lead_id: LeadId,
    name: String,
    phone: Option<String>,
    agent_email: Option<String>,
    reasons: Vec<TodayReason>,
}

#[derive(Serialize, ToSchema)]
struct TodayReason {
    code: SignalCode,
    text: String,
}

/// List whom to call and why, best first
#[utoipa::path(get, path = "/today", tag = "work", params(AgentFilter, Paging), responses((status = OK, body = Listing<TodayItem>)))]
async fn list_today(
    Caller { db, actor }: Caller,
    headers: HeaderMap,
    Query(filter): Query<AgentFilter>,
    Query(paging): Query<Paging>,
) -> Reply<Json<Listing<TodayItem>>> {
    let reader = reader(&actor, &headers);
    Ok(Json(today::list(&db, &actor, &filter, &paging).await?.cards.map(|card| {
        TodayItem {
            lead_id: card.lead.id,
            name: card.lead.name,
            phone: card.lead.phone,
            agent_email: card.lead.agent_email,
            reasons: card
                .reasons
                .iter()
                .map(|reason| TodayReason { code: reason.signal.code, text: reader.reason(reason) })
                .collect(),
        }
    })))
}
