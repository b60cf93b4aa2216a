//! A tenant as every operation sees it. `access::tenants` changes it.

use chrono_tz::Tz;
use domain::{
    business::{BusinessSettings, Costs},
    campaigns::ScanSchedule,
    connections::ConnectionKind,
    ids::TenantId,
    lead_settings::LeadSettings,
    own_fields::OwnField,
    phone::Country,
    sms::Wording,
    stages::Stages,
    version::Version,
};
use rust_decimal::Decimal;
use serde::Deserialize;
use sqlx::PgConnection;

use crate::Result;

#[derive(Debug, Clone, Deserialize)]
pub struct Tenant {
    pub id: TenantId,
    pub name: String,
    pub country: Option<Country>,
    #[serde(rename = "timezone")]
    pub zone: Tz,
    pub sms_gateway: Option<ConnectionKind>,
    pub has_ocs: bool,
    /// A storefront address with `{id}` in the place of a property object's id.
    pub object_url: Option<String>,
    pub receives_activity: bool,
    pub sms_sender: Option<String>,
    pub scan: Option<ScanSchedule>,
    pub variables: Vec<String>,
    pub business: BusinessSettings,
    pub lead_fields: Vec<OwnField>,
    pub lead_settings: LeadSettings,
    pub stages: Stages,
    /// Of the gateway that sends first.
    pub gateway_price: Option<Decimal>,
    pub is_made_on_page: bool,
    /// These two say which parts of the product its people see.
    pub has_leads: bool,
    pub has_campaigns: bool,
    pub requires_two_step: bool,
    pub is_suspended: bool,
}

impl Tenant {
    /// For a text that is being written.
    pub fn wording(&self) -> Wording {
        self.wording_with(self.business.opt_out_footer.clone())
    }

    /// For a text that has its own footer.
    pub fn wording_with(&self, footer: Option<String>) -> Wording {
        Wording { columns: self.variables.clone(), footer }
    }

    /// An estimate. What is sent costs what the gateway that took it costs.
    pub fn cost(&self, parts: i64) -> Costs {
        self.business.cost(parts, self.gateway_price)
    }

    /// Of what its Company page can change.
    pub fn version(&self) -> Version {
        Version::default()
            .field("/name", Some(&self.name))
            .field("/country", self.country.map(String::from))
            .field("/timezone", Some(self.zone))
            .field("/hasLeads", self.has_leads.then_some(true))
            .field("/hasCampaigns", self.has_campaigns.then_some(true))
            .field("/requiresTwoStep", self.requires_two_step.then_some(true))
    }

    pub fn has_sandbox_gateway(&self) -> bool {
        self.sms_gateway == Some(ConnectionKind::Sandbox)
    }
}

pub(crate) async fn get(tx: &mut PgConnection, id: &TenantId) -> Result<Tenant> {
    let query = sqlx::query_scalar!(
        r#"SELECT to_jsonb(tenant) AS "tenant!" FROM tenant_profiles tenant WHERE id = $1"#,
        id.0
    );
    from_row(query.fetch_one(tx).await?)
}

/// Reads `to_jsonb` of a row of `tenant_profiles`, which lets any query bring its tenant along.
pub(crate) fn from_row(row: serde_json::Value) -> Result<Tenant> {
    Ok(serde_json::from_value(row)?)
}
