//! A journey as it is sent in. The fields are loose on purpose: a wrong value must reach its own rule and code.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use validator::Validate;

use super::{ConditionKind, FilterOperator, GoalKind, OverCap, StepKind, TriggerKind};
use crate::{input, send_window::WindowInput};

#[derive(Debug, Clone, Default, Serialize, Deserialize, ToSchema, Validate)]
#[serde(default, rename_all = "camelCase")]
pub struct JourneyInput {
    #[serde(deserialize_with = "input::line")]
    #[validate(required, length(max = 120))]
    #[schema(value_type = String, required, max_length = 120)]
    pub name: Option<String>,
    #[schema(required)]
    pub trigger: TriggerInput,
    pub goal: Option<GoalInput>,
    /// The share that gets nothing, and shows what would have happened anyway.
    #[validate(range(min = 0, max = 90))]
    #[schema(minimum = 0, maximum = 90)]
    pub holdout_percent: Option<i64>,
    /// A person may enter again after so many days. Without it, they enter once.
    #[validate(range(min = 1, max = 3650))]
    #[schema(minimum = 1, maximum = 3650)]
    pub reentry_days: Option<i64>,
    pub send_window: Option<WindowInput>,
    /// Whoever enters after so many in one day is held.
    #[validate(range(min = 1, max = 100_000_000))]
    #[schema(minimum = 1, maximum = 100000000)]
    pub max_recipients_per_day: Option<i64>,
    #[schema(required, min_items = 1, max_items = 20)]
    pub steps: Vec<StepInput>,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize, ToSchema)]
#[serde(default, rename_all = "camelCase")]
pub struct TriggerInput {
    #[schema(value_type = TriggerKind, required)]
    pub kind: Option<String>,
    /// The event's name, the signal's code or the stage's key.
    pub name: Option<String>,
    pub filter: Option<FilterInput>,
    /// Those that its events or its list will bring, beside the ones that are known.
    pub variables: Vec<String>,
    /// For `interest_request`: the texts go beyond the request, so only those who ticked marketing enter.
    pub is_marketing: bool,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize, ToSchema)]
#[serde(default)]
pub struct FilterInput {
    pub column: Option<String>,
    #[schema(value_type = Option<FilterOperator>)]
    pub operator: Option<String>,
    pub values: Vec<String>,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize, ToSchema)]
#[serde(default, rename_all = "camelCase")]
pub struct GoalInput {
    #[schema(value_type = GoalKind, required)]
    pub kind: Option<String>,
    /// Of the event.
    pub name: Option<String>,
    /// 7 when absent.
    #[schema(minimum = 1, maximum = 90)]
    pub within_days: Option<i64>,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize, ToSchema)]
#[serde(default, rename_all = "camelCase")]
pub struct StepInput {
    /// Names the step in results. Its number when absent.
    pub key: Option<String>,
    #[schema(value_type = Option<StepKind>)]
    pub kind: Option<String>,
    /// From entry.
    #[schema(minimum = 0, maximum = 8760)]
    pub after_hours: Option<i64>,
    pub only_if: Option<ConditionInput>,
    /// The SMS, or the task's title.
    pub content: String,
    /// By language tag, such as `pt` or `pt-BR`.
    pub translations: BTreeMap<String, String>,
    /// B, C and D. People are split evenly between these and the step's own text.
    #[schema(max_items = 3)]
    pub variants: Vec<VariantInput>,
    pub track_links: bool,
    #[schema(value_type = Option<OverCap>)]
    pub over_cap: Option<String>,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize, ToSchema)]
#[serde(default)]
pub struct ConditionInput {
    #[schema(value_type = ConditionKind, required)]
    pub kind: Option<String>,
    /// Of the event.
    pub name: Option<String>,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize, ToSchema)]
#[serde(default)]
pub struct VariantInput {
    pub content: String,
    pub translations: BTreeMap<String, String>,
}
