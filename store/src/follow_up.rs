//! What the passing of time does to the work on leads.

use crate::{Db, Result, leads::routing, signals, tasks, today};

const AT_A_TIME: i64 = 200;

/// Does some of each kind of work that is due. Returns whether there was any.
pub async fn step(db: &Db) -> Result<bool> {
    let mut fading = db.begin_system_work().await?;
    let has_faded = signals::fade(&mut fading, AT_A_TIME).await?;
    fading.commit().await?;
    let has_marked = tasks::mark_due(db, AT_A_TIME).await?;
    let has_reminded = tasks::remind(db, AT_A_TIME).await?;
    let has_passed_on = routing::pass_on_unanswered(db).await?;
    // A digest waits for the rest, so that it has this morning's tasks.
    Ok(has_faded || has_marked || has_reminded || has_passed_on || today::order_digest(db).await?)
}
