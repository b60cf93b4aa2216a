use std::time::Duration;

use domain::ids::ConnectionId;

use crate::{Db, Result};

/// Books the gateway for `duration`, and returns how long it is until the booking starts.
pub async fn book(db: &Db, gateway: ConnectionId, duration: Duration) -> Result<Duration> {
    let wait = sqlx::query_scalar!(
        r#"INSERT INTO sms_pace AS pace VALUES ($1, clock_timestamp() + make_interval(secs => $2))
           ON CONFLICT (connection_id) DO UPDATE SET free_at = greatest(pace.free_at,
               clock_timestamp()) + make_interval(secs => $2)
           RETURNING extract(epoch FROM free_at - clock_timestamp())::float8 - $2 AS "wait!""#,
        gateway.0,
        duration.as_secs_f64()
    )
    .fetch_one(&db.pool)
    .await?;
    Ok(Duration::from_secs_f64(wait.max(0.0)))
}
