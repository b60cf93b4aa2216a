use domain::{access::Permission, fault::Code, phone::Isdn};
use serde_json::json;

use crate::{
    Actor, Db, Result,
    audit::{self, Action},
};

/// The number gets no further SMS from the tenant. Adding it again changes nothing.
pub async fn add(db: &Db, actor: &Actor, typed: &str) -> Result<Isdn> {
    actor.require(Permission::RunCampaigns)?;
    let isdn = Isdn::mobile(typed, actor.tenant.country).map_err(|_| Code::PhoneInvalid.at("/isdn"))?;
    let mut tx = db.begin().await?;
    let added = sqlx::query!(
        "INSERT INTO opt_outs (tenant_id, isdn) VALUES ($1, $2) ON CONFLICT DO NOTHING",
        actor.tenant.id.0,
        isdn.digits()
    );
    if added.execute(&mut *tx).await?.rows_affected() > 0 {
        audit::record(&mut tx, actor, Action::OptOutAdded, None, json!({ "isdn": isdn.masked() })).await?;
    }
    tx.commit().await?;
    Ok(isdn)
}
