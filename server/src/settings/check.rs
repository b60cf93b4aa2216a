//! The rules that a setting's type does not express.

use anyhow::{Result, bail};
use domain::{
    business::is_price, campaigns::MAX_LOGIN_BATCH, company::only_zone_of, connections::is_plain_name,
};
use secrecy::{ExposeSecret, SecretString};
use store::addresses::is_loopback;
use url::Url;
use workers::{
    sales::SalesSettings,
    sms::{GatewayKind, MAX_WINDOW, SmsSettings, check_smpp},
};

use super::{Settings, TenantSettings};

const MIN_KEY_CHARS: usize = 32;
/// Fewer would leave the pages waiting behind the jobs.
const MIN_CONNECTIONS: u32 = 12;

#[derive(Default)]
struct Problems(Vec<String>);

impl Problems {
    fn require(&mut self, holds: bool, key: &str, rule: &str) {
        if !holds {
            self.0.push(format!("`{key}` {rule}"));
        }
    }

    /// A `#`, `/` or `?` in a password ends the address there, and the error would blame the port.
    fn password_is_encoded(&mut self, address: Option<&SecretString>, key: &str) {
        let after_scheme = address.and_then(|address| Some(address.expose_secret().split_once("://")?.1));
        let credentials =
            after_scheme.and_then(|rest| rest.rsplit_once('@')).map(|(credentials, _)| credentials);
        let ends_early =
            credentials.is_some_and(|text| text.contains(['#', '/', '?']) && !text.contains(['=', '@']));
        self.require(
            !ends_early,
            key,
            "has a password with #, / or ? in it: percent-encode those as %23, %2F and %3F",
        );
    }

    fn web_address(&mut self, url: Option<&str>, key: &str) {
        let is_web = |url: &str| Url::parse(url).is_ok_and(|url| ["http", "https"].contains(&url.scheme()));
        self.require(url.is_none_or(is_web), key, "must start with http:// or https://");
    }
}

