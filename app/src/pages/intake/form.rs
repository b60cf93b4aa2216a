//! An opportunity's public form. Its key is in the page alone, so the browser stores nothing.

use axum::{Extension, http::StatusCode, response::Response};
use domain::{fault::Code, ids::OpportunityId, input::Checked, intake::InterestInput};
use leptos::prelude::*;
use serde::Deserialize;
use store::intake::{
    IntentKey,
    opportunities::{self, PublicOpportunity},
};
use uuid::Uuid;

use crate::{
    ui::{Checkbox, HiddenField, Input, Notice, Screen, TextArea},
    web::{ClientAddress, Failure, Form, Id, Reply, Visitor},
};

#[derive(Default, Deserialize)]
pub struct Submitted {
    key: String,
    #[serde(default, deserialize_with = "domain::input::line")]
    name: Option<String>,
    #[serde(default, deserialize_with = "domain::input::line")]
    email: Option<String>,
    phone: Option<String>,
    #[serde(default, deserialize_with = "domain::input::paragraphs")]
    message: Option<String>,
    consent: Option<bool>,
    #[serde(rename = "marketingConsent")]
    marketing_consent: Option<bool>,
}

pub async fn show(visitor: Visitor, Id(id): Id<OpportunityId>) -> Reply {
    let offer = opportunities::get_public(&visitor.web.db, id).await?;
    let closed = (!offer.is_open).then(|| Failure::new(StatusCode::GONE, Code::OpportunityWithdrawn.fault()));
    Ok(render(visitor, offer, Submitted { key: Uuid::new_v4().to_string(), ..Submitted::default() }, closed))
}

pub async fn submit(
    visitor: Visitor,
    Id(id): Id<OpportunityId>,
    Extension(ClientAddress(client)): Extension<ClientAddress>,
    Form(typed): Form<Submitted>,
) -> Reply {
    let offer = opportunities::get_public(&visitor.web.db, id).await?;
    let intake = &visitor.web.intake;
    let input = Checked::new(InterestInput {
        opportunity_id: Some(id.to_string()),
        name: typed.name.clone(),
        email: typed.email.clone(),
        phone: typed.phone.clone(),
        message: typed.message.clone(),
        consent: typed.consent,
        marketing_consent: typed.marketing_consent,
        visitor_id: None,
    });
    let submitted = async {
        intake.admit(client).await?;
        intake.submit(IntentKey::Form(&typed.key), &input, None).await
    };
    match submitted.await {
        Ok(reference) => Ok(Visitor { actor: None, ..visitor }.respond(None, || {
            let body = view! {
                <section class="card stack" role="status" tabindex="-1">
                    <p>{t!("interest-received", company = offer.company)}</p>
                    <p class="muted">{t!("interest-reference")}</p>
                    <p class="figure">{reference}</p>
                </section>
            };
            Screen::new(offer.title, body)
        })),
        Err(error) => Ok(render(visitor, offer, typed, Some(Failure::correctable(error)?))),
    }
}

fn render(
    visitor: Visitor,
    offer: PublicOpportunity,
    typed: Submitted,
    failure: Option<Failure>,
) -> Response {
    let script = format!("{}/interest.js", visitor.web.assets.prefix);
    Visitor { actor: None, ..visitor }.respond(failure, || {
        let form = offer.is_open.then(|| view! {
            <p class="lede note">{offer.description}</p>
            <form class="card stack" method="post">
                <HiddenField name="key" value=Some(typed.key) />
                <Input name="name" label=t!("field-name") value=typed.name required=true />
                <Input name="email" kind="email" label=t!("field-email") value=typed.email required=true />
                <Input name="phone" kind="tel" label=t!("interest-phone") value=typed.phone />
                <TextArea
                    name="message"
                    label=t!("interest-message")
                    value=typed.message.unwrap_or_default()
                />
                <Checkbox
                    name="consent"
                    label=t!("interest-consent", company = offer.company.as_str())
                    checked=typed.consent == Some(true)
                    required=true
                />
                <Checkbox name="marketingConsent" label=t!("interest-marketing", company = offer.company) checked=typed.marketing_consent == Some(true) />
                <div id="no-reply" role="alert" hidden>
                    <Notice tone="warn" content=t!("interest-no-reply") />
                </div>
                <button class="primary">{t!("interest-send")}</button>
            </form>
            <script type="module" src=script />
        });
        Screen::new(offer.title, form)
    })
}
