//! Raises and clears the signals that put a lead on Today. Whoever changes a lead's signals first locks its work.

use domain::{
    lead_settings::LeadSettings,
    named::Named,
    signals::{Signal, SignalCode},
};
use serde_json::json;
use sqlx::PgConnection;
use uuid::Uuid;

use crate::Result;

pub(crate) async fn lock(tx: &mut PgConnection, leads: &[Uuid]) -> Result<()> {
    sqlx::query!("SELECT FROM lead_work WHERE lead_id = ANY($1) ORDER BY lead_id FOR NO KEY UPDATE", leads)
        .execute(tx)
        .await?;
    Ok(())
}

/// An open signal keeps its place on Today, and takes the newer detail.
pub(crate) async fn raise(
    tx: &mut PgConnection,
    settings: &LeadSettings,
    raised: &[(Uuid, Signal)],
) -> Result<()> {
    let raised: Vec<_> = raised.iter().filter(|(_, signal)| settings.is_on(signal.code)).collect();
    if raised.is_empty() {
        return Ok(());
    }
    let leads: Vec<Uuid> = raised.iter().map(|&&(lead, _)| lead).collect();
    lock(tx, &leads).await?;
    let rows = raised.iter().map(|(lead, Signal { code, subject_id, detail })| {
        json!({ "lead": lead, "code": code, "subject": subject_id, "detail": detail, "waits": code.waits_for_agent() })
    });
    sqlx::query!(
        "INSERT INTO signals AS known (lead_id, code, subject_id, detail, raised_at, fades_at)
         SELECT DISTINCT ON (lead, code, subject) lead, code, subject, detail, now,
             CASE WHEN NOT waits THEN now + make_interval(days => $2) END
         FROM jsonb_to_recordset($1) AS raised (lead uuid, code text, subject uuid, detail jsonb, waits boolean), business_now() now
         WHERE EXISTS (SELECT FROM lead_work WHERE lead_id = lead AND may_be_contacted)
         ON CONFLICT (lead_id, code, subject_id) DO UPDATE SET detail = excluded.detail, fades_at = excluded.fades_at,
             is_open = true, raised_at = CASE WHEN known.is_open THEN known.raised_at ELSE excluded.raised_at END,
             seq = CASE WHEN known.is_open THEN known.seq ELSE excluded.seq END",
        serde_json::Value::from_iter(rows),
        settings.signal_days
    )
    .execute(&mut *tx)
    .await?;
    refresh(tx, &leads).await
}

/// Raises again the requests that still wait. A snooze, a wish for no contact or a setting has kept them off Today.
pub(crate) async fn raise_waiting_requests(
    tx: &mut PgConnection,
    settings: &LeadSettings,
    leads: &[Uuid],
) -> Result<()> {
    let waiting = sqlx::query!(
        "SELECT lead_id, id FROM interest_requests JOIN lead_work USING (lead_id)
         WHERE lead_id = ANY($1) AND handled_at IS NULL AND consent_withdrawn_at IS NULL AND stage NOT IN ('won', 'lost')",
        leads
    );
    let waiting = waiting.fetch_all(&mut *tx).await?;
    let raised: Vec<_> = waiting
        .iter()
        .map(|request| (request.lead_id, Signal::about(SignalCode::NewRequest, request.id)))
        .collect();
    raise(tx, settings, &raised).await
}

pub(crate) async fn raise_overdue_tasks(
    tx: &mut PgConnection,
    settings: &LeadSettings,
    leads: &[Uuid],
) -> Result<()> {
    let due = sqlx::query!(
        "SELECT lead_id, id FROM tasks WHERE lead_id = ANY($1) AND is_due AND done_at IS NULL",
        leads
    );
    let due = due.fetch_all(&mut *tx).await?;
    let raised: Vec<_> =
        due.iter().map(|task| (task.lead_id, Signal::about(SignalCode::TaskDue, task.id))).collect();
    raise(tx, settings, &raised).await
}

/// Takes the leads off Today, until something happens that is not known yet.
/// With `seen`, a place in the timeline, whatever came after that counts as not known.
pub(crate) async fn clear(tx: &mut PgConnection, leads: &[Uuid], seen: Option<i64>) -> Result<()> {
    lock(tx, leads).await?;
    sqlx::query!(
        "WITH examined AS (
             UPDATE lead_work SET examined_seq = least(last_seq, $2) FROM leads
             WHERE lead_id = ANY($1) AND id = lead_id AND examined_seq < least(last_seq, $2)
         )
         UPDATE signals SET is_open = false, cleared_seq = least(last_seq, $2) FROM leads
         WHERE lead_id = ANY($1) AND id = lead_id AND is_open AND coalesce(seq <= $2, true)",
        leads,
        seen
    )
    .execute(&mut *tx)
    .await?;
    refresh(tx, leads).await
}

/// For requests or tasks that no longer wait.
pub(crate) async fn remove(
    tx: &mut PgConnection,
    lead: Uuid,
    code: SignalCode,
    subjects: &[Uuid],
) -> Result<()> {
    lock(tx, &[lead]).await?;
    sqlx::query!(
        "DELETE FROM signals WHERE lead_id = $1 AND code = $2 AND subject_id = ANY($3)",
        lead,
        code.as_str(),
        subjects
    )
    .execute(&mut *tx)
    .await?;
    refresh(tx, &[lead]).await
}

/// Works out each lead's next task and its place on Today.
pub(crate) async fn refresh(tx: &mut PgConnection, leads: &[Uuid]) -> Result<()> {
    sqlx::query_file!("src/signals/refresh.sql", leads).execute(tx).await?;
    Ok(())
}

/// Closes up to `limit` signals that nobody has acted on in time. Returns whether there were any.
pub(crate) async fn fade(tx: &mut PgConnection, limit: i64) -> Result<bool> {
    let due = sqlx::query_scalar!(
        "SELECT lead_id FROM signals WHERE is_open AND fades_at <= (SELECT business_now()) LIMIT $1",
        limit
    );
    let leads = due.fetch_all(&mut *tx).await?;
    lock(tx, &leads).await?;
    sqlx::query!("UPDATE signals SET is_open = false WHERE lead_id = ANY($1) AND is_open AND fades_at <= (SELECT business_now())", &leads)
        .execute(&mut *tx)
        .await?;
    refresh(tx, &leads).await?;
    Ok(!leads.is_empty())
}
