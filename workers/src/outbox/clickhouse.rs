//! Rows go in as JSON over HTTP, which old and new servers take alike.

use domain::fault::{Code, Fault};
use secrecy::{ExposeSecret, SecretString};
use serde::Deserialize;
use store::reach::Reach;
use url::Url;

use super::http;
use crate::probe;

/// They are named, so that a table which lacks one is refused instead of losing it.
const COLUMNS: &str = "tenant, message_id, kind, campaign_id, run_id, step, variant, state, reason, parts, gateway_id, attempted_at, version";

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ClickHouseSettings {
    pub url: Url,
    pub username: Option<String>,
    pub password: Option<SecretString>,
    /// It may start with a database and a dot.
    pub table: Option<String>,
    #[serde(skip)]
    pub reach: Reach,
}

pub struct ClickHouse {
    http: reqwest::Client,
    settings: ClickHouseSettings,
}

impl ClickHouse {
    pub fn new(mut settings: ClickHouseSettings) -> reqwest::Result<Self> {
        let table = settings.table.as_deref().unwrap_or("message_outcomes");
        let query = format!("INSERT INTO {table} ({COLUMNS}) FORMAT JSONEachRow");
        settings.url.query_pairs_mut().append_pair("query", &query);
        Ok(Self { http: http::client(&settings.reach)?, settings })
    }

    /// With no `lines` it only shows that the user may insert into such a table.
    pub(crate) async fn insert(&self, lines: String) -> Result<(), Fault> {
        let ClickHouseSettings { url, username, password, .. } = &self.settings;
        let mut request = self.http.post(url.clone()).body(lines + "\n");
        if username.is_some() || password.is_some() {
            request = request.basic_auth(
                username.as_deref().unwrap_or("default"),
                password.as_ref().map(ExposeSecret::expose_secret),
            );
        }
        let mut response = request.send().await.map_err(|error| probe::why(&error))?;
        // Any web server may answer 200, but only ClickHouse says nothing more.
        let reply = http::start_of_reply(&mut response, &self.settings.url).await;
        if response.status().is_success() && reply.is_none() {
            return Ok(());
        }
        let fault = Code::ReplyUnexpected.fault().text("status", response.status().as_u16());
        Err(reply.into_iter().fold(fault, |fault, reply| fault.text("reply", reply)))
    }
}
