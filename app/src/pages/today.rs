//! An agent's home page: whom to call, and why.

use domain::{access::Permission, phone::Isdn, signals::SignalCode};
use leptos::prelude::*;
use store::{
    Actor, Paging,
    leads::{self, Card},
    listings,
    today::{self, AgentFilter},
};

use super::{
    Live,
    leads::{agent_filter, summary, work_forms::WorkForms},
};
use crate::{
    live::{Fragment, LivePart},
    ui::{Empty, Icon, Pager, Screen},
    web::{Page, Query, Reply, query_string},
};

const ROWS: i64 = 20;

pub async fn show(page: Page, Query(filter): Query<AgentFilter>, Query(paging): Query<Paging>) -> Reply {
    let agents = leads::agents(&page.db, &page.actor).await?;
    let list =
        Live::load(&page, LivePart::Today { agent: filter.agent.clone(), cursor: paging.cursor }).await?;
    page.show(None, || {
        let chooser = page
            .actor
            .role
            .may(Permission::ManageLeads)
            .then(|| agent_filter("/today", &agents, filter.agent));
        Screen::new(t!("nav-today"), list.view()).actions(chooser)
    })
}

pub async fn live_part(page: &Page, agent: Option<String>, cursor: Option<String>) -> Reply<Fragment> {
    let filter = AgentFilter { agent };
    let today = today::list(&page.db, &page.actor, &filter, &Paging::at(Some(ROWS), cursor.clone())).await?;
    let currency = listings::catalogue(&page.db, &page.actor, &[]).await?.currency;
    let query = query_string(&filter);
    let address = format!("/today?{query}");
    let back = format!("/today?{}", query_string([("agent", &filter.agent), ("cursor", &cursor)]));
    page.fragment(|| {
        let overdue = (today.overdue_tasks > 0).then(|| {
            let href = format!("/leads?status=all&nextStep=overdue&sort=next_step&{query}");
            view! { " · " <a href=href>{t!("today-overdue", count = today.overdue_tasks)}</a> }
        });
        let rows = today.cards.items.iter().map(|card| row(card, &page.actor, &back, currency.as_deref())).collect_view();
        let list = match today.cards.items.is_empty() {
            true => {
                let next_step = view! {
                    {t!("today-empty-next")} " " <a href=format!("/leads?nextStep=none&{query}")>{t!("today-without-next-step")}</a>
                };
                view! { <Empty title=t!("today-empty") next_step=next_step /> }.into_any()
            }
            false => view! { <ol class="today">{rows}</ol> }.into_any(),
        };
        view! {
            <p class="lede">{t!("today-count", count = today.total)} {overdue}</p>
            {list}
            <Pager address=address cursor=cursor.as_deref() next_cursor=today.cards.next_cursor.as_deref() />
        }
        .into_any()
    })
}

fn row(card: &Card, actor: &Actor, back: &str, currency: Option<&str>) -> AnyView {
    let lead = &card.lead;
    let is_own = lead.agent_email.as_ref() == Some(&actor.email);
    let whose = (!is_own).then(|| lead.agent_name.clone().unwrap_or_else(|| t!("lead-unassigned")));
    let has_replied = card.reasons.iter().any(|reason| reason.signal.code == SignalCode::Reply);
    let forms = WorkForms { card, actor, back, in_place: Some("live-today") };
    view! {
        <li id=format!("lead-{}", lead.id) class="card" data-row="">
            <div class="title">
                <h2><a href=format!("/leads/{}", lead.id)>{lead.name.clone()}</a></h2>
                {summary::stage(lead, actor)}
                {whose.map(|whose| view! { <span class="badge">{whose}</span> })}
                <span class="muted nowrap optional">{lead.phone.clone().map(|phone| Isdn::stored(phone).readable())}</span>
                {lead.agent_email.is_none().then(|| forms.take())}
            </div>
            {summary::reasons(card)}
            {forms.complete_due_tasks()}
            {summary::wants(&card.wants, currency)}
            <div class="work">
                {has_replied.then(|| view! { <a class="button primary" href=format!("/leads/{}#messages", lead.id)><Icon name="chat" /> {t!("action-answer")}</a> })}
                {summary::ways_to_reach(lead)}
                {forms.all(&Default::default())}
            </div>
        </li>
    }
    .into_any()
}
