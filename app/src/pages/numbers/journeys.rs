//! What each journey decided about one number, with its time.

use domain::{
    campaigns::CampaignStatus,
    journeys::{HOLDOUT, variant_name},
    sms::MessageReason,
    time::Timestamp,
};
use leptos::prelude::*;
use store::journeys::history::{Entry, JourneyHistory, Message};

use super::history::line;
use crate::{
    i18n::reader,
    ui::{Badge, label, step_name},
};

/// `events` are the number's latest customer events.
pub fn view(history: &JourneyHistory, events: &[(String, Timestamp)]) -> AnyView {
    let refusals = history.refusals.iter().map(|refusal| {
        let journey = view! { <a href=format!("/campaigns/{}", refusal.journey)>{refusal.name.clone()}</a> <span>{refusal.reason.map_or_else(|| t!("story-step-paused"), label)}</span> };
        line(t!("story-not-entered"), journey, Some(refusal.at))
    });
    let section = |title: &str, lines: Vec<AnyView>| {
        (!lines.is_empty()).then(|| view! { <section class="day"><h2>{t!(title)}</h2> <ol class="card timeline">{lines}</ol></section> })
    };
    view! {
        {history.entries.iter().map(entry).collect_view()}
        {section("story-other-triggers", refusals.collect())}
        {section("story-events", events.iter().map(|(name, at)| line(t!("story-event"), name.clone(), Some(*at))).collect())}
    }
    .into_any()
}

fn entry(entry: &Entry) -> Option<AnyView> {
    let journey = entry.definition.journey.as_ref()?;
    let group = match entry.variant {
        _ if entry.is_held && entry.status != CampaignStatus::Stopped => t!("story-held"),
        HOLDOUT => t!("story-holdout"),
        _ if !entry.may_be_texted => t!("story-only-tasks"),
        variant if journey.variant_count() > 1 => {
            t!("variant-title", variant = variant_name(variant as usize))
        }
        _ => t!("journey-treated"),
    };
    let mut lines = vec![line(t!("figure-entered"), group, Some(entry.entered_at))];
    for (index, step) in journey.steps.iter().enumerate() {
        let name = || step_name(&step.key);
        lines.extend(
            entry
                .messages
                .iter()
                .filter(|message| message.step == index)
                .map(|message| line(name(), outcome(message), message.attempted_at)),
        );
        lines.extend(
            entry.tasks.get(&index).map(|&(at, skipped)| {
                line(name(), skipped.map_or_else(|| t!("story-task"), label), Some(at))
            }),
        );
        lines.extend(entry.clicks.get(&index).map(|&at| line(name(), t!("figure-clicked"), Some(at))));
        let waits =
            if entry.status == CampaignStatus::Paused { "story-step-paused" } else { "story-step-due" };
        lines.extend(
            entry
                .next
                .filter(|&(next, _)| next == index)
                .map(|(_, due_at)| line(name(), t!(waits), Some(due_at))),
        );
    }
    let end = match (entry.converted_at, entry.exit) {
        (Some(at), _) => Some((t!("figure-converted"), Some(at))),
        (None, Some(MessageReason::GoalReached)) => Some((t!("story-goal-late"), entry.exited_at)),
        (None, Some(exit)) => Some((label(exit), entry.exited_at)),
        (None, None) => {
            (entry.status == CampaignStatus::Stopped).then(|| (label(MessageReason::CampaignStopped), None))
        }
    };
    lines.extend(end.map(|(why, at)| line(t!("story-ended"), why, at)));
    let title = view! { <a href=format!("/campaigns/{}", entry.campaign_id)>{entry.name.clone()}</a> };
    Some(
        view! { <section class="day"><h2>{title}</h2> <ol class="card timeline">{lines}</ol></section> }
            .into_any(),
    )
}

fn outcome(message: &Message) -> AnyView {
    let why = message.reason.map(label).or_else(|| {
        message
            .fault
            .as_ref()
            .filter(|_| message.attempted_at.is_none())
            .map(|fault| reader().language.fault(fault))
    });
    view! { <Badge state=message.state /> <span>{why}</span> }.into_any()
}
