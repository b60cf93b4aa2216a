//! Sessions: who is behind a page request, signing in, and signing out.

use std::time::{SystemTime, UNIX_EPOCH};

use app::{
    islands::SIGNED_OUT,
    pages::entry,
    web::with_message,
    web::{ClientAddress, Failure, Form, Query, Reply, Visitor, is_own_path},
};
use axum::{
    Extension,
    extract::{Request, State},
    http::{Method, StatusCode, header::USER_AGENT},
    middleware::Next,
    response::{IntoResponse, Redirect, Response},
};
use domain::fault::Code;
use serde::Deserialize;
use store::{
    Actor, Db, Error,
    access::{self, Admission, AwaitsCode, SignedIn, sessions},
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

pub(super) const CODE_PATH: &str = "/sign-in/code";
const TWO_STEP_PATH: &str = "/profile/two-step";
const AWAITS_CODE: &str = "awaits code";
const IDLE_LIMIT: Duration = Duration::hours(sessions::IDLE_HOURS as i64);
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
    let client: Option<ClientAddress> = request.extensions().get().copied();
    let is_own_action = !BACKGROUND_PATHS.contains(&request.uri().path());
    let user_agent = request
        .headers()
        .get(USER_AGENT)
        .and_then(|agent| agent.to_str().ok())
        .unwrap_or_default()
        .to_owned();
    let (mut actor, failure) =
        match signed_in(&site, &session, is_own_action.then_some((&user_agent, client))).await {
            Ok(actor) => (actor.map(|actor| actor.with_preconditions(form.preconditions.clone())), None),
            Err(failure) => (None, Some(failure)),
        };
    // For every other page they are as good as signed out.
    let lacks_two_step = actor
        .take_if(|actor| actor.must_set_up_two_step() && request.uri().path() != TWO_STEP_PATH)
        .is_some();
    let visitor = Visitor::new(site.web, actor, &request);
    let method = request.method().clone();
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
        (StatusCode::UNAUTHORIZED, false) if lacks_two_step => {
            keep_unsent(&form, &session, &visitor, client).await;
            Redirect::to(TWO_STEP_PATH).into_response()
        }
        (StatusCode::UNAUTHORIZED, false) if method == Method::GET => to_sign_in(&visitor.uri.to_string()),
        (StatusCode::UNAUTHORIZED, false) => {
            let is_kept = keep_unsent(&form, &session, &visitor, client).await.is_some();
            match (is_kept, form.preconditions.key.is_some()) {
                (true, _) => to_sign_in(UNSENT_PATH),
                (false, true) => to_sign_in(&with_message(&visitor.back, "not-sent")),
                (false, false) => to_sign_in("/"),
            }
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

/// Only a person's own action prolongs a session. `acting` then has their browser and their address.
async fn signed_in(
    site: &Site,
    session: &Session,
    acting: Option<(&str, Option<ClientAddress>)>,
) -> Reply<Option<Actor>> {
    let db = &site.web.db;
    let Some(mut user) = session.get::<SignedIn>("user").await.map_err(unavailable)? else { return Ok(None) };
    let actor = match access::resume_session(db, &site.web.keys, &user).await {
        Err(Error::Unauthenticated) => return Ok(None),
        actor => actor?,
    };
    let period = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_secs() / TOUCH_SECONDS;
    if let Some((user_agent, client)) = acting
        && session.get("touched").await.map_err(unavailable)? != Some(period)
        && !db.is_read_only().await?
    {
        sessions::note_use(db, &actor, &mut user, user_agent, client.map(|ClientAddress(address)| address))
            .await?;
        session.insert("user", user).await.map_err(unavailable)?;
        session.insert("touched", period).await.map_err(unavailable)?;
    }
    Ok(Some(actor))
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
    let web = &visitor.web;
    // With a provider, the first user can simply sign in. A database that is away has its own refusal, later.
    if web.single_sign_ons.is_empty() && store::first_run::is_due(&web.db).await.unwrap_or_default() {
        return app::pages::first_run::where_to_begin(&visitor);
    }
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
        admission => admission?,
    };
    match user {
        Admission::SignedIn(user) => enter(&session, user, form.next.as_deref()).await,
        Admission::AwaitsCode(waiting) => {
            session.cycle_id().await.map_err(unavailable)?;
            session.insert(AWAITS_CODE, (waiting, form.next)).await.map_err(unavailable)?;
            Ok(Redirect::to(CODE_PATH).into_response())
        }
    }
}

#[derive(Deserialize)]
pub struct CodeForm {
    #[serde(default)]
    code: String,
}

pub async fn ask_for_code(visitor: Visitor) -> Response {
    entry::second_step(&visitor, None)
}

pub async fn submit_code(visitor: Visitor, session: Session, Form(form): Form<CodeForm>) -> Reply {
    let start_again = || Ok(Redirect::to("/sign-in?done=code-too-late").into_response());
    let waiting: Option<(AwaitsCode, Option<String>)> =
        session.get(AWAITS_CODE).await.map_err(unavailable)?;
    let Some((waiting, next)) = waiting else { return start_again() };
    match access::finish_sign_in(&visitor.web.db, &visitor.web.keys, &waiting, &form.code).await {
        Err(Error::Unauthenticated) => start_again(),
        Err(refusal @ (Error::Invalid(_) | Error::RateLimited { .. })) => {
            Ok(entry::second_step(&visitor, Some(refusal.into())))
        }
        user => enter(&session, user?, next.as_deref()).await,
    }
}

pub(super) async fn enter(session: &Session, user: SignedIn, next: Option<&str>) -> Reply {
    // A new id, so that one planted before the sign-in is worth nothing.
    session.cycle_id().await.map_err(unavailable)?;
    session.insert("user", user).await.map_err(unavailable)?;
    for key in [AWAITS_CODE, "touched"] {
        session.remove_value(key).await.map_err(unavailable)?;
    }
    Ok(Redirect::to(next.filter(|next| is_own_path(next)).unwrap_or("/")).into_response())
}

pub async fn sign_out(visitor: Visitor, session: Session) -> Reply<Redirect> {
    if let Some(user) = session.get::<SignedIn>("user").await.map_err(unavailable)? {
        sessions::sign_out(&visitor.web.db, &user).await?;
    }
    session.flush().await.map_err(unavailable)?;
    Ok(Redirect::to("/sign-in"))
}
