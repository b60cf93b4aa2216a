//! Correcting, discarding and bringing back one letter. Each starts from one state, so two admins who click at once cause one effect.

use domain::{
    activity::{Content, Contract, Reading, Record},
    dead_letters::DeadLetterSource,
    fault::Code,
    ids::DeadLetterId,
    input::{self, Checked},
};
use serde::Deserialize;
use serde_json::json;
use utoipa::ToSchema;
use validator::Validate;

use super::{bulk::order, get};
use crate::{
    Actor, Db, Error, Result,
    audit::{self, Action},
    customer_events, jobs, outbox,
};

#[derive(Default, Deserialize, ToSchema, Validate)]
#[schema(as = Discarding)]
pub struct DiscardInput {
    #[serde(default, deserialize_with = "input::line")]
    #[validate(required, length(max = 500))]
    #[schema(value_type = String, required, max_length = 500)]
    pub reason: Option<String>,
}

/// Stores a corrected message beside the original, and retries it.
pub async fn correct(
    db: &Db,
    actor: &Actor,
    contract: &Contract,
    id: DeadLetterId,
    message: &str,
) -> Result<()> {
    let detail = get(db, actor, id).await?;
    if detail.letter.source != DeadLetterSource::Activity {
        return Err(Error::Conflict(Code::CorrectionNotActivity.fault()));
    }
    let message = message.replace("\r\n", "\n");
    let mut record = Record { topic: detail.letter.origin, headers: detail.headers, body: detail.original };
    let first_investor = contract.read(&record).investor;
    record.body = message.clone().into_bytes();
    let reading = match contract.customer_topics.contains_key(&record.topic) {
        true => {
            Reading::outside_the_feed(customer_events::read(&actor.tenant, &record).err().unwrap_or_default())
        }
        false => contract.read(&record),
    };
    match reading.content {
        Content::Invalid(faults) => return Err(faults.into()),
        // The feed would skip it, and the letter would close with no event.
        Content::Unmapped { known: false } => {
            return Err(Code::CorrectionActionUnknown.at("/Payload/ActionType").into());
        }
        Content::Unmapped { known: true } | Content::Event(_) => {}
    }

    let mut tx = actor.begin_change(db).await?;
    if detail.letter.has_tenant && reading.investor != first_investor {
        let stays = sqlx::query_scalar!(
            r#"SELECT EXISTS (SELECT FROM leads WHERE investor_user_id = $1 AND tenant_id = $2
                       AND status = 'Active') AS "stays!""#,
            reading.investor.map(|investor| investor.0),
            actor.tenant.id.0
        );
        if !stays.fetch_one(&mut *tx).await? {
            return Err(Code::CorrectionOutsideTenant.at("/Payload/UserId").into());
        }
    }
    let retry = order(&mut tx, actor, None).await?;
    let corrected = sqlx::query!(
        "UPDATE dead_letters SET state = 'retrying', waiting = true, correction = $2, handled_by = $3,
             retry_id = $4 WHERE id = $1 AND state = 'open'",
        id.0,
        message,
        actor.id.0,
        retry
    );
    expect_open(corrected.execute(&mut *tx).await?.rows_affected())?;
    audit::record(&mut tx, actor, Action::DeadLetterCorrected, Some(id.0), json!({})).await?;

    Ok(tx.commit().await?)
}

pub async fn discard(db: &Db, actor: &Actor, id: DeadLetterId, input: &Checked<DiscardInput>) -> Result<()> {
    let detail = get(db, actor, id).await?;
    let reason = input.valid()?.reason.as_deref();
    let mut tx = actor.begin_change(db).await?;
    let discarded = sqlx::query!(
        "UPDATE dead_letters SET state = 'discarded', closed_at = business_now(), discard_reason = $2, handled_by = $3
         WHERE id = $1 AND state = 'open'",
        id.0,
        reason,
        actor.id.0
    );
    expect_open(discarded.execute(&mut *tx).await?.rows_affected())?;
    match (detail.letter.source, detail.subject) {
        (DeadLetterSource::Outbox, Some(delivery)) => outbox::discard(&mut tx, delivery).await?,
        (DeadLetterSource::Job, _) => {
            jobs::cancel(&mut tx, serde_json::from_slice(&detail.original)?).await?
        }
        _ => {}
    }
    audit::record(&mut tx, actor, Action::DeadLetterDiscarded, Some(id.0), json!({ "reason": reason }))
        .await?;
    Ok(tx.commit().await?)
}

/// Undoes a discard. A job's cannot be undone, because it has cancelled the job's work.
pub async fn bring_back(db: &Db, actor: &Actor, id: DeadLetterId) -> Result<()> {
    let detail = get(db, actor, id).await?;
    let mut tx = actor.begin_change(db).await?;
    let reopened = sqlx::query!(
        "UPDATE dead_letters SET state = 'open', closed_at = NULL, discard_reason = NULL, handled_by = $2
         WHERE id = $1 AND state = 'discarded' AND source <> 'job'",
        id.0,
        actor.id.0
    );
    if reopened.execute(&mut *tx).await?.rows_affected() == 0 {
        let is_job = detail.letter.source == DeadLetterSource::Job;
        return Err(Error::Conflict(
            if is_job { Code::DeadLetterFinal } else { Code::DeadLetterNotDiscarded }.fault(),
        ));
    }
    if let Some(delivery) = detail.subject {
        outbox::bring_back(&mut tx, delivery).await?;
    }
    audit::record(&mut tx, actor, Action::DeadLetterBroughtBack, Some(id.0), json!({})).await?;
    Ok(tx.commit().await?)
}

fn expect_open(changed_rows: u64) -> Result<()> {
    if changed_rows == 0 { Err(Error::Conflict(Code::DeadLetterNotOpen.fault())) } else { Ok(()) }
}
