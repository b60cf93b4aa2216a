use chrono::{Datelike, NaiveDate, NaiveTime, TimeDelta};
use chrono_tz::Tz;
use serde::{Deserialize, Serialize};

use utoipa::ToSchema;

use crate::{
    fault::{Code, Fault, Faults},
    text,
    time::{Timestamp, date_in, instant},
};

/// Times of day in the tenant's zone, as `08:00`. An end before the start crosses midnight.
#[derive(Debug, Clone, Default, Serialize, Deserialize, ToSchema)]
pub struct WindowInput {
    pub start: Option<String>,
    pub end: Option<String>,
    /// The days on which it opens, from 1 for Monday to 7. All when absent.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub days: Option<Vec<i64>>,
}

/// The hours in which a campaign may send, in its tenant's zone. It only ever delays.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct SendWindow {
    pub start: NaiveTime,
    /// The same as the start for a window of whole days.
    pub end: NaiveTime,
    /// From Monday on. A window that crosses midnight belongs to the day on which it opens.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub days: Option<[bool; 7]>,
}

impl std::fmt::Display for SendWindow {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let WindowInput { start, end, .. } = self.to_input();
        write!(f, "{}–{}", start.unwrap_or_default(), end.unwrap_or_default())
    }
}

impl SendWindow {
    pub(crate) fn from_input(input: &WindowInput, faults: &mut Faults) -> Option<Self> {
        let days = input
            .days
            .as_deref()
            .and_then(|days| faults.check(weekdays(days)))
            .filter(|days| days.contains(&false));
        if input.days.is_some() && input.start.is_none() && input.end.is_none() {
            return days.map(|days| Self { start: NaiveTime::MIN, end: NaiveTime::MIN, days: Some(days) });
        }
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
        (!is_whole_day || days.is_some()).then_some(Self { start, end, days })
    }

    pub fn to_input(self) -> WindowInput {
        let text = |time: NaiveTime| time.format("%H:%M").to_string();
        let end = if self.start == self.end { "24:00".to_owned() } else { text(self.end) };
        WindowInput { start: Some(text(self.start)), end: Some(end), days: self.day_numbers() }
    }

    /// From 1 for Monday. `None` for all days.
    pub fn day_numbers(self) -> Option<Vec<i64>> {
        Some((1..).zip(self.days?).filter_map(|(number, is_open)| is_open.then_some(number)).collect())
    }

    /// `at` if the window is open then, else the time when it next opens.
    pub fn next_open(self, at: Timestamp, zone: Tz) -> Timestamp {
        self.openings_after(at, zone).next().map_or(at, |(opens, _)| opens.max(at))
    }

    pub fn next_close(self, at: Timestamp, zone: Tz) -> Timestamp {
        let join = |first: (Timestamp, Timestamp), next: (Timestamp, Timestamp)| {
            if next.0 == first.1 { (first.0, next.1) } else { first }
        };
        self.openings_after(at, zone).reduce(join).map_or(at, |(_, closes)| closes)
    }

    /// So many hours after it next opens. A day of the week on which it stays closed does not count.
    pub fn hours_after(self, at: Timestamp, hours: i64, zone: Tz) -> Timestamp {
        let opens = self.next_open(at, zone);
        let mut end = opens + TimeDelta::hours(hours);
        for date in date_in(opens, zone).iter_days().skip(1) {
            if date > date_in(end, zone) {
                break;
            } else if !self.opens_on(date) {
                end += TimeDelta::days(1);
            }
        }
        end
    }

    pub fn opens_on(self, date: NaiveDate) -> bool {
        self.days.is_none_or(|days| days[date.weekday().num_days_from_monday() as usize])
    }

    /// When it opens and closes within the next week, from the opening that has not closed at `at`.
    fn openings_after(self, at: Timestamp, zone: Tz) -> impl Iterator<Item = (Timestamp, Timestamp)> {
        let dates = (date_in(at, zone) - TimeDelta::days(1))
            .iter_days()
            .take(10)
            .filter(move |&date| self.opens_on(date));
        let openings = dates.map(move |date| {
            let last_date = date + TimeDelta::days(i64::from(self.end <= self.start));
            (instant(date.and_time(self.start), zone), instant(last_date.and_time(self.end), zone))
        });
        openings.filter(move |&(opens, closes)| closes > at && closes > opens)
    }
}

fn weekdays(numbers: &[i64]) -> Result<[bool; 7], Fault> {
    let mut days = [false; 7];
    for &number in numbers {
        days[text::within(number, "/sendWindow/days", 1..=7)? as usize - 1] = true;
    }
    if numbers.is_empty() { Err(Code::SendDaysEmpty.at("/sendWindow/days")) } else { Ok(days) }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn next_open(start: &str, end: &str, at: &str) -> String {
        let window = SendWindow { start: start.parse().unwrap(), end: end.parse().unwrap(), days: None };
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
            let input = WindowInput { start: Some(start.into()), end: Some("24:00".into()), days: None };
            let window = SendWindow::from_input(&input, &mut faults);
            faults.finish(Some(window.map(|window| window.to_string())))
        };
        assert_eq!([read("08:00"), read("00:00")], [Ok(Some("08:00–00:00".into())), Ok(None)]);
        assert_eq!(next_open("08:00", "00:00", "06T23:59"), "06T23:59");
    }

    #[test]
    fn a_window_of_weekdays_opens_on_monday_across_a_clock_change_and_the_weekend_makes_nothing_late() {
        let input = WindowInput {
            start: Some("09:00".into()),
            end: Some("18:00".into()),
            days: Some(vec![1, 2, 3, 4, 5]),
        };
        let window = SendWindow::from_input(&input, &mut Faults::default()).unwrap();
        let zone = chrono_tz::Europe::Lisbon;
        let at = |text: &str| format!("2026-03-{text}:00:00Z").parse::<Timestamp>().unwrap();
        assert_eq!(window.next_open(at("27T18"), zone), at("30T08"));
        assert_eq!(window.hours_after(at("27T17"), 48, zone), at("31T17"));
        let whole_days = SendWindow { start: NaiveTime::MIN, end: NaiveTime::MIN, ..window };
        assert_eq!(
            (whole_days.next_open(at("28T12"), zone), whole_days.next_close(at("24T12"), zone)),
            (at("29T23"), at("28T00"))
        );
    }

    #[test]
    fn a_window_may_cross_midnight() {
        assert_eq!(next_open("22:00", "06:00", "06T02:10"), "06T02:10");
        assert_eq!(next_open("22:00", "06:00", "06T06:00"), "06T22:00");
    }
}
