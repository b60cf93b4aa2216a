use chrono::TimeDelta;

use super::{Day, SendWindow};
use crate::{ids::CohortId, states::transitions, time::Timestamp};

crate::named_enum! {
    pub enum RunStatus as "run-status" {
        Scheduled = "SCHEDULED",
        PreparingTarget = "PREPARING_TARGET",
        RetryWait = "RETRY_WAIT",
        Held = "HELD",
        Sending = "SENDING",
        Completed = "COMPLETED",
        Cancelled = "CANCELLED",
        Expired = "EXPIRED",
    }
}

transitions! {
    pub enum RunTransition of RunStatus, starting in [Scheduled] {
        /// A worker claims a run that is due, or one whose worker was lost.
        StartPreparing: [Scheduled, RetryWait, PreparingTarget] => PreparingTarget,
        /// Its campaign is paused, or its send window is closed.
        Postpone: [PreparingTarget] => Scheduled,
        /// OCS did not answer.
        WaitToRetry: [PreparingTarget] => RetryWait,
        /// A person must decide whether it is sent.
        Hold: [Scheduled, PreparingTarget] => Held,
        /// Its recipients are fixed.
        StartSending: [PreparingTarget] => Sending,
        Complete: [Sending] => Completed,
        /// It is too late to send without a person's decision.
        Expire: [PreparingTarget, Sending] => Expired,
        ReleaseToPrepare: [Held, Expired] => Scheduled,
        ReleaseToSend: [Expired] => Sending,
        /// A person orders some messages to be sent again.
        Reopen: [Sending, Completed] => Sending,
        /// The same, after OCS has been asked again.
        ReopenToPrepare: [Completed] => Scheduled,
        Cancel: [Scheduled, PreparingTarget, RetryWait, Held, Sending, Expired] => Cancelled,
    }
}

crate::named_enum! {
    /// What a person can order for a run's failed or unknown messages.
    #[schema(as = Order)]
    pub enum ResendOrder as "run-order" {
        RetryFailed = "retry-failed",
        ResendUnknown = "resend-unknown",
        CountUnknownAsSent = "count-unknown-as-sent",
    }
}

/// However late a message was, the next one follows at least this much later.
const MIN_GAP: TimeDelta = TimeDelta::hours(24);

/// When `day` is due: whole hours after the cohort's anchor, so a clock change cannot move it.
pub fn due_after(day: Day, anchor: Timestamp, previous_sent: Timestamp) -> Timestamp {
    let hours = match day {
        Day::D0 => return anchor,
        Day::D3 => 72,
        Day::D5 => 120,
    };
    (anchor + TimeDelta::hours(hours)).max(previous_sent + MIN_GAP)
}

/// From when a message that was due at `due_at` needs a person's decision.
pub fn too_late_at(
    due_at: Timestamp,
    late_hours: i64,
    window: Option<SendWindow>,
    zone: chrono_tz::Tz,
) -> Timestamp {
    window
        .map_or(due_at + TimeDelta::hours(late_hours), |window| window.hours_after(due_at, late_hours, zone))
}

/// A one-time campaign's run has no day.
pub fn occurrence_key(cohort: CohortId, day: Option<Day>) -> String {
    day.map_or_else(|| format!("ONE_TIME:{cohort}"), |day| format!("ONLINE_PURCHASE:{cohort}:{day}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(text: &str) -> Timestamp {
        text.parse().unwrap()
    }

    #[test]
    fn three_days_are_72_hours_even_across_a_clock_change() {
        let anchor = at("2026-03-27T09:00:00Z");
        assert_eq!(due_after(Day::D3, anchor, anchor), at("2026-03-30T09:00:00Z"));
    }

    #[test]
    fn d5_is_at_least_a_day_after_a_late_d3() {
        let anchor = at("2026-08-06T02:10:00Z");
        assert_eq!(due_after(Day::D5, anchor, at("2026-08-09T02:11:00Z")), at("2026-08-11T02:10:00Z"));
        assert_eq!(due_after(Day::D5, anchor, at("2026-08-10T20:00:00Z")), at("2026-08-11T20:00:00Z"));
    }
}
