//! Finds work that is due and has no live job: because its time came, or a node died.

use tower_sessions::ExpiredDeletion;

use crate::{
    Db, Error, Result, access, campaigns, clock, db::try_lock_name, dead_letters, figures, jobs, leads,
    queue, tallies, website,
};

/// Returns whether the sandbox clock is still on its way.
pub async fn sweep(db: &Db) -> Result<bool> {
    let clock_is_moving = clock::step(db).await?;
    leads::expire_due(db).await?;
    campaigns::complete_finished(db).await?;
    let mut tx = db.begin_system_work().await?;
    if try_lock_name(&mut tx, "sweep").await? {
        let due = jobs::all_due(&mut tx).await?;
        queue::enqueue_unless_live(&mut tx, due).await?;
    }
    tx.commit().await?;
    db.note_change();
    Ok(clock_is_moving)
}

/// Removes what nobody will read again.
pub async fn tidy(db: &Db) -> Result<()> {
    queue::prune(db).await?;
    jobs::forget_old_failures(db).await?;
    tallies::fold(db).await?;
    figures::fold(db).await?;
    dead_letters::fold_counts(db).await?;
    website::tidy_waiting(db).await?;
    access::session_store(db).delete_expired().await.map_err(Error::internal)?;
    let deletions = [
        // A part that is late may still complete its reply for a day.
        sqlx::query!(
            "DELETE FROM reply_parts USING messages WHERE messages.id = message_id
                 AND created_at < business_now() - CASE WHEN is_incomplete THEN interval '1 day' ELSE interval '1 hour' END"
        ),
        sqlx::query!("DELETE FROM rates WHERE resets_at < now()"),
        sqlx::query!("DELETE FROM connection_tests WHERE created_at < now() - interval '5 min'"),
        sqlx::query!("DELETE FROM user_sessions WHERE seen_at < now() - interval '1 day'"),
        sqlx::query!("DELETE FROM password_links WHERE expires_at < now()"),
        sqlx::query!("DELETE FROM once_keys WHERE created_at < now() - interval '1 day'"),
        sqlx::query!(
            "DELETE FROM lead_walks
             WHERE created_at < now() - CASE WHEN is_complete THEN interval '1 day' ELSE interval '1 hour' END"
        ),
        sqlx::query!("DELETE FROM sms_receipts WHERE received_at < now() - interval '1 day' AND retry_at > now()"),
        sqlx::query!(
            "DELETE FROM sms_parts WHERE ctid = ANY(ARRAY(
                 SELECT ctid FROM sms_parts WHERE created_at < now() - interval '14 days' LIMIT 50000
             ))"
        ),
        sqlx::query!(
            "DELETE FROM lead_imports
             WHERE created_at < now() - interval '7 days' AND status IN ('PREVIEWED', 'DONE', 'FAILED')"
        ),
        sqlx::query!(
            "DELETE FROM uploads WHERE created_at < now() - interval '1 day'
                 AND NOT EXISTS (SELECT FROM cohorts WHERE upload_id = uploads.id AND status = 'BUILDING')
                 AND NOT EXISTS (SELECT FROM lead_imports WHERE upload_id = uploads.id AND status = 'READING')"
        ),
    ];
    for deletion in deletions {
        deletion.execute(&db.pool).await?;
    }
    Ok(())
}
