//! Runs Leptos server functions for a signed-in person.

use std::sync::{Arc, OnceLock};

use axum::{extract::Request, http::StatusCode, response::Response};
use domain::fault::Code;
use leptos::{prelude::*, reactive::computed::ScopedFuture};

use store::{
    Actor, Error,
    once::{OnceKey, Preconditions, or_first},
};

use super::{Failure, Page, Reply};

/// A server function's context.
#[derive(Clone)]
pub struct ServerCall {
    pub page: Page,
    failure: Arc<OnceLock<Failure>>,
}

impl ServerCall {
    /// Keeps a failure's status, which Leptos would turn into a 500.
    pub fn reply<T>(&self, reply: Reply<T>) -> Result<T, ServerFnError> {
        reply.map_err(|failure| ServerFnError::new(self.failure.get_or_init(|| failure).status))
    }

    /// The actor of a change that is made once, however often it is sent with this `nonce` and this `data`.
    pub fn actor_once(&self, nonce: &str, data: &str) -> Actor {
        let key = OnceKey::of_form(nonce, self.page.visitor.uri.path(), data.as_bytes());
        Actor::clone(&self.page.actor).with_preconditions(Preconditions { key: Some(key), version: None })
    }

    /// What the person can correct, in their language. Any other error fails the call.
    pub fn refusals(&self, outcome: store::Result<()>) -> Result<Vec<String>, ServerFnError> {
        let Err(error) = or_first(outcome) else { return Ok(Vec::new()) };
        // The thing may have changed hands while its page was open.
        let failure = match error {
            Error::NotFound => Failure::from(error),
            other => self.reply(Failure::correctable(other))?,
        };
        Ok(failure.faults.iter().map(|fault| self.page.visitor.reader.language.fault(fault)).collect())
    }
}

/// `extra` is put in the function's context beside its [`ServerCall`].
pub async fn call_server_function(
    page: Page,
    request: Request,
    extra: impl Send + Sync + 'static,
) -> Reply<Response> {
    let call = ServerCall { page, failure: Arc::default() };
    let running = Owner::new().with(|| {
        provide_context(call.clone());
        provide_context(extra);
        ScopedFuture::new(server_fn::axum::handle_server_fn(request))
    });
    let response = running.await;
    match call.failure.get() {
        Some(failure) => Err(failure.clone()),
        None if response.status().is_success() => Ok(response),
        None => Err(Failure::new(StatusCode::BAD_REQUEST, Code::RequestUnreadable.fault())),
    }
}
