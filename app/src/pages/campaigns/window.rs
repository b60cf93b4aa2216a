//! A send window, as fields and in words.

use domain::{
    campaigns::{SendWindow, WindowInput},
    text::present,
};
use leptos::prelude::*;
use store::Actor;

use crate::ui::{FaultsAt, Input};

/// What a new form proposes: daytime only, and a ceiling that catches a wrong file.
pub const PROPOSED_CEILING: i64 = 10_000;

pub fn proposed() -> WindowInput {
    WindowInput { start: Some("08:00".into()), end: Some("20:00".into()), days: None }
}

/// `days` are the ticked ones. The form also sends a 0, so that none ticked differs from none offered.
pub fn from_form(start: &str, end: &str, days: &[i64]) -> Option<WindowInput> {
    let ticked: Vec<i64> = days.iter().copied().filter(|&day| day != 0).collect();
    let days = (!days.is_empty() && ticked.len() != 7).then_some(ticked);
    let window = WindowInput { start: present(Some(start)), end: present(Some(end)), days };
    (window.start.is_some() || window.end.is_some() || window.days.is_some()).then_some(window)
}

pub fn time_fields(window: &WindowInput) -> AnyView {
    // A time field cannot show 24:00, and blank fields mean the whole day too.
    let shown = |time: &Option<String>| time.clone().filter(|_| window.end.as_deref() != Some("24:00"));
    view! {
        <Input name="windowStart" pointer="/sendWindow/start" kind="time" label=t!("editor-window-start") value=shown(&window.start) />
        <Input name="windowEnd" pointer="/sendWindow/end" kind="time" label=t!("editor-window-end") value=shown(&window.end) />
    }
    .into_any()
}

pub fn day_fields(window: &WindowInput) -> AnyView {
    let days = (1..=7).map(|day| {
        let is_ticked = window.days.as_ref().is_none_or(|days| days.contains(&day));
        view! { <label><input type="checkbox" name="windowDay" value=day checked=is_ticked /> " " {t!(&format!("weekday-{day}"))}</label> }
    });
    view! {
        <div class="weekdays" role="group" aria-label=t!("editor-window-days")>
            <input type="hidden" name="windowDay" value="0" />
            {days.collect_view()}
        </div>
        <FaultsAt pointer="/sendWindow/days" />
    }
    .into_any()
}

pub fn hours_and_days(window: SendWindow) -> String {
    let days = window.day_numbers().into_iter().flatten().map(|day| t!(&format!("weekday-{day}")));
    std::iter::once(window.to_string()).chain(days).collect::<Vec<_>>().join(", ")
}

pub fn in_words(window: Option<SendWindow>, actor: &Actor) -> String {
    window.map_or_else(
        || t!("campaign-any-time"),
        |window| format!("{} ({})", hours_and_days(window), actor.tenant.zone),
    )
}
