//! Tries each connection in the settings, and changes nothing.

use std::path::Path;

use anyhow::{Result, anyhow, bail, ensure};
use app::i18n::Language;
use domain::{fault::Fault, phone::Isdn};
use secrecy::ExposeSecret;
use store::{intake::Intake, schema, subscribers::SubscriberReport};
use url::Url;
use workers::{
    kafka::{Inspector, KafkaSettings},
    mail::Mailer,
    ocs::{OcsClient, OcsSettings},
    outbox::{SuiteCrm, SuiteCrmSettings},
    sms::SmsSettings,
};

use super::{connections, database::Database};
use crate::settings::{OcsServiceSettings, Settings};

pub async fn run(settings: &Settings, data_dir: &Path) -> Result<()> {
    let mut failures = 0;
    let mut report = |key: &str, result: Result<String>| match result {
        Ok(detail) => println!("ok      {key}: {detail}"),
        Err(error) => {
            println!("FAILED  {key}: {error:#}");
            failures += 1;
        }
    };
    report("settings", Ok(format!("{} tenant(s)", settings.tenants.len())));
    let only_ocs_service =
        settings.ocs_service.is_some() && settings.database_url.is_none() && settings.tenants.is_empty();
    if !only_ocs_service {
        report("database_url", database(settings, data_dir).await);
    }
    if let Some(kafka) = &settings.kafka {
        report("kafka", topics(kafka, settings));
    }
    if let Some(mailer) = connections::mailer(settings).transpose() {
        report("smtp", mail_server(mailer).await);
    }
    for (id, tenant) in &settings.tenants {
        if let Some(sms) = settings.sms(id, tenant) {
            report(&format!("tenants.{id}.sms"), gateway(&sms).await);
        }
        if tenant.sales.url.is_some() {
            report(
                &format!("tenants.{id}.sales"),
                tenant.sales.probe().await.map(|()| "sale_trans can be read".to_owned()).map_err(explained),
            );
        }
        if let Some(crm) = &tenant.suitecrm {
            report(&format!("tenants.{id}.suitecrm"), suitecrm(crm).await);
        }
        if let Some(webhook) = &tenant.webhook {
            report(&format!("tenants.{id}.webhook"), reachable(&webhook.url).await);
        }
        if let Some(ocs) = &tenant.ocs {
            report(&format!("tenants.{id}.ocs"), login_api(ocs).await);
        }
    }
    if let Some(service) = &settings.ocs_service {
        report("ocs_service.source", subscriber_report(service).await);
    }
    ensure!(failures == 0, "{failures} check(s) failed");
    Ok(())
}

async fn database(settings: &Settings, data_dir: &Path) -> Result<String> {
    let database = Database::open(settings, data_dir, false).await?;
    let checked = async {
        schema::check_extensions(&database.db).await?;
        schema::check(&database.db).await?;
        schema::check_mode(&database.db, settings.sandbox).await?;
        Intake::open(&database.db, database.keyring(settings)?, settings.limits.intake_per_minute).await?;
        Ok("connected, and the schema is up to date".to_owned())
    };
    let checked = checked.await;
    database.close().await;
    checked
}

fn topics(kafka: &KafkaSettings, settings: &Settings) -> Result<String> {
    let partitions =
        Inspector::new(kafka).and_then(|kafka| kafka.partitions(&settings.contract())).map_err(explained)?;
    let mut found: Vec<String> = partitions.into_iter().map(|range| range.topic).collect();
    found.dedup();
    if found.is_empty() {
        bail!("connected, but none of the activity topics exists");
    }
    Ok(format!("found {}", found.join(", ")))
}

async fn gateway(sms: &SmsSettings) -> Result<String> {
    // It does not bind to an SMSC, because that would be one bind more than the SMSC allows.
    match sms.address() {
        Some(address) => reachable(&Url::parse(&address)?).await,
        None => Ok("the sandbox keeps messages instead of sending them".to_owned()),
    }
}

async fn reachable(url: &Url) -> Result<String> {
    workers::probe::connect(url).await?;
    Ok("it accepts connections; no message was sent".to_owned())
}

async fn login_api(settings: &OcsSettings) -> Result<String> {
    let client = OcsClient::new(settings.clone())?;
    client.check("doctor".to_owned(), &[Isdn::stored("0".to_owned())]).await.map_err(explained)?;
    Ok("it accepts the key and answers".to_owned())
}

async fn subscriber_report(service: &OcsServiceSettings) -> Result<String> {
    SubscriberReport::open(service.source.expose_secret(), service.timeout())?
        .login_values(&["0".to_owned()])
        .await?;
    Ok("all_report_stl_new can be read".to_owned())
}

async fn suitecrm(settings: &SuiteCrmSettings) -> Result<String> {
    SuiteCrm::new(settings.clone())?
        .check()
        .await
        .map_err(|undelivered| explained(undelivered.fault().clone()))?;
    Ok("it gives a token and answers".to_owned())
}

async fn mail_server(mailer: Result<Mailer>) -> Result<String> {
    mailer?.check().await.map_err(explained)?;
    Ok("it accepts connections; no message was sent".to_owned())
}

fn explained(fault: Fault) -> anyhow::Error {
    anyhow!(Language::default().fault(&fault))
}
