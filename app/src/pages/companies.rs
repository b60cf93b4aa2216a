//! An admin's own company, and the operator's list of all.

use domain::{access::Permission, company::CompanyInput, ids::TenantId, input::Checked};
use leptos::prelude::*;
use store::{
    Tenant,
    access::{passwords::LINK_HOURS, tenants},
    companies,
};

use super::settings;
use crate::{
    ui::{Checkbox, Confirm, Expects, Fact, HiddenField, Input, Once, Screen, Secret, Select, zone_options},
    web::{Failure, Form, Id, Page, Reply, done},
};

pub(super) fn name_and_place(typed: &CompanyInput) -> AnyView {
    view! {
        <Input name="name" label=t!("company-name") value=typed.name.clone() required=true />
        <Input name="country" label=t!("company-country") hint=t!("company-country-hint") value=typed.country.clone() required=true />
        <Select name="timezone" label=t!("profile-zone") options=zone_options(t!("company-zone-of-country")) value=typed.timezone.clone() />
    }
    .into_any()
}

pub(super) fn parts(typed: &CompanyInput) -> AnyView {
    view! {
        <Checkbox name="hasLeads" label=t!("company-has-leads") hint=t!("company-has-leads-hint") checked=typed.has_leads != Some(false) />
        <Checkbox name="hasCampaigns" label=t!("company-has-campaigns") hint=t!("company-has-campaigns-hint") checked=typed.has_campaigns != Some(false) />
    }
    .into_any()
}

pub async fn show_own(page: Page) -> Reply {
    page.actor.require(Permission::Administer)?;
    let company = &page.actor.tenant;
    let stored = CompanyInput {
        name: Some(company.name.clone()),
        country: company.country.map(String::from),
        timezone: Some(company.zone.to_string()),
        has_leads: Some(company.has_leads),
        has_campaigns: Some(company.has_campaigns),
        requires_two_step: Some(company.requires_two_step),
        ..CompanyInput::default()
    };
    render_own(&page, &stored, None)
}

pub async fn change_own(page: Page, Form(typed): Form<CompanyInput>) -> Reply {
    let input = Checked::new(typed.as_form_has_it());
    match companies::change(&page.db, &page.actor, &input).await {
        Ok(_) => done("/company", "saved"),
        Err(error) => render_own(&page, &input.into_typed(), Some(Failure::correctable(error)?)),
    }
}

fn render_own(page: &Page, typed: &CompanyInput, failure: Option<Failure>) -> Reply {
    let company = &page.actor.tenant;
    page.show(failure, || {
        let identity = match company.is_made_on_page {
            true => name_and_place(typed),
            false => view! {
                <HiddenField name="name" value=Some(&company.name) />
                <dl class="facts">
                    <Fact name=t!("company-name") value=company.name.clone() />
                    {company.country.map(|country| view! { <Fact name=t!("company-country") value=String::from(country) /> })}
                    <Fact name=t!("profile-zone") value=company.zone.to_string() />
                </dl>
                <p class="hint">{t!("error-COMPANY_IN_SETTINGS")}</p>
            }
            .into_any(),
        };
        let body = view! {
            {settings::tabs()}
            <form class="card stack narrow" method="post" action="/company">
                <Expects version=Some(company.version()) />
                {identity}
                {parts(typed)}
                <Checkbox name="requiresTwoStep" label=t!("company-two-step") hint=t!("company-two-step-hint") checked=typed.requires_two_step == Some(true) />
                <div class="actions"><button class="primary">{t!("action-save")}</button></div>
                <Once />
            </form>
        };
        Screen::new(t!("nav-settings"), body)
    })
}

pub async fn show_all(page: Page) -> Reply {
    render_all(&page, &CompanyInput::default(), None, None).await
}

pub async fn add(page: Page, Form(typed): Form<CompanyInput>) -> Reply {
    let input = Checked::new(typed.as_form_has_it());
    match companies::add(&page.db, &page.actor, &input, &page.visitor.web.standing_connections).await {
        Ok((_, link)) => render_all(&page, &CompanyInput::default(), Some(link), None).await,
        Err(error) => render_all(&page, &input.into_typed(), None, Some(Failure::correctable(error)?)).await,
    }
}

async fn render_all(
    page: &Page,
    typed: &CompanyInput,
    link: Option<String>,
    failure: Option<Failure>,
) -> Reply {
    let all = tenants::list(&page.db, &page.actor).await?;
    page.show(failure, || {
        let link = link.map(|link| {
            view! { <Secret explanation=t!("company-admin-link", hours = LINK_HOURS) value=format!("{}/password/{link}", page.visitor.site) /> }
        });
        let body = view! {
            {link}
            <div class="columns">
                <ul class="card rows">{all.iter().map(row).collect_view()}</ul>
                <form class="card stack" method="post" action="/companies">
                    <h2>{t!("company-add")}</h2>
                    {name_and_place(typed)}
                    {parts(typed)}
                    <Input name="adminName" label=t!("company-admin-name") value=typed.admin_name.clone() required=true />
                    <Input name="adminEmail" kind="email" label=t!("company-admin-email") value=typed.admin_email.clone() required=true />
                    <div class="actions"><button class="primary">{t!("company-add")}</button></div>
                    <Once />
                </form>
            </div>
        };
        Screen::new(t!("activity-tenants"), body)
    })
}

fn row(company: &Tenant) -> AnyView {
    let facts =
        [Some(company.id.to_string()), company.country.map(String::from), Some(company.zone.to_string())];
    let end = match (company.is_suspended, company.receives_activity) {
        (true, _) => view! { <span class="badge">{t!("company-suspended")}</span> }.into_any(),
        (_, true) => view! { <span class="badge" data-state="ok">{t!("company-receives-activity")}</span> }.into_any(),
        (_, false) => view! {
            <Confirm action=format!("/companies/{}/admit", company.id) text=t!("activity-admit") question=t!("activity-tenants-hint") answer=t!("action-confirm") />
        }
        .into_any(),
    };
    view! {
        <li>
            <div>
                <p class="strong">{company.name.clone()}</p>
                <p class="muted">{facts.into_iter().flatten().collect::<Vec<_>>().join(" · ")}</p>
            </div>
            {end}
        </li>
    }
    .into_any()
}

pub async fn admit(page: Page, Id(id): Id<TenantId>) -> Reply {
    tenants::set_receives_activity(&page.db, &page.actor, &id, true).await?;
    done("/companies", "saved")
}
