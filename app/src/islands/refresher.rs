use std::time::Duration;

use leptos::{prelude::*, task::spawn_local, wasm_bindgen::JsCast};
use web_sys::Element;

use crate::live::{LivePart, refresh};

/// Keeps the element `target` up to date, and says so when it cannot.
#[island]
pub fn Refresher(
    target: String,
    part: LivePart,
    version: String,
    every_seconds: u64,
    stale_notice: String,
) -> impl IntoView {
    let stale = RwSignal::new(false);
    let shown = StoredValue::new(version);
    let asking = StoredValue::new(false);

    let poll = move || {
        let Some(element) = document().get_element_by_id(&target) else { return };
        if document().hidden() || asking.get_value() {
            return;
        }
        asking.set_value(true);
        let part = part.clone();
        spawn_local(async move {
            let reply = refresh(part, shown.get_value()).await;
            stale.set(reply.is_err());
            if let Ok(Some(fragment)) = reply
                && !is_in_use(&element)
            {
                replace(&element, &fragment.html);
                shown.set_value(fragment.version);
            }
            asking.set_value(false);
        });
    };
    Effect::new(move || set_interval(poll.clone(), Duration::from_secs(every_seconds)));

    view! {
        <p class="stale" role="status" hidden=move || !stale.get()>
            {stale_notice}
        </p>
    }
}

/// An update would take away the keyboard's place, a ticked box, an open question or selected text.
fn is_in_use(element: &Element) -> bool {
    let selection = window().get_selection().ok().flatten().filter(|selection| !selection.is_collapsed());
    let selected = selection.is_some_and(|selection| element.contains(selection.anchor_node().as_ref()));
    selected || matches!(element.query_selector(":focus-visible, input:checked, .confirm[open]"), Ok(Some(_)))
}

/// What the reader has unfolded stays unfolded.
fn replace(element: &Element, html: &str) {
    let Ok(open) = element.query_selector_all("details[open][id]") else { return };
    let ids: Vec<String> = (0..open.length())
        .filter_map(|index| Some(open.get(index)?.dyn_into::<Element>().ok()?.id()))
        .collect();
    element.set_inner_html(html);
    for details in ids.iter().filter_map(|id| document().get_element_by_id(id)) {
        let _valid_name = details.set_attribute("open", "");
    }
}
