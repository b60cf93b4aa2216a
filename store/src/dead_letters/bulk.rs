//! An order to reprocess. It starts from `open`, so two admins who click at once cause one effect.

use domain::{
    fault::Code,
    ids::{DeadLetterId, RetryId},
    input::Checked,
    text,
    time::Timestamp,
};
use serde::Deserialize;
use serde_json::json;
use sqlx::PgConnection;
use utoipa::ToSchema;
use uuid::Uuid;
use validator::Validate;

use super::authorise;
use crate::{
    Actor, Db, Error, Result,
    audit::{self, Action},
    queue::{self, Job},
};

/// Open letters that match every field given. One of `ids`, `code` and `cause` is needed.
#[derive(Debug, Clone, Default, Deserialize, ToSchema, Validate)]
#[serde(rename_all = "camelCase")]
pub struct Selection {
    pub ids: Option<Vec<DeadLetterId>>,
    pub code: Option<String>,
    pub cause: Option<String>,
    /// Only letters up to this one, so that none arrives between looking and choosing.
    pub newest: Option<DeadLetterId>,
    /// Letters a second; as fast as possible when absent.
    #[validate(range(min = 1, max = 10_000))]
    #[schema(minimum = 1, maximum = 10000)]
    pub per_second: Option<i32>,
}

pub struct Retry {
    pub id: RetryId,
    pub user_name: String,
    pub created_at: Timestamp,
    pub per_second: Option<i32>,
    pub total: i64,
    pub waiting: i64,
    /// Waiting, or back with their workers.
    pub unsettled: i64,
    pub resolved: i64,
    pub cancelled: i64,
}

impl Retry {
    pub fn failed_again(&self) -> i64 {
        self.total - self.unsettled - self.resolved - self.cancelled
    }
}

/// Returns how many will be retried. The selection is fixed now: later arrivals are not in it.
pub async fn reprocess(db: &Db, actor: &Actor, selection: &Checked<Selection>) -> Result<u64> {
    let operator = authorise(actor)?;
    let selection = selection.valid()?;
    let ids: Option<Vec<Uuid>> = selection.ids.as_ref().map(|ids| ids.iter().map(|id| id.0).collect());
    let code = text::present(selection.code.as_deref());
    let cause = text::present(selection.cause.as_deref());
    if ids.as_ref().map_or(code.is_none() && cause.is_none(), Vec::is_empty) {
        return Err(Code::DeadLetterSelectionEmpty.at("/ids").into());
    }

    let mut tx = actor.begin_change(db).await?;
    let all_visible = sqlx::query_scalar!(
        r#"SELECT NOT EXISTS (
               SELECT unnest($3::uuid[]) EXCEPT SELECT id FROM dead_letters
               WHERE id = ANY($3) AND (tenant_id = $1 OR ($2 AND tenant_id IS NULL))
           ) AS "visible!""#,
        actor.tenant.id.0,
        operator,
        ids.as_deref()
    );
    if !all_visible.fetch_one(&mut *tx).await? {
        return Err(Error::NotFound);
    }
    let retry = order(&mut tx, actor, selection.per_second).await?;
    let chosen = sqlx::query!(
        "UPDATE dead_letters SET state = 'retrying', waiting = true, handled_by = $6, retry_id = $7
         WHERE id IN (
             SELECT id FROM dead_letters
             WHERE state = 'open' AND (tenant_id = $1 OR ($2 AND tenant_id IS NULL)) AND id <= $8
                 AND ($3::uuid[] IS NULL OR id = ANY($3))
                 AND ($4::text IS NULL OR code = $4) AND ($5::text IS NULL OR cause = $5)
             ORDER BY id FOR NO KEY UPDATE
         )",
        actor.tenant.id.0,
        operator,
        ids.as_deref(),
        code,
        cause,
        actor.id.0,
        retry,
        selection.newest.map_or(Uuid::max(), |id| id.0)
    );
    let count = chosen.execute(&mut *tx).await?.rows_affected();
    if count > 0 {
        sqlx::query!("UPDATE dead_letter_retries SET total = $2 WHERE id = $1", retry, count.cast_signed())
            .execute(&mut *tx)
            .await?;
        let only = ids.filter(|ids| ids.len() == 1).map(|ids| ids[0]);
        let detail =
            json!({ "count": count, "code": code, "cause": cause, "perSecond": selection.per_second });
        audit::record(&mut tx, actor, Action::DeadLetterReprocessed, only, detail).await?;
    } else {
        sqlx::query!("DELETE FROM dead_letter_retries WHERE id = $1", retry).execute(&mut *tx).await?;
    }
    actor.commit_with(tx, count).await
}

