//! What a journey waits for a person to decide: held people, and failed or unknown messages.

use domain::{
    access::Permission,
    campaigns::{CampaignStatus, ResendOrder},
    ids::{CampaignId, HoldId},
    journeys::{Journey, TriggerKind},
    time::Timestamp,
};
use leptos::prelude::*;
use serde::Deserialize;
use store::{
    Actor,
    campaigns::Campaign,
    journeys::{
        self, Results,
        holds::{self, Hold, HoldDecision},
        resend::{self, Losses},
    },
};

use crate::{
    i18n::reader,
    ui::{Confirm, HiddenField, PostButton, Why, label},
    web::{Form, Id, Page, Reply, done},
};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Shown {
    last_entry: Option<i64>,
    last_failure_at: Option<Timestamp>,
}

pub async fn decide_hold(
    page: Page,
    Id((id, hold, decision)): Id<(CampaignId, HoldId, HoldDecision)>,
    Form(shown): Form<Shown>,
) -> Reply {
    let count = holds::decide(&page.db, &page.actor, id, hold, decision, shown.last_entry).await?;
    done(format!("/campaigns/{id}?count={count}"), &format!("hold-{decision}"))
}

pub async fn order(
    page: Page,
    Id((id, order)): Id<(CampaignId, ResendOrder)>,
    Form(shown): Form<Shown>,
) -> Reply {
    match resend::order(&page.db, &page.actor, id, order, shown.last_failure_at).await? {
        0 => done(format!("/campaigns/{id}"), "run-order-nothing"),
        count => done(format!("/campaigns/{id}?count={count}"), "run-order"),
    }
}

pub async fn fire_trigger(page: Page, Id(id): Id<CampaignId>) -> Reply {
    let number = journeys::fire_trigger(&page.db, &page.actor, id).await?;
    done(format!("/handset?number={number}"), "trigger-fired")
}

pub fn fire_button(campaign: &Campaign, journey: &Journey, actor: &Actor) -> Option<AnyView> {
    let takes_people = campaign.status == CampaignStatus::Running && campaign.replaced_by.is_none();
    (takes_people && journey.trigger.kind == TriggerKind::Event && actor.tenant.has_sandbox_gateway())
        .then(|| view! { <PostButton action=format!("/journeys/{}/fire", campaign.id) text=t!("journey-fire") class="small primary" /> }.into_any())
}

pub struct Waiting {
    holds: Vec<Hold>,
    losses: Losses,
}

pub async fn load(page: &Page, id: CampaignId) -> Reply<Waiting> {
    Ok(Waiting {
        holds: holds::list(&page.db, &page.actor, id).await?,
        losses: resend::losses(&page.db, &page.actor, id).await?,
    })
}

impl Waiting {
    pub fn view(&self, campaign: &Campaign, results: &Results, actor: &Actor) -> AnyView {
        let faults = results
            .pause_fault
            .iter()
            .chain(&results.faults)
            .map(|fault| view! { <Why fault=fault /> }.into_any());
        let try_now = (!results.faults.is_empty()).then(|| {
            view! { <div class="actions"><PostButton action=format!("/campaigns/{}/check", campaign.id) text=t!("action-try-now") class="small" /></div> }
        });
        view! {
            {faults.collect_view()}
            {try_now}
            {self.holds.iter().map(|held| hold(campaign.id, held)).collect_view()}
            {orders(campaign, &self.losses, actor)}
        }
        .into_any()
    }
}

fn hold(journey: CampaignId, hold: &Hold) -> AnyView {
    let button = |decision: HoldDecision, answer: &str| {
        let question = view! {
            <HiddenField name="lastEntry" value=Some(hold.last_entry) />
            {t!(&format!("hold-question-{decision}"), count = hold.people)}
        };
        view! { <Confirm action=format!("/journeys/{journey}/holds/{}/{decision}", hold.id) text=label(decision) question=question answer=t!(answer) /> }
            .into_any()
    };
    let release = match hold.may_release {
        true => button(HoldDecision::Release, "run-release-answer"),
        false => view! { <span class="muted">{t!("run-release-by-another")}</span> }.into_any(),
    };
    view! {
        <section class="card stack approval">
            <h2>{t!("hold-title", count = hold.people, date = reader().date(hold.day))}</h2>
            <Why fault=&hold.fault />
            <div class="actions">{release} {button(HoldDecision::Drop, "run-drop-answer")}</div>
        </section>
    }
    .into_any()
}

fn orders(campaign: &Campaign, losses: &Losses, actor: &Actor) -> Option<AnyView> {
    let unknown = if actor.role.may(Permission::Administer) { losses.unknown } else { 0 };
    let counts = [
        (ResendOrder::RetryFailed, losses.failed),
        (ResendOrder::ResendUnknown, unknown),
        (ResendOrder::CountUnknownAsSent, unknown),
    ];
    let buttons = counts.into_iter().filter(|&(_, count)| count > 0).map(|(order, count)| {
        let question = view! {
            <HiddenField name="lastFailureAt" value=losses.last_failure_at.map(|at| at.to_rfc3339()) />
            {t!(&format!("run-question-{order}"), count = count)}
        };
        view! { <Confirm action=format!("/journeys/{}/deliveries/{order}", campaign.id) text=label(order) question=question answer=t!("action-confirm") /> }
            .into_any()
    });
    (losses.failed + losses.unknown > 0 && campaign.status != CampaignStatus::Stopped).then(|| {
        view! {
            <section class="card stack">
                <p>{t!("journey-losses", failed = losses.failed, unknown = losses.unknown)}</p>
                {(losses.unknown > 0).then(|| view! { <p class="hint">{t!("run-unknown-hint")}</p> })}
                <div class="actions">{buttons.collect_view()}</div>
            </section>
        }
        .into_any()
    })
}
