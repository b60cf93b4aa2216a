//! A journey's tracked links.

use axum::{
    http::{
        HeaderMap, Method, StatusCode,
        header::{LOCATION, USER_AGENT},
    },
    response::IntoResponse,
};

use crate::web::{Id, Reply, Visitor};

/// Parts of the names under which messaging apps, search engines and scanners fetch a link by themselves.
/// A bare "bot" would also match the handsets of Cubot.
const MACHINES: [&str; 16] = [
    "bot/",
    "bot-",
    "bot (",
    "bot;",
    "bot 1",
    "crawler",
    "spider",
    "preview",
    "scanner",
    "facebookexternalhit",
    "whatsapp/",
    "telegrambot",
    "twitterbot",
    "googlemessages",
    "google-pagerenderer",
    "google-safety",
];

pub async fn follow(visitor: Visitor, Id(link): Id<String>, method: Method, headers: HeaderMap) -> Reply {
    let agent = headers
        .get(USER_AGENT)
        .map(|agent| String::from_utf8_lossy(agent.as_bytes()).to_lowercase())
        .unwrap_or_default();
    let is_prefetch = ["purpose", "sec-purpose", "x-purpose"].iter().any(|&name| headers.contains_key(name));
    let is_person =
        method == Method::GET && !is_prefetch && !MACHINES.iter().any(|name| agent.contains(name));
    let address = store::journeys::links::follow(&visitor.web.db, &link, is_person).await?;
    Ok((StatusCode::FOUND, [(LOCATION, address)]).into_response())
}
