//! Ranks leads by recent activity with a number that never has to be decayed.
//!
//! An event at time `t` adds `weight · 2^(t / half-life)`. Letting old events fade would
//! divide every lead's sum by the same factor, which leaves their order alone. The sum is
//! kept as its base-2 logarithm, so it cannot overflow.

use crate::{activity::EventType, time::Timestamp};

const HALF_LIFE_SECONDS: f64 = 3.0 * 86_400.0;

pub fn engagement_after(engagement: f64, event_type: EventType, at: Timestamp) -> f64 {
    let weight: f64 = match event_type {
        EventType::PropertyObjectViewed => 1.0,
        EventType::FilterApplied => 2.0,
        EventType::FavoriteAdded => 4.0,
    };
    let added = weight.log2() + at.timestamp() as f64 / HALF_LIFE_SECONDS;
    let larger = engagement.max(added);
    let smaller = engagement.min(added);
    larger + (1.0 + (smaller - larger).exp2()).log2()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn views(count: usize, day: &str) -> f64 {
        let at = format!("2026-08-{day}T12:00:00Z").parse().unwrap();
        (0..count).fold(0.0, |sum, _| engagement_after(sum, EventType::PropertyObjectViewed, at))
    }

    #[test]
    fn a_busy_yesterday_outranks_one_view_today_but_a_busy_last_month_does_not() {
        assert!(views(10, "29") > views(1, "30"));
        assert!(views(10, "01") < views(1, "30"));
    }
}
