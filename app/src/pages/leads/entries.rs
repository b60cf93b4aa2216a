//! How each kind of timeline entry reads.

use domain::{
    activity::{Payload, PropertyObjectViewed},
    leads::HistoryKind,
    named::Named,
    time::date_in,
};
use leptos::prelude::*;
use store::leads::{Entry, EntryContent, HistoryDetail};

use super::wording::{filter_terms, object_link};
use crate::{
    i18n::reader,
    ui::{Badge, Icon, Time, label},
};

pub struct Entries<'a> {
    pub seen: i64,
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
                let terms = filter_terms(filter)
                    .into_iter()
                    .map(|term| view! { <span class="chip">{term}</span> })
                    .collect_view();
                ("filter", sentence(t!("entry-filtered"), terms))
            }
            EntryContent::Activity(Payload::Favoured(favourite)) => (
                "heart",
                sentence(
                    t!("entry-favoured"),
                    object_link(favourite.property_object_id, None, self.object_url),
                ),
            ),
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
                        <span class="chip">{label(*day)}</span>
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
        view! {
            <li id=format!("entry{}", latest.seq) data-kind=drawing>
                <span class="mark">
                    <Icon name=drawing />
                </span>
                <div class="what">{content}</div>
                {is_new.then(|| view! { <span class="new">{t!("lead-new-activity")}</span> })}
                <Time at=latest.at text=reader().time_of_day(latest.at) />
            </li>
        }
        .into_any()
    }

    fn viewed(&self, view: &PropertyObjectViewed) -> AnyView {
        view! {
            {object_link(view.property_object_id, view.project_name.as_deref(), self.object_url)}
            <span class="muted">{reader().duration(view.duration_seconds.into())}</span>
        }
        .into_any()
    }

    fn visit(&self, latest: &PropertyObjectViewed, group: &[&Entry]) -> AnyView {
        let views = group.iter().filter_map(|entry| match &entry.content {
            EntryContent::Activity(Payload::Viewed(view)) => Some((entry.at, view)),
            _ => None,
        });
        let seconds: i64 = views.clone().map(|(_, view)| i64::from(view.duration_seconds)).sum();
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
                    <span class="muted">{reader().duration(seconds)}</span>
                </summary>
                <ol class="views">{rows}</ol>
            </details>
        }
        .into_any()
    }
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
    let text = match (kind, actor) {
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
            count = detail.count.unwrap_or_default()
        ),
    };
    let drawing = match kind {
        HistoryKind::Note => "note",
        HistoryKind::InterestRequest => "inbox",
        HistoryKind::ConsentWithdrawn | HistoryKind::DoNotContact | HistoryKind::Erased => "ban",
        _ => "flag",
    };
    let request =
        detail.request.map(|id| view! { <a href=format!("/requests/{id}")>{t!("request-open")}</a> });
    (
        drawing,
        view! {
            <p>{text}</p>
            {request}
            {detail.text.clone().map(|text| view! { <p class="note">{text}</p> })}
        }
        .into_any(),
    )
}
