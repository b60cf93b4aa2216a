//! Takes a run's messages, as far as the gateway's health allows. A message is committed as `sending` before
//! the gateway sees it, so after a crash it is known to be in doubt, and is not sent twice.

use domain::{
    campaigns::{CampaignStatus, RunTransition},
    fault::{Code, Fault},
    ids::{ConnectionId, RunId},
    phone::Isdn,
    sms::{Columns, IdBase, MAX_IN_FLIGHT, MessageReason, MessageState, Outgoing, Variables, gateway_id},
};
use sqlx::PgConnection;
use uuid::Uuid;

use super::{
    ClaimedRun, CountChanges, add_to_counts, cancel,
    claim::LockedRun,
    record::{Answer, ExpectedReceipt},
};
use crate::{
    Result,
    connections::streak,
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
    /// Other runs have all the messages in flight that the gateway may have.
    NoRoom,
    /// All that is left was begun by other gateways.
    OnlyForOthers,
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

impl ClaimedRun {
    /// Commits up to `window` messages as `sending`. Without a gateway it takes none, but the run can still end.
    pub async fn next_messages(&mut self, gateway: Option<GatewayInUse>, window: usize) -> Result<Next> {
        let mut locked = self.lock_for_window().await?;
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
            self.taken_at = locked.now;
            self.take_as_health_allows(&mut locked.tx, gateway, window).await?
        } else {
            Next::Send(Vec::new())
        };
        locked.tx.commit().await?;
        Ok(next)
    }

    /// Records the answers and takes the next window in one transaction, which halves the gateway's wait.
    /// It takes nothing if anything is out of the ordinary; [`Self::next_messages`] then deals with that.
    pub async fn record_and_take(
        &mut self,
        gateway: GatewayInUse,
        answers: &[Answer],
        window: usize,
    ) -> Result<Vec<Outgoing>> {
        let mut locked = self.lock_for_window().await?;
        let failing = self.record_in(&mut locked, gateway.connection, answers).await?;
        let is_ordinary = failing.is_none()
            && locked.campaign_status != CampaignStatus::Stopped
            && self.may_work(&locked)
            && !self.has_begun_elsewhere;
        let mut messages = Vec::new();
        if is_ordinary {
            self.taken_at = locked.now;
            let count = self.reserve_room(&mut locked.tx, window).await?;
            if let Some((last, _)) = answers.iter().max_by_key(|(message, _)| message.isdn.digits()) {
                self.pass_over(last);
            }
            messages = self.take(&mut locked.tx, gateway, count).await?;
        }
        locked.tx.commit().await?;
        Ok(messages)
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

    async fn find_next_for(&mut self, tx: &mut PgConnection, gateway: ConnectionId) -> Result<bool> {
        for from in [std::mem::take(&mut self.send_from), String::new()] {
            let first = sqlx::query_scalar!(
                "SELECT isdn FROM deliveries WHERE run_id = $1 AND state = 'queued' AND isdn >= $2 AND coalesce(connection_id = $3, true)
                 ORDER BY isdn LIMIT 1",
                self.id.0,
                from,
                gateway.0
            );
            if let Some(isdn) = first.fetch_optional(&mut *tx).await? {
                self.send_from = isdn;
                return Ok(true);
            }
        }
        Ok(false)
    }

    async fn take_as_health_allows(
        &mut self,
        tx: &mut PgConnection,
        gateway: GatewayInUse,
        window: usize,
    ) -> Result<Next> {
        if self.has_begun_elsewhere && !self.find_next_for(tx, gateway.connection).await? {
            return Ok(Next::OnlyForOthers);
        }
        let state = streak::lock(tx, gateway.connection).await?;
        if state.streak.is_failing() && (state.is_resting || state.streak.is_halted()) {
            self.wait_for_rested_gateway(tx, state.streak.cause.as_ref()).await?;
            return Ok(Next::Released);
        }
        let count = if state.streak.is_failing() {
            // No other run probes until this probe's answer is recorded, or its worker is lost.
            streak::rest(tx, gateway.connection, self.db.timing.lease).await?;
            self.choose_probe(tx, gateway.connection).await?;
            1
        } else {
            self.reserve_room(tx, window).await?
        };
        Ok(if count > 0 { Next::Send(self.take(tx, gateway, count).await?) } else { Next::NoRoom })
    }

    async fn wait_for_rested_gateway(&self, tx: &mut PgConnection, cause: Option<&Fault>) -> Result<()> {
        sqlx::query!(
            "UPDATE campaign_runs SET failures = failures + 1, retry_at = now() + interval '1 s' WHERE id = $1",
            self.id.0
        )
        .execute(&mut *tx)
        .await?;
        self.release(tx, cause).await
    }

    /// At random, because neighbouring numbers may all be bad.
    async fn choose_probe(&mut self, tx: &mut PgConnection, gateway: ConnectionId) -> Result<()> {
        let probe = sqlx::query_scalar!(
            "SELECT isdn FROM deliveries WHERE run_id = $1 AND state = 'queued'
             ORDER BY coalesce(connection_id <> $2, false), was_refused, random() LIMIT 1",
            self.id.0,
            gateway.0
        );
        self.send_from = probe.fetch_one(tx).await?;
        Ok(())
    }

    /// How many messages this run may have in flight: its fair share, of what the others leave.
    async fn reserve_room(&self, tx: &mut PgConnection, window: usize) -> Result<i32> {
        let reserved = sqlx::query_scalar!(
            r#"WITH room AS (
                   SELECT greatest(0, least(
                       $3::bigint, ceil($4::bigint / (count(*) + 1.0)), $4 - coalesce(sum(other.in_flight), 0)
                   ))::integer AS count
                   FROM campaign_runs other JOIN campaigns campaign ON campaign.id = other.campaign_id
                   WHERE other.status = 'SENDING' AND other.id <> $1 AND other.lease_until > now() AND tenant_id = $2
               ), reserved AS (UPDATE campaign_runs SET in_flight = room.count FROM room WHERE id = $1 AND in_flight <> room.count)
               SELECT count AS "count!" FROM room"#,
            self.id.0,
            self.tenant.id.0,
            window as i64,
            MAX_IN_FLIGHT
        );
        Ok(reserved.fetch_one(tx).await?)
    }

    /// Releasing a run that was held as a repeat is a person's order to text its people again.
    async fn runs_with_the_same_text(&self, tx: &mut PgConnection) -> Result<Vec<Uuid>> {
        if self.was_released_from(Code::RunRepeated) {
            return Ok(Vec::new());
        }
        let runs = sqlx::query_scalar!(
            "SELECT id FROM campaign_runs
             WHERE text_key = $2 AND id <> $1 AND snapshot_id IS NOT NULL
                 AND coalesce(finished_at > $3::timestamptz - interval '12 hours', true)",
            self.id.0,
            self.text_key,
            self.taken_at
        );
        Ok(runs.fetch_all(tx).await?)
    }

    async fn take(&self, tx: &mut PgConnection, gateway: GatewayInUse, count: i32) -> Result<Vec<Outgoing>> {
        let business = &self.tenant.business;
        // Two runs must not both take the last message that the cap allows.
        if business.cap_messages.is_some() {
            lock_name(tx, &format!("cap {}", self.tenant.id)).await?;
        }
        let same_text = self.runs_with_the_same_text(tx).await?;
        let mut rows = sqlx::query_file!(
            "src/sending/take.sql",
            self.id.0,
            gateway.connection.0,
            self.tenant.id.0,
            self.send_from,
            i64::from(count),
            business.cap_messages,
            business.cap_days,
            &same_text
        )
        .fetch_all(&mut *tx)
        .await?;
        let skipped = rows.extract_if(.., |row| !row.is_taken).count() as i64;
        add_to_counts(tx, self.id, CountChanges::default().with(MessageState::Skipped, skipped)).await?;

        let business_date = self.business_date.to_string();
        let closes_at = self.send_window.map(|window| window.next_close(self.taken_at, self.tenant.zone));
        let mut messages = Vec::new();
        for row in rows {
            let columns: Columns = row.variables.map(serde_json::from_value).transpose()?.unwrap_or_default();
            let variables = Variables { isdn: &row.isdn, business_date: &business_date, columns: &columns };
            messages.push(Outgoing {
                id: row.id.into(),
                text: self.wording.render(&self.template, variables),
                isdn: Isdn::stored(row.isdn),
                parts_taken: row.parts.unsigned_abs().into(),
                in_doubt: row.in_doubt,
                was_refused: row.was_refused,
                valid_for: closes_at.and_then(|at| (at - self.taken_at).to_std().ok()),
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
