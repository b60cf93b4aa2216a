//! The last two weeks, day by day, in the company's zone.

use chrono::{NaiveDate, TimeDelta};
use domain::{access::Permission, time::date_in};

use crate::{Actor, Db, Result};

const DAYS: i64 = 14;

/// Oldest first, with every day.
pub type Trend = Vec<(NaiveDate, i64)>;

fn first_day(actor: &Actor) -> NaiveDate {
    date_in(actor.now, actor.tenant.zone) - TimeDelta::days(DAYS - 1)
}

struct Counted {
    day: Option<NaiveDate>,
    count: Option<i64>,
}

fn every_day(actor: &Actor, counted: &[Counted]) -> Trend {
    let of_day = |day| {
        counted.iter().filter(|counted| counted.day == Some(day)).filter_map(|counted| counted.count).sum()
    };
    first_day(actor).iter_days().take(DAYS as usize).map(|day| (day, of_day(day))).collect()
}

pub async fn sms_sent(db: &Db, actor: &Actor) -> Result<Trend> {
    actor.require(Permission::RunCampaigns)?;
    let counted = sqlx::query_as!(
        Counted,
        "SELECT day, sum(amount)::bigint AS count FROM daily_figures
         WHERE campaign_id = ANY(ARRAY(SELECT id FROM campaigns WHERE tenant_id = $1)) AND day >= $2 AND figure = 'sent' GROUP BY day",
        actor.tenant.id.0,
        first_day(actor)
    );
    Ok(every_day(actor, &counted.fetch_all(&db.pool).await?))
}

pub async fn new_leads(db: &Db, actor: &Actor) -> Result<Trend> {
    actor.require(Permission::ManageLeads)?;
    let counted = sqlx::query_as!(
        Counted,
        "SELECT day, sum(count)::bigint AS count FROM current_tallies
         WHERE tenant_id = $1 AND figure = 'new_by_source' AND day >= $2 GROUP BY day",
        actor.tenant.id.0,
        first_day(actor)
    );
    Ok(every_day(actor, &counted.fetch_all(&db.pool).await?))
}

/// The records that were added to any company's feeds.
pub async fn activity(db: &Db, actor: &Actor) -> Result<Trend> {
    actor.require(Permission::Operate)?;
    let hours = sqlx::query!(
        "SELECT hour, count FROM activity_counts WHERE outcome = 'appended' AND hour > business_now() - make_interval(days => $1 + 1)",
        DAYS as i32
    );
    let hours = hours.fetch_all(&db.pool).await?.into_iter();
    let counted: Vec<Counted> = hours
        .map(|row| Counted { day: Some(date_in(row.hour, actor.tenant.zone)), count: Some(row.count) })
        .collect();
    Ok(every_day(actor, &counted))
}
