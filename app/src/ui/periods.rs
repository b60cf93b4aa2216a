//! What the reports share: their usual periods, and a figure beside the period before.

use chrono::{NaiveDate, TimeDelta};
use leptos::prelude::*;

use super::percent;
use crate::i18n::reader;

const QUICK_DAYS: [i64; 3] = [7, 30, 90];

/// `address` ends with `?` or `&`. `shown` is the first and the last day of the report.
#[component]
pub fn QuickPeriods(address: String, today: NaiveDate, shown: Option<(NaiveDate, NaiveDate)>) -> AnyView {
    let links = QUICK_DAYS.map(|days| {
        let from = today - TimeDelta::days(days - 1);
        let current = (shown == Some((from, today))).then_some("true");
        view! { <a class="button" href=format!("{address}from={from}") aria-current=current>{t!("period-days", count = days)}</a> }
    });
    view! { <div class="periods">{links}</div> }.into_any()
}

pub fn change(now: i64, before: i64) -> String {
    let earlier = t!("report-before", value = reader().number(before));
    if before == 0 || now == before {
        return earlier;
    }
    format!(
        "{}{} · {earlier}",
        if now > before { "+" } else { "" },
        percent((now - before) as f64 / before as f64)
    )
}
