//! One campaign: what it sends, what waits for a person, and what it has done.

use domain::{
    campaigns::{CampaignStatus, CampaignTransition, Definition},
    ids::CampaignId,
};
use leptos::prelude::*;
use store::{
    Actor, Error, Paging,
    campaigns::{self, Campaign},
};

use super::{approval, journey, messages::handset, window};
use crate::{
    i18n::reader,
    live::LivePart,
    pages::Live,
    ui::{Affecting, Badge, Confirm, Fact, Notice, PostButton, Screen, label},
    web::{Failure, Id, Page, Query, Reply},
};

pub async fn show(page: Page, Id(id): Id<CampaignId>, Query(paging): Query<Paging>) -> Reply {
    render(&page, id, paging.cursor, None, None).await
}

/// `reason` is what was typed to send it back.
pub async fn refused(page: &Page, id: CampaignId, reason: Option<String>, error: Error) -> Reply {
    render(page, id, None, reason, Some(Failure::correctable(error)?)).await
}

async fn render(
    page: &Page,
    id: CampaignId,
    cursor: Option<String>,
    reason: Option<String>,
    failure: Option<Failure>,
) -> Reply {
    let campaign = campaigns::get(&page.db, &page.actor, id).await?;
    let approval = approval::load(page, &campaign).await?;
    let content = match campaign.definition.journey {
        Some(_) => Content::Journey(Box::new(journey::load(page, &campaign, cursor).await?)),
        None => Content::Cohorts(Live::load(page, LivePart::Cohorts { campaign: id, cursor }).await?),
    };
    page.show(failure, || {
        let content = match content {
            Content::Journey(journey) => journey.view(&campaign, &page.actor),
            // What is being approved is the texts. Afterwards, what matters is the results.
            Content::Cohorts(cohorts) if campaign.approval.is_some() => view! { {cohorts.view()} {messages(&campaign, &page.actor)} }.into_any(),
            Content::Cohorts(cohorts) => view! { {messages(&campaign, &page.actor)} {cohorts.view()} }.into_any(),
        };
        let is_stuck = campaign.stuck_runs > 0 && campaign.definition.journey.is_none();
        let body = view! {
            {next_step(&campaign)}
            {is_stuck.then(|| view! { <Notice tone="warn" content=t!("campaign-stuck", count = campaign.stuck_runs) /> })}
            {approval.map(|approval| approval.view(&campaign, &page.actor, reason))}
            {content}
        };
        Screen::new(campaign.name.clone(), body)
            .under("/campaigns", t!("nav-campaigns"))
            .status(view! { <Badge state=campaign.status /> }.into_any())
            .actions(actions(&campaign))
    })
}

enum Content {
    Cohorts(Live),
    Journey(Box<journey::Parts>),
}

fn messages(campaign: &Campaign, actor: &Actor) -> AnyView {
    let definition = &campaign.definition;
    let messages = definition
        .steps
        .iter()
        .map(|step| handset(&actor.tenant, definition.footer.clone(), step.day, &step.template, None));
    view! {
        <section class="card stack">
            <div class="page-head">
                <h2>{t!("campaign-messages")}</h2>
                <PostButton action=format!("/campaigns/{}/test", campaign.id) text=t!("campaign-test") class="small" />
            </div>
            <div class="cards">{messages.collect_view()}</div>
            {facts(campaign, actor)}
        </section>
    }
    .into_any()
}

pub fn kind(definition: &Definition) -> String {
    match &definition.journey {
        Some(journey) => t!("journey-kind", trigger = label(journey.trigger.kind)),
        None => label(definition.campaign_type),
    }
}

