//! Writing a journey. The form carries the whole definition. Its own buttons send it, and get it back with a step or a
//! text more or less, so nothing is saved before **Save**.

use domain::{
    access::Permission,
    fault::Code,
    ids::CampaignId,
    input::Checked,
    journeys::{FilterOperator, GoalKind, JourneyInput, Surroundings, TriggerInput, TriggerKind},
    signals::SignalCode,
    sms::BUILT_IN,
};
use leptos::prelude::*;
use serde::Deserialize;
use store::{Error, campaigns::Campaign, customer_events, journeys};

use super::{
    examples,
    form::{self, Submitted},
    step_editor,
};
use crate::{
    i18n::reader,
    pages::campaigns::{approval::as_lines, editor::saved, window},
    ui::{
        Checkbox, Difference, FaultsAt, HiddenField, Input, Notice, Once, PostButton, Screen, Select, label,
        options,
    },
    web::{Failure, Form, Id, Page, Query, Reply},
};

#[derive(Deserialize)]
pub struct Start {
    example: Option<String>,
}

pub async fn new(page: Page, Query(start): Query<Start>) -> Reply {
    page.actor.require(Permission::RunCampaigns)?;
    if let Some(example) = start.example {
        return render(&page, None, None, examples::input(&page, &example).map_err(Error::from)?, None).await;
    }
    page.show(None, || {
        let choices = examples::NAMES.map(|name| {
            view! {
                <a class="card" href=format!("/journeys/new?example={name}")>
                    <strong>{t!(&format!("example-{name}"))}</strong>
                    <span class="muted">{t!(&format!("example-{name}-about"))}</span>
                </a>
            }
        });
        let body =
            view! { <p class="lede">{t!("journey-intro")}</p> <div class="tiles examples">{choices}</div> };
        Screen::new(t!("journey-new"), body).under("/campaigns", t!("nav-campaigns"))
    })
}

pub async fn edit(page: Page, Id(id): Id<CampaignId>) -> Reply {
    let (campaign, _) = journeys::get(&page.db, &page.actor, id).await?;
    render(&page, Some(&campaign), Some(campaign.version().tag()), input_of(&campaign)?, None).await
}

fn input_of(campaign: &Campaign) -> store::Result<JourneyInput> {
    Ok(campaign
        .definition
        .journey
        .as_ref()
        .ok_or(Error::NotFound)?
        .to_input(&campaign.name, &campaign.definition)?)
}

pub async fn create(page: Page, Form(form): Form<Submitted>) -> Reply {
    receive(&page, None, &form).await
}

pub async fn update(page: Page, Id(id): Id<CampaignId>, Form(form): Form<Submitted>) -> Reply {
    receive(&page, Some(&journeys::get(&page.db, &page.actor, id).await?.0), &form).await
}

async fn receive(page: &Page, stored: Option<&Campaign>, form: &Submitted) -> Reply {
    let mut input = form.input();
    // The form of a journey that people have entered has only its name.
    if let Some(campaign) = stored.filter(|_| form.get("trigger/kind").is_none()) {
        input = JourneyInput { name: input.name, ..input_of(campaign)? };
    }
    if let Some(button) = form.get("rearrange") {
        form::rearrange(&mut input, button);
        // It keeps the version that its writer read, or a colleague's change meanwhile would be overwritten unseen.
        return render(page, stored, form.get("version").map(String::from), input, None).await;
    }
    let input = Checked::new(input);
    let result = match stored {
        Some(campaign) => {
            journeys::update(&page.db, &page.actor, campaign.id, &input).await.map(|()| campaign.id)
        }
        None => journeys::create(&page.db, &page.actor, &input).await,
    };
    match result {
        Ok(id) => saved(page, id, form.get("test").is_some()).await,
        Err(error) => {
            render(
                page,
                stored,
                form.get("version").map(String::from),
                input.into_typed(),
                Some(Failure::correctable(error)?),
            )
            .await
        }
    }
}

