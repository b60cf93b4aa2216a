use domain::{business::BusinessSettings, campaigns::Day, fault::Fault, named::Named, time::Timestamp};
use leptos::prelude::*;
use similar::{ChangeTag, TextDiff};

use crate::{
    i18n::reader,
    islands::Refresher,
    live::{Fragment, Region, RegionKind},
    web::{Visitor, query_string},
};

pub fn label(value: impl Named) -> String {
    reader().language.label(value)
}

/// A one-time message has no day.
pub fn day_name(day: Option<Day>) -> String {
    day.map_or_else(|| t!("message-title"), label)
}

/// Why something waits or has failed.
pub fn why(fault: &Fault) -> AnyView {
    view! { <p class="why">{reader().language.fault(fault)}</p> }.into_any()
}

/// A state in its colour. The stylesheet picks the colour by name.
pub fn badge(state: impl Named) -> AnyView {
    view! {
        <span class="badge" data-state=state.as_str().to_lowercase()>
            {label(state)}
        </span>
    }
    .into_any()
}

/// One of the drawings in `style/icons.svg`.
pub fn icon(name: &str) -> AnyView {
    let drawing =
        format!(r#"<use href="{}/icons.svg#{name}"/>"#, expect_context::<Visitor>().web.assets.prefix);
    view! { <svg class="icon" aria-hidden="true" inner_html=drawing /> }.into_any()
}

/// `text`, with the exact time on hover.
pub fn when(at: Timestamp, text: String) -> AnyView {
    view! {
        <time datetime=at.to_rfc3339() title=reader().exact(at)>
            {text}
        </time>
    }
    .into_any()
}

pub fn ago(at: Timestamp) -> AnyView {
    when(at, reader().ago(at))
}

/// `tone` is `good`, `info`, `warn` or `bad`.
pub fn notice(tone: &'static str, content: impl IntoView + 'static) -> AnyView {
    view! {
        <div class="notice" data-tone=tone>
            {content}
        </div>
    }
    .into_any()
}

/// What stands in for an empty list: why it is empty, and what to do next.
pub fn empty(title: String, next_step: impl IntoView + 'static) -> AnyView {
    view! {
        <div class="empty">
            <p class="empty-title">{title}</p>
            <p>{next_step}</p>
        </div>
    }
    .into_any()
}

/// One line of a `<dl class="facts">`.
pub fn fact(name: String, value: impl IntoView + 'static) -> AnyView {
    view! {
        <div>
            <dt>{name}</dt>
            <dd>{value}</dd>
        </div>
    }
    .into_any()
}

/// Each heading is a message id and a class: `number`, `optional` on a narrow screen, or none.
pub fn table(headings: &[(&str, &'static str)], rows: impl IntoIterator<Item = AnyView>) -> AnyView {
    let headings = headings.iter().map(|&(id, class)| view! { <th class=class>{t!(id)}</th> }).collect_view();
    let rows = rows.into_iter().collect_view();
    view! {
        <div class="card table" tabindex="0">
            <table>
                <thead>
                    <tr>{headings}</tr>
                </thead>
                <tbody>{rows}</tbody>
            </table>
        </div>
    }
    .into_any()
}

/// Links to the next page and back to the first. `address` has the filters and no cursor.
pub fn pager(address: &str, cursor: Option<&str>, next_cursor: Option<&str>) -> AnyView {
    let joint = if address.contains('?') { '&' } else { '?' };
    let first = cursor.map(|_| {
        view! {
            <a class="button" href=address.to_owned()>
                {t!("pager-first")}
            </a>
        }
    });
    let next = next_cursor.map(|cursor| {
        let href = format!("{address}{joint}{}", query_string([("cursor", cursor)]));
        view! {
            <a class="button" rel="next" href=href>
                {t!("pager-next")}
            </a>
        }
    });
    (first.is_some() || next.is_some())
        .then(|| {
            view! {
                <nav class="pager" aria-label=t!("pager")>
                    {first}
                    {next}
                </nav>
            }
        })
        .into_any()
}

/// Shows a fragment, and has the browser keep it fresh.
pub fn live(kind: RegionKind, query: String, fragment: Fragment) -> AnyView {
    let target = format!("live-{kind:?}").to_lowercase();
    let every_seconds = if matches!(kind, RegionKind::Interests | RegionKind::Overview) { 10 } else { 1 };
    view! {
        <div id=target.clone() class="live" inner_html=fragment.html />
        <Refresher
            target=target
            region=Region { kind, query }
            version=fragment.version
            every_seconds=every_seconds
            stale_notice=t!("live-stale")
        />
    }
    .into_any()
}

/// Something that is shown once, ready to be copied.
pub fn secret(explanation: String, value: String) -> AnyView {
    notice(
        "info",
        view! {
            <p>{explanation}</p>
            <code class="secret">{value}</code>
        },
    )
}

/// Line by line.
pub fn difference(before: &str, after: &str) -> AnyView {
    let diff = TextDiff::from_lines(before, after);
    let lines = diff.iter_all_changes().map(|change| {
        let line = change.value().trim_end().to_owned();
        match change.tag() {
            ChangeTag::Equal => view! { <span>{line}</span> }.into_any(),
            ChangeTag::Delete => view! { <del>{line}</del> }.into_any(),
            ChangeTag::Insert => view! { <ins>{line}</ins> }.into_any(),
        }
    });
    view! { <pre class="payload">{lines.collect_view()}</pre> }.into_any()
}

/// In the tenant's currency; `None` until an admin has set the price.
pub fn cost(business: &BusinessSettings, parts: i64) -> Option<String> {
    Some(
        format!(
            "{} {}",
            reader().number(business.cost(parts)?.normalize()),
            business.currency.as_deref().unwrap_or_default()
        )
        .trim_end()
        .to_owned(),
    )
}
