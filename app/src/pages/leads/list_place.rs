//! The list from which a lead was opened. Its filters travel in the lead's address, so each tab keeps its own.

use axum::response::{IntoResponse, Redirect};
use domain::ids::LeadId;
use leptos::prelude::*;
use serde::Deserialize;
use store::leads::{self, LeadFilter};

use crate::web::{Id, Page, Query, Reply, Visitor, done, query_string};

#[derive(Default, Deserialize)]
pub struct ListPlace {
    /// The list's query.
    pub list: Option<String>,
}

impl ListPlace {
    /// After a form, it is that of the page on which the form stood.
    pub fn of(visitor: &Visitor) -> Self {
        Query::parse(visitor.back.split_once('?').unwrap_or_default().1.as_bytes()).unwrap_or_default()
    }

    fn filter(&self) -> LeadFilter {
        Query::parse(self.list.as_deref().unwrap_or_default().as_bytes()).unwrap_or_default()
    }

    fn with_list(&self, path: String) -> String {
        self.list.as_ref().map_or(path.clone(), |list| format!("{path}?{}", query_string([("list", list)])))
    }

    pub fn lead_address(&self, id: LeadId) -> String {
        self.with_list(format!("/leads/{id}"))
    }

    pub fn list_address(&self) -> String {
        format!("/leads?{}", query_string(self.filter())).trim_end_matches('?').to_owned()
    }

    pub fn steps(&self, id: LeadId) -> Option<AnyView> {
        let step = |way: &str, sign: &'static str| {
            let name = t!(&format!("lead-{way}"));
            view! { <a class="button" href=self.with_list(format!("/leads/{id}/{way}")) title=name.clone() aria-label=name>{sign}</a> }
        };
        self.list.is_some().then(|| {
            view! { <span class="actions">{step("previous", "‹")} {step("next", "›")}</span> }.into_any()
        })
    }
}

/// It is looked for only when asked for, because activity keeps changing the order.
pub async fn neighbour(page: Page, Id(id): Id<LeadId>, Query(place): Query<ListPlace>) -> Reply {
    let is_next = page.visitor.uri.path().ends_with("/next");
    match leads::neighbour(&page.db, &page.actor, &place.filter(), id, is_next).await? {
        Some(other) => Ok(Redirect::to(&place.lead_address(other)).into_response()),
        None => done(place.list_address(), "end-of-list"),
    }
}
