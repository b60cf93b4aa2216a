//! Records that could not go on. An admin sees their tenant's; an operator also those of no tenant.

mod handle;
mod read;
mod retry;

pub use handle::{Selection, correct, discard, reprocess};
pub use read::{
    Attempt, CauseGroup, DeadLetter, DeadLetterDetail, DeadLetterFilter, count, get, groups, list,
};
pub use retry::retry_batch;
pub(crate) use retry::{Buried, bury};

use domain::access::Permission;

use crate::{Actor, Result};

/// Whether the actor also sees what belongs to no tenant.
fn authorise(actor: &Actor) -> Result<bool> {
    actor.require(Permission::Administer)?;
    Ok(actor.role.may(Permission::Operate))
}
