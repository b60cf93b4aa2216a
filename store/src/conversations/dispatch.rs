//! Takes a single message to its gateway. As in a run, it is committed as `sending` first, so a crash leaves it
//! `unknown` and never sends it twice.

use std::time::Duration;

use domain::{
    company::SetupStep,
    conversations::{LATE_HOURS, MessageKind},
    ids::{ConnectionId, MessageId, TenantId},
    named::Named,
    phone::Isdn,
    sms::{IdBase, MessageReason, MessageState, Outgoing, Submission, Submitted, analyse, gateway_id},
    states::Transition,
    time::{Timestamp, doubling},
};
use sqlx::PgConnection;

use super::recipient;
use crate::{
    Db, Lease, Result, connections::streak, lease::LeasedTable, notifications, sending::GatewayInUse, setup,
    sms::opt_outs,
};

const LONGEST_WAIT: Duration = Duration::from_secs(15);

pub struct Due {
    pub tenant: TenantId,
    pub parts: usize,
    /// The only one that may send it, because it has begun to, or because it is being tested.
    pub gateway: Option<ConnectionId>,
}

pub struct Taken {
    pub message: Outgoing,
    pub lease: Lease,
    tenant: TenantId,
    kind: MessageKind,
    gateway: ConnectionId,
    failures: i32,
    at: Timestamp,
}

/// `None` unless it is to be sent now. One that a lost worker left in flight is settled first.
pub async fn due(db: &Db, id: MessageId) -> Result<Option<Due>> {
    let mut tx = db.begin_system_work().await?;
    let lost = sqlx::query_scalar!(
        r#"UPDATE messages SET (state, reason) = (
               SELECT CASE WHEN may_repeat THEN 'queued' ELSE 'unknown' END, CASE WHEN NOT may_repeat THEN $2 END
               FROM coalesce(attempted_at >= (SELECT deduplicates_since FROM connections WHERE id = connection_id AND enabled), false) may_repeat
           )
           WHERE id = $1 AND state = 'sending' AND lease_until < now() RETURNING state = 'unknown' AS "is_unknown!""#,
        id.0,
        MessageReason::WorkerLost.as_str()
    );
    if lost.fetch_optional(&mut *tx).await? == Some(true) {
        notifications::tell_of_unsent(&mut tx, &[id.0]).await?;
    }
    let due = sqlx::query!(
        "SELECT tenant_id AS tenant, text, coalesce(through, (SELECT id FROM gateways WHERE id = connection_id)) AS gateway
         FROM messages WHERE id = $1 AND EXISTS (SELECT FROM due_messages WHERE id = $1)",
        id.0
    );
    let due = due.fetch_optional(&mut *tx).await?;
    tx.commit().await?;
    Ok(due.map(|row| Due {
        tenant: TenantId(row.tenant),
        parts: analyse(&row.text).parts,
        gateway: row.gateway.map(ConnectionId),
    }))
}

/// Checks it again. Without a gateway that is ready, it waits; a test is tried only once.
pub async fn take(db: &Db, id: MessageId, gateway: Option<GatewayInUse>) -> Result<Option<Taken>> {
    let mut tx = db.begin_system_work().await?;
    let row = sqlx::query_file!(
        "src/conversations/recheck.sql",
        id.0,
        gateway.map(|gateway| gateway.connection.0),
        LATE_HOURS
    );
    let Some(row) = row.fetch_optional(&mut *tx).await? else { return Ok(None) };
    let (tenant, kind): (TenantId, MessageKind) = (TenantId(row.tenant_id), row.kind.parse()?);
    let wish = recipient::refusal(db, &mut tx, &tenant, &row.isdn).await?;
    let reason = wish.or(row.reason.map(|reason| reason.parse()).transpose()?);
    let mut taken = None;
    match (reason, gateway) {
        // Some of it may have gone out.
        (Some(_), _) if row.is_begun => {
            end(&mut tx, id, MessageState::Unknown, MessageReason::ReplyUnclear).await?
        }
        (Some(reason), _) => end(&mut tx, id, MessageState::Skipped, reason).await?,
        (None, None) if kind == MessageKind::Test => {
            end(&mut tx, id, MessageState::Failed, MessageReason::Refused).await?
        }
        (None, Some(gateway))
            if kind == MessageKind::Test || is_taking(db, &mut tx, gateway.connection).await? =>
        {
            let Some(lease) = Lease::claim(&mut tx, db, LeasedTable::Messages, id.0).await? else {
                return Ok(None);
            };
            let at = start(&mut tx, id, gateway).await?;
            let message = Outgoing {
                parts_taken: row.parts.unsigned_abs().into(),
                in_doubt: row.is_begun && row.parts == 0,
                ..Outgoing::new(id, Isdn::stored(row.isdn), row.text)
            };
            taken = Some(Taken {
                message,
                lease,
                tenant,
                kind,
                gateway: gateway.connection,
                failures: row.failures,
                at,
            });
        }
        (None, _) => put_off(&mut tx, id, row.failures).await?,
    }
    tx.commit().await?;
    db.note_change();
    Ok(taken)
}

/// A gateway that is failing gets it as its probe, once its rest is over.
async fn is_taking(db: &Db, tx: &mut PgConnection, gateway: ConnectionId) -> Result<bool> {
    let state = streak::lock(tx, gateway).await?;
    let may_probe = !state.is_resting && !state.streak.is_halted();
    if state.streak.is_failing() && may_probe {
        streak::rest(tx, gateway, db.timing.lease).await?;
    }
    Ok(!state.streak.is_failing() || may_probe)
}

