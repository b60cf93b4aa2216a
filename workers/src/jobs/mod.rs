mod build_cohort;
pub mod check_connections;
mod dispatch;
mod export_outcomes;
mod import_leads;
mod notify;
mod prepare_run;
mod reconcile;
mod replay;
mod send_message;
mod send_run;
mod watch_goal;
mod write_activity;

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use store::queue::Job;

use crate::Context;

/// Well within a job's deadline. The sweep enqueues another job for what is left.
const A_WHILE: Duration = Duration::from_secs(10);

/// `step` returns whether it found anything to do.
async fn repeat_for_a_while<F: Future<Output = store::Result<bool>>>(
    context: &Context,
    step: impl Fn() -> F,
) -> store::Result<()> {
    let started = Instant::now();
    while !context.shutdown.is_cancelled() && started.elapsed() < A_WHILE && step().await? {}
    Ok(())
}

pub async fn run(context: &Arc<Context>, job: Job) -> store::Result<()> {
    match job {
        Job::WriteActivity(batch) => write_activity::batch(context, batch).await,
        Job::RetryDeadLetters => write_activity::dead_letters(context).await,
        Job::RaiseSignals => {
            store::examine::gather(&context.db).await?;
            repeat_for_a_while(context, || store::examine::step(&context.db)).await
        }
        Job::FollowUp => repeat_for_a_while(context, || store::follow_up::step(&context.db)).await,
        Job::Replay(replay) => replay::run(context, replay).await,
        Job::ImportLeads(import) => import_leads::run(context, import).await,
        Job::Dispatch(destination) => dispatch::run(context, destination).await,
        Job::Reconcile(destination) => reconcile::run(context, destination).await,
        Job::ExportOutcomes(destination) => {
            repeat_for_a_while(context, || export_outcomes::step(context, destination)).await
        }
        Job::TestConnection(test) => check_connections::test(context, test).await,
        Job::Notify(notification) => notify::run(context, notification).await,
        Job::BuildCohort(cohort) => build_cohort::run(context, cohort).await,
        Job::AdvanceJourney(journey) => {
            repeat_for_a_while(context, || {
                store::journeys::advance(&context.db, journey, context.late_run_hours)
            })
            .await
        }
        Job::WatchGoal(journey) => repeat_for_a_while(context, || watch_goal::step(context, journey)).await,
        Job::PrepareRun(run) => prepare_run::run(context, run).await,
        Job::SendRun(run) => send_run::run(context, run).await,
        Job::SendMessage(message) => send_message::run(context, message).await,
        Job::JoinReplies => {
            repeat_for_a_while(context, || store::conversations::parts::show_overdue(&context.db)).await
        }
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
