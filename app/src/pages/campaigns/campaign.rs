//! One campaign: what it sends, what waits for a person, and what it has done.

use domain::{
    campaigns::{CampaignStatus, Transition},
    ids::CampaignId,
};
use leptos::prelude::*;
use store::{
    Actor, Error, Paging,
    campaigns::{self, Campaign},
};

use super::{approval, messages::handset};
use crate::{
    i18n::reader,
    live::RegionKind,
    pages::Live,
    ui::{Screen, affecting, badge, confirm, fact, label, notice, post_button},
    web::{Failure, Id, Page, Query, Reply, query_string},
};

pub async fn show(page: Page, Id(id): Id<CampaignId>, Query(paging): Query<Paging>) -> Reply {
    render(&page, id, paging.cursor, None, None).await
}

/// `reason` is what was typed to send it back.
pub async fn refused(page: &Page, id: CampaignId, reason: Option<String>, error: Error) -> Reply {
    render(page, id, None, reason, Some(Failure::mendable(error)?)).await
}

async fn render(
    page: &Page,
    id: CampaignId,
    cursor: Option<String>,
    reason: Option<String>,
    failure: Option<Failure>,
) -> Reply {
    let campaign = campaigns::get(&page.db, &page.actor, id).await?;
    let query = format!("id={id}&{}", query_string([("cursor", cursor.unwrap_or_default())]));
    let cohorts = Live::load(page, RegionKind::Cohorts, query).await?;
    let approval = approval::load(page, &campaign).await?;
    page.show(failure, || {
        let messages = campaign
            .definition
            .messages
            .iter()
            .map(|message| handset(&page.actor.tenant, message.day, &message.template, None))
            .collect_view();
        let body = view! {
            {next_step(&campaign)}
            {approval.map(|approval| approval.view(&campaign, &page.actor, reason))}
            <section class="card stack">
                <div class="page-head">
                    <h2>{t!("campaign-messages")}</h2>
                    {post_button(format!("/campaigns/{id}/test"), t!("campaign-test"), "small")}
                </div>
                <div class="cards">{messages}</div>
                {facts(&campaign, &page.actor)}
            </section>
            {cohorts.view()}
        };
        Screen::new(campaign.name.clone(), body)
            .under("/campaigns", t!("nav-campaigns"))
            .status(badge(campaign.status))
            .actions(actions(&campaign))
    })
}

fn actions(campaign: &Campaign) -> AnyView {
    let path = |action: &str| format!("/campaigns/{}/{action}", campaign.id);
    let may = |transition: Transition| campaign.status.after(transition).is_ok();
    let upload = match (campaign.definition.is_one_time(), campaign.takes_uploads()) {
        (true, true) => Some(("upload-list", "button")),
        (false, true) => Some(("upload-title", "button primary")),
        (false, false) if !campaign.locked => Some(("rehearse", "button")),
        _ => None,
    };
    view! {
        {may(Transition::Edit)
            .then(|| {
                view! {
                    <a class="button" href=path("edit")>
                        {t!("action-edit")}
                    </a>
                }
            })}
        {may(Transition::Submit).then(|| post_button(path("submit"), t!("campaign-submit"), "primary"))}
        {may(Transition::Pause).then(|| post_button(path("pause"), t!("campaign-pause"), ""))}
        {may(Transition::Resume).then(|| post_button(path("resume"), t!("campaign-resume"), ""))}
        {may(Transition::Stop)
            .then(|| confirm(
                path("stop"),
                t!("campaign-stop"),
                affecting(t!("campaign-stop-question"), campaign.awaiting),
                t!("campaign-stop-answer"),
            ))}
        {campaign.is_replaceable().then(|| post_button(path("replace"), t!("campaign-replace"), ""))}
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
    let linked = |text: String, other: CampaignId| {
        notice(
            "info",
            view! {
                {text}
                " "
                <a href=format!("/campaigns/{other}")>{t!("action-show")}</a>
            },
        )
    };
    match (campaign.status, &campaign.rejection_reason) {
        (CampaignStatus::Draft, Some(reason)) => Some(notice(
            "warn",
            view! {
                <p>{t!("campaign-rejected")}</p>
                <p class="note">{reason.clone()}</p>
            },
        )),
        (CampaignStatus::Draft | CampaignStatus::PendingApproval, _) => {
            campaign.replaces.map(|old| linked(t!("campaign-replaces"), old))
        }
        (CampaignStatus::Paused, _) => Some(notice("warn", t!("campaign-paused"))),
        _ => campaign.replaced_by.map(|new| linked(t!("campaign-replaced"), new)),
    }
}

fn facts(campaign: &Campaign, actor: &Actor) -> AnyView {
    let definition = &campaign.definition;
    let window = definition
        .send_window
        .map_or_else(|| t!("campaign-any-time"), |window| format!("{window} ({})", actor.tenant.zone));
    let signed = |name: &str, at| format!("{name}, {}", reader().date_time(at));
    view! {
        <dl class="facts across">
            {fact(t!("campaign-kind"), label(definition.campaign_type))}
            {definition
                .is_one_time()
                .then(|| fact(
                    t!("campaign-send-at"),
                    definition.send_at.map_or_else(|| t!("campaign-on-approval"), |at| reader().date_time(at)),
                ))}
            {fact(t!("campaign-window"), window)}
            {fact(
                t!("campaign-ceiling"),
                definition
                    .max_recipients_per_day
                    .map_or_else(|| t!("campaign-no-ceiling"), |ceiling| reader().number(ceiling)),
            )}
            {fact(
                t!("campaign-revision", revision = campaign.revision),
                signed(&campaign.author_name, campaign.edited_at),
            )}
            {campaign.approval.as_ref().map(|(name, at)| fact(t!("campaign-approved"), signed(name, *at)))}
        </dl>
    }
    .into_any()
}
