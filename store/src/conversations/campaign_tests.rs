//! A campaign's messages to the tenant's own test numbers. They need no approval, and are tried once.

use domain::{
    conversations::MessageKind,
    fault::Code,
    ids::CampaignId,
    sms::{MessageState, Variables},
    time::date_in,
};
use serde_json::json;

use super::{compose::NewMessage, recipient};
use crate::{
    Actor, Db, Error, Result,
    audit::{self, Action},
    campaigns,
};

/// Returns how many. A test number that has opted out gets none.
pub async fn send(db: &Db, actor: &Actor, id: CampaignId) -> Result<u64> {
    let mut tx = actor.begin_change(db).await?;
    let campaign = campaigns::lock(&mut tx, actor, id).await?;
    let tenant = &actor.tenant;
    let mut numbers: Vec<&str> = Vec::new();
    for number in &tenant.business.test_numbers {
        if recipient::refusal(db, &mut tx, &tenant.id, number).await?.is_none() {
            numbers.push(number);
        }
    }
    if numbers.is_empty() {
        return Err(Error::Conflict(Code::TestNumbersMissing.fault()));
    }
    let business_date = date_in(actor.now, tenant.zone).to_string();
    let templates = campaign.definition.templates();
    let wording = tenant.wording_with(campaign.definition.footer.clone());
    for isdn in &numbers {
        for template in &templates {
            let text = wording
                .render(template, Variables { isdn, business_date: &business_date, ..Variables::SAMPLE });
            let test = NewMessage {
                campaign: Some(id),
                author: Some(actor.id),
                ..NewMessage::new(MessageKind::Test, isdn, &text)
            };
            test.insert(&mut tx, &tenant.id).await?;
        }
    }
    let count = (numbers.len() * templates.len()) as u64;
    audit::record(&mut tx, actor, Action::CampaignTested, Some(id.0), json!({ "count": count })).await?;
    tx.commit().await?;
    Ok(count)
}

/// The last test of the past hour, counted by state.
pub async fn latest(db: &Db, actor: &Actor, id: CampaignId) -> Result<Vec<(MessageState, i64)>> {
    campaigns::get(db, actor, id).await?;
    let rows = sqlx::query!(
        r#"SELECT state AS "state!", count(*) AS "count!" FROM messages
           WHERE campaign_id = $1 AND kind = 'test' AND created_at > business_now() - interval '1 hour'
               AND created_at = (SELECT max(created_at) FROM messages WHERE campaign_id = $1 AND kind = 'test')
           GROUP BY state ORDER BY state"#,
        id.0
    )
    .fetch_all(&db.pool)
    .await?;
    rows.into_iter().map(|row| Ok((row.state.parse()?, row.count))).collect()
}
