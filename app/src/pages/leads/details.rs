//! Who a lead is, and the marks that go wherever it is shown.

use chrono::TimeDelta;
use domain::{
    access::Permission,
    leads::{LeadDetails, LeadExtras, LeadStatus},
    own_fields::{FieldKind, OwnField},
    phone::Isdn,
    time::date_in,
};
use leptos::prelude::*;
use rust_decimal::Decimal;
use store::{Actor, leads::Lead};

use crate::{
    i18n::reader,
    ui::{Confirm, Fact, Input, Once, Time},
    web::query_string,
};

pub fn contact_marks(lead: &Lead) -> AnyView {
    let marks = [(lead.do_not_contact, "request-do-not-contact"), (lead.opted_out, "lead-opted-out")];
    let badge =
        |(_, text): (bool, &str)| view! { " " <span class="badge" data-state="failed">{t!(text)}</span> };
    marks.into_iter().filter(|&(is_set, _)| is_set).map(badge).collect_view().into_any()
}

pub fn tags(lead: &Lead) -> Option<AnyView> {
    let link = |tag: &String| view! { <a class="chip" href=format!("/leads?{}", query_string([("tag", tag)]))>{tag.clone()}</a> };
    (!lead.extras.tags.is_empty()).then(|| {
        view! { <div class="tags">{lead.extras.tags.iter().map(link).collect_view()}</div> }.into_any()
    })
}

/// In the reader's way of writing numbers and dates.
pub fn own_value(field: &OwnField, stored: &str) -> String {
    let written = match field.kind {
        FieldKind::Number => stored.parse().ok().map(|number: Decimal| reader().number(number)),
        FieldKind::Date => stored.parse().ok().map(|date| reader().date(date)),
        FieldKind::Text | FieldKind::Choice => None,
    };
    written.unwrap_or_else(|| stored.to_owned())
}

/// What merged leads had, and this one does not.
fn also_known_as(lead: &Lead, former: &[(LeadDetails, LeadExtras)], own_fields: &[OwnField]) -> Vec<String> {
    let values = |details: &LeadDetails, extras: &LeadExtras| -> Vec<String> {
        let investor = details.investor.map(|id| id.to_string());
        let fixed = [
            Some(details.name.clone()),
            details.phone.as_ref().map(Isdn::readable),
            details.email.clone(),
            investor,
        ];
        let own = own_fields.iter().map(|field| {
            Some(format!("{}: {}", field.name, own_value(field, extras.fields.get(&field.key)?)))
        });
        fixed.into_iter().chain(own).flatten().collect()
    };
    let mut all = values(&lead.details(), &lead.extras);
    let current = all.len();
    for value in former.iter().flat_map(|(details, extras)| values(details, extras)) {
        if !all.contains(&value) {
            all.push(value);
        }
    }
    all.split_off(current)
}

pub fn view(
    lead: &Lead,
    former: &[(LeadDetails, LeadExtras)],
    until: Option<String>,
    actor: &Actor,
) -> AnyView {
    let zone = reader().zone;
    let own_fields = &actor.tenant.lead_fields;
    let date = |at| view! { <Time at=at text=reader().date(date_in(at, zone)) /> }.into_any();
    // Nobody should be one tap away from calling a person who has said no.
    let contact = |address: String, text: String| match lead.do_not_contact {
        true => text.into_any(),
        false => view! { <a href=address>{text}</a> }.into_any(),
    };
    let phone =
        lead.phone.clone().map(|phone| contact(format!("tel:+{phone}"), Isdn::stored(phone).readable()));
    let email = lead.email.clone().map(|email| contact(format!("mailto:{email}"), email));
    let investor = lead.investor_user_id.map(|id| view! { <code>{id.to_string()}</code> });
    let own_values = own_fields.iter().filter_map(|field| {
        let value = own_value(field, lead.extras.fields.get(&field.key)?);
        Some(view! { <Fact name=field.name.clone() value=value /> })
    });
    let others: Vec<_> = also_known_as(lead, former, own_fields)
        .into_iter()
        .map(|value| view! { <div>{value}</div> })
        .collect();
    let active = lead.status == LeadStatus::Active;
    let lifetime = TimeDelta::days(actor.tenant.business.lead_lifetime_days.into());
    let proposed = date_in(lead.expires_at + lifetime, zone).to_string();
    let extend = active.then(|| {
        view! {
            <form class="filters" method="post" action=format!("/leads/{}/extend", lead.id)>
                <Input name="until" kind="date" label=t!("lead-extend-until") value=until.or(Some(proposed)) />
                <button>{t!("lead-extend")}</button>
                <Once />
            </form>
        }
    });
    view! {
        <section class="card stack">
            <h2>{t!("lead-details")}</h2>
            <dl class="facts">
                {phone.map(|phone| view! { <Fact name=t!("field-phone") value=phone /> })}
                {email.map(|email| view! { <Fact name=t!("field-email") value=email /> })}
                <Fact name=t!("lead-agent") value=lead.agent_name.clone().unwrap_or_else(|| t!("lead-unassigned")) />
                {lead.extras.source.clone().map(|source| view! { <Fact name=t!("lead-source") value=source /> })}
                {tags(lead).map(|tags| view! { <Fact name=t!("lead-tags") value=tags /> })}
                {own_values.collect_view()}
                {(!others.is_empty() && !lead.is_erased).then(|| view! { <Fact name=t!("lead-also-known-as") value=others /> })}
                <Fact name=t!("lead-created") value=date(lead.created_at) />
                <Fact
                    name=if active { t!("lead-expires") } else { t!("lead-expired") }
                    value=view! { <span class:soon=lead.expiring_soon>{date(lead.expires_at)}</span> }
                />
            </dl>
            {investor.map(|investor| view! { <details><summary class="muted">{t!("lead-investor")}</summary> {investor}</details> })}
            {extend}
            {(!lead.is_erased).then(|| rare_actions(lead, actor))}
        </section>
    }
    .into_any()
}

fn rare_actions(lead: &Lead, actor: &Actor) -> AnyView {
    let path = |action: &str| format!("/leads/{}/{action}", lead.id);
    let for_admins = actor.role.may(Permission::Administer).then(|| {
        view! {
            <a class="button" href=format!("/privacy?lead={}", lead.id)>{t!("nav-privacy")}</a>
            <Confirm action=path("delete") text=t!("action-delete") question=t!("lead-delete-question") answer=t!("action-delete-for-good") />
        }
    });
    view! {
        <div class="actions">
            <a class="button" href=path("merge")>{t!("merge")}</a>
            {for_admins}
        </div>
    }
    .into_any()
}
