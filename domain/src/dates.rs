//! Dates as databases, spreadsheets and people spell them.

use chrono::{DateTime, NaiveDate, NaiveDateTime, NaiveTime, TimeDelta};
use chrono_tz::Tz;

use crate::text::{ascii_digit, fold};

crate::named_enum! {
    pub enum DateOrder as "date-order" {
        DayFirst = "dmy",
        MonthFirst = "mdy",
    }
}

/// A wall-clock time in the tenant's zone, under each order of day and month.
/// The two are equal unless the spelling leaves the order open.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct SaleDate {
    pub day_first: Option<NaiveDateTime>,
    pub month_first: Option<NaiveDateTime>,
}

impl SaleDate {
    fn certain(at: NaiveDateTime) -> Self {
        Self { day_first: Some(at), month_first: Some(at) }
    }

    pub fn under(self, order: DateOrder) -> Option<NaiveDateTime> {
        match order {
            DateOrder::DayFirst => self.day_first,
            DateOrder::MonthFirst => self.month_first,
        }
    }
}

/// How month names start in English, Portuguese and Russian.
const MONTHS: [&[&str]; 12] = [
    &["jan", "янв"],
    &["feb", "fev", "фев"],
    &["mar", "мар"],
    &["apr", "abr", "апр"],
    &["may", "mai", "мая", "маи"],
    &["jun", "июн"],
    &["jul", "июл"],
    &["aug", "ago", "авг"],
    &["sep", "set", "сен"],
    &["oct", "out", "окт"],
    &["nov", "ноя"],
    &["dec", "dez", "дек"],
];

pub fn read_date(text: &str, zone: Tz) -> Option<SaleDate> {
    let text = text.trim().trim_start_matches('\'');
    if let Some(at) = spreadsheet_serial(text) {
        return Some(SaleDate::certain(at));
    }
    let text: String = if text.is_ascii() {
        text.to_ascii_lowercase()
    } else {
        fold(text).chars().map(|c| ascii_digit(c).unwrap_or(c)).collect()
    };
    let text = with_time_last(text);
    let (text, offset) = split_offset(&text);
    let local = |date: Option<NaiveDate>, time: NaiveTime| {
        let wall = date?.and_time(time);
        Some(offset.map_or(wall, |offset| (wall - offset).and_utc().with_timezone(&zone).naive_local()))
    };

    let words = || text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    let month = words().find_map(|word| {
        (1..).zip(MONTHS).find(|(_, names)| names.iter().any(|name| word.starts_with(name)))
    });
    let numbers = numbers(text);
    let (day_first, month_first, clock) = match (month, numbers.as_slice()) {
        (Some((month, _)), [year, day, clock @ ..]) if year.len() == 4 => {
            (date(year, month, day), None, clock)
        }
        (Some((month, _)), [day, year, clock @ ..]) => (date(year, month, day), None, clock),
        (None, [year, month, day, clock @ ..]) if year.len() == 4 => {
            (date(year, month.parse().ok()?, day), None, clock)
        }
        (None, [first, second, year, clock @ ..]) => {
            (date(year, second.parse().ok()?, first), Some(date(year, first.parse().ok()?, second)), clock)
        }
        _ => return None,
    };
    let time = time_of_day(clock, words().find(|word| ["am", "pm"].contains(word)))?;
    let read = SaleDate {
        day_first: local(day_first, time),
        month_first: local(month_first.unwrap_or(day_first), time),
    };
    read.day_first.or(read.month_first).map(|_| read)
}

/// Turns `09:15 05/08/2026` round.
fn with_time_last(text: String) -> String {
    let is_time = |word: &str| word.split_once(':').is_some_and(|(hour, _)| hour.len() <= 2);
    match text.split_once(' ') {
        Some((time, date)) if is_time(time) => format!("{date} {time}"),
        _ => text,
    }
}

