//! What an admin does with dead letters. Each change starts from `open`, so two admins
//! who click at once cause one effect.

use domain::{
    activity::{Content, Contract, Record},
    fault::Code,
    ids::DeadLetterId,
    text,
};
use serde::Deserialize;
use serde_json::json;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{authorise, get};
use crate::{
    Actor, Db, Error, Result,
    audit::{self, Action},
    jobs::{self, Job},
};

const MAX_REASON_CHARS: usize = 500;

/// Open letters that match every field given. At least one is needed.
#[derive(Debug, Clone, Default, Deserialize, ToSchema)]
pub struct Selection {
    pub ids: Option<Vec<DeadLetterId>>,
    pub code: Option<String>,
    pub cause: Option<String>,
}

/// Returns how many will be retried. The selection is fixed now: later arrivals are not in it.
pub async fn reprocess(db: &Db, actor: &Actor, selection: &Selection) -> Result<u64> {
    let operator = authorise(actor)?;
    let ids: Option<Vec<Uuid>> = selection.ids.as_ref().map(|ids| ids.iter().map(|id| id.0).collect());
    let (code, cause) = (text::present(selection.code.as_deref()), text::present(selection.cause.as_deref()));
    if ids.as_ref().map_or(code.is_none() && cause.is_none(), Vec::is_empty) {
        return Err(Code::DeadLetterSelectionEmpty.at("/ids").into());
    }
    let mut tx = db.begin().await?;
    let all_visible = sqlx::query_scalar!(
        r#"SELECT NOT EXISTS (
            SELECT unnest($3::uuid[]) EXCEPT SELECT id FROM dead_letters WHERE id = ANY($3) AND (tenant_id = $1 OR ($2 AND tenant_id IS NULL))
        ) AS "visible!""#,
        actor.tenant.id.0,
        operator,
        ids.as_deref()
    );
    if !all_visible.fetch_one(&mut *tx).await? {
        return Err(Error::NotFound);
    }
    let chosen = sqlx::query!(
        "UPDATE dead_letters SET state = 'retrying', handled_by = $6 WHERE id IN (
            SELECT id FROM dead_letters WHERE state = 'open' AND (tenant_id = $1 OR ($2 AND tenant_id IS NULL))
                AND ($3::uuid[] IS NULL OR id = ANY($3)) AND ($4::text IS NULL OR code = $4) AND ($5::text IS NULL OR cause = $5)
            ORDER BY id FOR UPDATE
        )",
        actor.tenant.id.0,
        operator,
        ids.as_deref(),
        code,
        cause,
        actor.id.0
    );
    let count = chosen.execute(&mut *tx).await?.rows_affected();
    if count > 0 {
        let only = ids.filter(|ids| ids.len() == 1).map(|ids| ids[0]);
        audit::record(
            &mut tx,
            actor,
            Action::DeadLetterReprocessed,
            only,
            json!({ "count": count, "code": code, "cause": cause }),
        )
        .await?;
        jobs::enqueue(&mut tx, Job::RetryDeadLetters).await?;
    }
    tx.commit().await?;
    Ok(count)
}

/// Stores a corrected message beside the original, and retries it.
pub async fn correct(
    db: &Db,
    actor: &Actor,
    contract: &Contract,
    id: DeadLetterId,
    message: &str,
) -> Result<()> {
    let detail = get(db, actor, id).await?;
    let message = message.replace("\r\n", "\n");
    let mut record = Record { topic: detail.letter.topic, headers: detail.headers, body: detail.original };
    let first_investor = contract.read(&record).investor;
    record.body = message.clone().into_bytes();
    let reading = contract.read(&record);
    if let Content::Invalid(faults) = reading.content {
        return Err(faults.into());
    }

    let mut tx = db.begin().await?;
    if detail.letter.has_tenant && reading.investor != first_investor {
        let stays = sqlx::query_scalar!(
            r#"SELECT EXISTS (SELECT FROM leads WHERE investor_user_id = $1 AND tenant_id = $2 AND status = 'Active') AS "stays!""#,
            reading.investor.map(|investor| investor.0),
            actor.tenant.id.0
        );
        if !stays.fetch_one(&mut *tx).await? {
            return Err(Code::CorrectionOutsideTenant.at("/Payload/UserId").into());
        }
    }
    let corrected = sqlx::query!(
        "UPDATE dead_letters SET state = 'retrying', correction = $2, handled_by = $3 WHERE id = $1 AND state = 'open'",
        id.0,
        message,
        actor.id.0
    );
    expect_open(corrected.execute(&mut *tx).await?.rows_affected())?;
    audit::record(&mut tx, actor, Action::DeadLetterCorrected, Some(id.0), json!({})).await?;
    jobs::enqueue(&mut tx, Job::RetryDeadLetters).await?;
    Ok(tx.commit().await?)
}

pub async fn discard(db: &Db, actor: &Actor, id: DeadLetterId, reason: Option<&str>) -> Result<()> {
    get(db, actor, id).await?;
    let reason = text::line(reason, "/reason", MAX_REASON_CHARS)?;
    let mut tx = db.begin().await?;
    let discarded = sqlx::query!(
        "UPDATE dead_letters SET state = 'discarded', discard_reason = $2, handled_by = $3 WHERE id = $1 AND state = 'open'",
        id.0,
        reason,
        actor.id.0
    );
    expect_open(discarded.execute(&mut *tx).await?.rows_affected())?;
    audit::record(&mut tx, actor, Action::DeadLetterDiscarded, Some(id.0), json!({ "reason": reason }))
        .await?;
    Ok(tx.commit().await?)
}

fn expect_open(changed_rows: u64) -> Result<()> {
    if changed_rows == 0 { Err(Error::Conflict(Code::DeadLetterNotOpen.fault())) } else { Ok(()) }
}
