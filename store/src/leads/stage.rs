//! Moves leads from one stage to another.

use domain::{
    fault::Code,
    ids::{LeadId, TenantId},
    input::Checked,
    leads::HistoryKind,
    stages::{self, Stage, StageChange, Stages},
    text,
};
use sqlx::PgConnection;
use uuid::Uuid;

use super::{HistoryDetail, history, lock_survivor, routing};
use crate::{Actor, Db, Error, Result, db::share_name, signals, tenant};

/// An admin who changes the stages holds it alone, so no lead moves into a stage that is being removed.
pub(crate) fn stages_lock(tenant: &TenantId) -> String {
    format!("stages {tenant}")
}

pub(crate) async fn current_stages(tx: &mut PgConnection, tenant: &TenantId) -> Result<Stages> {
    share_name(tx, &stages_lock(tenant)).await?;
    Ok(tenant::get(tx, tenant).await?.stages)
}

pub async fn set_stage(db: &Db, actor: &Actor, id: LeadId, input: &Checked<StageChange>) -> Result<()> {
    let mut tx = actor.begin_change(db).await?;
    let id = lock_survivor(&mut tx, actor, id).await?.id;
    let (input, mut faults) = input.with_faults();
    let stages = current_stages(&mut tx, &actor.tenant.id).await?;
    let stage = faults.check(stages.choose(input.stage.as_deref(), "/stage"));
    let stage = faults.finish(stage)?;
    let current = sqlx::query_scalar!("SELECT stage FROM lead_work WHERE lead_id = $1", id.0)
        .fetch_one(&mut *tx)
        .await?;
    if text::present(input.from.as_deref()).is_some_and(|seen| seen != current) && stage.key != current {
        return Err(Error::Conflict(Code::StageChanged.at("/stage")));
    }
    move_all(&mut tx, actor, &[id], stage, input.reason.as_deref()).await?;
    Ok(tx.commit().await?)
}

/// The caller has locked them. A won or lost lead leaves Today. Returns how many changed.
pub(crate) async fn move_all(
    tx: &mut PgConnection,
    actor: &Actor,
    leads: &[LeadId],
    stage: &Stage,
    reason: Option<&str>,
) -> Result<usize> {
    let reason = reason.filter(|_| stage.key == stages::LOST);
    let ids: Vec<Uuid> = leads.iter().map(|lead| lead.0).collect();
    signals::lock(tx, &ids).await?;
    let moved = sqlx::query_scalar!(
        "UPDATE lead_work SET stage = $2, lost_reason = $3, stage_since = business_now()
         WHERE lead_id = ANY($1) AND (stage <> $2 OR $3::text IS NOT NULL AND lost_reason IS DISTINCT FROM $3) RETURNING lead_id",
        &ids,
        stage.key,
        reason
    );
    let moved = moved.fetch_all(&mut *tx).await?;
    if [stages::WON, stages::LOST].contains(&stage.key.as_str()) {
        routing::stop_waiting(tx, &moved).await?;
        sqlx::query!(
            "DELETE FROM tasks WHERE lead_id = ANY($1) AND title IS NULL AND done_at IS NULL",
            &moved
        )
        .execute(&mut *tx)
        .await?;
        signals::clear(tx, &moved, None).await?;
    }
    let moved: Vec<LeadId> = moved.into_iter().map(LeadId).collect();
    let entry =
        HistoryDetail { stage: Some(stage.clone()), text: reason.map(String::from), ..Default::default() };
    history::record(tx, actor, &moved, HistoryKind::StageChanged, entry).await?;
    Ok(moved.len())
}

/// Someone who asks again is no longer lost.
pub(super) async fn restart_if_lost(tx: &mut PgConnection, stages: &Stages, lead: LeadId) -> Result<()> {
    let restarted = sqlx::query!(
        "UPDATE lead_work SET stage = 'new', lost_reason = NULL, stage_since = business_now() WHERE lead_id = $1 AND stage = 'lost'",
        lead.0
    );
    if restarted.execute(&mut *tx).await?.rows_affected() > 0 {
        let entry = HistoryDetail { stage: stages.find(stages::NEW).cloned(), ..Default::default() };
        history::append(tx, None, &[lead], HistoryKind::StageChanged, &entry).await?;
    }
    Ok(())
}
