//! What an approver needs beside the text: what changed, what could go wrong, and whether the connections work.

use domain::{
    campaigns::{CampaignStatus, Definition},
    connections::ConnectionRole,
    ids::CampaignId,
    journeys::{GoalKind, TriggerKind},
    sms::takes_replies,
};
use leptos::prelude::*;
use store::{
    Actor,
    campaigns::{self, Campaign},
    cohorts::scan,
    connections::health,
};

use super::{journey, window};
use crate::{
    i18n::reader,
    live::{Fragment, LivePart},
    pages::Live,
    ui::{
        AskReason, Confirm, Difference, Expects, Fact, HiddenField, Notice, Once, PostButton, day_name, label,
    },
    web::{Page, Reply},
};

pub struct Approval {
    previous: Option<Definition>,
    campaigns_on_same_sales: Vec<String>,
    journeys_on_same_trigger: Vec<String>,
    connections: Live,
}

pub async fn load(page: &Page, campaign: &Campaign) -> Reply<Option<Approval>> {
    if campaign.status != CampaignStatus::PendingApproval {
        return Ok(None);
    }
    let scans = page.actor.tenant.scan.is_some() && campaign.definition.takes_sales();
    Ok(Some(Approval {
        previous: campaigns::previous_definition(&page.db, campaign).await?,
        campaigns_on_same_sales: if scans {
            scan::campaigns_on_same_sales(&page.db, campaign).await?
        } else {
            Vec::new()
        },
        journeys_on_same_trigger: store::journeys::others_on_same_trigger(&page.db, &page.actor, campaign)
            .await?,
        connections: Live::load(
            page,
            LivePart::Readiness { campaign: campaign.id, revision: campaign.revision },
        )
        .await?,
    }))
}

impl Approval {
    pub fn view(self, campaign: &Campaign, actor: &Actor, reason: Option<String>) -> AnyView {
        let definition = &campaign.definition;
        let tenant = &actor.tenant;
        let takes_replies = tenant.sms_sender.as_deref().is_some_and(takes_replies);
        let by_reply = tenant.business.opt_out_words.first().filter(|_| takes_replies).map(|word| {
            t!(
                "approval-way-out-reply",
                word = word.as_str(),
                sender = tenant.sms_sender.clone().unwrap_or_default()
            )
        });
        let by_footer =
            definition.footer.as_deref().map(|footer| t!("approval-way-out-footer", footer = footer));
        let ways_out =
            by_reply.into_iter().chain(by_footer).map(|text| view! { <p>{text}</p> }).collect_view();
        let without_default: Vec<&str> =
            definition.journey.iter().flat_map(|journey| journey.variables_without_default()).collect();
        let warnings = [
            (
                !self.journeys_on_same_trigger.is_empty(),
                t!("approval-same-trigger", journeys = self.journeys_on_same_trigger.join("; ")),
            ),
            (!without_default.is_empty(), t!("approval-no-default", variables = without_default.join(", "))),
            (definition.send_window.is_none(), t!("approval-no-window")),
            (
                definition.max_recipients_per_day.is_none() && !definition.takes_list(),
                t!(if definition.takes_sales() {
                    "approval-no-ceiling"
                } else {
                    "approval-no-ceiling-journey"
                }),
            ),
            (
                definition.journey.as_ref().is_some_and(|journey| {
                    journey.trigger.kind == TriggerKind::InterestRequest && !journey.trigger.is_marketing
                }),
                t!("approval-request-only"),
            ),
            (definition.footer.is_none() && !takes_replies, t!("approval-no-way-out")),
            (
                !self.campaigns_on_same_sales.is_empty(),
                t!("approval-same-sales", campaigns = self.campaigns_on_same_sales.join("; ")),
            ),
        ];
        let warnings = warnings
            .into_iter()
            .filter_map(|(applies, text)| {
                applies.then(|| view! { <Notice tone="warn" content=text /> }.into_any())
            })
            .collect_view();
        let change = self.previous.map(|previous| {
            view! {
                <h3>{t!("approval-change")}</h3>
                <Difference before=as_lines(&previous, actor) after=as_lines(definition, actor) />
            }
        });
        view! {
            <section class="card stack approval">
                <h2>{t!("approval")}</h2>
                {warnings}
                {ways_out}
                {change}
                {self.connections.view()}
                {decision(campaign, actor, reason)}
            </section>
        }
        .into_any()
    }
}

