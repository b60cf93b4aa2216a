//! One listing, and who wants it.

use domain::{
    access::Permission,
    listings::{Fit, Property},
};
use leptos::prelude::*;
use store::{Actor, Paging, leads::Lead, listings, matches};

use super::parts::{area, gone, picture, picture_address, price, rooms, why};
use crate::{
    pages::leads::summary,
    ui::{Confirm, Empty, Fact, Screen},
    web::{Id, Page, Reply, done},
};

const CLIENTS_SHOWN: i64 = 25;

pub async fn show(page: Page, Id(id): Id<String>) -> Reply {
    let listing = listings::get(&page.db, &page.actor, &id).await?;
    let clients = matches::for_listing(&page.db, &page.actor, &id, &Paging::first(CLIENTS_SHOWN)).await?;
    let administers = page.actor.role.may(Permission::Administer);
    page.show(None, || {
        let list = match clients.is_empty() {
            true => view! { <Empty title=t!("interested-empty") next_step=t!("interested-empty-next") /> }.into_any(),
            false => {
                let rows = clients.iter().map(|(lead, fit)| client(lead, fit, &listing, &page.actor));
                view! { <ul class="card causes">{rows.collect_view()}</ul> }.into_any()
            }
        };
        let is_cut = clients.len() as i64 == CLIENTS_SHOWN;
        let body = view! {
            <div class="columns">
                <section class="stack">
                    <h2>{t!("interested")}</h2>
                    {list}
                    {is_cut.then(|| view! { <p class="hint">{t!("interested-best", count = CLIENTS_SHOWN)}</p> })}
                </section>
                {details(&listing, &page.actor)}
            </div>
        };
        let delete = administers.then(|| {
            view! {
                <Confirm
                    action=format!("/listings/{}/delete", listing.id)
                    text=t!("action-delete")
                    question=t!("listing-delete-question")
                    answer=t!("action-delete-for-good")
                />
            }
        });
        Screen::new(listing.title.clone(), body).under("/listings", t!("nav-listings")).status(gone(&listing).into_any()).actions(delete)
    })
}

pub async fn delete(page: Page, Id(id): Id<String>) -> Reply {
    listings::delete(&page.db, &page.actor, &id).await?;
    done("/listings", "listing-deleted")
}

fn client(lead: &Lead, fit: &Fit, listing: &Property, actor: &Actor) -> AnyView {
    view! {
        <li>
            <div>
                <a class="strong" href=format!("/leads/{}", lead.id)>{lead.name.clone()}</a> " " {summary::stage(lead, actor)}
                {why(listing, fit)}
            </div>
            <div class="actions">{summary::ways_to_reach(lead)}</div>
        </li>
    }
    .into_any()
}

fn details(listing: &Property, actor: &Actor) -> AnyView {
    let facts = [
        ("interests-price", price(listing)),
        ("interests-rooms", rooms(listing)),
        ("column-use-area", area(listing)),
        ("column-use-city", listing.city.clone()),
        ("column-use-listing_id", Some(listing.own_id.clone())),
    ];
    let facts =
        facts.into_iter().filter_map(|(name, value)| Some(view! { <Fact name=t!(name) value=value? /> }));
    let on_storefront = actor.tenant.object_url.as_ref().filter(|_| listing.own_id.parse() == Ok(listing.id));
    let url = listing
        .url
        .clone()
        .or_else(|| on_storefront.map(|pattern| pattern.replace("{id}", &listing.id.to_string())));
    let is_held_back = listing.image_url.is_some()
        && picture_address(listing).is_none()
        && actor.role.may(Permission::Administer);
    view! {
        <section class="card stack listing">
            {picture(listing)}
            {is_held_back.then(|| view! { <p class="hint">{t!("listing-picture-held-back")}</p> })}
            <dl class="facts">{facts.collect_view()}</dl>
            {url.map(|url| view! { <a class="button" href=url target="_blank" rel="noreferrer">{t!("listing-open")}</a> })}
        </section>
    }
    .into_any()
}
