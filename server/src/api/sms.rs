use app::web::{Query, Reply, Web};
use axum::http::StatusCode;
use chrono::{DateTime, Utc};
use domain::sms::{Analysis, analyse};
use serde::{Deserialize, Serialize};
use store::{Listing, Paging, UpdatedSince, once::or_first, sms::opt_outs};
use utoipa::ToSchema;
use utoipa_axum::{router::OpenApiRouter, routes};

use super::{Caller, Json};

pub fn routes() -> OpenApiRouter<Web> {
    OpenApiRouter::new()
        .routes(routes!(analyse_sms))
        .routes(routes!(list_opt_out_changes, add_opt_out))
        .routes(routes!(add_opt_in))
}

#[derive(Deserialize, ToSchema)]
struct Text {
    content: String,
}

/// Count a text's parts
#[utoipa::path(
    post, path = "/sms/analyse", tag = "sms",
    request_body = Text, responses((status = OK, body = Analysis))
)]
async fn analyse_sms(_: Caller, Json(text): Json<Text>) -> Json<Analysis> {
    Json(analyse(&text.content))
}

#[derive(Serialize, Deserialize, ToSchema)]
struct OptOut {
    #[serde(default)]
    isdn: String,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct OptOutChange {
    /// The `opt_out_id` of its event.
    id: i64,
    isdn: String,
    /// False if the number has opted back in.
    opted_out: bool,
    at: DateTime<Utc>,
}

/// List opt-outs and opt-ins, newest first
#[utoipa::path(get, path = "/opt-outs", tag = "sms", params(UpdatedSince, Paging), responses((status = OK, body = Listing<OptOutChange>)))]
async fn list_opt_out_changes(
    Caller { db, actor }: Caller,
    Query(since): Query<UpdatedSince>,
    Query(paging): Query<Paging>,
) -> Reply<Json<Listing<OptOutChange>>> {
    let changes = opt_outs::changes(&db, &actor, None, &since.narrow(paging, actor.zone())?).await?;
    Ok(Json(changes.map(|change| OptOutChange {
        id: change.id,
        isdn: change.isdn.digits().to_owned(),
        opted_out: change.opted_out,
        at: change.at,
    })))
}

/// Send a number no more SMS
#[utoipa::path(
    post, path = "/opt-outs", tag = "sms",
    request_body = OptOut, responses((status = CREATED, body = OptOut))
)]
async fn add_opt_out(caller: Caller, Json(opt_out): Json<OptOut>) -> Reply<(StatusCode, Json<OptOut>)> {
    set_opted_out(caller, &opt_out.isdn, true).await
}

/// Record that a number wants SMS again
#[utoipa::path(
    post, path = "/opt-ins", tag = "sms",
    request_body = OptOut, responses((status = CREATED, body = OptOut))
)]
async fn add_opt_in(caller: Caller, Json(opt_in): Json<OptOut>) -> Reply<(StatusCode, Json<OptOut>)> {
    set_opted_out(caller, &opt_in.isdn, false).await
}

async fn set_opted_out(
    Caller { db, actor }: Caller,
    typed: &str,
    opted_out: bool,
) -> Reply<(StatusCode, Json<OptOut>)> {
    or_first(opt_outs::set(&db, &actor, typed, opted_out).await.map(drop))?;
    Ok((StatusCode::CREATED, Json(OptOut { isdn: opt_outs::number(&actor, typed)?.digits().to_owned() })))
}
