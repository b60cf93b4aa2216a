use leptos::prelude::*;

use crate::{
    islands::Refresher,
    live::{Fragment, LivePart},
};

/// Shows a live part as it was rendered with its page, and has the browser keep it fresh.
#[component]
pub fn KeptFresh(part: LivePart, fragment: Fragment) -> AnyView {
    let name: String = format!("{part:?}").chars().take_while(char::is_ascii_alphabetic).collect();
    let target = format!("live-{}", name.to_lowercase());
    let is_summary = matches!(part, LivePart::Interests(_) | LivePart::Today { .. } | LivePart::Overview);
    view! {
        <div id=target.clone() class="live" inner_html=fragment.html />
        <Refresher
            target=target
            part=part
            version=fragment.version
            every_seconds=if is_summary { 10 } else { 1 }
            stale_notice=t!("live-stale")
        />
    }
    .into_any()
}
