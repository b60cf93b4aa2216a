//! How a listing looks wherever it is named.

use domain::listings::{Fit, FitCode, Property};
use leptos::prelude::*;

use crate::{i18n::reader, ui::Icon, web::Visitor};

/// Only from a site that the operator has listed, because loading it tells that site who is looking.
pub fn picture_address(listing: &Property) -> Option<String> {
    let origins = expect_context::<Visitor>().web.image_origins;
    let is_allowed = |url: &String| {
        url.starts_with('/') || origins.iter().any(|origin| url.starts_with(&format!("{origin}/")))
    };
    listing.image_url.clone().filter(is_allowed)
}

pub fn picture(listing: &Property) -> AnyView {
    match picture_address(listing) {
        Some(url) => view! { <img class="picture" src=url alt="" loading="lazy" /> }.into_any(),
        None => view! { <span class="picture"><Icon name="home" /></span> }.into_any(),
    }
}

pub fn price(listing: &Property) -> Option<String> {
    listing.price.map(|price| reader().money(price, listing.currency.as_deref()))
}

pub fn rooms(listing: &Property) -> Option<String> {
    listing.rooms.map(|count| t!("term-rooms", count = count))
}

pub fn area(listing: &Property) -> Option<String> {
    listing.area.map(|area| t!("listing-area-value", area = reader().number(area)))
}

pub fn gone(listing: &Property) -> Option<AnyView> {
    (!listing.available)
        .then(|| view! { " " <span class="badge" data-tone="warn">{t!("listing-gone")}</span> }.into_any())
}

fn joined(facts: impl IntoIterator<Item = Option<String>>) -> String {
    facts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

pub fn in_brief(listing: &Property) -> AnyView {
    view! {
        <span class="brief">
            {picture(listing)}
            <span>
                <a href=format!("/listings/{}", listing.id)>{listing.title.clone()}</a>
                {gone(listing)}
                <span class="muted">{joined([price(listing), rooms(listing)])}</span>
            </span>
        </span>
    }
    .into_any()
}

pub fn tile(listing: &Property, fit: Option<&Fit>) -> AnyView {
    view! {
        <li class="card">
            {picture(listing)}
            <h2><a href=format!("/listings/{}", listing.id)>{listing.title.clone()}</a> {gone(listing)}</h2>
            <p class="strong">{price(listing)}</p>
            <p class="muted">{joined([rooms(listing), area(listing), listing.city.clone()])}</p>
            {fit.map(|fit| why_in_full(listing, fit))}
        </li>
    }
    .into_any()
}

pub fn why(listing: &Property, fit: &Fit) -> AnyView {
    let chips = fit.codes.iter().map(|&code| {
        let name = match code {
            FitCode::Favorite => t!("interests-favoured"),
            FitCode::Viewed => t!("entry-viewed"),
            FitCode::Project => t!("interests-project"),
            FitCode::City => t!("column-use-city"),
            FitCode::Rooms => t!("interests-rooms"),
            FitCode::Price => t!("interests-price"),
        };
        view! { <span class="badge" data-tone="good" title=reader().fit(code, fit, listing)>"✓ " {name}</span> }
    });
    view! { <p class="tags fit">{chips.collect_view()}</p> }.into_any()
}

/// Where there is room for the sentences.
fn why_in_full(listing: &Property, fit: &Fit) -> AnyView {
    view! { <ul class="hint fit">{fit.codes.iter().map(|&code| view! { <li>{reader().fit(code, fit, listing)}</li> }).collect_view()}</ul> }.into_any()
}
