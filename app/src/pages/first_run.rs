//! The pages of an installation that has no user yet.

use axum::response::Response;
use domain::{company::CompanyInput, ids::TenantId};
use leptos::prelude::*;

use super::companies::{name_and_place, parts};
use crate::{
    ui::{Input, Once, Screen, Select},
    web::{Failure, Visitor},
};

pub fn where_to_begin(visitor: &Visitor) -> Response {
    visitor.respond(None, || {
        Screen::new(t!("first-run-title"), view! { <p class="card">{t!("first-run-where")}</p> })
    })
}

/// `declared` are the companies of the settings file. If there are any, the operator joins one.
pub fn form(
    visitor: &Visitor,
    declared: &[(TenantId, String)],
    typed: Option<CompanyInput>,
    failure: Option<Failure>,
) -> Response {
    let typed = typed.unwrap_or_default();
    visitor.respond(failure, || {
        let company = match declared {
            [] => name_and_place(&typed),
            _ => {
                let options = declared.iter().map(|(id, name)| (id.to_string(), name.clone())).collect();
                view! { <Select name="name" label=t!("profile-tenant") options=options value=typed.name.clone() /> }.into_any()
            }
        };
        let body = view! {
            <p class="lede">{t!("first-run-intro")}</p>
            <form class="stack" method="post">
                <fieldset class="card stack">
                    <legend>{t!("first-run-company")}</legend>
                    {company}
                </fieldset>
                <fieldset class="card stack">
                    <legend>{t!("first-run-you")}</legend>
                    <Input name="adminName" label=t!("field-name") value=typed.admin_name.clone() autocomplete="name" required=true />
                    <Input name="adminEmail" kind="email" label=t!("field-email") value=typed.admin_email.clone() autocomplete="username" required=true />
                    <Input name="password" kind="password" label=t!("password-new") autocomplete="new-password" required=true />
                </fieldset>
                <fieldset class="card stack">
                    <legend>{t!("first-run-parts")}</legend>
                    {parts(&typed)}
                </fieldset>
                <button class="primary">{t!("first-run-submit")}</button>
                <Once />
            </form>
        };
        Screen::new(t!("first-run-title"), body)
    })
}
