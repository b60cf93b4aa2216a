use domain::{
    sms::{Variables, Wording, analyse, non_gsm_characters, replace_links, with_plain_punctuation},
    visible::is_visible,
};
use leptos::{ev, prelude::*, wasm_bindgen::JsCast};
use serde::{Deserialize, Serialize};
use web_sys::HtmlTextAreaElement;

/// Beyond a few, the text is simply in another script, and naming its letters helps nobody.
const MAX_NAMED_CHARACTERS: usize = 6;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct PreviewLabels {
    pub placeholder: String,
    pub characters: String,
    pub parts: String,
    pub forced_by: String,
    pub fix: String,
    /// Of one part, two parts and so on.
    pub costs: Vec<String>,
}

/// A template as a handset shows it, following the text area `input` if there is one.
/// Without a `wording` the text is no template, and is only counted.
#[island]
pub fn SmsPreview(
    input: Option<String>,
    template: String,
    wording: Option<Wording>,
    labels: PreviewLabels,
    /// The id of the checkbox that tracks its links, what a link then becomes, and whether it starts ticked.
    tracking: Option<(String, String, bool)>,
) -> impl IntoView {
    let template = RwSignal::new(template);
    let input = StoredValue::new(input);
    let is_template = wording.is_some();
    let wording = StoredValue::new(wording);
    let area = move || {
        input
            .get_value()
            .and_then(|id| document().get_element_by_id(&id)?.dyn_into::<HtmlTextAreaElement>().ok())
    };
    let short_link =
        RwSignal::new(tracking.clone().and_then(|(_, link, is_ticked)| is_ticked.then_some(link)));
    let tracking = StoredValue::new(tracking);
    let read = move || {
        area().into_iter().for_each(|area| template.set(area.value()));
        let is_ticked = |id: &str| {
            document().get_element_by_id(id).is_some_and(|tick| tick.matches(":checked") == Ok(true))
        };
        short_link.set(tracking.get_value().filter(|(id, ..)| is_ticked(id)).map(|(_, link, _)| link));
    };
    let fix = move |_| {
        area().into_iter().for_each(|area| area.set_value(&with_plain_punctuation(&area.value())));
        read();
    };
    let can_fix = move || {
        input.with_value(Option::is_some)
            && template.with(|template| with_plain_punctuation(template) != *template)
    };
    Effect::new(move || {
        // The reader may have typed before the bundle arrived.
        read();

        let _for_the_life_of_the_page = window_event_listener(ev::input, move |_| read());
    });

    let text = move || {
        template.with(|template| match &*wording.read_value() {
            Some(wording) if !template.is_empty() => {
                let sent = short_link.get().map(|link| replace_links(template, |_| link.clone()));
                wording.render(sent.as_ref().unwrap_or(template), Variables::SAMPLE)
            }
            _ => template.trim().to_owned(),
        })
    };
    let non_gsm = move || {
        let name = |&c: &char| if is_visible(c) { c.to_string() } else { format!("U+{:04X}", u32::from(c)) };
        let found: Vec<String> = non_gsm_characters(&text()).iter().map(name).collect();
        (1..=MAX_NAMED_CHARACTERS).contains(&found.len()).then(|| found.join(" "))
    };
    let PreviewLabels { placeholder, characters, parts, forced_by, fix: fix_label, costs } = labels;
    view! {
        <p class="bubble" hidden=!is_template class:blank=move || text().is_empty()>
            {move || Some(text()).filter(|text| !text.is_empty()).unwrap_or_else(|| placeholder.clone())}
        </p>
        <p class="sms-count" hidden=move || !is_template && text().is_empty()>
            {move || {
                let counted = analyse(&text());
                let cost = costs.get(counted.parts - 1).map(|cost| format!(" · {cost}")).unwrap_or_default();
                format!(
                    "{} · {characters} {} · {parts} {}{cost}",
                    counted.encoding.name(),
                    counted.units,
                    counted.parts,
                )
            }}
        </p>
        <p class="sms-count" hidden=move || non_gsm().is_none()>
            {move || format!("{forced_by} {}", non_gsm().unwrap_or_default())}
        </p>
        <div hidden=move || !can_fix()>
            <button type="button" class="small" on:click=fix>
                {fix_label}
            </button>
        </div>
    }
}
