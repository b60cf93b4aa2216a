//! One person, as an admin sees them.

use domain::{access::Role, ids::UserId};
use leptos::prelude::*;
use serde::Deserialize;
use store::{
    Error,
    access::{
        passwords::{self, LINK_HOURS},
        people::{self, Person, PersonInput},
        tokens,
    },
    leads::{self, Agent},
};

use super::users::{marks, name_and_role};
use crate::{
    ui::{Screen, Select, confirm, kept, post_button, secret},
    web::{Failure, Form, Id, Page, Reply, done},
};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Heir {
    agent_email: Option<String>,
}

pub async fn show(page: Page, Id(id): Id<UserId>) -> Reply {
    render(&page, id, None, None).await
}

pub async fn change(page: Page, Id(id): Id<UserId>, Form(input): Form<PersonInput>) -> Reply {
    match people::change(&page.db, &page.actor, id, &input).await {
        Ok(None) => done(format!("/users/{id}"), "saved"),
        Ok(link) => render(&page, id, link, None).await,
        Err(error) => render(&page, id, None, Some((input, Failure::mendable(error)?))).await,
    }
}

pub async fn disable(page: Page, Id(id): Id<UserId>, Form(heir): Form<Heir>) -> Reply {
    done(
        format!(
            "/users/{id}?count={}",
            people::disable(&page.db, &page.actor, id, heir.agent_email.as_deref()).await?
        ),
        "user-disabled",
    )
}

pub async fn enable(page: Page, Id(id): Id<UserId>) -> Reply {
    render(&page, id, Some(people::enable(&page.db, &page.actor, id).await?), None).await
}

pub async fn reset(page: Page, Id(id): Id<UserId>) -> Reply {
    render(&page, id, Some(passwords::reset(&page.db, &page.actor, id).await?), None).await
}

pub(super) async fn render(
    page: &Page,
    id: UserId,
    link: Option<String>,
    refused: Option<(PersonInput, Failure)>,
) -> Reply {
    let (db, actor) = (&page.db, &page.actor);
    let person =
        people::list(db, actor).await?.into_iter().find(|person| person.id == id).ok_or(Error::NotFound)?;
    let (their_tokens, agents) = (tokens::list(db, actor, id).await?, leads::agents(db, actor).await?);
    let (typed, failure) = refused.unzip();
    let (name, role) = typed.map_or_else(
        || (Some(person.name.clone()), Some(person.role.to_string())),
        |typed| (typed.name, typed.role),
    );
    // Making an operator has a button of its own, because it must ask first.
    let is_operator = person.role == Role::Operator;
    let may_promote = actor.role.manages(Role::Operator) && !is_operator && !person.disabled;
    page.show(failure, || {
        let body = view! {
            {link
                .map(|link| secret(
                    t!("user-link", hours = LINK_HOURS),
                    format!("{}/password/{link}", page.visitor.site),
                ))}
            <div class="columns">
                <form class="card stack" method="post" action=format!("/users/{id}")>
                    <p class="muted">{person.email.clone()}</p>
                    {name_and_role(name, role, is_operator)}
                    <div class="actions">
                        <button class="primary">{t!("action-save")}</button>
                    </div>
                </form>
                {super::tokens::card(id, &their_tokens, None)}
            </div>
        };
        Screen::new(person.name.clone(), body)
            .under("/users", t!("nav-users"))
            .status(marks(&person))
            .actions((
                may_promote.then(|| promotion(&person)),
                (id != actor.id).then(|| actions(&person, agents)),
            ))
    })
}

fn promotion(person: &Person) -> AnyView {
    let question = view! {
        {kept("name", Some(&person.name))}
        {kept("role", Some(Role::Operator))}
        {t!("user-promote-question")}
    };
    confirm(format!("/users/{}", person.id), t!("user-promote"), question, t!("action-confirm"))
}

fn actions(person: &Person, agents: Vec<Agent>) -> AnyView {
    let path = |action: &str| format!("/users/{}/{action}", person.id);
    let heirs =
        agents.into_iter().filter(|agent| agent.id != person.id).map(|agent| (agent.email, agent.name));
    let choices = heirs
        .chain([("none".to_owned(), t!("user-leads-unassign")), (String::new(), t!("user-leads-keep"))])
        .collect();
    let heir = (person.active_leads > 0).then(|| {
        view! {
            <Select
                name="agentEmail"
                label=t!("user-leads-heir", count = person.active_leads)
                options=choices
                value=Some("none".to_owned())
            />
        }
    });
    if person.disabled {
        let hand_over =
            heir.map(|heir| confirm(path("disable"), t!("user-hand-over"), heir, t!("action-confirm")));
        return view! {
            {hand_over}
            {post_button(path("enable"), t!("user-enable"), "")}
        }
        .into_any();
    }
    view! {
        {confirm(path("reset"), t!("user-reset"), t!("user-reset-question"), t!("action-confirm"))}
        {confirm(
            path("disable"),
            t!("user-disable"),
            view! {
                <p>{t!("user-disable-question")}</p>
                {heir}
            },
            t!("action-confirm"),
        )}
    }
    .into_any()
}
