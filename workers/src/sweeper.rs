//! Turns the passing of time into jobs. Every process sweeps; the database keeps them from doubling.

use std::time::{Duration, Instant};

use store::{WithCauses, restore, sweep, with_deadline};

use crate::Context;

/// While the sandbox clock stops at each due time on its way.
const CLOCK_INTERVAL: Duration = Duration::from_millis(100);
const TIDY_INTERVAL: Duration = Duration::from_secs(30);

const ROUND_DEADLINE: Duration = Duration::from_secs(30);

pub async fn run(context: &Context) {
    let mut tidied = Instant::now();
    let mut failing = false;
    let mut heartbeats = 0;
    loop {
        let round = async {
            heartbeats = restore::heartbeat(&context.db, heartbeats).await?;
            if tidied.elapsed() > TIDY_INTERVAL {
                tidied = Instant::now();
                sweep::tidy(&context.db).await?;
            }
            context.connections.reload().await?;
            sweep::sweep(&context.db).await
        };
        let Some(result) = context.shutdown.run_until_cancelled(with_deadline(ROUND_DEADLINE, round)).await
        else {
            return;
        };
        if let (Err(error), false) = (&result, failing) {
            tracing::warn!(error = %WithCauses(error), "the sweep for due work failed, and is repeated until it succeeds");
        }
        failing = result.is_err();
        let clock_is_moving = matches!(result, Ok(true));
        if !context
            .sleep(if clock_is_moving { CLOCK_INTERVAL } else { context.db.timing.sweep_interval })
            .await
        {
            return;
        }
    }
}
