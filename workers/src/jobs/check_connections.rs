//! Tries a campaign's outside systems, for its approver and the overview.

use domain::ids::CampaignId;
use futures::future::try_join_all;
use store::{Result, campaigns, connections::health};

use crate::{
    Context,
    connections::{Client, Connection},
};

pub async fn run(context: &Context, campaign: CampaignId) -> Result<()> {
    let tenant = campaigns::tenant_of(&context.db, campaign).await?;
    let connections = context.connections.all();
    let own = connections.iter().filter(|connection| connection.row.tenant == tenant);
    try_join_all(own.map(|connection| check(context, connection))).await?;
    Ok(())
}

/// A destination is not tried, because its deliveries show its health.
pub async fn check(context: &Context, connection: &Connection) -> Result<()> {
    let outcome = match &connection.client {
        Client::Sales(sales) => Some(sales.probe().await),
        Client::Ocs(ocs) => Some(ocs.probe().await),
        Client::Gateway(gateway) => gateway.probe().await,
        Client::Destination(_) => None,
    };
    match outcome {
        Some(outcome) => health::report(&context.db, connection.row.id, outcome.err().as_ref()).await,
        None => Ok(()),
    }
}
