//! The people for whom a journey's trigger has fired, and which of them may enter.

use std::collections::HashSet;

use chrono::TimeDelta;
use domain::{
    fault::{Code, Fault},
    journeys::{EntryRefusal, Journey, StepKind, TRIGGER_LIFETIME, TriggerKind},
    phone::Isdn,
    sms::Columns,
    time::{Timestamp, date_in, start_of_day},
};
use serde_json::Value;
use sqlx::PgConnection;
use uuid::Uuid;

use super::{BATCH, locked::LockedJourney};
use crate::{Db, Result, erased_numbers, tenant::Tenant};

#[derive(Default)]
pub(super) struct Candidate {
    /// Their number, or the id of a lead that has none.
    pub person: String,
    pub may_be_texted: bool,
    pub lead: Option<Uuid>,
    pub cohort: Option<Uuid>,
    pub language: Option<String>,
    pub variables: Columns,
    pub triggered_at: Timestamp,
    pub entered_at: Timestamp,
    /// [`screen`] fills these two in.
    pub refusal: Option<EntryRefusal>,
    pub round: i32,
}

/// As `journey_inputs` has it.
pub(super) struct FiredTrigger {
    pub isdn: Option<String>,
    pub lead_id: Option<Uuid>,
    pub request_id: Option<Uuid>,
    pub language: Option<String>,
    pub variables: Option<Value>,
    pub occurred_at: Timestamp,
    pub received_at: Timestamp,
}

pub(super) async fn take_triggers(tx: &mut PgConnection, journey: &LockedJourney) -> Result<Vec<Candidate>> {
    let fired = sqlx::query_as!(
        FiredTrigger,
        r#"WITH taken AS (
               DELETE FROM journey_inputs WHERE campaign_id = $1 AND is_trigger
                   AND id = ANY(ARRAY(SELECT id FROM journey_inputs WHERE campaign_id = $1 AND is_trigger ORDER BY id LIMIT $2))
               RETURNING *
           )
           SELECT isdn, lead_id, request_id, language, variables, occurred_at, received_at FROM taken ORDER BY id"#,
        journey.id.0,
        BATCH
    );
    let fired = fired.fetch_all(&mut *tx).await?;
    let mut candidates = of_triggers(tx, &journey.tenant, fired).await?;
    for candidate in
        candidates.iter_mut().filter(|candidate| candidate.triggered_at + TRIGGER_LIFETIME < journey.now)
    {
        candidate.refusal = Some(EntryRefusal::TooOld);
    }
    Ok(candidates)
}

/// A lead that has been deleted or erased since is left out.
pub(super) async fn of_triggers(
    tx: &mut PgConnection,
    tenant: &Tenant,
    fired: Vec<FiredTrigger>,
) -> Result<Vec<Candidate>> {
    let (leads, requests): (Vec<Option<Uuid>>, Vec<Option<Uuid>>) =
        fired.iter().map(|trigger| (trigger.lead_id, trigger.request_id)).unzip();
    let mut described = Vec::new();
    if leads.iter().any(Option::is_some) {
        let query = sqlx::query_file!(
            "src/journeys/leads.sql",
            &leads as &[Option<Uuid>],
            &requests as &[Option<Uuid>]
        );
        described = query.fetch_all(tx).await?;
    }
    let mut described = described.into_iter();
    let mut candidates = Vec::new();
    for trigger in fired {
        let (lead, number, variables) = match described.next() {
            Some(lead) => (lead.id, lead.phone, lead.variables),
            None => (None, trigger.isdn, trigger.variables),
        };
        let Some(person) = number.clone().or(lead.map(|lead| lead.to_string())) else { continue };
        let variables = columns(variables)?;
        candidates.push(Candidate {
            person,
            may_be_texted: lead.is_none()
                || number.is_some_and(|number| Isdn::stored(number).is_mobile(tenant.country)),
            lead,
            language: trigger.language.or_else(|| language_in(&variables)),
            variables,
            triggered_at: trigger.occurred_at,
            entered_at: trigger.received_at,
            ..Candidate::default()
        });
    }
    Ok(candidates)
}

