//! One lead: its timeline, and beside it what the client wants and who they are.

use domain::{conversations::Thread, filters::TimelineFilter, ids::LeadId, leads::LeadStatus, phone::Isdn};
use leptos::prelude::*;
use serde::Deserialize;
use store::{
    Paging,
    leads::{self, EntryKind, Lead},
    listings,
};

use super::{details, duplicates, list_place::ListPlace, summary, work::Refused, work_panel};
use crate::{
    i18n::reader,
    islands::{NoteForm, NoteLabels},
    live::LivePart,
    pages::{
        Live,
        conversations::{Conversation, MessageForm},
    },
    ui::{
        Badge, Confirm, FormFaults, HiddenField, Icon, Input, Notice, PostButton, Screen, Select, options,
        text_area_html,
    },
    web::{Failure, Id, Page, Query, Reply, done},
};

/// What was typed into the page's small forms.
#[derive(Default, Deserialize)]
pub struct Typed {
    pub text: Option<String>,
    pub until: Option<String>,
    #[serde(skip)]
    pub work: Refused,
    #[serde(skip)]
    pub message: Option<MessageForm>,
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
    if lead.id != id && failure.is_none() {
        return done(format!("/leads/{}", lead.id), "lead-was-merged");
    }
    let id = lead.id;
    let duplicates = leads::duplicates(&page.db, &page.actor, id).await?;
    let former_details = leads::former_details(&page.db, &lead).await?;
    let former_activity = leads::former_activity(&page.db, &lead).await?;
    let timeline = LivePart::Timeline { lead: id, seen: lead.seen_seq, filter: filter.clone(), cursor };
    let timeline = Live::load(page, timeline).await?;
    let interests = Live::load(page, LivePart::Interests(id)).await?;
    let pinned = leads::notes(&page.db, &page.actor, id, true, &Paging::default()).await?.items;
    let currency = listings::catalogue(&page.db, &page.actor, &[]).await?.currency;
    let card = leads::cards(&page.db, vec![lead]).await?.remove(0);
    let lead = &card.lead;
    let conversation =
        Conversation::load(page, Thread::OfLead(id), lead.phone.as_deref(), Some(&card)).await?;
    let writing_anchor = conversation.anchor();
    let place = ListPlace::of(&page.visitor);
    page.show(failure, || {
        let body = view! {
            {duplicates::notice(id, duplicates)}
            {(former_activity > 0).then(|| offer_to_remove(id, former_activity))}
            <div class="columns lead">
                <div class="stack">
                    {(!lead.is_erased).then(|| work_panel::view(&card, &page.actor, &place.lead_address(id), &typed.work))}
                    {work_panel::pinned(&card, &pinned)}
                    {(!lead.is_erased).then(|| conversation.view(&page.actor, typed.message))}
                    {(!lead.is_erased).then(|| note_form(id, page.visitor.nonce.clone(), &typed.text.unwrap_or_default()))}
                    </div>
                <div class="stack">
                    <section class="card">
                        <h2>{t!("interests")}</h2>
                        {interests.view()}
                    </section>
                    {details::view(lead, &former_details, typed.until, &page.actor)}
                </div>
                <section class="stack" aria-label=t!("timeline")>
                    <form class="filters" method="get" action=format!("/leads/{id}")>
                        <HiddenField name="list" value=place.list.as_ref() />
                        <Select name="kind"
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
            </div>
        };
        let subtitle = view! {
            <div class="under-name">
                <div class="actions">
                    {summary::ways_to_reach(lead)}
                    {(lead.phone.is_some() && !lead.do_not_contact).then(|| view! { <a class="button" href=writing_anchor><Icon name="chat" /> {t!("channel-sms")}</a> })}
                    <span class="nowrap">{lead.phone.clone().map(|phone| Isdn::stored(phone).readable())}</span>
                </div>
                {summary::wants(&card.wants, currency.as_deref())}
            </div>
        };
        let marks = view! { {summary::stage(lead, &page.actor)} <Badge state=lead.status /> {details::contact_marks(lead)} };
        Screen::new(lead.name.clone(), body)
            .under(place.list_address(), t!("nav-leads"))
            .status(marks.into_any())
            .subtitle(subtitle.into_any())
            .actions(((!lead.is_erased).then(|| actions(lead)), place.steps(id)))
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
    let [action, text, question, answer] = match lead.do_not_contact {
        true => [
            "allow-contact",
            "lead-allow-contact",
            "lead-allow-contact-question",
            "lead-allow-contact-answer",
        ],
        false => [
            "do-not-contact",
            "lead-do-not-contact",
            "lead-do-not-contact-question",
            "lead-do-not-contact-answer",
        ],
    };
    view! {
        {lead.agent_email.is_none()
            .then(|| view! { <PostButton action=path("take") text=t!("lead-take") class="primary" /> })}
        <a class="button" href=path("edit")>
            {t!("action-edit")}
        </a>
        <Confirm action=path(action) text=t!(text) question=t!(question) answer=t!(answer) />
        {lifecycle}
    }
    .into_any()
}

fn offer_to_remove(lead: LeadId, events: usize) -> AnyView {
    let content = view! {
        <p>{t!("former-activity", count = events)}</p>
        <div class="actions">
            <PostButton action=format!("/leads/{lead}/remove-former-activity") text=t!("former-activity-remove") />
            <PostButton action=format!("/leads/{lead}/keep-former-activity") text=t!("former-activity-keep") />
        </div>
    };
    view! { <Notice tone="warn" content=content /> }.into_any()
}
