//! What happened to a number, and who has opted out. A number travels in a form, never in an address.

mod history;
mod journeys;

use axum::{Router, routing::get};
use leptos::prelude::*;
use serde::Deserialize;
use store::{
    Paging,
    sms::{
        lookup,
        opt_outs::{self, OptOutChange},
    },
};

use crate::{
    i18n::reader,
    ui::{Empty, Input, Once, Pager, Screen, Table, Time},
    web::{Failure, Form, Page, Query, Reply},
};

pub fn routes<S: Clone + Send + Sync + 'static>() -> Router<S> {
    Router::new().route("/numbers", get(show).post(look_up))
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Asked {
    isdn: String,
    opt_out: Option<bool>,
}

async fn show(page: Page, Query(paging): Query<Paging>) -> Reply {
    let changes = opt_outs::changes(&page.db, &page.actor, None, &paging).await?;
    page.show(None, || {
        let list = if changes.items.is_empty() {
            view! { <Empty title=t!("opt-outs-empty") next_step=t!("opt-outs-empty-next") /> }.into_any()
        } else {
            let rows = changes.items.iter().map(|change| {
                view! {
                    <tr>
                        <td class="nowrap">{change.isdn.masked()}</td>
                        <td>{described(change)}</td>
                        <td>
                            <Time at=change.at text=reader().date_time(change.at) />
                        </td>
                    </tr>
                }
            });
            view! {
                <Table
                    headings=&[("handset-number", ""), ("audit-what", ""), ("audit-when", "")]
                    rows=rows.map(IntoAny::into_any)
                />
            }
            .into_any()
        };
        screen(
            None,
            view! {
                <h2>{t!("opt-outs")}</h2>
                {list}
                <Pager
                    address="/numbers"
                    cursor=paging.cursor.as_deref()
                    next_cursor=changes.next_cursor.as_deref()
                />
            }
            .into_any(),
        )
    })
}

async fn look_up(page: Page, Form(Asked { isdn, opt_out }): Form<Asked>) -> Reply {
    let found = async {
        if let Some(opt_out) = opt_out {
            opt_outs::set(&page.db, &page.actor, &isdn, opt_out).await?;
        }
        let history = lookup::look_up(&page.db, &page.actor, &isdn).await?;
        let journeys = store::journeys::history::of_number(&page.db, &page.actor, &history.isdn).await?;
        let events = store::customer_events::of_number(&page.db, &page.actor, &history.isdn).await?;
        Ok((history, journeys, events))
    };
    match found.await {
        Ok((found, journeys, events)) => {
            page.show(None, || screen(Some(isdn), history::view(&found, &journeys, &events)))
        }
        Err(error) => page.show(Some(Failure::correctable(error)?), || screen(Some(isdn), ().into_any())),
    }
}

fn screen(typed: Option<String>, content: AnyView) -> Screen {
    let body = view! {
        <p class="lede">{t!("numbers-intro")}</p>
        <form class="filters" method="post" action="/numbers" role="search">
            <Input name="isdn" kind="search" label=t!("handset-number") value=typed required=true />
            <button class="primary">{t!("numbers-look-up")}</button>
            <Once />
        </form>
        {content}
    };
    Screen::new(t!("nav-numbers"), body).actions(view! {
        <a class="button" href="/numbers/import">
            {t!("opt-outs-import")}
        </a>
    })
}

fn described(change: &OptOutChange) -> String {
    match &change.actor_name {
        Some(person) => {
            t!(if change.opted_out { "opt-out-by" } else { "opt-in-by" }, person = person.as_str())
        }
        None => t!(if change.opted_out { "opt-out-by-reply" } else { "opt-in-by-reply" }),
    }
}
