//! A campaign's messages to the tenant's own test numbers. They need no approval, and are tried once.

use domain::{
    fault::Code,
    ids::{CampaignId, ConnectionId, MessageId, TenantId, TestMessageId},
    phone::Isdn,
    sms::{MessageState, Outgoing, Submission, Submitted, Variables},
    states::Transition,
    time::date_in,
};
use serde_json::json;
use uuid::Uuid;

use crate::{
    Actor, Db, Error, Result,
    audit::{self, Action},
    campaigns,
    connections::streak,
    queue::{self, Job},
};

/// Returns how many. A test number that has opted out gets none.
pub async fn send(db: &Db, actor: &Actor, id: CampaignId) -> Result<u64> {
    let mut tx = actor.begin_change(db).await?;
    let campaign = campaigns::lock(&mut tx, actor, id).await?;
    let tenant = &actor.tenant;
    let numbers = super::opt_outs::allowed(db, &mut tx, &tenant.id, &tenant.business.test_numbers).await?;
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
        let text = tenant.wording_with(campaign.definition.footer.clone()).render(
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

/// `None` if its campaign has been deleted.
pub async fn tenant_of(db: &Db, id: TestMessageId) -> Result<Option<TenantId>> {
    let query = sqlx::query_scalar!("SELECT tenant_id FROM test_messages WHERE id = $1", id.0);
    Ok(query.fetch_optional(&db.pool).await?.map(TenantId))
}

/// It is `unknown` from now until its result is recorded.
pub async fn take(db: &Db, id: TestMessageId) -> Result<Option<Outgoing>> {
    let taken = sqlx::query!(
        "UPDATE test_messages SET state = 'unknown' WHERE id = $1 AND state = 'queued' AND tenant_id IN (TABLE tenants_that_may_send)
         RETURNING isdn, text",
        id.0
    );
    Ok(taken
        .fetch_optional(&db.pool)
        .await?
        .map(|row| Outgoing::new(MessageId(id.0), Isdn::stored(row.isdn), row.text)))
}

/// The answer counts in the gateway's streak, so a test that it accepts lets the waiting runs go on.
pub async fn record(db: &Db, gateway: Option<ConnectionId>, answer: (Outgoing, Submitted)) -> Result<()> {
    let state = match answer.1.submission {
        Submission::Retryable | Submission::AccountRefused => MessageState::Failed,
        Submission::Repeatable => MessageState::Unknown,
        other => other.outcome().0.target(),
    };
    let mut tx = db.begin_system_work().await?;
    let recorded = sqlx::query_scalar!(
        "UPDATE test_messages SET state = $2 WHERE id = $1 RETURNING created_at",
        answer.0.id.0,
        state.to_string()
    );
    if let Some((gateway, created_at)) = gateway.zip(recorded.fetch_optional(&mut *tx).await?) {
        streak::record(&mut tx, gateway, &[answer], created_at).await?;
    }
    Ok(tx.commit().await?)
}
