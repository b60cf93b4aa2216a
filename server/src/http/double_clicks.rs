//! A browser shows the answer to the second click, and some answers cannot be made again: one holds a secret
//! that is shown once, and another follows a link that works once. So each is kept in memory for a moment.

use std::{
    collections::BTreeMap,
    sync::{Arc, Mutex, PoisonError},
    time::Duration,
};

use axum::{
    body::{Bytes, to_bytes},
    http::{StatusCode, response::Parts},
    response::{IntoResponse, Response},
};

const KEPT_FOR: Duration = Duration::from_secs(5);

type Answer = Arc<tokio::sync::Mutex<Option<(Parts, Bytes)>>>;
static RECENT: Mutex<BTreeMap<[u8; 32], Answer>> = Mutex::new(BTreeMap::new());

/// Requests with one `fingerprint` take turns, and all get the first answer that is no refusal.
pub async fn answer_alike(fingerprint: [u8; 32], handling: impl Future<Output = Response>) -> Response {
    let recent = || RECENT.lock().unwrap_or_else(PoisonError::into_inner);
    let answer = Arc::clone(recent().entry(fingerprint).or_default());
    let mut answer = answer.lock_owned().await;
    if let Some((parts, body)) = answer.clone() {
        return Response::from_parts(parts, body.into());
    }
    let response = handling.await;
    tokio::spawn(async move {
        tokio::time::sleep(KEPT_FOR).await;
        recent().remove(&fingerprint);
    });
    if !response.status().is_success() && !response.status().is_redirection() {
        return response;
    }
    let (parts, body) = response.into_parts();
    let Ok(body) = to_bytes(body, usize::MAX).await else {
        return StatusCode::INTERNAL_SERVER_ERROR.into_response();
    };
    *answer = Some((parts.clone(), body.clone()));
    Response::from_parts(parts, body.into())
}
