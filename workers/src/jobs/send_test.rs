//! Sends one message to a test number.

use domain::{
    ids::TestMessageId,
    sms::{Submission, Submitted, analyse},
};
use store::{Result, sms::test_messages};

use crate::Context;

pub async fn run(context: &Context, id: TestMessageId) -> Result<()> {
    let Some(tenant) = test_messages::tenant_of(&context.db, id).await? else { return Ok(()) };
    let gateway = context.connections.gateway(&tenant);
    if let Some(gateway) = &gateway
        && !gateway.is_ready()
        && gateway.why_no_node_is_bound().await?.is_none()
    {
        return Ok(());
    }
    let Some(message) = test_messages::take(&context.db, id).await? else { return Ok(()) };
    let submitted = match &gateway {
        Some(gateway) => {
            tokio::time::sleep(gateway.book(analyse(&message.text).parts).await?).await;
            gateway.submit(&message, None).await
        }
        None => Submitted::nothing_more(&message, Submission::Refused),
    };
    test_messages::record(&context.db, gateway.map(|gateway| gateway.id), (message, submitted)).await
}
