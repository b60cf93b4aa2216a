//! One person, as an admin sees them.

use domain::{
    access::{Role, UserInput},
    ids::UserId,
};
use leptos::prelude::*;
use serde::Deserialize;
use store::{
    Error,
    access::{
        manage::{self, User},
        passwords::{self, LINK_HOURS},
        tokens, two_step,
    },
    leads::{self, Agent, Share},
};

use super::users::{marks, name_and_role};
use crate::{
    ui::{Checkbox, Confirm, Expects, HiddenField, Input, Notice, Once, PostButton, Screen, Secret, Select},
    web::{CheckedBody, Failure, Form, Id, Page, Reply, done},
};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Successor {
    agent_email: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Reset {
    revokes_tokens: bool,
}

pub async fn show(page: Page, Id(id): Id<UserId>) -> Reply {
    render(&page, id, None, None).await
}

pub async fn change(page: Page, Id(id): Id<UserId>, CheckedBody(input): CheckedBody<UserInput>) -> Reply {
    match manage::change(&page.db, &page.actor, id, &input).await {
        Ok(None) => done(format!("/users/{id}"), "saved"),
        Ok(link) => render(&page, id, link, None).await,
        Err(error) => render(&page, id, None, Some((input.into_typed(), Failure::correctable(error)?))).await,
    }
}

pub async fn disable(page: Page, Id(id): Id<UserId>, Form(successor): Form<Successor>) -> Reply {
    done(
        format!(
            "/users/{id}?count={}",
            manage::disable(&page.db, &page.actor, id, successor.agent_email.as_deref()).await?
        ),
        "user-disabled",
    )
}

pub async fn enable(page: Page, Id(id): Id<UserId>) -> Reply {
    render(&page, id, Some(manage::enable(&page.db, &page.actor, id).await?), None).await
}

pub async fn reset(page: Page, Id(id): Id<UserId>, Form(reset): Form<Reset>) -> Reply {
    render(&page, id, Some(passwords::reset(&page.db, &page.actor, id, reset.revokes_tokens).await?), None)
        .await
}

pub async fn reset_two_step(page: Page, Id(id): Id<UserId>) -> Reply {
    two_step::reset(&page.db, &page.actor, id).await?;
    done(format!("/users/{id}"), "two-step-off")
}

pub(super) async fn render(
    page: &Page,
    id: UserId,
    link: Option<String>,
    refused: Option<(UserInput, Failure)>,
) -> Reply {
    let db = &page.db;
    let actor = &page.actor;
    let person =
        manage::list(db, actor).await?.into_iter().find(|person| person.id == id).ok_or(Error::NotFound)?;
    let their_tokens = tokens::list(db, actor, id).await?;
    let agents = leads::agents(db, actor).await?;
    let hand_over = manage::last_hand_over(db, actor, id).await?;
    let (typed, failure) = refused.unzip();
    let UserInput { name, email, role, agent_email } = typed.unwrap_or_else(|| UserInput {
        name: Some(person.name.clone()),
        email: Some(person.email.clone()),
        role: Some(person.role.to_string()),
        agent_email: None,
    });
    // Making an operator has a button of its own, because it must ask first.
    let is_operator = person.role == Role::Operator;
    let may_promote = actor.role.manages(Role::Operator) && !is_operator && !person.disabled;
    page.show(failure, || {
        let body = view! {
            {link
                .map(|link| {
                    view! {
                        <Secret
                            explanation=t!("user-link", hours = LINK_HOURS)
                            value=format!("{}/password/{link}", page.visitor.site)
                        />
                    }
                })}
            {(person.active_leads == 0 && !hand_over.is_empty()).then(|| where_leads_went(&hand_over))}
            <div class="columns">
                <form class="card stack" method="post" action=format!("/users/{id}")>
                    <Expects version=Some(person.version()) />
                    <Input name="email" kind="email" label=t!("field-email") value=email required=true />
                    {name_and_role(name, role, is_operator)}
                    {(person.active_leads > 0)
                        .then(|| {
                            view! {
                                <Select
                                    name="agentEmail"
                                    id="field-heir"
                                    label=t!("user-leads-heir-if-marketer", count = person.active_leads)
                                    options=successors(&person, &agents)
                                    value=agent_email.or(Some("none".to_owned()))
                                />
                            }
                        })}
                    <div class="actions">
                        <button class="primary">{t!("action-save")}</button>
                    </div>
                    <Once />
                </form>
                {super::tokens::card(id, &their_tokens, None)}
            </div>
        };
        Screen::new(person.name.clone(), body)
            .under("/users", t!("nav-users"))
            .status(marks(&person))
            .actions((
                may_promote.then(|| promotion(&person)),
                (id != actor.id).then(|| actions(&person, &agents, their_tokens.len())),
            ))
    })
}

fn where_leads_went(shares: &[Share]) -> AnyView {
    let lines = shares.iter().map(|share| match &share.agent {
        Some(agent) => t!("user-leads-went-to", count = share.count, person = agent.as_str()),
        None => t!("user-leads-went-unassigned", count = share.count),
    });
    view! { <Notice tone="info" content=lines.map(|line| view! { <p>{line}</p> }).collect_view() /> }
        .into_any()
}

fn successors(person: &User, agents: &[Agent]) -> Vec<(String, String)> {
    let others = agents.iter().filter(|agent| agent.id != person.id);
    let others = others.map(|agent| (agent.email.clone(), agent.name.clone()));
    others.chain([("none".to_owned(), t!("user-leads-unassign"))]).collect()
}

fn promotion(person: &User) -> AnyView {
    let question = view! {
        <Expects version=Some(person.version()) />
        <HiddenField name="name" value=Some(&person.name) />
        <HiddenField name="role" value=Some(Role::Operator) />
        {t!("user-promote-question")}
    };
    view! {
        <Confirm
            action=format!("/users/{}", person.id)
            text=t!("user-promote")
            question=question
            answer=t!("action-confirm")
        />
    }
    .into_any()
}

fn actions(person: &User, agents: &[Agent], tokens: usize) -> AnyView {
    let path = |action: &str| format!("/users/{}/{action}", person.id);
    let choices = [successors(person, agents), vec![(String::new(), t!("user-leads-keep"))]].concat();
    let successor = (person.active_leads > 0).then(|| {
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
        let hand_over = successor.map(|successor| {
            view! {
                <Confirm
                    action=path("disable")
                    text=t!("user-hand-over")
                    question=successor
                    answer=t!("action-confirm")
                />
            }
            .into_any()
        });
        return view! {
            {hand_over}
            <PostButton action=path("enable") text=t!("user-enable") />
        }
        .into_any();
    }
    let second_step = person.has_two_step.then(|| {
        view! { <Confirm action=path("reset-two-step") text=t!("user-reset-two-step") question=t!("user-reset-two-step-question") answer=t!("action-confirm") /> }
    });
    view! {
        {second_step}
        <Confirm
            action=path("reset")
            text=t!("user-reset")
            question=view! {
                <p>{t!("user-reset-question")}</p>
                {(tokens > 0)
                    .then(|| {
                        view! { <Checkbox name="revokesTokens" label=t!("user-reset-tokens", count = tokens) checked=false /> }
                    })}
            }
            answer=t!("action-confirm")
        />
        <Confirm
            action=path("disable")
            text=t!("user-disable")
            question=view! {
                <p>{t!("user-disable-question")}</p>
                {successor}
            }
            answer=t!("action-confirm")
        />
    }
    .into_any()
}
