use app::web::{Reply, Web};
use axum::http::StatusCode;
use domain::sms::{Analysis, analyse};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::{router::OpenApiRouter, routes};

use super::{Caller, Json};

pub fn routes() -> OpenApiRouter<Web> {
    OpenApiRouter::new().routes(routes!(analyse_sms)).routes(routes!(add_opt_out)).routes(routes!(add_opt_in))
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

/// Send a number no more SMS
#[utoipa::path(
    post, path = "/opt-outs", tag = "sms",
    request_body = OptOut, responses((status = CREATED, body = OptOut))
)]
async fn add_opt_out(
    Caller { db, actor }: Caller,
    Json(opt_out): Json<OptOut>,
) -> Reply<(StatusCode, Json<OptOut>)> {
    let isdn = store::sms::opt_outs::set(&db, &actor, &opt_out.isdn, true).await?;
    Ok((StatusCode::CREATED, Json(OptOut { isdn: isdn.digits().to_owned() })))
}

/// Record that a number wants SMS again
#[utoipa::path(
    post, path = "/opt-ins", tag = "sms",
    request_body = OptOut, responses((status = CREATED, body = OptOut))
)]
async fn add_opt_in(
    Caller { db, actor }: Caller,
    Json(opt_in): Json<OptOut>,
) -> Reply<(StatusCode, Json<OptOut>)> {
    let isdn = store::sms::opt_outs::set(&db, &actor, &opt_in.isdn, false).await?;
    Ok((StatusCode::CREATED, Json(OptOut { isdn: isdn.digits().to_owned() })))
}
