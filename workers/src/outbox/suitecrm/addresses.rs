//! SuiteCRM keeps an e-mail address, and its opt-out, in a record of its own that all Leads with it share.
//! Before 8.10 a change to a Lead does not reach that record.

use domain::outbox::Undelivered;
use reqwest::Method;
use serde_json::{Value, json};
use url::{Host, form_urlencoded::byte_serialize};
use uuid::Uuid;

use super::{
    api::{Answer, Api},
    is_true,
};
use crate::outbox::Sent;

/// SuiteCRM drops an address whose domain is not ASCII.
pub fn ascii_form(address: &str) -> String {
    let converted = address
        .rsplit_once('@')
        .and_then(|(local, domain)| Some(format!("{local}@{}", Host::parse(domain).ok()?)));
    converted.filter(|_| !address.is_ascii()).unwrap_or_else(|| address.to_owned())
}

/// False also if the API's user may not read addresses, which must not keep a request from its agent.
pub async fn is_opted_out(api: &Api, address: &str) -> Sent<bool> {
    let address: String = byte_serialize(address.as_bytes()).collect();
    match list(api, &format!("/EmailAddresses?filter[email_address][eq]={address}")).await {
        Ok(found) => Ok(found.iter().any(|record| is_true(&record["attributes"]["opt_out"]))),
        Err(Undelivered::Final(_)) => Ok(false),
        Err(other) => Err(other),
    }
}

/// Opts each of the Lead's addresses out, and with `removes` also takes it from the Lead.
pub async fn opt_out(api: &Api, lead: Uuid, removes: bool) -> Sent<()> {
    let links = format!("/Leads/{lead}/relationships/email_addresses");
    for id in list(api, &links).await?.iter().filter_map(|record| record["id"].as_str()) {
        let change =
            json!({ "data": { "type": "EmailAddresses", "id": id, "attributes": { "opt_out": true } } });
        api.call(Method::PATCH, "", Some(&change)).await?;
        if removes {
            api.call(Method::DELETE, &format!("{links}/{id}"), None).await?;
        }
    }
    Ok(())
}

async fn list(api: &Api, path: &str) -> Sent<Vec<Value>> {
    Ok(match api.call(Method::GET, path, None).await? {
        Answer::Data(Value::Array(records)) => records,
        _ => Vec::new(),
    })
}
