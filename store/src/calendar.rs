//! What will go out on each of the coming days, to the people who are already in a cohort or a journey.

use std::collections::BTreeMap;

use chrono::{NaiveDate, TimeDelta};
use domain::{
    access::Permission,
    campaigns::{CampaignStatus, Definition},
    ids::CampaignId,
    journeys::StepKind,
    time::date_in,
};
use serde::Serialize;
use utoipa::ToSchema;

use crate::{Actor, Db, Result};

pub const DAYS: i64 = 28;
/// The hours at which CAM2's messages are due.
const CAM2_HOURS: [i64; 3] = [0, 72, 120];

#[derive(Clone, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Planned {
    pub day: NaiveDate,
    pub campaign_id: CampaignId,
    pub campaign_name: String,
    /// A step's key, or `D0`, `D3` or `D5`. A one-time campaign has none.
    pub step: Option<String>,
    /// At most: conditions, goals and opt-outs are checked when it is sent.
    pub recipients: i64,
    /// Nothing goes out until someone resumes its campaign.
    pub is_paused: bool,
}

/// By day. What is overdue counts for today, and a later step is reckoned from the one that waits.
pub async fn read(db: &Db, actor: &Actor) -> Result<Vec<Planned>> {
    actor.require(Permission::RunCampaigns)?;
    let today = date_in(actor.now, actor.tenant.zone);
    let rows = sqlx::query_file!("src/calendar.sql", actor.tenant.id.0, today, actor.tenant.zone.name())
        .fetch_all(&db.pool)
        .await?;
    let mut planned: BTreeMap<(NaiveDate, CampaignId, usize), Planned> = BTreeMap::new();
    for row in rows {
        let definition: Definition = serde_json::from_value(row.definition)?;
        let is_paused = row.status.parse::<CampaignStatus>()? == CampaignStatus::Paused;
        let keys = definition.step_keys();
        let first = row.step as usize;
        let hours = |step: usize| {
            definition
                .journey
                .as_ref()
                .map_or_else(|| CAM2_HOURS[step], |journey| journey.steps[step].after_hours)
        };
        let is_sms = |&step: &usize| {
            definition.journey.as_ref().is_none_or(|journey| journey.steps[step].kind == StepKind::Sms)
        };
        for step in (first..if row.has_later_steps { keys.len() } else { first + 1 }).filter(is_sms) {
            let mut days = (row.day + TimeDelta::days((hours(step) - hours(first) + 12) / 24)).iter_days();
            let day = days.find(|&day| definition.send_window.is_none_or(|window| window.opens_on(day)));
            let Some(day) = day.filter(|&day| day < today + TimeDelta::days(DAYS)) else { continue };
            let blank = || Planned {
                day,
                campaign_id: row.id.into(),
                campaign_name: row.name.clone(),
                step: (!definition.is_one_time()).then(|| keys[step].to_owned()),
                recipients: 0,
                is_paused,
            };
            planned.entry((day, row.id.into(), step)).or_insert_with(blank).recipients += row.people;
        }
    }
    Ok(planned.into_values().collect())
}
