//! Changes to how a company works its leads. Every actor has the result, in `Tenant::lead_settings` and `Tenant::stages`.

use domain::{
    access::Permission,
    fault::Code,
    input::Checked,
    lead_settings::LeadSettings,
    named::names,
    signals::SignalCode,
    stages::{StageInput, Stages},
};
use serde_json::json;
use sqlx::PgConnection;

use crate::{
    Actor, Db, Error, Result,
    audit::{self, Action},
    db::lock_name,
    leads::stage::stages_lock,
    signals,
    tenant::{self, Tenant},
};

/// A signal that is turned off leaves Today at once, and activity that may no longer wait is deleted.
pub async fn save(db: &Db, actor: &Actor, input: &Checked<LeadSettings>) -> Result<LeadSettings> {
    actor.require(Permission::Administer)?;
    let mut tx = actor.begin_change(db).await?;
    let before = lock(&mut tx, actor).await?.lead_settings;
    actor.check_version(&before.version())?;
    let (typed, mut faults) = input.with_faults();
    if typed.day_ends_at <= typed.day_starts_at {
        faults.push(Code::WorkingDayEmpty.at("/dayEndsAt"));
    }
    let mut settings = faults.finish(Some(typed.clone()))?;
    settings.signals_off.sort_unstable();
    settings.signals_off.dedup();
    let tenant = &actor.tenant.id.0;
    sqlx::query!("UPDATE tenants SET lead_settings = $2 WHERE id = $1", tenant, json!(settings))
        .execute(&mut *tx)
        .await?;
    if settings.signals_off != before.signals_off {
        close_signals(&mut tx, actor, &names(&settings.signals_off)).await?;
    }
    let is_turned_on = |code: SignalCode| settings.is_on(code) && !before.is_on(code);
    if is_turned_on(SignalCode::NewRequest) {
        let leads = sqlx::query_scalar!(
            "SELECT lead_id FROM interest_requests WHERE tenant_id = $1 AND handled_at IS NULL",
            tenant
        );
        let leads = leads.fetch_all(&mut *tx).await?;
        signals::raise_waiting_requests(&mut tx, &settings, &leads).await?;
    }
    if is_turned_on(SignalCode::TaskDue) {
        let leads = sqlx::query_scalar!(
            "SELECT lead_id FROM lead_work WHERE tenant_id = $1 AND due_tasks > 0",
            tenant
        );
        let leads = leads.fetch_all(&mut *tx).await?;
        signals::raise_overdue_tasks(&mut tx, &settings, &leads).await?;
    }
    if before.keeps_unmatched_activity && !settings.keeps_unmatched_activity {
        sqlx::query!("DELETE FROM waiting_activity WHERE tenant_id = $1", tenant).execute(&mut *tx).await?;
    }
    audit::record(
        &mut tx,
        actor,
        Action::LeadSettingsChanged,
        None,
        audit::differences(&json!(before), &json!(settings)),
    )
    .await?;
    tx.commit().await?;
    Ok(settings)
}

async fn close_signals(tx: &mut PgConnection, actor: &Actor, codes: &[String]) -> Result<()> {
    let leads = sqlx::query_scalar!(
        "SELECT lead_id FROM signals JOIN lead_work USING (lead_id) WHERE tenant_id = $1 AND code = ANY($2) AND is_open",
        actor.tenant.id.0,
        codes
    );
    let leads = leads.fetch_all(&mut *tx).await?;
    signals::lock(tx, &leads).await?;
    sqlx::query!(
        "UPDATE signals SET is_open = false WHERE lead_id = ANY($1) AND code = ANY($2)",
        &leads,
        codes
    )
    .execute(&mut *tx)
    .await?;
    signals::refresh(tx, &leads).await
}

/// A stage can be left out only while no lead is in it.
pub async fn replace_stages(db: &Db, actor: &Actor, rows: Vec<StageInput>) -> Result<Stages> {
    actor.require(Permission::Administer)?;
    let mut tx = actor.begin_change(db).await?;
    lock_name(&mut tx, &stages_lock(&actor.tenant.id)).await?;
    let before = lock(&mut tx, actor).await?.stages;
    actor.check_version(&before.version())?;
    let stages = before.replaced_by(rows)?;
    for removed in before.0.iter().filter(|stage| stages.find(&stage.key).is_none()) {
        let leads = sqlx::query_scalar!(
            r#"SELECT count(*) AS "count!" FROM lead_work WHERE tenant_id = $1 AND stage = $2"#,
            actor.tenant.id.0,
            removed.key
        );
        let leads = leads.fetch_one(&mut *tx).await?;
        if leads > 0 {
            let fault = Code::StageInUse.fault().number("count", leads);
            return Err(Error::Conflict(match &removed.name {
                Some(name) => fault.text("name", name),
                None => fault.text("standardStage", &removed.key),
            }));
        }
    }
    sqlx::query!("UPDATE tenants SET stages = $2 WHERE id = $1", actor.tenant.id.0, json!(stages))
        .execute(&mut *tx)
        .await?;
    let names: Vec<&String> =
        stages.0.iter().map(|stage| stage.name.as_ref().unwrap_or(&stage.key)).collect();
    audit::record(&mut tx, actor, Action::StagesChanged, None, json!({ "stages": names })).await?;
    tx.commit().await?;
    Ok(stages)
}

async fn lock(tx: &mut PgConnection, actor: &Actor) -> Result<Tenant> {
    sqlx::query!("SELECT FROM tenants WHERE id = $1 FOR NO KEY UPDATE", actor.tenant.id.0)
        .execute(&mut *tx)
        .await?;
    tenant::get(tx, &actor.tenant.id).await
}
