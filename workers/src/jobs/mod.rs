mod build_cohort;
pub mod check_connections;
mod dispatch;
mod import_leads;
mod notify;
mod prepare_run;
mod reconcile;
mod replay;
mod send_run;
mod send_test;
mod write_activity;

use std::sync::Arc;

use store::queue::Job;

use crate::Context;

pub async fn run(context: &Arc<Context>, job: Job) -> store::Result<()> {
    match job {
        Job::WriteActivity(batch) => write_activity::batch(context, batch).await,
        Job::RetryDeadLetters => write_activity::dead_letters(context).await,
        Job::Replay(replay) => replay::run(context, replay).await,
        Job::ImportLeads(import) => import_leads::run(context, import).await,
        Job::Dispatch(destination) => dispatch::run(context, destination).await,
        Job::Reconcile(destination) => reconcile::run(context, destination).await,
        Job::Notify(notification) => notify::run(context, notification).await,
        Job::BuildCohort(cohort) => build_cohort::run(context, cohort).await,
        Job::PrepareRun(run) => prepare_run::run(context, run).await,
        Job::SendRun(run) => send_run::run(context, run).await,
        Job::SendTest(message) => send_test::run(context, message).await,
        Job::CheckConnections(campaign) => check_connections::run(context, campaign).await,
        Job::Scan(campaign) => store::cohorts::scan::step(&context.db, campaign).await,
        Job::Prune => context
            .shutdown
            .run_until_cancelled(store::retention::prune(&context.db, context.retention))
            .await
            .unwrap_or(Ok(())),
        Job::ApplyReceipts => {
            while !context.shutdown.is_cancelled() && store::sms::receipts::apply_batch(&context.db).await? {}
            Ok(())
        }
    }
}
