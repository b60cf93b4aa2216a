//! The workers' side of reprocessing. Activity is tried here; other work goes back to whoever
//! does it, and its letter stays `retrying` until they say how it went.

use domain::{
    activity::{Contract, Outcome, Record},
    dead_letters::{AttemptOutcome, DeadLetterSource, DeadLetterTransition, cause_of_record},
    ids::TenantId,
    states::Transition,
};
use serde_json::{Value, json};
use sqlx::PgConnection;
use uuid::Uuid;

use crate::{
    Db, Result,
    activity::{Arrival, Processed, Written, feed},
    outbox,
    queue::{self, Job},
};

const RETRY_BATCH: i64 = 500;

/// Takes as many waiting letters as their orders' rates allow. The sweep comes back each second for the rest.
pub async fn retry_batch(db: &Db, contract: &Contract) -> Result<Written> {
    let mut tx = db.begin_system_work().await?;
    let letters =
        sqlx::query_file!("src/dead_letters/take_waiting.sql", RETRY_BATCH).fetch_all(&mut *tx).await?;
    if letters.len() as i64 >= RETRY_BATCH {
        queue::enqueue(&mut tx, Job::RetryDeadLetters).await?;
    }
    let mut ids = Vec::new();
    let mut arrivals = Vec::new();
    let mut deliveries = Vec::new();
    for letter in letters {
        match letter.source.parse()? {
            DeadLetterSource::Outbox => deliveries.extend(letter.subject_id),
            DeadLetterSource::Job => queue::enqueue(&mut tx, serde_json::from_slice(&letter.body)?).await?,
            DeadLetterSource::Activity => {
                let record = Record {
                    topic: letter.origin,
                    headers: serde_json::from_str(&letter.headers)?,
                    body: letter.body,
                };
                ids.push(letter.id);
                arrivals.push(Arrival::read(contract, record, letter.tenant_id.map(TenantId)));
            }
        }
    }
    outbox::reprocess(&mut tx, &deliveries).await?;
    let processed = feed::append(&mut tx, contract, arrivals).await?;
    settle(&mut tx, &ids, &processed).await?;
    tx.commit().await?;
    Ok(Written { processed, is_fresh: false })
}

async fn settle(tx: &mut PgConnection, letters: &[Uuid], processed: &[Processed]) -> Result<()> {
    let results: Vec<Value> = processed.iter().map(result).collect::<Result<_>>()?;
    sqlx::query!(
        "WITH settled AS (
             UPDATE dead_letters letter SET state = result ->> 'state',
                 closed_at = CASE WHEN result ->> 'state' = 'resolved' THEN business_now() END, cause = coalesce(result ->> 'cause', cause),
                 faults = CASE WHEN result ->> 'cause' IS NULL THEN faults ELSE result -> 'faults' END
             FROM unnest($1::uuid[], $2::jsonb[]) AS tried (id, result) WHERE letter.id = tried.id
             RETURNING letter.id, handled_by, result
         )
         INSERT INTO dead_letter_attempts (dead_letter_id, actor_id, outcome, faults, lead_id)
         SELECT id, handled_by, result ->> 'outcome', result -> 'faults', (result ->> 'lead')::uuid FROM settled",
        letters,
        &results
    )
    .execute(tx)
    .await?;
    Ok(())
}

fn result(item: &Processed) -> Result<Value> {
    let outcome = item.decision.outcome;
    let stays_open = AttemptOutcome::from(outcome).leaves_open();
    let transition = if stays_open { DeadLetterTransition::Reopen } else { DeadLetterTransition::Resolve };
    let lead = item.decision.lead.as_ref().filter(|_| outcome == Outcome::Appended).map(|(lead, _)| lead);
    Ok(json!({
        "state": transition.target(),
        "outcome": outcome,
        "cause": cause_of_record(item.faults()),
        "faults": item.faults(),
        "lead": lead,
    }))
}
