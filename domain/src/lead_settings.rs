//! How a company works its leads: what counts as a signal, and how soon a request must be answered.

use chrono::{NaiveTime, TimeDelta, Timelike};
use chrono_tz::Tz;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;
use validator::Validate;

use crate::{
    input,
    signals::{SignalCode, SignalRules},
    time::{Timestamp, date_in, instant},
    version::Version,
};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema, Validate)]
#[serde(default, rename_all = "camelCase")]
pub struct LeadSettings {
    #[validate(length(max = 100, code = "TOO_MANY"))]
    pub signals_off: Vec<SignalCode>,
    /// `RETURNED` takes so many quiet days.
    #[validate(range(min = 1, max = 365))]
    pub quiet_days: i32,
    /// `REPEAT_VIEW` takes so many views of one listing in `repeatViewDays`.
    #[validate(range(min = 2, max = 100))]
    pub repeat_views: i32,
    #[validate(range(min = 1, max = 90))]
    pub repeat_view_days: i32,
    /// `MANY_VIEWS` takes so many listings in 24 hours, or `listingsInAWeek` in 7 days.
    #[validate(range(min = 2, max = 100))]
    pub listings_in_a_day: i32,
    #[validate(range(min = 2, max = 100))]
    pub listings_in_a_week: i32,
    /// `MANY_VISITS` takes so many visits in `visitDays`.
    #[validate(range(min = 2, max = 100))]
    pub visits: i32,
    #[validate(range(min = 1, max = 90))]
    pub visit_days: i32,
    /// `PRICE_DROP` takes at least this.
    #[validate(range(min = 0, max = 90))]
    pub price_drop_percent: i32,
    /// A signal that nobody acts on leaves Today after so many days. A request and a task stay.
    #[validate(range(min = 1, max = 90))]
    pub signal_days: i32,
    /// A request goes to someone else after so many working minutes without an answer. Never when null.
    #[validate(range(min = 1, max = 10_000))]
    pub answer_minutes: Option<i32>,
    /// The working hours of every day, in the company's zone.
    #[validate(range(min = 0, max = 23))]
    pub day_starts_at: i32,
    #[validate(range(min = 1, max = 24))]
    pub day_ends_at: i32,
    /// An open lead is cold after so many days with no contact and no next step.
    #[validate(range(min = 1, max = 365))]
    pub cold_after_days: i32,
    /// Of the prices in searches. When null, it is the one that most of the 200 newest listings have.
    #[serde(deserialize_with = "input::line")]
    #[validate(length(max = 10))]
    pub currency: Option<String>,
    /// The website's activity that matches no lead waits 30 days for one.
    pub keeps_unmatched_activity: bool,
    /// One person may send so many single SMS on one day.
    #[validate(range(min = 1, max = 1000))]
    pub messages_per_day: i32,
    /// What HELP is answered with. When null, it is a standard text in the language of the word.
    #[serde(deserialize_with = "input::paragraphs")]
    #[validate(length(max = 300))]
    pub help_answer: Option<String>,
}

impl Default for LeadSettings {
    fn default() -> Self {
        Self {
            signals_off: Vec::new(),
            quiet_days: 14,
            repeat_views: 3,
            repeat_view_days: 7,
            listings_in_a_day: 5,
            listings_in_a_week: 10,
            visits: 5,
            visit_days: 7,
            price_drop_percent: 0,
            signal_days: 7,
            answer_minutes: None,
            day_starts_at: 8,
            day_ends_at: 20,
            cold_after_days: 14,
            currency: None,
            keeps_unmatched_activity: false,
            messages_per_day: 100,
            help_answer: None,
        }
    }
}

impl LeadSettings {
    pub fn is_on(&self, signal: SignalCode) -> bool {
        !self.signals_off.contains(&signal)
    }

    pub fn signal_rules(&self) -> SignalRules {
        let days = |count: i32| TimeDelta::days(count.into());
        SignalRules {
            quiet: days(self.quiet_days),
            repeat_views: (self.repeat_views.into(), days(self.repeat_view_days)),
            many_views: [(self.listings_in_a_day.into(), days(1)), (self.listings_in_a_week.into(), days(7))],
            many_visits: (self.visits.into(), days(self.visit_days)),
        }
    }

    pub fn day_start(&self) -> NaiveTime {
        NaiveTime::MIN + TimeDelta::hours(self.day_starts_at.into())
    }

    /// When a request that someone gets at `now` goes to someone else. Only working hours count.
    pub fn answer_by(&self, now: Timestamp, zone: Tz) -> Option<Timestamp> {
        let mut left = TimeDelta::minutes(self.answer_minutes?.into());
        for date in date_in(now, zone).iter_days() {
            let at_hour =
                |hour: i32| instant(date.and_time(NaiveTime::MIN) + TimeDelta::hours(hour.into()), zone);
            let start = at_hour(self.day_starts_at).max(now);
            let working = (at_hour(self.day_ends_at) - start).max(TimeDelta::zero());
            if left <= working {
                return Some(start + left);
            }
            left -= working;
        }
        None
    }

    /// Outside the working hours, a client may be asleep.
    pub fn is_quiet(&self, at: Timestamp, zone: Tz) -> bool {
        !(self.day_starts_at..self.day_ends_at).contains(&at.with_timezone(&zone).hour().cast_signed())
    }

    /// The next start of a working day after `now`.
    pub fn next_morning(&self, now: Timestamp, zone: Tz) -> Timestamp {
        let mut mornings =
            date_in(now, zone).iter_days().map(|date| instant(date.and_time(self.day_start()), zone));
        mornings.find(|&morning| morning > now).unwrap_or(now)
    }

    pub fn version(&self) -> Version {
        let fields = serde_json::to_value(self).unwrap_or_default();
        fields.as_object().into_iter().flatten().fold(
            Version::default(),
            |version, (name, value)| match value {
                Value::Array(_) => version.field("", Some(value)),
                Value::Null | Value::Bool(false) => version.field(format!("/{name}"), None::<&str>),
                Value::String(text) => version.field(format!("/{name}"), Some(text)),
                other => version.field(format!("/{name}"), Some(other)),
            },
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_working_hours_count_toward_the_answer_limit() {
        let settings = LeadSettings { answer_minutes: Some(30), ..LeadSettings::default() };
        for (arrival, limit) in [
            ("2026-03-27T10:00:00Z", "2026-03-27T10:30:00Z"),
            ("2026-03-27T03:00:00Z", "2026-03-27T08:30:00Z"),
            ("2026-03-27T19:50:00Z", "2026-03-28T08:20:00Z"),
            // The clocks go forward in that night.
            ("2026-03-28T23:00:00Z", "2026-03-29T07:30:00Z"),
        ] {
            assert_eq!(
                settings.answer_by(arrival.parse().unwrap(), chrono_tz::Europe::Lisbon),
                limit.parse().ok()
            );
        }
    }
}
