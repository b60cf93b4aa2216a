//! A journey's page and its editor. The page is its campaign's, so that the two share approval and its buttons.

mod decisions;
mod editor;
mod examples;
mod form;
mod rehearsal;
mod results;
mod step_editor;
mod steps;
mod wording;

use axum::{
    Router,
    response::{IntoResponse, Redirect},
    routing::{get, post},
};
use domain::{cohorts::Rehearsal, ids::CampaignId};
use leptos::prelude::*;
pub use rehearsal::view as rehearsal;
pub use results::live_part;
use store::{Actor, campaigns::Campaign, journeys};
pub use wording::as_lines;

use crate::{
    live::LivePart,
    pages::Live,
    web::{Id, Page, Reply},
};

pub fn routes<S: Clone + Send + Sync + 'static>() -> Router<S> {
    Router::new()
        .route("/journeys/new", get(editor::new).post(editor::create))
        .route("/journeys/{id}", get(show))
        .route("/journeys/{id}/edit", get(editor::edit).post(editor::update))
        .route("/journeys/{id}/fire", post(decisions::fire_trigger))
        .route("/journeys/{id}/holds/{hold}/{decision}", post(decisions::decide_hold))
        .route("/journeys/{id}/deliveries/{order}", post(decisions::order))
}

async fn show(page: Page, Id(id): Id<CampaignId>) -> Reply {
    journeys::get(&page.db, &page.actor, id).await?;
    Ok(Redirect::to(&format!("/campaigns/{id}")).into_response())
}

pub struct Parts {
    results: Live,
    /// Its list, or its days of sales.
    cohorts: Option<Live>,
    /// Of the last week's triggers, until it is approved.
    rehearsal: Option<Rehearsal>,
}

pub async fn load(page: &Page, campaign: &Campaign, cursor: Option<String>) -> Reply<Parts> {
    let mut parts = Parts {
        results: Live::load(page, LivePart::Journey(campaign.id)).await?,
        cohorts: None,
        rehearsal: None,
    };
    if campaign.definition.takes_list() || campaign.definition.takes_sales() {
        parts.cohorts = Some(Live::load(page, LivePart::Cohorts { campaign: campaign.id, cursor }).await?);
    } else if campaign.approval.is_none() {
        parts.rehearsal = Some(journeys::rehearse(&page.db, &page.actor, campaign.id).await?);
    }
    Ok(parts)
}

impl Parts {
    pub fn view(self, campaign: &Campaign, actor: &Actor) -> AnyView {
        let replayed = self.rehearsal.zip(campaign.definition.journey.as_ref());
        view! {
            {self.results.view()}
            {replayed.map(|(replayed, journey)| rehearsal(&replayed, campaign, journey, actor))}
            {self.cohorts.map(Live::view)}
        }
        .into_any()
    }
}
