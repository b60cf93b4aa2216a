//! Takes a run's messages and records the gateway's answers. A message is committed as `sending` before
//! the gateway sees it, so after a crash it is known to be in doubt, and is not sent twice.

use domain::{
    campaigns::{CampaignStatus, RunTransition},
    fault::Code,
    ids::{ConnectionId, RunId},
    phone::Isdn,
    sms::{
        Columns, IdBase, MessageReason, MessageState, Outgoing, Submission, Submitted, Variables, gateway_id,
    },
    states::Transition,
};
use serde::Serialize;
use serde_json::{Value, json};
use sqlx::PgConnection;

use super::{ClaimedRun, CountChanges, add_to_counts, cancel, claim::LockedRun};
use crate::{
    Result,
    db::lock_name,
    queue::{self, Job},
};

#[derive(Debug, Clone, Copy)]
pub struct GatewayInUse {
    pub connection: ConnectionId,
    /// Its receipts name a message by the message's own id, and not by one that the gateway gives it.
    pub receipts_name_our_id: bool,
}

pub enum Next {
    Send(Vec<Outgoing>),
    Completed(Box<CompletedRun>),
    /// The run is cancelled, has expired, or must wait. It is no longer this worker's.
    Released,
}

/// A run whose completion is written and not yet committed. Whoever made the run adds what follows it,
/// and commits, so that a crash cannot come between the two.
#[must_use]
pub struct CompletedRun {
    pub(crate) id: RunId,
    pub(crate) locked: LockedRun,
}

/// An id by which a gateway will report on a message or one of its parts.
#[derive(Serialize)]
struct ExpectedReceipt<'a> {
    gateway_id: String,
    isdn: &'a str,
    delivery_id: uuid::Uuid,
    /// How many the whole message needs.
    receipts: usize,
}

impl<'a> ExpectedReceipt<'a> {
    fn new(message: &'a Outgoing, gateway_id: String, receipts: usize) -> Self {
        Self { gateway_id, isdn: message.isdn.digits(), delivery_id: message.id.0, receipts }
    }
}

impl ClaimedRun {
    /// Commits up to `window` messages as `sending`. Without a gateway it takes none, but the run can still end.
    pub async fn next_messages(&mut self, gateway: Option<GatewayInUse>, window: usize) -> Result<Next> {
        let mut locked = self.lock().await?;
        if !self.find_next_queued(&mut locked.tx).await? {
            self.release_into(&mut locked.tx, RunTransition::Complete, None).await?;
            return Ok(Next::Completed(Box::new(CompletedRun { id: self.id, locked })));
        }
        let next = if locked.campaign_status == CampaignStatus::Stopped {
            cancel(&mut locked.tx, self.id, Code::RunCampaignStopped, MessageReason::CampaignStopped).await?;
            Next::Released
        } else if self.release_unless_it_may_work(&mut locked).await? {
            Next::Released
        } else if let Some(gateway) = gateway {
            Next::Send(self.take(&mut locked.tx, gateway, window).await?)
        } else {
            Next::Send(Vec::new())
        };
        locked.tx.commit().await?;
        Ok(next)
    }

    /// Moves `send_from` on, so that a window does not scan the dead index entries of the windows before it.
    async fn find_next_queued(&mut self, tx: &mut PgConnection) -> Result<bool> {
        for from in [std::mem::take(&mut self.send_from), String::new()] {
            let first = sqlx::query_scalar!(
                r#"SELECT isdn AS "isdn!" FROM open_deliveries_from($1, $2, 1) WHERE state = 'queued'"#,
                self.id.0,
                from
            );
            if let Some(isdn) = first.fetch_optional(&mut *tx).await? {
                self.send_from = isdn;
                return Ok(true);
            }
        }
        Ok(false)
    }

