//! Records the gateway's answers: in the messages, in the run's counts and costs, and in the gateway's streak.

use domain::{
    business::Costs,
    campaigns::RunStatus,
    fault::Fault,
    ids::{ConnectionId, RunId},
    named::Named,
    sms::{MessageState, Outgoing, Submission, Submitted},
    states::Transition,
    time::Timestamp,
};
use serde::Serialize;
use serde_json::{Value, json};
use sqlx::PgConnection;

use super::{ClaimedRun, CountChanges, add_to_counts, claim::LockedRun, state::add_to_counts_and_costs};
use crate::{Error, Result, connections::streak, sms::opt_outs};

pub(super) type Answer = (Outgoing, Submitted);

struct Recorded {
    state: String,
    new_parts: i64,
}

/// An id by which a gateway will report on a message or one of its parts.
#[derive(Serialize)]
pub(super) struct ExpectedReceipt<'a> {
    gateway_id: String,
    isdn: &'a str,
    delivery_id: uuid::Uuid,
    /// How many the whole message needs.
    receipts: usize,
}

impl<'a> ExpectedReceipt<'a> {
    pub fn new(message: &'a Outgoing, gateway_id: String, receipts: usize) -> Self {
        Self { gateway_id, isdn: message.isdn.digits(), delivery_id: message.id.0, receipts }
    }
}

impl ClaimedRun {
    /// Returns the cause if the gateway is now failing.
    /// If the lease has been lost, the answers are recorded all the same, and then it fails.
    pub async fn record(&mut self, gateway: ConnectionId, answers: &[Answer]) -> Result<Option<Fault>> {
        let mut locked = match self.lock_for_window().await {
            Err(Error::LeaseLost) => {
                return self.record_late(gateway, answers).await.and(Err(Error::LeaseLost));
            }
            locked => locked?,
        };
        let failing = self.record_in(&mut locked, gateway, answers).await?;
        locked.tx.commit().await?;
        Ok(failing)
    }

    pub(super) async fn record_in(
        &mut self,
        locked: &mut LockedRun,
        gateway: ConnectionId,
        answers: &[Answer],
    ) -> Result<Option<Fault>> {
        let tx = &mut *locked.tx;
        let changes = self.write_answers(tx, gateway, answers, MessageState::Sending).await?;
        if changes.parts > 0 && locked.failures > 0 {
            sqlx::query!("UPDATE campaign_runs SET failures = 0, fault = NULL WHERE id = $1", self.id.0)
                .execute(&mut *tx)
                .await?;
        }
        let state = streak::record(tx, gateway, answers, self.taken_at).await?;
        if let Some(since) = state.since.filter(|_| state.streak.is_failing()) {
            put_back_refused(tx, self.id, gateway, since).await?;
        }
        Ok(state.streak.cause.clone().filter(|_| state.streak.is_failing()))
    }

    async fn record_late(&mut self, gateway: ConnectionId, answers: &[Answer]) -> Result<()> {
        let mut tx = self.db.begin_frequent_work().await?;
        let status = sqlx::query_scalar!(
            "SELECT status FROM campaign_runs WHERE id = $1 FOR NO KEY UPDATE",
            self.id.0
        );
        let is_sending = status.fetch_one(&mut *tx).await?.parse::<RunStatus>()? == RunStatus::Sending;
        // A run that has ended would never send a message that is put back.
        let can_be_recorded = |(_, submitted): &&Answer| {
            is_sending || submitted.submission.outcome().0.target() != MessageState::Queued
        };
        let answers: Vec<Answer> = answers.iter().filter(can_be_recorded).cloned().collect();
        self.write_answers(&mut tx, gateway, &answers, MessageState::Unknown).await?;
        // The successor may have the others in flight again, through a gateway that drops repeats.
        let accepted: Vec<Answer> = answers
            .into_iter()
            .filter(|(_, submitted)| submitted.submission == Submission::Accepted)
            .collect();
        self.write_answers(&mut tx, gateway, &accepted, MessageState::Sending).await?;
        Ok(tx.commit().await?)
    }

