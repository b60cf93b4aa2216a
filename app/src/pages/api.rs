//! The OpenAPI document as a page. Its descriptions are in English, as in the document.

use std::collections::BTreeMap;

use leptos::prelude::*;
use serde_json::Value;

use crate::{
    ui::{Fact, Screen},
    web::{Page, Reply},
};

pub async fn show(page: Page) -> Reply {
    let document = &page.visitor.web.api_document;
    page.show(None, || {
        let mut groups: BTreeMap<String, Vec<AnyView>> = BTreeMap::new();
        for (path, methods) in entries(&document["paths"]) {
            for (method, described) in entries(methods) {
                groups
                    .entry(text(&described["tags"][0]))
                    .or_default()
                    .push(operation(method, path, described));
            }
        }
        let groups = groups.into_iter().map(|(tag, operations)| {
            view! {
                <h2>{tag}</h2>
                <div class="card operations" lang="en">
                    {operations}
                </div>
            }
        });
        let schemas = entries(&document["components"]["schemas"]).map(|(name, schema)| {
            view! {
                <section class="stack" id=name.clone()>
                    <h3>{name.clone()}</h3>
                    {fields(schema)}
                </section>
            }
        });
        let body = view! {
            <p class="lede">{t!("api-intro")}</p>
            {groups.collect_view()}
            <h2>{t!("api-types")}</h2>
            <div class="card stack" lang="en">
                {schemas.collect_view()}
            </div>
        };
        Screen::new(t!("api"), body).actions(view! {
            <a class="button" href="/api/openapi.json">
                "OpenAPI"
            </a>
            <a class="button" href="/api/asyncapi.json">
                "AsyncAPI"
            </a>
        })
    })
}

fn entries(object: &Value) -> impl Iterator<Item = (&String, &Value)> {
    object.as_object().into_iter().flatten()
}

fn text(value: &Value) -> String {
    value.as_str().unwrap_or_default().to_owned()
}

fn operation(method: &str, path: &str, described: &Value) -> AnyView {
    let body =
        |of: &Value| entries(&of["content"]).map(|(_, content)| type_of(&content["schema"])).collect_view();
    let parameters =
        described["parameters"].as_array().into_iter().flatten().map(|parameter| {
            field(&text(&parameter["name"]), &parameter["schema"], &parameter["description"])
        });
    let replies = entries(&described["responses"])
        .map(|(status, reply)| view! { <Fact name=format!("→ {status}") value=body(reply) /> }.into_any());
    view! {
        <details>
            <summary>
                <span class="badge">{method.to_uppercase()}</span>
                " "
                <code>{path.to_owned()}</code>
                " "
                <span class="muted">{text(&described["summary"])}</span>
            </summary>
            <p>{text(&described["description"])}</p>
            <dl class="facts">
                {parameters.collect_view()}
                {described
                    .get("requestBody")
                    .map(|request| view! { <Fact name=t!("api-body") value=body(request) /> })}
                {replies.collect_view()}
            </dl>
        </details>
    }
    .into_any()
}

fn fields(schema: &Value) -> AnyView {
    match schema.get("properties") {
        Some(properties) => view! {
            <dl class="facts">
                {entries(properties).map(|(name, own)| field(name, own, &own["description"])).collect_view()}
            </dl>
        }
        .into_any(),
        None => view! { <p>{type_of(schema)}</p> }.into_any(),
    }
}

fn field(name: &str, schema: &Value, description: &Value) -> AnyView {
    view! {
        <Fact
            name=name.to_owned()
            value=view! {
                {type_of(schema)}
                " "
                <span class="muted">{text(description)}</span>
            }
        />
    }
    .into_any()
}

fn type_of(schema: &Value) -> AnyView {
    if let Some(name) = schema["$ref"].as_str().and_then(|path| path.rsplit('/').next()) {
        view! { <a href=format!("#{name}")>{name.to_owned()}</a> }.into_any()
    } else if let Some(item) = schema.get("items") {
        view! {
            "["
            {type_of(item)}
            "]"
        }
        .into_any()
    } else if let Some(choice) =
        schema["oneOf"].as_array().and_then(|choices| choices.iter().find(|choice| choice["type"] != "null"))
    {
        type_of(choice)
    } else if schema.get("properties").is_some() {
        fields(schema)
    } else {
        let names = schema.get("enum").or(schema.get("format")).unwrap_or(&schema["type"]);
        view! {
            <code>
                {names
                    .as_array()
                    .map_or_else(
                        || text(names),
                        |names| names.iter().map(text).collect::<Vec<_>>().join(" | "),
                    )}
            </code>
        }
        .into_any()
    }
}
