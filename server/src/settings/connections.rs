//! The outside systems that the settings set up, and how far those from a page may reach.

use domain::ids::TenantId;
use store::{connections::DeclaredConnection, reach::Reach};
use workers::{
    connections::{ConnectionSettings, Directory},
    sms::SmsSettings,
};

use super::{Settings, TenantSettings};

impl Settings {
    pub fn connections(&self, id: &TenantId, tenant: &TenantSettings) -> Vec<ConnectionSettings> {
        let events = self.kafka.as_ref().filter(|kafka| kafka.events_topic.is_some());
        let sections = [
            self.sms(id, tenant).map(Box::new).map(ConnectionSettings::Gateway),
            tenant.sales.url.as_ref().map(|_| ConnectionSettings::Sales(tenant.sales.clone())),
            tenant.ocs.clone().map(ConnectionSettings::Ocs),
            tenant.suitecrm.clone().map(ConnectionSettings::SuiteCrm),
            tenant.webhook.clone().map(Box::new).map(ConnectionSettings::Webhook),
            tenant.rabbitmq.clone().map(ConnectionSettings::RabbitMq),
            tenant.clickhouse.clone().map(ConnectionSettings::ClickHouse),
            events.map(|kafka| ConnectionSettings::Kafka(kafka.event_types.clone())),
        ];
        sections.into_iter().flatten().collect()
    }

    /// What a company has without a section of its own.
    pub fn standing_connections(&self) -> Vec<DeclaredConnection> {
        let connections = self.connections(&TenantId(String::new()), &TenantSettings::default());
        connections.iter().map(ConnectionSettings::to_declared).collect()
    }

    /// In a sandbox, a tenant without a gateway gets the sandbox's. The sender is the tenant's name unless given.
    fn sms(&self, id: &TenantId, tenant: &TenantSettings) -> Option<SmsSettings> {
        let mut sms = tenant.sms.clone().or(self.sandbox.then(SmsSettings::sandbox))?;
        sms.sender.get_or_insert_with(|| tenant.name(id).to_owned());
        Some(sms)
    }

    pub fn reach(&self) -> Reach {
        let networks = self.allowed_networks.iter().map(|network| network.0).collect();
        if self.stays_on_machine { Reach::Only(networks) } else { Reach::PublicAnd(networks) }
    }

    pub fn directory(&self) -> Directory {
        let tenants = self.tenants.iter();
        let declared = tenants.flat_map(|(id, tenant)| {
            self.connections(id, tenant).into_iter().map(|connection| (id.clone(), connection))
        });
        Directory { declared: declared.collect(), reach: self.reach() }
    }
}
