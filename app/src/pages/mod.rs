//! One module for each part of the product. A handler loads through `store`, which checks
//! the rights, and then renders.

mod access;
mod activity;
mod api;
mod audit;
mod campaigns;
mod dead_letters;
pub mod entry;
mod imports;
mod intake;
mod leads;
mod numbers;
mod outbox;
mod overview;
mod sandbox;
mod settings;

use axum::{
    Router,
    routing::{get, post},
};

use crate::{
    live::{Fragment, Region, RegionKind},
    web::{Page, Reply, server_function},
};

pub fn routes<S: Clone + Send + Sync + 'static>() -> Router<S> {
    Router::new()
        .route("/", get(entry::home))
        .route("/overview", get(overview::show))
        .route("/api", get(api::show))
        .route("/audit", get(audit::show))
        .route("/settings", get(settings::show).post(settings::save))
        .route("/handset", get(sandbox::handset).post(sandbox::reply))
        .route("/sandbox/next-day", post(sandbox::next_day))
        .route("/fn/{name}", post(server_function))
        .merge(access::routes())
        .merge(leads::routes())
        .merge(campaigns::routes())
        .merge(dead_letters::routes())
        .merge(activity::routes())
        .merge(intake::routes())
        .merge(outbox::routes())
        .merge(imports::routes())
        .merge(numbers::routes())
}

pub(crate) async fn render_region(page: &Page, Region { kind, query }: &Region) -> Reply<Fragment> {
    match kind {
        RegionKind::Timeline => leads::timeline(page, query).await,
        RegionKind::Interests => leads::interests(page, query).await,
        RegionKind::Cohorts => campaigns::cohorts(page, query).await,
        RegionKind::CohortReport => campaigns::cohort_report(page, query).await,
        RegionKind::DeadLetters => dead_letters::console(page, query).await,
        RegionKind::DeadLetter => dead_letters::progress(page, query).await,
        RegionKind::Handset => sandbox::conversations(page, query).await,
        RegionKind::Import => imports::report(page, query).await,
        RegionKind::Readiness => campaigns::readiness(page, query).await,
        RegionKind::Run => campaigns::run(page, query).await,
        RegionKind::Activity => activity::region(page).await,
        RegionKind::Outbox => outbox::region(page).await,
        RegionKind::Overview => overview::region(page).await,
        RegionKind::Deliveries => intake::deliveries(page, query).await,
    }
}

/// A region rendered with its page, ready to be shown live.
struct Live(Region, Fragment);

impl Live {
    async fn load(page: &Page, kind: RegionKind, query: String) -> Reply<Self> {
        let region = Region { kind, query };
        let fragment = render_region(page, &region).await?;
        Ok(Self(region, fragment))
    }

    fn view(self) -> leptos::prelude::AnyView {
        crate::ui::live(self.0.kind, self.0.query, self.1)
    }
}

/// The id in a region's query.
#[derive(serde::Deserialize)]
struct Subject<T> {
    id: T,
}

fn parse<T: serde::de::DeserializeOwned>(query: &str) -> Reply<T> {
    crate::web::Query::parse(query.as_bytes())
}
