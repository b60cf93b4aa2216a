//! All dead letters: the open ones by cause, and a list.

use domain::{activity::DeadLetterState, ids::DeadLetterId, named::Named};
use leptos::prelude::*;
use serde::Deserialize;
use store::{
    Paging,
    dead_letters::{self, CauseGroup, DeadLetter, DeadLetterFilter, Selection},
};

use super::advice;
use crate::{
    i18n::reader,
    live::{Fragment, RegionKind},
    pages::{Live, parse},
    ui::{Screen, ago, confirm, empty, label, pager},
    web::{Form, Page, Query, Reply, done, query_string},
};

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Ticked {
    ids: Vec<DeadLetterId>,
}

pub async fn show(page: Page) -> Reply {
    let console =
        Live::load(&page, RegionKind::DeadLetters, page.visitor.uri.query().unwrap_or_default().to_owned())
            .await?;
    page.show(None, || {
        Screen::new(
            t!("nav-dead-letters"),
            view! { <p class="lede">{t!("dead-letters-intro")}</p> {console.view()} },
        )
    })
}

pub async fn reprocess(
    page: Page,
    Query(group): Query<DeadLetterFilter>,
    Form(ticked): Form<Ticked>,
) -> Reply {
    let selection =
        Selection { ids: group.cause.is_none().then_some(ticked.ids), cause: group.cause, code: None };
    let count = dead_letters::reprocess(&page.db, &page.actor, &selection).await?;
    done(format!("/dead-letters?count={count}"), "reprocessing")
}

pub async fn region(page: &Page, query: &str) -> Reply<Fragment> {
    let (mut filter, paging): (DeadLetterFilter, Paging) = (parse(query)?, parse(query)?);
    let state = filter.state.get_or_insert_with(|| DeadLetterState::Open.to_string()).clone();
    let open = state == DeadLetterState::Open.as_str();
    let letters = dead_letters::list(&page.db, &page.actor, &filter, &paging).await?;
    let mut groups = if open { dead_letters::groups(&page.db, &page.actor).await? } else { Vec::new() };
    groups.retain(|group| filter.cause.as_ref().is_none_or(|cause| *cause == group.cause));

    page.fragment(|| {
        let tabs = DeadLetterState::ALL.iter().map(|&tab| {
            view! { <a href=format!("/dead-letters?state={tab}") aria-current=(tab.as_str() == state).then_some("page")>{label(tab)}</a> }
        });
        let list = match (letters.items.is_empty(), open) {
            (true, true) => empty(t!("dead-letters-empty"), t!("dead-letters-empty-next")),
            (true, false) => empty(t!("dead-letters-none"), ()),
            (false, _) => table(&letters.items, open),
        };
        view! {
            <nav class="tabs" aria-label=t!("dead-letter-state")>{tabs.collect_view()}</nav>
            {(!groups.is_empty()).then(|| view! { <ul class="card causes">{groups.iter().map(group).collect_view()}</ul> })}
            {list}
            {pager(&format!("/dead-letters?{}", query_string(&filter)), paging.cursor.as_deref(), letters.next_cursor.as_deref())}
        }
        .into_any()
    })
}

fn group(group: &CauseGroup) -> AnyView {
    let query = query_string([("cause", &group.cause)]);
    view! {
        <li>
            <span class="figure">{reader().number(group.count)}</span>
            <div>
                <a class="strong" href=format!("/dead-letters?{query}")>{reader().language.fault(&group.example)}</a>
                <p>{advice(&group.example)}</p>
                <p class="muted">{t!("dead-letters-first-seen")} " " {ago(group.first_seen)} " · " {t!("dead-letters-last-seen")} " " {ago(group.last_seen)}</p>
            </div>
            {confirm(format!("/dead-letters/reprocess?{query}"), t!("dead-letters-reprocess-all"), t!("dead-letters-reprocess-question", count = group.count), t!("dead-letter-reprocess"))}
        </li>
    }
    .into_any()
}

fn table(letters: &[DeadLetter], open: bool) -> AnyView {
    view! {
        <form class="selectable" method="post" action="/dead-letters/reprocess">
            <div class="card table">
                <table>
                    <thead>
                        <tr>
                            {open.then(|| view! { <th class="tick"><span class="visually-hidden">{t!("action-select")}</span></th> })}
                            <th>{t!("dead-letter-cause")}</th>
                            <th class="optional">{t!("dead-letter-origin")}</th>
                            <th>{t!("dead-letter-received")}</th>
                        </tr>
                    </thead>
                    <tbody>{letters.iter().map(|letter| row(letter, open)).collect_view()}</tbody>
                </table>
            </div>
            <div class="bulk-bar"><button class="primary">{t!("dead-letters-reprocess-selected")}</button></div>
        </form>
    }
    .into_any()
}

fn row(letter: &DeadLetter, open: bool) -> AnyView {
    let cause = letter.faults.first().map(|fault| reader().language.fault(fault)).unwrap_or_default();
    let tick = open.then(|| view! { <td class="tick"><input type="checkbox" name="ids" value=letter.id.to_string() aria-label=t!("action-select-one", name = cause.as_str()) /></td> });
    view! {
        <tr>
            {tick}
            <td><a href=format!("/dead-letters/{}", letter.id)>{cause}</a></td>
            <td class="optional muted">{super::letter::position(letter)} <div><code>{letter.topic.clone()}</code></div></td>
            <td class="nowrap">{ago(letter.created_at)}</td>
        </tr>
    }
    .into_any()
}
