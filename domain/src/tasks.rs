//! What an agent plans to do for a lead, and when.

use chrono::{NaiveTime, TimeDelta};
use chrono_tz::Tz;
use serde::Deserialize;
use utoipa::ToSchema;
use validator::Validate;

use crate::{
    input,
    time::{Timestamp, date_in, instant},
};

pub const MAX_OPEN_TASKS: i64 = 100;

crate::named_enum! {
    /// A time that takes one tap to choose.
    pub enum Later as "later" {
        InTwoHours = "in_two_hours",
        Tomorrow = "tomorrow",
        InThreeDays = "in_three_days",
        InAWeek = "in_a_week",
        InAMonth = "in_a_month",
    }
}

impl Later {
    /// Another day means the start of its working hours.
    pub fn after(self, now: Timestamp, day_starts: NaiveTime, zone: Tz) -> Timestamp {
        let days = match self {
            Self::InTwoHours => return now + TimeDelta::hours(2),
            Self::Tomorrow => 1,
            Self::InThreeDays => 3,
            Self::InAWeek => 7,
            Self::InAMonth => 30,
        };
        instant((date_in(now, zone) + TimeDelta::days(days)).and_time(day_starts), zone)
    }
}

#[derive(Clone, Default, Deserialize, ToSchema, Validate)]
#[serde(default, rename_all = "camelCase")]
pub struct TaskInput {
    #[serde(deserialize_with = "input::line")]
    #[validate(required, length(max = 200))]
    #[schema(value_type = String, required, max_length = 200)]
    pub title: Option<String>,
    /// Without an offset it is read in the caller's zone.
    #[serde(deserialize_with = "input::line")]
    #[validate(required)]
    #[schema(value_type = String, required, format = DateTime)]
    pub due_at: Option<String>,
    /// The reminder comes so long before. 0 when absent.
    // Thirty days.
    #[validate(range(min = 0, max = 43_200))]
    #[schema(minimum = 0, maximum = 43200)]
    pub remind_minutes_before: Option<i64>,
}

#[derive(Clone, Default, Deserialize, ToSchema)]
pub struct SnoozeInput {
    /// A time, or `in_two_hours`, `tomorrow`, `in_three_days`, `in_a_week` or `in_a_month`. `tomorrow` when absent.
    pub until: Option<String>,
    /// Where the lead's timeline stood on the page. What came later stays on Today.
    #[serde(skip)]
    pub seen: Option<i64>,
}
