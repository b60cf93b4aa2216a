mod approve;
mod edit;
mod read;
mod replace;
mod results;
pub mod scan;

pub use approve::{approve, pause, reject, resume, stop, submit};
pub(crate) use edit::revise;
pub use edit::{create, update};
pub use read::{Campaign, get, list, previous_definition};
pub(crate) use replace::complete_replaced;
pub use replace::replace;
pub use results::{Funnel, Results, results};

use domain::{access::Permission, ids::CampaignId};
use sqlx::PgConnection;

use crate::{Actor, Error, Result};

/// A campaign is always locked before its runs. Only a cohort that is being built is locked before it.
pub(crate) async fn lock(tx: &mut PgConnection, actor: &Actor, id: CampaignId) -> Result<Campaign> {
    actor.require(Permission::RunCampaigns)?;
    let query = sqlx::query!(
        "SELECT id FROM campaigns WHERE id = $1 AND tenant_id = $2 FOR NO KEY UPDATE",
        id.0,
        actor.tenant.id.0
    );
    query.fetch_optional(&mut *tx).await?.ok_or(Error::NotFound)?;
    read::one(tx, actor, id).await
}
