//! Who is asking for a page.

use std::sync::Arc;

use axum::{
    extract::{FromRequestParts, Request},
    http::{
        HeaderMap, Method, Uri,
        header::{ACCEPT_LANGUAGE, HOST, REFERER},
        request::Parts,
    },
};
use chrono_tz::Tz;

use store::{Actor, Db, Error};
use uuid::Uuid;

use super::{Failure, Forwarding, Reply, Web, address::own_address};
use crate::i18n::{Language, Reader};

/// Whoever asks for a page, signed in or not.
#[derive(Clone)]
pub struct Visitor {
    pub web: Web,
    pub actor: Option<Arc<Actor>>,
    pub uri: Uri,
    pub reader: Reader,
    /// Where the visitor reaches Leadline, for links that are copied elsewhere.
    pub site: String,
    /// The page of ours that led here.
    pub came_from: Option<String>,
    /// A page to return to: this one, unless it is the answer to a form.
    pub back: String,
    /// Every form of this page carries it, so that none acts twice. It starts with the user's id.
    pub nonce: String,
    pub forwarding: Forwarding,
}

/// A signed-in person asking for a page.
#[derive(Clone)]
pub struct Page {
    pub actor: Arc<Actor>,
    pub db: Db,
    pub visitor: Visitor,
}

pub fn accepted_language(headers: &HeaderMap) -> Language {
    Language::negotiate(
        headers.get(ACCEPT_LANGUAGE).and_then(|header| header.to_str().ok()).unwrap_or_default(),
    )
}

/// Where the caller reaches Leadline, for links that are copied elsewhere.
pub struct Site(pub String);

impl Site {
    fn new(web: &Web, headers: &HeaderMap, forwarding: Forwarding) -> Self {
        let host = headers.get(HOST).and_then(|host| host.to_str().ok()).unwrap_or_default();
        let scheme = if forwarding.is_https { "https" } else { "http" };
        Self(web.public_url.as_deref().map_or_else(|| format!("{scheme}://{host}"), str::to_owned))
    }
}

impl FromRequestParts<Web> for Site {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, web: &Web) -> Reply<Self> {
        Ok(Self::new(web, &parts.headers, parts.extensions.get().copied().unwrap_or_default()))
    }
}

impl Visitor {
    pub fn new(web: Web, actor: Option<Actor>, request: &Request) -> Self {
        let uri = request.uri().clone();
        let headers = request.headers();
        let chosen = actor.as_ref().and_then(|actor| Language::find(actor.language.as_deref()?));
        let reader = Reader {
            language: chosen.unwrap_or_else(|| accepted_language(headers)),
            zone: actor.as_ref().map_or(Tz::UTC, Actor::zone),
            now: actor.as_ref().map(|actor| actor.now).unwrap_or_default(),
        };
        let forwarding: Forwarding = request.extensions().get().copied().unwrap_or_default();
        let Site(site) = Site::new(&web, headers, forwarding);
        let user = actor.as_ref().map(|actor| actor.id.0).unwrap_or_default();
        let referer = headers.get(REFERER).and_then(|referer| referer.to_str().ok());
        let came_from = referer.and_then(|referer| own_address(referer.strip_prefix(&site)?));
        let back =
            if request.method() == Method::GET { own_address(&uri.to_string()) } else { came_from.clone() };
        Self {
            web,
            actor: actor.map(Arc::new),
            uri,
            reader,
            site,
            came_from,
            back: back.unwrap_or("/".into()),
            nonce: format!("{user}.{}", Uuid::new_v4().simple()),
            forwarding,
        }
    }
}

impl<S: Sync> FromRequestParts<S> for Visitor {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Reply<Self> {
        Ok(parts
            .extensions
            .get()
            .cloned()
            .ok_or_else(|| Error::internal("a page is served outside the sign-in layer"))?)
    }
}

impl<S: Sync> FromRequestParts<S> for Page {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Reply<Self> {
        let visitor = Visitor::from_request_parts(parts, state).await?;
        Ok(Self {
            actor: visitor.actor.clone().ok_or(Error::Unauthenticated)?,
            db: visitor.web.db.clone(),
            visitor,
        })
    }
}
