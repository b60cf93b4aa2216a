//! What campaigns and journeys have done in a period, beside the period before it.

use std::collections::BTreeMap;

use chrono::{NaiveDate, TimeDelta};
use domain::{
    access::Permission,
    campaigns::Definition,
    ids::CampaignId,
    journeys::{Group, HOLDOUT, Lift},
    period::Period,
    time::{Timestamp, date_in},
};
use uuid::Uuid;

use crate::{Actor, Db, Result, campaigns, figures::Figures};

/// How far back a campaign's trend goes.
const TREND_DAYS: i64 = 14;

pub struct Report {
    pub from: NaiveDate,
    pub to: NaiveDate,
    /// The period before is as long, and ends the day before `from`.
    pub before_from: NaiveDate,
    pub total: Compared,
    /// Every day of the period.
    pub days: BTreeMap<NaiveDate, Figures>,
    /// Those that have a figure in either period, newest first.
    pub campaigns: Vec<CampaignReport>,
}

#[derive(Clone, Default)]
pub struct Compared {
    pub now: Figures,
    pub before: Figures,
}

pub struct CampaignReport {
    pub id: CampaignId,
    pub name: String,
    pub total: Compared,
    /// Each with its key.
    pub steps: Vec<(String, Compared)>,
}

impl Compared {
    fn of(&mut self, is_before: bool) -> &mut Figures {
        if is_before { &mut self.before } else { &mut self.now }
    }
}

/// Of all the company's campaigns, unless `only` names one.
pub async fn read(db: &Db, actor: &Actor, period: &Period, only: Option<CampaignId>) -> Result<Report> {
    actor.require(Permission::RunCampaigns)?;
    if let Some(id) = only {
        campaigns::get(db, actor, id).await?;
    }
    let (from, to) = period.days(date_in(actor.now, actor.tenant.zone))?;
    let before_from = from - (to - from) - TimeDelta::days(1);
    let sums = sqlx::query!(
        r#"SELECT campaign_id AS "campaign?", step, day, is_before AS "is_before!", figure AS "figure!", sum(amount)::text AS "amount!"
           FROM (
               SELECT *, day < $3 AS is_before FROM daily_figures
               WHERE campaign_id = ANY(ARRAY(SELECT id FROM campaigns WHERE tenant_id = $1 AND coalesce(id = $5, true)))
                   AND day BETWEEN $2 AND $4 AND figure NOT IN ('waiting', 'admitted')
           ) chosen
           GROUP BY GROUPING SETS ((is_before, figure, day), (is_before, figure, campaign_id, step))"#,
        actor.tenant.id.0,
        before_from,
        from,
        to,
        only.map(|id| id.0)
    );
    let sums = sums.fetch_all(&db.pool).await?;
    let ids: Vec<Uuid> = sums.iter().filter_map(|sum| sum.campaign).collect();
    let mut report = Report {
        from,
        to,
        before_from,
        total: Compared::default(),
        days: from.iter_days().take_while(|&day| day <= to).map(|day| (day, Figures::default())).collect(),
        campaigns: blank_reports(db, &ids).await?,
    };
    for sum in &sums {
        let targets = match report.campaigns.iter_mut().find(|campaign| Some(campaign.id.0) == sum.campaign) {
            Some(campaign) => {
                let step = sum.step.and_then(|step| campaign.steps.get_mut(usize::try_from(step).ok()?));
                [Some(campaign.total.of(sum.is_before)), step.map(|(_, step)| step.of(sum.is_before))]
            }
            None => [Some(report.total.of(sum.is_before)), sum.day.and_then(|day| report.days.get_mut(&day))],
        };
        targets.into_iter().flatten().try_for_each(|figures| figures.add(&sum.figure, &sum.amount))?;
    }
    Ok(report)
}

