use leptos::prelude::*;

use crate::live::{Fragment, LivePart};

/// Shows a live part as it was rendered with its page, with what `style/live.js` needs to keep it fresh.
#[component]
pub fn KeptFresh(part: LivePart, fragment: Fragment) -> AnyView {
    let name: String = format!("{part:?}").chars().take_while(char::is_ascii_alphabetic).collect();
    view! {
        <div
            id=format!("live-{}", name.to_lowercase())
            class="live"
            data-part=serde_json::to_string(&part).unwrap_or_default()
            data-version=fragment.version
            data-rung-by=part.rung_by()
            data-poll-seconds=part.poll_seconds()
            data-lead=part.lead().map(|lead| lead.to_string())
            inner_html=fragment.html
        />
    }
    .into_any()
}
