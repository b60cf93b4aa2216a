//! The admin's page of signals and limits.

use domain::{
    access::Permission, input::Checked, lead_settings::LeadSettings, named::Named, signals::SignalCode, text,
};
use leptos::prelude::*;
use serde_json::{Value, json};
use store::{Error, lead_settings};

use super::settings::tabs;
use crate::{
    ui::{Checkbox, Expects, Input, Once, Screen, TextArea, label},
    web::{Failure, Form, Page, Reply, done},
};

type Pairs = Vec<(String, String)>;

/// The settings of each signal that has some.
const THRESHOLDS: [(SignalCode, &[&str]); 5] = [
    (SignalCode::PriceDrop, &["priceDropPercent"]),
    (SignalCode::RepeatView, &["repeatViews", "repeatViewDays"]),
    (SignalCode::Returned, &["quietDays"]),
    (SignalCode::ManyViews, &["listingsInADay", "listingsInAWeek"]),
    (SignalCode::ManyVisits, &["visits", "visitDays"]),
];
const OTHER_NUMBERS: [&str; 6] =
    ["messagesPerDay", "signalDays", "answerMinutes", "dayStartsAt", "dayEndsAt", "coldAfterDays"];

fn typed<'a>(pairs: &'a Pairs, name: &str) -> Option<&'a str> {
    pairs.iter().find(|(sent, _)| sent == name).map(|(_, value)| value.as_str())
}

fn as_form(settings: &LeadSettings) -> Pairs {
    let fields = json!(settings);
    let values = fields.as_object().into_iter().flatten().filter_map(|(name, value)| match value {
        Value::String(text) => Some((name.clone(), text.clone())),
        Value::Number(_) | Value::Bool(true) => Some((name.clone(), value.to_string())),
        _ => None,
    });
    let on = SignalCode::ALL
        .iter()
        .filter(|&&code| settings.is_on(code))
        .map(|code| (code.to_string(), true.to_string()));
    values.chain(on).collect()
}

/// What is no number becomes -1, which is then refused with the allowed range.
fn as_settings(pairs: &Pairs) -> store::Result<LeadSettings> {
    let off: Vec<_> = SignalCode::ALL.iter().filter(|code| typed(pairs, code.as_str()).is_none()).collect();
    let mut fields = json!({
        "signalsOff": off,
        "currency": typed(pairs, "currency"),
        "helpAnswer": typed(pairs, "helpAnswer"),
        "keepsUnmatchedActivity": typed(pairs, "keepsUnmatchedActivity").is_some(),
    });
    for &name in THRESHOLDS.iter().flat_map(|(_, names)| *names).chain(&OTHER_NUMBERS) {
        let number = text::present(typed(pairs, name)).map(|typed| typed.parse::<i32>().unwrap_or(-1));
        fields[name] = json!(number.or((name != "answerMinutes").then_some(-1)));
    }
    serde_json::from_value(fields).map_err(Error::from)
}

pub async fn show(page: Page) -> Reply {
    page.actor.require(Permission::Administer)?;
    render(&page, &as_form(&page.actor.tenant.lead_settings), None)
}

pub async fn save(page: Page, Form(pairs): Form<Pairs>) -> Reply {
    match lead_settings::save(&page.db, &page.actor, &Checked::new(as_settings(&pairs)?)).await {
        Ok(_) => done("/lead-settings", "saved"),
        Err(error) => render(&page, &pairs, Some(Failure::correctable(error)?)),
    }
}

fn render(page: &Page, pairs: &Pairs, failure: Option<Failure>) -> Reply {
    page.show(failure, || {
        let name_of = |name: &str| t!(&format!("lead-setting-{name}"));
        let value = |name: &str| typed(pairs, name).map(String::from);
        let number = |&name: &&str| view! { <Input name=name kind="number" label=name_of(name) value=value(name) /> }.into_any();
        let signals = SignalCode::ALL.iter().map(|&code| {
            let thresholds = THRESHOLDS.iter().filter(|(own, _)| *own == code).flat_map(|(_, names)| *names);
            view! {
                <li>
                    <Checkbox name=code.as_str() label=label(code) hint=t!(&format!("signal-{code}-hint")) checked=value(code.as_str()).is_some() />
                    <div class="row">{thresholds.map(number).collect_view()}</div>
                </li>
            }
        });
        let body = view! {
            {tabs()}
            <form class="stack" method="post" action="/lead-settings">
                <Expects version=Some(page.actor.tenant.lead_settings.version()) />
                <div class="columns">
                    <fieldset class="card stack">
                        <legend>{t!("lead-settings-signals")}</legend>
                        <ul class="signal-settings">{signals.collect_view()}</ul>
                    </fieldset>
                    <div class="stack">
                        <fieldset class="card stack">
                            <legend>{t!("nav-requests")}</legend>
                            <Input
                                name="answerMinutes"
                                kind="number"
                                label=name_of("answerMinutes")
                                hint=t!("lead-setting-answerMinutes-hint")
                                value=value("answerMinutes")
                            />
                            {["dayStartsAt", "dayEndsAt"].iter().map(number).collect_view()}
                            <p class="hint"><a href="/opportunities">{t!("lead-settings-routing")}</a></p>
                        </fieldset>
                        <fieldset class="card stack">
                            <legend>{t!("messages")}</legend>
                            <Input name="messagesPerDay" kind="number" label=name_of("messagesPerDay") value=value("messagesPerDay") />
                            <TextArea name="helpAnswer" rows=3 label=name_of("helpAnswer") hint=t!("lead-setting-helpAnswer-hint") value=value("helpAnswer").unwrap_or_default() />
                        </fieldset>
                        <fieldset class="card stack">
                            <legend>{t!("nav-leads")}</legend>
                            {["signalDays", "coldAfterDays"].iter().map(number).collect_view()}
                            <Input name="currency" label=name_of("currency") hint=t!("lead-setting-currency-hint") value=value("currency") />
                            <Checkbox
                                name="keepsUnmatchedActivity"
                                label=name_of("keepsUnmatchedActivity")
                                hint=t!("lead-setting-keepsUnmatchedActivity-hint")
                                checked=value("keepsUnmatchedActivity").is_some()
                            />
                        </fieldset>
                    </div>
                </div>
                <div class="actions"><button class="primary">{t!("action-save")}</button></div>
                <Once />
            </form>
        };
        Screen::new(t!("nav-settings"), body)
    })
}