async fn blank_reports(db: &Db, ids: &[Uuid]) -> Result<Vec<CampaignReport>> {
    let rows = sqlx::query!(
        "SELECT id, name, definition FROM campaigns campaign JOIN campaign_revisions revised ON campaign_id = id AND revised.revision = campaign.revision
         WHERE id = ANY($1) ORDER BY id DESC",
        ids
    );
    let reports = rows.fetch_all(&db.pool).await?.into_iter().map(|row| {
        let definition: Definition = serde_json::from_value(row.definition)?;
        let steps =
            definition.step_keys().into_iter().map(|key| (key.to_owned(), Compared::default())).collect();
        Ok(CampaignReport { id: row.id.into(), name: row.name, total: Compared::default(), steps })
    });
    reports.collect()
}

/// A campaign at a glance.
#[derive(Default)]
pub struct Glance {
    /// Messages sent on each of the last days, oldest first.
    pub trend: Vec<(NaiveDate, i64)>,
    pub total: Figures,
    pub treated: Group,
    pub holdout: Group,
    /// It is in the past while something is being sent.
    pub next_send: Option<Timestamp>,
}

impl Glance {
    pub fn lift(&self) -> Lift {
        Lift::between(self.treated, self.holdout, 1)
    }
}

/// One for each campaign, in their order.
pub async fn glances(db: &Db, actor: &Actor, campaigns: &[campaigns::Campaign]) -> Result<Vec<Glance>> {
    let ids: Vec<Uuid> = campaigns.iter().map(|campaign| campaign.id.0).collect();
    let first_day = date_in(actor.now, actor.tenant.zone) - TimeDelta::days(TREND_DAYS - 1);
    let sums = sqlx::query!(
        r#"SELECT campaign_id AS "campaign!", NULL::date AS day, variant = $3 AS is_holdout, figure AS "figure!", sum(amount)::text AS "amount!"
           FROM total_figures WHERE campaign_id = ANY($1) GROUP BY 1, 3, 4
           UNION ALL
           SELECT campaign_id, day, false, figure, sum(amount)::text FROM daily_figures
           WHERE campaign_id = ANY($1) AND day >= $2 AND figure = 'sent' GROUP BY 1, 2, 4"#,
        &ids,
        first_day,
        HOLDOUT
    );
    let sums = sums.fetch_all(&db.pool).await?;
    let next_sends = sqlx::query_scalar!(
        "SELECT CASE WHEN status = 'RUNNING' THEN least(
             (SELECT min(due_at) FROM waiting_steps WHERE campaign_id = id),
             (SELECT min(wake_at) FROM campaign_runs run WHERE campaign_id = campaign.id AND run.status IN ('SCHEDULED', 'PREPARING_TARGET', 'RETRY_WAIT', 'SENDING'))
         ) END
         FROM unnest($1::uuid[]) WITH ORDINALITY AS shown (id, place) JOIN campaigns campaign USING (id) ORDER BY place",
        &ids
    );
    let glances = ids.iter().zip(next_sends.fetch_all(&db.pool).await?).map(|(&id, next_send)| {
        let mut days: BTreeMap<NaiveDate, Figures> =
            first_day.iter_days().take(TREND_DAYS as usize).map(|day| (day, Figures::default())).collect();
        let (mut total, mut holdout) = (Figures::default(), Figures::default());
        for sum in sums.iter().filter(|sum| sum.campaign == id) {
            let figures = match (sum.day, sum.is_holdout) {
                (Some(day), _) => days.get_mut(&day),
                (None, Some(true)) => Some(&mut holdout),
                (None, _) => Some(&mut total),
            };
            figures.map_or(Ok(()), |figures| figures.add(&sum.figure, &sum.amount))?;
        }
        total.entered += holdout.entered;
        let trend = days.into_iter().map(|(day, figures)| (day, figures.sent)).collect();
        Ok(Glance { trend, treated: total.measured, holdout: holdout.measured, total, next_send })
    });
    glances.collect()
}
