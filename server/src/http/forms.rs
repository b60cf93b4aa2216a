//! What every form passes through: it acts once, never over a change that its page did not show, and is
//! kept if its sender's session has ended.

use std::time::Duration;

use app::{
    pages::entry,
    web::{Failure, Page, Reply, Visitor, is_own_path, with_message},
};
use axum::{
    body::{Body, Bytes},
    extract::{FromRequest, Request},
    http::{
        Method, StatusCode,
        header::{CONTENT_TYPE, COOKIE, LOCATION},
    },
    response::{IntoResponse, Redirect, Response},
};
use domain::{fault::Code, ids::UserId};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use store::{
    Db,
    once::{OnceKey, Preconditions},
};
use tower_sessions::Session;
use url::form_urlencoded;

use super::sign_in::unavailable;

pub const UNSENT_PATH: &str = "/unsent";
const UNSENT: &str = "unsent";
const MAX_UNSENT_BYTES: usize = 128 << 10;
/// A repeat waits so long for the first request to say where it led.
const LOCATION_POLLS: usize = 20;
const LOCATION_POLL: Duration = Duration::from_millis(50);

#[derive(Default)]
pub struct SentForm {
    pub preconditions: Preconditions,
    address: String,
    /// Empty if it has a file.
    body: Bytes,
    /// Of a form with a key and no file, together with its sender's cookie.
    pub fingerprint: Option<[u8; 32]>,
}

#[derive(Serialize, Deserialize)]
struct Unsent {
    address: String,
    fields: Vec<(String, String)>,
    back: String,
}

fn field(encoded: &[u8], name: &str) -> Option<String> {
    form_urlencoded::parse(encoded).find(|(key, _)| key == name).map(|(_, value)| value.into_owned())
}

impl SentForm {
    /// Returns the request with its body as it was.
    pub async fn read(request: Request) -> Reply<(Self, Request)> {
        if request.method() != Method::POST {
            return Ok((Self::default(), request));
        }
        let address = request.uri().to_string();
        let kind = request.headers().get(CONTENT_TYPE).map(|kind| kind.as_bytes()).unwrap_or_default();
        if !kind.starts_with(b"application/x-www-form-urlencoded") {
            let nonce = field(request.uri().query().unwrap_or_default().as_bytes(), "once");
            // The store adds the file to the key, once it has read it.
            let key = nonce.map(|nonce| OnceKey::of_form(&nonce, &address, &[]));
            return Ok((
                Self { preconditions: Preconditions { key, version: None }, ..Self::default() },
                request,
            ));
        }
        let (parts, body) = request.into_parts();
        let body =
            Bytes::from_request(Request::new(body), &()).await.map_err(|refusal| match refusal.status() {
                status @ StatusCode::PAYLOAD_TOO_LARGE => Failure::new(status, Code::BodyTooLarge.fault()),
                status => Failure::new(status, Code::RequestUnreadable.fault()),
            })?;
        let key = field(&body, "once").map(|nonce| OnceKey::of_form(&nonce, &address, &body));
        let cookie = parts.headers.get(COOKIE).map(|cookie| cookie.as_bytes()).unwrap_or_default();
        let fingerprint =
            key.as_ref().map(|_| Sha256::digest([cookie, address.as_bytes(), &body].join(&0)).into());
        let preconditions = Preconditions { key, version: field(&body, "version") };
        Ok((
            Self { preconditions, address, body: body.clone(), fingerprint },
            Request::from_parts(parts, Body::from(body)),
        ))
    }

    /// A repeat goes where the first request led. If that showed a secret, it goes back to the form's page.
    pub async fn answer(&self, db: &Db, user: UserId, visitor: &Visitor, response: Response) -> Response {
        let Some(key) = &self.preconditions.key else { return response };
        let back = with_message(&visitor.back, "repeated");
        if Failure::of(&response)
            .is_some_and(|failure| failure.faults.iter().any(|fault| fault.code == Code::AlreadyDone))
        {
            return Redirect::to(&first_location(key, db, user).await.unwrap_or(back)).into_response();
        }
        if response.status().is_success() || response.status().is_redirection() {
            let location = response.headers().get(LOCATION).and_then(|location| location.to_str().ok());
            let _a_repeat_goes_back_instead = key.keep_location(db, user, location.unwrap_or(&back)).await;
        }
        response
    }

    /// A password is never kept, nor are a connection's settings, which hold secrets.
    pub fn can_be_kept(&self) -> bool {
        field(&self.body, "once").is_some()
            && form_urlencoded::parse(&self.body)
                .all(|(name, _)| name != "password" && !name.starts_with("settings/"))
            && self.body.len() <= MAX_UNSENT_BYTES
            && is_own_path(&self.address)
    }

    pub async fn keep(&self, session: &Session, back: &str) -> Reply<()> {
        let fields = form_urlencoded::parse(&self.body).into_owned().collect();
        let unsent = Unsent { address: self.address.clone(), fields, back: back.to_owned() };
        session.insert(UNSENT, unsent).await.map_err(unavailable)
    }
}

async fn first_location(key: &OnceKey, db: &Db, user: UserId) -> Option<String> {
    for _ in 0..LOCATION_POLLS {
        if let Some(location) = key.location(db, user).await.ok()? {
            return Some(location);
        }
        tokio::time::sleep(LOCATION_POLL).await;
    }
    None
}

/// Only whoever typed the form is shown it, which its nonce tells.
pub async fn show_unsent(page: Page, session: Session) -> Reply {
    let is_own = |unsent: &Unsent| {
        unsent
            .fields
            .iter()
            .any(|(name, nonce)| name == "once" && nonce.starts_with(&page.actor.id.to_string()))
    };
    Ok(match session.get::<Unsent>(UNSENT).await.map_err(unavailable)?.filter(is_own) {
        Some(Unsent { address, fields, back }) => entry::unsent_form(&page.visitor, address, fields, back),
        None => Redirect::to("/").into_response(),
    })
}
