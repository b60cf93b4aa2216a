//! The tenant's people, and the form that adds one.

use domain::{
    access::{Role, UserInput},
    named::Named,
};
use leptos::prelude::*;
use store::{
    Actor,
    access::manage::{self, User},
};

use super::user;
use crate::{
    i18n::reader,
    pages::checklist,
    ui::{Input, Once, Screen, Select, Table, label},
    web::{CheckedBody, Failure, Page, Reply},
};

const COLUMNS: [(&str, &str); 3] =
    [("field-name", ""), ("profile-role", ""), ("users-leads", "number optional")];

pub async fn show(page: Page) -> Reply {
    render(&page, UserInput::default(), None).await
}

pub async fn invite(page: Page, CheckedBody(input): CheckedBody<UserInput>) -> Reply {
    match manage::invite(&page.db, &page.actor, &input).await {
        Ok((id, link)) => user::render(&page, id, Some(link), None).await,
        Err(error) => render(&page, input.into_typed(), Some(Failure::correctable(error)?)).await,
    }
}

async fn render(page: &Page, typed: UserInput, failure: Option<Failure>) -> Reply {
    let people = manage::list(&page.db, &page.actor).await?;
    let steps = store::setup::checklist(&page.db, &page.actor).await?;
    page.show(failure, || {
        let body = view! {
            {checklist::reminder(&steps)}
            <div class="columns">
                <Table headings=&COLUMNS rows=people.iter().map(|person| row(person, &page.actor)) />
                <form class="card stack" method="post" action="/users">
                    <h2>{t!("users-add")}</h2>
                    <Input
                        name="email"
                        kind="email"
                        label=t!("field-email")
                        value=typed.email
                        required=true
                    />
                    {name_and_role(typed.name, typed.role, page.actor.role.manages(Role::Operator))}
                    {page.visitor.web.has_mail.then(|| view! { <p class="hint">{t!("users-invitation-mailed")}</p> })}
                    <div class="actions">
                        <button class="primary">{t!("users-add")}</button>
                    </div>
                    <Once />
                </form>
            </div>
        };
        Screen::new(t!("nav-users"), body)
    })
}

pub fn name_and_role(name: Option<String>, role: Option<String>, offers_operator: bool) -> AnyView {
    let roles = Role::ALL
        .iter()
        .filter(|&&role| role != Role::Operator || offers_operator)
        .map(|&role| (role.to_string(), label(role)))
        .collect();
    view! {
        <Input name="name" label=t!("field-name") value=name required=true />
        <Select name="role" label=t!("profile-role") options=roles value=role hint=t!("users-roles-hint") />
    }
    .into_any()
}

pub fn marks(person: &User) -> AnyView {
    view! {
        {person.disabled.then(|| view! { <span class="badge">{t!("user-disabled")}</span> })}
        {person.has_two_step.then(|| view! { <span class="badge">{t!("two-step")}</span> })}
        {person.uses_oidc.then(|| view! { <span class="badge">{t!("user-oidc")}</span> })}
    }
    .into_any()
}

fn row(person: &User, actor: &Actor) -> AnyView {
    let name = person.name.clone();
    let name = if actor.role.manages(person.role) {
        view! { <a href=format!("/users/{}", person.id)>{name}</a> }.into_any()
    } else {
        name.into_any()
    };
    view! {
        <tr>
            <td>
                <strong>{name}</strong>
                <div class="muted breakable">{person.email.clone()}</div>
            </td>
            <td>{label(person.role)} " " {marks(person)}</td>
            <td class="number optional">{reader().number(person.active_leads)}</td>
        </tr>
    }
    .into_any()
}
