//! The kinds of job. Each module says when its work is due, and what failing and cancelling mean.
//! The sweep and the sandbox clock go through [`all`], and `workers::jobs` does the work.

mod advance_journey;
mod apply_receipts;
mod build_cohort;
mod check_connections;
mod dispatch;
mod export_outcomes;
mod failures;
mod follow_up;
mod import_leads;
mod join_replies;
mod notify;
mod prepare_run;
mod prune;
mod raise_signals;
mod reconcile;
mod replay;
mod retry_dead_letters;
mod scan;
mod send_message;
mod send_run;
mod test_connection;
mod watch_goal;
mod write_activity;

use std::time::Duration;

use async_trait::async_trait;
use domain::{ids::TenantId, time::Timestamp};
pub(crate) use failures::{cancel, forget_old_failures};
pub use failures::{record_failure, record_start, record_success};
use sqlx::PgConnection;
use uuid::Uuid;

use crate::{
    Db, Result,
    queue::{Job, Queue},
};

/// The most jobs of one kind that a sweep enqueues. The next sweep finds the rest.
const DUE_LIMIT: i64 = 200;

const SHORT_DEADLINE: Duration = Duration::from_secs(60);
/// For work that grows with a file, a cohort or a table, and for a sender that waits with answers in hand.
const LONG_DEADLINE: Duration = Duration::from_secs(24 * 3600);

#[async_trait]
pub trait JobKind: Sync {
    /// How many jobs of its queue one process runs at once.
    fn slots(&self) -> usize;

    /// A job that takes longer is given up, because its connection has probably gone silent.
    fn deadline(&self) -> Duration {
        SHORT_DEADLINE
    }

    /// Up to `limit` jobs for work that is due and that nobody is doing.
    async fn due(&self, tx: &mut PgConnection, limit: i64) -> Result<Vec<Job>>;

    /// The business time of its next work. The sandbox clock stops there until that work is done.
    async fn next_due_at(&self, _tx: &mut PgConnection) -> Result<Option<Timestamp>> {
        Ok(None)
    }

    /// Backoffs count real seconds, but to someone who moves the sandbox clock these have passed too.
    async fn shorten_backoffs(&self, _tx: &mut PgConnection, _seconds: i64) -> Result<()> {
        Ok(())
    }

    /// `None` for a kind that is retried for ever, because it reports its failures piece by piece
    /// or only finds work for other jobs.
    fn dead_letter_rules(&self) -> Option<&dyn DeadLetterRules> {
        None
    }
}

/// For a kind whose job becomes a dead letter when it has failed too often.
#[async_trait]
pub trait DeadLetterRules: Sync {
    /// A job that reads a person's file may run out of memory. An attempt that never ends then counts as failed.
    fn may_kill_its_process(&self) -> bool {
        false
    }

    /// Frees the work for its next attempt, and returns the tenant whose admins would see its dead letter.
    async fn release_after_failure(&self, tx: &mut PgConnection, subject: Uuid) -> Result<Option<TenantId>>;

    /// Ends the work when its dead letter is discarded, so that nothing waits for it.
    async fn cancel(&self, tx: &mut PgConnection, subject: Uuid) -> Result<()>;
}

pub fn kind(queue: Queue) -> &'static dyn JobKind {
    match queue {
        Queue::AdvanceJourney => &advance_journey::AdvanceJourney,
        Queue::WatchGoal => &watch_goal::WatchGoal,
        Queue::ApplyReceipts => &apply_receipts::ApplyReceipts,
        Queue::BuildCohort => &build_cohort::BuildCohort,
        Queue::CheckConnections => &check_connections::CheckConnections,
        Queue::Dispatch => &dispatch::Dispatch,
        Queue::ExportOutcomes => &export_outcomes::ExportOutcomes,
        Queue::TestConnection => &test_connection::TestConnection,
        Queue::FollowUp => &follow_up::FollowUp,
        Queue::RaiseSignals => &raise_signals::RaiseSignals,
        Queue::ImportLeads => &import_leads::ImportLeads,
        Queue::Notify => &notify::Notify,
        Queue::PrepareRun => &prepare_run::PrepareRun,
        Queue::Prune => &prune::Prune,
        Queue::Reconcile => &reconcile::Reconcile,
        Queue::Replay => &replay::Replay,
        Queue::RetryDeadLetters => &retry_dead_letters::RetryDeadLetters,
        Queue::Scan => &scan::Scan,
        Queue::SendRun => &send_run::SendRun,
        Queue::SendMessage => &send_message::SendMessage,
        Queue::JoinReplies => &join_replies::JoinReplies,
        Queue::WriteActivity => &write_activity::WriteActivity,
    }
}

pub(crate) fn all() -> impl Iterator<Item = &'static dyn JobKind> {
    Queue::ALL.iter().copied().map(kind)
}

pub(crate) async fn all_due(tx: &mut PgConnection) -> Result<Vec<Job>> {
    let mut due = Vec::new();
    for kind in all() {
        due.extend(kind.due(tx, DUE_LIMIT).await?);
    }
    Ok(due)
}

/// One tenant's sending that nobody is doing, for the node that holds its SMPP bind.
pub async fn due_sends(db: &Db, tenant: &TenantId) -> Result<Vec<Job>> {
    let mut connection = db.pool.acquire().await?;
    let mut due = send_message::due_of(&mut connection, Some(tenant), DUE_LIMIT).await?;
    due.extend(send_run::due_of(&mut connection, Some(tenant), DUE_LIMIT).await?);
    Ok(due)
}

fn jobs_for<Id: From<Uuid>>(subjects: Vec<Uuid>, job: fn(Id) -> Job) -> Vec<Job> {
    subjects.into_iter().map(|subject| job(subject.into())).collect()
}
