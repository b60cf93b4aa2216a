//! Reads old records again, up to where each partition ended when the replay began.

use domain::{activity::ReplayTransition, fault::Code, ids::ReplayId};
use store::{
    Error, Result,
    activity::{
        KafkaOrigin,
        replays::{self, ClaimedReplay},
    },
};
use tokio::task::block_in_place;

use crate::{Context, consumer::wait_until_written, kafka::Inspector};

pub async fn run(context: &Context, id: ReplayId) -> Result<()> {
    let Some(mut replay) = replays::claim(&context.db, id).await? else { return Ok(()) };
    match context.shutdown.run_until_cancelled(read(context, &mut replay)).await {
        None => Ok(()),
        Some(Ok(())) => replay.finish(ReplayTransition::Complete, None).await,
        Some(Err(Error::Invalid(faults))) if faults[0].code == Code::KafkaUnavailable => {
            replay.save_progress(faults.first()).await
        }
        Some(Err(Error::Invalid(faults))) => replay.finish(ReplayTransition::Fail, faults.first()).await,
        Some(Err(error)) => Err(error),
    }
}

async fn read(context: &Context, replay: &mut ClaimedReplay) -> Result<()> {
    let kafka = Inspector::new(context.kafka.as_ref().ok_or_else(|| Code::KafkaNotConfigured.fault())?)?;
    if replay.ranges.is_empty() {
        replay.ranges = block_in_place(|| kafka.replay_ranges(&context.contract, &replay.scope))?;
        replay.save_progress(None).await?;
    }
    for index in 0..replay.ranges.len() {
        kafka.seek(&replay.ranges[index])?;
        while replay.ranges[index].remaining() > 0 {
            let range = &mut replay.ranges[index];
            let (offsets, records) = block_in_place(|| kafka.read(&context.contract, range))?;
            let origin = KafkaOrigin { partition: range.partition, offsets };
            wait_until_written(context, replay.queue(&records, &origin).await?).await?;
        }
    }
    Ok(())
}
