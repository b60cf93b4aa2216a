//! Charts are SVG, because the content security policy allows no inline style.

use chrono::NaiveDate;
use leptos::prelude::*;

use crate::i18n::reader;

/// A chart's own units.
const WIDTH: f64 = 280.0;
const HEIGHT: i64 = 48;
/// A longer period has several days in a bar.
const MOST_BARS: usize = 62;

/// `days` come oldest first. `summary` is what a screen reader says.
#[component]
pub fn DayChart(days: Vec<(NaiveDate, i64)>, summary: String) -> AnyView {
    let bars = days.chunks(days.len().div_ceil(MOST_BARS).max(1));
    let bars: Vec<(NaiveDate, i64)> =
        bars.map(|days| (days[0].0, days.iter().map(|&(_, count)| count).sum())).collect();
    let tallest = bars.iter().map(|&(_, count)| count).max().unwrap_or(0).max(1);
    let step = WIDTH / bars.len() as f64;
    let bars = bars.iter().enumerate().map(|(index, &(date, count))| {
        let height = (count * HEIGHT / tallest).max(2);
        let x = format!("{:.1}", step * (index as f64 + 0.1));
        let width = format!("{:.1}", step * 0.8);
        view! {
            <rect x=x y=HEIGHT - height width=width height=height rx="1" class:none=count == 0>
                <title>{t!("interests-day", date = reader().date(date), count = count)}</title>
            </rect>
        }
    });
    let name = |&(date, _): &(NaiveDate, i64)| {
        if date == reader().today() { t!("format-today") } else { reader().date(date) }
    };
    view! {
        <svg class="chart" role="img" aria-label=summary preserveAspectRatio="none" viewBox=format!("0 0 {WIDTH} {HEIGHT}")>{bars.collect_view()}</svg>
        <p class="chart-axis"><span>{days.first().map(name)}</span> <span>{days.last().map(name)}</span></p>
    }
    .into_any()
}

/// It stands beside its number, so a screen reader passes over it.
#[component]
pub fn Bar(value: i64, of: i64) -> AnyView {
    view! {
        <svg class="bar" aria-hidden="true">
            <rect class="none" width="100%" height="100%" rx="3" />
            <rect width=format!("{}%", (value * 100 / of.max(1)).max(value.signum())) height="100%" rx="3" />
        </svg>
    }
    .into_any()
}
