//! The router: pages behind a session, the API behind a token, and what is open to all.

mod assets;
mod client_address;
mod cors;
mod csrf;
mod health;
mod oidc;
mod sign_in;

use std::sync::Arc;

use anyhow::Result;
use app::web::Web;
use axum::{
    Router,
    extract::Request,
    http::{HeaderName, HeaderValue, StatusCode},
    middleware::{self, Next},
    response::{IntoResponse, Response},
    routing::{get, post},
};
use metrics_exporter_prometheus::PrometheusHandle;

use store::{Db, Keyring, intake::Intake};
use tower_http::{
    catch_panic::CatchPanicLayer, compression::CompressionLayer, set_header::SetResponseHeaderLayer,
};

use crate::{api, demo, settings::Settings};

const SECURITY_HEADERS: [(&str, &str); 4] = [
    (
        "content-security-policy",
        "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; object-src 'none'; \
         base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    ),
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
    is_demo: bool,
) -> Result<Router> {
    let assets = assets::paths();
    if !assets.has_islands {
        tracing::warn!("this binary was built without the wasm bundle, so pages do not update by themselves");
    }
    let providers = Arc::new(oidc::Providers::new(settings)?);
    let (public, private, api_document) = api::routes(settings)?;
    let own_origin = settings.public_url.as_ref().map(|url| url.origin().ascii_serialization());
    let web = Web {
        db: db.clone(),
        contract: Arc::new(settings.contract()),
        assets: Arc::new(assets),
        demo: is_demo.then_some(demo::SIGN_INS),
        intake: Arc::new(Intake::open(db, keys.clone(), settings.limits.intake_per_minute).await?),
        keys,
        single_sign_ons: providers.names(),
        api_document: Arc::new(api_document),
        has_kafka: settings.kafka.is_some(),
        public_url: own_origin.as_deref().map(Arc::from),
    };
    let site = Site { web: web.clone(), providers };
    let is_https = settings.public_url.as_ref().is_some_and(|url| url.scheme() == "https");

    let pages = app::pages::routes()
        .route("/sign-in", get(sign_in::show).post(sign_in::submit))
        .route("/sign-in/oidc", get(oidc::finish))
        .route("/sign-in/oidc/{tenant}", get(oidc::start))
        .route("/sign-out", post(sign_in::sign_out))
        .fallback(StatusCode::NOT_FOUND)
        .layer(CatchPanicLayer::new())
        .layer(middleware::from_fn_with_state(own_origin, csrf::refuse_cross_site))
        .layer(middleware::from_fn_with_state(site.clone(), sign_in::identify))
        .layer(sign_in::sessions(db, is_https))
        .with_state(site);

    let origins = cors::Origins::new(settings);
    let as_api = |routes: Router<Web>| {
        routes.layer(CatchPanicLayer::new()).layer(middleware::from_fn(api::as_problems))
    };
    let public = as_api(public.layer(middleware::from_fn_with_state(origins.clone(), cors::refuse_others)))
        .layer(origins.layer());
    let programs = as_api(private.merge(health::routes(recorder))).merge(public).with_state(web);
    let proxies = Arc::from(settings.trusted_proxies.as_slice());
    let mut router = programs
        .merge(pages)
        .merge(assets::routes())
        .layer(middleware::map_request_with_state(proxies, client_address::identify))
        .layer(middleware::from_fn(crate::metrics::observe))
        .layer(middleware::from_fn(finish_even_if_client_leaves))
        .layer(CompressionLayer::new());
    tracing::debug!(?router, "routes");
    for (name, value) in SECURITY_HEADERS
        .into_iter()
        .chain(is_https.then_some(("strict-transport-security", "max-age=31536000")))
    {
        router = router.layer(SetResponseHeaderLayer::if_not_present(
            HeaderName::from_static(name),
            HeaderValue::from_static(value),
        ));
    }
    Ok(router)
}

/// A handler that is dropped when its client leaves can take a database connection with it,
/// and the next request would have to wait for a new one.
async fn finish_even_if_client_leaves(request: Request, next: Next) -> Response {
    tokio::spawn(next.run(request))
        .await
        .unwrap_or_else(|_| StatusCode::INTERNAL_SERVER_ERROR.into_response())
}
