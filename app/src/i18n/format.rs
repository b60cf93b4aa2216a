//! Dates, durations and numbers in the reader's language and zone.

use chrono::{Datelike, NaiveDate};
use domain::{
    activity::PriceRange,
    time::{Timestamp, date_in},
};
use rust_decimal::Decimal;

use super::{Reader, language::grouped};

impl Reader {
    pub fn today(self) -> NaiveDate {
        date_in(self.now, self.zone)
    }

    pub fn date(self, date: NaiveDate) -> String {
        let month = self.language.text(&format!("month-{}", date.month()), &[]);
        let args =
            [("day", date.day().into()), ("month", month.into()), ("year", date.year().to_string().into())];
        self.language.text("format-date", &args)
    }

    /// "Today", "Yesterday", or the weekday and date.
    pub fn day_heading(self, date: NaiveDate) -> String {
        let weekday = self.language.text(&format!("weekday-{}", date.weekday().number_from_monday()), &[]);
        match (self.today() - date).num_days() {
            0 => self.language.text("format-today", &[]),
            1 => self.language.text("format-yesterday", &[]),
            _ => self
                .language
                .text("format-weekday", &[("weekday", weekday.into()), ("date", self.date(date).into())]),
        }
    }

    pub fn time_of_day(self, at: Timestamp) -> String {
        at.with_timezone(&self.zone).format("%H:%M").to_string()
    }

    pub fn date_time(self, at: Timestamp) -> String {
        let args =
            [("date", self.date(date_in(at, self.zone)).into()), ("time", self.time_of_day(at).into())];
        self.language.text("format-date-time", &args)
    }

    /// A time that someone plans by: "today at 09:00", or with its date.
    pub fn moment(self, at: Timestamp) -> String {
        let id = match (date_in(at, self.zone) - self.today()).num_days() {
            -1 => "format-yesterday-at",
            0 => "format-today-at",
            1 => "format-tomorrow-at",
            _ => return self.date_time(at),
        };
        self.language.text(id, &[("time", self.time_of_day(at).into())])
    }

    pub fn money(self, amount: Decimal, currency: Option<&str>) -> String {
        currency.into_iter().fold(self.number(amount), |number, currency| format!("{number}\u{a0}{currency}"))
    }

    pub fn price_range(self, range: PriceRange, currency: Option<&str>) -> Option<String> {
        let money = |amount: Decimal| self.money(amount, currency).into();
        Some(match (range.min, range.max) {
            (Some(min), Some(max)) => self
                .language
                .text("term-price-between", &[("min", self.number(min).into()), ("max", money(max))]),
            (Some(min), None) => self.language.text("term-price-from", &[("min", money(min))]),
            (None, max) => self.language.text("term-price-up-to", &[("max", money(max?))]),
        })
    }

    pub fn exact(self, at: Timestamp) -> String {
        format!("{} {}", at.with_timezone(&self.zone).format("%Y-%m-%d %H:%M:%S"), self.zone)
    }

    /// "5 minutes ago" for the last two weeks, the date otherwise.
    pub fn ago(self, at: Timestamp) -> String {
        let (id, count) = match (self.now - at).num_minutes() {
            0 => ("format-just-now", 0),
            minutes @ 1..60 => ("format-minutes-ago", minutes),
            minutes @ 60..1440 => ("format-hours-ago", minutes / 60),
            minutes @ 1440..20_160 => ("format-days-ago", minutes / 1440),
            _ => return self.date(date_in(at, self.zone)),
        };
        self.language.text(id, &[("count", count.into())])
    }

    pub fn duration(self, seconds: i64) -> String {
        let id = match seconds {
            ..60 => "format-seconds",
            60..3600 => "format-minutes",
            3600..172_800 => "format-hours",
            _ => return self.language.text("format-days", &[("count", (seconds / 86_400).into())]),
        };
        let args = [
            ("hours", (seconds / 3600).into()),
            ("minutes", (seconds / 60 % 60).into()),
            ("seconds", (seconds % 60).into()),
        ];
        self.language.text(id, &args)
    }

    /// With every digit.
    pub fn number(self, number: impl Into<Decimal>) -> String {
        let digits = number.into().to_string();
        let (whole, fraction) = digits.split_once('.').unwrap_or((&digits, ""));
        let point =
            if fraction.is_empty() { String::new() } else { self.language.text("format-decimal-point", &[]) };
        format!("{}{point}{fraction}", grouped(whole, &self.language.text("format-thousands", &[])))
    }

    /// Reads what [`Self::number`] writes, with or without its groups. Another language's
    /// separators are refused: 1.500 is fifteen hundred to some readers and one and a half to others.
    pub fn parse_number(self, typed: &str) -> Option<Decimal> {
        let typed: String = typed.split_whitespace().collect();
        let point = self.language.text("format-decimal-point", &[]);
        let thousands = self.language.text("format-thousands", &[]);
        let (whole, fraction) = typed.split_once(&point).unwrap_or((&typed, ""));
        let digits = whole.replace(&thousands, "");
        let well_grouped =
            whole == digits || (whole == grouped(&digits, &thousands) && !whole.starts_with('0'));
        let all_digits = digits.chars().chain(fraction.chars()).all(|c| c.is_ascii_digit());
        (well_grouped && all_digits).then(|| format!("{digits}.{fraction}").parse().ok())?
    }
}
