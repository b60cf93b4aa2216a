//! The daily scan of the sales database. A pass reads the recent and the missed days, oldest
//! first and one at a time; each is built like an uploaded file.

use chrono::{DateTime, NaiveDate, Utc};
use domain::{
    campaigns::CampaignStatus,
    fault::{Code, Fault},
    ids::CampaignId,
    time::date_in,
};

use serde_json::json;
use sqlx::PgConnection;

use super::{Source, start};
use crate::{
    Actor, Db, Error, Result,
    audit::{self, Action},
    campaigns::{self, Campaign},
    queue::{self, Job},
    tenant,
};

pub struct Scan {
    pub last_completed_day: Option<NaiveDate>,
    pub last_success_at: Option<DateTime<Utc>>,
    pub due_at: DateTime<Utc>,
    pub fault: Option<Fault>,
}

/// It starts with the day of approval, or where the campaign that it replaces has got to.
pub(crate) async fn begin(tx: &mut PgConnection, actor: &Actor, campaign: &Campaign) -> Result<()> {
    let schedule = actor.tenant.scan;
    sqlx::query!(
        "INSERT INTO campaign_scans (campaign_id, first_day, due_at)
         VALUES ($1, coalesce((SELECT coalesce(last_completed_day + 1, first_day) FROM campaign_scans
             WHERE campaign_id = $2), $3), $4)
         ON CONFLICT DO NOTHING",
        campaign.id.0,
        campaign.replaces.map(|old| old.0),
        date_in(actor.now, schedule.map_or(actor.tenant.zone, |schedule| schedule.zone)),
        schedule.map_or(actor.now, |schedule| schedule.next_after(actor.now))
    )
    .execute(tx)
    .await?;
    Ok(())
}

/// `None` unless the campaign scans.
pub async fn read(db: &Db, actor: &Actor, id: CampaignId) -> Result<Option<Scan>> {
    campaigns::get(db, actor, id).await?;
    let query = sqlx::query!(
        r#"SELECT last_completed_day, last_success_at, due_at AS "due_at!", fault FROM live_scans
           WHERE campaign_id = $1"#,
        id.0
    );
    let Some(row) = query.fetch_optional(&db.pool).await? else { return Ok(None) };
    Ok(Some(Scan {
        last_completed_day: row.last_completed_day,
        last_success_at: row.last_success_at,
        due_at: row.due_at,
        fault: row.fault.map(serde_json::from_value).transpose()?,
    }))
}

/// The other campaigns that would text the same buyers.
pub async fn campaigns_on_same_sales(db: &Db, campaign: &Campaign) -> Result<Vec<String>> {
    let query = sqlx::query_scalar!(
        "SELECT name FROM campaigns JOIN campaign_scans ON campaign_id = id
         WHERE tenant_id = (SELECT tenant_id FROM campaigns WHERE id = $1) AND family_id <> $2
             AND status IN ('RUNNING', 'PAUSED') AND replaced_by IS NULL",
        campaign.id.0,
        campaign.family
    );
    Ok(query.fetch_all(&db.pool).await?)
}

pub async fn scan_now(db: &Db, actor: &Actor, id: CampaignId) -> Result<()> {
    let mut tx = actor.begin_change(db).await?;
    let campaign = campaigns::lock(&mut tx, actor, id).await?;
    let refusal = match campaign.status {
        _ if actor.tenant.scan.is_none() || !campaign.definition.takes_sales() => {
            Some(Code::SalesNotConfigured.fault())
        }
        _ if campaign.replaced_by.is_some() => Some(Code::CampaignReplaced.fault()),
        CampaignStatus::Running => None,
        status => Some(status.refusal()),
    };
    refusal.map_or(Ok(()), |fault| Err(Error::Conflict(fault)))?;
    sqlx::query!(
        "UPDATE campaign_scans SET due_at = business_now(), next_day = NULL WHERE campaign_id = $1",
        id.0
    )
    .execute(&mut *tx)
    .await?;
    audit::record(&mut tx, actor, Action::CampaignScanOrdered, Some(id.0), json!({})).await?;
    queue::enqueue(&mut tx, Job::Scan(id)).await?;
    Ok(tx.commit().await?)
}

