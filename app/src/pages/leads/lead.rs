//! One lead: its timeline, and beside it what the client wants and who they are.

use chrono::TimeDelta;
use domain::{filters::TimelineFilter, ids::LeadId, leads::LeadStatus, phone::Isdn, time::date_in};
use leptos::prelude::*;
use serde::Deserialize;
use store::{
    Paging,
    leads::{self, EntryKind, Lead},
};

use crate::{
    i18n::reader,
    islands::{NoteForm, NoteLabels},
    live::LivePart,
    pages::Live,
    ui::{
        Badge, Confirm, Fact, FormFaults, Input, Once, PostButton, Screen, Select, Time, options,
        text_area_html,
    },
    web::{Failure, Id, Page, Query, Reply},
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
    let timeline = LivePart::Timeline { lead: id, seen: lead.seen_seq, filter: filter.clone(), cursor };
    let timeline = Live::load(page, timeline).await?;
    let interests = Live::load(page, LivePart::Interests(id)).await?;

    page.show(failure, || {
        let body = view! {
            <div class="columns">
                <section class="stack" aria-label=t!("timeline")>
                    {note_form(id, page.visitor.nonce.clone(), &typed.text.unwrap_or_default())}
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
            .status(view! { <Badge state=lead.status /> }.into_any())
            .actions(actions(&lead))
    })
}

fn note_form(lead: LeadId, nonce: String, typed: &str) -> AnyView {
    let refusals = FormFaults::take("/text").iter().map(|fault| reader().language.fault(fault)).collect();
    let labels = NoteLabels {
        note: t!("note-label"),
        add: t!("note-add"),
        added: t!("done-note-added"),
        not_saved: t!("note-not-saved"),
    };
    view! { <NoteForm lead=lead nonce=nonce typed_html=text_area_html(typed) refusals=refusals labels=labels /> }
        .into_any()
}

fn actions(lead: &Lead) -> AnyView {
    let path = |action: &str| format!("/leads/{}/{action}", lead.id);
    let lifecycle = match lead.status {
        LeadStatus::Active => view! {
            <Confirm
                action=path("expire")
                text=t!("lead-expire")
                question=t!("lead-expire-question")
                answer=t!("lead-expire-answer")
            />
        }
        .into_any(),
        LeadStatus::Expired => {
            view! { <PostButton action=path("reopen") text=t!("lead-reopen") class="primary" /> }.into_any()
        }
    };
    view! {
        {lead
            .agent_email
            .is_none()
            .then(|| view! { <PostButton action=path("take") text=t!("lead-take") class="primary" /> })}
        <a class="button" href=path("edit")>
            {t!("action-edit")}
        </a>
        {lifecycle}
    }
    .into_any()
}

fn details(lead: &Lead, until: Option<String>, lifetime_days: i32) -> AnyView {
    let zone = reader().zone;
    let date = |at| view! { <Time at=at text=reader().date(date_in(at, zone)) /> }.into_any();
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
                <Fact
                    name=t!("lead-agent")
                    value=lead.agent_name.clone().unwrap_or_else(|| t!("lead-unassigned"))
                /> {investor.map(|investor| view! { <Fact name=t!("lead-investor") value=investor /> })}
                <Fact name=t!("lead-created") value=date(lead.created_at) />
                <Fact
                    name=if active { t!("lead-expires") } else { t!("lead-expired") }
                    value=view! { <span class:soon=lead.expiring_soon>{date(lead.expires_at)}</span> }
                />
            </dl>
            {extend}
        </section>
    }
    .into_any()
}
