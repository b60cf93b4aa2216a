//! How each kind of timeline entry reads.

use domain::{
    activity::{Payload, PropertyObjectViewed},
    ids::LeadId,
    leads::HistoryKind,
    named::Named,
    time::date_in,
};
use leptos::prelude::*;
use store::{
    leads::{Entry, EntryContent, HistoryDetail},
    listings::Catalogue,
};
use uuid::Uuid;

use super::wording::{filter_terms, object_link};
use crate::{
    i18n::reader,
    pages::listings,
    ui::{Badge, Icon, PostButton, Time, label},
};

const TITLES_OF_A_VISIT: usize = 3;

pub struct Entries<'a> {
    pub lead: LeadId,
    pub seen: i64,
    pub catalogue: &'a Catalogue,
    pub object_url: Option<&'a str>,
}

impl Entries<'_> {
    /// One entry, or the views of one visit.
    pub fn item(&self, group: &[&Entry]) -> AnyView {
        let latest = group[0];
        let (drawing, content) = match &latest.content {
            EntryContent::Activity(Payload::Viewed(first)) if group.len() > 1 => {
                ("eye", self.visit(first, group))
            }
            EntryContent::Activity(Payload::Viewed(view)) => {
                ("eye", sentence(t!("entry-viewed"), self.viewed(view)))
            }
            EntryContent::Activity(Payload::Filtered(filter)) => {
                let terms = filter_terms(filter, self.catalogue.currency.as_deref())
                    .into_iter()
                    .map(|term| view! { <span class="chip">{term}</span> })
                    .collect_view();
                ("filter", sentence(t!("entry-filtered"), terms))
            }
            EntryContent::Activity(Payload::Favoured(favourite)) => {
                ("heart", sentence(t!("entry-favoured"), self.object(favourite.property_object_id, None)))
            }
            EntryContent::History { kind, actor_name, detail } => {
                history(*kind, actor_name.as_deref(), detail)
            }
            EntryContent::OptOut { opted_out } => (
                "ban",
                view! { <p>{t!(if *opted_out { "entry-opted-out" } else { "entry-opted-in" })}</p> }
                    .into_any(),
            ),
            EntryContent::Sms { campaign, day, state } => (
                "message",
                sentence(
                    t!("entry-sms", campaign = campaign.as_str()),
                    view! {
                        {day.map(|day| view! { <span class="chip">{label(day)}</span> })}
                        <Badge state=*state />
                    },
                ),
            ),
        };
        let is_new = group.iter().any(|entry| {
            matches!(
                entry.content,
                EntryContent::Activity(_) | EntryContent::History { kind: HistoryKind::InterestRequest, .. }
            ) && entry.seq > self.seen
        });
        let is_note = matches!(
            &latest.content,
            EntryContent::History { kind: HistoryKind::Note | HistoryKind::Contacted, detail, .. } if detail.text.is_some()
        );
        let pin = is_note.then(|| {
            view! { <PostButton action=format!("/leads/{}/notes/{}/pin", self.lead, latest.seq) text=t!("note-pin") class="small quiet" /> }
        });
        view! {
            <li id=format!("entry{}", latest.seq) data-kind=drawing>
                <span class="mark">
                    <Icon name=drawing />
                </span>
                <div class="what">{content}</div>
                {is_new.then(|| view! { <span class="new">{t!("lead-new-activity")}</span> })}
                {pin}
                <Time at=latest.at text=reader().time_of_day(latest.at) />
            </li>
        }
        .into_any()
    }

    fn object(&self, id: Uuid, project: Option<&str>) -> AnyView {
        self.catalogue
            .listings
            .get(&id)
            .map_or_else(|| object_link(id, project, self.object_url), listings::in_brief)
    }

    fn viewed(&self, view: &PropertyObjectViewed) -> AnyView {
        view! {
            {self.object(view.property_object_id, view.project_name.as_deref())}
            {duration(view.duration_seconds.into())}
        }
        .into_any()
    }

    fn visit(&self, latest: &PropertyObjectViewed, group: &[&Entry]) -> AnyView {
        let views = group.iter().filter_map(|entry| match &entry.content {
            EntryContent::Activity(Payload::Viewed(view)) => Some((entry.at, view)),
            _ => None,
        });
        let seconds: i64 = views.clone().map(|(_, view)| i64::from(view.duration_seconds)).sum();
        let mut titles: Vec<&str> = Vec::new();
        for listing in
            views.clone().filter_map(|(_, view)| self.catalogue.listings.get(&view.property_object_id))
        {
            titles.extend(
                Some(listing.title.as_str())
                    .filter(|title| titles.len() < TITLES_OF_A_VISIT && !titles.contains(title)),
            );
        }
        let rows = views
            .map(|(at, view)| {
                view! {
                    <li>
                        <Time at=at text=reader().time_of_day(at) />
                        {self.viewed(view)}
                    </li>
                }
            })
            .collect_view();
        view! {
            <details id=format!("visit-{}-{}", latest.session_id, date_in(group[0].at, reader().zone))>
                <summary>
                    {t!("entry-visit", count = group.len())}
                    {duration(seconds)}
                    <div class="muted">{titles.join(" · ")}</div>
                </summary>
                <ol class="views">{rows}</ol>
            </details>
        }
        .into_any()
    }
}

