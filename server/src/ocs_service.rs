//! `leadline ocs`: tells for a batch of numbers whether each has logged in to the app.

use std::{collections::HashMap, sync::Arc, time::Duration};

use anyhow::Context;
use app::web::{Failure, Json, Reply};
use axum::{
    Router,
    extract::State,
    http::{HeaderMap, StatusCode},
    middleware,
    routing::{get, post},
};
use domain::{
    campaigns::{LOGIN_STATUS_PATH, LoginAnswer, LoginReply, LoginRequest, MAX_LOGIN_BATCH, login_status},
    fault::Code,
    phone::{Country, Isdn},
};
use metrics_exporter_prometheus::PrometheusHandle;
use secrecy::ExposeSecret;
use sha2::{Digest, Sha256};
use store::subscribers::SubscriberReport;
use subtle::ConstantTimeEq;

use crate::{
    api::as_problems,
    settings::{OcsServiceSettings, StoredFormat},
};

struct Service {
    report: SubscriberReport,
    query_timeout: Duration,
    /// Hashed, so that the comparison does not reveal the key's length either.
    key_hash: [u8; 32],
    country: Country,
    stored_format: StoredFormat,
}

pub fn router(settings: &OcsServiceSettings, recorder: Option<PrometheusHandle>) -> anyhow::Result<Router> {
    let service = Service {
        report: SubscriberReport::open(settings.source.expose_secret(), settings.timeout())
            .context("`ocs_service.source` cannot be used")?,
        query_timeout: settings.timeout(),
        key_hash: Sha256::digest(settings.api_key.expose_secret()).into(),
        country: settings.country,
        stored_format: settings.stored_format,
    };
    let metrics = async move |State(service): State<Arc<Service>>, headers: HeaderMap| {
        service.check_key(&headers).map(|()| recorder.map(|recorder| recorder.render()).unwrap_or_default())
    };
    let routes = Router::new()
        .route(LOGIN_STATUS_PATH, post(answer))
        .route("/healthz", get("ok"))
        .route("/metrics", get(metrics));
    Ok(routes
        .layer(middleware::from_fn(as_problems))
        .layer(middleware::from_fn(crate::metrics::observe))
        .with_state(Arc::new(service)))
}

async fn answer(
    State(service): State<Arc<Service>>,
    headers: HeaderMap,
    body: Reply<Json<LoginRequest>>,
) -> Reply<Json<LoginReply>> {
    service.check_key(&headers)?;
    let Json(request) = body?;
    if request.isdns.len() > MAX_LOGIN_BATCH {
        return Err(Code::TooMany.at("/isdns").number("max", MAX_LOGIN_BATCH).into());
    }

    let stored: Vec<Option<String>> = request.isdns.iter().map(|typed| service.as_stored(typed)).collect();
    let values = service.login_values(stored.iter().flatten().cloned().collect()).await?;
    // Each input is answered as it was written, so the caller can match them up.
    let results = request.isdns.into_iter().zip(stored).map(|(isdn, stored)| {
        let (status, login_count) =
            login_status(stored.and_then(|stored| values.get(&stored)).map_or(&[], Vec::as_slice));
        LoginAnswer { isdn, status, login_count }
    });
    Ok(Json(LoginReply { request_id: request.request_id, results: results.collect() }))
}

impl Service {
    /// Prometheus sends it as a bearer token.
    fn check_key(&self, headers: &HeaderMap) -> Reply<()> {
        let bearer = || headers.get("authorization")?.as_bytes().strip_prefix(b"Bearer ");
        let given = Sha256::digest(
            headers.get("x-api-key").map(|key| key.as_bytes()).or_else(bearer).unwrap_or_default(),
        );
        if given.as_slice().ct_eq(&self.key_hash).into() {
            Ok(())
        } else {
            Err(Failure::new(StatusCode::UNAUTHORIZED, Code::ApiKeyInvalid.fault()))
        }
    }

    fn as_stored(&self, typed: &str) -> Option<String> {
        let isdn = Isdn::any(typed, Some(self.country)).ok()?;
        let national = isdn.digits().strip_prefix(&self.country.calling_code());
        Some(match self.stored_format {
            StoredFormat::International => isdn.digits().to_owned(),
            StoredFormat::National => national?.to_owned(),
            StoredFormat::Trunk => format!("{}{}", self.country.trunk_prefix(), national?),
        })
    }

    async fn login_values(&self, mut numbers: Vec<String>) -> Reply<HashMap<String, Vec<Option<String>>>> {
        numbers.sort_unstable();
        numbers.dedup();
        let query = tokio::time::timeout(self.query_timeout, self.report.login_values(&numbers));
        let rows = query
            .await
            .map_err(|_| Failure::new(StatusCode::GATEWAY_TIMEOUT, Code::OcsTimeout.fault()))?
            .map_err(|error| {
                tracing::error!(error = %store::WithCauses(&error), "the subscriber report cannot be read");
                Failure::new(StatusCode::SERVICE_UNAVAILABLE, Code::OcsSourceUnavailable.fault())
            })?;
        let mut values: HashMap<String, Vec<Option<String>>> = HashMap::new();
        for (isdn, value) in rows {
            values.entry(isdn.trim().to_owned()).or_default().push(value);
        }
        Ok(values)
    }
}
