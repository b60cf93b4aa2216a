//! Tells people when an alert begins and when it ends, by e-mail and by webhook.

use std::{sync::Arc, time::Duration};

use domain::{alerts::Alert, fault::Fault};
use serde_json::json;
use store::{
    Db, Error, Result,
    alerts::{self, Active, PendingAlert, Recipient},
    with_deadline,
};
use tokio_util::sync::CancellationToken;
use uuid::Uuid;

use crate::{mail::Mailer, outbox::Webhook};

const INTERVAL: Duration = Duration::from_secs(10);
const QUERY_DEADLINE: Duration = Duration::from_secs(30);
/// A restart of the database takes less than so many rounds.
const FAILED_ROUNDS_TO_ALERT: u32 = 2;

/// An alert's subject and text, in the language with this tag.
pub type Describe = Box<dyn Fn(&PendingAlert, Option<&str>) -> (String, String) + Send + Sync>;

pub struct Alerting {
    pub db: Db,
    pub mailer: Option<Arc<Mailer>>,
    pub webhook: Option<Webhook>,
    pub describe: Describe,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Duty {
    Always,
    /// A web process stands in.
    WhileNoWorkerRuns,
}

impl Alerting {
    pub async fn run(&self, duty: Duty, shutdown: &CancellationToken) {
        shutdown.run_until_cancelled(self.repeat(duty)).await;
    }

    /// A database that takes no writes cannot keep its own alert, so each process keeps that one in memory.
    async fn repeat(&self, duty: Duty) {
        let mut operators = alerts::recipients(&self.db, None).await.unwrap_or_default();
        let mut failed_rounds = 0;
        loop {
            tokio::time::sleep(INTERVAL).await;
            let was_told = failed_rounds >= FAILED_ROUNDS_TO_ALERT;
            let round = self.round(duty, &mut operators).await;
            failed_rounds = if matches!(round, Err(Error::Unavailable(_))) { failed_rounds + 1 } else { 0 };
            if was_told != (failed_rounds >= FAILED_ROUNDS_TO_ALERT) {
                let count = i64::from(!was_told);
                let active = Active { alert: Alert::DatabaseUnwritable, tenant: None, count, cause: None };
                let people = operators.clone();
                self.tell(&PendingAlert {
                    id: Uuid::new_v4(),
                    active,
                    has_ended: was_told,
                    people,
                    posted: false,
                })
                .await;
            }
        }
    }

    async fn round(&self, duty: Duty, operators: &mut Vec<Recipient>) -> Result<()> {
        let claim = async {
            *operators = alerts::recipients(&self.db, None).await?;
            if duty == Duty::WhileNoWorkerRuns && alerts::has_workers(&self.db).await? {
                return Ok(Vec::new());
            }
            alerts::claim_pending(&self.db).await
        };
        for pending in with_deadline(QUERY_DEADLINE, claim).await? {
            let (mailed, posted) = self.tell(&pending).await;
            let record = async {
                if let Some(outcome) = &mailed {
                    alerts::report_mail(&self.db, outcome.as_ref().err()).await?;
                }
                alerts::record_told(
                    &self.db,
                    pending.id,
                    mailed.as_ref().is_none_or(|mailed| mailed.is_ok()),
                    posted,
                )
                .await
            };
            with_deadline(QUERY_DEADLINE, record).await?;
        }
        Ok(())
    }

    async fn tell(&self, pending: &PendingAlert) -> (Option<std::result::Result<(), Fault>>, bool) {
        let Active { alert, tenant, count, .. } = &pending.active;
        let tenant = tenant.as_ref().map(tracing::field::display);
        if pending.has_ended {
            tracing::info!(%alert, tenant, "an alert has ended");
        } else {
            tracing::warn!(%alert, tenant, count, "alert");
        }
        tokio::join!(self.mail(pending), self.post(pending))
    }

    /// `None` if there is nobody to mail. One person who has it is enough, so a dead address does not make
    /// the others get it every minute.
    async fn mail(&self, pending: &PendingAlert) -> Option<std::result::Result<(), Fault>> {
        let mailer = self.mailer.as_ref()?;
        let mut best = None;
        for Recipient { email, language } in &pending.people {
            let sent = mailer.send(pending.id, email, (self.describe)(pending, language.as_deref())).await;
            best = best.filter(std::result::Result::is_ok).or(Some(sent));
        }
        best
    }

    async fn post(&self, pending: &PendingAlert) -> bool {
        let Some(webhook) = self.webhook.as_ref().filter(|_| !pending.posted) else { return true };
        let (title, text) = (self.describe)(pending, None);
        let body = json!({
            "alert": pending.active.alert,
            "tenant": pending.active.tenant,
            "count": pending.active.count,
            "ended": pending.has_ended,
            "title": title,
            "text": text,
        });
        let posted = webhook.post(pending.id, body.to_string(), &[]).await.0;
        posted
            .inspect_err(|error| tracing::warn!(cause = ?error.fault(), "the alerts' webhook failed"))
            .is_ok()
    }
}
