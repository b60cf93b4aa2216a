//! What SMS gateways call back: receipts, and replies from handsets. They carry no token of a user's.

use std::sync::Arc;

use app::web::{Failure, Id, Query, Reply, Web};
use axum::{
    Extension,
    body::Bytes,
    extract::{RawQuery, State},
    http::{HeaderMap, StatusCode},
};
use domain::{
    fault::Code,
    ids::{ConnectionId, TenantId},
    sms::{Encoding, IdBase, Receipt, gateway_id},
};
use serde::Deserialize;
use store::{
    connections,
    conversations::{self, Repeats},
    sms::receipts,
};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::{router::OpenApiRouter, routes};
use workers::{
    connections::{ConnectionSettings, Directory},
    signature::Signer,
    sms::SmsSettings,
};

use super::Json;
use crate::settings::Settings;

#[derive(Clone)]
pub struct Secrets {
    directory: Arc<Directory>,
    /// Behind a proxy, the request itself does not show the address that the gateway called.
    pub site: Arc<str>,
}

pub fn routes() -> OpenApiRouter<Web> {
    OpenApiRouter::new()
        .routes(routes!(take_receipt))
        .routes(routes!(take_reply))
        .routes(routes!(take_kannel_receipt))
        .routes(routes!(take_kannel_reply))
}

/// Who has called back. An address that names a tenant stands for each of its gateways that has this secret.
pub struct Caller {
    pub tenant: TenantId,
    gateways: Vec<ConnectionId>,
}

impl Secrets {
    pub fn new(settings: &Settings) -> Self {
        Self { directory: Arc::new(settings.directory()), site: settings.site().into() }
    }

    pub async fn caller(
        &self,
        web: &Web,
        name: &str,
        is_proved: impl Fn(&SmsSettings) -> bool,
    ) -> Reply<Caller> {
        let mut gateways = connections::called_back(&web.db, name).await?;
        gateways.retain(|row| matches!(self.directory.settings_of(row), Some(ConnectionSettings::Gateway(sms)) if is_proved(&sms)));
        let first = gateways
            .first()
            .ok_or_else(|| Failure::new(StatusCode::UNAUTHORIZED, Code::SignatureInvalid.fault()))?;
        Ok(Caller { tenant: first.tenant.clone(), gateways: gateways.iter().map(|row| row.id).collect() })
    }

    /// For the gateways that have a `secret`.
    async fn gateway(&self, web: &Web, name: &str, proves: impl Fn(&Signer) -> bool) -> Reply<Caller> {
        self.caller(web, name, |sms| sms.secret.as_ref().is_some_and(&proves)).await
    }
}

#[derive(Deserialize, ToSchema)]
struct Report {
    id: String,
    /// `delivered`, or `failed`, `undelivered`, `expired` or `rejected`. Any other is not final, and is ignored.
    status: String,
}

#[derive(Deserialize, ToSchema)]
struct Inbound {
    from: String,
    text: String,
    /// A message with an id that has come from this number before is dropped.
    #[serde(default, deserialize_with = "domain::input::scalar")]
    id: Option<String>,
}

async fn store_reply(web: &Web, gateway: &Caller, Inbound { from, text, id }: &Inbound) -> Reply<()> {
    let repeats = id.as_deref().map(Repeats::ById).unwrap_or_default();
    Ok(conversations::receive(
        &web.db,
        &gateway.tenant,
        &conversations::Inbound { from, text, repeats, ..Default::default() },
    )
    .await?)
}

pub(super) async fn store_receipt(web: &Web, gateway: &Caller, id: &str, status: &str) -> Reply<()> {
    let receipt = Receipt::new(gateway_id(id, IdBase::Text), status);
    for &gateway in &gateway.gateways {
        receipts::add(&web.db, gateway, receipt.as_slice()).await?;
    }
    Ok(())
}

/// A receipt from the http gateway, signed as Standard Webhooks
#[utoipa::path(
    post, path = "/sms/{tenant}/receipts", tag = "gateways",
    security(()), params(("tenant" = String, Path)), request_body = Report, responses((status = NO_CONTENT))
)]
async fn take_receipt(
    State(web): State<Web>,
    Extension(secrets): Extension<Secrets>,
    Id(name): Id<String>,
    headers: HeaderMap,
    body: Bytes,
) -> Reply<StatusCode> {
    let gateway = secrets.gateway(&web, &name, |secret| secret.verify(&headers, &body)).await?;
    let Json(Report { id, status }) = Json::parse(&body)?;
    store_receipt(&web, &gateway, &id, &status).await.map(|()| StatusCode::NO_CONTENT)
}

/// A reply from a handset through the http gateway, signed as Standard Webhooks
#[utoipa::path(
    post, path = "/sms/{tenant}/inbound", tag = "gateways",
    security(()), params(("tenant" = String, Path)), request_body = Inbound, responses((status = NO_CONTENT))
)]
async fn take_reply(
    State(web): State<Web>,
    Extension(secrets): Extension<Secrets>,
    Id(name): Id<String>,
    headers: HeaderMap,
    body: Bytes,
) -> Reply<StatusCode> {
    let gateway = secrets.gateway(&web, &name, |secret| secret.verify(&headers, &body)).await?;
    store_reply(&web, &gateway, &Json::parse(&body)?.0).await.map(|()| StatusCode::NO_CONTENT)
}

#[derive(Default, Deserialize, IntoParams)]
#[serde(default)]
#[into_params(parameter_in = Query)]
struct KannelReport {
    id: String,
    token: String,
    status: u8,
}

/// Kannel's `dlr-url`, which Leadline gives it with each message
#[utoipa::path(
    get, path = "/sms/{tenant}/kannel/receipts", tag = "gateways",
    security(()), params(("tenant" = String, Path), KannelReport), responses((status = OK))
)]
async fn take_kannel_receipt(
    State(web): State<Web>,
    Extension(secrets): Extension<Secrets>,
    Id(name): Id<String>,
    Query(report): Query<KannelReport>,
) -> Reply<()> {
    let gateway =
        secrets.gateway(&web, &name, |secret| secret.accepts_token(&report.id, &report.token)).await?;
    let status = match report.status {
        1 => "delivered",
        2 | 16 => "failed",
        _ => "buffered",
    };
    store_receipt(&web, &gateway, &report.id, status).await
}

/// Kannel's `get-url`, with `?secret=SECRET&id=%I&from=%p&coding=%c&text=%b`
#[utoipa::path(
    get, path = "/sms/{tenant}/kannel/inbound", tag = "gateways",
    security(()), params(("tenant" = String, Path)), responses((status = OK))
)]
async fn take_kannel_reply(
    State(web): State<Web>,
    Extension(secrets): Extension<Secrets>,
    Id(name): Id<String>,
    RawQuery(query): RawQuery,
) -> Reply<()> {
    // The text may be UTF-16, which a form's reader would spoil.
    let field = |name: &str| -> Vec<u8> {
        let value = query
            .iter()
            .flat_map(|query| query.split('&'))
            .find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='));
        percent_encoding::percent_decode_str(&value.unwrap_or_default().replace('+', " ")).collect()
    };
    let text = |name: &str| String::from_utf8_lossy(&field(name)).into_owned();
    let gateway = secrets.gateway(&web, &name, |secret| secret.is_secret(&text("secret"))).await?;
    let reply = if text("coding") == "2" { Encoding::Ucs2.decode(&field("text")) } else { text("text") };
    store_reply(
        &web,
        &gateway,
        &Inbound { from: text("from"), text: reply, id: domain::text::present(Some(&text("id"))) },
    )
    .await
}
