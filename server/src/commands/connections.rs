//! From the settings to the workers' clients for outside systems.

use anyhow::Result;
use app::i18n::Language;
use store::{Db, alerts::Active, notifications::Mail};
use tokio_util::sync::CancellationToken;
use workers::{
    Alerting, Context,
    connections::Registry,
    mail::Mailer,
    outbox::{Publisher, Webhook},
};

use crate::settings::Settings;

pub async fn worker_context(settings: &Settings, db: &Db, shutdown: CancellationToken) -> Result<Context> {
    let mut connections = Vec::new();
    for (id, tenant) in &settings.tenants {
        connections
            .extend(settings.connections(id, tenant).into_iter().map(|connection| (id.clone(), connection)));
    }
    let publisher = settings.kafka.as_ref().map(Publisher::new).transpose()?.flatten();
    Ok(Context {
        db: db.clone(),
        contract: settings.contract(),
        kafka: settings.kafka.clone(),
        mailer: mailer(settings)?,
        connections: Registry::open(db, settings.site(), connections, publisher).await?,
        sales_rules: settings.tenants.iter().map(|(id, tenant)| (id.clone(), tenant.sales.clone())).collect(),
        late_run_hours: settings.late_run_hours.into(),
        outbox_attempts: settings.limits.outbox_attempts,
        retention: settings.retention,
        alerting: alerting(settings)?,
        node_name: format!(
            "{} · {} · {}",
            nix::unistd::gethostname()?.to_string_lossy(),
            std::process::id(),
            env!("CARGO_PKG_VERSION")
        ),
        shutdown,
        batch_written: Default::default(),
    })
}

fn alerting(settings: &Settings) -> Result<Alerting> {
    let site = settings.site();
    let describe = move |active: &Active, language: Option<&str>| {
        let language = language.and_then(Language::find).unwrap_or_default();
        let (title, advice) = language.alert(active);
        let place = active.tenant.as_ref().map(|tenant| format!(" ({tenant})")).unwrap_or_default();
        (format!("Leadline{place}: {title}"), format!("{title}\n{advice}\n{site}{}", active.alert.page()))
    };
    Ok(Alerting {
        by_email: settings.alerts.email != Some(false),
        webhook: settings.alerts.webhook.clone().map(Webhook::new).transpose()?,
        describe: Box::new(describe),
    })
}

pub fn mailer(settings: &Settings) -> Result<Option<Mailer>> {
    let site = settings.site();
    let compose = move |mail: &Mail| {
        let language = mail.language.as_deref().and_then(Language::find).unwrap_or_default();
        (language.notification(&mail.subject), language.notification_mail(&mail.subject, &site))
    };
    settings.smtp.as_ref().map(|smtp| Mailer::new(smtp, Box::new(compose))).transpose()
}