/// Runs of digits, with `20260805` and `20260805091800` cut into their parts.
fn numbers(text: &str) -> Vec<&str> {
    let runs = text.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty());
    let mut numbers = Vec::with_capacity(7);
    for run in runs {
        let (year, rest) = match (numbers.len(), run.len()) {
            (0, 8 | 12 | 14) => run.split_at(4),
            (3, 6) => run.split_at(2),
            _ => (run, ""),
        };
        numbers.push(year);
        numbers.extend((0..rest.len()).step_by(2).map(|at| &rest[at..at + 2]));
    }
    numbers
}

fn date(year: &str, month: u32, day: &str) -> Option<NaiveDate> {
    let century = match year.len() {
        2 => 2000,
        4 => 0,
        _ => return None,
    };
    NaiveDate::from_ymd_opt(century + year.parse::<i32>().ok()?, month, day.parse().ok()?)
}

fn time_of_day(clock: &[&str], meridiem: Option<&str>) -> Option<NaiveTime> {
    let part = |index: usize| clock.get(index).map_or(Some(0), |number| number.parse::<u32>().ok());
    let hour = match meridiem {
        Some("pm") => part(0)? % 12 + 12,
        Some(_) => part(0)? % 12,
        None => part(0)?,
    };
    NaiveTime::from_hms_opt(hour, part(1)?, part(2)?)
}

/// Takes `Z`, `UTC` or `+07:00` off the end.
fn split_offset(text: &str) -> (&str, Option<TimeDelta>) {
    if let Some(rest) = ["z", "utc", "gmt"].iter().find_map(|suffix| text.strip_suffix(suffix)) {
        return (rest, Some(TimeDelta::zero()));
    }
    let signed = text.rfind(['+', '-']).filter(|&at| text[..at].contains(':'));
    let parsed = signed.and_then(|at| {
        let probe =
            DateTime::parse_from_str(&format!("2000-01-01 00:00 {}", &text[at..]), "%Y-%m-%d %H:%M %#z")
                .ok()?;
        Some((&text[..at], Some(TimeDelta::seconds(probe.offset().local_minus_utc().into()))))
    });
    parsed.unwrap_or((text, None))
}

/// Days since the end of 1899, which a date cell shows when it loses its format.
fn spreadsheet_serial(text: &str) -> Option<NaiveDateTime> {
    const YEARS_2000_TO_2099: std::ops::Range<f64> = 36_526.0..73_051.0;
    let days: f64 =
        text.replacen(',', ".", 1).parse().ok().filter(|days| YEARS_2000_TO_2099.contains(days))?;
    let epoch = NaiveDate::from_ymd_opt(1899, 12, 30)?.and_time(NaiveTime::MIN);
    Some(epoch + TimeDelta::seconds((days * 86_400.0).round() as i64))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Option<SaleDate> {
        read_date(text, chrono_tz::Asia::Vientiane)
    }

    #[test]
    fn every_usual_spelling_gives_the_same_time() {
        let expected = SaleDate::certain("2026-08-05T21:18:00".parse().unwrap());
        for text in [
            "2026-08-05 21:18:00",
            "2026-08-05T21:18:00.123",
            "2026/8/5 21:18",
            "2026-08-05T14:18:00Z",
            "2026-08-05 17:18:00+03",
            "2026-08-05T09:18:00-05:00",
            "05-AUG-26 09.18.00.000000 PM",
            "Wednesday, August 5, 2026 9:18 PM",
            "5 de agosto de 2026 21:18",
            "5 августа 2026 21:18",
            "21:18 2026-08-05",
            "9:18:00 PM 5 Aug 2026",
            "20260805211800",
            "20260805T211800",
            "46239.8875",
        ] {
            assert_eq!(read(text), Some(expected), "{text}");
        }
    }

    #[test]
    fn numeric_dates_keep_both_orders_until_one_is_impossible() {
        let open = read("05/08/2026").unwrap();
        assert_eq!(open.day_first.unwrap().date().to_string(), "2026-08-05");
        assert_eq!(open.month_first.unwrap().date().to_string(), "2026-05-08");
        assert_eq!(read("25.08.26").unwrap().month_first, None);
    }

    #[test]
    fn what_is_no_date_is_not_read_as_one() {
        for text in ["", "soon", "########", "2026-13-45", "18:00.0", "2026-08-05 25:00"] {
            assert_eq!(read(text), None, "{text}");
        }
    }
}
