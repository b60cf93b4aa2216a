//! Records that could not go on. An admin sees their tenant's; an operator also those of no tenant.

mod bulk;

mod detail;
mod handle;
mod read;
mod retry;

pub use bulk::{Retry, Selection, cancel_retry, reprocess, retries};

pub use detail::{Attempt, DeadLetterDetail, get};
pub use handle::{DiscardInput, bring_back, correct, discard};
pub(crate) use read::fold_counts;
pub use read::{CauseGroup, DeadLetter, count, groups, list};
pub use retry::retry_batch;

use domain::access::Permission;

use crate::{Actor, Result};

/// Whether the actor also sees what belongs to no tenant.
fn authorise(actor: &Actor) -> Result<bool> {
    actor.require(Permission::Administer)?;
    Ok(actor.role.may(Permission::Operate))
}