/// `version` is the one that its writer read.
async fn render(
    page: &Page,
    stored: Option<&Campaign>,
    version: Option<String>,
    input: JourneyInput,
    failure: Option<Failure>,
) -> Reply {
    let around = journeys::surroundings(&page.db, &page.actor, &input).await?;
    let events = customer_events::names(&page.db, &page.actor).await?;
    let is_refused = failure.is_some();
    // The next save may replace a colleague's change only once the page has shown what that would lose.
    let newer = stored.filter(|campaign| is_refused && version.as_ref() != Some(&campaign.version().tag()));
    let conflict = newer.zip(Checked::new(input.clone()).definition(&around).ok());
    let version = conflict.as_ref().map(|(campaign, _)| campaign.version().tag()).or(version);
    let is_name_only = !is_refused && stored.is_some_and(|campaign| campaign.locked);
    page.show(failure, || {
        let tenant = &page.actor.tenant;
        let back = stored.map_or_else(|| "/campaigns".to_owned(), |campaign| format!("/campaigns/{}", campaign.id));
        let conflict = conflict.map(|(theirs, (_, own))| {
    view! {
        <section class="card stack">
            <h2>{t!("editor-conflict")}</h2>
            <Difference before=as_lines(&theirs.definition, &page.actor) after=as_lines(&own, &page.actor) />
        </section>
    }
});
let body = view! {
    {conflict}
            {stored.and_then(|campaign| warning(campaign, is_refused))}
            <form class="stack journey-editor" method="post" action=page.visitor.uri.path().to_owned()>
                // Enter presses a form's first button.
                <button class="visually-hidden" tabindex="-1" aria-hidden="true">{t!("action-save")}</button>
                <HiddenField name="version" value=version />
                <datalist id="events">{events.into_iter().map(|name| view! { <option value=name /> }).collect_view()}</datalist>
                <div class="card"><Input name="name" label=t!("campaign-name") value=input.name.clone() /></div>
                {(!is_name_only).then(|| definition(page, &input, &around))}
                <div class="actions">
                    <button class="primary">{t!("action-save")}</button>
                    {(!tenant.business.test_numbers.is_empty()).then(|| view! { <button name="test" value="true">{t!("editor-save-and-test")}</button> })}
                    <a class="button quiet" href=back>{t!("action-cancel")}</a>
                </div>
                <Once />
            </form>
        };
        Screen::new(t!(if stored.is_some() { "journey-edit" } else { "journey-new" }), body).under("/campaigns", t!("nav-campaigns"))
    })
}

fn definition(page: &Page, input: &JourneyInput, around: &Surroundings) -> AnyView {
    let window = input.send_window.clone().unwrap_or_default();
    let steps = (0..input.steps.len()).map(|index| step_editor::view(page, input, index, around));
    view! {
        <ol class="journey">
            <li>{trigger(input, around)}</li>
            {steps.collect_view()}
            <li>{goal(input)}</li>
        </ol>
        <FaultsAt pointer="/steps" />
        <fieldset class="card stack">
            <legend>{t!("campaign-limits")}</legend>
            <div class="row">
                {window::time_fields(&window)}
                <Input name="maxRecipientsPerDay" kind="number" label=t!("campaign-ceiling") value=typed(input.max_recipients_per_day) />
            </div>
            {window::day_fields(&window)}
            <p class="hint">{t!("journey-limits-hint", zone = page.actor.tenant.zone.name())}</p>
        </fieldset>
    }
    .into_any()
}

pub fn typed(number: Option<i64>) -> Option<String> {
    number.filter(|&number| number >= 0).map(|number| number.to_string())
}

fn warning(campaign: &Campaign, is_refused: bool) -> Option<AnyView> {
    if campaign.locked && !is_refused {
        let replace = campaign.is_replaceable().then(|| view! { <PostButton action=format!("/campaigns/{}/replace", campaign.id) text=t!("campaign-replace") /> });
        let content = view! { <div class="actions">{reader().language.fault(&Code::JourneyLocked.fault())} {replace}</div> };
        return Some(view! { <Notice tone="info" content=content /> }.into_any());
    }
    (campaign.approval.is_some() && !campaign.locked)
        .then(|| view! { <Notice tone="warn" content=t!("editor-needs-new-approval") /> }.into_any())
}

