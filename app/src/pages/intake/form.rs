//! An opportunity's public form. Its key is in the page alone, so the browser stores nothing.

use axum::{Extension, http::StatusCode, response::Response};
use domain::{fault::Code, ids::OpportunityId, intake::InterestInput};
use leptos::prelude::*;
use serde::Deserialize;
use store::intake::{
    IntentKey,
    opportunities::{self, Offer},
};
use uuid::Uuid;

use crate::{
    ui::{Checkbox, Input, Screen, TextArea, kept, notice},
    web::{ClientAddress, Failure, Form, Id, Reply, Visitor},
};

#[derive(Default, Deserialize)]
pub struct Submitted {
    key: String,
    name: Option<String>,
    email: Option<String>,
    phone: Option<String>,
    message: Option<String>,
    consent: Option<bool>,
}

pub async fn show(visitor: Visitor, Id(id): Id<OpportunityId>) -> Reply {
    let offer = opportunities::offer(&visitor.web.db, id).await?;
    let closed = (!offer.is_open).then(|| Failure::new(StatusCode::GONE, Code::OpportunityWithdrawn.fault()));
    Ok(render(visitor, offer, Submitted { key: Uuid::new_v4().to_string(), ..Submitted::default() }, closed))
}

pub async fn submit(
    visitor: Visitor,
    Id(id): Id<OpportunityId>,
    Extension(ClientAddress(client)): Extension<ClientAddress>,
    Form(typed): Form<Submitted>,
) -> Reply {
    let (offer, intake) = (opportunities::offer(&visitor.web.db, id).await?, &visitor.web.intake);
    let input = InterestInput {
        opportunity_id: Some(id.to_string()),
        name: typed.name.clone(),
        email: typed.email.clone(),
        phone: typed.phone.clone(),
        message: typed.message.clone(),
        consent: typed.consent,
    };
    let submitted = async {
        intake.admit(client).await?;
        intake.submit(IntentKey::Form(&typed.key), &input).await
    };
    match submitted.await {
        Ok(confirmation) => Ok(Visitor { actor: None, ..visitor }.respond(None, || {
            let body = view! {
                <section class="card stack" role="status" tabindex="-1">
                    <p>{t!("interest-received", company = offer.company)}</p>
                    <p class="muted">{t!("interest-reference")}</p>
                    <p class="figure">{confirmation.reference}</p>
                </section>
            };
            Screen::new(offer.title, body)
        })),
        Err(error) => Ok(render(visitor, offer, typed, Some(Failure::mendable(error)?))),
    }
}

fn render(visitor: Visitor, offer: Offer, typed: Submitted, failure: Option<Failure>) -> Response {
    let script = format!("{}/interest.js", visitor.web.assets.prefix);
    Visitor { actor: None, ..visitor }.respond(failure, || {
        let form = offer.is_open.then(|| view! {
            <p class="lede note">{offer.description}</p>
            <form class="card stack" method="post">
                {kept("key", Some(typed.key))}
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
                    label=t!("interest-consent", company = offer.company)
                    checked={typed.consent == Some(true)}
                    required=true
                />
                <div id="no-reply" role="alert" hidden>
                    {notice("warn", t!("interest-no-reply"))}
                </div>
                <button class="primary">{t!("interest-send")}</button>
            </form>
            <script type="module" src=script />
        });
        Screen::new(offer.title, form)
    })
}
