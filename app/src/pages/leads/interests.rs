//! "What this client wants."

use chrono::NaiveDate;
use domain::{
    ids::LeadId,
    leads::{CHART_DAYS, ObjectInterest},
};
use leptos::prelude::*;

use super::wording::{object_link, price, rooms};
use crate::{
    i18n::reader,
    live::Fragment,
    ui::{Fact, Icon},
    web::{Page, Reply},
};

/// The chart's own units.
const BAR_STEP: usize = 20;
const BAR_HEIGHT: i64 = 48;

pub async fn live_part(page: &Page, id: LeadId) -> Reply<Fragment> {
    let wants = store::leads::interests(&page.db, &page.actor, id).await?;
    page.fragment(|| {
        let wishes = [
            ("interests-city", wants.city),
            ("interests-price", wants.price.and_then(price)),
            ("interests-rooms", rooms(&wants.rooms)),
        ];
        let wishes: Vec<AnyView> = wishes
            .into_iter()
            .filter_map(|(name, value)| Some(view! { <Fact name=t!(name) value=value? /> }.into_any()))
            .collect();
        if wishes.is_empty() && wants.objects.is_empty() {
            return view! { <p class="muted">{t!("interests-empty")}</p> }.into_any();
        }
        let objects = wants
            .objects
            .iter()
            .map(|object| self::object(object, page.actor.tenant.object_url.as_deref()))
            .collect_view();
        view! {
            <dl class="facts">{wishes}</dl>
            {(!wants.objects.is_empty())
                .then(|| {
                    view! {
                        <h3>{t!("interests-objects")}</h3>
                        <ul class="objects">{objects}</ul>
                    }
                })}
            <h3>{t!("interests-chart", count = CHART_DAYS)}</h3>
            {chart(&wants.days)}
        }
        .into_any()
    })
}

fn object(object: &ObjectInterest, url_pattern: Option<&str>) -> AnyView {
    let favoured = object.favoured.then(|| view! {
        <span class="favoured" role="img" aria-label=t!("interests-favoured") title=t!("interests-favoured")>
            <Icon name="heart" />
        </span>
    });
    view! {
        <li>
            <span>{object_link(object.id, object.project_name.as_deref(), url_pattern)}</span>
            <span class="muted nowrap">{favoured} {t!("interests-views", count = object.views)}</span>
        </li>
    }
    .into_any()
}

fn chart(days: &[(NaiveDate, i64)]) -> AnyView {
    let tallest = days.iter().map(|&(_, count)| count).max().unwrap_or(0).max(1);
    let bars = days.iter().enumerate().map(|(index, &(date, count))| {
        let height = (count * BAR_HEIGHT / tallest).max(2);
        view! {
            <rect
                x=index * BAR_STEP + 2
                y=BAR_HEIGHT - height
                width=BAR_STEP - 4
                height=height
                rx="2"
                class:none=count == 0
            >
                <title>{t!("interests-day", date = reader().date(date), count = count)}</title>
            </rect>
        }
    });
    let total: i64 = days.iter().map(|&(_, count)| count).sum();
    view! {
        <svg
            class="chart"
            role="img"
            aria-label=t!("interests-total", count = total)
            viewBox=format!("0 0 {} {BAR_HEIGHT}", days.len() * BAR_STEP)
        >
            {bars.collect_view()}
        </svg>
        <p class="chart-axis">
            <span>{days.first().map(|&(date, _)| reader().date(date))}</span>
            <span>{t!("format-today")}</span>
        </p>
    }
    .into_any()
}
