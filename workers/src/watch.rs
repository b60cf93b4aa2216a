//! Says that this node is alive, tries the connections now and then, and tells people of new alerts.

use std::time::Duration;

use serde_json::json;
use store::{
    Result,
    alerts::{self, Active, Untold},
    health, overview,
};
use uuid::Uuid;

use crate::{Context, jobs::check_connections, outbox::Webhook};

const INTERVAL: Duration = Duration::from_secs(10);
const CONNECTIONS_SECONDS: i64 = 300;

/// An alert's subject and text, in the language with this tag.
pub type Describe = Box<dyn Fn(&Active, Option<&str>) -> (String, String) + Send + Sync>;

pub struct Alerting {
    pub by_email: bool,
    pub webhook: Option<Webhook>,
    pub describe: Describe,
}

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
    for tenant in context.tenants.keys() {
        let known = health::of_tenant(&context.db, tenant).await?;
        let limit = |health: &health::Health| {
            if health.fault.is_some() { CONNECTIONS_SECONDS / 10 } else { CONNECTIONS_SECONDS }
        };
        check_connections::of_tenant(context, tenant, |connection| {
            known.get(&connection).is_none_or(|health| health.age_seconds >= limit(health))
        })
        .await?;
    }
    Ok(())
}

async fn tell_all(context: &Context) -> Result<()> {
    for untold in alerts::claim_untold(&context.db).await? {
        let Active { alert, tenant, count } = &untold.active;
        tracing::warn!(%alert, tenant = tenant.as_ref().map(tracing::field::display), count, "alert");
        let (mailed, posted) = tokio::join!(mail(context, &untold), post(context, &untold));
        alerts::record_told(&context.db, untold.id, mailed, posted).await?;
    }
    Ok(())
}

/// One person who has it is enough, so a dead address does not make the others get it every minute.
async fn mail(context: &Context, untold: &Untold) -> bool {
    let Some(mailer) = context.mailer.as_ref().filter(|_| context.alerting.by_email) else { return true };
    let mut reached = untold.people.is_empty();
    for (address, language) in &untold.people {
        reached |= mailer
            .send(untold.id, address, (context.alerting.describe)(&untold.active, language.as_deref()))
            .await
            .is_ok();
    }
    reached
}

async fn post(context: &Context, Untold { id, active, posted, .. }: &Untold) -> bool {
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
