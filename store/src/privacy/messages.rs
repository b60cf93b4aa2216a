//! What erasure owes to campaigns before it deletes a person's messages: right totals, and no second or unwanted SMS.

use domain::{fault::Code, sms::MessageState};
use sqlx::PgConnection;

use super::{holdings::OF_COHORTS, subject::Subject};
use crate::{
    Actor, Db, Error, Result,
    erased_numbers::{self, NumberKey},
    sending::{self, CountChanges},
};

/// A message that waits counts as skipped, and one that a lost worker left in doubt as unknown.
pub async fn close_books(tx: &mut PgConnection, actor: &Actor, numbers: &[String]) -> Result<()> {
    // Runs are locked before their messages, in the same order as the sender locks them.
    let runs = sqlx::query_scalar!(
        "SELECT run.id FROM campaign_runs run JOIN campaigns ON campaigns.id = campaign_id
        WHERE tenant_id = $1 AND run.id IN (SELECT run_id FROM deliveries WHERE isdn = ANY($2))
        ORDER BY run.id FOR NO KEY UPDATE OF run",
        actor.tenant.id.0,
        numbers
    );
    let runs = runs.fetch_all(&mut *tx).await?;
    let unsent = sqlx::query!(
        r#"SELECT run_id, state = 'sending' AS "is_in_flight!", lease_until > now() AS "has_worker!"
        FROM deliveries JOIN campaign_runs run ON run.id = run_id
        WHERE run_id = ANY($1) AND isdn = ANY($2) AND state IN ('queued', 'sending')"#,
        &runs,
        numbers
    );
    for message in unsent.fetch_all(&mut *tx).await? {
        // Its worker is about to write the number again, with the gateway's answer.
        if message.is_in_flight && message.has_worker {
            return Err(Error::Conflict(Code::ErasureWaitsForMessage.fault()));
        }
        let state = if message.is_in_flight { MessageState::Unknown } else { MessageState::Skipped };
        sending::add_to_counts(tx, message.run_id.into(), CountChanges::default().with(state, 1)).await?;
    }
    Ok(())
}

/// Keeps, as hashes, which numbers have said no, were texted lately, or were in a day's cohort or a journey.
pub async fn remember_numbers(
    db: &Db,
    tx: &mut PgConnection,
    actor: &Actor,
    subject: &Subject,
) -> Result<()> {
    let NumberKey(key) = erased_numbers::key_or_new(db, tx, &actor.tenant.id).await?;
    let business = &actor.tenant.business;
    let quiet_hours = if business.cap_messages.is_some() { 24 * business.cap_days } else { 12 };
    let statement = format!(
        "INSERT INTO erased_numbers AS known (tenant_id, hash, is_opted_out, quiet_until, cohort_days)
        SELECT $1, number_hash($9, number),
            EXISTS (SELECT FROM opt_outs WHERE tenant_id = $1 AND isdn = number AND isdn = ANY($4))
                OR EXISTS (SELECT FROM leads WHERE id = ANY($2) AND do_not_contact_at IS NOT NULL),
            coalesce((
                SELECT max(attempted_at) + make_interval(hours => $10)
                FROM deliveries JOIN campaign_runs run ON run.id = run_id JOIN campaigns ON campaigns.id = campaign_id
                WHERE tenant_id = $1 AND isdn = number AND state IN ('sending', 'sent', 'delivered', 'unknown')
            ), '-infinity'),
            ARRAY(
                SELECT family_id || ' ' || to_char(business_date, 'YYYY-MM-DD')
                FROM (TABLE cohort_members UNION ALL TABLE cancelled_members) member WHERE isdn = number AND {OF_COHORTS}
                UNION
                SELECT entry.family_id || ' journey' FROM journey_entries entry JOIN campaigns ON campaigns.id = campaign_id
                WHERE person = number AND tenant_id = $1 AND NOT is_held
            )
        FROM unnest($3::text[]) number
        ON CONFLICT (tenant_id, hash) DO UPDATE SET
            is_opted_out = known.is_opted_out OR excluded.is_opted_out,
            quiet_until = greatest(known.quiet_until, excluded.quiet_until),
            cohort_days = known.cohort_days || excluded.cohort_days,
            erased_at = excluded.erased_at"
    );
    subject.bind(statement).bind(key).bind(quiet_hours).execute(tx).await?;
    Ok(())
}