/// A scheduled message takes its place in the thread now.
async fn start(tx: &mut PgConnection, id: MessageId, gateway: GatewayInUse) -> Result<Timestamp> {
    // Stored before sending, so that a receipt can settle a message whose reply or worker is lost.
    if gateway.receipts_name_our_id {
        expect_receipts(tx, id, gateway.connection, &[gateway_id(&id.to_string(), IdBase::Text)], 1).await?;
    }
    let started = sqlx::query_scalar!(
        r#"UPDATE messages SET state = 'sending', connection_id = $2, attempted_at = business_now(),
               seq = CASE WHEN send_at > created_at THEN nextval('timeline_seq') ELSE seq END
           WHERE id = $1 RETURNING attempted_at AS "at!""#,
        id.0,
        gateway.connection.0
    );
    Ok(started.fetch_one(tx).await?)
}

async fn end(tx: &mut PgConnection, id: MessageId, state: MessageState, reason: MessageReason) -> Result<()> {
    sqlx::query!(
        "UPDATE messages SET state = $2, reason = $3, seq = CASE WHEN send_at > created_at THEN nextval('timeline_seq') ELSE seq END WHERE id = $1",
        id.0,
        state.as_str(),
        reason.as_str()
    )
    .execute(&mut *tx)
    .await?;
    // Its author asked for that.
    if reason != MessageReason::RepliedFirst {
        notifications::tell_of_unsent(tx, &[id.0]).await?;
    }
    Ok(())
}

/// The company's other due messages that would take the same way wait with it. Each would otherwise hold a worker's slot until its own timeout.
async fn put_off(tx: &mut PgConnection, id: MessageId, failures: i32) -> Result<()> {
    sqlx::query!(
        "UPDATE messages SET failures = failures + 1, retry_at = now() + make_interval(secs => $2) WHERE id IN (
             SELECT id FROM messages WHERE id = $1 OR state = 'queued' AND kind <> 'test' AND send_at <= business_now() AND retry_at <= now()
                 AND (tenant_id, coalesce(connection_id::text, '')) = (SELECT tenant_id, coalesce(connection_id::text, '') FROM messages WHERE id = $1)
             FOR NO KEY UPDATE SKIP LOCKED
         )",
        id.0,
        doubling(failures.unsigned_abs() + 1, LONGEST_WAIT).as_secs_f64()
    )
    .execute(tx)
    .await?;
    Ok(())
}

async fn expect_receipts(
    tx: &mut PgConnection,
    id: MessageId,
    gateway: ConnectionId,
    ids: &[String],
    receipts: usize,
) -> Result<()> {
    sqlx::query!(
        "INSERT INTO sms_parts (connection_id, gateway_id, delivery_id, receipts) SELECT DISTINCT $1::uuid, unnest($2::text[]), $3::uuid, $4::smallint
         ON CONFLICT (connection_id, gateway_id) DO UPDATE
         SET run_id = NULL, isdn = NULL, delivery_id = $3, receipts = $4, delivered = false, created_at = now()",
        gateway.0,
        ids,
        id.0,
        receipts as i16
    )
    .execute(tx)
    .await?;
    Ok(())
}

impl Taken {
    pub fn is_test(&self) -> bool {
        self.kind == MessageKind::Test
    }
    /// The answer counts in the gateway's streak, so one that it accepts lets the waiting runs go on.
    /// Once the message has been given up as lost, only an acceptance still changes it.
    pub async fn record(&mut self, db: &Db, submitted: &Submitted) -> Result<()> {
        let id = self.message.id;
        let (transition, reason) = submitted.submission.outcome();
        let state = match (self.kind, submitted.submission) {
            (MessageKind::Test, Submission::Retryable | Submission::AccountRefused) => MessageState::Failed,
            (MessageKind::Test, Submission::Repeatable) => MessageState::Unknown,
            _ => transition.target(),
        };
        let is_not_taken = matches!(submitted.submission, Submission::Retryable | Submission::AccountRefused);
        let mut tx = db.begin_system_work().await?;
        if submitted.submission == Submission::OptedOut {
            opt_outs::add(&mut tx, &self.tenant, None, &self.message.isdn).await?;
        }
        self.lease.renew(&mut tx).await?;
        let recorded = sqlx::query!(
            "UPDATE messages SET state = $2, reason = $3, parts = $4, gateway_status = $5, lease_until = '-infinity',
                 connection_id = CASE WHEN NOT $6 THEN connection_id END
             WHERE id = $1 AND (state = 'sending' OR $2 = 'sent' AND (state = 'queued' OR reason = 'worker_lost'))",
            id.0,
            state.as_str(),
            reason.map(Named::as_str),
            submitted.parts as i16,
            submitted.status.as_deref().filter(|_| state != MessageState::Sent),
            is_not_taken && submitted.parts == 0 && !self.message.in_doubt
        );
        if recorded.execute(&mut *tx).await?.rows_affected() == 0 {
            return Ok(());
        }
        expect_receipts(&mut tx, id, self.gateway, &submitted.gateway_ids, submitted.receipts).await?;
        match state {
            MessageState::Queued => put_off(&mut tx, id, self.failures).await?,
            MessageState::Failed | MessageState::Unknown => {
                notifications::tell_of_unsent(&mut tx, &[id.0]).await?
            }
            _ if self.kind == MessageKind::Test => {
                setup::settle(&mut tx, &self.tenant, SetupStep::TestSms).await?
            }
            _ => {}
        }
        streak::record(&mut tx, self.gateway, &[(self.message.clone(), submitted.clone())], self.at).await?;
        Ok(tx.commit().await?)
    }
}
