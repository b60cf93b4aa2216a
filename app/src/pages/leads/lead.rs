//! One lead: its timeline, and beside it what the client wants and who they are.

use chrono::TimeDelta;
use domain::{ids::LeadId, leads::LeadStatus, phone::Isdn, time::date_in};
use leptos::prelude::*;
use serde::Deserialize;
use store::{
    Paging,
    leads::{self, EntryKind, Lead, TimelineFilter},
};

use crate::{
    i18n::reader,
    live::RegionKind,
    pages::Live,
    ui::{Input, Screen, Select, TextArea, badge, confirm, fact, options, post_button, when},
    web::{Failure, Id, Page, Query, Reply, query_string},
};

/// What was typed into the page's small forms.
#[derive(Default, Deserialize)]
pub struct Typed {
    pub text: Option<String>,
    pub until: Option<String>,
}

pub async fn show(
    page: Page,
    Id(id): Id<LeadId>,
    Query(filter): Query<TimelineFilter>,
    Query(paging): Query<Paging>,
) -> Reply {
    render(&page, id, filter, paging.cursor, Typed::default(), None).await
}

pub async fn render(
    page: &Page,
    id: LeadId,
    filter: TimelineFilter,
    cursor: Option<String>,
    typed: Typed,
    failure: Option<Failure>,
) -> Reply {
    let lead = leads::get(&page.db, &page.actor, id).await?;
    let query = format!(
        "id={id}&seen={}&{}&{}",
        lead.seen_seq,
        query_string(&filter),
        query_string([("cursor", cursor.unwrap_or_default())])
    );
    let timeline = Live::load(page, RegionKind::Timeline, query).await?;
    let interests = Live::load(page, RegionKind::Interests, format!("id={id}")).await?;

    page.show(failure, || {
        let body = view! {
            <div class="columns">
                <section class="stack" aria-label=t!("timeline")>
                    <form class="card note-form" method="post" action=format!("/leads/{id}/notes")>
                        <TextArea
                            name="text"
                            label=t!("note-label")
                            rows=1
                            value=typed.text.unwrap_or_default()
                        />
                        <button>{t!("note-add")}</button>
                    </form>
                    <form class="filters" method="get" action=format!("/leads/{id}")>
                        <Select
                            name="kind"
                            label=t!("timeline-kind")
                            options={options::<EntryKind>(Some(t!("timeline-everything")))}
                            value=filter.kind
                        />
                        <Input name="from" kind="date" label=t!("timeline-from") value=filter.from />
                        <Input name="to" kind="date" label=t!("timeline-to") value=filter.to />
                        <button>{t!("action-apply")}</button>
                    </form>
                    {timeline.view()}
                </section>
                <div class="stack">
                    <section class="card">
                        <h2>{t!("interests")}</h2>
                        {interests.view()}
                    </section>
                    {details(&lead, typed.until, page.actor.tenant.business.lead_lifetime_days)}
                </div>
            </div>
        };
        Screen::new(lead.name.clone(), body)
            .under("/leads", t!("nav-leads"))
            .status(badge(lead.status))
            .actions(actions(&lead))
    })
}

fn actions(lead: &Lead) -> AnyView {
    let path = |action: &str| format!("/leads/{}/{action}", lead.id);
    let lifecycle = match lead.status {
        LeadStatus::Active => {
            confirm(path("expire"), t!("lead-expire"), t!("lead-expire-question"), t!("lead-expire-answer"))
        }
        LeadStatus::Expired => post_button(path("reopen"), t!("lead-reopen"), "primary"),
    };
    view! {
        {lead.agent_email.is_none().then(|| post_button(path("take"), t!("lead-take"), "primary"))}
        <a class="button" href=path("edit")>
            {t!("action-edit")}
        </a>
        {lifecycle}
    }
    .into_any()
}

fn details(lead: &Lead, until: Option<String>, lifetime_days: i32) -> AnyView {
    let zone = reader().zone;
    let date = |at| when(at, reader().date(date_in(at, zone)));
    let phone = lead
        .phone
        .clone()
        .map(|phone| view! { <a href=format!("tel:+{phone}")>{Isdn::stored(phone.clone()).readable()}</a> });
    let email =
        lead.email.clone().map(|email| view! { <a href=format!("mailto:{email}")>{email.clone()}</a> });
    let investor = lead.investor_user_id.map(|id| view! { <code>{id.to_string()}</code> });
    let active = lead.status == LeadStatus::Active;
    let proposed = date_in(lead.expires_at + TimeDelta::days(lifetime_days.into()), zone).to_string();
    let extend = active.then(|| {
        view! {
            <form class="filters" method="post" action=format!("/leads/{}/extend", lead.id)>
                <Input
                    name="until"
                    kind="date"
                    label=t!("lead-extend-until")
                    value=until.or(Some(proposed))
                />
                <button>{t!("lead-extend")}</button>
            </form>
        }
    });
    view! {
        <section class="card stack">
            <h2>{t!("lead-details")}</h2>
            <dl class="facts">
                {phone.map(|phone| fact(t!("field-phone"), phone))}
                {email.map(|email| fact(t!("field-email"), email))}
                {fact(t!("lead-agent"), lead.agent_name.clone().unwrap_or_else(|| t!("lead-unassigned")))}
                {investor.map(|investor| fact(t!("lead-investor"), investor))}
                {fact(t!("lead-created"), date(lead.created_at))}
                {fact(
                    if active { t!("lead-expires") } else { t!("lead-expired") },
                    view! { <span class:soon=lead.expiring_soon>{date(lead.expires_at)}</span> },
                )}
            </dl>
            {extend}
        </section>
    }
    .into_any()
}
