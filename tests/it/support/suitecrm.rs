//! SuiteCRM 7.15's V8 API, with its quirks: 400 for nearly everything, soft deletes, altered text,
//! and e-mail addresses that are records of their own.

use std::{
    collections::{BTreeMap, VecDeque},
    sync::{Arc, Mutex, MutexGuard},
};

use axum::{
    Json, Router,
    body::Bytes,
    http::{HeaderMap, Method, StatusCode, Uri},
    response::{Html, IntoResponse, Response},
};

use super::{
    Value,
    doubles::{serve, status},
    json, text, uuid,
};

const ATTRIBUTES: [&str; 8] = [
    "email_opt_out",
    "first_name",
    "last_name",
    "email1",
    "phone_mobile",
    "lead_source",
    "description",
    "do_not_call",
];

/// What goes wrong with the next write.
#[derive(Clone, Copy, PartialEq)]
pub enum Mishap {
    Database,
    HtmlError,
    UnknownAttribute,
    DeletedApiUser,
    /// The record is written, and a proxy loses the reply.
    LostReply,
    /// The record is written, and no reply ever comes.
    Hang,
}

#[derive(Default)]
pub struct State {
    pub records: BTreeMap<String, Value>,
    /// Whether each address is opted out. All Leads with an address share it, and here it is its own id.
    pub addresses: BTreeMap<String, bool>,
    pub token: String,
    pub tokens_given: usize,
    pub mishaps: VecDeque<Mishap>,
    /// The method of each call on a Lead that had a good token.
    pub calls: Vec<String>,
}

#[derive(Clone, Default)]
pub struct Crm {
    url: String,
    state: Arc<Mutex<State>>,
}

impl Crm {
    pub async fn start() -> Self {
        let crm = Self::default();
        let own = crm.clone();
        let handler = async move |method: Method, uri: Uri, headers: HeaderMap, body: Bytes| {
            let answer = own.state().answer(&method, &uri, &headers, &body);
            match answer {
                Some(response) => response,
                None => std::future::pending().await,
            }
        };
        Self { url: serve(Router::new().fallback(handler)).await, ..crm }
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap()
    }

    pub fn settings(&self) -> String {
        format!(
            "[tenants.acme.suitecrm]\nenabled = true\nurl = \"{}/crm/\"\nclient_id = \"leadline\"\nclient_secret = \"a&secret\"\n",
            self.url
        )
    }
}

fn error(detail: &str) -> String {
    json!({ "errors": { "status": 400, "title": null, "detail": detail } }).to_string()
}

fn bad_request(body: String) -> Option<Response> {
    Some((StatusCode::BAD_REQUEST, body).into_response())
}

