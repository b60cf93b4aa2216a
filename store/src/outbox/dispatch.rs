//! One worker at a time holds a destination, and takes its deliveries as they fall due.

use domain::{
    ids::{ConnectionId, TenantId},
    intake::PURPOSE,
    outbox::{BREAKER_FAILURES, DestinationKind, Envelope, EventKind, SCHEMA_VERSION, WebhookReply},
};
use serde::Deserialize;
use uuid::Uuid;

use crate::{
    Db, Lease, Result,
    db::Tx,
    failed_work::FailedAttempt,
    lease::LeasedTable,
    queue::{self, Job},
};

pub struct Dispatcher {
    pub tenant: TenantId,
    pub kind: DestinationKind,
    pub lease: Lease,
    pub id: ConnectionId,
    pub(super) max_attempts: usize,
    db: Db,
    /// It commits with the first `take`, which saves an idle outbox a trip to the disk.
    claim: Option<LockedDestination>,
}

pub struct Delivery {
    pub event: Envelope,
    /// An earlier attempt may have got through.
    pub in_doubt: bool,
    /// As they are at this attempt. Absent for an event that is about nobody.
    pub person: Option<Person>,
    pub traceparent: Option<String>,
    /// A webhook's, once it has been tried.
    pub reply: Option<WebhookReply>,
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
    /// The same address has withdrawn its consent to another request.
    pub has_withdrawn_before: bool,
}

/// The destination's breaker, in a transaction in which it is still this worker's.
pub(super) struct LockedDestination {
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

pub async fn claim(db: &Db, id: ConnectionId, max_attempts: usize) -> Result<Option<Dispatcher>> {
    let mut tx = db.begin_frequent_work().await?;
    let Some(lease) = Lease::claim(&mut tx, db, LeasedTable::OutboxDestinations, id.0).await? else {
        return Ok(None);
    };
    let due = sqlx::query!(
        r#"SELECT tenant_id AS "tenant_id!", kind AS "kind!", failures AS "failures!", may_send AS "may_send!"
           FROM destinations
           WHERE id = $1 AND tenant_id IN (TABLE tenants_that_may_send) AND EXISTS (SELECT FROM due_deliveries WHERE destination_id = $1)"#,
        id.0
    );
    let Some(row) = due.fetch_optional(&mut *tx).await? else { return Ok(None) };
    Ok(Some(Dispatcher {
        tenant: TenantId(row.tenant_id),
        kind: row.kind.parse()?,
        lease,
        id,
        max_attempts,
        db: db.clone(),
        claim: Some(LockedDestination { tx, failures: row.failures, may_send: row.may_send }),
    }))
}

impl Dispatcher {
    /// Renews the lease, or fails if another worker has taken the destination over.
    pub(super) async fn lock(&mut self) -> Result<LockedDestination> {
        if let Some(claim) = self.claim.take() {
            return Ok(claim);
        }
        let mut tx = self.db.begin_system_work().await?;
        self.lease.renew(&mut tx).await?;
        let row = sqlx::query!(
            r#"SELECT failures AS "failures!", may_send AS "may_send!" FROM destinations WHERE id = $1"#,
            self.id.0
        )
        .fetch_one(&mut *tx)
        .await?;
        Ok(LockedDestination { tx, failures: row.failures, may_send: row.may_send })
    }

    /// Fills the window beside the aggregates that are `in_flight`. A half-open breaker lets one through.
    pub async fn take(&mut self, window: usize, in_flight: &[Uuid]) -> Result<Vec<Delivery>> {
        let mut locked = self.lock().await?;
        let window = match (locked.may_send, locked.failures) {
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
        .fetch_all(&mut *locked.tx)
        .await?;
        locked.tx.commit().await?;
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
                reply: None,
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
        Lease::end(&mut tx, LeasedTable::OutboxDestinations, self.id.0).await?;
        if more_to_do {
            queue::enqueue(&mut tx, Job::Dispatch(self.id)).await?;
        }
        Ok(tx.commit().await?)
    }
}
