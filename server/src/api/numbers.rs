//! What happened to a number. It travels in a body, never in an address.

use app::web::{Reply, Web};
use chrono::NaiveDate;
use chrono::{DateTime, Utc};
use domain::{
    campaigns::{Day, LoginStatus, RunStatus},
    fault::Code,
    ids::{CampaignId, CohortId, RunId},
    journeys::{EntryRefusal, HOLDOUT},
    sms::{MessageReason, MessageState},
};
use serde::{Deserialize, Serialize};
use store::{journeys::history, sms::lookup};
use utoipa::ToSchema;
use utoipa_axum::{router::OpenApiRouter, routes};

use super::{Caller, Json};

pub fn routes() -> OpenApiRouter<Web> {
    OpenApiRouter::new().routes(routes!(look_up_number))
}

#[derive(Deserialize, ToSchema)]
struct AskedNumber {
    #[serde(default)]
    isdn: String,
}

/// Each list has the latest 50, newest first.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct NumberHistory {
    isdn: String,
    opted_out: bool,
    do_not_contact: bool,
    cohorts: Vec<NumberInCohort>,
    journeys: Vec<NumberInJourney>,
    not_entered: Vec<NumberNotEntered>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct NumberInCohort {
    campaign_id: CampaignId,
    campaign_name: String,
    cohort_id: CohortId,
    business_date: NaiveDate,
    runs: Vec<NumberInRun>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct NumberInRun {
    run_id: RunId,
    day: Option<Day>,
    status: RunStatus,
    /// Why the run waits.
    error_code: Option<Code>,
    login: Option<LoginStatus>,
    /// Absent if the run has no message for the number.
    state: Option<MessageState>,
    reason: Option<MessageReason>,
    attempted_at: Option<DateTime<Utc>>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct NumberInJourney {
    journey_id: CampaignId,
    journey_name: String,
    entered_at: DateTime<Utc>,
    in_holdout: bool,
    held: bool,
    converted_at: Option<DateTime<Utc>>,
    /// Why the journey has ended early for them.
    exit: Option<MessageReason>,
    next_due_at: Option<DateTime<Utc>>,
    messages: Vec<NumberAtStep>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct NumberAtStep {
    /// The step's key.
    step: Option<String>,
    state: MessageState,
    reason: Option<MessageReason>,
    attempted_at: Option<DateTime<Utc>>,
    clicked_at: Option<DateTime<Utc>>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct NumberNotEntered {
    journey_id: CampaignId,
    at: DateTime<Utc>,
    /// Absent for a trigger that waits until its journey is resumed.
    reason: Option<EntryRefusal>,
}

impl From<lookup::Membership> for NumberInCohort {
    fn from(member: lookup::Membership) -> Self {
        let runs = member.steps.into_iter().map(|step| NumberInRun {
            run_id: step.run,
            day: member.definition.shown_day(step.day),
            status: step.status,
            error_code: step.fault.map(|fault| fault.code),
            login: step.login,
            state: step.state,
            reason: step.reason,
            attempted_at: step.attempted_at,
        });
        Self {
            runs: runs.collect(),
            campaign_id: member.campaign,
            campaign_name: member.campaign_name,
            cohort_id: member.cohort,
            business_date: member.business_date,
        }
    }
}

impl From<history::Entry> for NumberInJourney {
    fn from(entry: history::Entry) -> Self {
        let steps = entry.definition.journey.as_ref().map_or(&[][..], |journey| &journey.steps);
        let messages = entry.messages.iter().map(|message| NumberAtStep {
            step: steps.get(message.step).map(|step| step.key.clone()),
            state: message.state,
            reason: message.reason,
            attempted_at: message.attempted_at,
            clicked_at: entry.clicks.get(&message.step).copied(),
        });
        Self {
            messages: messages.collect(),
            journey_id: entry.campaign_id,
            journey_name: entry.name,
            entered_at: entry.entered_at,
            in_holdout: entry.variant == HOLDOUT,
            held: entry.is_held,
            converted_at: entry.converted_at,
            exit: entry.exit,
            next_due_at: entry.next.map(|(_, due_at)| due_at),
        }
    }
}

/// Find out why a number got each campaign's message, or did not
///
/// The look-up is audited.
#[utoipa::path(post, path = "/numbers/look-up", tag = "sms", request_body = AskedNumber, responses((status = OK, body = NumberHistory)))]
async fn look_up_number(
    Caller { db, actor }: Caller,
    Json(asked): Json<AskedNumber>,
) -> Reply<Json<NumberHistory>> {
    let found = lookup::look_up(&db, &actor, &asked.isdn).await?;
    let journeys = history::of_number(&db, &actor, &found.isdn).await?;
    let refusals = journeys.refusals.into_iter();
    Ok(Json(NumberHistory {
        isdn: found.isdn.digits().to_owned(),
        opted_out: found.is_erased_opt_out || found.opt_outs.first().is_some_and(|latest| latest.opted_out),
        do_not_contact: found.do_not_contact,
        cohorts: found.cohorts.into_iter().map(NumberInCohort::from).collect(),
        journeys: journeys.entries.into_iter().map(NumberInJourney::from).collect(),
        not_entered: refusals
            .map(|refusal| NumberNotEntered {
                journey_id: refusal.journey,
                at: refusal.at,
                reason: refusal.reason,
            })
            .collect(),
    }))
}
