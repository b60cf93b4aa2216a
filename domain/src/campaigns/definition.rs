//! A campaign as it is sent in, and as it is kept once valid.

use chrono::TimeDelta;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use validator::Validate;

use super::{SendWindow, WindowInput};
use crate::{
    fault::{Code, Fault},
    input,
    journeys::{Journey, StepKind, TriggerKind},
    named::Named,
    time::Timestamp,
};

/// A send time that has only just passed still means "now".
const SEND_TIME_GRACE: TimeDelta = TimeDelta::minutes(5);

pub const SMS_ACTION: &str = "NOTIFICATION_SMS";

crate::named_enum! {
    pub enum CampaignType as "campaign-type" {
        FromEvent = "FROM_EVENT",
        OneTime = "ONE_TIME",
    }
}

crate::named_enum! {
    pub enum EventCampaignType as "campaign-type" {
        OnlinePurchaseCustomerCare = "ONLINE_PURCHASE_CUSTOMER_CARE",
    }
}

crate::named_enum! {
    pub enum Day as "day" {
        D0 = "D0",
        D3 = "D3",
        D5 = "D5",
    }
}

/// The fields are loose on purpose: a wrong value must reach its own rule and code.
#[derive(Debug, Clone, Default, Serialize, Deserialize, ToSchema, Validate)]
#[serde(rename_all = "camelCase")]
pub struct CampaignInput {
    #[serde(default, deserialize_with = "input::line")]
    #[validate(required, length(max = 120))]
    #[schema(max_length = 120)]
    pub name: Option<String>,
    #[serde(rename = "type")]
    #[schema(value_type = CampaignType)]
    pub campaign_type: Option<String>,
    #[schema(value_type = Option<EventCampaignType>)]
    pub event_campaign_type: Option<String>,
    pub action_chains: Option<Vec<ChainInput>>,
    pub ab_testing: Option<bool>,
    pub send_window: Option<WindowInput>,
    #[validate(range(min = 1, max = 100_000_000))]
    #[schema(minimum = 1, maximum = 100000000)]
    pub max_recipients_per_day: Option<i64>,
    /// When a one-time campaign starts; on approval when absent. Without an offset, in the tenant's zone.
    pub send_at: Option<String>,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct ChainInput {
    pub actions: Option<Vec<ActionInput>>,
    pub allocation_percent: Option<f64>,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct ActionInput {
    #[serde(rename = "type")]
    #[schema(example = "NOTIFICATION_SMS")]
    pub action_type: Option<String>,
    #[schema(value_type = Option<Day>)]
    pub online_purchase_day: Option<String>,
    pub notification_sms_data: Option<SmsData>,
    pub allocation_percent: Option<f64>,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize, ToSchema)]
pub struct SmsData {
    pub content: Option<String>,
}

/// What an approval covers. Each revision stores one as JSON.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Definition {
    pub campaign_type: CampaignType,
    /// In the order of their days. A journey has its own.
    #[serde(rename = "messages")]
    pub steps: Vec<Step>,
    pub send_window: Option<SendWindow>,
    pub max_recipients_per_day: Option<i64>,
    pub send_at: Option<Timestamp>,
    /// The tenant's, as it was when approval was asked for.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub footer: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub journey: Option<Journey>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Step {
    pub day: Option<Day>,
    pub template: String,
}

impl Definition {
    pub fn is_one_time(&self) -> bool {
        self.campaign_type == CampaignType::OneTime
    }

    /// Its recipients are one list, which is part of what is approved.
    pub fn takes_list(&self) -> bool {
        self.is_one_time() || self.has_trigger(TriggerKind::List)
    }

    /// Each day's buyers make a cohort.
    pub fn takes_sales(&self) -> bool {
        self.has_trigger(TriggerKind::Sales) || self.journey.is_none() && !self.is_one_time()
    }

    fn has_trigger(&self, kind: TriggerKind) -> bool {
        self.journey.as_ref().is_some_and(|journey| journey.trigger.kind == kind)
    }

    /// How results name its steps, in their order.
    pub fn step_keys(&self) -> Vec<&str> {
        match &self.journey {
            Some(journey) => journey.steps.iter().map(|step| step.key.as_str()).collect(),
            None => self.steps.iter().map(|step| step.day.unwrap_or(Day::D0).as_str()).collect(),
        }
    }

    /// Every SMS, in every variant and language.
    pub fn templates(&self) -> Vec<&str> {
        let steps =
            self.journey.iter().flat_map(|journey| &journey.steps).filter(|step| step.kind == StepKind::Sms);
        self.steps
            .iter()
            .map(|step| step.template.as_str())
            .chain(steps.flat_map(|step| step.templates()))
            .collect()
    }

    /// `at` if the send window is open then, else the time when it next opens.
    pub fn next_open(&self, at: Timestamp, zone: chrono_tz::Tz) -> Timestamp {
        self.send_window.map_or(at, |window| window.next_open(at, zone))
    }

    pub fn check_send_time(&self, now: Timestamp) -> Result<(), Fault> {
        match self.send_at {
            Some(at) if at + SEND_TIME_GRACE < now => Err(Code::SendAtPassed.at("/sendAt")),
            _ => Ok(()),
        }
    }

    /// A run's day as people and programs see it: a one-time campaign's run has none.
    pub fn shown_day(&self, day: Day) -> Option<Day> {
        (!self.is_one_time()).then_some(day)
    }

    /// The one run of a one-time campaign counts as D0.
    pub fn template(&self, day: Day) -> Option<&str> {
        let step = self.steps.iter().find(|step| step.day.unwrap_or(Day::D0) == day)?;
        Some(&step.template)
    }

    /// The input that would produce this definition.
    pub fn to_input(&self, name: &str) -> CampaignInput {
        let actions = self.steps.iter().map(|step| ActionInput::sms(step.day, &step.template));
        let from_event = self.campaign_type == CampaignType::FromEvent;
        CampaignInput {
            name: Some(name.to_owned()),
            campaign_type: Some(self.campaign_type.to_string()),
            event_campaign_type: from_event
                .then(|| EventCampaignType::OnlinePurchaseCustomerCare.to_string()),
            action_chains: Some(vec![ChainInput {
                actions: Some(actions.collect()),
                allocation_percent: None,
            }]),
            ab_testing: Some(false),
            send_window: self.send_window.map(SendWindow::to_input),
            max_recipients_per_day: self.max_recipients_per_day,
            send_at: self.send_at.map(|at| at.to_rfc3339()),
        }
    }
}

impl ActionInput {
    fn sms(day: Option<Day>, template: &str) -> Self {
        Self {
            action_type: Some(SMS_ACTION.to_owned()),
            online_purchase_day: day.map(|day| day.to_string()),
            notification_sms_data: Some(SmsData { content: Some(template.to_owned()) }),
            allocation_percent: None,
        }
    }

    pub fn content(&self) -> &str {
        self.notification_sms_data.as_ref().and_then(|data| data.content.as_deref()).unwrap_or_default()
    }
}

/// Why an approver sends a campaign back.
#[derive(Clone, Default, Deserialize, ToSchema, Validate)]
#[schema(as = Refusal)]
pub struct RejectionInput {
    #[serde(default, deserialize_with = "input::paragraphs")]
    #[validate(length(max = 1000))]
    #[schema(max_length = 1000)]
    pub reason: Option<String>,
}
