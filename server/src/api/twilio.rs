//! What Twilio calls back: the states of messages, and replies from handsets.

use std::{collections::HashMap, sync::Arc};

use app::web::{Failure, Id, Query, Reply, Web};
use axum::{
    Extension,
    body::Bytes,
    extract::{FromRequest, FromRequestParts, OriginalUri, Request, State},
    http::{HeaderName, StatusCode, header::CONTENT_TYPE},
};
use domain::{fault::Code, ids::TenantId, phone::Isdn, sms::ReplyIntent};
use secrecy::SecretString;
use serde::{Deserialize, de::DeserializeOwned};
use store::{
    connections::{self, ConnectionRow},
    conversations::{self, Inbound, Repeats},
    sms::opt_outs,
};
use url::Url;
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::{router::OpenApiRouter, routes};
use workers::sms::twilio::{UNSUBSCRIBED, is_signed};

use super::gateways::store_receipt;
use crate::settings::Settings;

struct Accounts {
    /// Behind a proxy, the request itself does not show the address that Twilio called.
    site: String,
    tokens: HashMap<TenantId, SecretString>,
}

pub fn routes(settings: &Settings) -> OpenApiRouter<Web> {
    let tokens = settings
        .tenants
        .iter()
        .filter_map(|(id, tenant)| Some((id.clone(), tenant.sms.as_ref()?.auth_token.clone()?)));
    OpenApiRouter::new()
        .routes(routes!(take_twilio_receipt))
        .routes(routes!(take_twilio_reply))
        .layer(Extension(Arc::new(Accounts { site: settings.site(), tokens: tokens.collect() })))
}

/// A form that bears the signature of the gateway's account.
struct Signed<T>(ConnectionRow, T);

impl<T: DeserializeOwned> FromRequest<Web> for Signed<T> {
    type Rejection = Failure;

    async fn from_request(request: Request, web: &Web) -> Reply<Self> {
        let (mut parts, body) = request.into_parts();
        let Id(name) = Id::<String>::from_request_parts(&mut parts, web).await?;
        let form = Bytes::from_request(Request::new(body), web).await;
        let form = form.map_err(|refusal| Failure::new(refusal.status(), Code::RequestUnreadable.fault()))?;
        let is_proved = |gateway: &ConnectionRow| {
            let accounts: &Arc<Accounts> = parts.extensions.get()?;
            let OriginalUri(address) = parts.extensions.get()?;
            let called = Url::parse(&format!("{}{}", accounts.site, address.path_and_query()?)).ok()?;
            let signature = parts.headers.get("x-twilio-signature")?.to_str().ok()?;
            Some(is_signed(accounts.tokens.get(&gateway.tenant)?, &called, &form, signature))
        };
        let gateway = connections::find_gateway(&web.db, &name)
            .await?
            .filter(|gateway| is_proved(gateway) == Some(true));
        let gateway =
            gateway.ok_or_else(|| Failure::new(StatusCode::UNAUTHORIZED, Code::SignatureInvalid.fault()))?;
        Ok(Self(gateway, Query::parse(&form)?))
    }
}

#[derive(Default, Deserialize, IntoParams)]
#[serde(default)]
#[into_params(parameter_in = Query)]
struct OwnId {
    /// Leadline's id of the message.
    id: String,
}

#[derive(Default, Deserialize, ToSchema)]
#[serde(default, rename_all = "PascalCase")]
struct TwilioStatus {
    message_status: String,
    to: String,
    error_code: String,
}

#[derive(Default, Deserialize, ToSchema)]
#[serde(default, rename_all = "PascalCase")]
struct TwilioMessage {
    message_sid: Option<String>,
    from: String,
    body: String,
    num_media: Option<u32>,
    /// `STOP`, `START` or `HELP`, if Twilio has answered it as that.
    opt_out_type: String,
}

/// Twilio's `StatusCallback`, which Leadline gives it with each message
#[utoipa::path(
    post, path = "/sms/{tenant}/twilio/receipts", tag = "gateways", security(()), params(("tenant" = String, Path), OwnId),
    request_body(content = TwilioStatus, content_type = "application/x-www-form-urlencoded"), responses((status = NO_CONTENT))
)]
async fn take_twilio_receipt(
    State(web): State<Web>,
    Query(own): Query<OwnId>,
    Signed(gateway, report): Signed<TwilioStatus>,
) -> Reply<StatusCode> {
    // Through a messaging service, the refusal comes only now.
    if let Some(number) =
        Isdn::any(&report.to, None).ok().filter(|_| report.error_code.parse() == Ok(UNSUBSCRIBED))
    {
        opt_outs::add_for_gateway(&web.db, &gateway.tenant, &number).await?;
    }
    let status = if report.message_status == "canceled" { "failed" } else { &report.message_status };
    store_receipt(&web, &gateway, &own.id, status).await.map(|()| StatusCode::NO_CONTENT)
}

/// A message that has come to one of the company's numbers at Twilio
#[utoipa::path(
    post, path = "/sms/{tenant}/twilio/inbound", tag = "gateways", security(()), params(("tenant" = String, Path)),
    request_body(content = TwilioMessage, content_type = "application/x-www-form-urlencoded"),
    responses((status = OK, body = String, content_type = "text/xml"))
)]
async fn take_twilio_reply(
    State(web): State<Web>,
    Signed(gateway, message): Signed<TwilioMessage>,
) -> Reply<([(HeaderName, &'static str); 1], &'static str)> {
    let inbound = Inbound {
        from: &message.from,
        text: &message.body,
        repeats: message.message_sid.as_deref().map(Repeats::ById).unwrap_or_default(),
        is_incomplete: message.num_media > Some(0),
        handled_as: match message.opt_out_type.as_str() {
            "STOP" => Some(ReplyIntent::OptOut),
            "HELP" => Some(ReplyIntent::Help),
            // Twilio takes a plain "yes" for START, which must not lift an opt-out.
            _ => None,
        },
    };
    conversations::receive(&web.db, &gateway.tenant, &inbound).await?;
    // Twilio would text any other body to the sender.
    Ok(([(CONTENT_TYPE, "text/xml")], "<Response/>"))
}