fn actions(campaign: &Campaign) -> AnyView {
    let path = |action: &str| format!("/campaigns/{}/{action}", campaign.id);
    let may = |transition: CampaignTransition| campaign.status.check(transition).is_ok();
    let upload = match (campaign.definition.takes_list(), campaign.takes_uploads()) {
        (true, true) => Some(("upload-list", "button")),
        (false, true) => Some(("upload-title", "button primary")),
        (false, false) if !campaign.locked && campaign.definition.takes_sales() => {
            Some(("rehearse", "button"))
        }
        _ => None,
    };
    view! {
        {may(CampaignTransition::Edit)
            .then(|| {
                view! {
                    <a class="button" href=path("edit")>
                        {t!("action-edit")}
                    </a>
                }
            })}
        {may(CampaignTransition::Submit)
            .then(|| {
                view! { <PostButton action=path("submit") text=t!("campaign-submit") class="primary" /> }
            })}
        {may(CampaignTransition::Pause)
            .then(|| view! { <PostButton action=path("pause") text=t!("campaign-pause") /> })}
        {may(CampaignTransition::Resume)
            .then(|| view! { <PostButton action=path("resume") text=t!("campaign-resume") /> })}
        {may(CampaignTransition::Stop)
            .then(|| {
                view! {
                    <Confirm
                        action=path("stop")
                        text=t!("campaign-stop")
                        question=view! {
                            <Affecting question=t!("campaign-stop-question") people=campaign.awaiting />
                        }
                        answer=t!("campaign-stop-answer")
                    />
                }
            })}
        {campaign
            .is_replaceable()
            .then(|| view! { <PostButton action=path("replace") text=t!("campaign-replace") /> })}
        {campaign
            .can_lose_approval()
            .then(|| view! { <PostButton action=path("withdraw-approval") text=t!("campaign-withdraw-approval") /> })}
        {(campaign.definition.takes_list() || campaign.status == CampaignStatus::Stopped)
            .then(|| view! { <PostButton action=path("duplicate") text=t!("campaign-duplicate") /> })}
        {(campaign.status == CampaignStatus::Draft)
            .then(|| {
                view! {
                    <Confirm
                        action=path("delete")
                        text=t!("campaign-delete")
                        question=t!("campaign-delete-question")
                        answer=t!("action-confirm")
                    />
                }
            })}
        {upload
            .map(|(text, class)| {
                view! {
                    <a class=class href=path("upload")>
                        {t!(text)}
                    </a>
                }
            })}
    }
    .into_any()
}

fn next_step(campaign: &Campaign) -> Option<AnyView> {
    let kind = if campaign.definition.journey.is_some() { "journey" } else { "campaign" };
    let linked = |text: String, other: CampaignId| {
        view! {
            <Notice
                tone="info"
                content=view! {
                    {text}
                    " "
                    <a href=format!("/campaigns/{other}")>{t!("action-show")}</a>
                }
            />
        }
        .into_any()
    };
    match (campaign.status, &campaign.rejection_reason) {
        (CampaignStatus::Draft, Some(reason)) => Some(
            view! {
                <Notice
                    tone="warn"
                    content=view! {
                        <p>{t!("campaign-rejected")}</p>
                        <p class="note">{reason.clone()}</p>
                    }
                />
            }
            .into_any(),
        ),
        (CampaignStatus::Draft | CampaignStatus::PendingApproval, _) => {
            campaign.replaces.map(|old| linked(t!(&format!("{kind}-replaces")), old))
        }
        (CampaignStatus::Paused, _) => {
            Some(view! { <Notice tone="warn" content=t!(&format!("{kind}-paused")) /> }.into_any())
        }
        _ => campaign.replaced_by.map(|new| linked(t!(&format!("{kind}-replaced")), new)),
    }
}

pub fn facts(campaign: &Campaign, actor: &Actor) -> AnyView {
    let definition = &campaign.definition;
    let window = window::in_words(definition.send_window, actor);
    let signed = |name: &str, at| format!("{name}, {}", reader().date_time(at));
    view! {
        <dl class="facts across">
            <Fact name=t!("campaign-kind") value=kind(definition) />
            {definition
                .is_one_time()
                .then(|| {
                    view! {
                        <Fact
                            name=t!("campaign-send-at")
                            value=definition
                                .send_at
                                .map_or_else(|| t!("campaign-on-approval"), |at| reader().date_time(at))
                        />
                    }
                })}
            <Fact name=t!("campaign-window") value=window />
            <Fact
                name=t!("campaign-ceiling")
                value=definition
                    .max_recipients_per_day
                    .map_or_else(|| t!("campaign-no-ceiling"), |ceiling| reader().number(ceiling))
            />
            <Fact
                name=t!("campaign-revision", revision = campaign.revision)
                value=signed(&campaign.author_name, campaign.edited_at)
            />
            {campaign
                .approval
                .as_ref()
                .map(|(name, at)| view! { <Fact name=t!("campaign-approved") value=signed(name, *at) /> })}
        </dl>
    }
    .into_any()
}
