//! Whatever has that name: pages, leads, campaigns and the rest. `style/search.js` shows the same results over any page.

use domain::access::Permission;
use leptos::prelude::*;
use store::search::{self, Found, FoundKind, Search};

use crate::{
    ui::{HiddenField, Input, Once, Screen, label, menu},
    web::{Failure, Page, Query, Reply, query_string},
};

const SHORTEST_NUMBER: usize = 7;

pub async fn show(page: Page, Query(asked): Query<Search>) -> Reply {
    let (found, failure) = match search::find(&page.db, &page.actor, &asked).await {
        Ok(found) => (found, None),
        Err(error) => (Vec::new(), Some(Failure::correctable(error)?)),
    };
    let typed = asked.q.clone().unwrap_or_default();
    page.show(failure, || {
        let pages = menu::places(&page.actor).into_iter().filter(|(_, name)| search::is_named(name, &typed));
        let mut rows: Vec<AnyView> =
            pages.map(|(href, name)| row(href.to_owned(), name, None, t!("found-page"))).collect();
        rows.extend(
            found.iter().map(|found| {
                row(address(found), found.name.clone(), found.detail.clone(), label(found.kind))
            }),
        );
        if found.iter().any(|found| found.kind == FoundKind::Lead) {
            let all = format!("/leads?status=all&{}", query_string([("q", &typed)]));
            rows.push(row(all, t!("search-all-leads"), None, t!("found-page")));
        }
        if page.actor.role.may(Permission::RunCampaigns) && is_number(&typed) {
            rows.push(look_up(&typed));
        }
        let advice = rows
            .is_empty()
            .then(|| t!(if typed.trim().is_empty() { "search-advice" } else { "search-nothing" }));
        let body = view! {
            <form class="filters" method="get" action="/search" role="search">
                <Input name="q" kind="search" label=t!("leads-search") value=asked.q />
                <button class="primary">{t!("leads-search")}</button>
            </form>
            <div id="found" class="card found">
                {advice.map(|advice| view! { <p class="muted">{advice}</p> })}
                {(!rows.is_empty()).then(|| view! { <ul>{rows}</ul> })}
            </div>
        };
        Screen::new(t!("leads-search"), body)
    })
}

fn is_number(typed: &str) -> bool {
    !typed.contains(char::is_alphabetic)
        && typed.chars().filter(|c| c.is_numeric()).count() >= SHORTEST_NUMBER
}

fn address(found: &Found) -> String {
    let section = match found.kind {
        FoundKind::Lead => "leads",
        FoundKind::Request => "requests",
        FoundKind::Campaign => "campaigns",
        FoundKind::Listing => "listings",
        FoundKind::User => "users",
    };
    format!("/{section}/{}", found.id)
}

fn row(href: String, name: String, detail: Option<String>, kind: String) -> AnyView {
    view! {
        <li><a href=href><strong>{name}</strong> <span class="muted">{detail}</span> <span class="badge">{kind}</span></a></li>
    }
    .into_any()
}

/// A look-up is audited, so it is a form.
fn look_up(number: &str) -> AnyView {
    view! {
        <li>
            <form method="post" action="/numbers">
                <HiddenField name="isdn" value=Some(number) />
                <Once />
                <button><strong>{t!("search-look-up")}</strong> <span class="badge">{t!("nav-numbers")}</span></button>
            </form>
        </li>
    }
    .into_any()
}