pub fn as_lines(definition: &Definition, actor: &Actor) -> String {
    let journey = definition
        .journey
        .iter()
        .flat_map(|own| journey::as_lines(own, actor))
        .map(|(name, value)| (name, Some(value)));
    let messages =
        definition.steps.iter().map(|message| (day_name(message.day), Some(message.template.clone())));
    let limits = [
        (t!("settings-footer"), definition.footer.clone()),
        (t!("campaign-window"), definition.send_window.map(window::hours_and_days)),
        (t!("campaign-ceiling"), definition.max_recipients_per_day.map(|ceiling| reader().number(ceiling))),
        (t!("campaign-send-at"), definition.send_at.map(|at| reader().date_time(at))),
    ];
    messages
        .chain(journey)
        .chain(limits)
        .filter_map(|(name, value)| Some(format!("{name}: {}\n", value?)))
        .collect()
}

fn decision(campaign: &Campaign, actor: &Actor, reason: Option<String>) -> AnyView {
    if campaign.is_own_work(actor) {
        return view! { <p>{t!("approval-own-work")}</p> }.into_any();
    }
    let path = |action: &str| format!("/campaigns/{}/{action}", campaign.id);
    let text = t!("approval-approve", revision = campaign.revision);
    // A list goes out on approval, so nothing can be taken back afterwards.
    let approve = if campaign.definition.takes_list() {
        let question = view! {
            <HiddenField name="revision" value=Some(campaign.revision) />
            {t!("run-release-question", count = campaign.buyers)}
        };
        view! { <Confirm action=path("approve") text=text question=question answer=t!("action-confirm") /> }
            .into_any()
    } else {
        view! {
            <form method="post" action=path("approve")>
                <button class="primary" name="revision" value=campaign.revision>
                    {text}
                </button>
                <Once />
            </form>
        }
        .into_any()
    };

    view! {
        <p>{t!("approval-request", person = campaign.author_name.as_str(), revision = campaign.revision)}</p>
        <div class="actions">
            {approve}
            <AskReason
                action=path("reject")
                text=t!("approval-reject")
                warning=view! { <Expects version=Some(campaign.version()) /> }
                label=t!("approval-reason")
                typed=reason
                answer=t!("approval-reject-answer")
            />
        </div>
    }
    .into_any()
}

pub async fn live_part(page: &Page, id: CampaignId, revision: i32) -> Reply<Fragment> {
    let campaign = campaigns::get(&page.db, &page.actor, id).await?;
    let known = health::by_role(&page.db, &page.actor).await?;
    let tenant = &page.actor.tenant;
    page.fragment(|| {
        let set_up = [
            (ConnectionRole::Sales, tenant.scan.is_some()),
            (ConnectionRole::Ocs, tenant.has_ocs),
            (ConnectionRole::Sms, tenant.sms_gateway.is_some()),
        ];
        let definition = &campaign.definition;
        let journey = definition.journey.as_ref();
        let needed = set_up.into_iter().filter(|&(connection, _)| match connection {
            ConnectionRole::Sales => {
                definition.takes_sales() || journey.is_some_and(|journey| journey.has_goal(GoalKind::Sale))
            }
            ConnectionRole::Ocs => journey.map_or(!definition.is_one_time(), |journey| journey.asks_ocs()),
            _ => true,
        });
        let states = needed.map(|(connection, is_set_up)| {
            let (state, text) = match known.get(&connection) {
                _ if !is_set_up => ("held", t!(&format!("connection-missing-{connection}"))),
                None => ("pending", t!("crm-checking")),
                Some(health) => health.fault.as_ref().map_or_else(
                    || ("ready", t!("connection-answers", minutes = health.age_seconds / 60)),
                    |fault| ("failed", reader().language.fault(fault)),
                ),
            };
            view! {
                <Fact
                    name=label(connection)
                    value=view! {
                        <span class="toned" data-state=state>
                            {text}
                        </span>
                    }
                />
            }
            .into_any()
        });
        let has_changed = campaign.revision != revision || campaign.status != CampaignStatus::PendingApproval;
        let changed = view! {
            {t!("approval-changed")}
            " "
            <a href=format!("/campaigns/{id}")>{t!("action-refresh")}</a>
        };
        view! {
            {has_changed.then(|| view! { <Notice tone="bad" content=changed /> })}
            <div class="page-head">
                <h3>{t!("connections")}</h3>
                <PostButton
                    action=format!("/campaigns/{}/check", campaign.id)
                    text=t!("crm-check-now")
                    class="small"
                />
            </div>
            <dl class="facts across">{states.collect_view()}</dl>
        }
        .into_any()
    })
}
