//! Counts of requests that all servers share. No address is stored, only a keyed hash.

use std::net::IpAddr;

use hmac::Mac;

use crate::{Db, Error, Keyring, Result};

pub struct Rate {
    client: Vec<u8>,
    limit: i32,
    minutes: i32,
}

impl Rate {
    pub fn new(keys: &Keyring, subject: &str, address: Option<IpAddr>, limit: i32, minutes: i32) -> Self {
        let network = match address.map(|address| address.to_canonical()) {
            Some(IpAddr::V4(address)) => address.octets().to_vec(),
            // One subscriber has a whole /64.
            Some(IpAddr::V6(address)) => address.octets()[..8].to_vec(),
            None => Vec::new(),
        };
        let client = keys
            .signing()
            .mac("rate")
            .chain_update(format!("{network:?}"))
            .chain_update(subject)
            .finalize()
            .into_bytes()
            .to_vec();
        Self { client, limit, minutes }
    }

    /// For the calls of one API token, whose hash is no secret of its own.
    pub fn of_token(token_hash: Vec<u8>, per_minute: i32) -> Self {
        Self { client: token_hash, limit: per_minute, minutes: 1 }
    }

    /// Fails if the limit has been reached, and counts nothing.
    pub async fn check(&self, db: &Db) -> Result<()> {
        let wait = sqlx::query_scalar!(
            r#"SELECT ceil(extract(epoch FROM resets_at - now()))::bigint AS "seconds!"
               FROM rates WHERE client = $1 AND requests >= $2 AND resets_at > now()"#,
            self.client,
            self.limit
        );
        let wait = wait.fetch_optional(&db.pool).await?;
        wait.map_or(Ok(()), |retry_after_seconds| Err(Error::RateLimited { retry_after_seconds }))
    }

    pub async fn count(&self, db: &Db) -> Result<()> {
        let rate = sqlx::query!(
            r#"INSERT INTO rates AS rate (client, requests, resets_at)
               VALUES ($1, 1, now() + make_interval(mins => $2))
               ON CONFLICT (client) DO UPDATE
               SET requests = CASE WHEN rate.resets_at > now() THEN rate.requests + 1 ELSE 1 END,
                   resets_at = CASE WHEN rate.resets_at > now() THEN rate.resets_at ELSE excluded.resets_at END
               RETURNING requests, least(ceil(extract(epoch FROM resets_at - now())), $2 * 60)::bigint AS "seconds!""#,
            self.client, self.minutes
        )
        .fetch_one(&db.pool)
        .await?;
        if rate.requests > self.limit {
            Err(Error::RateLimited { retry_after_seconds: rate.seconds })
        } else {
            Ok(())
        }
    }
}
