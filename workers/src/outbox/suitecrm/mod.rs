//! One Lead record in SuiteCRM for each request, under the request's own id. There is no upsert.

mod api;

use domain::outbox::{EventKind, Settled};
use reqwest::Method;
use secrecy::SecretString;
use serde::Deserialize;
use serde_json::{Value, json};
use store::{
    Lease,
    outbox::{Delivery, Person},
};
use url::Url;
use uuid::Uuid;

use self::api::{Answer, Api};
use super::{Sent, check};

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SuiteCrmSettings {
    #[serde(default = "on")]
    pub enabled: bool,
    /// The part before `/Api`.
    pub url: Url,
    pub client_id: String,
    pub client_secret: SecretString,
}

fn on() -> bool {
    true
}

pub struct SuiteCrm(Api);

pub(crate) struct CrmRecord {
    pub do_not_call: bool,
}

impl SuiteCrm {
    pub fn new(settings: SuiteCrmSettings) -> reqwest::Result<Self> {
        Api::new(settings).map(Self)
    }

    pub async fn check(&self) -> Sent<()> {
        self.look_up(Uuid::max()).await.map(|_| ())
    }

    /// `None` for a deleted record too.
    pub(crate) async fn look_up(&self, id: Uuid) -> Sent<Option<CrmRecord>> {
        let Answer::Record(attributes) = self.0.call(Method::GET, &format!("/Leads/{id}"), None).await?
        else {
            return Ok(None);
        };
        Ok(Some(CrmRecord {
            do_not_call: [json!("1"), json!(1), json!(true)].contains(&attributes["do_not_call"]),
        }))
    }

    pub(super) async fn deliver(&self, delivery: &Delivery, lease: Lease) -> Sent<Settled> {
        let Some(person) = &delivery.person else { return Ok(Settled::Suppressed) };
        let id = delivery.event.aggregate_id;
        if delivery.event.kind == EventKind::ConsentWithdrawn {
            // A record that is not found was never delivered, so there is nothing to mark.
            return self
                .write(Method::PATCH, id, withdrawal(person), lease)
                .await
                .map(|_| Settled::Delivered);
        }
        if delivery.in_doubt && self.look_up(id).await?.is_some() {
            return Ok(Settled::Delivered);
        }
        match self.write(Method::POST, id, contact(person), lease).await? {
            Answer::AlreadyExists if self.look_up(id).await?.is_none() => Ok(Settled::DeletedThere),
            _ => Ok(Settled::Delivered),
        }
    }

    async fn write(&self, method: Method, id: Uuid, attributes: Value, lease: Lease) -> Sent<Answer> {
        check(lease)?;
        self.0
            .call(
                method,
                "",
                Some(&json!({ "data": { "type": "Leads", "id": id, "attributes": attributes } })),
            )
            .await
    }
}

/// Enough to make contact. The person's message stays here, and a name is not split by guesswork.
fn contact(person: &Person) -> Value {
    json!({
        "last_name": person.name,
        "email1": person.email,
        "phone_mobile": person.phone.as_ref().map(|digits| format!("+{digits}")).unwrap_or_default(),
        "lead_source": "Web Site",
        "description": format!("{}: {}", person.reference, person.opportunity),
    })
}

fn withdrawal(person: &Person) -> Value {
    if person.erased {
        json!({
            "do_not_call": true,
            "first_name": "",
            "last_name": person.reference,
            "email1": "",
            "phone_mobile": "",
            "description": "",
        })
    } else {
        json!({ "do_not_call": true })
    }
}
