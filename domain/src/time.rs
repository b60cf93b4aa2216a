use std::time::Duration;

use chrono::{DateTime, NaiveDate, NaiveDateTime, NaiveTime, TimeDelta, TimeZone, Utc};
use chrono_tz::Tz;

pub type Timestamp = DateTime<Utc>;

/// For what a sandbox's clock must not move, such as the life of a secret.
pub fn real_now() -> Timestamp {
    std::time::SystemTime::now().into()
}

/// The instant that a wall clock shows. A repeated time means its first occurrence,
/// and a skipped one the end of the gap.
pub fn instant(local: NaiveDateTime, zone: Tz) -> Timestamp {
    let mut later = (0..).map(|minutes| local + TimeDelta::minutes(minutes));
    let found = later.find_map(|local| zone.from_local_datetime(&local).earliest());
    found.map_or(local.and_utc(), |instant| instant.to_utc())
}

pub fn start_of_day(date: NaiveDate, zone: Tz) -> Timestamp {
    instant(date.and_time(NaiveTime::MIN), zone)
}

pub fn end_of_day(date: NaiveDate, zone: Tz) -> Timestamp {
    start_of_day(date + TimeDelta::days(1), zone) - TimeDelta::microseconds(1)
}

pub fn date_in(at: Timestamp, zone: Tz) -> NaiveDate {
    at.with_timezone(&zone).date_naive()
}

/// The wait after `failures` failures in a row: 1 s, doubling up to `longest`.
pub fn doubling(failures: u32, longest: Duration) -> Duration {
    Duration::from_secs(2_u64.saturating_pow(failures.saturating_sub(1))).min(longest)
}

pub fn backoff(failures: u32) -> Duration {
    doubling(failures, Duration::from_secs(60))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn backoff_doubles_from_one_second_and_stays_at_sixty() {
        let seconds = [1, 2, 3, 6, 7, 5000].map(|failures| backoff(failures).as_secs());
        assert_eq!(seconds, [1, 2, 4, 32, 60, 60]);
    }

    #[test]
    fn a_skipped_wall_time_means_the_end_of_the_gap() {
        let at = instant("2026-03-29T01:30:00".parse().unwrap(), chrono_tz::Europe::Lisbon);
        assert_eq!(at.to_rfc3339(), "2026-03-29T01:00:00+00:00");
    }
}
