//! Which days of sales to read, and when.

use chrono::{NaiveDate, NaiveTime, TimeDelta};
use chrono_tz::Tz;
use serde::{Deserialize, Serialize};

use crate::time::{Timestamp, date_in, instant};

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub struct ScanSchedule {
    pub hour: u32,
    /// Of the hour, and of the source's dates.
    pub zone: Tz,
    /// How many days before the latest are read again, for rows that came late.
    pub recheck_days: u32,
}

impl ScanSchedule {
    pub const USUAL_HOUR: u32 = 2;
    pub const USUAL_RECHECK_DAYS: u32 = 2;
    pub fn next_after(self, now: Timestamp) -> Timestamp {
        let on = |days: i64| {
            instant(
                (date_in(now, self.zone) + TimeDelta::days(days)).and_time(NaiveTime::MIN)
                    + TimeDelta::hours(self.hour.into()),
                self.zone,
            )
        };
        if on(0) > now { on(0) } else { on(1) }
    }

    /// Only whole days are read.
    pub fn latest_day(self, now: Timestamp) -> NaiveDate {
        date_in(now, self.zone) - TimeDelta::days(1)
    }

    /// The oldest day that was missed or is to be rechecked.
    pub fn pass_start(
        self,
        first_day: NaiveDate,
        last_completed: Option<NaiveDate>,
        now: Timestamp,
    ) -> NaiveDate {
        let missed = last_completed.map_or(first_day, |day| day + TimeDelta::days(1));
        missed.min(self.latest_day(now) - TimeDelta::days(self.recheck_days.into())).max(first_day)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_scan_hour_that_a_clock_change_skips_still_comes_once() {
        let schedule = ScanSchedule { hour: 2, zone: chrono_tz::Europe::Berlin, recheck_days: 2 };
        let skipped = schedule.next_after("2026-03-28T12:00:00Z".parse().unwrap());
        assert_eq!(
            [skipped, schedule.next_after(skipped)].map(|at| at.to_rfc3339()),
            ["2026-03-29T01:00:00+00:00", "2026-03-30T00:00:00+00:00"]
        );
    }
}
