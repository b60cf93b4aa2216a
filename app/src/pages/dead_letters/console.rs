//! All dead letters: the open ones by cause, and a list.

use domain::{
    dead_letters::{DeadLetterSource, DeadLetterState},
    filters::DeadLetterFilter,
    named::Named,
    text,
};
use leptos::prelude::*;
use store::{
    Paging,
    dead_letters::{self, CauseGroup, DeadLetter},
};

use super::{advice, letter::position, origin_name, retries};
use crate::{
    i18n::reader,
    live::{Fragment, LivePart},
    pages::Live,
    ui::{Ago, Confirm, Empty, HiddenField, Input, Once, Pager, Screen, Select, label, options},
    web::{Page, Query, Reply, query_string},
};

pub async fn show(page: Page, Query(filter): Query<DeadLetterFilter>, Query(paging): Query<Paging>) -> Reply {
    let console =
        Live::load(&page, LivePart::DeadLetters { filter: filter.clone(), cursor: paging.cursor }).await?;
    page.show(None, || {
        let show_all = is_narrowed(&filter).then(|| {
            view! {
                <a class="button quiet" href="/dead-letters">
                    {t!("dead-letters-show-all")}
                </a>
            }
        });
        let body = view! {
            <p class="lede">{t!("dead-letters-intro")}</p>
            <form class="filters" method="get" action="/dead-letters" role="search">
                <HiddenField name="state" value=filter.state />
                <HiddenField name="cause" value=filter.cause />
                <Input
                    name="q"
                    kind="search"
                    label=t!("leads-search")
                    placeholder=t!("dead-letters-search-hint")
                    value=filter.q
                />
                <Select
                    name="source"
                    label=t!("dead-letter-source")
                    options={options::<DeadLetterSource>(Some(t!("timeline-everything")))}
                    value=filter.source
                />
                <button>{t!("action-apply")}</button>
                {show_all}
            </form>
            {console.view()}
        };
        Screen::new(t!("nav-dead-letters"), body)
    })
}

pub async fn live_part(page: &Page, mut filter: DeadLetterFilter, paging: Paging) -> Reply<Fragment> {
    let state = filter.state.get_or_insert_with(|| DeadLetterState::Open.to_string()).clone();
    let open = state == DeadLetterState::Open.as_str();
    let letters = dead_letters::list(&page.db, &page.actor, &filter, &paging).await?;
    // A group is reprocessed whole, so none is offered for the part of it that a search finds.
    let searched = text::present(filter.q.as_deref()).is_some();
    let groups = if open && !searched {
        dead_letters::groups(&page.db, &page.actor, &filter).await?
    } else {
        Vec::new()
    };
    let retries = dead_letters::retries(&page.db, &page.actor).await?;
    page.fragment(|| {
        let tabs = DeadLetterState::ALL.iter().map(|&tab| {
            let query = query_string(DeadLetterFilter { state: Some(tab.to_string()), ..filter.clone() });
            let current = (tab.as_str() == state).then_some("page");
            view! {
                <a href=format!("/dead-letters?{query}") aria-current=current>
                    {label(tab)}
                </a>
            }
        });
        let list = match (letters.items.is_empty(), open && !is_narrowed(&filter)) {
            (true, true) => {
                view! { <Empty title=t!("dead-letters-empty") next_step=t!("dead-letters-empty-next") /> }
                    .into_any()
            }
            (true, false) => view! { <Empty title=t!("dead-letters-none") next_step=() /> }.into_any(),
            (false, _) => table(&letters.items, open),
        };
        view! {
            {retries.iter().map(retries::progress).collect_view()}
            <nav class="tabs" aria-label=t!("dead-letter-state")>
                {tabs.collect_view()}
            </nav>
            {(!groups.is_empty())
                .then(|| view! { <ul class="card causes">{groups.iter().map(group).collect_view()}</ul> })}
            {list}
            <Pager
                address=format!("/dead-letters?{}", query_string(&filter))
                cursor=paging.cursor.as_deref()
                next_cursor=letters.next_cursor.as_deref()
            />
        }
        .into_any()
    })
}

fn is_narrowed(filter: &DeadLetterFilter) -> bool {
    [&filter.q, &filter.source, &filter.cause].iter().any(|value| text::present(value.as_deref()).is_some())
}

fn group(CauseGroup { newest, count, first_seen }: &CauseGroup) -> AnyView {
    let query = query_string([("cause", &newest.cause)]);
    let question = view! {
        <HiddenField name="cause" value=Some(&newest.cause) />
        <HiddenField name="newest" value=Some(newest.id) />
        <p>{t!("dead-letters-reprocess-question", count = *count)}</p>
        {(*count > 1).then(retries::rate_choice)}
    };
    view! {
        <li>
            <span class="figure">{reader().number(*count)}</span>
            <div>
                <a class="strong" href=format!("/dead-letters?{query}")>
                    {cause(newest)}
                </a>
                <p>{newest.faults.first().map(advice)}</p>
                <p class="muted">
                    {label(newest.source)} " · " {t!("dead-letters-first-seen")} " " <Ago at=*first_seen />
                    " · " {t!("dead-letters-last-seen")} " " <Ago at=newest.created_at />
                </p>
            </div>
            <Confirm
                action=format!("/dead-letters/reprocess?{query}")
                text=t!("dead-letters-reprocess-all")
                question=question
                answer=t!("dead-letter-reprocess")
            />
        </li>
    }
    .into_any()
}

fn cause(letter: &DeadLetter) -> String {
    let fault = letter.faults.first().map(|fault| reader().language.fault(fault)).unwrap_or_default();
    if letter.source == DeadLetterSource::Activity {
        fault
    } else {
        format!("{}: {fault}", origin_name(letter))
    }
}

fn table(letters: &[DeadLetter], open: bool) -> AnyView {
    view! {
        <form class="selectable" method="post" action="/dead-letters/reprocess">
            <div class="card table">
                <table>
                    <thead>
                        <tr>
                            {open
                                .then(|| {
                                    view! {
                                        <th class="tick">
                                            <span class="visually-hidden">{t!("action-select")}</span>
                                        </th>
                                    }
                                })} <th>{t!("dead-letter-cause")}</th>
                            <th class="optional">{t!("dead-letter-origin")}</th>
                            <th>{t!("dead-letter-received")}</th>
                        </tr>
                    </thead>
                    <tbody>{letters.iter().map(|letter| row(letter, open)).collect_view()}</tbody>
                </table>
            </div>
            <div class="bulk-bar">
                {retries::rate_choice()}
                <button class="primary">{t!("dead-letters-reprocess-selected")}</button>
            </div>
            <Once />
        </form>
    }
    .into_any()
}

fn row(letter: &DeadLetter, open: bool) -> AnyView {
    let cause = cause(letter);
    let tick = open.then(|| {
        view! {
            <td class="tick">
                <input
                    type="checkbox"
                    name="ids"
                    value=letter.id.to_string()
                    aria-label=t!("action-select-one", name = cause.as_str())
                />
            </td>
        }
    });
    view! {
        <tr>
            {tick} <td>
                <a href=format!("/dead-letters/{}", letter.id)>{cause}</a>
            </td> <td class="optional muted">{position(letter)} <div>{letter.destination_title.clone().unwrap_or_else(|| origin_name(letter))}</div></td>
            <td class="nowrap">
                <Ago at=letter.created_at />
            </td>
        </tr>
    }
    .into_any()
}
