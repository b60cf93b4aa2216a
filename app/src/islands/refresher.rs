use std::time::Duration;

use leptos::{prelude::*, task::spawn_local, wasm_bindgen::JsCast};
use web_sys::{Element, HtmlElement};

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

/// An update would take away what is being typed, a ticked box, an open question or selected text.
fn is_in_use(element: &Element) -> bool {
    let selection = window().get_selection().ok().flatten().filter(|selection| !selection.is_collapsed());
    let selected = selection.is_some_and(|selection| element.contains(selection.anchor_node().as_ref()));
    selected
        || matches!(
            element
                .query_selector("input:focus, select:focus, .tick :checked, .confirm[open], .unfolds[open]"),
            Ok(Some(_))
        )
}

/// What the reader has unfolded stays unfolded, and the keyboard keeps its place.
fn replace(element: &Element, html: &str) {
    let open: Vec<String> = select_all(element, "details[open][id]").iter().map(Element::id).collect();
    let focus =
        document().active_element().filter(|focused| element.contains(Some(focused))).and_then(place_of);
    element.set_inner_html(html);
    for details in open.iter().filter_map(|id| document().get_element_by_id(id)) {
        let _valid_name = details.set_attribute("open", "");
    }
    let refocused = focus.and_then(|(id, index)| {
        let controls = select_all(&document().get_element_by_id(&id)?, FOCUSABLE);
        controls.into_iter().nth(index)?.dyn_into::<HtmlElement>().ok()
    });
    let _may_be_hidden = refocused.map(|control| control.focus());
}

const FOCUSABLE: &str = "a[href], button, summary, [tabindex]";

/// The id of the nearest element around it that has one, and its position among the controls in there.
fn place_of(control: Element) -> Option<(String, usize)> {
    let around = control.parent_element()?.closest("[id]").ok()??;
    Some((around.id(), select_all(&around, FOCUSABLE).iter().position(|other| *other == control)?))
}

fn select_all(within: &Element, selector: &str) -> Vec<Element> {
    let Ok(found) = within.query_selector_all(selector) else { return Vec::new() };
    (0..found.length()).filter_map(|index| found.get(index)?.dyn_into().ok()).collect()
}
