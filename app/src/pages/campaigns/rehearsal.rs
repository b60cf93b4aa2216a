//! What sending to a cohort would come to.

use domain::{
    campaigns::{Day, due_after},
    cohorts::Rehearsal,
};
use leptos::prelude::*;
use store::{Actor, campaigns::Campaign};

use crate::{
    i18n::reader,
    ui::{Fact, Notice, cost, day_name},
};

pub fn view(rehearsal: &Rehearsal, campaign: &Campaign, actor: &Actor) -> AnyView {
    let definition = &campaign.definition;
    if let Some(journey) = &definition.journey {
        return super::journey::rehearsal(rehearsal, campaign, journey, actor);
    }
    let tenant = &actor.tenant;
    let anchor = definition.send_at.unwrap_or(actor.now).max(actor.now);
    let mut previous = anchor;
    let messages = definition.steps.iter().zip(&rehearsal.messages).map(|(message, counted)| {
        let day = message.day.unwrap_or(Day::D0);
        let due = due_after(day, anchor, previous);
        previous = definition.send_window.map_or(due, |window| window.next_open(due, tenant.zone));
        let bound =
            |value: String| if day == Day::D0 { value } else { t!("rehearsal-at-most", value = value) };
        view! {
            <div class="run" data-day=day.to_string()>
                <header>
                    <strong>{day_name(message.day)}</strong>
                    <span class="muted">{reader().date_time(previous)}</span>
                </header>
                <dl class="facts counts">
                    <Fact name=t!("rehearsal-recipients") value=bound(reader().number(counted.recipients)) />
                    <Fact name=t!("results-parts") value=bound(reader().number(counted.parts)) />
                    {cost(&tenant.cost(counted.parts))
                        .map(|cost| view! { <Fact name=t!("results-cost") value=bound(cost) /> })}
                </dl>
                {counted
                    .samples
                    .iter()
                    .map(|text| view! { <p class="bubble">{text.clone()}</p> })
                    .collect_view()}
            </div>
        }
    });
    let skipped = [
        ("delivery-reason-opted_out", rehearsal.opted_out),
        ("delivery-reason-frequency_cap", rehearsal.capped),
    ];
    view! {
        <section class="card stack">
            <h2>{t!("rehearsal")}</h2>
            {(rehearsal.revision != campaign.revision)
                .then(|| {
                    view! {
                        <Notice tone="warn" content=t!("rehearsal-outdated", revision = rehearsal.revision) />
                    }
                })}
            {rehearsal.is_repeat.then(|| view! { <Notice tone="warn" content=t!("rehearsal-repeat") /> })}
            {rehearsal
                .is_over_ceiling(definition)
                .then(|| view! { <Notice tone="warn" content=t!("rehearsal-held") /> })}
            <dl class="facts counts narrow">
                {skipped
                    .into_iter()
                    .filter(|&(_, count)| count > 0)
                    .map(|(name, count)| {
                        view! { <Fact name=t!(name) value=reader().number(count) /> }.into_any()
                    })
                    .collect_view()}
            </dl>
            <div class="cards">{messages.collect_view()}</div>
        </section>
    }
    .into_any()
}
