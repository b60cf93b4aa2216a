//! The days that a report covers.

use chrono::{NaiveDate, TimeDelta};
use serde::{Deserialize, Serialize};
use utoipa::IntoParams;

use crate::{
    fault::{Code, Fault, Faults},
    text,
};

const USUAL_DAYS: i64 = 30;
const MAX_DAYS: i64 = 3660;

/// Days in the company's zone, both ends included.
#[derive(Clone, Default, Serialize, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Period {
    /// As `2026-08-05`. When absent, the period has 30 days.
    pub from: Option<String>,
    /// Today when absent.
    pub to: Option<String>,
}

impl Period {
    pub fn of(from: NaiveDate, to: NaiveDate) -> Self {
        Self { from: Some(from.to_string()), to: Some(to.to_string()) }
    }

    /// The first and the last.
    pub fn days(&self, today: NaiveDate) -> Result<(NaiveDate, NaiveDate), Vec<Fault>> {
        let mut faults = Faults::default();
        let from = faults.check(text::optional(self.from.as_deref(), |date| text::date(date, "/from")));
        let to = faults.check(text::optional(self.to.as_deref(), |date| text::date(date, "/to")));
        let (from, to) = faults.finish(from.zip(to))?;
        let to = to.unwrap_or(today);
        let from = from.unwrap_or(to - TimeDelta::days(USUAL_DAYS - 1));
        if !(0..MAX_DAYS).contains(&(to - from).num_days()) {
            return Err(vec![Code::PeriodInvalid.at("/to").number("max", MAX_DAYS)]);
        }
        Ok((from, to))
    }
}