impl State {
    fn answer(&mut self, method: &Method, uri: &Uri, headers: &HeaderMap, body: &[u8]) -> Option<Response> {
        let path = uri.path();
        if path == "/crm/Api/access_token" {
            return Some(self.give_token(body));
        }
        if self.token.is_empty() || headers["authorization"] != format!("Bearer {}", self.token) {
            return Some(status(401));
        }
        let sent: Value = serde_json::from_slice(body).unwrap_or_default();
        if let Some(data) = self.answer_about_addresses(method, uri, &sent["data"]) {
            return Some(Json(json!({ "data": data })).into_response());
        }
        self.calls.push(method.to_string());
        let id = path
            .strip_prefix("/crm/Api/V8/module/Leads/")
            .map_or_else(|| text(&sent["data"]["id"]), str::to_owned);
        let is_live = self.records.get(&id).is_some_and(|record| record["deleted"] == "0");
        if method == Method::POST && self.records.contains_key(&id) {
            return bad_request(error(&format!("Bean with id {id} is already exist")));
        } else if method != Method::POST && !is_live {
            return bad_request(error(&format!("Leads module with id {id} is not found")));
        }
        let mishap = if method == Method::GET { None } else { self.mishaps.pop_front() };
        let attributes = sent["data"]["attributes"].as_object().cloned().unwrap_or_default();
        match mishap {
            Some(Mishap::Database) => {
                return bad_request(
                    error("Database failure. Please refer to suitecrm.log for details.")
                        + "Database failure.",
                );
            }
            Some(Mishap::DeletedApiUser) => return bad_request(error("Users module with id 1 is not found")),
            Some(Mishap::HtmlError) => {
                return Some(
                    (StatusCode::INTERNAL_SERVER_ERROR, Html("<h1>Slim Application Error</h1>"))
                        .into_response(),
                );
            }
            _ if mishap == Some(Mishap::UnknownAttribute)
                || attributes.keys().any(|name| !ATTRIBUTES.contains(&name.as_str())) =>
            {
                return bad_request(error("Property in Lead module is invalid"));
            }
            _ => {}
        }
        let record = self.records.entry(id.clone()).or_insert(json!({ "deleted": "0", "do_not_call": "0" }));
        // A new Lead writes its address's opt-out, and drops an address that is not ASCII. A change reaches neither.
        if let Some(address) =
            attributes.get("email1").map(text).filter(|text| method == Method::POST && text.is_ascii())
        {
            record["email1"] = json!(address);
            self.addresses.insert(address, attributes.get("email_opt_out") == Some(&json!(true)));
        }
        let is_opted_out = record["email1"].as_str().and_then(|address| self.addresses.get(address));
        record["email_opt_out"] = json!(u8::from(is_opted_out == Some(&true)).to_string());
        for (name, value) in attributes.into_iter().filter(|(name, _)| !name.starts_with("email")) {
            record[name] = json!(
                value.as_bool().map_or_else(|| altered(&text(&value)), |flag| u8::from(flag).to_string())
            );
        }
        let code = if method == Method::GET { StatusCode::OK } else { StatusCode::CREATED };
        match mishap {
            Some(Mishap::LostReply) => Some(status(502)),
            Some(Mishap::Hang) => None,
            _ => Some(
                (code, Json(json!({ "data": { "type": "Lead", "id": id, "attributes": record } })))
                    .into_response(),
            ),
        }
    }

    /// `None` for a call about a Lead itself.
    fn answer_about_addresses(&mut self, method: &Method, uri: &Uri, sent: &Value) -> Option<Value> {
        let found = |address: &str| {
            let opt_out = self.addresses.get(address).map(|&is_out| u8::from(is_out).to_string());
            Value::from_iter(
                opt_out.map(|opt_out| json!({ "id": address, "attributes": { "opt_out": opt_out } })),
            )
        };
        match uri.path().trim_start_matches("/crm/Api/V8/module").split('/').collect::<Vec<_>>()[..] {
            ["", "EmailAddresses"] => {
                Some(found(&url::form_urlencoded::parse(uri.query()?.as_bytes()).next()?.1))
            }
            ["", "Leads", lead, "relationships", "email_addresses"] => {
                Some(found(self.records[lead]["email1"].as_str()?))
            }
            ["", "Leads", lead, "relationships", "email_addresses", _] if method == Method::DELETE => {
                self.records.get_mut(lead)?["email1"] = json!("");
                Some(json!([]))
            }
            [""] if sent["type"] == "EmailAddresses" => {
                self.addresses.insert(text(&sent["id"]), sent["attributes"]["opt_out"] == true);
                Some(sent.clone())
            }
            _ => None,
        }
    }

    fn give_token(&mut self, form: &[u8]) -> Response {
        let form: BTreeMap<_, _> = url::form_urlencoded::parse(form).collect();
        match (&*form["grant_type"], &*form["client_id"], &*form["client_secret"]) {
            ("client_credentials", "leadline", "a&secret") => {
                if self.token.is_empty() {
                    self.token = uuid();
                }
                self.tokens_given += 1;
                Json(json!({ "token_type": "Bearer", "expires_in": 3600, "access_token": self.token }))
                    .into_response()
            }
            (_, "leadline", _) => status(401),
            _ => status(500),
        }
    }
}

fn altered(text: &str) -> String {
    text.chars()
        .take(100)
        .map(|c| match c {
            '\'' => "&#039;".to_owned(),
            '\u{10000}'.. => "????".to_owned(),
            _ => c.to_string(),
        })
        .collect()
}
