//! A campaign's messages to the tenant's own test numbers. They need no approval, and are tried once.

use domain::{
    fault::Code,
    ids::{CampaignId, MessageId, TenantId, TestMessageId},
    phone::Isdn,
    sms::{MessageState, Outgoing, Submission, Variables},
    states::Transition,
    time::date_in,
};
use serde_json::json;
use uuid::Uuid;

use crate::{
    Actor, Db, Error, Result,
    audit::{self, Action},
    campaigns,
    queue::{self, Job},
};

/// Returns how many. A test number that has opted out gets none.
pub async fn send(db: &Db, actor: &Actor, id: CampaignId) -> Result<u64> {
    let mut tx = actor.begin_change(db).await?;
    let campaign = campaigns::lock(&mut tx, actor, id).await?;
    let tenant = &actor.tenant;
    let numbers = sqlx::query_scalar!(
        r#"SELECT number AS "number!" FROM unnest($2::text[]) number
           WHERE NOT EXISTS (SELECT FROM opt_outs WHERE tenant_id = $1 AND isdn = number)"#,
        tenant.id.0,
        &tenant.business.test_numbers
    )
    .fetch_all(&mut *tx)
    .await?;
    if numbers.is_empty() {
        return Err(Error::Conflict(Code::TestNumbersMissing.fault()));
    }
    let business_date = date_in(actor.now, tenant.zone).to_string();
    for (isdn, message) in numbers
        .iter()
        .flat_map(|isdn| campaign.definition.steps.iter().map(move |message| (isdn, message)))
        .collect::<Vec<_>>()
    {
        let test = Uuid::now_v7();
        let text = tenant.wording().render(
            &message.template,
            Variables { isdn, business_date: &business_date, ..Variables::SAMPLE },
        );
        sqlx::query!(
            "INSERT INTO test_messages (id, tenant_id, campaign_id, isdn, text)
             VALUES ($1, $2, $3, $4, $5)",
            test,
            tenant.id.0,
            id.0,
            isdn,
            text
        )
        .execute(&mut *tx)
        .await?;
        queue::enqueue(&mut tx, Job::SendTest(test.into())).await?;
    }
    let count = (numbers.len() * campaign.definition.steps.len()) as u64;
    audit::record(&mut tx, actor, Action::CampaignTested, Some(id.0), json!({ "count": count })).await?;
    tx.commit().await?;
    Ok(count)
}

/// The last test of the past hour, counted by state.
pub async fn latest(db: &Db, actor: &Actor, id: CampaignId) -> Result<Vec<(MessageState, i64)>> {
    campaigns::get(db, actor, id).await?;
    let rows = sqlx::query!(
        r#"SELECT state, count(*) AS "count!" FROM test_messages
           WHERE campaign_id = $1 AND created_at > business_now() - interval '1 hour'
               AND created_at = (SELECT max(created_at) FROM test_messages WHERE campaign_id = $1)
           GROUP BY state ORDER BY state"#,
        id.0
    )
    .fetch_all(&db.pool)
    .await?;
    rows.into_iter().map(|row| Ok((row.state.parse()?, row.count))).collect()
}

pub async fn tenant_of(db: &Db, id: TestMessageId) -> Result<TenantId> {
    Ok(TenantId(
        sqlx::query_scalar!("SELECT tenant_id FROM test_messages WHERE id = $1", id.0)
            .fetch_one(&db.pool)
            .await?,
    ))
}

/// It is `unknown` from now until its result is recorded.
pub async fn take(db: &Db, id: TestMessageId) -> Result<Option<Outgoing>> {
    let taken = sqlx::query!(
        "UPDATE test_messages SET state = 'unknown' WHERE id = $1 AND state = 'queued'
         RETURNING isdn, text",
        id.0
    );
    Ok(taken.fetch_optional(&db.pool).await?.map(|row| Outgoing {
        id: MessageId(id.0),
        isdn: Isdn::stored(row.isdn),
        text: row.text,
        parts_taken: 0,
        in_doubt: false,
    }))
}

pub async fn record(db: &Db, id: TestMessageId, submission: Submission) -> Result<()> {
    let state = match submission {
        Submission::Retryable => MessageState::Failed,
        Submission::Repeatable => MessageState::Unknown,
        _ => submission.outcome().0.target(),
    };
    sqlx::query!("UPDATE test_messages SET state = $2 WHERE id = $1", id.0, state.to_string())
        .execute(&db.pool)
        .await?;
    Ok(())
}
