//! Form fields. Each keeps what was typed, and shows the faults that point at it.

use std::sync::{Arc, Mutex, PoisonError};

use domain::{
    fault::{Code, Fault},
    named::Named,
    version::{Version, newer_value},
};
use leptos::prelude::*;

use super::label;
use crate::{i18n::reader, web::Visitor};

/// The faults that no field has shown yet. The page's head shows what is left.
#[derive(Clone)]
pub struct FormFaults {
    pub total: usize,
    unshown: Arc<Mutex<Vec<Fault>>>,
}

impl FormFaults {
    pub fn new(faults: Vec<Fault>) -> Self {
        Self { total: faults.len(), unshown: Arc::new(Mutex::new(faults)) }
    }

    /// Takes the faults at `pointer` or below it.
    pub fn take(pointer: &str) -> Vec<Fault> {
        let faults: Self = expect_context();
        let mut unshown = faults.unshown.lock().unwrap_or_else(PoisonError::into_inner);
        let within = |fault: &mut Fault| {
            fault.pointer.strip_prefix(pointer).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
        };
        unshown.extract_if(.., within).collect()
    }
}

pub fn fault_list(faults: &[Fault]) -> AnyView {
    let items = faults
        .iter()
        .map(|fault| view! { <li data-code=fault.code.to_string()>{reader().language.fault(fault)}</li> })
        .collect_view();
    (!faults.is_empty()).then(|| view! { <ul class="faults">{items}</ul> }).into_any()
}

/// The faults of a group of fields. Put it after the fields, which take their own first.
#[component]
pub fn FaultsAt(#[prop(into)] pointer: String) -> impl IntoView {
    fault_list(&FormFaults::take(&pointer))
}

/// What a control needs to be tied to its label, hint and faults.
struct Ties {
    id: String,
    described_by: String,
    invalid: Option<&'static str>,
    /// What was typed, or a colleague's newer value if nothing was.
    value: Option<String>,
}

fn field(
    name: &str,
    id: Option<String>,
    pointer: Option<String>,
    label: String,
    hint: Option<String>,
    typed: Option<String>,
    control: impl FnOnce(Ties) -> AnyView,
) -> AnyView {
    let mut faults = FormFaults::take(&pointer.unwrap_or_else(|| format!("/{name}")));
    let newer = faults.iter().find_map(|fault| newer_value(fault, typed.as_deref().unwrap_or_default()));
    if newer.is_some() {
        faults = vec![Code::NewerValueShown.fault()];
    }
    let id = id.unwrap_or_else(|| format!("field-{name}"));
    let notes = format!("{id}-notes");
    let control = control(Ties {
        id: id.clone(),
        described_by: notes.clone(),
        invalid: (!faults.is_empty()).then_some("true"),
        value: newer.or(typed),
    });
    view! {
        <div class="field">
            <label for=id>{label}</label>
            {control}
            <div id=notes class="notes">
                {fault_list(&faults)}
                {hint.map(|hint| view! { <p class="hint">{hint}</p> })}
            </div>
        </div>
    }
    .into_any()
}

#[component]
pub fn Input(
    #[prop(into)] name: String,
    label: String,
    #[prop(default = None)] value: Option<String>,
    #[prop(default = "text")] kind: &'static str,
    /// `/{name}` unless given.
    #[prop(optional, into)]
    pointer: Option<String>,
    #[prop(optional)] hint: Option<String>,
    #[prop(optional)] placeholder: Option<String>,
    #[prop(default = "off")] autocomplete: &'static str,
    #[prop(optional)] required: bool,
    /// For the second field of this name on a page.
    #[prop(optional)]
    id: Option<String>,
    /// The id of a `<datalist>`.
    #[prop(optional)]
    suggestions: Option<&'static str>,
) -> impl IntoView {
    // A browser would otherwise refuse a number with a fraction.
    let (kind, step) = if kind == "decimal" { ("number", Some("any")) } else { (kind, None) };
    field(&name.clone(), id, pointer, label, hint, value, |Ties { id, described_by, invalid, value }| {
        view! {
            <input
                id=id
                name=name
                type=kind
                step=step
                list=suggestions
                value=value
                placeholder=placeholder
                autocomplete=autocomplete
                required=required
                aria-describedby=described_by
                aria-invalid=invalid
            />
        }
        .into_any()
    })
}

/// Leptos does not escape a textarea's children, and browsers drop its first line break.
pub fn text_area_html(text: &str) -> String {
    format!("\n{}", html_escape::encode_text(text))
}

