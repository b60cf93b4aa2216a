//! Who changed what.

mod details;
pub mod export;

use domain::named::Named;
use leptos::prelude::*;
use store::{
    Paging,
    access::manage::{self, User},
    audit::{self, Action, AuditEntry, AuditFilter},
};

use crate::{
    i18n::reader,
    ui::{Empty, Input, Pager, Screen, Select, Table, Time, label},
    web::{Page, Query, Reply, query_string},
};

const COLUMNS: [(&str, &str); 2] = [("audit-who", "byline"), ("audit-what", "")];

pub async fn show(page: Page, Query(filter): Query<AuditFilter>, Query(paging): Query<Paging>) -> Reply {
    let entries = audit::list(&page.db, &page.actor, &filter, &paging).await?;
    let people = manage::list(&page.db, &page.actor).await?;
    page.show(None, || {
        let list = if entries.items.is_empty() {
            let show_all = view! { <a href="/audit">{t!("audit-show-all")}</a> };
            view! { <Empty title=t!("timeline-no-match") next_step=show_all /> }.into_any()
        } else {
            view! { <Table headings=&COLUMNS rows=entries.items.iter().map(row) /> }.into_any()
        };
        let address = format!("/audit?{}", query_string(&filter));
        let export = format!("/audit/export?{}", query_string(&filter));
        let body = view! {
            {filters(filter, people)}
            {list}
            <Pager address=address cursor=paging.cursor.as_deref() next_cursor=entries.next_cursor.as_deref() />
        };
        Screen::new(t!("nav-audit"), body).actions(view! { <a class="button" href=export>{t!("action-export")}</a> })
    })
}

fn filters(filter: AuditFilter, people: Vec<User>) -> AnyView {
    let any = |text: String| [(String::new(), text)].into_iter();
    let people = any(t!("leads-any-agent"))
        .chain(people.into_iter().map(|person| (person.email, person.name)))
        .collect();
    let mut kinds: Vec<(String, String)> =
        Action::ALL.iter().map(|&action| (action.to_string(), label(action))).collect();
    kinds.sort();
    view! {
        <form class="filters" method="get" action="/audit" role="search">
            <Select name="person" label=t!("audit-who") options=people value=filter.person />
            <Select name="kind" label=t!("audit-what") options=any(t!("timeline-everything")).chain(kinds).collect() value=filter.kind />
            <Input name="subject" label=t!("audit-subject") value=filter.subject />
            <Input name="from" kind="date" label=t!("timeline-from") value=filter.from />
            <Input name="to" kind="date" label=t!("timeline-to") value=filter.to />
            <button>{t!("action-apply")}</button>
        </form>
    }
    .into_any()
}

fn row(entry: &AuditEntry) -> AnyView {
    let section = match entry.action.to_string().split('.').next() {
        Some("lead" | "message") => Some("leads"),
        // A draft that was deleted has no page.
        Some("campaign") => entry.subject_name.as_ref().map(|_| "campaigns"),
        Some("request") => Some("requests"),
        Some("dead_letter") => Some("dead-letters"),
        _ => None,
    };
    let subject = match section.zip(entry.subject_id) {
        Some((section, id)) => {
            let name = entry.subject_name.clone().unwrap_or_else(|| t!("dead-letter-title"));
            let run = entry.detail["run"].as_str().map(|run| format!("/runs/{run}"));
            let address = run.unwrap_or(format!("/{section}/{id}"));
            Some(
                view! {
                    <a class="in-sentence" href=address>
                        {name}
                    </a>
                }
                .into_any(),
            )
        }
        None => entry.subject_name.clone().map(IntoAny::into_any),
    };
    view! {
        <tr>
            <td>
                {entry.actor_name.clone().unwrap_or_else(|| t!("audit-command-line"))} <div class="muted">
                    <Time at=entry.at text=reader().date_time(entry.at) />
                </div>
            </td>
            <td>
                {label(entry.action)} {subject.map(|subject| (": ", subject))}
                <div class="muted">{details::describe(entry).join(" · ")}</div>
            </td>
        </tr>
    }
    .into_any()
}
