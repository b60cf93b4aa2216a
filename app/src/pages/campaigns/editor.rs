//! Writing a campaign. The form carries the whole definition, and the server judges all of it.

use axum::response::{IntoResponse, Redirect};
use domain::{
    access::Permission,
    campaigns::{
        ActionInput, CampaignInput, CampaignStatus, CampaignType, ChainInput, Day, Definition, SmsData, Step,
    },
    fault::Code,
    ids::CampaignId,
    input::Checked,
    named::Named,
    text::{self, present},
};
use leptos::prelude::*;
use serde::Deserialize;
use store::{
    Error, Tenant,
    campaigns::{self, Campaign},
    conversations::campaign_tests,
};

use super::{
    messages::handset,
    window::{self, PROPOSED_CEILING},
};
use crate::{
    ui::{Expects, FaultsAt, Input, Notice, Once, Screen, TextArea, label},
    web::{Failure, Form, Id, Page, Query, Reply, done},
};

/// One entry of each list for each message.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Submitted {
    name: String,
    #[serde(rename = "type")]
    campaign_type: String,
    event_campaign_type: String,
    ab_testing: bool,
    chain: Vec<usize>,
    channel: Vec<String>,
    day: Vec<String>,
    content: Vec<String>,
    window_start: String,
    window_end: String,
    window_day: Vec<i64>,
    max_recipients_per_day: String,
    send_at: String,
    /// Which button saved it.
    test: bool,
}

impl Submitted {
    fn into_input(self) -> Checked<CampaignInput> {
        let mut chains: std::collections::BTreeMap<usize, Vec<ActionInput>> = Default::default();
        for (index, content) in self.content.into_iter().enumerate() {
            chains.entry(self.chain.get(index).copied().unwrap_or(0)).or_default().push(ActionInput {
                action_type: self.channel.get(index).cloned(),
                online_purchase_day: present(self.day.get(index).map(String::as_str)),
                notification_sms_data: Some(SmsData { content: Some(content) }),
                allocation_percent: None,
            });
        }

        Checked::new(CampaignInput {
            name: present(Some(&self.name)).map(|name| text::one_line(&name)),
            campaign_type: Some(self.campaign_type),
            event_campaign_type: Some(self.event_campaign_type),
            action_chains: Some(
                chains
                    .into_values()
                    .map(|actions| ChainInput { actions: Some(actions), allocation_percent: None })
                    .collect(),
            ),
            ab_testing: Some(self.ab_testing),
            send_at: present(Some(&self.send_at)),
            send_window: window::from_form(&self.window_start, &self.window_end, &self.window_day),
            // What is no number is refused as out of range, with the range.
            max_recipients_per_day: present(Some(&self.max_recipients_per_day))
                .map(|typed| typed.parse().unwrap_or(0)),
        })
    }
}

pub async fn new(page: Page, Query(wanted): Query<Submitted>) -> Reply {
    page.actor.require(Permission::RunCampaigns)?;
    let campaign_type = wanted.campaign_type.parse().unwrap_or(CampaignType::FromEvent);
    let (days, max_recipients_per_day) = match campaign_type {
        CampaignType::FromEvent => (Day::ALL.iter().copied().map(Some).collect(), Some(PROPOSED_CEILING)),
        CampaignType::OneTime => (vec![None], None),
    };
    let steps = days.into_iter().map(|day| Step { day, template: String::new() }).collect();
    let blank = Definition {
        campaign_type,
        steps,
        send_window: None,
        max_recipients_per_day,
        send_at: None,
        footer: None,
        journey: None,
    };
    render(&page, None, CampaignInput { send_window: Some(window::proposed()), ..blank.to_input("") }, None)
}

pub async fn create(page: Page, Form(form): Form<Submitted>) -> Reply {
    let test = form.test;
    let input = form.into_input();
    match campaigns::create(&page.db, &page.actor, &input).await {
        Ok(id) => saved(&page, id, test).await,
        Err(error) => render(&page, None, input.into_typed(), Some(Failure::correctable(error)?)),
    }
}

pub async fn edit(page: Page, Id(id): Id<CampaignId>) -> Reply {
    let campaign = campaigns::get(&page.db, &page.actor, id).await?;
    if campaign.definition.journey.is_some() {
        let query = page.visitor.uri.query().unwrap_or_default();
        return Ok(Redirect::to(&format!("/journeys/{id}/edit?{query}")).into_response());
    }
    render(&page, Some(&campaign), campaign.definition.to_input(&campaign.name), None)
}

pub async fn update(page: Page, Id(id): Id<CampaignId>, Form(form): Form<Submitted>) -> Reply {
    let test = form.test;
    let input = form.into_input();
    match campaigns::update(&page.db, &page.actor, id, &input).await {
        Ok(()) => saved(&page, id, test).await,
        Err(error) => {
            let failure = Failure::correctable(error)?;
            render(
                &page,
                Some(&campaigns::get(&page.db, &page.actor, id).await?),
                input.into_typed(),
                Some(failure),
            )
        }
    }
}

pub(super) async fn saved(page: &Page, id: CampaignId, test: bool) -> Reply {
    let campaign = campaigns::get(&page.db, &page.actor, id).await?;
    let path = format!("/campaigns/{}", campaign.id);
    if test {
        match campaign_tests::send(&page.db, &page.actor, campaign.id).await {
            // It is saved all the same, so the form must not be sent again.
            Err(Error::Conflict(_)) => return done(path, "campaign-untested"),
            sent => sent?,
        };
    }
    done(path, if campaign.status == CampaignStatus::Draft { "campaign-saved" } else { "saved" })
}

