//! All the listings, and those that fit one client.

use domain::{access::Permission, ids::LeadId, text};
use leptos::prelude::*;
use store::{
    Paging, leads,
    listings::{self, ListingFilter},
    matches,
};

use super::parts::tile;
use crate::{
    ui::{Empty, Input, Pager, Screen, Select},
    web::{Id, Page, Query, Reply, query_string},
};

pub async fn show(page: Page, Query(filter): Query<ListingFilter>, Query(paging): Query<Paging>) -> Reply {
    let found = listings::list(&page.db, &page.actor, &filter, &paging).await?;
    let is_narrowed = text::present(filter.q.as_deref()).is_some() || filter.available.is_some();
    let administers = page.actor.role.may(Permission::Administer);
    page.show(None, || {
        let list = match (found.items.is_empty(), is_narrowed) {
            (true, true) => view! { <Empty title=t!("timeline-no-match") next_step=() /> }.into_any(),
            (true, false) => view! { <Empty title=t!("listings-empty") next_step=t!("listings-empty-next") /> }.into_any(),
            (false, _) => view! { <ul class="listings">{found.items.iter().map(|listing| tile(listing, None)).collect_view()}</ul> }.into_any(),
        };
        let choices = [("", "filter-any"), ("true", "listing-available"), ("false", "listing-gone")].map(|(value, text)| (value.to_owned(), t!(text)));
        let address = format!("/listings?{}", query_string(&filter));
        let body = view! {
            <form class="filters" method="get" action="/listings" role="search" data-filters="results">
                <Input name="q" kind="search" label=t!("leads-search") placeholder=t!("listings-search-hint") value=filter.q />
                <Select name="available" label=t!("lead-status") options=choices.into() value=filter.available.map(|is| is.to_string()) />
                <button>{t!("action-apply")}</button>
            </form>
            <div id="results" class="stack">
                {list}
                <Pager address=address cursor=paging.cursor.as_deref() next_cursor=found.next_cursor.as_deref() />
            </div>
        };
        Screen::new(t!("nav-listings"), body).actions(administers.then(|| view! { <a class="button" href="/listings/import">{t!("import")}</a> }))
    })
}

const MATCHES_SHOWN: i64 = 20;

pub async fn for_lead(page: Page, Id(id): Id<LeadId>) -> Reply {
    let lead = leads::get(&page.db, &page.actor, id).await?;
    let found = matches::for_lead(&page.db, &page.actor, id, &Paging::first(MATCHES_SHOWN)).await?;
    page.show(None, || {
        let hint = (found.len() as i64 == MATCHES_SHOWN).then(|| view! { <p class="hint">{t!("matches-best", count = MATCHES_SHOWN)}</p> });
        let list = match found.is_empty() {
            true => view! { <Empty title=t!("matches-empty") next_step=t!("matches-empty-next") /> }.into_any(),
            false => view! { <ul class="listings">{found.iter().map(|(listing, fit)| tile(listing, Some(fit))).collect_view()}</ul> }.into_any(),
        };
        Screen::new(t!("matches"), view! { {list} {hint} }).under(format!("/leads/{}", lead.id), lead.name)
    })
}