/// The next members of a list or of a day's sales, and why all of them must wait for a person, if they must.
pub(super) async fn take_members(
    tx: &mut PgConnection,
    journey: &LockedJourney,
) -> Result<(Vec<Candidate>, Option<Fault>)> {
    let cohort = sqlx::query!(
        r#"SELECT cohort.id, business_date, entered_up_to AS "entered_up_to!", rehearsal, approved_at,
               (source -> 'catchingUp')::boolean AS is_catching_up
           FROM cohorts cohort JOIN campaigns campaign ON campaign.id = campaign_id
           WHERE campaign_id = $1 AND entered_up_to IS NOT NULL ORDER BY cohort.id LIMIT 1"#,
        journey.id.0
    );
    let Some(cohort) = cohort.fetch_optional(&mut *tx).await? else { return Ok((Vec::new(), None)) };
    let members = sqlx::query!(
        "SELECT isdn, variables FROM cohort_members WHERE family_id = $1 AND business_date = $2 AND cohort_id = $3 AND isdn > $4
         ORDER BY isdn LIMIT $5",
        journey.family, cohort.business_date, cohort.id, cohort.entered_up_to, BATCH
    );
    let members = members.fetch_all(&mut *tx).await?;
    let last = members.last().filter(|_| members.len() as i64 == BATCH).map(|member| member.isdn.clone());
    sqlx::query!("UPDATE cohorts SET entered_up_to = $2 WHERE id = $1", cohort.id, last).execute(tx).await?;
    let triggered_at = match journey.journey.trigger.kind {
        TriggerKind::List => cohort.approved_at.unwrap_or(journey.now),
        _ => start_of_day(cohort.business_date + TimeDelta::days(1), journey.tenant.zone).min(journey.now),
    };
    let candidates = members.into_iter().map(|member| {
        let mut variables = columns(member.variables)?;
        variables.insert("businessDate".to_owned(), cohort.business_date.to_string());
        Ok(Candidate {
            person: member.isdn,
            may_be_texted: true,
            cohort: Some(cohort.id),
            language: language_in(&variables),
            variables,
            triggered_at,
            entered_at: journey.now,
            ..Candidate::default()
        })
    });
    // A file that is over the ceiling is probably the wrong one, so none of it starts.
    let rehearsal: Option<domain::cohorts::Rehearsal> =
        cohort.rehearsal.map(serde_json::from_value).transpose()?;
    let is_over_ceiling = rehearsal.is_some_and(|rehearsal| rehearsal.is_over_ceiling(&journey.definition));
    let hold = super::holds::over_ceiling(journey).filter(|_| is_over_ceiling);
    let hold = hold.or((cohort.is_catching_up == Some(true)).then(|| Code::JourneyCatchingUp.fault()));
    Ok((candidates.collect::<Result<_>>()?, hold))
}

fn columns(variables: Option<Value>) -> Result<Columns> {
    Ok(variables.map(serde_json::from_value).transpose()?.unwrap_or_default())
}

fn language_in(variables: &Columns) -> Option<String> {
    domain::journeys::language_of(variables).map(String::from)
}

/// Judges candidates in their order, and remembers whom it has let in.
pub(super) struct Screen<'a> {
    pub tenant: &'a Tenant,
    pub family: Uuid,
    pub journey: &'a Journey,
    pub admitted: HashSet<String>,
}

impl Screen<'_> {
    /// A lead that may not be texted still enters for the sake of a task.
    pub async fn judge(
        &mut self,
        db: &Db,
        tx: &mut PgConnection,
        candidates: &mut [Candidate],
    ) -> Result<()> {
        let trigger = &self.journey.trigger;
        let key = erased_numbers::key(db, tx, &self.tenant.id).await?;
        let (people, leads): (Vec<&str>, Vec<Option<Uuid>>) =
            candidates.iter().map(|candidate| (candidate.person.as_str(), candidate.lead)).unzip();
        let known = sqlx::query_file!(
            "src/journeys/screen.sql",
            self.tenant.id.0,
            self.family,
            &people as &[&str],
            &leads as &[Option<Uuid>],
            key.map(|key| key.0),
            trigger.is_marketing || trigger.kind != TriggerKind::InterestRequest,
            self.journey.reentry_days.map(|days| days as i32)
        );
        let known = known.fetch_all(tx).await?;
        let has_tasks = self.journey.steps.iter().any(|step| step.kind == StepKind::Task);
        for (candidate, known) in candidates.iter_mut().zip(known) {
            let no_number = (!candidate.may_be_texted).then_some(EntryRefusal::NoNumber);
            let obstacle = no_number.or(known.obstacle.map(|obstacle| obstacle.parse()).transpose()?);
            let is_filtered_out =
                trigger.filter.as_ref().is_some_and(|filter| !filter.accepts(&candidate.variables));
            candidate.may_be_texted = obstacle.is_none();
            candidate.round = known.round;
            candidate.refusal = candidate
                .refusal
                .or(is_filtered_out.then_some(EntryRefusal::FilteredOut))
                .or(obstacle.filter(|_| !has_tasks))
                .or_else(|| {
                    (known.has_entered || !self.admitted.insert(candidate.person.clone()))
                        .then_some(EntryRefusal::AlreadyEntered)
                });
            let day = || date_in(candidate.triggered_at, self.tenant.zone).to_string();
            if candidate.cohort.is_none() {
                candidate.variables.insert("businessDate".to_owned(), day());
            }
        }
        Ok(())
    }
}
