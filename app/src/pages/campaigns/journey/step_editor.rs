//! One step in the editor, with its variants and their translations.

use std::collections::BTreeMap;

use domain::{
    journeys::{
        ConditionKind, JourneyInput, MAX_STEPS, MAX_TRANSLATIONS, MAX_VARIANTS, OverCap, StepKind,
        Surroundings, variant_name,
    },
    sms::{SAMPLE_LINK_CODE, tracked_link},
};
use leptos::prelude::*;

use super::editor::typed;
use crate::{
    islands::SmsPreview,
    pages::campaigns::preview_labels,
    ui::{Checkbox, Input, Select, TextArea, options},
    web::Page,
};

struct StepEditor<'a> {
    page: &'a Page,
    around: &'a Surroundings,
    index: usize,
    tracks_links: bool,
}

pub fn view(page: &Page, input: &JourneyInput, index: usize, around: &Surroundings) -> AnyView {
    let editor = StepEditor { page, around, index, tracks_links: input.steps[index].track_links };
    let step = input.steps[index].clone();
    let at = |field: &str| format!("steps/{index}/{field}");
    let condition = step.only_if.unwrap_or_default();
    let has_variants = !step.variants.is_empty();
    let variants = step
        .variants
        .iter()
        .zip(1..)
        .map(|(variant, number)| editor.variant(number, true, &variant.content, &variant.translations));
    // A key that is only the step's number follows the step when others are added or removed.
    let key = step.key.filter(|key| key.parse::<usize>().is_err());
    view! {
        <li id=format!("step-{index}")>
            <fieldset class="card switching">
                <legend>{t!("step-title", step = index + 1)}</legend>
                <Select name=at("kind") label=t!("step-kind") options={options::<StepKind>(None)} value=step.kind />
                <Input name=at("afterHours") kind="number" label=t!("step-after-hours") value=typed(step.after_hours) />
                <div class="switching inner">
                    <Select name=at("onlyIf/kind") label=t!("step-condition") options={options::<ConditionKind>(Some(t!("step-always")))} value=condition.kind />
                    <div data-when="did_event did_not_do_event">
                        <Input name=at("onlyIf/name") label=t!("journey-event-name") value=condition.name suggestions="events" />
                    </div>
                </div>
                {editor.variant(0, has_variants, &step.content, &step.translations)}
                {variants.collect_view()}
                <div data-when="sms"><Select name=at("overCap") label=t!("step-over-cap") options={options::<OverCap>(None)} value=step.over_cap /></div>
                <Input name=at("key") label=t!("step-key") value=key />
                <div class="wide" data-when="sms"><Checkbox name=at("trackLinks") label=t!("step-track-links") checked=step.track_links /></div>
                <div class="actions wide">
                    {(step.variants.len() + 1 < MAX_VARIANTS).then(|| view! { <span class="sms-only">{editor.button("add-variant", &[], index)}</span> })}
                    {(input.steps.len() > 1).then(|| editor.button("remove-step", &[], index.saturating_sub(1)))}
                </div>
            </fieldset>
            {(input.steps.len() < MAX_STEPS).then(|| view! { <div class="between">{editor.button("add-step", &[], index + 1)}</div> })}
        </li>
    }
    .into_any()
}

impl StepEditor<'_> {
    /// The page comes back at the step `returns_to`.
    fn button(&self, verb: &str, places: &[usize], returns_to: usize) -> AnyView {
        let value = std::iter::once(&self.index)
            .chain(places)
            .fold(verb.to_owned(), |value, place| format!("{value} {place}"));
        let action = format!("{}#step-{returns_to}", self.page.visitor.uri.path());
        view! { <button class="small" name="rearrange" value=value formaction=action formnovalidate>{t!(&format!("editor-{verb}"))}</button> }.into_any()
    }

    /// `number` is 0 for the step's own text.
    fn variant(
        &self,
        number: usize,
        is_named: bool,
        content: &str,
        translations: &BTreeMap<String, String>,
    ) -> AnyView {
        let step = format!("steps/{}", self.index);
        let path = number.checked_sub(1).map_or(step.clone(), |place| format!("{step}/variants/{place}"));
        let name =
            if is_named { t!("variant-title", variant = variant_name(number)) } else { t!("step-text") };
        let rows = translations.iter().enumerate().map(|(row, (language, text))| {
            view! {
                <div class="translation sms-only">
                    <div class="stack">
                        <Input name=format!("{path}/language/{row}") label=t!("step-language") value=Some(language.trim().to_owned()) />
                        <div>{self.button("remove-translation", &[number, row], self.index)}</div>
                    </div>
                    {self.text(format!("{path}/translation/{row}"), format!("/{path}/translations/{language}"), t!("step-translation"), text)}
                </div>
            }
        });
        view! {
            <div class="variant stack wide" class:sms-only={number > 0}>
                {self.text(format!("{path}/content"), format!("/{path}/content"), name, content)}
                {rows.collect_view()}
                <div class="actions sms-only">
                    {(translations.len() < MAX_TRANSLATIONS).then(|| self.button("add-translation", &[number], self.index))}
                    {(number > 0).then(|| self.button("remove-variant", &[number], self.index))}
                </div>
            </div>
        }
        .into_any()
    }

    fn text(&self, name: String, pointer: String, label: String, text: &str) -> AnyView {
        let id = format!("field-{name}");
        let short_link = self.around.site.as_deref().map(|site| tracked_link(site, SAMPLE_LINK_CODE, 0));
        let tracking = short_link
            .map(|link| (format!("field-steps/{}/trackLinks", self.index), link, self.tracks_links));
        view! {
            <div class="with-preview">
                <TextArea name=name pointer=pointer label=label value=text.to_owned() rows=3 />
                <div class="sms sms-only">
                    <SmsPreview input=Some(id) template=text.to_owned() wording=Some(self.around.wording.clone())
                        labels=preview_labels(&self.page.actor.tenant) tracking=tracking />
                </div>
            </div>
        }
        .into_any()
    }
}
