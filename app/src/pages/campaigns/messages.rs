//! A campaign's message on a handset, in the editor and on the campaign's page alike.

use domain::{campaigns::Day, sms::MAX_PARTS};
use leptos::prelude::*;
use store::Tenant;

use crate::{
    islands::{PreviewLabels, SmsPreview},
    ui::cost,
};

/// `input` is the id of the text area that it follows, if any.
pub fn handset(tenant: &Tenant, day: Option<Day>, template: &str, input: Option<String>) -> AnyView {
    let labels = PreviewLabels {
        placeholder: t!("preview-placeholder"),
        characters: t!("preview-characters"),
        parts: t!("preview-parts"),
        forced_by: t!("preview-forced-by"),
        fix: t!("preview-fix"),
        costs: (1..=MAX_PARTS as i64).filter_map(|parts| cost(&tenant.business, parts)).collect(),
    };
    view! {
        <div class="handset">
            <header>
                <strong>
                    {day.map_or_else(|| t!("message-title"), |day| t!(&format!("message-when-{day}")))}
                </strong>
                <span>{day.map(|day| t!(&format!("message-audience-{day}")))}</span>
            </header>
            <SmsPreview input=input template=template.to_owned() wording=tenant.wording() labels=labels />
        </div>
    }
    .into_any()
}
