//! "What this client wants", and the listings that fit.

use domain::{
    ids::LeadId,
    leads::{CHART_DAYS, Interests, ObjectInterest},
};
use leptos::prelude::*;
use store::{Paging, listings::Catalogue, matches};

use super::wording::{object_link, rooms};
use crate::{
    i18n::reader,
    live::Fragment,
    pages::listings,
    ui::{DayChart, Fact, Icon},
    web::{Page, Reply},
};

const MATCHES_SHOWN: i64 = 4;

pub async fn live_part(page: &Page, id: LeadId) -> Reply<Fragment> {
    let Interests { wants, objects, days } = store::leads::interests(&page.db, &page.actor, id).await?;
    let ids: Vec<_> = objects.iter().map(|object| object.id).collect();
    let catalogue = store::listings::catalogue(&page.db, &page.actor, &ids).await?;
    let fitting = matches::for_lead(&page.db, &page.actor, id, &Paging::first(MATCHES_SHOWN)).await?;
    page.fragment(|| {
        let wishes = [
            ("interests-city", wants.city),
            ("interests-project", wants.project),
            ("interests-price", wants.price.and_then(|range| reader().price_range(range, catalogue.currency.as_deref()))),
            ("interests-rooms", rooms(&wants.rooms)),
        ];
        let wishes: Vec<AnyView> =
            wishes.into_iter().filter_map(|(name, value)| Some(view! { <Fact name=t!(name) value=value? /> }.into_any())).collect();
        if wishes.is_empty() && objects.is_empty() && fitting.is_empty() {
            return view! { <p class="muted">{t!("interests-empty")}</p> }.into_any();
        }
        let looked_at = objects.iter().map(|object| self::object(object, &catalogue, page.actor.tenant.object_url.as_deref()));
        let offers = fitting.iter().map(|(listing, fit)| view! { <li>{listings::in_brief(listing)} {listings::why(listing, fit)}</li> });
        let total: i64 = days.iter().map(|&(_, count)| count).sum();
        view! {
            <dl class="facts">{wishes}</dl>
            {(!fitting.is_empty()).then(|| view! {
                <h3>{t!("matches")}</h3>
                <ul class="matches">{offers.collect_view()}</ul>
                <a href=format!("/leads/{id}/matches")>{t!("matches-all")}</a>
            })}
            {(!objects.is_empty()).then(|| view! { <h3>{t!("interests-objects")}</h3> <ul class="objects">{looked_at.collect_view()}</ul> })}
            <h3>{t!("interests-chart", count = CHART_DAYS)}</h3>
            <DayChart days=days summary=t!("interests-total", count = total) />
        }
        .into_any()
    })
}

fn object(object: &ObjectInterest, catalogue: &Catalogue, url_pattern: Option<&str>) -> AnyView {
    let favoured = object.favoured.then(|| {
        view! {
            <span class="favoured" role="img" aria-label=t!("interests-favoured") title=t!("interests-favoured")><Icon name="heart" /></span>
        }
    });
    let listing = catalogue.listings.get(&object.id);
    let name = listing.map_or_else(
        || object_link(object.id, object.project_name.as_deref(), url_pattern),
        listings::in_brief,
    );
    view! {
        <li>
            <span>{name}</span>
            <span class="muted nowrap">{favoured} {t!("interests-views", count = object.views)}</span>
        </li>
    }
    .into_any()
}
