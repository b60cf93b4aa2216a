//! Which replies still wait for a person, and each conversation's place in the inbox.

use domain::ids::{LeadId, TenantId};
use sqlx::PgConnection;
use uuid::Uuid;

use crate::{Result, signals};

/// Whose replies are meant.
#[derive(Clone, Copy)]
pub(crate) enum Whose<'a> {
    Lead(LeadId),
    /// One number's, of those that the marketers have.
    Number(&'a str),
}

/// Someone has had them on their screen. A flagged one still waits for a decision.
pub(crate) async fn mark_seen(
    tx: &mut PgConnection,
    tenant: &TenantId,
    whose: Whose<'_>,
    seen: i64,
) -> Result<()> {
    mark_read(tx, tenant, whose, Some(seen), false).await
}

/// As [`settle`], by someone who has also said whether they ask to stop.
pub(crate) async fn decide(
    tx: &mut PgConnection,
    tenant: &TenantId,
    whose: Whose<'_>,
    seen: i64,
) -> Result<()> {
    settle(tx, tenant, whose, Some(seen)).await?;
    mark_read(tx, tenant, whose, Some(seen), true).await
}

/// Someone has answered them. Later ones than `seen` still wait, and so does a flagged one.
pub(crate) async fn settle(
    tx: &mut PgConnection,
    tenant: &TenantId,
    whose: Whose<'_>,
    seen: Option<i64>,
) -> Result<()> {
    if let Whose::Lead(LeadId(lead)) = whose {
        signals::lock(tx, &[lead]).await?;
        sqlx::query!(
            "DELETE FROM signals
             WHERE lead_id = $1 AND code = 'REPLY' AND NOT EXISTS (SELECT FROM messages WHERE id = subject_id AND seq > $2)",
            lead,
            seen
        )
        .execute(&mut *tx)
        .await?;
        signals::refresh(tx, &[lead]).await?;
    }
    mark_read(tx, tenant, whose, seen, false).await
}

async fn mark_read(
    tx: &mut PgConnection,
    tenant: &TenantId,
    whose: Whose<'_>,
    seen: Option<i64>,
    with_flagged: bool,
) -> Result<()> {
    let (lead, number): (Option<Uuid>, Option<&str>) = match whose {
        Whose::Lead(lead) => (Some(lead.0), None),
        Whose::Number(number) => (None, Some(number)),
    };
    let numbers = sqlx::query_scalar!(
        r#"WITH marked AS (
               UPDATE messages SET is_read = true
               WHERE (lead_id = $2 OR tenant_id = $1 AND isdn = $3 AND lead_id IS NULL) AND NOT is_read
                   AND coalesce(seq <= $4, true) AND ($5 OR intent IS DISTINCT FROM 'flagged')
               RETURNING isdn
           ),
           told AS (
               UPDATE notifications SET is_read = true
               WHERE subject_id = $2 AND kind = 'reply' AND NOT is_read
                   AND NOT EXISTS (SELECT FROM messages WHERE lead_id = $2 AND NOT is_read AND seq > $4)
           )
           SELECT DISTINCT isdn AS "isdn!" FROM marked"#,
        tenant.0,
        lead,
        number,
        seen,
        with_flagged
    );
    let numbers = numbers.fetch_all(&mut *tx).await?;
    for number in &numbers {
        rank(tx, tenant, number).await?;
    }
    Ok(())
}

/// Leaves a rank only on the latest reply of each of the number's conversations.
pub(crate) async fn rank(tx: &mut PgConnection, tenant: &TenantId, number: &str) -> Result<()> {
    sqlx::query!(
        "UPDATE messages SET inbox_rank = ranked.rank
         FROM (
             SELECT id, CASE WHEN seq = max(seq) OVER conversation
                 THEN max(CASE WHEN is_read THEN 0 WHEN intent = 'flagged' THEN 2 ELSE 1 END) OVER conversation
             END AS rank
             FROM messages WHERE tenant_id = $1 AND isdn = $2 AND (inbox_rank IS NOT NULL OR NOT is_read)
             WINDOW conversation AS (PARTITION BY lead_id)
         ) ranked
         WHERE messages.id = ranked.id AND inbox_rank IS NOT NULL AND inbox_rank IS DISTINCT FROM ranked.rank",
        tenant.0,
        number
    )
    .execute(tx)
    .await?;
    Ok(())
}
