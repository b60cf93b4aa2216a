use domain::sms::{Variables, analyse, non_gsm_characters, render};
use leptos::{ev, prelude::*, wasm_bindgen::JsCast};
use serde::{Deserialize, Serialize};
use web_sys::HtmlTextAreaElement;

/// Beyond a few, the text is simply in another script, and naming its letters helps nobody.
const MAX_CULPRITS: usize = 6;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct PreviewLabels {
    pub placeholder: String,
    pub characters: String,
    pub parts: String,
    pub forced_by: String,
}

/// A template as a handset shows it, following the text area `input` if there is one.
#[island]
pub fn SmsPreview(input: Option<String>, template: String, labels: PreviewLabels) -> impl IntoView {
    let template = RwSignal::new(template);
    let read = move || {
        let element = input.as_deref().and_then(|id| document().get_element_by_id(id));
        if let Some(area) = element.and_then(|element| element.dyn_into::<HtmlTextAreaElement>().ok()) {
            template.set(area.value());
        }
    };
    Effect::new(move || {
        // The reader may have typed before the bundle arrived.
        read();
        let read = read.clone();
        let _for_the_life_of_the_page = window_event_listener(ev::input, move |_| read());
    });

    let text = move || {
        template.with(|template| render(template, Variables::SAMPLE).unwrap_or_else(|_| template.clone()))
    };
    let culprits = move || {
        let found: Vec<String> = non_gsm_characters(&text()).iter().map(char::to_string).collect();
        (1..=MAX_CULPRITS).contains(&found.len()).then(|| found.join(" "))
    };
    let PreviewLabels { placeholder, characters, parts, forced_by } = labels;
    view! {
        <p class="bubble" class:blank=move || text().is_empty()>
            {move || Some(text()).filter(|text| !text.is_empty()).unwrap_or_else(|| placeholder.clone())}
        </p>
        <p class="sms-count">
            {move || {
                let counted = analyse(&text());
                format!("{} · {characters} {} · {parts} {}", counted.encoding.name(), counted.units, counted.parts)
            }}
        </p>
        <p class="sms-count" hidden=move || culprits().is_none()>
            {move || format!("{forced_by} {}", culprits().unwrap_or_default())}
        </p>
    }
}