    async fn take(
        &self,
        tx: &mut PgConnection,
        gateway: GatewayInUse,
        window: usize,
    ) -> Result<Vec<Outgoing>> {
        let business = &self.tenant.business;
        // Two runs must not both take the last message that the cap allows.
        if business.cap_messages.is_some() {
            lock_name(tx, &format!("cap {}", self.tenant.id)).await?;
        }
        let rows = sqlx::query_file!(
            "src/sending/take.sql",
            self.id.0,
            gateway.connection.0,
            self.tenant.id.0,
            self.send_from,
            window as i64,
            business.cap_messages,
            business.cap_days
        )
        .fetch_all(&mut *tx)
        .await?;
        let skipped = rows.iter().filter(|row| !row.is_taken).count() as i64;
        add_to_counts(tx, self.id, CountChanges::default().with(MessageState::Skipped, skipped)).await?;

        let wording = self.tenant.wording();
        let business_date = self.business_date.to_string();
        let mut messages = Vec::new();
        for row in rows.into_iter().filter(|row| row.is_taken) {
            let columns: Columns = row.variables.map(serde_json::from_value).transpose()?.unwrap_or_default();
            let variables = Variables { isdn: &row.isdn, business_date: &business_date, columns: &columns };
            messages.push(Outgoing {
                id: row.id.into(),
                text: wording.render(&self.template, variables),
                isdn: Isdn::stored(row.isdn),
                parts_taken: row.parts.unsigned_abs().into(),
                in_doubt: row.in_doubt,
            });
        }
        // These are stored before sending, so that a receipt can settle a message whose reply or worker is lost.
        if gateway.receipts_name_our_id {
            let expected = messages.iter().map(|message| {
                ExpectedReceipt::new(message, gateway_id(&message.id.to_string(), IdBase::Text), 1)
            });
            self.expect_receipts(tx, gateway.connection, expected.collect()).await?;
        }
        Ok(messages)
    }

    pub async fn record(&mut self, gateway: ConnectionId, results: &[(Outgoing, Submitted)]) -> Result<()> {
        let answers =
            Value::from_iter(results.iter().map(|(message, submitted)| answer_row(message, submitted)));
        let mut locked = self.lock().await?;
        let recorded = sqlx::query_file!("src/sending/record.sql", self.id.0, answers)
            .fetch_all(&mut *locked.tx)
            .await?;
        let mut changes = CountChanges::default();
        for row in recorded {
            changes = changes.with(row.state.parse()?, 1);
            changes.parts += row.new_parts;
        }
        add_to_counts(&mut locked.tx, self.id, changes).await?;
        if changes.parts > 0 && locked.failures > 0 {
            sqlx::query!("UPDATE campaign_runs SET failures = 0, fault = NULL WHERE id = $1", self.id.0)
                .execute(&mut *locked.tx)
                .await?;
        }
        let expected = results.iter().flat_map(|(message, submitted)| {
            submitted
                .gateway_ids
                .iter()
                .map(move |id| ExpectedReceipt::new(message, id.clone(), submitted.receipts))
        });
        self.expect_receipts(&mut locked.tx, gateway, expected.collect()).await?;
        Ok(locked.tx.commit().await?)
    }

    /// A gateway may use an id again, and the newer message then has it.
    async fn expect_receipts(
        &self,
        tx: &mut PgConnection,
        gateway: ConnectionId,
        expected: Vec<ExpectedReceipt<'_>>,
    ) -> Result<()> {
        if expected.is_empty() {
            return Ok(());
        }
        sqlx::query!(
            "INSERT INTO sms_parts (connection_id, run_id, gateway_id, isdn, delivery_id, receipts)
             SELECT DISTINCT ON (gateway_id) $1, $2, *
             FROM jsonb_to_recordset($3) AS (gateway_id text, isdn text, delivery_id uuid, receipts smallint)
             ON CONFLICT (connection_id, gateway_id) DO UPDATE SET run_id = $2, isdn = excluded.isdn,
                 delivery_id = excluded.delivery_id, receipts = excluded.receipts,
                 delivered = false, created_at = now()",
            gateway.0,
            self.id.0,
            json!(expected)
        )
        .execute(tx)
        .await?;
        Ok(())
    }

    /// Lets the numbers after this message go first, so that one whom the gateway always puts off delays no other.
    pub fn pass_over(&mut self, message: &Outgoing) {
        self.send_from = format!("{}0", message.isdn.digits());
    }

    /// Goes to the back of the queue, so that a large run cannot starve a small one.
    pub async fn end_turn(mut self) -> Result<()> {
        let mut tx = self.lock().await?.tx;
        self.release(&mut tx, None).await?;
        queue::enqueue(&mut tx, Job::SendRun(self.id)).await?;
        Ok(tx.commit().await?)
    }

    /// Ends the turn without a new job. The node that holds the gateway's bind looks for the run by itself.
    pub async fn leave_to_bound_node(mut self) -> Result<()> {
        let mut tx = self.lock().await?.tx;
        self.release(&mut tx, None).await?;
        Ok(tx.commit().await?)
    }
}

fn answer_row(message: &Outgoing, submitted: &Submitted) -> Value {
    let (transition, reason) = submitted.submission.outcome();
    json!({
        "isdn": message.isdn.digits(),
        "state": transition.target(),
        "reason": reason,
        "parts": submitted.parts,
        "new_parts": submitted.parts - message.parts_taken,
        // No gateway has anything of it, so any gateway may send it.
        "is_untouched": submitted.submission == Submission::Retryable && submitted.parts == 0 && !message.in_doubt,
    })
}
