//! How a team has done in a period. It reads only the tallies, so it is as quick with many leads as with few.

use std::collections::BTreeMap;

use chrono::{NaiveDate, TimeDelta};
use domain::{access::Permission, period::Period, time::date_in};
use uuid::Uuid;

use crate::{Actor, Db, Error, Result};

pub struct TeamReport {
    pub from: NaiveDate,
    pub to: NaiveDate,
    /// Every agent, and everyone else who has a figure.
    pub agents: Vec<AgentFigures>,
    pub unassigned: Figures,
    /// The largest first. The empty name stands for leads without a source.
    pub sources: Vec<(String, Figures)>,
    pub total: Figures,
    pub days: BTreeMap<NaiveDate, DayFigures>,
}

pub struct AgentFigures {
    pub name: String,
    pub email: String,
    pub figures: Figures,
}

#[derive(Clone, Default, PartialEq)]
pub struct Figures {
    /// The leads that were made in the period, by the stage that they are in now.
    pub stages: BTreeMap<String, i64>,
    /// How many of those have been contacted, and how long they waited in all.
    pub contacted: i64,
    waited_seconds: i64,
    /// Logged in the period.
    pub contacts: i64,
    /// These two are as of now.
    pub overdue_tasks: i64,
    pub cold_leads: i64,
}

#[derive(Clone, Copy, Default)]
pub struct DayFigures {
    pub new_leads: i64,
    pub contacts: i64,
}

struct Sum {
    figure: String,
    key: String,
    stage: String,
    count: i64,
    contacted: i64,
    seconds: i64,
}

impl Figures {
    pub fn new_leads(&self) -> i64 {
        self.stages.values().sum()
    }

    pub fn average_first_contact_seconds(&self) -> Option<i64> {
        self.waited_seconds.checked_div(self.contacted)
    }

    fn add(&mut self, sum: &Sum) {
        match sum.figure.as_str() {
            "contacts" => self.contacts += sum.count,
            "due_tasks" => self.overdue_tasks += sum.count,
            "without_next_step" => self.cold_leads += sum.count,
            _ => *self.stages.entry(sum.stage.clone()).or_default() += sum.count,
        }
        self.contacted += sum.contacted;
        self.waited_seconds += sum.seconds;
    }
}

pub async fn read(db: &Db, actor: &Actor, period: &Period) -> Result<TeamReport> {
    actor.require(Permission::ManageLeads)?;
    let tenant = &actor.tenant;
    let today = date_in(actor.now, tenant.zone);
    let (from, to) = period.days(today)?;
    let sums = sqlx::query_as!(
        Sum,
        r#"SELECT figure AS "figure!", key AS "key!", stage AS "stage!", sum(count)::bigint AS "count!",
               sum(contacted)::bigint AS "contacted!", sum(seconds)::bigint AS "seconds!"
           FROM (
               SELECT * FROM current_tallies
               WHERE tenant_id = $1 AND figure IN ('new_by_owner', 'new_by_source', 'contacts') AND day BETWEEN $2 AND $3
               UNION ALL
               SELECT * FROM current_tallies WHERE tenant_id = $1 AND figure IN ('due_tasks', 'without_next_step') AND day <= $4
           ) chosen
           GROUP BY 1, 2, 3 HAVING sum(count) <> 0"#,
        tenant.id.0,
        from,
        to,
        today - TimeDelta::days(tenant.lead_settings.cold_after_days.into())
    );
    let mut owners: BTreeMap<String, Figures> = BTreeMap::new();
    let mut sources: BTreeMap<String, Figures> = BTreeMap::new();
    let mut total = Figures::default();
    for sum in sums.fetch_all(&db.pool).await? {
        if sum.figure == "new_by_source" {
            sources.entry(sum.key.clone()).or_default().add(&sum);
        } else {
            owners.entry(sum.key.clone()).or_default().add(&sum);
            total.add(&sum);
        }
    }
    let mut sources = Vec::from_iter(sources);
    sources.sort_by_key(|(_, figures)| std::cmp::Reverse(figures.new_leads()));
    Ok(TeamReport {
        from,
        to,
        unassigned: owners.remove(&Uuid::nil().to_string()).unwrap_or_default(),
        agents: with_names(db, actor, owners).await?,
        sources,
        total,
        days: by_day(db, actor, from, to).await?,
    })
}

/// Of as many days, just before the report's.
pub async fn total_before(db: &Db, actor: &Actor, report: &TeamReport) -> Result<Figures> {
    let last = report.from - TimeDelta::days(1);
    match read(db, actor, &Period::of(last - (report.to - report.from), last)).await {
        // Those days are before the first that can be named.
        Err(Error::Invalid(_)) => Ok(Figures::default()),
        before => Ok(before?.total),
    }
}

async fn with_names(
    db: &Db,
    actor: &Actor,
    mut owners: BTreeMap<String, Figures>,
) -> Result<Vec<AgentFigures>> {
    let people = sqlx::query!(
        r#"SELECT id, name, email, role = 'agent' AND disabled_at IS NULL AS "is_agent!" FROM users WHERE tenant_id = $1 ORDER BY name, id"#,
        actor.tenant.id.0
    );
    let agents = people.fetch_all(&db.pool).await?.into_iter().filter_map(|person| {
        let figures = owners.remove(&person.id.to_string()).or(person.is_agent.then(Figures::default))?;
        Some(AgentFigures { name: person.name, email: person.email, figures })
    });
    Ok(agents.collect())
}

async fn by_day(
    db: &Db,
    actor: &Actor,
    from: NaiveDate,
    to: NaiveDate,
) -> Result<BTreeMap<NaiveDate, DayFigures>> {
    let rows = sqlx::query!(
        r#"SELECT day AS "day!", sum(count) FILTER (WHERE figure <> 'contacts')::bigint AS new_leads,
               sum(count) FILTER (WHERE figure = 'contacts')::bigint AS contacts
           FROM current_tallies WHERE tenant_id = $1 AND figure IN ('new_by_source', 'contacts') AND day BETWEEN $2 AND $3
           GROUP BY day"#,
        actor.tenant.id.0,
        from,
        to
    );
    let mut days: BTreeMap<_, _> =
        from.iter_days().take_while(|&day| day <= to).map(|day| (day, DayFigures::default())).collect();
    for row in rows.fetch_all(&db.pool).await? {
        days.insert(
            row.day,
            DayFigures { new_leads: row.new_leads.unwrap_or(0), contacts: row.contacts.unwrap_or(0) },
        );
    }
    Ok(days)
}
