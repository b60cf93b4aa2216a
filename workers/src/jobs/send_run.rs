//! Gives a campaign's run a turn at the sender, and starts what follows it.

use domain::ids::RunId;
use store::{
    Result, runs,
    sending::{self, Stage},
};
use tracing::Instrument;

use crate::{Context, sender};

pub async fn run(context: &Context, id: RunId) -> Result<()> {
    let span = super::prepare_run::span(id, &runs::origin(&context.db, id).await?);
    let Some(run) = sending::claim(&context.db, id, Stage::Send, context.late_run_hours).await? else {
        return Ok(());
    };
    match sender::take_turn(context, run).instrument(span).await? {
        Some(completed) => runs::follow_up(*completed).await,
        None => Ok(()),
    }
}
