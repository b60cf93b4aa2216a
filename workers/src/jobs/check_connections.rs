//! Tries outside systems: a campaign's for its approver, each now and then, and one for the admin who asks.

use chrono_tz::Tz;
use domain::ids::{CampaignId, ConnectionTestId};
use futures::future::try_join_all;
use store::{
    Result, campaigns,
    connections::{health, testing},
};

use crate::{
    Context,
    connections::{Client, Connection, Test},
};

pub async fn run(context: &Context, campaign: CampaignId) -> Result<()> {
    let tenant = campaigns::tenant_of(&context.db, campaign).await?;
    let connections = context.connections.all();
    let own = connections.iter().filter(|connection| connection.row.tenant == tenant);
    try_join_all(own.map(|connection| check(context, connection))).await?;
    Ok(())
}

/// A destination is not tried, because its deliveries show its health, and neither is an SMSC, whose binds do.
pub async fn check(context: &Context, Connection { row, client }: &Connection) -> Result<()> {
    // That it answers does not show that a wrong password has been mended, nor that a new one is right.
    let signs_in = health::get(&context.db, row.id)
        .await?
        .map_or(row.settings.is_some(), |health| health.fault.is_some());
    let sign_in = async || {
        let test = Test {
            tenant: &row.tenant,
            saved: None,
            publisher: None,
            now: domain::time::real_now(),
            zone: Tz::UTC,
        };
        test.sign_in(context.connections.directory.settings_to_dial(row)?).await.map(drop)
    };
    let outcome = match client {
        Client::Gateway(gateway) if gateway.needs_bind() => return Ok(()),
        Client::Destination(_) | Client::ClickHouse(_) => return Ok(()),
        Client::Unusable(fault) => Err(fault.clone()),
        Client::Sales(sales) => sales.probe().await,
        Client::Gateway(_) | Client::Ocs(_) if signs_in => sign_in().await,
        Client::Gateway(gateway) => gateway.probe().await,
        Client::Ocs(ocs) => ocs.probe().await,
    };
    health::report(&context.db, row.id, outcome.err().as_ref()).await
}

pub async fn test(context: &Context, id: ConnectionTestId) -> Result<()> {
    let Some(asked) = testing::take(&context.db, id).await? else { return Ok(()) };
    let registry = &context.connections;
    // Only the settings that are saved now may be found bound.
    registry.reload().await?;
    let test = Test {
        tenant: &asked.row.tenant,
        saved: asked.is_of_saved.then_some((&context.db, asked.row.id)),
        publisher: registry.publisher.as_deref(),
        now: asked.now,
        zone: asked.zone,
    };
    let outcome = match registry.directory.settings_to_dial(&asked.row) {
        Ok(settings) => test.run(settings).await,
        Err(fault) => Err(fault).into(),
    };
    asked.finish(&context.db, &outcome).await
}