fn render(page: &Page, saved: Option<&Campaign>, input: CampaignInput, failure: Option<Failure>) -> Reply {
    let refused = failure.is_some();
    page.show(failure, || {
        let warning =
            saved.filter(|_| !refused).and_then(|campaign| match (campaign.locked, &campaign.approval) {
                (true, _) => Some(view! { <Notice tone="info" content=page.visitor.reader.language.fault(&Code::Cam2TemplateLocked.fault()) /> }.into_any()),
                (false, Some(_)) => Some(view! { <Notice tone="warn" content=t!("editor-needs-new-approval") /> }.into_any()),
                (false, None) => None,
            });
        let tenant = &page.actor.tenant;
        let chains = input.action_chains.iter().flatten().enumerate();
        let messages = chains.flat_map(|(chain, actions)| {
            actions
                .actions
                .iter()
                .flatten()
                .enumerate()
                .map(move |(index, action)| message(tenant, chain, index, action))
        });
        let messages = messages.collect_view();
        let variables: Vec<String> =
            tenant.wording().variables().map(|name| format!("{{{{{name}}}}}")).collect();
        let send_at = (input.campaign_type.as_deref() == Some(CampaignType::OneTime.as_str())).then(|| {
            let local = |typed: String| {
                text::time(&typed, tenant.zone, "")
                    .map_or(typed, |at| at.with_timezone(&tenant.zone).format("%Y-%m-%dT%H:%M").to_string())
            };
            view! {
                <Input
                    name="sendAt"
                    kind="datetime-local"
                    label=t!("campaign-send-at")
                    hint=t!("editor-send-at-hint")
                    value=input.send_at.clone().map(local)
                />
            }
        });
        let window = input.send_window.unwrap_or_default();
        let back =
            saved.map_or_else(|| "/campaigns".to_owned(), |campaign| format!("/campaigns/{}", campaign.id));
        let body = view! {
            {warning}
            <form class="stack" method="post" action=page.visitor.uri.path().to_owned()>
                <Expects version=saved.map(Campaign::version) />
                <div class="card stack">
                    <Input name="name" label=t!("campaign-name") value=input.name />
                    <div class="field" id="campaign-kind">
                        <input type="hidden" name="type" value=input.campaign_type />
                        <input
                            type="hidden"
                            name="eventCampaignType"
                            value=input.event_campaign_type.clone()
                        />
                        <input
                            type="hidden"
                            name="abTesting"
                            value=input.ab_testing.unwrap_or(false).to_string()
                        />
                        <p class="hint">
                            {if present(input.event_campaign_type.as_deref()).is_some() {
                                t!("editor-kind")
                            } else {
                                label(CampaignType::OneTime)
                            }}
                        </p>
                        <FaultsAt pointer="/type" />
                        <FaultsAt pointer="/eventCampaignType" />
                        <FaultsAt pointer="/abTesting" />
                    </div>
                </div>
                <fieldset class="card stack" id="campaign-messages">
                    <legend>{t!("campaign-messages")}</legend>
                    <div class="cards">{messages}</div>
                    <FaultsAt pointer="/actionChains" />
                    <p class="hint">{t!("editor-variables", variables = variables.join(" "))}</p>
                </fieldset>
                <fieldset class="card stack">
                    <legend>{t!("campaign-limits")}</legend>
                    <div class="row">
                        {send_at}
                        {window::time_fields(&window)}
                        <Input
                            name="maxRecipientsPerDay"
                            kind="number"
                            label=t!("campaign-ceiling")
                            value=input.max_recipients_per_day.map(|ceiling| ceiling.to_string())
                        />
                    </div>
                    {window::day_fields(&window)}
                    <p class="hint">{t!("editor-limits-hint", zone = page.actor.tenant.zone.name())}</p>
                </fieldset>
                <div class="actions">
                    <button class="primary">{t!("action-save")}</button>
                    {(!tenant.business.test_numbers.is_empty())
                        .then(|| {
                            view! {
                                <button name="test" value="true">
                                    {t!("editor-save-and-test")}
                                </button>
                            }
                        })}
                    <a class="button quiet" href=back>
                        {t!("action-cancel")}
                    </a>
                </div>
                <Once />
            </form>
        };
        Screen::new(if saved.is_some() { t!("campaign-edit") } else { t!("campaign-new") }, body)
            .under("/campaigns", t!("nav-campaigns"))
    })
}

fn message(tenant: &Tenant, chain: usize, index: usize, action: &ActionInput) -> AnyView {
    let day: Option<Day> = action.online_purchase_day.as_deref().and_then(|day| day.parse().ok());
    let id = format!("message-{chain}-{index}");
    view! {
        <div class="message">
            <input type="hidden" name="chain" value=chain />
            <input type="hidden" name="channel" value=action.action_type.clone() />
            <input type="hidden" name="day" value=action.online_purchase_day.clone() />
            <TextArea
                name="content"
                id=id.clone()
                pointer=format!("/actionChains/{chain}/actions/{index}")
                label=day.map_or_else(|| t!("message-title"), |day| t!("editor-message", day = label(day)))
                value=action.content().to_owned()
            />
            {handset(tenant, tenant.business.opt_out_footer.clone(), day, action.content(), Some(id))}
        </div>
    }
    .into_any()
}
