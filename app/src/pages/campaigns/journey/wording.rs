//! A journey's definition in sentences.

use domain::{
    journeys::{
        Condition, Goal, Journey, JourneyStep, OverCap, StepKind, Trigger, TriggerKind, variant_name,
    },
    signals::SignalCode,
};
use store::Actor;

use crate::{
    i18n::{Language, reader},
    ui::{label, percent, step_name},
};

pub fn trigger(trigger: &Trigger, actor: &Actor) -> String {
    let name = trigger.name.clone().unwrap_or_default();
    let name = match trigger.kind {
        TriggerKind::Signal => name.parse::<SignalCode>().map_or(name, label),
        TriggerKind::Stage => {
            actor.tenant.stages.find(&name).map_or(name, |stage| reader().language.stage(stage))
        }
        _ => name,
    };
    t!(&format!("trigger-sentence-{}", trigger.kind), name = name)
}

pub fn goal(goal: &Goal) -> String {
    let what =
        goal.name.as_deref().map_or_else(|| label(goal.kind), |name| t!("goal-sentence-event", name = name));
    t!("goal-within", goal = what, days = t!("format-days", count = goal.within_days))
}

pub fn wait(step: &JourneyStep) -> String {
    let days = t!("format-days", count = step.after_hours / 24);
    let hours = t!("format-whole-hours", count = step.after_hours % 24);
    match (step.after_hours / 24, step.after_hours % 24) {
        (0, 0) => t!("step-at-once"),
        (0, _) => t!("step-after", wait = hours),
        (_, 0) => t!("step-after", wait = days),
        _ => t!("step-after", wait = format!("{days} {hours}")),
    }
}

pub fn condition(condition: &Condition) -> String {
    let what = label(condition.kind);
    t!(
        "step-only-if",
        condition = condition.name.as_ref().map_or(what.clone(), |name| format!("{what}: {name}"))
    )
}

/// What holds for a step, apart from its wait and its texts.
pub fn rules(step: &JourneyStep) -> Vec<String> {
    let defers = step.kind == StepKind::Sms && step.over_cap == OverCap::Defer;
    let rules = [
        step.only_if.as_ref().map(condition),
        step.has_tracked_link().then(|| t!("step-tracked")),
        defers.then(|| t!("step-defers")),
    ];
    rules.into_iter().flatten().collect()
}

/// Who enters, and what counts as success, as names with their values.
pub fn terms(journey: &Journey, actor: &Actor) -> Vec<(String, String)> {
    let own = &journey.trigger;
    let filter = own
        .filter
        .as_ref()
        .map(|filter| format!("{} {} {}", filter.column, label(filter.operator), filter.values.join(" / ")));
    let consent = own.kind.is_for_leads().then(|| {
        t!(if own.kind == TriggerKind::InterestRequest && !own.is_marketing {
            "journey-consent-request"
        } else {
            "journey-consent-marketing"
        })
    });
    let reentry = journey.reentry_days.map_or_else(
        || t!("journey-enters-once"),
        |days| t!("step-after", wait = t!("format-days", count = days)),
    );
    let terms = [
        ("journey-trigger", Some(trigger(own, actor))),
        ("journey-filter", filter),
        ("journey-consent", consent),
        ("journey-reentry", Some(reentry)),
        ("journey-goal", Some(journey.goal.as_ref().map_or_else(|| t!("journey-no-goal"), goal))),
        (
            "journey-holdout",
            (journey.holdout_percent > 0).then(|| percent(journey.holdout_percent as f64 / 100.0)),
        ),
    ];
    terms.into_iter().filter_map(|(name, value)| Some((t!(name), value?))).collect()
}

/// Such as "B · pt". It is empty for the one text of a plain step.
pub fn text_name(step: &JourneyStep, variant: usize, language: Option<&str>) -> String {
    let variant = (!step.variants.is_empty()).then(|| t!("variant-title", variant = variant_name(variant)));
    let language = language.map(|tag| {
        Language::find(tag).map_or_else(|| tag.to_owned(), |known| known.text("language-name", &[]))
    });
    variant.into_iter().chain(language).collect::<Vec<_>>().join(" · ")
}

/// All of it, for showing what has changed.
pub fn as_lines(journey: &Journey, actor: &Actor) -> Vec<(String, String)> {
    let mut lines = terms(journey, actor);
    for step in &journey.steps {
        let name = step_name(&step.key);
        lines.push((name.clone(), [vec![label(step.kind), wait(step)], rules(step)].concat().join(" · ")));
        for (variant, text) in step.texts().enumerate() {
            let named = |(language, template): (Option<&str>, &str)| {
                (
                    format!("{name} {}", text_name(step, variant, language)).trim_end().to_owned(),
                    template.to_owned(),
                )
            };
            lines.extend(text.all().map(named));
        }
    }
    lines
}