/// Starts the next day's cohort, or ends the pass. The campaign's lock lets one node do it.
pub async fn step(db: &Db, id: CampaignId) -> Result<()> {
    let mut tx = db.begin_system_work().await?;
    let tenant = campaigns::lock_row(&mut tx, id).await?;
    let due = sqlx::query!(
        r#"SELECT first_day AS "first_day!", last_completed_day, next_day, business_now() AS "now!"
           FROM live_scans
           WHERE campaign_id = $1 AND due_at <= business_now()
               AND NOT EXISTS (SELECT FROM cohorts WHERE campaign_id = $1 AND status = 'BUILDING')"#,
        id.0
    )
    .fetch_optional(&mut *tx)
    .await?;
    let Some((scan, schedule)) = due.zip(tenant::get(&mut tx, &tenant).await?.scan) else {
        return Ok(());
    };
    let latest = schedule.latest_day(scan.now);
    let day = Some(
        scan.next_day
            .unwrap_or_else(|| schedule.pass_start(scan.first_day, scan.last_completed_day, scan.now)),
    )
    .filter(|&day| day <= latest);
    let due_at = if day.is_some() { scan.now } else { schedule.next_after(scan.now) };
    // An empty day is reported until a pass has a newer day to read.
    let starts_afresh = scan.next_day.is_none() && scan.last_completed_day < Some(latest);
    sqlx::query!(
        "UPDATE campaign_scans SET next_day = $2, due_at = $3,
             fault = CASE WHEN NOT ($4 AND fault ->> 'code' = 'SALES_DAY_EMPTY') THEN fault END
         WHERE campaign_id = $1",
        id.0,
        day,
        due_at,
        starts_afresh
    )
    .execute(&mut *tx)
    .await?;
    if let Some(day) = day {
        let source = Source {
            scanned: true,
            catching_up: day < latest && Some(day) > scan.last_completed_day,
            ..Source::default()
        };
        start::insert_scan(&mut tx, id, day, source).await?;
    }
    Ok(tx.commit().await?)
}

/// In the transaction that ends the day's build. A day without buyers moves the cursor too, and is reported.
pub(super) async fn day_done(
    tx: &mut PgConnection,
    id: CampaignId,
    day: NaiveDate,
    was_empty: bool,
) -> Result<()> {
    sqlx::query!(
        "UPDATE campaign_scans SET last_completed_day = greatest(last_completed_day, $2),
             last_success_at = business_now(), next_day = CASE WHEN next_day = $2 THEN next_day + 1 END,
             fault = CASE
                 WHEN $3 AND $2 > coalesce(last_completed_day, '-infinity') THEN $4
                 WHEN fault ->> 'code' = 'SALES_DAY_EMPTY' AND ($3 OR fault <> $4) THEN fault
             END
         WHERE campaign_id = $1",
        id.0,
        day,
        was_empty,
        serde_json::to_value(Code::SalesDayEmpty.fault().text("date", day))?
    )
    .execute(&mut *tx)
    .await?;
    if was_empty {
        tracing::warn!(
            campaignId = %id,
            businessDate = %day,
            errorCode = %Code::SalesDayEmpty,
            "the sales database has no online sale for this day"
        );
    }
    queue::enqueue(tx, Job::Scan(id)).await
}

/// The cursor stays, and the same day is read again in a while.
pub(super) async fn day_failed(tx: &mut PgConnection, id: CampaignId, fault: &Fault) -> Result<()> {
    sqlx::query!(
        "UPDATE campaign_scans SET fault = $2, due_at = business_now() + interval '10 min'
         WHERE campaign_id = $1",
        id.0,
        serde_json::to_value(fault)?
    )
    .execute(tx)
    .await?;
    Ok(())
}