impl Settings {
    /// Reports every problem at once.
    pub(super) fn check(&self) -> Result<()> {
        let mut problems = Problems::default();
        let is_postgres = |url: &str| url.starts_with("postgres://") || url.starts_with("postgresql://");
        problems.require(
            self.database_url.as_ref().is_none_or(|url| is_postgres(url.expose_secret())),
            "database_url",
            "must start with postgres://",
        );
        problems.require(
            self.database_connections >= MIN_CONNECTIONS,
            "database_connections",
            &format!("must be at least {MIN_CONNECTIONS}"),
        );
        let keys_are_long =
            self.app_keys.iter().all(|key| key.expose_secret().chars().count() >= MIN_KEY_CHARS);
        problems.require(
            keys_are_long,
            "app_keys",
            &format!("must each have at least {MIN_KEY_CHARS} characters"),
        );
        problems.require(
            (1..=8760).contains(&self.late_run_hours),
            "late_run_hours",
            "must be from 1 to 8760",
        );
        problems.require(
            self.sandbox || self.timing == Default::default(),
            "timing",
            "is for a sandbox only",
        );
        problems.web_address(self.public_url.as_ref().map(Url::as_str), "public_url");
        problems.require(
            self.public_url.as_ref().is_none_or(|url| url.path() == "/"),
            "public_url",
            "must have no path: give Leadline a host of its own",
        );
        problems.password_is_encoded(self.database_url.as_ref(), "database_url");
        problems.password_is_encoded(self.smtp.as_ref().map(|smtp| &smtp.url), "smtp.url");
        problems.password_is_encoded(
            self.ocs_service.as_ref().map(|service| &service.source),
            "ocs_service.source",
        );
        problems.web_address(self.otlp_url.as_ref().map(Url::as_str), "otlp_url");
        problems.web_address(
            self.alerts.webhook.as_ref().map(|webhook| webhook.url.as_str()),
            "alerts.webhook.url",
        );
        for (key, origins) in
            [("allowed_origins", &self.allowed_origins), ("image_origins", &self.image_origins)]
        {
            for origin in origins {
                problems.web_address(Some(origin.as_str()), key);
                problems.require(!origin.as_str().contains('*'), key, "takes no *: list each site");
            }
        }
        problems.require(self.limits.intake_per_minute > 0, "limits.intake_per_minute", "must be at least 1");
        problems.require(
            (1..=1000).contains(&self.limits.outbox_attempts),
            "limits.outbox_attempts",
            "must be from 1 to 1000",
        );
        problems.require(self.limits.api_per_minute > 0, "limits.api_per_minute", "must be at least 1");
        if let Some(kafka) = &self.kafka {
            problems.require(!kafka.brokers.trim().is_empty(), "kafka.brokers", "is empty");
            if let Err((key, problem)) = kafka.check() {
                problems.require(
                    false,
                    &format!("kafka.client.{key}"),
                    &format!("is refused by librdkafka: {problem}"),
                );
            }
        }
        if let Some(service) = &self.ocs_service {
            problems.require(!service.api_key.expose_secret().is_empty(), "ocs_service.api_key", "is empty");
        }
        for (id, tenant) in &self.tenants {
            let is_plain =
                !id.0.is_empty() && id.0.chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c));
            problems.require(
                is_plain,
                &format!("tenants.{id}"),
                "must be named with letters, digits, - and _",
            );
            if let Some(topic) = &tenant.customer_events_topic {
                let key = format!("tenants.{id}.customer_events_topic");
                let contract = self.contract();
                let is_own = contract.customer_topics.get(topic) == Some(id)
                    && contract.topics().chain(self.events_topic()).filter(|other| other == topic).count()
                        == 1;
                problems.require(self.kafka.is_some(), &key, "needs `kafka.brokers`");
                problems.require(
                    is_own && !topic.trim().is_empty(),
                    &key,
                    "must be a topic that nothing else uses",
                );
            }
            let calls_twilio =
                tenant.sms.as_ref().is_some_and(|sms| sms.kind == GatewayKind::Twilio && sms.url.is_none());
            problems.require(
                !calls_twilio || self.public_url.is_some(),
                "public_url",
                "is needed for Twilio, which calls it back",
            );
            check_tenant(tenant, tenant.name(id), &|key| format!("tenants.{id}.{key}"), &mut problems);
        }
        if !problems.0.is_empty() {
            bail!(problems.0.join("\n       "));
        }
        Ok(())
    }
}

fn check_tenant(tenant: &TenantSettings, name: &str, key: &dyn Fn(&str) -> String, problems: &mut Problems) {
    problems.require(
        tenant.timezone.is_some() || tenant.country.is_none_or(|country| only_zone_of(country).is_some()),
        &key("timezone"),
        "is needed, because the country has several: name one, such as Europe/Lisbon",
    );
    problems.password_is_encoded(tenant.sales.url.as_ref(), &key("sales.url"));
    problems.web_address(tenant.object_url.as_deref(), &key("object_url"));
    problems.require(
        tenant.object_url.as_ref().is_none_or(|url| url.contains("{id}")),
        &key("object_url"),
        "must contain {id}",
    );
    problems.web_address(tenant.suitecrm.as_ref().map(|crm| crm.url.as_str()), &key("suitecrm.url"));
    problems.web_address(tenant.webhook.as_ref().map(|webhook| webhook.url.as_str()), &key("webhook.url"));
    if let Some(broker) = &tenant.rabbitmq {
        problems.require(
            ["amqp", "amqps"].contains(&broker.url.scheme()),
            &key("rabbitmq.url"),
            "must start with amqps:// or amqp://",
        );
        let fits = broker.exchange.as_ref().is_none_or(|name| (1..=200).contains(&name.len()));
        problems.require(fits, &key("rabbitmq.exchange"), "must have from 1 to 200 bytes");
    }
    if let Some(server) = &tenant.clickhouse {
        problems.web_address(Some(server.url.as_str()), &key("clickhouse.url"));
        let is_plain = server.table.as_ref().is_none_or(|table| table.splitn(2, '.').all(is_plain_name));
        problems.require(
            is_plain,
            &key("clickhouse.table"),
            "must be a plain name, with its database before a dot if it has one",
        );
    }
    if let Some(oidc) = &tenant.oidc {
        problems.web_address(Some(&oidc.issuer), &key("oidc.issuer"));
        problems.require(!oidc.roles.is_empty(), &key("oidc.roles"), "must give at least one role");
    }
    if let Some(sms) = &tenant.sms {
        problems.require(tenant.country.is_some(), &key("country"), "is needed to send SMS");
        check_sms(sms, name, &|name| key(&format!("sms.{name}")), problems);
    }
    problems.require(
        tenant.sales.url.is_none() || tenant.country.is_some(),
        &key("country"),
        "is needed to read sales",
    );
    check_sales(&tenant.sales, &|name| key(&format!("sales.{name}")), problems);
    if let Some(ocs) = &tenant.ocs {
        problems.web_address(Some(ocs.url.as_str()), &key("ocs.url"));
        problems.require(
            (1..=3600).contains(&ocs.timeout_seconds),
            &key("ocs.timeout_seconds"),
            "must be from 1 to 3600",
        );
        problems.require(
            (1..=MAX_LOGIN_BATCH).contains(&ocs.batch_size),
            &key("ocs.batch_size"),
            &format!("must be from 1 to {MAX_LOGIN_BATCH}"),
        );
    }
}

