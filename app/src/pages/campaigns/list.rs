//! Every campaign and journey, each with its trend, its result and its next send.

use domain::{campaigns::CampaignStatus, journeys::Verdict};
use leptos::prelude::*;
use store::{
    Paging,
    campaign_report::{self, Glance},
    campaigns::{self, Campaign, Listed},
    trends,
};

use super::{campaign::kind, headline::trend_in_words};
use crate::{
    i18n::reader,
    ui::{
        Badge, CampaignTabs, Empty, Pager, Screen, Sparkline, Table, Tile, Time, TrendCard, label, percent,
    },
    web::{Page, Query, Reply},
};

const COLUMNS: [(&str, &str); 6] = [
    ("campaign-name", ""),
    ("campaign-state", ""),
    ("campaign-trend", "optional"),
    ("campaign-sent", "number optional"),
    ("campaign-result", "optional"),
    ("campaign-next-send", "optional"),
];

pub async fn show(page: Page, Query(paging): Query<Paging>) -> Reply {
    let campaigns = campaigns::list(&page.db, &page.actor, Listed::Everything, &paging).await?;
    let glances = campaign_report::glances(&page.db, &page.actor, &campaigns.items).await?;
    let sent = trends::sms_sent(&page.db, &page.actor).await?;
    page.show(None, || {
        let count = |is_counted: fn(&Campaign) -> bool| reader().number(campaigns.items.iter().filter(|campaign| is_counted(campaign)).count() as i64);
        let summary = view! {
            <div class="at-a-glance">
                <TrendCard name=t!("trend-sms-sent") days=sent href="/reports" />
                <div class="tiles">
                    <Tile name=t!("campaigns-running") figure=count(|campaign| campaign.status == CampaignStatus::Running) />
                    <Tile name=t!("campaigns-to-approve") figure=count(|campaign| campaign.status == CampaignStatus::PendingApproval) />
                    <Tile name=t!("campaigns-stuck") figure=count(|campaign| campaign.stuck_runs > 0) />
                    <Tile name=t!("campaigns-unread") figure=reader().number(page.actor.unread_conversations) href="/inbox" />
                </div>
            </div>
        };
        // The tiles count what is listed, so they stand only above a whole list.
        let is_whole = paging.cursor.is_none() && campaigns.next_cursor.is_none();
        let table = view! {
            {is_whole.then(|| summary.into_any())}
            <Table headings=&COLUMNS rows=campaigns.items.iter().zip(&glances).map(|(campaign, glance)| row(campaign, glance)) />
            <Pager address="/campaigns" cursor=paging.cursor.as_deref() next_cursor=campaigns.next_cursor.as_deref() />
        };
        let body = if campaigns.items.is_empty() {
            view! { <Empty title=t!("campaigns-empty") next_step=t!("campaigns-empty-next") /> }.into_any()
        } else {
            table.into_any()
        };
        Screen::new(t!("nav-campaigns"), view! { <CampaignTabs /> {body} }).actions(view! {
            <a class="button primary" href="/campaigns/new">{t!("campaign-new")}</a>
            <a class="button" href="/campaigns/new?type=ONE_TIME">{t!("campaign-new-one-time")}</a>
            <a class="button" href="/journeys/new">{t!("journey-new")}</a>
        })
    })
}

fn row(campaign: &Campaign, glance: &Glance) -> AnyView {
    let stuck = (campaign.stuck_runs > 0).then(|| {
        let text = match campaign.definition.journey {
            Some(_) => t!("journey-stuck"),
            None => t!("campaign-stuck", count = campaign.stuck_runs),
        };
        view! { <span class="badge" data-state="held">{text}</span> }
    });
    let next_send = glance.next_send.map(|at| {
        let text = if at <= reader().now { t!("campaign-sending-now") } else { reader().moment(at) };
        view! { <Time at=at text=text /> }
    });
    let has_sent = glance.total.sent > 0;
    view! {
        <tr>
            <td>
                <a class="strong" href=format!("/campaigns/{}", campaign.id)>{campaign.name.clone()}</a>
                <div class="muted">{kind(&campaign.definition)}</div>
                <div class="only-on-phone">{has_sent.then(|| result(campaign, glance))}</div>
            </td>
            <td><Badge state=campaign.status /> " " {stuck}</td>
            <td class="optional">{has_sent.then(|| view! { <Sparkline days=glance.trend.clone() summary=trend_in_words(glance) /> })}</td>
            <td class="number optional">{reader().number(glance.total.sent)}</td>
            <td class="optional">{has_sent.then(|| result(campaign, glance))}</td>
            <td class="optional">{next_send}</td>
        </tr>
    }
    .into_any()
}

fn result(campaign: &Campaign, glance: &Glance) -> AnyView {
    let total = &glance.total;
    let has_goal = campaign.definition.journey.as_ref().map(|journey| journey.goal.is_some());
    let text = match (has_goal, glance.treated.rate()) {
        (Some(true), Some(_)) if glance.holdout.size > 0 => {
            let lift = glance.lift();
            let extra = (lift.estimate * glance.treated.size as f64).round().abs() as i64;
            let (tone, text) = match lift.verdict() {
                Verdict::Better => ("good", t!("result-extra", count = extra)),
                Verdict::Worse => ("bad", t!("result-fewer", count = extra)),
                Verdict::TooEarly => ("none", label(Verdict::TooEarly)),
            };
            return view! { <span class="badge" data-tone=tone>{text}</span> }.into_any();
        }
        (Some(true), Some(rate)) => t!("result-converted", share = percent(rate)),
        (None, _) if total.converted > 0 => t!("result-logged-in", count = total.converted),
        _ if total.delivered > 0 => {
            t!("result-delivered", share = percent(total.delivered as f64 / total.sent as f64))
        }
        _ => String::new(),
    };
    text.into_any()
}
