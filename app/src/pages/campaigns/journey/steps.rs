//! A journey from top to bottom, with every text in every variant and language, and each step's figures on the step.

use domain::{
    journeys::{Journey, JourneyStep, StepKind},
    sms::{MessageState, SAMPLE_LINK_CODE, Variables, Wording, analyse},
};
use leptos::prelude::*;
use store::{campaigns::Campaign, figures::Figures, journeys::Results};

use super::wording;
use crate::{
    i18n::reader,
    ui::{Fact, Icon, cost, label, step_name},
    web::Page,
};

/// Without `results`, the journey has not started.
pub fn column(page: &Page, campaign: &Campaign, journey: &Journey, results: Option<&Results>) -> AnyView {
    let sent_as = page.actor.tenant.wording_with(campaign.definition.footer.clone());
    let steps = journey.steps.iter().enumerate().map(|(index, step)| {
        let rules = wording::rules(step).into_iter().map(|rule| view! { <span class="chip">{rule}</span> });
        view! {
            <li class="card stack">
                <header class="title">
                    <Icon name=if step.kind == StepKind::Task { "clock" } else { "message" } />
                    <h3>{wording::wait(step)}</h3>
                    <span class="muted">{format!("{} · {}", step_name(&step.key), label(step.kind))}</span>
                    {rules.collect_view()}
                </header>
                <div class="cards">{texts(page, journey, index, &sent_as)}</div>
                {results.map(|results| figures(step, &results.steps[index].figures, journey.goal.is_some()))}
            </li>
        }
    });
    let refusals = results.into_iter().flat_map(|results| &results.total.refusals);
    let refusals = refusals.map(|(&reason, &count)| {
        view! { <Fact name=label(reason) value=reader().number(count) /> }.into_any()
    });
    let end = journey.goal.as_ref().map(|goal| {
        view! { <li class="card"><header class="title"><Icon name="flag" /> <h3>{wording::goal(goal)}</h3> <span class="muted">{t!("journey-goal-ends")}</span></header></li> }
    });
    view! {
        <ol class="journey">
            <li class="card stack">
                <header class="title"><Icon name="pulse" /> <h3>{wording::trigger(&journey.trigger, &page.actor)}</h3></header>
                {results.filter(|results| !results.total.refusals.is_empty()).map(|_| {
                    view! { <p class="muted">{t!("journey-not-entered")}</p> <dl class="facts counts narrow">{refusals.collect_view()}</dl> }
                })}
            </li>
            {steps.collect_view()}
            {end}
        </ol>
    }
    .into_any()
}

/// Each as it is written, with its real addresses. It is counted as it is sent.
fn texts(page: &Page, journey: &Journey, index: usize, sent_as: &Wording) -> Vec<AnyView> {
    let step = &journey.steps[index];
    if step.kind == StepKind::Task {
        return vec![view! { <p class="note">{step.text.content.clone()}</p> }.into_any()];
    }
    let all = step.texts().enumerate().flat_map(|(variant, text)| {
        text.all().map(move |(language, template)| (variant, language, template))
    });
    let bubbles = all.map(|(variant, language, template)| {
        let tracked = journey.with_tracked_links(index, template, page.db.link_site.as_deref(), SAMPLE_LINK_CODE);
        let counted = analyse(&sent_as.render(&tracked, Variables::SAMPLE));
        let price = cost(&page.actor.tenant.cost(counted.parts as i64));
        let parts = format!("{} {}", t!("preview-parts"), counted.parts);
        let notes = [wording::text_name(step, variant, language), counted.encoding.name().to_owned(), parts, price.unwrap_or_default()];
        let notes: Vec<String> = notes.into_iter().filter(|note| !note.is_empty()).collect();
        let whole = std::iter::once(template).chain(sent_as.footer.as_deref()).collect::<Vec<_>>().join("\n");
        view! { <div class="sms"><p class="bubble" lang=language.map(String::from)>{whole}</p> <p class="sms-count">{notes.join(" · ")}</p></div> }.into_any()
    });
    bubbles.collect()
}

fn figures(step: &JourneyStep, figures: &Figures, has_goal: bool) -> AnyView {
    let is_sms = step.kind == StepKind::Sms;
    let counts = [
        (t!("figure-waiting"), figures.waiting, true),
        (t!("figure-tasks"), figures.tasks, !is_sms),
        (label(MessageState::Sent), figures.sent, is_sms),
        (label(MessageState::Delivered), figures.delivered, is_sms),
        (t!("figure-clicked"), figures.clicked, step.has_tracked_link()),
        (t!("figure-converted"), figures.converted, is_sms && has_goal),
        (t!("figure-opted-out"), figures.opted_out, false),
        (label(MessageState::Failed), figures.failed, false),
        (label(MessageState::Unknown), figures.unknown, false),
        (label(MessageState::Skipped), figures.skipped, false),
    ];
    let counts = counts.into_iter().filter(|&(_, count, is_always_shown)| is_always_shown || count > 0);
    let reasons = figures
        .skip_reasons
        .iter()
        .map(|(&reason, &count)| format!("{}: {}", label(reason), reader().number(count)));
    let reasons: Vec<String> = reasons.collect();
    view! {
        <dl class="step-figures">{counts.map(|(name, count, _)| view! { <Fact name=name value=reader().number(count) /> }.into_any()).collect_view()}</dl>
        {(!reasons.is_empty()).then(|| view! { <p class="hint">{reasons.join(" · ")}</p> })}
    }
    .into_any()
}
