//! What a handler gets from a request, and how it answers. The JSON API shares most of it.

mod address;
mod download;
mod extract;
mod failure;
mod json;
mod page;
mod server_call;

use std::{net::IpAddr, sync::Arc};

pub(crate) use address::{done, done_and_back, query_string};
pub use address::{is_own_path, with_message};
use domain::{access::Role, activity::Contract, ids::TenantId};
pub(crate) use download::{csv_download, csv_time};
pub(crate) use extract::short_text;
pub use extract::{CheckedBody, Form, Id, Query, upload};
pub use failure::{Failure, Reply};
pub use json::Json;
pub use page::{Page, Site, Visitor, accepted_language};
pub use server_call::{ServerCall, call_server_function};
use store::{Db, Keyring, connections::DeclaredConnection, intake::Intake};

#[derive(Clone)]
pub struct Web {
    pub db: Db,
    pub contract: Arc<Contract>,
    pub assets: Arc<AssetPaths>,
    pub demo: Option<Demo>,
    pub intake: Arc<Intake>,
    pub has_kafka: bool,
    pub has_mail: bool,
    pub keys: Keyring,
    /// The tenants that have an OIDC provider, with their names.
    pub single_sign_ons: Arc<[(TenantId, String)]>,
    pub api_document: Arc<serde_json::Value>,
    pub public_url: Option<Arc<str>>,
    /// The sites from which listings' pictures may load.
    pub image_origins: Arc<[String]>,
    /// Those that the installation gives every company.
    pub standing_connections: Arc<[DeclaredConnection]>,
}

impl axum::extract::FromRef<Web> for Db {
    fn from_ref(web: &Web) -> Self {
        web.db.clone()
    }
}

#[derive(Clone, Copy)]
pub struct ClientAddress(pub IpAddr);

/// What a request shows of the proxy in front of Leadline.
#[derive(Clone, Copy, Default)]
pub struct Forwarding {
    /// A trusted proxy says so.
    pub is_https: bool,
    /// It forwards for others, and is not in `trusted_proxies`.
    pub untrusted_proxy: Option<IpAddr>,
}

pub struct AssetPaths {
    /// Changes with the files' content, so browsers may keep them for ever.
    pub prefix: String,
}

/// The demo's sign-ins.
#[derive(Clone, Copy)]
pub struct Demo {
    pub accounts: &'static [DemoAccount],
    /// Absent when the demo can be reached from other machines.
    pub public_password: Option<&'static str>,
}

pub struct DemoAccount {
    pub name: &'static str,
    pub email: &'static str,
    pub role: Role,
}
