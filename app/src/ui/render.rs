//! Turns views into a whole page or a live part.

use std::hash::{DefaultHasher, Hash, Hasher};

use axum::{
    http::StatusCode,
    response::{Html, IntoResponse, Response},
};
use domain::fault::Fault;
use leptos::prelude::*;

use super::{FormFaults, Screen, shell::document};
use crate::{
    live::Fragment,
    web::{Failure, Page, Reply, Visitor},
};

/// Views are built and rendered in one go, after all data is loaded: nothing streams,
/// so an aborted request leaves nothing behind.
fn to_html(visitor: &Visitor, faults: Vec<Fault>, view: impl FnOnce() -> AnyView) -> String {
    Owner::new().with(|| {
        provide_context(visitor.reader);
        provide_context(visitor.clone());
        provide_context(FormFaults::new(faults));
        view().to_html()
    })
}

impl Visitor {
    /// A whole page. With a failure, it has that status and shows each fault at its field.
    pub(crate) fn respond(&self, failure: Option<Failure>, screen: impl FnOnce() -> Screen) -> Response {
        let (status, faults) =
            failure.map_or((StatusCode::OK, Vec::new()), |failure| (failure.status, failure.faults));
        let html = to_html(self, faults, || document(self, screen()));
        (status, Html(format!("<!DOCTYPE html>{html}"))).into_response()
    }
}

impl Page {
    pub(crate) fn show(&self, failure: Option<Failure>, screen: impl FnOnce() -> Screen) -> Reply {
        Ok(self.visitor.respond(failure, screen))
    }

    pub(crate) fn fragment(&self, view: impl FnOnce() -> AnyView) -> Reply<Fragment> {
        let html = to_html(&self.visitor, Vec::new(), view);
        let mut hasher = DefaultHasher::new();
        // Each rendering has a new nonce, which is no reason to replace the part.
        html.replace(&self.visitor.nonce, "").hash(&mut hasher);
        Ok(Fragment { version: format!("{:x}", hasher.finish()), html })
    }
}
