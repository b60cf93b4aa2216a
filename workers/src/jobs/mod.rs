mod build_cohort;
mod prepare_run;
mod send_run;
mod write_activity;

use store::jobs::Job;

use crate::Context;

pub async fn run(context: &Context, job: Job) -> store::Result<()> {
    match job {
        Job::WriteActivity(batch) => write_activity::batch(context, batch).await,
        Job::RetryDeadLetters => write_activity::dead_letters(context).await,
        Job::BuildCohort(cohort) => build_cohort::run(context, cohort).await,
        Job::PrepareRun(run) => prepare_run::run(context, run).await,
        Job::SendRun(run) => send_run::run(context, run).await,
    }
}
