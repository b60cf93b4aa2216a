//! Tries a campaign's outside systems, for its approver and the overview.

use domain::ids::{CampaignId, TenantId};
use futures::future::OptionFuture;
use store::{
    Result,
    health::{self, Connection},
};

use crate::Context;

pub async fn run(context: &Context, campaign: CampaignId) -> Result<()> {
    of_tenant(context, &health::tenant_of(&context.db, campaign).await?, |_| true).await
}

pub async fn of_tenant(
    context: &Context,
    tenant: &TenantId,
    wanted: impl Fn(Connection) -> bool,
) -> Result<()> {
    let Some(own) = context.tenants.get(tenant) else { return Ok(()) };
    let (sales, ocs, sms) = tokio::join!(
        OptionFuture::from(
            own.sales.url.as_ref().filter(|_| wanted(Connection::Sales)).map(|_| own.sales.probe())
        ),
        OptionFuture::from(own.ocs.as_ref().filter(|_| wanted(Connection::Ocs)).map(|ocs| ocs.probe())),
        OptionFuture::from(own.sms.as_ref().filter(|_| wanted(Connection::Sms)).map(|sms| sms.probe())),
    );
    for (connection, result) in
        [(Connection::Sales, sales), (Connection::Ocs, ocs), (Connection::Sms, sms.flatten())]
    {
        if let Some(result) = result {
            health::report(&context.db, tenant, connection, result.err().as_ref()).await?;
        }
    }
    Ok(())
}
