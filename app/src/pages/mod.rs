//! One module for each part of the product. A handler loads through `store`, which checks
//! the rights, and then renders.

mod access;
mod activity;
mod api;
mod audit;
mod board;
mod campaigns;
mod checklist;
mod columns;
mod companies;
mod connections;
mod conversations;
mod dead_letters;
pub mod entry;
pub mod first_run;
mod imports;
mod intake;
mod lead_settings;
mod leads;
mod links;
mod listings;
mod numbers;
mod outbox;
mod overview;
mod own_fields;
mod privacy;
mod reports;
mod sandbox;
mod search;
mod settings;
mod stages;
mod team;
mod today;
mod website;

use axum::{
    Router,
    extract::Request,
    routing::{get, post},
};
use futures::FutureExt;
use leptos::prelude::*;
use store::Paging;

use crate::{
    live::{Fragment, LivePart, LiveRenderer},
    ui::{KeptFresh, menu},
    web::{Page, Reply, call_server_function},
};

pub fn routes<S: Clone + Send + Sync + 'static>() -> Router<S> {
    Router::new()
        .route("/", get(entry::home))
        .route("/overview", get(overview::show))
        .route("/database/{event}", post(overview::explain_database))
        .route("/checklist/{step}/skip", post(checklist::skip))
        .route("/company", get(companies::show_own).post(companies::change_own))
        .route("/companies", get(companies::show_all).post(companies::add))
        .route("/companies/{id}/admit", post(companies::admit))
        .route("/today", get(today::show))
        .route("/board", get(board::show))
        .route("/team", get(team::show))
        .route("/team/export", get(team::export))
        .route("/lead-settings", get(lead_settings::show).post(lead_settings::save))
        .route("/stages", get(stages::show).post(stages::save))
        .route("/api", get(api::show))
        .route("/l/{link}", get(links::follow))
        .merge(reports::routes())
        .route("/audit", get(audit::show))
        .route("/audit/export", get(audit::export::entries))
        .route("/search", get(search::show))
        .route("/settings", get(settings::show).post(settings::save))
        .route("/handset", get(sandbox::handset).post(sandbox::reply))
        .route("/sandbox/next-day", post(sandbox::next_day))
        .route("/fn/{name}", post(server_function))
        .merge(access::routes())
        .merge(leads::routes())
        .merge(conversations::routes())
        .merge(campaigns::routes())
        .merge(dead_letters::routes())
        .merge(activity::routes())
        .merge(intake::routes())
        .merge(outbox::routes())
        .merge(connections::routes())
        .merge(imports::routes())
        .merge(numbers::routes())
        .merge(own_fields::routes())
        .merge(privacy::routes())
        .merge(listings::routes())
        .merge(website::routes())
}

async fn server_function(page: Page, request: Request) -> Reply {
    let renderer = LiveRenderer(|page, part| async move { render_live(&page, part).await }.boxed());
    call_server_function(page, request, renderer).await
}

async fn render_live(page: &Page, part: LivePart) -> Reply<Fragment> {
    match part {
        LivePart::Timeline { lead, seen, filter, cursor } => {
            leads::timeline(page, lead, seen, filter, cursor).await
        }
        LivePart::Today { agent, cursor } => today::live_part(page, agent, cursor).await,
        LivePart::Thread(thread) => conversations::thread(page, thread).await,
        LivePart::Inbox { cursor } => conversations::inbox(page, cursor).await,
        LivePart::Notifications { unread, newest, cursor } => {
            intake::notifications(page, &unread, newest, cursor).await
        }
        LivePart::Menu { section } => page.fragment(|| menu::links(&page.actor, &section)),
        LivePart::Interests(lead) => leads::interests(page, lead).await,
        LivePart::Cohorts { campaign, cursor } => campaigns::cohorts(page, campaign, cursor).await,
        LivePart::CohortReport { campaign, cohort, cursor } => {
            campaigns::cohort_report(page, campaign, cohort, Paging::at(None, cursor)).await
        }
        LivePart::DeadLetters { filter, cursor } => {
            dead_letters::console(page, filter, Paging::at(None, cursor)).await
        }
        LivePart::DeadLetter(letter) => dead_letters::progress(page, letter).await,
        LivePart::Handset { number } => sandbox::conversations(page, number).await,
        LivePart::Import(import) => imports::report(page, import).await,
        LivePart::Readiness { campaign, revision } => campaigns::readiness(page, campaign, revision).await,
        LivePart::Journey(journey) => campaigns::journey(page, journey).await,
        LivePart::Run(run) => campaigns::run(page, run).await,
        LivePart::Connection(id) => connections::live_part(page, id).await,
        LivePart::Activity => activity::live_part(page).await,
        LivePart::Outbox => outbox::live_part(page).await,
        LivePart::Overview => overview::live_part(page).await,
        LivePart::Deliveries(request) => intake::deliveries(page, request).await,
    }
}

/// A live part that is rendered with its page.
struct Live {
    part: LivePart,
    fragment: Fragment,
}

impl Live {
    async fn load(page: &Page, part: LivePart) -> Reply<Self> {
        Ok(Self { fragment: render_live(page, part.clone()).await?, part })
    }

    fn view(self) -> AnyView {
        view! { <KeptFresh part=self.part fragment=self.fragment /> }.into_any()
    }
}
