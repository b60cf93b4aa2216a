//! Activity that came while a lead had another investor id. If that id was a slip, it is a stranger's.

use domain::{
    ids::LeadId,
    leads::{HistoryKind, engagement_after},
};
use sqlx::PgConnection;

use super::{HistoryDetail, Lead, history, lock};
use crate::{Actor, Db, Result, signals};

/// Older events have faded to nothing beside so many.
const EVENTS_FOR_ENGAGEMENT: i64 = 5000;

/// How many such events wait for a person's word.
pub async fn former_activity(db: &Db, lead: &Lead) -> Result<usize> {
    Ok(events(&mut *db.pool.acquire().await?, lead.id).await?.len())
}

/// Removes them, or keeps them for good. Returns how many.
pub async fn settle_former_activity(db: &Db, actor: &Actor, id: LeadId, removes: bool) -> Result<u64> {
    let mut tx = actor.begin_change(db).await?;
    lock(&mut tx, actor, id).await?;
    let events = events(&mut tx, id).await?;
    if removes && !events.is_empty() {
        sqlx::query!("DELETE FROM lead_events WHERE lead_id = $1 AND seq = ANY($2)", id.0, &events)
            .execute(&mut *tx)
            .await?;
        count_engagement_again(&mut tx, id).await?;
        signals::lock(&mut tx, &[id.0]).await?;
        sqlx::query!(
            "WITH removed AS (DELETE FROM signals WHERE lead_id = $1 AND fades_at IS NOT NULL)
             INSERT INTO touched_leads (lead_ids) VALUES (ARRAY[$1])",
            id.0
        )
        .execute(&mut *tx)
        .await?;
        signals::refresh(&mut tx, &[id.0]).await?;
    }
    if !events.is_empty() {
        let kind = if removes { HistoryKind::ActivityRemoved } else { HistoryKind::ActivityKept };
        let entry = HistoryDetail { count: Some(events.len() as i64), ..Default::default() };
        history::record(&mut tx, actor, &[id], kind, entry).await?;
    }
    actor.commit_with(tx, events.len() as u64).await
}

/// Returns their `seq`, which events and history draw from one sequence. What came before a merge is not asked about.
async fn events(tx: &mut PgConnection, lead: LeadId) -> Result<Vec<i64>> {
    let query = sqlx::query_scalar!(
        "WITH links AS (
            SELECT seq AS since, lead(seq) OVER (ORDER BY seq) AS until, (detail ->> 'investor')::uuid AS investor
            FROM lead_history
            WHERE lead_id = $1 AND (kind = 'merged' OR kind IN ('created', 'linked', 'unlinked') AND merged_lead_id IS NULL)
        ), former AS MATERIALIZED (
            SELECT since, until FROM links
            WHERE investor IS NOT NULL AND investor IS DISTINCT FROM (SELECT investor_user_id FROM leads WHERE id = $1)
                AND until > (SELECT coalesce(max(seq), 0) FROM lead_history WHERE lead_id = $1 AND kind IN ('merged', 'activity_kept'))
        )
        SELECT seq FROM lead_events
        WHERE lead_id = $1 AND EXISTS (TABLE former) AND EXISTS (SELECT FROM former WHERE seq BETWEEN since AND until)",
        lead.0
    );
    Ok(query.fetch_all(tx).await?)
}

async fn count_engagement_again(tx: &mut PgConnection, lead: LeadId) -> Result<()> {
    let events = sqlx::query!(
        r#"SELECT type AS event_type, least(occurred_at, (SELECT business_now())) AS "at!" FROM lead_events
        WHERE lead_id = $1 ORDER BY occurred_at DESC LIMIT $2"#,
        lead.0,
        EVENTS_FOR_ENGAGEMENT
    );
    let events = events.fetch_all(&mut *tx).await?;
    let mut engagement = 0.0;
    for event in &events {
        engagement = engagement_after(engagement, event.event_type.parse()?, event.at);
    }
    let latest = events.first().map(|event| event.at);
    sqlx::query!(
        "UPDATE leads SET engagement = $2, last_event_at = $3 WHERE id = $1",
        lead.0,
        engagement,
        latest
    )
    .execute(tx)
    .await?;
    Ok(())
}
