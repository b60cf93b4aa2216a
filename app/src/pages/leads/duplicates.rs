//! Leads that may be one person: all the pairs, and those of one lead.

use domain::{ids::LeadId, leads::MergeInput, phone::Isdn};
use leptos::prelude::*;
use store::{
    Paging,
    leads::{self, Duplicate, Lead, LikelyPair},
};

use super::details::contact_marks;
use crate::{
    i18n::reader,
    islands::{Acquaintance, acquaintances},
    ui::{Empty, Notice, Pager, Screen, Table, label},
    web::{Form, Id, Page, Query, Reply, done},
};

pub async fn show(page: Page, Query(paging): Query<Paging>) -> Reply {
    let pairs = leads::likely_pairs(&page.db, &page.actor, &paging).await?;
    page.show(None, || {
        let headings = [("duplicates-older", ""), ("duplicates-newer", ""), ("duplicates-reason", "")];
        let list = match pairs.items.is_empty() {
            true => view! { <Empty title=t!("duplicates-empty") next_step=t!("duplicates-empty-next") /> }.into_any(),
            false => view! { <Table headings=&headings rows=pairs.items.iter().map(row) /> }.into_any(),
        };
        let body = view! {
            {list}
            <Pager address="/leads/duplicates" cursor=paging.cursor.as_deref() next_cursor=pairs.next_cursor.as_deref() />
        };
        Screen::new(t!("duplicates"), body).under("/leads", t!("nav-leads"))
    })
}

pub async fn mark_distinct(page: Page, Id(id): Id<LeadId>, Form(input): Form<MergeInput>) -> Reply {
    leads::mark_distinct(&page.db, &page.actor, id, &input).await?;
    done("/leads/duplicates", "not-duplicates")
}

pub(super) fn summary(lead: &Lead) -> AnyView {
    view! {
        <a class="strong" href=format!("/leads/{}", lead.id)>{lead.name.clone()}</a>
        {contact_marks(lead)}
        <div>{lead.phone.clone().map(|phone| Isdn::stored(phone).readable())}</div>
        <div class="muted breakable">{lead.email.clone()}</div>
    }
    .into_any()
}

pub(super) fn compare_link(survivor: LeadId, other: LeadId) -> AnyView {
    view! { <a href=format!("/leads/{survivor}/merge?from={other}")>{t!("duplicates-compare")}</a> }
        .into_any()
}

fn row(LikelyPair { older, newer, reason }: &LikelyPair) -> AnyView {
    view! {
        <tr>
            <td>{summary(older)}</td>
            <td>{summary(newer)}</td>
            <td>{label(*reason)} <div>{compare_link(older.id, newer.id)}</div></td>
        </tr>
    }
    .into_any()
}

pub(super) fn notice(lead: LeadId, duplicates: Vec<Duplicate>) -> Option<AnyView> {
    let item = |Acquaintance { lead: other, text }| {
        let (name, compare) = other.map(|(id, name)| (format!("{name}: "), compare_link(lead, id))).unzip();
        view! { <li>{name} {text} " " {compare}</li> }
    };
    let items: Vec<_> = acquaintances(reader().language, duplicates).people.into_iter().map(item).collect();
    (!items.is_empty()).then(|| {
        view! { <Notice tone="warn" content=view! { <p class="strong">{t!("known-title")}</p> <ul>{items}</ul> } /> }.into_any()
    })
}
