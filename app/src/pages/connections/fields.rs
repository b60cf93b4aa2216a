//! A connection's settings as form fields, and back.

use domain::{
    connections::{ConnectionInput, ConnectionKind, Control, Field, as_typed},
    outbox::EventKind,
};
use leptos::prelude::*;
use serde_json::{Map, Value};
use store::connections::Connection;

use crate::{
    i18n::{Reader, reader},
    ui::{Checkbox, Choices, Input, Select, TextArea, label, zone_options},
};

/// Its pointer, without the first slash.
fn form_name(field: &Field) -> String {
    format!("settings/{}", field.name())
}

pub fn read(kind: ConnectionKind, sent: &[(String, String)], reader: Reader) -> ConnectionInput {
    let values = |name: &str| -> Vec<&str> {
        sent.iter().filter(|(key, _)| key == name).map(|(_, value)| value.as_str()).collect()
    };
    let settings = kind.fields().iter().map(|field| {
        let typed = values(&form_name(field));
        let first = typed.first().copied().unwrap_or_default();
        let value = match field.control {
            Control::Flag => Value::from(!typed.is_empty()),
            Control::EventTypes => Value::from(typed),
            Control::Price => {
                reader.parse_number(first).map_or_else(|| first.into(), |price| price.to_string().into())
            }
            _ => first.into(),
        };
        (field.name(), value)
    });
    let name = values("name").first().map(|&name| domain::text::one_line(&domain::text::clean(name)));
    ConnectionInput {
        kind: Some(kind.to_string()),
        name: domain::text::present(name.as_deref()),
        settings: settings.collect(),
    }
}

/// A secret is never filled in, also if it has just been typed.
pub fn control(
    kind: ConnectionKind,
    field: &Field,
    values: &Map<String, Value>,
    saved: Option<&Connection>,
) -> AnyView {
    let name = form_name(field);
    let shown = values.get(&field.name()).and_then(|value| field.shown(value));
    let value = shown.as_ref().map(as_typed);
    let language = reader().language;
    let text = |suffix: &str| {
        let of_kind = language.own_text(&format!("setting-{kind}-{}{suffix}", field.key), &[]);
        of_kind.or_else(|| language.own_text(&format!("setting-{}{suffix}", field.key), &[]))
    };
    let (title, hint) = (text("").unwrap_or_else(|| field.key.to_owned()), text("-hint").unwrap_or_default());
    match field.control {
        Control::Secret => {
            let is_stored = saved.is_some_and(|saved| saved.has_setting(field.key));
            let hint = if is_stored { format!("{} {hint}", t!("setting-secret-stored")) } else { hint };
            let required = field.is_required && !is_stored;
            view! { <Input name=name kind="password" label=title hint=hint autocomplete="new-password" required=required /> }.into_any()
        }
        Control::Flag => {
            // TLS is on until someone turns it off.
            let checked = shown.map_or(saved.is_none() && field.key == "tls", |value| value == true);
            view! { <Checkbox name=name label=title hint=hint checked=checked /> }.into_any()
        }
        Control::Choice(choices) => {
            let choices = choices.iter().map(|&choice| (choice.to_owned(), choice.to_owned()));
            let options = [(String::new(), t!("setting-default"))].into_iter().chain(choices).collect();
            view! { <Select name=name label=title hint=hint options=options value=value /> }.into_any()
        }
        Control::Zone => {
            view! { <Select name=name label=title options=zone_options(t!("setting-default")) value=value /> }.into_any()
        }
        Control::Variables | Control::Rule => {
            view! { <TextArea name=name label=title hint=hint rows=3 code=true value=value.unwrap_or_default() /> }.into_any()
        }
        Control::EventTypes => {
            let chosen = shown.as_ref().and_then(Value::as_array);
            let choices = EventKind::subscribable().map(|event| {
                let is_chosen = chosen.is_none_or(|chosen| chosen.contains(&event.to_string().into()));
                (event.to_string(), label(event), is_chosen)
            });
            view! { <Choices name=name label=title choices=choices.collect() /> }.into_any()
        }
        Control::Price => {
            let price = value.map(|price| price.parse::<rust_decimal::Decimal>().map_or(price, |price| reader().number(price)));
            view! { <Input name=name label=title hint=hint value=price /> }.into_any()
        }
        Control::Number(..) => view! { <Input name=name kind="number" label=title hint=hint value=value /> }.into_any(),
        Control::Text | Control::Url(_) | Control::Host => {
            view! { <Input name=name label=title hint=hint value=value required=field.is_required /> }.into_any()
        }
    }
}
