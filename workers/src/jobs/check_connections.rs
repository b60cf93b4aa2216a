//! Tries a campaign's outside systems, for its approver to see.

use domain::ids::CampaignId;
use futures::future::OptionFuture;
use store::{
    Result,
    health::{self, Connection},
};

use crate::Context;

pub async fn run(context: &Context, campaign: CampaignId) -> Result<()> {
    let tenant = health::tenant_of(&context.db, campaign).await?;
    let Some(own) = context.tenants.get(&tenant) else { return Ok(()) };
    let (sales, ocs, sms) = tokio::join!(
        OptionFuture::from(own.sales.url.as_ref().map(|_| own.sales.probe())),
        OptionFuture::from(own.ocs.as_ref().map(|ocs| ocs.probe())),
        OptionFuture::from(own.sms.as_ref().map(|sms| sms.probe())),
    );
    for (connection, result) in
        [(Connection::Sales, sales), (Connection::Ocs, ocs), (Connection::Sms, sms.flatten())]
    {
        if let Some(result) = result {
            health::report(&context.db, &tenant, connection, result.err().as_ref()).await?;
        }
    }
    Ok(())
}
