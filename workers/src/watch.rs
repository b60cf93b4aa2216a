//! Says that this node is alive, tries the connections now and then, and tells people of new alerts.

use std::time::Duration;

use serde_json::json;
use store::{
    Result,
    alerts::{self, Active, PendingAlert},
    connections::health,
    overview,
};
use uuid::Uuid;

use crate::{Context, jobs::check_connections};

const INTERVAL: Duration = Duration::from_secs(10);
/// How often a connection is tried while it answers, and while it does not.
const RECHECK_SECONDS: i64 = 300;
const RECHECK_FAILING_SECONDS: i64 = 30;

pub async fn run(context: &Context) {
    let node = Uuid::now_v7();
    let alive = || overview::report_alive(&context.db, node, &context.node_name);
    let _reported_again_soon = alive().await;
    tokio::join!(
        repeat(context, alive),
        repeat(context, || check_stale_connections(context)),
        repeat(context, || tell_all(context))
    );
}

/// The sweep reports a database that is away, and the next round tries again.
async fn repeat<F: Future<Output = Result<()>>>(context: &Context, round: impl Fn() -> F) {
    while context.sleep(INTERVAL).await && context.shutdown.run_until_cancelled(round()).await.is_some() {}
}

async fn check_stale_connections(context: &Context) -> Result<()> {
    for connection in context.connections.all() {
        let is_stale = health::get(&context.db, connection.row.id).await?.is_none_or(|health| {
            health.age_seconds
                >= if health.fault.is_some() { RECHECK_FAILING_SECONDS } else { RECHECK_SECONDS }
        });
        if is_stale {
            check_connections::check(context, &connection).await?;
        }
    }
    Ok(())
}

async fn tell_all(context: &Context) -> Result<()> {
    for pending in alerts::claim_pending(&context.db).await? {
        let Active { alert, tenant, count } = &pending.active;
        tracing::warn!(%alert, tenant = tenant.as_ref().map(tracing::field::display), count, "alert");
        let (mailed, posted) = tokio::join!(mail(context, &pending), post(context, &pending));
        alerts::record_told(&context.db, pending.id, mailed, posted).await?;
    }
    Ok(())
}

/// One person who has it is enough, so a dead address does not make the others get it every minute.
async fn mail(context: &Context, pending: &PendingAlert) -> bool {
    let Some(mailer) = context.mailer.as_ref().filter(|_| context.alerting.by_email) else { return true };
    let mut reached = pending.people.is_empty();
    for (address, language) in &pending.people {
        reached |= mailer
            .send(pending.id, address, (context.alerting.describe)(&pending.active, language.as_deref()))
            .await
            .is_ok();
    }
    reached
}

async fn post(context: &Context, PendingAlert { id, active, posted, .. }: &PendingAlert) -> bool {
    let Some(webhook) = context.alerting.webhook.as_ref().filter(|_| !posted) else { return true };
    let (title, text) = (context.alerting.describe)(active, None);
    let body = json!({
        "alert": active.alert,
        "tenant": active.tenant,
        "count": active.count,
        "title": title,
        "text": text,
    });
    webhook.post(*id, body.to_string()).await.is_ok()
}
