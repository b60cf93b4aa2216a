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
    let name = |&(date, _): &(NaiveDate, i64)| {
        if date == reader().today() { t!("format-today") } else { reader().date(date) }
    };
    let peak = days.iter().max_by_key(|(_, count)| count).filter(|(_, count)| *count > 0);
    let peak = peak.map(|(_, count)| t!("chart-peak", value = reader().number(*count)));
    view! {
        {bars(&days, summary, "chart")}
        <p class="chart-axis"><span>{days.first().map(name)}</span> <span>{peak}</span> <span>{days.last().map(name)}</span></p>
    }
    .into_any()
}

/// A total above its days, in a `<div class="cards">`. `href` is the page that has more.
#[component]
pub fn TrendCard(name: String, days: Vec<(NaiveDate, i64)>, href: &'static str) -> AnyView {
    let total = reader().number(days.iter().map(|&(_, count)| count).sum::<i64>());
    let period = t!("trend-period", count = days.len());
    let summary = format!("{name}, {period}: {total}");
    view! {
        <section class="card stack trend">
            <h2><a href=href>{name}</a></h2>
            <p><span class="figure">{total}</span> " " <span class="muted">{period}</span></p>
            <DayChart days=days summary=summary />
        </section>
    }
    .into_any()
}

/// A [`DayChart`] for a table's cell.
#[component]
pub fn Sparkline(days: Vec<(NaiveDate, i64)>, summary: String) -> AnyView {
    bars(&days, summary, "chart sparkline")
}

fn bars(days: &[(NaiveDate, i64)], summary: String, class: &'static str) -> AnyView {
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
                <title>{format!("{}: {}", reader().date(date), reader().number(count))}</title>
            </rect>
        }
    });
    view! { <svg class=class role="img" aria-label=summary preserveAspectRatio="none" viewBox=format!("0 0 {WIDTH} {HEIGHT}")>{bars.collect_view()}</svg> }
        .into_any()
}

/// One bar that is split among states, above their names and counts. Each part is a `data-state`, a name and a count.
#[component]
pub fn Shares(parts: Vec<(&'static str, String, i64)>) -> AnyView {
    let parts: Vec<_> = parts.into_iter().filter(|&(.., count)| count > 0).collect();
    let whole = parts.iter().map(|&(.., count)| count).sum::<i64>().max(1) as f64;
    let mut start = 0.0;
    let pieces = parts.iter().map(|&(state, _, count)| {
        let (x, width) = (start, count as f64 * 100.0 / whole);
        start += width;
        view! { <rect data-state=state x=format!("{x:.2}%") width=format!("{:.2}%", width.max(0.5)) height="100%" /> }
    });
    let pieces = pieces.collect_view();
    let names = parts.into_iter().map(|(state, name, count)| view! { <li data-state=state>{name} " " <strong>{reader().number(count)}</strong></li> });
    view! { <div class="shares"><svg aria-hidden="true">{pieces}</svg> <ul>{names.collect_view()}</ul></div> }
        .into_any()
}

/// A headline figure, in a `<div class="tiles">`. `href` leads to what it counts.
#[component]
pub fn Tile(
    name: String,
    figure: String,
    #[prop(default = None)] note: Option<String>,
    #[prop(optional, into)] href: Option<String>,
) -> AnyView {
    let content = view! {
        <span class="figure">{figure}</span>
        <span class="muted">{name}</span>
        {note.map(|note| view! { <span class="hint">{note}</span> })}
    };
    match href {
        Some(href) => view! { <a class="card" href=href>{content}</a> }.into_any(),
        None => view! { <div class="card">{content}</div> }.into_any(),
    }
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
