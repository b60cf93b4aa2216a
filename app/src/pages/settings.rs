//! The admin's page of business settings.

use domain::{
    access::Permission,
    business::BusinessSettings,
    fault::Code,
    input::{self, Checked},
    phone::Isdn,
    text,
};
use leptos::prelude::*;
use serde::Deserialize;
use store::access::tenants;

use crate::{
    i18n::Reader,
    ui::{Checkbox, Expects, Input, Once, Screen, Tabs, TextArea},
    web::{Failure, Form, Page, Reply, done},
};

/// The lists are separated by commas.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Typed {
    sms_price: Option<String>,
    #[serde(deserialize_with = "input::line")]
    currency: Option<String>,
    cap_messages: Option<String>,
    cap_days: String,
    opt_out_words: String,
    opt_in_words: String,
    #[serde(deserialize_with = "input::line")]
    opt_out_footer: Option<String>,
    test_numbers: String,
    allows_self_approval: bool,
    lead_lifetime_days: String,
}

impl Typed {
    fn from_settings(settings: BusinessSettings, reader: Reader) -> Self {
        let numbers: Vec<String> =
            settings.test_numbers.into_iter().map(|digits| Isdn::stored(digits).readable()).collect();
        Self {
            sms_price: settings.sms_price.map(|price| reader.number(price)),
            currency: settings.currency,
            cap_messages: settings.cap_messages.map(|cap| cap.to_string()),
            cap_days: settings.cap_days.to_string(),
            opt_out_words: settings.opt_out_words.join(", "),
            opt_in_words: settings.opt_in_words.join(", "),
            opt_out_footer: settings.opt_out_footer,
            test_numbers: numbers.join(", "),
            allows_self_approval: settings.allows_self_approval,
            lead_lifetime_days: settings.lead_lifetime_days.to_string(),
        }
    }

    /// What is no number becomes 0, which is then refused with the allowed range.
    fn to_settings(&self, reader: Reader) -> Checked<BusinessSettings> {
        let list = |typed: &str| {
            typed.split([',', ';', '\n']).filter_map(|item| text::present(Some(item))).collect()
        };
        let number = |typed: &str| typed.trim().parse().unwrap_or(0);
        let price = text::optional(self.sms_price.as_deref(), |price| {
            reader.parse_number(price).ok_or_else(|| Code::PriceInvalid.at("/smsPrice"))
        });
        let mut settings = Checked::new(BusinessSettings {
            sms_price: price.clone().unwrap_or_default(),
            currency: self.currency.clone(),
            cap_messages: text::present(self.cap_messages.as_deref()).as_deref().map(number),
            cap_days: number(&self.cap_days),
            opt_out_words: list(&self.opt_out_words),
            opt_in_words: list(&self.opt_in_words),
            opt_out_footer: self.opt_out_footer.clone(),
            test_numbers: list(&self.test_numbers),
            allows_self_approval: self.allows_self_approval,
            lead_lifetime_days: number(&self.lead_lifetime_days),
        });
        if let Err(fault) = price {
            settings.add_fault(fault);
        }
        settings
    }
}

pub(super) fn tabs() -> AnyView {
    let tabs = [
        ("/settings", "settings-general"),
        ("/company", "profile-tenant"),
        ("/lead-settings", "lead-settings"),
        ("/stages", "stages"),
        ("/lead-fields", "own-fields"),
        ("/website", "website"),
    ];
    view! { <Tabs name=t!("nav-settings") tabs=&tabs /> }.into_any()
}

pub async fn show(page: Page) -> Reply {
    page.actor.require(Permission::Administer)?;
    render(&page, Typed::from_settings(page.actor.tenant.business.clone(), page.visitor.reader), None)
}

pub async fn save(page: Page, Form(typed): Form<Typed>) -> Reply {
    let settings = typed.to_settings(page.visitor.reader);
    match tenants::set_business(&page.db, &page.actor, &settings).await {
        Ok(_) => done("/settings", "saved"),
        Err(error) => render(&page, typed, Some(Failure::correctable(error)?)),
    }
}

fn render(page: &Page, typed: Typed, failure: Option<Failure>) -> Reply {
    page.show(failure, || {
        let body = view! {
            {tabs()}
            <form class="stack" method="post" action="/settings">
                <Expects version=Some(page.actor.tenant.business.version()) />
                <div class="cards">
                    <fieldset class="card stack">
                        <legend>{t!("nav-campaigns")}</legend>
                        <Input name="smsPrice" label=t!("settings-price") value=typed.sms_price />
                        <Input name="currency" label=t!("settings-currency") value=typed.currency />
                        <Input
                            name="testNumbers"
                            label=t!("settings-test-numbers")
                            hint=t!("settings-list-hint")
                            value=Some(typed.test_numbers)
                        />
                        <Checkbox
                            name="allowsSelfApproval"
                            label=t!("settings-self-approval")
                            checked=typed.allows_self_approval
                        />
                    </fieldset>
                    <fieldset class="card stack">
                        <legend>{t!("opt-outs")}</legend>
                        <TextArea
                            name="optOutWords"
                            label=t!("settings-opt-out-words")
                            hint=t!("settings-list-hint")
                            value=typed.opt_out_words
                        />
                        <TextArea
                            name="optInWords"
                            label=t!("settings-opt-in-words")
                            rows=2
                            value=typed.opt_in_words
                        />
                        <Input
                            name="optOutFooter"
                            label=t!("settings-footer")
                            hint=t!("settings-footer-hint")
                            value=typed.opt_out_footer
                        />
                    </fieldset>
                    <fieldset class="card stack">
                        <legend>{t!("campaign-limits")}</legend>
                        <Input
                            name="capMessages"
                            kind="number"
                            label=t!("settings-cap")
                            hint=t!("settings-cap-hint")
                            value=typed.cap_messages
                        />
                        <Input
                            name="capDays"
                            kind="number"
                            label=t!("settings-cap-days")
                            value=Some(typed.cap_days)
                        />
                        <Input
                            name="leadLifetimeDays"
                            kind="number"
                            label=t!("settings-lead-lifetime")
                            value=Some(typed.lead_lifetime_days)
                        />
                    </fieldset>
                </div>
                <div class="actions">
                    <button class="primary">{t!("action-save")}</button>
                </div>
                <Once />
            </form>
        };
        Screen::new(t!("nav-settings"), body)
    })
}
