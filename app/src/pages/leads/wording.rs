//! A client's wishes in the reader's words, for the timeline and the summary alike.

use std::collections::BTreeSet;

use domain::activity::FilterApplied;
use leptos::prelude::*;
use uuid::Uuid;

use crate::i18n::reader;

/// A record from before the limit on lists may have thousands.
const ROOM_COUNTS_SHOWN: usize = 20;

pub fn filter_terms(filter: &FilterApplied, currency: Option<&str>) -> Vec<String> {
    let named = |name: &Option<String>, id: Option<String>, unnamed: &str| {
        name.clone().or_else(|| Some(t!(unnamed, id = id?)))
    };
    let terms = [
        named(&filter.city_name, filter.city_id.map(|id| id.to_string()), "term-city"),
        named(&filter.developer_name, filter.developer_company_id.map(short_id), "term-developer"),
        named(&filter.project_name, filter.project_id.map(short_id), "term-project"),
        rooms(&filter.rooms),
        filter.price.and_then(|range| reader().price_range(range, currency)),
    ];
    terms.into_iter().flatten().collect()
}

pub fn rooms(counts: &[i32]) -> Option<String> {
    let distinct: BTreeSet<i32> = counts.iter().copied().collect();
    let studio = distinct.contains(&0).then(|| t!("term-rooms", count = 0));
    let others: Vec<i32> = distinct.into_iter().filter(|&count| count != 0).take(ROOM_COUNTS_SHOWN).collect();
    let list: Vec<String> = others.iter().map(i32::to_string).collect();
    let others = match others[..] {
        [] => None,
        [count] => Some(t!("term-rooms", count = count)),
        [.., last] => Some(t!("term-rooms-several", list = list.join(", "), count = last)),
    };
    studio.into_iter().chain(others).reduce(|studio, others| format!("{studio}, {others}"))
}

/// An object that is not among the listings is known by its project and a short id.
pub fn object_link(id: Uuid, project: Option<&str>, url_pattern: Option<&str>) -> AnyView {
    let name = match project {
        Some(project) => t!("term-object-in", id = short_id(id), project = project),
        None => t!("term-object", id = short_id(id)),
    };
    match url_pattern {
        Some(pattern) => view! {
            <a href=pattern.replace("{id}", &id.to_string()) target="_blank" rel="noreferrer">
                {name}
            </a>
        }
        .into_any(),
        None => view! { <span title=id.to_string()>{name}</span> }.into_any(),
    }
}

/// The end of an id, because time-ordered ids all start alike.
fn short_id(id: Uuid) -> String {
    format!("{:06X}", id.as_u128() & 0xff_ffff)
}
