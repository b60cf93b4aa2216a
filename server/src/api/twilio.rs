//! What Twilio calls back: the states of messages, and replies from handsets.

use app::web::{Failure, Id, Query, Reply, Web};
use axum::{
    body::Bytes,
    extract::{FromRequest, FromRequestParts, OriginalUri, Request, State},
    http::{HeaderName, StatusCode, header::CONTENT_TYPE},
};
use domain::{fault::Code, phone::Isdn, sms::ReplyIntent};

use serde::{Deserialize, de::DeserializeOwned};
use store::{
    conversations::{self, Inbound, Repeats},
    sms::opt_outs,
};
use url::Url;
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::{router::OpenApiRouter, routes};
use workers::sms::{
    SmsSettings,
    twilio::{UNSUBSCRIBED, is_signed},
};

use super::gateways::{Caller, Secrets, store_receipt};
pub fn routes() -> OpenApiRouter<Web> {
    OpenApiRouter::new().routes(routes!(take_twilio_receipt)).routes(routes!(take_twilio_reply))
}

/// A form that bears the signature of the gateway's account.
struct Signed<T>(Caller, T);

impl<T: DeserializeOwned> FromRequest<Web> for Signed<T> {
    type Rejection = Failure;

    async fn from_request(request: Request, web: &Web) -> Reply<Self> {
        let (mut parts, body) = request.into_parts();
        let Id(name) = Id::<String>::from_request_parts(&mut parts, web).await?;
        let form = Bytes::from_request(Request::new(body), web).await;
        let form = form.map_err(|refusal| Failure::new(refusal.status(), Code::RequestUnreadable.fault()))?;
        let secrets: Secrets = parts
            .extensions
            .get()
            .cloned()
            .ok_or_else(|| store::Error::internal("a callback has no secrets"))?;
        let address = parts.extensions.get().and_then(|OriginalUri(address)| address.path_and_query());
        let called = address.and_then(|address| Url::parse(&format!("{}{address}", secrets.site)).ok());
        let signature = parts.headers.get("x-twilio-signature").and_then(|signature| signature.to_str().ok());
        let is_proved = |sms: &SmsSettings| {
            Some(is_signed(sms.auth_token.as_ref()?, called.as_ref()?, &form, signature?))
        };
        let gateway = secrets.caller(web, &name, |sms| is_proved(sms) == Some(true)).await?;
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