#[component]
pub fn TextArea(
    #[prop(into)] name: String,
    label: String,
    value: String,
    #[prop(default = 4)] rows: usize,
    #[prop(optional)] id: Option<String>,
    #[prop(optional, into)] pointer: Option<String>,
    #[prop(optional)] hint: Option<String>,
    #[prop(optional)] code: bool,
) -> impl IntoView {
    field(
        &name.clone(),
        id,
        pointer,
        label,
        hint,
        Some(value),
        |Ties { id, described_by, invalid, value }| {
            let content = text_area_html(&value.unwrap_or_default());
            view! {
                <textarea
                    id=id
                    name=name
                    rows=rows
                    class:code=code
                    spellcheck=code.then_some("false")
                    aria-describedby=described_by
                    aria-invalid=invalid
                    inner_html=content
                />
            }
            .into_any()
        },
    )
}

#[component]
pub fn Select(
    #[prop(into)] name: String,
    label: String,
    /// Each with its value and its text.
    options: Vec<(String, String)>,
    value: Option<String>,
    #[prop(optional)] hint: Option<String>,
    /// For the second field of this name on a page.
    #[prop(optional, into)]
    id: Option<String>,
) -> impl IntoView {
    field(&name.clone(), id, None, label, hint, value, |Ties { id, described_by, invalid, value }| {
        let chosen = value.unwrap_or_default();
        let options = options.into_iter().map(|(value, text)| {
            let selected = value == chosen;
            view! {
                <option value=value selected=selected>
                    {text}
                </option>
            }
        });
        let options = options.collect_view();
        view! {
            <select id=id name=name aria-describedby=described_by aria-invalid=invalid>
                {options}
            </select>
        }
        .into_any()
    })
}

/// Submits `true` when ticked.
#[component]
pub fn Checkbox(
    #[prop(into)] name: String,
    label: String,
    checked: bool,
    #[prop(optional)] hint: Option<String>,
    #[prop(optional)] required: bool,
) -> impl IntoView {
    let typed = checked.then(|| true.to_string());
    field(&name.clone(), None, None, label, hint, typed, |Ties { id, described_by, invalid, value }| {
        let checked = value.is_some_and(|value| !value.is_empty());
        view! {
            <input
                id=id
                name=name
                type="checkbox"
                value="true"
                checked=checked
                required=required
                aria-describedby=described_by
                aria-invalid=invalid
            />
        }
        .into_any()
    })
}

/// Boxes that share one name. Each has its value, its text and whether it is ticked.
#[component]
pub fn Choices(#[prop(into)] name: String, label: String, choices: Vec<(String, String, bool)>) -> AnyView {
    let boxes = choices.into_iter().map(|(value, text, checked)| {
        view! { <label><input type="checkbox" name=name.clone() value=value checked=checked /> {text}</label> }
    });
    view! {
        <fieldset class="ticks">
            <legend>{label}</legend>
            {boxes.collect_view()}
            {fault_list(&FormFaults::take(&format!("/{name}")))}
        </fieldset>
    }
    .into_any()
}

/// Carries a value through a form unseen. Without one, nothing is sent.
#[component]
pub fn HiddenField<T: ToString>(name: &'static str, value: Option<T>) -> AnyView {
    value.map(|value| view! { <input type="hidden" name=name value=value.to_string() /> }).into_any()
}

/// Every form that changes something has one. See `store::once`.
#[component]
pub fn Once() -> AnyView {
    view! { <HiddenField name="once" value=Some(expect_context::<Visitor>().nonce) /> }.into_any()
}

/// The page to which a form returns, for one that stands on several.
#[component]
pub fn Back<'a>(to: &'a str) -> AnyView {
    view! { <HiddenField name="back" value=Some(to) /> <Once /> }.into_any()
}

/// The form is refused if the thing is no longer as the page shows it.
#[component]
pub fn Expects(version: Option<Version>) -> AnyView {
    view! { <HiddenField name="version" value=version.map(|version| version.tag()) /> }.into_any()
}

/// For a form with a file, whose body is not read before its handler is.
pub fn once_in_address(path: &str) -> String {
    format!("{path}?once={}", expect_context::<Visitor>().nonce)
}

/// Every value of an enum, after a blank choice if `blank` names one.
pub fn options<T: Named>(blank: Option<String>) -> Vec<(String, String)> {
    let values = T::ALL.iter().map(|&value| (value.as_str().to_owned(), label(value)));
    blank.map(|text| (String::new(), text)).into_iter().chain(values).collect()
}

/// The time zones, after a blank choice.
pub fn zone_options(blank: String) -> Vec<(String, String)> {
    let zones =
        chrono_tz::TZ_VARIANTS.iter().filter(|zone| zone.name().contains('/') || zone.name() == "UTC");
    [(String::new(), blank)]
        .into_iter()
        .chain(zones.map(|zone| (zone.to_string(), zone.name().replace('_', " "))))
        .collect()
}
