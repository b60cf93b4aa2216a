//! A campaign's message on a handset, in the editor and on the campaign's page alike.

use domain::{campaigns::Day, sms::MAX_PARTS};
use leptos::prelude::*;
use store::Tenant;

use crate::{
    islands::{PreviewLabels, SmsPreview},
    ui::cost,
};

pub fn preview_labels(tenant: &Tenant) -> PreviewLabels {
    PreviewLabels {
        placeholder: t!("preview-placeholder"),
        characters: t!("preview-characters"),
        parts: t!("preview-parts"),
        forced_by: t!("preview-forced-by"),
        fix: t!("preview-fix"),
        costs: (1..=MAX_PARTS as i64).filter_map(|parts| cost(&tenant.cost(parts))).collect(),
    }
}

/// `input` is the id of the text area that it follows, if any.
pub fn handset(
    tenant: &Tenant,
    footer: Option<String>,
    day: Option<Day>,
    template: &str,
    input: Option<String>,
) -> AnyView {
    // The handset shows one example, and each recipient's text may differ from it.
    let as_written = (input.is_none() && template.contains("{{")).then(|| {
        view! {
            <p class="hint">{t!("message-as-written")}</p>
            <p class="note">{template.to_owned()}</p>
        }
    });
    view! {
        <div class="handset">
            <header>
                <strong>
                    {day.map_or_else(|| t!("message-title"), |day| t!(&format!("message-when-{day}")))}
                </strong>
                <span>{day.map(|day| t!(&format!("message-audience-{day}")))}</span>
            </header>
            <SmsPreview
                tracking=None input=input template=template.to_owned() wording=Some(tenant.wording_with(footer)) labels=preview_labels(tenant) />
            {as_written}
        </div>
    }
    .into_any()
}