pub(super) async fn order(tx: &mut PgConnection, actor: &Actor, per_second: Option<i32>) -> Result<Uuid> {
    let id = Uuid::now_v7();
    sqlx::query!(
        "INSERT INTO dead_letter_retries (id, user_id, per_second) VALUES ($1, $2, $3)",
        id,
        actor.id.0,
        per_second
    )
    .execute(&mut *tx)
    .await?;
    queue::enqueue(tx, Job::RetryDeadLetters).await?;
    Ok(id)
}

/// The letters that no worker has taken are open again. Returns how many.
pub async fn cancel_retry(db: &Db, actor: &Actor, id: RetryId) -> Result<u64> {
    let operator = authorise(actor)?;
    let mut tx = actor.begin_change(db).await?;
    let found = sqlx::query!(
        "SELECT id FROM dead_letter_retries WHERE id = $1
             AND user_id IN (SELECT id FROM users WHERE tenant_id = $2) FOR NO KEY UPDATE",
        id.0,
        actor.tenant.id.0
    );
    found.fetch_optional(&mut *tx).await?.ok_or(Error::NotFound)?;
    let reopened = sqlx::query!(
        "UPDATE dead_letters SET state = 'open', waiting = false
         WHERE retry_id = $1 AND waiting AND ($2 OR tenant_id IS NOT NULL)",
        id.0,
        operator
    );
    let count = reopened.execute(&mut *tx).await?.rows_affected();
    if count > 0 {
        sqlx::query!(
            "UPDATE dead_letter_retries SET cancelled = cancelled + $2 WHERE id = $1",
            id.0,
            count as i64
        )
        .execute(&mut *tx)
        .await?;
        audit::record(&mut tx, actor, Action::DeadLetterRetryCancelled, None, json!({ "count": count }))
            .await?;
    }
    tx.commit().await?;
    Ok(count)
}

/// The tenant's orders for several letters: all that are under way, and the last one of the past hour.
pub async fn retries(db: &Db, actor: &Actor) -> Result<Vec<Retry>> {
    authorise(actor)?;
    let query = sqlx::query_as!(
        Retry,
        r#"WITH own AS (
               SELECT retry.*, person.name FROM dead_letter_retries retry JOIN users person ON person.id = user_id
               WHERE tenant_id = $1 AND total > 1
           )
           SELECT id, name AS user_name, created_at, per_second, total, cancelled,
               (SELECT count(*) FROM dead_letters WHERE retry_id = own.id AND waiting) AS "waiting!",
               (SELECT count(*) FROM dead_letters WHERE retry_id = own.id AND state = 'retrying') AS "unsettled!",
               (SELECT count(*) FROM dead_letters WHERE retry_id = own.id AND state = 'resolved') AS "resolved!"
           FROM own
           WHERE EXISTS (SELECT FROM dead_letters WHERE retry_id = own.id AND state = 'retrying')
               OR id = (SELECT id FROM own WHERE created_at > business_now() - interval '1 hour' ORDER BY id DESC
                   LIMIT 1)
           ORDER BY id DESC"#,
        actor.tenant.id.0
    );
    Ok(query.fetch_all(&db.pool).await?)
}
