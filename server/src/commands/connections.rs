//! From the settings to the workers' clients for outside systems.

use std::sync::Arc;

use anyhow::Result;
use app::i18n::Language;
use domain::named::Named;
use store::{Db, alerts::PendingAlert, notifications::Mail};
use tokio_util::sync::CancellationToken;
use url::Url;
use workers::{
    Context,
    alerting::Alerting,
    connections::Registry,
    mail::Mailer,
    outbox::{Publisher, Webhook},
};

use crate::settings::Settings;

pub async fn worker_context(settings: &Settings, db: &Db, shutdown: CancellationToken) -> Result<Context> {
    let publisher = settings.kafka.as_ref().map(Publisher::new).transpose()?.flatten();
    Ok(Context {
        db: db.clone(),
        contract: settings.contract(),
        kafka: settings.kafka.clone(),
        mailer: mailer(settings)?.map(Arc::new),
        connections: Registry::open(db, settings.site(), settings.directory(), publisher).await?,
        sales_rules: settings.tenants.iter().map(|(id, tenant)| (id.clone(), tenant.sales.clone())).collect(),
        late_run_hours: settings.late_run_hours.into(),
        outbox_attempts: settings.limits.outbox_attempts,
        retention: settings.retention,
        alerting: alerting(settings, db)?,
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

pub fn alerting(settings: &Settings, db: &Db) -> Result<Alerting> {
    let site = settings.site();
    let describe = move |PendingAlert { active, has_ended, .. }: &PendingAlert, language: Option<&str>| {
        let language = language.and_then(Language::find).unwrap_or_default();
        let place = active.tenant.as_ref().map(|tenant| format!(" ({tenant})")).unwrap_or_default();
        let (title, advice) = match has_ended {
            true => (
                language.text(&format!("{}-ended", active.alert.label_id()), &[]),
                language.text("alert-ended", &[]),
            ),
            false => language.alert(active),
        };
        (format!("Leadline{place}: {title}"), format!("{title}\n{advice}\n{site}{}", active.alert.page()))
    };
    Ok(Alerting {
        db: db.clone(),
        mailer: mailer(settings)?.filter(|_| settings.alerts.email != Some(false)).map(Arc::new),
        webhook: settings.alerts.webhook.clone().map(Webhook::new).transpose()?,
        describe: Box::new(describe),
    })
}

pub fn mailer(settings: &Settings) -> Result<Option<Mailer>> {
    let site = settings.site();
    let compose = move |mail: &Mail| {
        let language = mail.language.as_deref().and_then(Language::find).unwrap_or_default();
        match (&mail.digest, &mail.password_link) {
            (Some(digest), _) => language.digest_mail(digest, &site),
            (_, Some(link)) => language.notification_mail(&mail.subject, &format!("{site}/password/{link}")),
            _ => language.notification_mail(&mail.subject, &format!("{site}{}", mail.subject.path())),
        }
    };
    let own_host = settings.public_url.as_ref().and_then(Url::domain);
    settings.smtp.as_ref().map(|smtp| Mailer::new(smtp, own_host, Box::new(compose))).transpose()
}
