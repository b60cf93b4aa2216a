//! One Lead record in SuiteCRM for each request, under the request's own id. There is no upsert.

mod addresses;
mod api;

use domain::{
    fault::Code,
    outbox::{EventKind, Settled, Undelivered},
};
use reqwest::Method;
use secrecy::SecretString;
use serde::Deserialize;
use serde_json::{Value, json};
use store::{
    Lease,
    outbox::{Delivery, Person},
    reach::Reach,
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
    #[serde(skip)]
    pub reach: Reach,
}

fn on() -> bool {
    true
}

pub struct SuiteCrm(Api);

pub(crate) struct CrmRecord {
    do_not_call: bool,
    has_address: bool,
    address_is_opted_out: bool,
    /// A Contact has been made from it, with a copy of the person's details.
    pub is_converted: bool,
}

impl CrmRecord {
    pub fn shows_withdrawal(&self) -> bool {
        self.do_not_call && (!self.has_address || self.address_is_opted_out)
    }
}

fn is_true(value: &Value) -> bool {
    [json!("1"), json!(1), json!(true)].contains(value)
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
        let Answer::Data(record) = self.0.call(Method::GET, &format!("/Leads/{id}"), None).await? else {
            return Ok(None);
        };
        let attributes = &record["attributes"];
        let is_filled = |name: &str| attributes[name].as_str().is_some_and(|text| !text.is_empty());
        Ok(Some(CrmRecord {
            do_not_call: is_true(&attributes["do_not_call"]),
            has_address: is_filled("email1"),
            address_is_opted_out: is_true(&attributes["email_opt_out"]),
            is_converted: is_true(&attributes["converted"]) || is_filled("contact_id"),
        }))
    }

    pub(super) async fn deliver(&self, delivery: &Delivery, lease: Lease) -> Sent<Settled> {
        let Some(person) = &delivery.person else { return Ok(Settled::Suppressed) };
        let id = delivery.event.aggregate_id;
        if delivery.event.kind == EventKind::ConsentWithdrawn {
            return self.withdraw(id, person, lease).await.map(|()| Settled::Delivered);
        }
        if delivery.in_doubt && self.look_up(id).await?.is_some() {
            return Ok(Settled::Delivered);
        }
        // Making a Lead writes the opt-out of its address, so one that is set must be sent again.
        let address = addresses::ascii_form(person.email.as_deref().unwrap_or_default());
        let mut attributes = contact(person, &address);
        if person.has_withdrawn_before || addresses::is_opted_out(&self.0, &address).await? {
            attributes["email_opt_out"] = true.into();
        }
        match self.write(Method::POST, id, attributes, lease).await? {
            Answer::AlreadyExists if self.look_up(id).await?.is_none() => Ok(Settled::DeletedThere),
            _ => Ok(Settled::Delivered),
        }
    }

    /// The CRM answers "saved" to changes that it ignores, so the record is read back.
    async fn withdraw(&self, id: Uuid, person: &Person, lease: Lease) -> Sent<()> {
        // A record that is not found was never delivered, or has been deleted or merged. Reconciliation says which.
        if matches!(self.write(Method::PATCH, id, withdrawal(person), lease).await?, Answer::NotFound) {
            return Ok(());
        }
        let is_done = |record: CrmRecord| record.shows_withdrawal() && !(person.erased && record.has_address);
        if self.look_up(id).await?.is_none_or(is_done) {
            return Ok(());
        }
        check(lease)?;
        addresses::opt_out(&self.0, id, person.erased).await?;
        match self.look_up(id).await?.is_none_or(is_done) {
            true => Ok(()),
            false => Err(Undelivered::Final(Code::CrmAddressUnchanged.fault())),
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
fn contact(person: &Person, address: &str) -> Value {
    json!({
        "last_name": person.name,
        "email1": address,
        "phone_mobile": person.phone.as_ref().map(|digits| format!("+{digits}")).unwrap_or_default(),
        "lead_source": "Web Site",
        "description": format!("{}: {}", person.reference, person.opportunity),
    })
}

fn withdrawal(person: &Person) -> Value {
    if person.erased {
        json!({
            "do_not_call": true,
            "email_opt_out": true,
            "first_name": "",
            "last_name": person.reference,
            "email1": "",
            "phone_mobile": "",
            "description": "",
        })
    } else {
        json!({ "do_not_call": true, "email_opt_out": true })
    }
}
