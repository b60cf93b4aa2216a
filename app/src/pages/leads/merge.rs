//! Two leads side by side, with a choice wherever they differ.

use domain::{
    ids::LeadId,
    leads::{LeadStatus, MergeInput},
    own_fields::OwnField,
    phone::Isdn,
    text,
    time::date_in,
};
use leptos::prelude::*;
use serde::Deserialize;
use store::{
    Paging,
    leads::{self, Lead, LeadFilter},
};

use super::{
    details::{contact_marks, own_value},
    duplicates::{compare_link, summary},
    form::{Pairs, own_values, value_of},
};
use crate::{
    i18n::reader,
    ui::{Badge, Empty, FaultsAt, HiddenField, Input, Once, Screen, Table},
    web::{Failure, Form, Id, Page, Query, Reply, done},
};

#[derive(Deserialize)]
pub struct Asked {
    from: Option<LeadId>,
    q: Option<String>,
}

pub async fn show(page: Page, Id(id): Id<LeadId>, Query(Asked { from, q }): Query<Asked>) -> Reply {
    match from {
        Some(other) => compare(&page, id, other, &Pairs::new(), None).await,
        None => choose_other(&page, id, q).await,
    }
}

pub async fn merge(page: Page, Id(id): Id<LeadId>, Form(pairs): Form<Pairs>) -> Reply {
    let input = MergeInput {
        from: value_of(&pairs, "from"),
        name: value_of(&pairs, "name"),
        phone: value_of(&pairs, "phone"),
        email: value_of(&pairs, "email"),
        investor_user_id: value_of(&pairs, "investorUserId"),
        agent_email: value_of(&pairs, "agentEmail"),
        fields: own_values(&pairs).collect(),
    };
    match (leads::merge(&page.db, &page.actor, id, &input).await, input.other_lead(id)) {
        (Ok(()), _) => done(format!("/leads/{id}"), "leads-merged"),
        (Err(error), Ok(other)) => {
            compare(&page, id, other, &pairs, Some(Failure::correctable(error)?)).await
        }
        (Err(error), Err(_)) => Err(error.into()),
    }
}

async fn choose_other(page: &Page, id: LeadId, typed: Option<String>) -> Reply {
    let lead = leads::get(&page.db, &page.actor, id).await?;
    let q = text::present(typed.as_deref()).or(Some(lead.name.clone()));
    let mut found = leads::list(
        &page.db,
        &page.actor,
        &LeadFilter { q: q.clone(), ..LeadFilter::default() },
        &Paging::default(),
    )
    .await?
    .items;
    found.retain(|other| other.id != lead.id && !other.is_erased);
    page.show(None, || {
        let row = |other: &Lead| view! { <tr><td>{summary(other)}</td><td>{compare_link(lead.id, other.id)}</td></tr> }.into_any();
        let list = match found.is_empty() {
            true => view! { <Empty title=t!("leads-no-match") next_step=t!("merge-search-next") /> }.into_any(),
            false => view! { <Table headings=&[("field-name", ""), ("merge", "")] rows=found.iter().map(row) /> }.into_any(),
        };
        let body = view! {
            <form class="filters" method="get" role="search">
                <Input name="q" kind="search" label=t!("merge-search") placeholder=t!("leads-search-hint") value=q />
                <button>{t!("leads-search")}</button>
            </form>
            {list}
        };
        Screen::new(t!("merge-title"), body).under(format!("/leads/{}", lead.id), lead.name.clone())
    })
}

/// What a form sends for a value, and what a person reads.
type Value = Option<(String, String)>;

async fn compare(page: &Page, id: LeadId, other: LeadId, sent: &Pairs, failure: Option<Failure>) -> Reply {
    let both =
        [leads::get(&page.db, &page.actor, id).await?, leads::get(&page.db, &page.actor, other).await?];
    let [own, other] = &both;
    if own.id == other.id {
        return done(format!("/leads/{}", own.id), "lead-was-merged");
    }
    page.show(failure, || {
        let same = |value: Option<String>| value.map(|value| (value.clone(), value));
        let row = |name: &str, title: String, value: &dyn Fn(&Lead) -> Value| choice(name, title, both.each_ref().map(value), sent);
        let own_field = |field: &OwnField| {
            let value = |lead: &Lead| lead.extras.fields.get(&field.key).map(|value| (value.clone(), own_value(field, value)));
            row(&format!("fields/{}", field.key), field.name.clone(), &value)
        };
        let rows = [
            row("name", t!("field-name"), &|lead| same(Some(lead.name.clone()))),
            row("phone", t!("field-phone"), &|lead| lead.phone.clone().map(|phone| (phone.clone(), Isdn::stored(phone).readable()))),
            row("email", t!("field-email"), &|lead| same(lead.email.clone())),
            row("investorUserId", t!("lead-investor"), &|lead| same(lead.investor_user_id.map(|id| id.to_string()))),
            row("agentEmail", t!("lead-agent"), &|lead| lead.agent_email.clone().zip(lead.agent_name.clone())),
        ];
        let body = view! {
            <form class="card stack" method="post" action=format!("/leads/{}/merge", own.id)>
                <div class="merge-choice"><span /> {both.each_ref().map(heading)}</div>
                {rows}
                {page.actor.tenant.lead_fields.iter().map(own_field).collect_view()}
                <p class="hint">{t!("merge-keeps-everything")}</p>
                <div class="actions">
                    <button class="primary">{t!("merge-confirm")}</button>
                    <button formaction=format!("/leads/{}/not-duplicate", own.id) formnovalidate>{t!("merge-different-people")}</button>
                </div>
                <HiddenField name="from" value=Some(other.id) />
                <Once />
            </form>
        };
        Screen::new(t!("merge-title"), body).under(format!("/leads/{}", own.id), own.name.clone())
    })
}

fn heading(lead: &Lead) -> AnyView {
    let day = |at| reader().date(date_in(at, reader().zone));
    let last = lead.last_event_at.max(lead.last_request_at);
    view! {
        <div>
            <a class="strong" href=format!("/leads/{}", lead.id)>{lead.name.clone()}</a>
            {(lead.status == LeadStatus::Expired).then(|| view! { " " <Badge state=lead.status /> })}
            {contact_marks(lead)}
            <div class="muted">{format!("{}: {}", t!("lead-created"), day(lead.created_at))}</div>
            <div class="muted">{last.map(|at| format!("{}: {}", t!("lead-last-activity"), day(at)))}</div>
        </div>
    }
    .into_any()
}

/// Of two investor ids, neither is chosen in advance.
fn choice(name: &str, title: String, values: [Value; 2], sent: &Pairs) -> AnyView {
    let [own, other] = &values;
    let differ = own.is_some() && other.is_some() && own != other;
    let usual = own.clone().filter(|_| name != "investorUserId").map(|(value, _)| value);
    let chosen = value_of(sent, name).or(usual);
    let cell = |value: &Value| match value.clone() {
        Some((value, text)) if differ => {
            let checked = chosen.as_ref() == Some(&value);
            view! { <label><input type="radio" name=name.to_owned() value=value checked=checked required /> {text}</label> }.into_any()
        }
        Some((_, text)) => view! { <span>{text}</span> }.into_any(),
        None => view! { <span class="muted">"—"</span> }.into_any(),
    };
    let row = view! {
        <div class="merge-choice" role=if differ { "radiogroup" } else { "group" } aria-label=title.clone()>
            <span>{title.clone()}</span>
            {values.each_ref().map(cell)}
            <FaultsAt pointer=format!("/{name}") />
        </div>
    };
    (own.is_some() || other.is_some()).then_some(row).into_any()
}
