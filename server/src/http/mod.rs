//! The router: pages behind a session, the API behind a token, and what is open to all.

mod assets;
mod client_address;
mod cors;
mod csrf;
mod doorbell;
mod double_clicks;
mod first_run;
mod forms;
mod health;
mod oidc;
mod serve;
mod sign_in;

use std::{sync::Arc, time::Duration};

use anyhow::Result;
use app::web::{Demo, Failure, Web};
use axum::{
    Extension, Router,
    body::HttpBody,
    extract::{Request, State},
    http::{HeaderName, HeaderValue, StatusCode},
    middleware::{self, Next},
    response::{IntoResponse, Response},
    routing::{get, post},
};
use metrics_exporter_prometheus::PrometheusHandle;
pub use serve::serve;

use store::{Db, Keyring, intake::Intake};
use tokio_util::sync::CancellationToken;
use tower_http::{
    catch_panic::CatchPanicLayer, compression::CompressionLayer, set_header::SetResponseHeaderLayer,
};

use crate::{api, settings::Settings};

/// A request that takes longer waits on a database connection that has gone silent.
const REQUEST_DEADLINE: Duration = Duration::from_secs(120);
/// A larger body is a file, which takes as long as its sender's line needs.
const LARGEST_TIMED_BODY: u64 = 1 << 20;

/// Listings' pictures may also come from the operator's `image_origins`.
const CONTENT_SECURITY_POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; object-src 'none'; \
     base-uri 'none'; form-action 'self'; frame-ancestors 'none'; img-src 'self'";
const SECURITY_HEADERS: [(&str, &str); 3] = [
    ("x-content-type-options", "nosniff"),
    ("referrer-policy", "same-origin"),
    ("cache-control", "no-store"),
];

#[derive(Clone)]
pub struct Site {
    web: Web,
    providers: Arc<oidc::Providers>,
}

/// For a process that only runs workers.
pub fn health_router(db: &Db, recorder: PrometheusHandle) -> Router {
    health::routes(recorder).layer(middleware::from_fn(api::as_problems)).with_state(db.clone())
}

pub async fn router(
    settings: &Settings,
    db: &Db,
    keys: Keyring,
    recorder: PrometheusHandle,
    demo: Option<Demo>,
    shutdown: &CancellationToken,
) -> Result<Router> {
    let assets = assets::paths();
    if !assets::expects_bundle() {
        tracing::warn!(
            "this binary was built without the wasm bundle, so pages do not count an SMS's parts as it is typed"
        );
    }
    let providers = Arc::new(oidc::Providers::new(settings)?);
    let (public, private, api_document) = api::routes(settings)?;
    let own_origin = settings.public_url.as_ref().map(|url| url.origin().ascii_serialization());
    let web = Web {
        db: db.clone(),
        contract: Arc::new(settings.contract()),
        assets: Arc::new(assets),
        demo,
        intake: Arc::new(Intake::open(db, keys.clone(), settings.limits.intake_per_minute).await?),
        keys,
        single_sign_ons: providers.names(),
        api_document: Arc::new(api_document),
        has_kafka: settings.kafka.is_some(),
        has_mail: settings.smtp.is_some(),
        standing_connections: settings.standing_connections().into(),
        image_origins: settings.image_origins.iter().map(|url| url.origin().ascii_serialization()).collect(),
        public_url: own_origin.as_deref().map(Arc::from),
    };
    let site = Site { web: web.clone(), providers };
    let is_https = settings.public_url.as_ref().is_some_and(|url| url.scheme() == "https");

    // The other connections are left for requests.
    let doorbell = doorbell::Doorbell::start(db, serve::connection_limit()? as usize / 2, shutdown);
    let pages = app::pages::routes()
        .route(doorbell::PATH, get(doorbell::stream).layer(Extension(doorbell)))
        .route("/sign-in", get(sign_in::show).post(sign_in::submit))
        .route(sign_in::CODE_PATH, get(sign_in::ask_for_code).post(sign_in::submit_code))
        .route("/setup/{link}", get(first_run::show).post(first_run::submit))
        .route("/sign-in/oidc", get(oidc::finish))
        .route("/sign-in/oidc/{tenant}", get(oidc::start))
        .route("/sign-out", post(sign_in::sign_out))
        .route(forms::UNSENT_PATH, get(forms::show_unsent))
        .fallback(StatusCode::NOT_FOUND)
        .layer(CatchPanicLayer::new())
        .layer(middleware::from_fn_with_state(own_origin, csrf::refuse_cross_site))
        .layer(middleware::from_fn_with_state(site.clone(), sign_in::identify))
        .layer(sign_in::sessions(db, is_https))
        .with_state(site);

    let origins = cors::Origins::new(settings);
    let as_api = |routes: Router<Web>| {
        routes
            .layer(middleware::from_fn_with_state(web.api_document.clone(), api::inspect_call))
            .layer(Extension(api::CallsPerMinute(settings.limits.api_per_minute)))
            .layer(CatchPanicLayer::new())
            .layer(middleware::from_fn(api::as_problems))
    };
    let public = as_api(public.layer(middleware::from_fn_with_state(origins.clone(), cors::refuse_others)))
        .layer(origins.layer());
    let programs = as_api(private.merge(health::routes(recorder))).merge(public).with_state(web.clone());
    let proxies = Arc::from(settings.trusted_proxies.as_slice());
    let mut router = programs
        .merge(pages)
        .merge(assets::routes())
        .layer(middleware::from_fn_with_state(proxies, client_address::identify))
        .layer(middleware::from_fn_with_state(db.clone(), ring_after_change))
        .layer(middleware::from_fn(crate::metrics::observe))
        .layer(middleware::from_fn(finish_even_if_client_leaves))
        .layer(CompressionLayer::new());
    tracing::debug!(?router, "routes");
    let policy = web
        .image_origins
        .iter()
        .fold(CONTENT_SECURITY_POLICY.to_owned(), |policy, origin| format!("{policy} {origin}"));
    for (name, value) in SECURITY_HEADERS
        .into_iter()
        .chain([("content-security-policy", policy.as_str())])
        .chain(is_https.then_some(("strict-transport-security", "max-age=31536000")))
    {
        router = router.layer(SetResponseHeaderLayer::if_not_present(
            HeaderName::from_static(name),
            HeaderValue::from_str(value)?,
        ));
    }
    Ok(router)
}

async fn ring_after_change(State(db): State<Db>, request: Request, next: Next) -> Response {
    let may_change =
        !request.method().is_safe() && !sign_in::BACKGROUND_PATHS.contains(&request.uri().path());
    let response = next.run(request).await;
    if may_change && !response.status().is_client_error() {
        db.note_change();
    }
    response
}

/// A handler that is dropped when its client leaves can take a database connection with it,
/// and the next request would have to wait for a new one.
async fn finish_even_if_client_leaves(request: Request, next: Next) -> Response {
    let is_timed = request.body().size_hint().upper().is_some_and(|bytes| bytes <= LARGEST_TIMED_BODY);
    let deadline = if is_timed { REQUEST_DEADLINE } else { Duration::MAX };
    let answer = store::with_deadline(deadline, async { Ok(next.run(request).await) });
    tokio::spawn(async { answer.await.unwrap_or_else(|error| Failure::from(error).into_response()) })
        .await
        .unwrap_or_else(|_| StatusCode::INTERNAL_SERVER_ERROR.into_response())
}
