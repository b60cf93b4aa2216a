//! What a campaign or a journey has done, at the top of its page.

use leptos::prelude::*;
use store::{campaign_report::Glance, campaigns::Campaign};

use crate::{
    i18n::reader,
    ui::{DayChart, Tile, cost, percent},
};

/// `own` are the tiles that only this kind has.
pub fn view(campaign: &Campaign, glance: &Glance, own: Vec<(String, String, Option<String>)>) -> AnyView {
    let total = &glance.total;
    let of_sent = |count: i64| {
        (total.sent > 0 && count > 0)
            .then(|| t!("share-of-sent", share = percent(count as f64 / total.sent as f64)))
    };
    let counted = |name: &str, count: i64| (t!(name), reader().number(count), of_sent(count));
    let has_links = campaign.definition.journey.as_ref().is_some_and(|journey| !journey.links().is_empty());
    let tiles = own
        .into_iter()
        .chain([
            (t!("campaign-sent"), reader().number(total.sent), None),
            counted("delivery-delivered", total.delivered),
        ])
        .chain(has_links.then(|| (t!("figure-clicked"), reader().number(total.clicked), None)))
        .chain([counted("figure-opted-out", total.opted_out)])
        .chain(cost(&total.costs).map(|cost| (t!("results-cost"), cost, None)));
    view! {
        <div class="tiles">{tiles.map(|(name, figure, note)| view! { <Tile name=name figure=figure note=note /> }.into_any()).collect_view()}</div>
    }
    .into_any()
}

pub fn trend(campaign: &Campaign, glance: &Glance) -> AnyView {
    view! {
        <section class="card stack">
            <div class="page-head">
                <h2>{t!("trend-title", count = glance.trend.len())}</h2>
                <a href=format!("/reports?campaign={}", campaign.id)>{t!("report-open")}</a>
            </div>
            <DayChart days=glance.trend.clone() summary=trend_in_words(glance) />
        </section>
    }
    .into_any()
}

pub fn trend_in_words(glance: &Glance) -> String {
    let sent: i64 = glance.trend.iter().map(|&(_, sent)| sent).sum();
    format!("{}: {}", t!("trend-title", count = glance.trend.len()), reader().number(sent))
}