/// Of the fields under `switching`, the stylesheet shows those whose `data-when` has the value that its select has.
fn trigger(input: &JourneyInput, around: &Surroundings) -> AnyView {
    let TriggerInput { kind, name, filter, variables, is_marketing } = input.trigger.clone();
    let chosen: TriggerKind =
        kind.as_deref().and_then(|kind| kind.parse().ok()).unwrap_or(TriggerKind::Event);
    let name_of = |kind: TriggerKind| name.clone().filter(|_| chosen == kind);
    let signals = SignalCode::that_start_journeys().map(|code| (code.to_string(), label(code))).collect();
    let stages =
        around.stages.0.iter().map(|stage| (stage.key.clone(), reader().language.stage(stage))).collect();
    let has_filter = filter.is_some();
    let filter = filter.unwrap_or_default();
    let hints = <TriggerKind as domain::named::Named>::ALL.iter().map(|&kind| {
        let names = BUILT_IN.map(String::from).into_iter().chain(around.variables(kind, &variables));
        let names: Vec<String> = names.map(|name| format!("{{{{{name}}}}}")).collect();
        view! { <p class="hint" data-when=kind.to_string()>{t!(&format!("trigger-hint-{kind}"))} " " {t!("editor-variables", variables = names.join(" "))}</p> }
    });
    view! {
        <fieldset class="card switching">
            <legend>{t!("journey-trigger")}</legend>
            <Select name="trigger/kind" label=t!("journey-starts-with") options={options::<TriggerKind>(None)} value=kind />
            <div data-when="event">
                <Input name="trigger/event" pointer=if chosen == TriggerKind::Event { "/trigger/name" } else { "/none" }
                    label=t!("journey-event-name") value=name_of(TriggerKind::Event) suggestions="events" />
            </div>
            <div data-when="signal"><Select name="trigger/signal" label=t!("trigger-signal") options=signals value=name_of(TriggerKind::Signal) /></div>
            <div data-when="stage"><Select name="trigger/stage" label=t!("trigger-stage") options=stages value=name_of(TriggerKind::Stage) /></div>
            <Input name="reentryDays" kind="number" label=t!("journey-reentry-days") hint=t!("journey-reentry-hint") value=typed(input.reentry_days) />
            <div class="wide" data-when="event list">
                <Input name="trigger/variables" label=t!("journey-variables") hint=t!("journey-variables-hint") value=Some(variables.join(", ")) />
            </div>
            <div class="wide" data-when="interest_request">
                <Checkbox name="trigger/isMarketing" label=t!("journey-is-marketing") hint=t!("journey-is-marketing-hint") checked=is_marketing />
            </div>
            {hints.collect_view()}
            <details class="wide" open=has_filter>
                <summary>{t!("journey-filter")}</summary>
                <div class="row">
                    <Input name="trigger/filter/column" label=t!("journey-filter-column") value=filter.column />
                    <Select name="trigger/filter/operator" label=t!("journey-filter-operator") options={options::<FilterOperator>(None)} value=filter.operator />
                    <Input name="trigger/filter/values" label=t!("journey-filter-values") hint=t!("journey-filter-hint") value=Some(filter.values.join(", ")) />
                </div>
            </details>
            <div class="wide"><FaultsAt pointer="/trigger" /></div>
        </fieldset>
    }
    .into_any()
}

fn goal(input: &JourneyInput) -> AnyView {
    let goal = input.goal.clone().unwrap_or_default();
    let any = "event login sale click reply";
    view! {
        <fieldset class="card switching">
            <legend>{t!("journey-goal")}</legend>
            <Select name="goal/kind" label=t!("journey-goal-kind") options={options::<GoalKind>(Some(t!("journey-no-goal")))} value=goal.kind />
            <div data-when="event"><Input name="goal/name" label=t!("journey-goal-event") value=goal.name suggestions="events" /></div>
            <div data-when=any><Input name="goal/withinDays" kind="number" label=t!("journey-goal-days") value=typed(goal.within_days.or(Some(7))) /></div>
            <div data-when=any><Input name="holdoutPercent" kind="number" label=t!("journey-holdout-percent") value=typed(input.holdout_percent) /></div>
            <p class="hint" data-when="event login sale">{t!("journey-goal-hint")}</p>
            <p class="hint" data-when="click reply">{t!("journey-goal-hint-no-holdout")}</p>
        </fieldset>
    }
    .into_any()
}
