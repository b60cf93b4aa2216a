//! What an attempt's result does to its delivery, its dead letter and the destination's breaker.

use std::time::Duration;

use domain::{
    dead_letters::{AttemptOutcome, DeadLetterSource},
    fault::Fault,
    named::Named,
    outbox::{
        BREAKER_FAILURES, DeliveryTransition, DestinationKind, Settled, Undelivered, breaker_rest, retry_wait,
    },
    states::Transition,
    time::Timestamp,
};
use serde_json::json;
use sqlx::PgConnection;
use uuid::Uuid;

use super::{Delivery, Dispatcher};
use crate::{
    Result,
    failed_work::{self, FailedAttempt, Work},
};

type Attempt = (Delivery, std::result::Result<Settled, Undelivered>);

impl Dispatcher {
    pub async fn record(&mut self, attempts: &[Attempt]) -> Result<()> {
        let mut locked = self.lock().await?;
        let now =
            sqlx::query_scalar!(r#"SELECT business_now() AS "now!""#).fetch_one(&mut *locked.tx).await?;
        let mut delivered = Vec::new();
        let mut changes = Vec::new();
        for (delivery, result) in attempts {
            let (transition, wait, failures) = match result {
                Ok(Settled::Suppressed) => {
                    (DeliveryTransition::Suppress, Duration::ZERO, delivery.failures.clone())
                }
                Ok(_) => {
                    delivered.push(delivery.id);
                    continue;
                }
                Err(undelivered) => self.after_failure(&mut locked.tx, delivery, undelivered, now).await?,
            };
            changes.push(json!({
                "id": delivery.id,
                "state": transition.target(),
                "wait": wait.as_secs_f64(),
                "failures": failures,
            }));
        }
        sqlx::query!(
            "UPDATE outbox_deliveries SET state = 'delivered', finished_at = $2 WHERE id = ANY($1)",
            &delivered,
            now
        )
        .execute(&mut *locked.tx)
        .await?;
        if !changes.is_empty() {
            sqlx::query!(
                "UPDATE outbox_deliveries delivery SET state = change.state, failures = change.failures,
                     retry_at = now() + make_interval(secs => wait),
                     finished_at = CASE WHEN change.state <> 'pending' THEN $2::timestamptz END
                 FROM jsonb_to_recordset($1) AS change (id uuid, state text, wait float8, failures jsonb)
                 WHERE delivery.id = change.id",
                json!(changes),
                now
            )
            .execute(&mut *locked.tx)
            .await?;
        }
        for (delivery, settled) in
            attempts.iter().filter_map(|(delivery, result)| Some((delivery, *result.as_ref().ok()?)))
        {
            self.after_success(&mut locked.tx, delivery, settled).await?;
        }
        if self.kind == DestinationKind::Webhook {
            let sent = attempts.iter().filter(|(_, result)| !matches!(result, Ok(Settled::Suppressed)));
            let tried = sent.map(|(delivery, result)| {
                (&delivery.event, delivery.reply.as_ref(), result.as_ref().err().map(Undelivered::fault))
            });
            super::attempts::log(&mut locked.tx, self.id, &tried.collect::<Vec<_>>()).await?;
        }
        self.update_breaker(&mut locked.tx, locked.failures, attempts).await?;
        Ok(locked.tx.commit().await?)
    }

    async fn after_failure(
        &self,
        tx: &mut PgConnection,
        delivery: &Delivery,
        undelivered: &Undelivered,
        at: Timestamp,
    ) -> Result<(DeliveryTransition, Duration, Vec<FailedAttempt>)> {
        let mut failures = delivery.failures.clone();
        let (fault, is_final) = match undelivered {
            Undelivered::Throttled(wait, _) => return Ok((DeliveryTransition::WaitToRetry, *wait, failures)),
            Undelivered::Retryable(fault) => {
                (fault, delivery.last_chance || failures.len() + 1 >= self.max_attempts)
            }
            Undelivered::Final(fault) => (fault, true),
        };
        failures.push(FailedAttempt { at, fault: fault.clone() });
        if is_final {
            let work = Work {
                source: DeadLetterSource::Outbox,
                tenant: Some(&self.tenant),
                origin: self.kind.as_str(),
                subject: delivery.id,
                payload: serde_json::to_vec(&delivery.event)?,
            };
            failed_work::move_to_dead_letters(tx, work, &failures).await?;
        }
        Ok((
            if is_final { DeliveryTransition::GiveUp } else { DeliveryTransition::WaitToRetry },
            retry_wait(failures.len() as u32, rand::random()),
            failures,
        ))
    }

    async fn after_success(
        &self,
        tx: &mut PgConnection,
        delivery: &Delivery,
        settled: Settled,
    ) -> Result<()> {
        if delivery.last_chance {
            let outcome = if settled == Settled::Suppressed {
                AttemptOutcome::Suppressed
            } else {
                AttemptOutcome::Delivered
            };
            failed_work::resolve_letter(tx, self.kind.as_str(), delivery.id, outcome).await?;
        }
        if self.kind == DestinationKind::SuiteCrm && settled == Settled::DeletedThere {
            let request: Uuid = delivery.event.aggregate_id;
            sqlx::query!("UPDATE interest_requests SET crm_finding = 'deleted' WHERE id = $1", request)
                .execute(tx)
                .await?;
        }
        Ok(())
    }

    /// A refusal shows that the destination is up, and a suppression shows nothing.
    async fn update_breaker(&self, tx: &mut PgConnection, before: i32, attempts: &[Attempt]) -> Result<()> {
        let mut failures = before;
        let mut asked_rest = Duration::ZERO;
        let mut fault: Option<&Fault> = None;
        let mut has_delivered = false;
        for (delivery, result) in attempts {
            match result {
                Ok(Settled::Suppressed) => {}
                // One event that keeps failing says nothing new about the destination.
                Err(Undelivered::Retryable(cause))
                    if before < BREAKER_FAILURES && !delivery.failures.is_empty() =>
                {
                    fault = Some(cause)
                }
                Ok(_) => (failures, fault, has_delivered) = (0, None, true),
                Err(Undelivered::Final(cause)) => (failures, fault) = (0, Some(cause)),
                // A whole window that fails at once opens the breaker, but for its shortest rest.
                Err(Undelivered::Retryable(cause)) => {
                    failures = (failures + 1).min(BREAKER_FAILURES.max(before + 1));
                    fault = Some(cause);
                }
                Err(Undelivered::Throttled(wait, cause)) => {
                    asked_rest = asked_rest.max(*wait);
                    fault = Some(cause);
                }
            }
        }
        let rest = if failures > before { asked_rest.max(breaker_rest(failures)) } else { asked_rest };
        sqlx::query!(
            "UPDATE connections SET failures = $2, checked_at = now(),
                 fault = coalesce($3, CASE WHEN NOT $5 OR rests_until > now() THEN fault END),
                 rests_until = CASE WHEN $4::float8 > 0 THEN greatest(rests_until,
                     now() + make_interval(secs => $4)) ELSE rests_until END
             WHERE id = $1",
            self.id.0,
            failures,
            fault.map(serde_json::to_value).transpose()?,
            rest.as_secs_f64(),
            has_delivered
        )
        .execute(&mut *tx)
        .await?;
        if before >= BREAKER_FAILURES && has_delivered {
            super::end_backoffs(tx, &[self.id.0]).await?;
        }
        Ok(())
    }
}
