//! One worker at a time holds a destination, and takes its deliveries as they fall due.

use std::time::Instant;

use domain::{
    ids::{DestinationId, TenantId},
    intake::PURPOSE,
    outbox::{BREAKER_FAILURES, DestinationKind, Envelope, EventKind, SCHEMA_VERSION},
};
use serde::Deserialize;
use uuid::Uuid;

use crate::{
    Db, Error, Lease, Result,
    db::Tx,
    dead_letters::FailedAttempt,
    jobs::{self, Job},
};

pub struct Dispatcher {
    pub tenant: TenantId,
    pub kind: DestinationKind,
    pub lease: Lease,
    pub(super) id: DestinationId,
    pub(super) max_attempts: usize,
    db: Db,
    /// It commits with the first `take`, which saves an idle outbox a trip to the disk.
    claim: Option<Held>,
}

pub struct Delivery {
    pub event: Envelope,
    /// An earlier attempt may have got through.
    pub in_doubt: bool,
    /// As they are at this attempt. Absent for an event that is about nobody.
    pub person: Option<Person>,
    pub traceparent: Option<String>,
    pub(super) id: Uuid,
    pub(super) last_chance: bool,
    pub(super) failures: Vec<FailedAttempt>,
}

#[derive(Deserialize)]
pub struct Person {
    pub reference: String,
    pub opportunity: String,
    pub name: Option<String>,
    pub email: Option<String>,
    pub phone: Option<String>,
    pub consents: bool,
    pub erased: bool,
}

/// The destination's breaker, in a transaction in which it is still this worker's.
pub(super) struct Held {
    pub tx: Tx,
    pub failures: i32,
    may_send: bool,
}

impl Delivery {
    pub fn lacks_consent(&self) -> bool {
        self.event.kind == EventKind::InterestSubmitted
            && !self.person.as_ref().is_some_and(|person| person.consents)
    }
}

pub async fn claim(db: &Db, id: DestinationId, max_attempts: usize) -> Result<Option<Dispatcher>> {
    let asked_at = Instant::now();
    let mut tx = db.begin().await?;
    let claimed = sqlx::query!(
        r#"UPDATE outbox_destinations SET lease_token = lease_token + 1,
               lease_until = now() + make_interval(secs => $2)
           WHERE id = $1 AND lease_until < now() AND EXISTS (SELECT FROM due_deliveries WHERE destination_id = $1)
           RETURNING tenant_id, kind, lease_token, failures,
               enabled AND NOT paused AND rests_until <= now() AS "may_send!""#,
        id.0,
        Lease::SECONDS
    );
    let Some(row) = claimed.fetch_optional(&mut *tx).await? else { return Ok(None) };
    Ok(Some(Dispatcher {
        tenant: TenantId(row.tenant_id),
        kind: row.kind.parse()?,
        lease: Lease::granted(row.lease_token, asked_at),
        id,
        max_attempts,
        db: db.clone(),
        claim: Some(Held { tx, failures: row.failures, may_send: row.may_send }),
    }))
}

impl Dispatcher {
    /// Checks the fencing token and renews the lease.
    pub(super) async fn lock(&mut self) -> Result<Held> {
        if let Some(claim) = self.claim.take() {
            return Ok(claim);
        }
        let asked_at = Instant::now();
        let mut tx = self.db.begin().await?;
        let renewed = sqlx::query!(
            r#"UPDATE outbox_destinations SET lease_until = now() + make_interval(secs => $3)
               WHERE id = $1 AND lease_token = $2
               RETURNING failures, enabled AND NOT paused AND rests_until <= now() AS "may_send!""#,
            self.id.0,
            self.lease.token,
            Lease::SECONDS
        );
        let row = renewed.fetch_optional(&mut *tx).await?.ok_or(Error::LeaseLost)?;
        self.lease = Lease::granted(self.lease.token, asked_at);
        Ok(Held { tx, failures: row.failures, may_send: row.may_send })
    }

    /// Fills the window beside the aggregates that are `in_flight`. A half-open breaker lets one through.
    pub async fn take(&mut self, window: usize, in_flight: &[Uuid]) -> Result<Vec<Delivery>> {
        let mut held = self.lock().await?;
        let window = match (held.may_send, held.failures) {
            (false, _) => 0,
            (true, BREAKER_FAILURES..) => 1,
            (true, _) => window,
        };
        let rows = sqlx::query_file!(
            "src/outbox/take.sql",
            self.id.0,
            in_flight,
            window.saturating_sub(in_flight.len()) as i64,
            PURPOSE,
            self.kind == DestinationKind::SuiteCrm
        )
        .fetch_all(&mut *held.tx)
        .await?;
        held.tx.commit().await?;
        let deliveries = rows.into_iter().map(|row| {
            let kind: EventKind = row.kind.parse()?;
            let event = Envelope {
                event_id: row.event_id,
                kind,
                occurred_at: row.occurred_at,
                aggregate_type: kind.aggregate_type(),
                aggregate_id: row.aggregate_id,
                sequence: row.sequence,
                schema_version: SCHEMA_VERSION,
                data: row.data,
            };
            Ok(Delivery {
                event,
                in_doubt: row.in_doubt,
                traceparent: row.traceparent,
                person: row.person.map(serde_json::from_value).transpose()?,
                id: row.id,
                last_chance: row.last_chance,
                failures: serde_json::from_value(row.failures)?,
            })
        });
        deliveries.collect()
    }

    /// With `more_to_do` it goes to the back of the queue, so that one backlog cannot starve the others.
    pub async fn release(mut self, more_to_do: bool) -> Result<()> {
        let mut tx = self.lock().await?.tx;
        sqlx::query!("UPDATE outbox_destinations SET lease_until = '-infinity' WHERE id = $1", self.id.0)
            .execute(&mut *tx)
            .await?;
        if more_to_do {
            jobs::enqueue(&mut tx, Job::Dispatch(self.id)).await?;
        }
        Ok(tx.commit().await?)
    }
}