    /// Writes the answers into those of their messages that are in the state `from`.
    async fn write_answers(
        &mut self,
        tx: &mut PgConnection,
        gateway: ConnectionId,
        answers: &[Answer],
        from: MessageState,
    ) -> Result<CountChanges> {
        let rows = Value::from_iter(answers.iter().map(answer_row));
        let record =
            || sqlx::query_file_as!(Recorded, "src/sending/record.sql", self.id.0, rows, from.as_str());
        let mut recorded = record().fetch_all(&mut *tx).await?;
        // A row that an erasure blanked at that moment has moved, and only a new statement sees where.
        if recorded.len() < answers.len() {
            recorded.extend(record().fetch_all(&mut *tx).await?);
        }
        let mut changes = CountChanges::default();
        for row in recorded {
            changes = changes.with(from, -1).with(row.state.parse()?, 1);
            changes.parts += row.new_parts;
        }
        for (message, _) in
            answers.iter().filter(|(_, submitted)| submitted.submission == Submission::OptedOut)
        {
            opt_outs::add(tx, &self.tenant.id, None, &message.isdn).await?;
        }
        let costs = self.costs(tx, gateway, changes.parts).await?;
        add_to_counts_and_costs(tx, self.id, changes, costs).await?;
        let expected = answers.iter().flat_map(|(message, submitted)| {
            let ids = submitted.gateway_ids.iter();
            ids.map(move |id| ExpectedReceipt::new(message, id.clone(), submitted.receipts))
        });
        self.expect_receipts(tx, gateway, expected.collect()).await?;
        Ok(changes)
    }

    async fn costs(&mut self, tx: &mut PgConnection, gateway: ConnectionId, parts: i64) -> Result<Costs> {
        if parts == 0 {
            return Ok(Costs::default());
        }
        let price = match self.gateway_price {
            Some((known, price)) if known == gateway => price,
            _ => {
                let price =
                    sqlx::query_scalar!("SELECT price::text FROM connections WHERE id = $1", gateway.0);
                price.fetch_one(tx).await?.and_then(|price| price.parse().ok())
            }
        };
        self.gateway_price = Some((gateway, price));
        Ok(self.tenant.business.cost(parts, price))
    }

    /// A gateway may use an id again, and the newer message then has it.
    pub(super) async fn expect_receipts(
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
             ON CONFLICT (connection_id, gateway_id) DO UPDATE SET
                 run_id = $2, isdn = excluded.isdn, delivery_id = excluded.delivery_id, receipts = excluded.receipts,
                 delivered = false, created_at = now()",
            gateway.0,
            self.id.0,
            json!(expected)
        )
        .execute(tx)
        .await?;
        Ok(())
    }
}

/// The refusals of a streak were the gateway's fault, so their messages go out once it is well.
/// One that it has nothing of gets a new id, because a gateway may repeat its answer to an id that it knows.
async fn put_back_refused(
    tx: &mut PgConnection,
    run: RunId,
    gateway: ConnectionId,
    since: Timestamp,
) -> Result<()> {
    let put_back = sqlx::query!(
        "UPDATE deliveries SET state = 'queued', reason = NULL, was_refused = true,
             id = CASE WHEN parts = 0 THEN gen_random_uuid() ELSE id END,
             connection_id = CASE WHEN parts > 0 THEN connection_id END
         WHERE run_id = $1 AND state = 'failed' AND reason = 'refused' AND attempted_at >= $2 AND connection_id = $3",
        run.0,
        since,
        gateway.0
    );
    let count = put_back.execute(&mut *tx).await?.rows_affected().cast_signed();
    add_to_counts(tx, run, CountChanges::default().with(MessageState::Failed, -count)).await
}

fn answer_row((message, submitted): &Answer) -> Value {
    // A refusal of a repeat does not say that the first try failed, and a refused message may be sent anew.
    let is_still_in_doubt = message.in_doubt && submitted.submission == Submission::Refused;
    let (transition, reason) =
        if is_still_in_doubt { Submission::Unclear } else { submitted.submission }.outcome();
    let is_not_taken = matches!(submitted.submission, Submission::Retryable | Submission::AccountRefused);
    json!({
        "id": message.id,
        "isdn": message.isdn.digits(),
        "state": transition.target(),
        "reason": reason,
        "parts": submitted.parts,
        "new_parts": submitted.parts - message.parts_taken,
        // No gateway has anything of it, so any gateway may send it.
        "is_untouched": is_not_taken && submitted.parts == 0 && !message.in_doubt,
    })
}