/// A website may not measure it.
fn duration(seconds: i64) -> Option<AnyView> {
    (seconds > 0).then(|| view! { <span class="muted">{reader().duration(seconds)}</span> }.into_any())
}

fn sentence(text: String, detail: impl IntoView + 'static) -> AnyView {
    view! {
        <p>{text}</p>
        <div class="detail">{detail}</div>
    }
    .into_any()
}

fn history(kind: HistoryKind, actor: Option<&str>, detail: &HistoryDetail) -> (&'static str, AnyView) {
    let until = detail.until.map(|until| reader().date(date_in(until, reader().zone))).unwrap_or_default();
    let stage = detail.stage.as_ref().map(|stage| reader().language.stage(stage)).unwrap_or_default();
    let due = detail.due.map(|due| reader().date_time(due));
    let text = match (kind, actor) {
        (HistoryKind::Linked, None) => t!("history-linked-by-request"),
        (HistoryKind::StageChanged, None) => t!("history-stage-by-request", stage = stage),
        (HistoryKind::Expired, None) => t!("history-expired-on-date"),
        (HistoryKind::Created, None) => t!("history-created-by-request"),
        (HistoryKind::Assigned, Some(person)) if detail.agent.as_deref() == Some(person) => {
            t!("history-taken", person = person)
        }
        (HistoryKind::Assigned, None) => {
            t!("history-assigned-in-turn", agent = detail.agent.clone().unwrap_or_default())
        }
        _ => t!(
            &kind.label_id(),
            person = actor.unwrap_or_default(),
            agent = detail.agent.clone().unwrap_or_default(),
            opportunity = detail.opportunity.clone().unwrap_or_default(),
            date = until,
            stage = stage,
            time = due.clone().unwrap_or_default(),
            count = detail.count.unwrap_or_default()
        ),
    };
    let drawing = match kind {
        HistoryKind::Note => "note",
        HistoryKind::InterestRequest => "inbox",
        HistoryKind::Contacted => "call",
        HistoryKind::TaskPlanned | HistoryKind::TaskDone | HistoryKind::Snoozed => "clock",
        HistoryKind::ConsentWithdrawn | HistoryKind::DoNotContact | HistoryKind::Erased => "ban",
        _ => "flag",
    };
    let request =
        detail.request.map(|id| view! { <a href=format!("/requests/{id}")>{t!("request-open")}</a> });
    let follow_up =
        due.filter(|_| kind == HistoryKind::Contacted).map(|time| t!("history-follow-up", time = time));
    let chips = [detail.channel.map(label), detail.outcome.map(label), follow_up].into_iter().flatten();
    (
        drawing,
        view! {
            <p>{text}</p>
            {chips.map(|text| view! { <span class="chip">{text}</span> }).collect_view()}
            {request}
            {detail.text.clone().map(|text| view! { <p class="note">{text}</p> })}
        }
        .into_any(),
    )
}
