//! A lead's timeline: by day, with the views of one visit folded together.

use domain::{activity::Payload, ids::LeadId, text, time::date_in};
use leptos::prelude::*;
use serde::Deserialize;
use store::{
    Paging,
    leads::{self, Entry, FeedSource, Happening, Lead, TimelineFilter},
};
use uuid::Uuid;

use super::entries::Entries;
use crate::{
    i18n::reader,
    live::Fragment,
    pages::parse,
    ui::{empty, notice, pager},
    web::{Page, Reply, query_string},
};

const PAGE_ENTRIES: i64 = 100;

#[derive(Deserialize)]
struct Position {
    id: LeadId,
    /// What the reader had seen when they opened the page; later entries are marked as new.
    seen: i64,
    cursor: Option<String>,
}

pub async fn region(page: &Page, query: &str) -> Reply<Fragment> {
    let (Position { id, seen, cursor }, filter): (Position, TimelineFilter) = (parse(query)?, parse(query)?);
    let cursor = cursor.filter(|cursor| !cursor.is_empty());
    let (db, actor) = (&page.db, &page.actor);
    let lead = leads::get(db, actor, id).await?;
    let entries = leads::timeline(
        db,
        actor,
        id,
        &filter,
        &Paging { limit: Some(PAGE_ENTRIES), cursor: cursor.clone() },
    )
    .await?;
    let source = leads::feed_source(db, actor, &lead).await?;
    // A filter or an older page may hide what is new.
    if [&cursor, &filter.kind, &filter.from, &filter.to]
        .iter()
        .all(|part| text::present(part.as_deref()).is_none())
    {
        leads::mark_seen(db, actor, &lead).await?;
    }

    page.fragment(|| {
        let zone = reader().zone;
        let drawn = Entries { seen, object_url: actor.tenant.object_url.as_deref() };
        let days = entries.items.chunk_by(|a, b| date_in(a.at, zone) == date_in(b.at, zone)).map(|day| {
            let items = fold_visits(day).iter().map(|group| drawn.item(group)).collect_view();
            view! {
                <section class="day">
                    <h2>{reader().day_heading(date_in(day[0].at, zone))}</h2>
                    <ol class="card timeline">{items}</ol>
                </section>
            }
        });
        let nothing = entries.items.is_empty().then(|| {
            empty(
                t!("timeline-no-match"),
                view! { <a href=format!("/leads/{id}")>{t!("timeline-show-all")}</a> },
            )
        });
        view! {
            {why_quiet(&lead, source)}
            {days.collect_view()}
            {nothing}
            {pager(
                &format!("/leads/{id}?{}", query_string(&filter)),
                cursor.as_deref(),
                entries.next_cursor.as_deref(),
            )}
        }
        .into_any()
    })
}

/// A visit stands where its latest view does; every other entry is a group of one.
fn fold_visits(entries: &[Entry]) -> Vec<Vec<&Entry>> {
    let mut groups: Vec<Vec<&Entry>> = Vec::new();
    for entry in entries {
        match groups.iter_mut().find(|group| visit(entry).is_some() && visit(group[0]) == visit(entry)) {
            Some(group) => group.push(entry),
            None => groups.push(vec![entry]),
        }
    }
    groups
}

fn visit(entry: &Entry) -> Option<Uuid> {
    match &entry.happening {
        Happening::Activity(Payload::Viewed(view)) => Some(view.session_id),
        _ => None,
    }
}

fn why_quiet(lead: &Lead, source: FeedSource) -> Option<AnyView> {
    let link = |href: String, text: String| {
        Some(view! {
            " "
            <a href=href>{text}</a>
        })
    };
    let (text, link) = match source {
        FeedSource::Receiving if lead.last_event_at.is_some() => return None,
        FeedSource::Receiving => (t!("feed-waiting"), None),
        FeedSource::NoInvestor => {
            (t!("feed-no-investor"), link(format!("/leads/{}/edit", lead.id), t!("feed-link-investor")))
        }
        FeedSource::Expired => (t!("feed-expired"), None),
        FeedSource::TenantBarred => (t!("feed-tenant-barred"), None),
        FeedSource::OtherLead(other) => {
            (t!("feed-other-lead"), other.and_then(|(id, name)| link(format!("/leads/{id}"), name)))
        }
    };
    Some(notice("info", view! { <p>{text} {link}</p> }))
}
