use chrono::{NaiveTime, TimeDelta};
use chrono_tz::Tz;
use serde::{Deserialize, Serialize};

use super::WindowInput;
use crate::{
    fault::{Code, Faults},
    time::{Timestamp, date_in, instant},
};

/// The hours in which a campaign may send, in its tenant's zone. It only ever delays.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct SendWindow {
    pub start: NaiveTime,
    pub end: NaiveTime,
}

impl std::fmt::Display for SendWindow {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}–{}", self.start.format("%H:%M"), self.end.format("%H:%M"))
    }
}

impl SendWindow {
    pub(super) fn from_input(input: &WindowInput, faults: &mut Faults) -> Option<Self> {
        let mut time = |text: &Option<String>, field: &str| {
            let parsed = match text.as_deref().unwrap_or_default().trim() {
                "24:00" | "24:00:00" => Ok(NaiveTime::MIN),
                typed => typed.parse::<NaiveTime>(),
            };
            faults.check(parsed.map_err(|_| Code::TimeInvalid.at(format!("/sendWindow/{field}"))))
        };
        let (start, end) = time(&input.start, "start").zip(time(&input.end, "end"))?;
        let is_whole_day =
            start == end && input.end.as_deref().is_some_and(|end| end.trim().starts_with("24"));
        if start == end && !is_whole_day {
            faults.push(Code::SendWindowEmpty.at("/sendWindow/end"));
        }
        (!is_whole_day).then_some(Self { start, end })
    }

    pub fn to_input(self) -> WindowInput {
        let text = |time: NaiveTime| Some(time.format("%H:%M").to_string());
        WindowInput { start: text(self.start), end: text(self.end) }
    }

    /// `at` if the window is open then, else the time when it next opens.
    pub fn next_open(self, at: Timestamp, zone: Tz) -> Timestamp {
        let time = at.with_timezone(&zone).time();
        let open = if self.start < self.end {
            self.start <= time && time < self.end
        } else {
            self.start <= time || time < self.end
        };
        if open {
            return at;
        }
        next_time_of_day(self.start, at, zone)
    }

    pub fn next_close(self, at: Timestamp, zone: Tz) -> Timestamp {
        next_time_of_day(self.end, at, zone)
    }
}

fn next_time_of_day(time: NaiveTime, after: Timestamp, zone: Tz) -> Timestamp {
    let today = date_in(after, zone);
    let candidates = (0..3).map(|days| instant((today + TimeDelta::days(days)).and_time(time), zone));
    candidates.filter(|&at| at > after).min().unwrap_or(after)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn next_open(start: &str, end: &str, at: &str) -> String {
        let window = SendWindow { start: start.parse().unwrap(), end: end.parse().unwrap() };
        let zone = chrono_tz::Asia::Vientiane;
        let at = instant(format!("2026-08-{at}:00").parse().unwrap(), zone);
        window.next_open(at, zone).with_timezone(&zone).format("%dT%H:%M").to_string()
    }

    #[test]
    fn a_day_window_delays_to_its_next_opening() {
        assert_eq!(next_open("08:00", "20:00", "06T02:10"), "06T08:00");
        assert_eq!(next_open("08:00", "20:00", "06T19:59"), "06T19:59");
        assert_eq!(next_open("08:00", "20:00", "06T20:00"), "07T08:00");
    }

    #[test]
    fn a_window_may_end_at_24_00() {
        let read = |start: &str| {
            let mut faults = Faults::default();
            let input = WindowInput { start: Some(start.into()), end: Some("24:00".into()) };
            let window = SendWindow::from_input(&input, &mut faults);
            faults.finish(Some(window.map(|window| window.to_string())))
        };
        assert_eq!([read("08:00"), read("00:00")], [Ok(Some("08:00–00:00".into())), Ok(None)]);
        assert_eq!(next_open("08:00", "00:00", "06T23:59"), "06T23:59");
    }

    #[test]
    fn a_window_may_cross_midnight() {
        assert_eq!(next_open("22:00", "06:00", "06T02:10"), "06T02:10");
        assert_eq!(next_open("22:00", "06:00", "06T06:00"), "06T22:00");
    }
}
