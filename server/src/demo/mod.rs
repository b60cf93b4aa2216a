//! The demo: a sandbox tenant whose made-up data goes through the real pipelines.

mod campaigns;
mod clients;
mod conversations;
mod journeys;
mod listings;
mod requests;
mod seed;
mod storefront;
mod team;

use anyhow::{Context, Result, anyhow};
use app::web::{Demo, DemoAccount};
use axum::{Router, http::StatusCode, routing::post};
use domain::{access::Role, ids::TenantId, outbox::EventKind, phone::Country};
use secrecy::{ExposeSecret, SecretString};
pub use seed::seed;
use store::{Db, addresses::is_loopback, reach::Reach};
pub use storefront::keep_storefront_busy;
use tokio::net::TcpListener;
use url::Url;
use workers::{ocs::OcsSettings, outbox::WebhookSettings, sms::SmsSettings};

use crate::settings::{Network, OcsServiceSettings, Settings, StoredFormat, TenantSettings};

const AGENT: &str = "agent@demo.example";
const SECOND_AGENT: &str = "second-agent@demo.example";
const THIRD_AGENT: &str = "third-agent@demo.example";
const MANAGER: &str = "manager@demo.example";
const MARKETER: &str = "marketer@demo.example";
const SECOND_MARKETER: &str = "second-marketer@demo.example";
const ADMIN: &str = "admin@demo.example";
const OPERATOR: &str = "operator@demo.example";

const PUBLIC_PASSWORD: &str = "demo-password";

const ACCOUNTS: &[DemoAccount] = &[
    DemoAccount { name: "Demo Agent", email: AGENT, role: Role::Agent },
    DemoAccount { name: "Second Agent", email: SECOND_AGENT, role: Role::Agent },
    DemoAccount { name: "Third Agent", email: THIRD_AGENT, role: Role::Agent },
    DemoAccount { name: "Demo Manager", email: MANAGER, role: Role::Manager },
    DemoAccount { name: "Demo Marketer", email: MARKETER, role: Role::Marketer },
    DemoAccount { name: "Second Marketer", email: SECOND_MARKETER, role: Role::Marketer },
    DemoAccount { name: "Demo Admin", email: ADMIN, role: Role::Admin },
    DemoAccount { name: "Demo Operator", email: OPERATOR, role: Role::Operator },
];

pub fn sign_ins(settings: &Settings) -> Demo {
    Demo { accounts: ACCOUNTS, public_password: (!settings.is_public()).then_some(PUBLIC_PASSWORD) }
}

/// It is random, and only printed, if other machines can reach the demo.
pub fn password(settings: &Settings) -> String {
    sign_ins(settings)
        .public_password
        .map_or_else(|| format!("{:032x}", rand::random::<u128>()), str::to_owned)
}

/// Its operator would see the other companies.
pub async fn check_database(db: &Db) -> Result<()> {
    store::schema::check_mode(db, true).await?;
    let ids = store::access::tenants::ids(db).await?;
    // The demo's own operator may have added companies.
    let added = if ids.contains(&tenant_id()) {
        store::companies::made_on_page(db).await?
    } else {
        Default::default()
    };
    let other = ids.into_iter().find(|id| *id != tenant_id() && !added.contains_key(id));
    other.map_or(Ok(()), |id| {
        Err(anyhow!("this database has the tenant `{id}`; give the demo a database of its own"))
    })
}

fn tenant_id() -> TenantId {
    TenantId("demo".to_owned())
}

/// It takes no company and no connection from the settings, so nothing leaves the machine.
/// A Kafka on this machine stays if the environment alone names it, to try the feed with.
pub fn configure(settings: &mut Settings, has_settings_file: bool) {
    let is_local =
        |broker: &str| is_loopback(broker.trim().rsplit_once(':').map_or(broker, |(host, _)| host));
    let kafka = settings.kafka.take_if(|kafka| has_settings_file || !kafka.brokers.split(',').all(is_local));
    let left_out = [
        kafka.is_some(),
        settings.smtp.take().is_some(),
        settings.alerts.webhook.take().is_some(),
        !std::mem::take(&mut settings.tenants).is_empty(),
    ];
    if left_out.contains(&true) {
        eprintln!("The demo ignores the tenants and the connections in the settings.");
    }
    settings.sandbox = true;
    settings.stays_on_machine = true;
    // Someone who tries it on their own machine may connect a receiver of their own.
    let loopback =
        ["127.0.0.0/8", "::1/128"].into_iter().filter_map(|network| network.parse().ok()).map(Network);
    settings.allowed_networks = if settings.is_public() { Vec::new() } else { loopback.collect() };
    if settings.app_keys.is_empty() {
        settings.app_keys.push("the demo's sign-ins are public, and so is its key".into());
    }
    let tenant = TenantSettings {
        name: Some("Mekong Homes".to_owned()),
        country: Country::try_from("LA".to_owned()).ok(),
        object_url: Some("https://storefront.example/objects/{id}".to_owned()),
        sms: Some(SmsSettings { sender: Some("1800".to_owned()), ..SmsSettings::sandbox() }),
        ..TenantSettings::default()
    };
    settings.tenants.insert(tenant_id(), tenant);
}

/// The sandbox's pretend sales, the real login-status service over its pretend subscriber report,
/// and a webhook that takes everything.
pub async fn outside_systems(
    settings: &mut Settings,
    database_url: &SecretString,
) -> Result<(Router, TcpListener)> {
    let listener = TcpListener::bind("127.0.0.1:0").await?;
    let listen = listener.local_addr()?;
    let api_key = SecretString::from(format!("{:x}", rand::random::<u128>()));
    let url = database_url.expose_secret();
    let source = SecretString::from(format!(
        "{url}{}options[search_path]=sandbox,public",
        if url.contains('?') { '&' } else { '?' }
    ));

    let tenant = settings.tenants.get_mut(&tenant_id()).context("the demo has no tenant")?;
    tenant.ocs = Some(OcsSettings {
        url: Url::parse(&format!("http://{listen}"))?,
        api_key: api_key.clone(),
        batch_size: OcsSettings::largest_batch(),
        timeout_seconds: OcsSettings::usual_timeout_seconds(),
        reach: Reach::Anywhere,
    });
    tenant.sales.url = Some(source.clone());
    tenant.sales.online_rule.insert("CHANNEL".to_owned(), vec!["ONLINE".to_owned()]);
    tenant.sales.variables.insert("name".to_owned(), "FIRST_NAME".to_owned());
    tenant.webhook = Some(WebhookSettings {
        url: Url::parse(&format!("http://{listen}/events"))?,
        secret: api_key.expose_secret().to_owned().try_into().map_err(anyhow::Error::msg)?,
        event_types: Some(EventKind::subscribable().collect()),
        previous_secret: None,
        older_secrets: Vec::new(),
        previous_secret_until: None,
        reach: Reach::Anywhere,
    });
    let country = tenant.country.ok_or_else(|| anyhow!("the demo has no country"))?;
    let service = OcsServiceSettings {
        listen,
        api_key,
        country,
        stored_format: StoredFormat::International,
        source,
        timeout_seconds: None,
    };
    Ok((crate::ocs_service::router(&service, None)?.route("/events", post(StatusCode::NO_CONTENT)), listener))
}

pub fn print_sign_ins(password: &str) {
    println!("\nDemo sign-ins, all with the password {password}:");
    for account in ACCOUNTS {
        println!("  {:<9} {}", account.role.to_string(), account.email);
    }
    println!("\nCtrl-C stops it. The data stays for next time.");
}
