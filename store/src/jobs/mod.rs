//! What can be put on a queue. Tables hold the truth and a job only wakes a worker, so
//! every job rechecks state and is safe to run twice.

mod failures;
mod queue;

use domain::ids::{
    BatchId, CampaignId, CohortId, DestinationId, ImportId, NotificationId, ReplayId, RunId, TestMessageId,
};
pub(crate) use failures::{abandon, without_buried};
pub use failures::{record_failure, record_success};
pub use queue::{back_off, listen, storage};
pub(crate) use queue::{enqueue, enqueue_unless_live, prune};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

/// Each kind of work has its own queue, so that a slow kind cannot starve the others.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Queue {
    Activity,
    Imports,
    Targets,
    Sms,
    Outbox,
    Mail,
}

impl Queue {
    pub fn name(self) -> &'static str {
        match self {
            Self::Activity => "activity",
            Self::Imports => "imports",
            Self::Targets => "targets",
            Self::Sms => "sms",
            Self::Outbox => "outbox",
            Self::Mail => "mail",
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "job", content = "id", rename_all = "snake_case")]
pub enum Job {
    WriteActivity(BatchId),
    RetryDeadLetters,
    Replay(ReplayId),
    ImportLeads(ImportId),
    Scan(CampaignId),
    CheckConnections(CampaignId),
    BuildCohort(CohortId),
    PrepareRun(RunId),
    SendRun(RunId),
    SendTest(TestMessageId),
    ApplyReceipts,
    Dispatch(DestinationId),
    Reconcile(DestinationId),
    Notify(NotificationId),
    Prune,
}

impl Job {
    pub fn queue(self) -> Queue {
        match self {
            Self::WriteActivity(_) | Self::RetryDeadLetters | Self::ApplyReceipts => Queue::Activity,
            Self::Replay(_) | Self::ImportLeads(_) | Self::BuildCohort(_) | Self::Prune => Queue::Imports,
            Self::Scan(_) | Self::CheckConnections(_) | Self::PrepareRun(_) => Queue::Targets,
            Self::SendRun(_) | Self::SendTest(_) => Queue::Sms,
            Self::Dispatch(_) | Self::Reconcile(_) => Queue::Outbox,
            Self::Notify(_) => Queue::Mail,
        }
    }

    /// Its kind and subject, if it can run out of attempts. The others report their failures
    /// piece by piece, or only find work for further jobs, so they are retried for ever.
    pub(crate) fn mortal(self) -> Option<(&'static str, Uuid)> {
        match self {
            Self::WriteActivity(_) | Self::RetryDeadLetters | Self::Dispatch(_) | Self::Reconcile(_) => None,
            Self::Scan(_)
            | Self::CheckConnections(_)
            | Self::SendTest(_)
            | Self::ApplyReceipts
            | Self::Prune => None,
            Self::Replay(id) => Some(("replay", id.0)),
            Self::ImportLeads(id) => Some(("import_leads", id.0)),
            Self::BuildCohort(id) => Some(("build_cohort", id.0)),
            Self::PrepareRun(id) => Some(("prepare_run", id.0)),
            Self::SendRun(id) => Some(("send_run", id.0)),
            Self::Notify(id) => Some(("notify", id.0)),
        }
    }
}
