//! Sessions: who is behind a page request, signing in, and signing out.

use std::time::{SystemTime, UNIX_EPOCH};

use app::{
    islands::SIGNED_OUT,
    pages::entry,
    web::{ClientAddress, Failure, Form, Query, Reply, Visitor, is_own_path},
};
use axum::{
    Extension,
    extract::{Request, State},
    http::{Method, StatusCode},
    middleware::Next,
    response::{IntoResponse, Redirect, Response},
};
use domain::fault::Code;
use serde::Deserialize;
use store::{
    Actor, Db, Error,
    access::{self, SignedIn},
};
use tower_sessions::{
    Expiry, Session, SessionManagerLayer, SessionStore,
    cookie::{SameSite, time::Duration},
};

use super::{
    Site,
    double_clicks::answer_alike,
    forms::{SentForm, UNSENT_PATH},
};

/// A page asks here by itself, for as long as its tab is open.
pub(super) const BACKGROUND_PATHS: [&str; 2] = ["/fn/refresh", super::doorbell::PATH];

const IDLE_LIMIT: Duration = Duration::hours(12);
/// A session is saved, and so prolonged, only when it changes. Reading changes it this often.
const TOUCH_SECONDS: u64 = 600;

pub fn sessions(db: &Db, secure: bool) -> SessionManagerLayer<impl SessionStore + Clone + use<>> {
    let layer = SessionManagerLayer::new(access::session_store(db))
        .with_name(if secure { "__Host-leadline" } else { "leadline" })
        .with_secure(secure);
    layer.with_same_site(SameSite::Lax).with_expiry(Expiry::OnInactivity(IDLE_LIMIT))
}

/// Gives the handlers a [`Visitor`], and turns their failures into pages.
pub async fn identify(State(site): State<Site>, session: Session, request: Request, next: Next) -> Response {
    let signed_out = Visitor::new(site.web.clone(), None, &request);
    let (form, mut request) = match SentForm::read(request).await {
        Ok(read) => read,
        Err(failure) => return entry::error(&signed_out, failure),
    };
    let (actor, failure) =
        match signed_in(&site, &session, !BACKGROUND_PATHS.contains(&request.uri().path())).await {
            Ok(actor) => (actor.map(|actor| actor.with_preconditions(form.preconditions.clone())), None),
            Err(failure) => (None, Some(failure)),
        };
    let visitor = Visitor::new(site.web, actor, &request);
    let method = request.method().clone();
    let client: Option<ClientAddress> = request.extensions().get().copied();
    request.extensions_mut().insert(visitor.clone());
    let handling = async {
        let response = match failure {
            Some(failure) => failure.into_response(),
            None => next.run(request).await,
        };
        match &visitor.actor {
            Some(actor) => form.answer(&visitor.web.db, actor.id, &visitor, response).await,
            None => response,
        }
    };
    let response = match form.fingerprint {
        Some(fingerprint) => answer_alike(fingerprint, handling).await,
        None => handling.await,
    };
    let Some(failure) = Failure::of(&response) else { return response };
    match (failure.status, visitor.uri.path().starts_with("/fn/")) {
        (StatusCode::UNAUTHORIZED, true) => (failure.status, SIGNED_OUT).into_response(),
        (status, true) => status.into_response(),
        (StatusCode::UNAUTHORIZED, false) if method == Method::GET => to_sign_in(&visitor.uri.to_string()),
        (StatusCode::UNAUTHORIZED, false) => {
            let is_kept = keep_unsent(&form, &session, &visitor, client).await.is_some();
            to_sign_in(if is_kept { UNSENT_PATH } else { "/" })
        }
        _ => entry::error(&visitor, failure),
    }
}

fn to_sign_in(next: &str) -> Response {
    let encoded: String = url::form_urlencoded::byte_serialize(next.as_bytes()).collect();
    Redirect::to(&if next == "/" { "/sign-in".to_owned() } else { format!("/sign-in?next={encoded}") })
        .into_response()
}

async fn keep_unsent(
    form: &SentForm,
    session: &Session,
    visitor: &Visitor,
    client: Option<ClientAddress>,
) -> Option<()> {
    let ClientAddress(from) = client.filter(|_| form.can_be_kept())?;
    access::admit_unsent_form(&visitor.web.db, &visitor.web.keys, from).await.ok()?;
    form.keep(session, &visitor.back).await.ok()
}

/// Only a person's own action prolongs a session.
async fn signed_in(site: &Site, session: &Session, is_own_action: bool) -> Reply<Option<Actor>> {
    let Some(user) = session.get::<SignedIn>("user").await.map_err(unavailable)? else { return Ok(None) };
    let period = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_secs() / TOUCH_SECONDS;
    let is_due = is_own_action && session.get("touched").await.map_err(unavailable)? != Some(period);
    if is_due && !site.web.db.is_read_only().await? {
        session.insert("touched", period).await.map_err(unavailable)?;
    }
    match access::resume_session(&site.web.db, &site.web.keys, &user).await {
        Err(Error::Unauthenticated) => Ok(None),
        actor => Ok(Some(actor?)),
    }
}

pub(super) fn unavailable(error: tower_sessions::session::Error) -> Failure {
    tracing::error!(%error, "sessions cannot be read or written");
    Failure::new(StatusCode::SERVICE_UNAVAILABLE, Code::DatabaseUnavailable.fault())
}

#[derive(Deserialize)]
pub struct SignInForm {
    email: Option<String>,
    password: Option<String>,
    next: Option<String>,
}

pub async fn show(visitor: Visitor, Query(form): Query<SignInForm>) -> Response {
    entry::sign_in(&visitor, None, form.next, None)
}

pub async fn submit(
    State(site): State<Site>,
    visitor: Visitor,
    session: Session,
    Extension(ClientAddress(from)): Extension<ClientAddress>,
    Form(form): Form<SignInForm>,
) -> Reply {
    let email = form.email.unwrap_or_default();
    let password = form.password.unwrap_or_default();
    let user = match access::sign_in(&site.web.db, &site.web.keys, from, &email, &password).await {
        Err(refusal @ (Error::Invalid(_) | Error::RateLimited { .. })) => {
            return Ok(entry::sign_in(&visitor, Some(email), form.next, Some(refusal.into())));
        }
        user => user?,
    };
    enter(&session, user, form.next.as_deref()).await
}

pub(super) async fn enter(session: &Session, user: SignedIn, next: Option<&str>) -> Reply {
    // A new id, so that one planted before the sign-in is worth nothing.
    session.cycle_id().await.map_err(unavailable)?;
    session.insert("user", user).await.map_err(unavailable)?;
    Ok(Redirect::to(next.filter(|next| is_own_path(next)).unwrap_or("/")).into_response())
}

pub async fn sign_out(session: Session) -> Reply<Redirect> {
    session.flush().await.map_err(unavailable)?;
    Ok(Redirect::to("/sign-in"))
}
