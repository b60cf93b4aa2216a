//! Gives a campaign's run a turn at the sender, and starts what follows it.

use domain::ids::RunId;
use store::{
    Result, journeys,
    runs::{self, Source},
    sending::{self, Stage},
};
use tracing::Instrument;

use crate::{Context, sender};

pub async fn run(context: &Context, id: RunId) -> Result<()> {
    let source = runs::source(&context.db, id).await?;
    let span = super::prepare_run::span(id, &source);
    let Some(run) = sending::claim(&context.db, id, Stage::Send, context.late_run_hours).await? else {
        return Ok(());
    };
    match (sender::take_turn(context, run).instrument(span).await?, source) {
        (Some(completed), Source::Cohort(_)) => runs::follow_up(*completed).await,
        (Some(completed), Source::Journey(journey)) => journeys::follow_up(*completed, journey).await,
        (None, Source::Journey(journey)) => journeys::let_the_others_go_on(&context.db, id, journey).await,
        (None, Source::Cohort(_)) => Ok(()),
    }
}
