//! What a journey would have done with its triggers, its list or a week of sales.

use domain::{
    cohorts::Rehearsal,
    journeys::{Journey, StepKind, TriggerKind},
};
use leptos::prelude::*;
use store::{Actor, campaigns::Campaign};

use super::wording;
use crate::{
    i18n::reader,
    ui::{Fact, Notice, cost, label, step_name},
};

pub fn view(rehearsal: &Rehearsal, campaign: &Campaign, journey: &Journey, actor: &Actor) -> AnyView {
    let entries = rehearsal.entries.clone().unwrap_or_default();
    let treated: i64 = entries.treated.values().sum();
    let is_replay = !matches!(journey.trigger.kind, TriggerKind::List | TriggerKind::Sales);
    let busiest = entries.treated.values().copied().max().filter(|_| entries.treated.len() > 1);
    let counts = [
        (t!("journey-treated"), Some(treated)),
        (t!("journey-holdout"), (journey.holdout_percent > 0).then_some(entries.holdout)),
        (t!("rehearsal-busiest-day"), busiest),
    ];
    let counts = counts.into_iter().filter_map(|(name, count)| Some((name, count?)));
    let counts = counts.chain(entries.refused.iter().map(|(&reason, &count)| (label(reason), count)));
    let steps = journey.steps.iter().zip(&rehearsal.messages).filter(|_| treated > 0).map(|(step, counted)| {
        let at_most = |value: String| t!("rehearsal-at-most", value = value);
        let price = cost(&actor.tenant.cost(counted.parts)).filter(|_| step.kind == StepKind::Sms);
        view! {
            <div class="run">
                <header><strong>{step_name(&step.key)}</strong> <span class="muted">{wording::wait(step)}</span></header>
                <dl class="facts counts">
                    <Fact name=t!(if step.kind == StepKind::Sms { "rehearsal-recipients" } else { "figure-tasks" }) value=at_most(reader().number(counted.recipients)) />
                    {(counted.parts > 0).then(|| view! { <Fact name=t!("results-parts") value=at_most(reader().number(counted.parts)) /> })}
                    {price.map(|price| view! { <Fact name=t!("results-cost") value=at_most(price) /> })}
                </dl>
                {counted.samples.iter().map(|text| view! { <p class="bubble">{text.clone()}</p> }).collect_view()}
            </div>
        }
    });
    let warnings = [
        (rehearsal.revision != campaign.revision, t!("rehearsal-outdated", revision = rehearsal.revision)),
        (rehearsal.is_over_ceiling(&campaign.definition), t!("rehearsal-over-ceiling")),
        (entries.is_partial, t!("rehearsal-partial")),
        (
            is_replay && treated + entries.holdout == 0 && entries.refused.is_empty(),
            t!("rehearsal-no-triggers"),
        ),
    ];
    let warnings = warnings.into_iter().filter_map(|(applies, text)| {
        applies.then(|| view! { <Notice tone="warn" content=text /> }.into_any())
    });
    view! {
        <section class="card stack" id="rehearsal">
            <h2>{t!(if is_replay { "rehearsal-last-week" } else { "rehearsal" })}</h2>
            {warnings.collect_view()}
            <dl class="facts counts narrow">{counts.map(|(name, count)| view! { <Fact name=name value=reader().number(count) /> }.into_any()).collect_view()}</dl>
            <div class="cards">{steps.collect_view()}</div>
        </section>
    }
    .into_any()
}
