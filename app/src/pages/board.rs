//! The active leads, by stage. Each card has a plain form; `style/board.js` fills it in for a drag or an arrow key.

use domain::access::Permission;
use leptos::prelude::*;
use store::{
    Actor,
    board::{self, Column},
    leads::{self, Card},
    today::AgentFilter,
};

use super::leads::{agent_filter, summary, work_forms::WorkForms};
use crate::{
    i18n::reader,
    ui::Screen,
    web::{Page, Query, Reply, query_string},
};

pub async fn show(page: Page, Query(filter): Query<AgentFilter>) -> Reply {
    let columns = board::columns(&page.db, &page.actor, &filter).await?;
    let agents = leads::agents(&page.db, &page.actor).await?;
    let query = query_string(&filter);
    page.show(None, || {
        let columns = columns.iter().map(|shown| column(shown, &page.actor, &query)).collect_view();
        let body = view! {
            <p id="board-hint" class="hint optional">{t!("board-hint")}</p>
            <div id="board" class="board">{columns}</div>
            <script type="module" src=format!("{}/board.js", page.visitor.web.assets.prefix) />
        };
        let chooser = page
            .actor
            .role
            .may(Permission::ManageLeads)
            .then(|| agent_filter("/board", &agents, filter.agent));
        Screen::new(t!("nav-board"), body).actions(chooser)
    })
}

fn column(Column { stage, count, cards }: &Column, actor: &Actor, query: &str) -> AnyView {
    let list = format!("/leads?{}&{query}", query_string([("stage", &stage.key)]));
    let back = format!("/board?{query}");
    let has_more = *count > cards.len() as i64;
    view! {
        <section data-stage=stage.key.clone()>
            <h2><a href=list.clone()>{reader().language.stage(stage)}</a> " " <span class="muted">{reader().number(*count)}</span></h2>
            <ul>{cards.iter().map(|shown| card(shown, actor, &back)).collect_view()}</ul>
            {has_more.then(|| view! { <a href=list>{t!("board-all", count = *count)}</a> })}
        </section>
    }
    .into_any()
}

fn card(card: &Card, actor: &Actor, back: &str) -> AnyView {
    let lead = &card.lead;
    let is_own = lead.agent_email.as_ref() == Some(&actor.email);
    let whose = (!is_own).then(|| lead.agent_name.clone().unwrap_or_else(|| t!("lead-unassigned")));
    let has_news = !card.reasons.is_empty() || lead.last_event_at.or(lead.last_request_at).is_some();
    let now =
        lead.lost_reason.clone().map(IntoAny::into_any).or_else(|| has_news.then(|| summary::latest(card)));
    view! {
        <li id=format!("lead-{}", lead.id) class="card" data-row="">
            <a class="strong" href=format!("/leads/{}", lead.id) draggable="false" aria-describedby="board-hint">{lead.name.clone()}</a>
            {now.map(|now| view! { <p class="latest">{now}</p> })}
            {card.tasks.first().map(|task| view! { <p>{summary::task(task)}</p> })}
            {whose.map(|whose| view! { <p class="muted">{whose}</p> })}
            {WorkForms { card, actor, back, in_place: Some("board") }.stage(t!("board-move"), None)}
        </li>
    }
    .into_any()
}
