use app::{
    i18n::Language,
    web::{Reply, Web},
};
use axum::http::HeaderMap;
use domain::{
    access::Permission,
    input::Checked,
    lead_settings::LeadSettings,
    stages::{StageInput, Stages},
};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use store::{Error, Listing, lead_settings};
use utoipa::ToSchema;
use utoipa_axum::{router::OpenApiRouter, routes};

use super::{Caller, Json, Tagged, reader, tagged, whole};

pub fn routes() -> OpenApiRouter<Web> {
    OpenApiRouter::new()
        .routes(routes!(read_lead_settings, change_lead_settings))
        .routes(routes!(list_stages, replace_stages))
}

#[derive(Serialize, ToSchema)]
struct Stage {
    key: String,
    name: String,
}

#[derive(Deserialize, ToSchema)]
struct StagesInput {
    /// In their order. `new`, `won` and `lost` must be among them.
    #[serde(default)]
    items: Vec<StageInput>,
}

fn named(stages: &Stages, language: Language) -> Tagged<Listing<Stage>> {
    tagged(
        &stages.version(),
        whole(stages.0.iter().map(|stage| Stage { key: stage.key.clone(), name: language.stage(stage) })).0,
    )
}

/// Read the company's signals and limits
#[utoipa::path(get, path = "/lead-settings", tag = "work", responses((status = OK, body = LeadSettings)))]
async fn read_lead_settings(Caller { actor, .. }: Caller) -> Reply<Tagged<LeadSettings>> {
    actor.require(Permission::Administer)?;
    Ok(tagged(&actor.tenant.lead_settings.version(), actor.tenant.lead_settings.clone()))
}

/// Change them; an absent one keeps its value
#[utoipa::path(put, path = "/lead-settings", tag = "work", request_body = LeadSettings, responses((status = OK, body = LeadSettings)))]
async fn change_lead_settings(
    Caller { db, actor }: Caller,
    Json(changes): Json<Map<String, Value>>,
) -> Reply<Tagged<LeadSettings>> {
    actor.require(Permission::Administer)?;
    let mut fields = json!(actor.tenant.lead_settings);
    for (name, value) in changes {
        fields[name] = value;
    }
    let Json(settings) = Json::parse(fields.to_string().as_bytes())?;
    let saved = match lead_settings::save(&db, &actor, &Checked::new(settings)).await {
        Err(Error::Repeated(_)) => actor.tenant.lead_settings.clone(),
        saved => saved?,
    };
    Ok(tagged(&saved.version(), saved))
}

/// List the company's stages, in their order
#[utoipa::path(get, path = "/stages", tag = "work", responses((status = OK, body = Listing<Stage>)))]
async fn list_stages(Caller { actor, .. }: Caller, headers: HeaderMap) -> Reply<Tagged<Listing<Stage>>> {
    actor.require(Permission::WorkLeads)?;
    Ok(named(&actor.tenant.stages, reader(&actor, &headers).language))
}

/// Replace the stages
///
/// For admins. One that has leads cannot be left out.
#[utoipa::path(put, path = "/stages", tag = "work", request_body = StagesInput, responses((status = OK, body = Listing<Stage>)))]
async fn replace_stages(
    Caller { db, actor }: Caller,
    headers: HeaderMap,
    Json(input): Json<StagesInput>,
) -> Reply<Tagged<Listing<Stage>>> {
    let language = reader(&actor, &headers).language;
    let rows = input.items.into_iter().map(|row| language.without_standard_name(row));
    let stages = match lead_settings::replace_stages(&db, &actor, rows.collect()).await {
        Err(Error::Repeated(_)) => actor.tenant.stages.clone(),
        saved => saved?,
    };
    Ok(named(&stages, language))
}