fn check_sms(sms: &SmsSettings, tenant_name: &str, key: &dyn Fn(&str) -> String, problems: &mut Problems) {
    for missing in sms.missing_keys() {
        problems.require(false, &key(missing), "is missing");
    }
    problems.web_address(sms.url.as_ref().map(Url::as_str), &key("url"));
    problems.require(
        sms.window.is_none_or(|window| (1..=MAX_WINDOW).contains(&window)),
        &key("window"),
        &format!("must be from 1 to {MAX_WINDOW}"),
    );
    problems.require(
        sms.binds.is_none_or(|binds| (1..=16).contains(&binds)),
        &key("binds"),
        "must be from 1 to 16",
    );
    problems.require(
        sms.price.as_ref().is_none_or(is_price),
        &key("price"),
        "must be a price such as 0.05, with at most 6 decimals",
    );
    problems.require(sms.keepalive_seconds != Some(0), &key("keepalive_seconds"), "must be at least 1");
    problems.require(
        sms.kind != GatewayKind::Smpp || sms.tls.is_some() || sms.host.as_deref().is_none_or(is_loopback),
        &key("tls"),
        "must be stated for another machine: `tls = true`, or `tls = false` to send the password in the clear",
    );
    if sms.kind == GatewayKind::Smpp
        && let Err((name, longest)) = check_smpp(sms, sms.sender.as_deref().unwrap_or(tenant_name))
    {
        problems.require(false, &key(name), &format!("must be at most {longest} ASCII characters for SMPP"));
    }
}

/// Column names go into SQL as they are.
fn check_sales(sales: &SalesSettings, key: &dyn Fn(&str) -> String, problems: &mut Problems) {
    let scheme = sales.url.as_ref().map(|url| url.expose_secret().split("://").next().unwrap_or_default());
    problems.require(
        scheme.is_none_or(|scheme| ["mysql", "mariadb", "postgres", "postgresql"].contains(&scheme)),
        &key("url"),
        "must start with mysql:// or postgres://",
    );
    for (column, values) in &sales.online_rule {
        problems.require(
            is_plain_name(column) && !values.is_empty(),
            &key(&format!("online_rule.{column}")),
            "must be a plain column name with at least one value",
        );
    }
    for (name, column) in &sales.variables {
        problems.require(
            is_plain_name(name) && is_plain_name(column),
            &key(&format!("variables.{name}")),
            "must be named, and name its column, with letters, digits and _",
        );
    }
    problems.require(sales.scan_hour < 24, &key("scan_hour"), "must be from 0 to 23");
    problems.require(sales.recheck_days <= 31, &key("recheck_days"), "must be from 0 to 31");
}
