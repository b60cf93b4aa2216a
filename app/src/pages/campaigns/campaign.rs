//! One campaign: what it sends, what waits for a person, and what it has done.

use domain::{
    campaigns::{CampaignStatus, Transition},
    ids::CampaignId,
};
use leptos::prelude::*;
use store::{
    Actor, Paging,
    campaigns::{self, Campaign},
};

use super::messages::handset;
use crate::{
    i18n::reader,
    live::RegionKind,
    pages::Live,
    ui::{Input, Screen, badge, confirm, fact, label, notice, post_button},
    web::{Failure, Id, Page, Query, Reply, query_string},
};

pub async fn show(page: Page, Id(id): Id<CampaignId>, Query(paging): Query<Paging>) -> Reply {
    render(&page, id, paging.cursor, None).await
}

pub async fn render(page: &Page, id: CampaignId, cursor: Option<String>, failure: Option<Failure>) -> Reply {
    let campaign = campaigns::get(&page.db, &page.actor, id).await?;
    let query = format!("id={id}&{}", query_string([("cursor", cursor.unwrap_or_default())]));
    let cohorts = match campaign.approval {
        Some(_) => Some(Live::load(page, RegionKind::Cohorts, query).await?),
        None => None,
    };
    page.show(failure, || {
        let messages = campaign.definition.messages.iter().map(|message| handset(message.day, &message.template, None)).collect_view();
        let body = view! {
            {next_step(&campaign, &page.actor)}
            <section class="card stack">
                <h2>{t!("campaign-messages")}</h2>
                <div class="messages">{messages}</div>
                {facts(&campaign, &page.actor)}
            </section>
            {cohorts.map(|cohorts| view! { <section class="stack"><h2>{t!("cohorts")}</h2> {cohorts.view()}</section> })}
        };
        Screen::new(campaign.name.clone(), body).under("/campaigns", t!("nav-campaigns")).status(badge(campaign.status)).actions(actions(&campaign))
    })
}

fn actions(campaign: &Campaign) -> AnyView {
    let path = |action: &str| format!("/campaigns/{}/{action}", campaign.id);
    let may = |transition: Transition| campaign.status.after(transition).is_ok();
    view! {
        {may(Transition::Edit).then(|| view! { <a class="button" href=path("edit")>{t!("action-edit")}</a> })}
        {may(Transition::Submit).then(|| post_button(path("submit"), t!("campaign-submit"), "primary"))}
        {may(Transition::Pause).then(|| post_button(path("pause"), t!("campaign-pause"), ""))}
        {may(Transition::Resume).then(|| post_button(path("resume"), t!("campaign-resume"), ""))}
        {may(Transition::Stop).then(|| confirm(path("stop"), t!("campaign-stop"), t!("campaign-stop-question"), t!("campaign-stop-answer")))}
        {may(Transition::Stop).then(|| view! { <a class="button primary" href=path("upload")>{t!("upload-title")}</a> })}
    }
    .into_any()
}

fn next_step(campaign: &Campaign, actor: &Actor) -> Option<AnyView> {
    match (campaign.status, &campaign.rejection_reason) {
        (CampaignStatus::Draft, Some(reason)) => Some(notice(
            "warn",
            view! { <p>{t!("campaign-rejected")}</p> <p class="note">{reason.clone()}</p> },
        )),
        (CampaignStatus::PendingApproval, _) => Some(approval(campaign, actor)),
        (CampaignStatus::Paused, _) => Some(notice("warn", t!("campaign-paused"))),
        _ => None,
    }
}

fn approval(campaign: &Campaign, actor: &Actor) -> AnyView {
    let warnings = [
        (campaign.definition.send_window.is_none(), "approval-no-window"),
        (campaign.definition.max_recipients_per_day.is_none(), "approval-no-ceiling"),
        (actor.tenant.sms_gateway.is_none(), "approval-no-gateway"),
        (!actor.tenant.has_ocs, "approval-no-ocs"),
    ];
    let warnings = warnings
        .into_iter()
        .filter(|&(applies, _)| applies)
        .map(|(_, text)| notice("warn", t!(text)))
        .collect_view();
    let path = |action: &str| format!("/campaigns/{}/{action}", campaign.id);
    let decision = if campaign.is_own_work(actor) {
        view! { <p>{t!("approval-own-work")}</p> }.into_any()
    } else {
        view! {
            <p>{t!("approval-request", person = campaign.author_name.as_str(), revision = campaign.revision)}</p>
            <div class="actions">
                <form method="post" action=path("approve")>
                    <button class="primary" name="revision" value=campaign.revision>{t!("approval-approve", revision = campaign.revision)}</button>
                </form>
                {confirm(path("reject"), t!("approval-reject"), view! { <Input name="reason" label=t!("approval-reason") required=true /> }, t!("approval-reject-answer"))}
            </div>
        }
        .into_any()
    };
    view! { <section class="card stack approval"><h2>{t!("approval")}</h2> {warnings} {decision}</section> }
        .into_any()
}

fn facts(campaign: &Campaign, actor: &Actor) -> AnyView {
    let definition = &campaign.definition;
    let window = definition.send_window.map(|window| window.to_input()).map_or_else(
        || t!("campaign-any-time"),
        |window| {
            format!(
                "{}–{} ({})",
                window.start.unwrap_or_default(),
                window.end.unwrap_or_default(),
                actor.tenant.zone
            )
        },
    );
    let signed = |name: &str, at| format!("{name}, {}", reader().date_time(at));
    view! {
        <dl class="facts across">
            {fact(t!("campaign-kind"), label(definition.campaign_type))}
            {fact(t!("campaign-window"), window)}
            {fact(t!("campaign-ceiling"), definition.max_recipients_per_day.map_or_else(|| t!("campaign-no-ceiling"), |ceiling| reader().number(ceiling)))}
            {fact(t!("campaign-revision", revision = campaign.revision), signed(&campaign.author_name, campaign.edited_at))}
            {campaign.approval.as_ref().map(|(name, at)| fact(t!("campaign-approved"), signed(name, *at)))}
        </dl>
    }
    .into_any()
}
