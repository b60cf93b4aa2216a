use chrono_tz::Tz;
use domain::{
    access::{Permission, Role},
    fault::Code,
    text,
};
use leptos::prelude::*;
use serde::Deserialize;

use super::{
    password, sessions,
    tokens::{self, NewToken},
    two_step,
};
use crate::{
    i18n::Language,
    ui::{Checkbox, Fact, Once, Screen, Secret, Select, label, zone_options},
    web::{Failure, Form, Page, Reply, done},
};

#[derive(Deserialize)]
pub struct Preferences {
    language: Option<String>,
    timezone: Option<String>,
    available: Option<bool>,
    digest: Option<bool>,
}

pub async fn show(page: Page) -> Reply {
    render(&page, NewToken::default(), None).await
}

pub(super) async fn render(page: &Page, new_token: NewToken, failure: Option<Failure>) -> Reply {
    let actor = &page.actor;
    let own_tokens = store::access::tokens::list(&page.db, actor, actor.id).await?;
    let open_sessions = store::access::sessions::list(&page.db, actor).await?;
    page.show(failure, || {
        let languages =
            Language::all().map(|language| (language.tag().to_owned(), language.text("language-name", &[])));
        let languages =
            [(String::new(), t!("profile-language-browser"))].into_iter().chain(languages).collect();
        let zones = zone_options(t!("profile-zone-tenant", zone = actor.tenant.zone.name()));
        let body = view! {
            {new_token
                .secret
                .clone()
                .map(|token| view! { <Secret explanation=t!("token-shown-once") value=token /> })}
            <div class="cards">
                <form class="card stack" method="post" action="/profile">
                    <dl class="facts">
                        <Fact name=t!("field-email") value=actor.email.clone() />
                        <Fact name=t!("profile-role") value=label(actor.role) />
                        <Fact name=t!("profile-tenant") value=actor.tenant.name.clone() />
                    </dl>
                    <Select
                        name="language"
                        label=t!("profile-language")
                        options=languages
                        value=actor.language.clone()
                    />
                    <Select
                        name="timezone"
                        label=t!("profile-zone")
                        options=zones
                        value=actor.own_zone.map(|zone| zone.to_string())
                    />
                    {(actor.role == Role::Agent)
                        .then(|| {
                            view! {
                                <Checkbox
                                    name="available"
                                    label=t!("profile-available")
                                    hint=t!("profile-available-hint")
                                    checked=actor.available
                                />
                            }
                        })}
                    {actor.role.may(Permission::WorkLeads).then(|| {
                        let time = actor.tenant.lead_settings.day_start().format("%H:%M").to_string();
                        let hint = if page.visitor.web.has_mail { t!("profile-digest-hint", time = time) } else { t!("profile-digest-no-mail") };
                        view! { <Checkbox name="digest" label=t!("profile-digest") hint=hint checked=actor.wants_digest /> }
                    })}
                    <div class="actions">
                        <button class="primary">{t!("action-save")}</button>
                    </div>
                    <Once />
                </form>
                {password::form()}
                {two_step::card(actor)}
                {sessions::card(actor, &open_sessions)}
                {tokens::card(actor.id, &own_tokens, Some(tokens::form(actor.role, &new_token)))}
            </div>
        };
        Screen::new(actor.name.clone(), body)
    })
}

pub async fn save(page: Page, Form(form): Form<Preferences>) -> Reply {
    let language = form.language.as_deref().and_then(Language::find).map(Language::tag);
    let zone = text::optional(form.timezone.as_deref(), |name| {
        name.parse::<Tz>().map_err(|_| Code::ValueInvalid.at("/timezone"))
    })?;
    store::access::set_preferences(
        &page.db,
        &page.actor,
        language,
        zone,
        form.available == Some(true),
        form.digest == Some(true),
    )
    .await?;
    done("/profile", "saved")
}
