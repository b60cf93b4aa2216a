//! A gateway's streak of failed messages. Every sender obeys it, and every answer adds to it or ends it.

use std::time::Duration;

use domain::{
    ids::ConnectionId,
    sms::{Outgoing, Streak, Submission, Submitted},
    time::Timestamp,
};

use sqlx::PgConnection;

use crate::Result;

pub(crate) struct GatewayState {
    pub streak: Streak,
    /// Business time, at or before the attempt of the streak's first message.
    pub since: Option<Timestamp>,
    pub is_resting: bool,
    was_passed_over: bool,
}

/// The lock also makes a gateway's runs take their messages in turn.
pub(crate) async fn lock(tx: &mut PgConnection, gateway: ConnectionId) -> Result<GatewayState> {
    let row = sqlx::query!(
        r#"SELECT failures, unclear_in_a_row, fault, streak_since, rests_until > clock_timestamp() AS "is_resting!",
               passed_over_for IS NOT NULL AS "was_passed_over!"
           FROM connections WHERE id = $1 FOR NO KEY UPDATE"#,
        gateway.0
    )
    .fetch_one(tx)
    .await?;
    let cause = row.fault.map(serde_json::from_value).transpose()?;
    Ok(GatewayState {
        streak: Streak { failures: row.failures, unclear: row.unclear_in_a_row, cause },
        since: row.streak_since,
        is_resting: row.is_resting,
        was_passed_over: row.was_passed_over,
    })
}

pub(crate) async fn rest(tx: &mut PgConnection, gateway: ConnectionId, length: Duration) -> Result<()> {
    sqlx::query!(
        "UPDATE connections SET rests_until = clock_timestamp() + make_interval(secs => $2) WHERE id = $1",
        gateway.0,
        length.as_secs_f64()
    )
    .execute(tx)
    .await?;
    Ok(())
}

/// Adds the answers to messages that were taken at `taken_at`, and returns the state after them.
pub(crate) async fn record(
    tx: &mut PgConnection,
    gateway: ConnectionId,
    answers: &[(Outgoing, Submitted)],
    taken_at: Timestamp,
) -> Result<GatewayState> {
    let before = lock(tx, gateway).await?;
    let streak = before.streak.clone().after(answers);
    let was_broken = answers.iter().any(|(_, submitted)| submitted.submission == Submission::Accepted);
    if was_broken && before.was_passed_over {
        sqlx::query!(
            "UPDATE connections SET passed_over_until = '-infinity', passed_over_for = NULL WHERE id = $1",
            gateway.0
        )
        .execute(&mut *tx)
        .await?;
    }
    if streak.failures == 0 && before.streak.failures == 0 {
        return Ok(before);
    }
    let since = before.since.filter(|_| !was_broken).map_or(taken_at, |since| since.min(taken_at));
    let since = (streak.failures > 0).then_some(since);
    let fault = streak.cause.as_ref().filter(|_| streak.is_failing());
    sqlx::query!(
        "UPDATE connections SET failures = $2, unclear_in_a_row = $3, streak_since = $4, fault = $5, checked_at = now()
         WHERE id = $1",
        gateway.0,
        streak.failures,
        streak.unclear,
        since,
        fault.map(serde_json::to_value).transpose()?
    )
    .execute(&mut *tx)
    .await?;
    if streak.is_failing() {
        rest(tx, gateway, streak.rest()).await?;
    }
    Ok(GatewayState { is_resting: streak.is_failing(), streak, since, ..before })
}
