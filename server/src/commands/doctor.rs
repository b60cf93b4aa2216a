//! Tries each connection with the tests of the Connections page. It texts nobody.

use std::path::Path;

use anyhow::{Context, Result, anyhow, bail, ensure};
use app::i18n::Language;
use chrono_tz::Tz;
use domain::{
    fault::Fault,
    ids::{ConnectionId, TenantId},
    time::real_now,
};
use secrecy::ExposeSecret;
use store::{Db, connections::ConnectionRow, intake::Intake, schema, subscribers::SubscriberReport};
use workers::{
    connections::{ConnectionSettings, Test},
    kafka::{Inspector, KafkaSettings},
    mail::Mailer,
    outbox::Publisher,
};

use super::{connections, database::Database};
use crate::settings::{OcsServiceSettings, Settings};

#[derive(Default)]
struct Report {
    failures: usize,
}

impl Report {
    fn line(&mut self, key: &str, result: Result<String>) {
        match result {
            Ok(detail) => println!("ok      {key}: {detail}"),
            Err(error) => {
                println!("FAILED  {key}: {error:#}");
                self.failures += 1;
            }
        }
    }
}

pub async fn run(settings: &Settings, data_dir: &Path) -> Result<()> {
    let mut report = Report::default();
    report.line("settings", Ok(format!("{} tenant(s)", settings.tenants.len())));
    let only_ocs_service =
        settings.ocs_service.is_some() && settings.database_url.is_none() && settings.tenants.is_empty();
    let mut database = None;
    let mut rows = Vec::new();
    if !only_ocs_service {
        let checked = async {
            check_database(database.insert(Database::open(settings, data_dir, false).await?), settings).await
        };
        let checked = checked.await.map(|found| rows = found);
        report.line("database_url", checked.map(|()| "connected, and the schema is up to date".to_owned()));
    }
    if let Some(kafka) = &settings.kafka {
        report.line("kafka", topics(kafka, settings));
    }
    if let Some(mailer) = connections::mailer(settings).transpose() {
        report.line("smtp", mail_server(mailer).await);
    }
    test_connections(&mut report, settings, database.as_ref().map(|database| &database.db), &rows).await;
    if let Some(service) = &settings.ocs_service {
        report.line("ocs_service.source", subscriber_report(service).await);
    }
    if let Some(database) = database {
        database.close().await;
    }
    ensure!(report.failures == 0, "{} check(s) failed", report.failures);
    Ok(())
}

/// Returns its connections.
async fn check_database(database: &Database, settings: &Settings) -> Result<Vec<ConnectionRow>> {
    schema::check_extensions(&database.db).await?;
    schema::check(&database.db).await?;
    schema::check_mode(&database.db, settings.sandbox).await?;
    Intake::open(&database.db, database.keyring(settings)?, settings.limits.intake_per_minute).await?;
    store::check_keys(&database.db).await?;
    Ok(store::connections::list_enabled(&database.db).await?)
}

/// Those of the settings as the file has them now, and then those that were made on a page.
async fn test_connections(report: &mut Report, settings: &Settings, db: Option<&Db>, rows: &[ConnectionRow]) {
    let directory = settings.directory();
    let publisher = settings.kafka.as_ref().and_then(|kafka| Publisher::new(kafka).ok().flatten());
    let test = async |tenant: &TenantId, id: Option<ConnectionId>, connection: ConnectionSettings| {
        let zone = settings.tenants.get(tenant).map_or(Tz::UTC, |tenant| tenant.zone());
        let test = Test { tenant, saved: db.zip(id), publisher: publisher.as_ref(), now: real_now(), zone };
        test.run(connection).await.result.map(|passed| Language::default().label(passed)).map_err(explained)
    };
    for (tenant, connection) in &directory.declared {
        let row = rows.iter().find(|row| row.tenant == *tenant && connection.describes(row));
        let key = format!("tenants.{tenant}.{}", connection.to_declared().name);
        report.line(&key, test(tenant, row.map(|row| row.id), connection.clone()).await);
    }
    for row in rows.iter().filter(|row| row.settings.is_some()) {
        let tested = async {
            test(&row.tenant, Some(row.id), directory.settings_to_dial(row).map_err(explained)?).await
        };
        report.line(
            &format!("{} {} {}", row.tenant, row.kind, row.address.as_deref().unwrap_or_default()),
            tested.await,
        );
    }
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

async fn subscriber_report(service: &OcsServiceSettings) -> Result<String> {
    let report = SubscriberReport::open(service.source.expose_secret(), service.timeout())
        .context("it cannot be used")?;
    report.login_values(&["0".to_owned()]).await?;
    Ok("all_report_stl_new can be read".to_owned())
}

async fn mail_server(mailer: Result<Mailer>) -> Result<String> {
    mailer?.check().await.map_err(explained)?;
    Ok("it accepts connections; no message was sent".to_owned())
}

fn explained(fault: Fault) -> anyhow::Error {
    anyhow!(Language::default().fault(&fault))
}
