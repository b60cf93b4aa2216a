//! The checklist of a company that is being set up.

use domain::{access::Permission, company::SetupStep, ids::TenantId, named::Named};
use serde_json::json;
use sqlx::PgConnection;

use crate::{
    Actor, Db, Result,
    audit::{self, Action},
};

/// The actor's steps, each with whether it is done or skipped. Empty once all are.
pub async fn checklist(db: &Db, actor: &Actor) -> Result<Vec<(SetupStep, bool)>> {
    actor.require(Permission::Administer)?;
    let known = sqlx::query!(
        r#"SELECT settled_steps, (SELECT count(*) > 1 FROM (SELECT FROM users WHERE tenant_id = $1 LIMIT 2) people) AS "has_colleagues!",
               (SELECT backed_up_at IS NOT NULL FROM installation) AS "has_backup!"
           FROM tenants WHERE id = $1"#,
        actor.tenant.id.0
    );
    let known = known.fetch_one(&db.pool).await?;
    let is_settled = |step: SetupStep| known.settled_steps.contains(&step.to_string());
    let has_gateway = actor.tenant.sms_gateway.is_some();
    let is_done = |step: SetupStep| match step {
        SetupStep::Gateway => has_gateway,
        // Whoever wants no gateway has none to test.
        SetupStep::TestSms => !has_gateway && is_settled(SetupStep::Gateway),
        SetupStep::Colleagues => known.has_colleagues,
        SetupStep::Backup => known.has_backup,
    };
    let steps = SetupStep::ALL
        .iter()
        .filter(|&&step| step != SetupStep::Backup || actor.role.may(Permission::Operate));
    let steps: Vec<(SetupStep, bool)> =
        steps.map(|&step| (step, is_settled(step) || is_done(step))).collect();
    Ok(if steps.iter().all(|&(_, is_done)| is_done) { Vec::new() } else { steps })
}

pub async fn skip(db: &Db, actor: &Actor, step: SetupStep) -> Result<()> {
    actor.require(if step == SetupStep::Backup { Permission::Operate } else { Permission::Administer })?;
    let mut tx = actor.begin_change(db).await?;
    settle(&mut tx, &actor.tenant.id, step).await?;
    audit::record(&mut tx, actor, Action::TenantStepSkipped, None, json!({ "setupStep": step })).await?;
    Ok(tx.commit().await?)
}

pub(crate) async fn settle(tx: &mut PgConnection, tenant: &TenantId, step: SetupStep) -> Result<()> {
    sqlx::query!("UPDATE tenants SET settled_steps = settled_steps || $2::text WHERE id = $1 AND $2 <> ALL(settled_steps)", tenant.0, step.as_str())
        .execute(tx)
        .await?;
    Ok(())
}

pub async fn note_backup(db: &Db) -> Result<()> {
    sqlx::query!("UPDATE installation SET backed_up_at = now()").execute(&db.pool).await?;
    Ok(())
}
