//! A lead's timeline: by day, with the views of one visit folded together.

use chrono_tz::Tz;
use domain::{activity::Payload, filters::TimelineFilter, ids::LeadId, text, time::date_in};
use leptos::prelude::*;

use store::{
    Paging,
    leads::{self, Entry, EntryContent, FeedSource, Lead},
};
use uuid::Uuid;

use super::entries::Entries;
use crate::{
    i18n::reader,
    live::Fragment,
    ui::{Empty, Notice, Pager},
    web::{Page, Reply, query_string},
};

const PAGE_ENTRIES: i64 = 100;

pub async fn live_part(
    page: &Page,
    id: LeadId,
    seen: i64,
    filter: TimelineFilter,
    cursor: Option<String>,
) -> Reply<Fragment> {
    let db = &page.db;
    let actor = &page.actor;
    let lead = leads::get(db, actor, id).await?;
    let read = async |limit: i64| {
        leads::timeline(db, actor, id, &filter, &Paging::at(Some(limit), cursor.clone())).await
    };
    let mut entries = read(PAGE_ENTRIES).await?;
    if entries.next_cursor.is_some() {
        let length = length_with_whole_visits(&read(2 * PAGE_ENTRIES).await?.items, actor.zone());
        if length > PAGE_ENTRIES {
            entries = read(length).await?;
        }
    }
    let objects = entries.items.iter().filter_map(|entry| match &entry.content {
        EntryContent::Activity(payload) => payload.object(),
        _ => None,
    });
    let catalogue = store::listings::catalogue(db, actor, &objects.collect::<Vec<_>>()).await?;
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
        let drawn = Entries {
            lead: lead.id,
            seen,
            catalogue: &catalogue,
            object_url: actor.tenant.object_url.as_deref(),
        };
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
            view! {
                <Empty
                    title=t!("timeline-no-match")
                    next_step=view! { <a href=format!("/leads/{id}")>{t!("timeline-show-all")}</a> }
                />
            }
            .into_any()
        });
        view! {
            {why_quiet(&lead, source)}
            {days.collect_view()}
            {nothing}
            <Pager
                address=format!("/leads/{id}?{}", query_string(&filter))
                cursor=cursor.as_deref()
                next_cursor=entries.next_cursor.as_deref()
            />
        }
        .into_any()
    })
}

/// A page goes on past its usual end, until no visit that it shows has further views.
fn length_with_whole_visits(entries: &[Entry], zone: Tz) -> i64 {
    let key = |entry: &Entry| visit(entry).map(|session| (session, date_in(entry.at, zone)));
    let mut length = entries.len().min(PAGE_ENTRIES as usize);
    for (index, entry) in entries.iter().enumerate().skip(length) {
        if key(entry).is_some() && entries[..length].iter().any(|shown| key(shown) == key(entry)) {
            length = index + 1;
        }
    }
    length as i64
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
    match &entry.content {
        EntryContent::Activity(Payload::Viewed(view)) => Some(view.session_id),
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
        _ if lead.is_erased => return None,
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
    Some(view! { <Notice tone="info" content=view! { <p>{text} {link}</p> } /> }.into_any())
}
