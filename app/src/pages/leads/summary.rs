//! The short facts about a lead that Today, the board, the list and its own page share.

use domain::{
    activity::Payload,
    signals::SignalCode,
    stages::{self, Stage},
    wants::Wants,
};
use leptos::prelude::*;
use store::{
    Actor,
    leads::{Card, Lead, Task},
};

use super::wording::rooms;
use crate::{
    i18n::reader,
    ui::{Ago, Icon, Time},
};

const REASONS_SHOWN: usize = 4;

pub fn stage_name(key: &str, actor: &Actor) -> String {
    actor.tenant.stages.find(key).map_or_else(|| key.to_owned(), |stage| reader().language.stage(stage))
}

pub fn stage_options(actor: &Actor) -> Vec<(String, String)> {
    actor
        .tenant
        .stages
        .0
        .iter()
        .map(|stage: &Stage| (stage.key.clone(), reader().language.stage(stage)))
        .collect()
}

pub fn stage(lead: &Lead, actor: &Actor) -> AnyView {
    let tone = match lead.stage.as_str() {
        stages::NEW | stages::LOST => None,
        stages::WON => Some("good"),
        _ => Some("info"),
    };
    view! { <span class="stage" data-tone=tone title=lead.lost_reason.clone()>{stage_name(&lead.stage, actor)}</span> }.into_any()
}

pub fn reasons(card: &Card) -> Option<AnyView> {
    // One of each kind says more than several of one.
    let of_same_kind_before = |place: usize| {
        card.reasons[..place]
            .iter()
            .filter(|other| other.signal.code == card.reasons[place].signal.code)
            .count()
    };
    let mut places: Vec<usize> = (0..card.reasons.len()).collect();
    places.sort_by_key(|&place| {
        (!card.reasons[place].signal.code.waits_for_agent(), of_same_kind_before(place))
    });
    places.truncate(REASONS_SHOWN);
    places.sort_unstable();
    let items = places.into_iter().map(|place| {
        let reason = &card.reasons[place];
        let code = reason.signal.code;
        let drawing = match code {
            SignalCode::NewRequest => "inbox",
            SignalCode::Reply => "chat",
            SignalCode::TaskDue => "clock",
            SignalCode::PriceDrop | SignalCode::NewMatch => "home",
            SignalCode::Favorite => "heart",
            SignalCode::RepeatView | SignalCode::ManyViews => "eye",
            SignalCode::Returned | SignalCode::ManyVisits => "pulse",
        };
        let text = reader().reason(reason);
        let text = match reason.signal.detail.listing.filter(|_| reason.title.is_some()) {
            Some(listing) => view! { <a href=format!("/listings/{listing}")>{text}</a> }.into_any(),
            None if code == SignalCode::Reply => view! { <a href=format!("/leads/{}#messages", card.lead.id)>{text}</a> }.into_any(),
            None => view! { <span>{text}</span> }.into_any(),
        };
        view! { <li data-code=code.to_string() class:waits=code.waits_for_agent()><Icon name=drawing /> {text}</li> }
    });
    (!card.reasons.is_empty()).then(|| view! { <ul class="reasons">{items.collect_view()}</ul> }.into_any())
}

/// The most pressing reason to call, or else what the client last did. A task is shown beside it anyway.
pub fn latest(card: &Card) -> AnyView {
    if let Some(reason) = card.reasons.iter().find(|reason| reason.signal.code != SignalCode::TaskDue) {
        return view! { <span class="signal" class:waits=reason.signal.code.waits_for_agent()>{reader().reason(reason)}</span> }.into_any();
    }
    let lead = &card.lead;
    let Some(at) = lead.last_event_at.max(lead.last_request_at) else {
        return view! { <span class="muted">{t!("lead-no-activity")}</span> }.into_any();
    };
    let event = card.last_event.as_ref().filter(|_| lead.last_event_at == Some(at));
    let title = event.and_then(|event| event.title.clone()).unwrap_or_else(|| t!("reason-unknown-listing"));
    let what = match event.map(|event| &event.payload) {
        Some(Payload::Viewed(_)) => t!("latest-viewed", title = title),
        Some(Payload::Favoured(_)) => t!("reason-FAVORITE", title = title),
        Some(Payload::Filtered(_)) => t!("latest-searched"),
        None if lead.last_request_at == Some(at) => t!("latest-asked"),
        None => t!("lead-last-activity"),
    };
    view! { <span>{what}</span> " " <span class="muted nowrap"><Ago at=at /></span> }.into_any()
}

pub fn task(task: &Task) -> AnyView {
    let is_due = task.due_at <= reader().now;
    view! {
        <span>{task.title.clone().unwrap_or_else(|| t!("task-follow-up"))}</span>
        " "
        <span class=if is_due { "soon nowrap" } else { "muted nowrap" }><Time at=task.due_at text=reader().moment(task.due_at) /></span>
    }
    .into_any()
}

pub fn wants(wants: &Wants, currency: Option<&str>) -> Option<AnyView> {
    let price = wants.price.and_then(|range| reader().price_range(range, currency));
    let terms = [wants.city.clone(), wants.project.clone(), rooms(&wants.rooms), price].into_iter().flatten();
    let chips: Vec<_> = terms.map(|term| view! { <span class="chip">{term}</span> }).collect();
    (!chips.is_empty()).then(|| {
        view! { <p class="tags"><span class="muted">{t!("summary-wants")}</span> {chips}</p> }.into_any()
    })
}

/// Nobody should be one tap away from calling a person who has said no.
pub fn ways_to_reach(lead: &Lead) -> Option<AnyView> {
    (!lead.do_not_contact).then(|| contact_buttons(lead.phone.as_deref(), lead.email.as_deref()))
}

pub fn contact_buttons(phone: Option<&str>, email: Option<&str>) -> AnyView {
    match (phone, email) {
        (Some(digits), _) => view! {
            <a class="button primary" href=format!("tel:+{digits}")><Icon name="call" /> {t!("action-call")}</a>
            <a class="button" href=format!("https://wa.me/{digits}") target="_blank" rel="noreferrer">
                <Icon name="message" /> {t!("channel-whatsapp")}
            </a>
        }
        .into_any(),
        (None, Some(email)) => {
            let address = email.replace('%', "%25").replace('?', "%3F").replace('#', "%23");
            view! { <a class="button primary" href=format!("mailto:{address}")><Icon name="send" /> {t!("field-email")}</a> }.into_any()
        }
        (None, None) => ().into_any(),
    }
}
