//! From the settings to the workers' clients for outside systems.

use std::collections::HashMap;

use anyhow::Result;
use app::i18n::Language;
use store::{Db, alerts::Active, notifications::Mail};
use tokio_util::sync::CancellationToken;
use workers::{
    Alerting, Connections, Context,
    mail::Mailer,
    ocs::OcsClient,
    outbox::{Publisher, SuiteCrm, Webhook},
    sms::Sender,
};

use crate::settings::Settings;

pub fn worker_context(settings: &Settings, db: &Db, shutdown: CancellationToken) -> Result<Context> {
    let mut tenants = HashMap::new();
    for (id, tenant) in &settings.tenants {
        let name = tenant.name(id);
        let connections = Connections {
            sms: settings
                .sms(tenant)
                .map(|sms| Sender::new(sms, db, id, name, &settings.site()))
                .transpose()?,
            ocs: tenant.ocs.clone().map(OcsClient::new).transpose()?,
            sales: tenant.sales.clone(),
            suitecrm: tenant.suitecrm.clone().map(SuiteCrm::new).transpose()?,
            webhook: tenant.webhook.clone().map(Webhook::new).transpose()?,
        };
        tenants.insert(id.clone(), connections);
    }
    Ok(Context {
        db: db.clone(),
        contract: settings.contract(),
        kafka: settings.kafka.clone(),
        publisher: settings.kafka.as_ref().map(Publisher::new).transpose()?.flatten(),
        mailer: mailer(settings)?,
        tenants,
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
        let link = format!("{site}/requests/{}", mail.request);
        let args = [
            ("reference", mail.reference.as_str().into()),
            ("opportunity", mail.opportunity.as_str().into()),
            ("link", link.into()),
        ];
        (language.text("notification-subject", &args), language.text("notification-mail", &args))
    };
    settings.smtp.as_ref().map(|smtp| Mailer::new(smtp, Box::new(compose))).transpose()
}
