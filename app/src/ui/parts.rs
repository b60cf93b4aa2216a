use domain::{business::Costs, campaigns::Day, fault::Fault, named::Named, time::Timestamp};
use leptos::prelude::*;
use similar::{ChangeTag, TextDiff};

use crate::{
    i18n::reader,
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
#[component]
pub fn Why<'a>(fault: &'a Fault) -> AnyView {
    view! { <p class="why">{reader().language.fault(fault)}</p> }.into_any()
}

/// A state in its colour. The stylesheet picks the colour by name.
#[component]
pub fn Badge<T: Named>(state: T) -> AnyView {
    view! {
        <span class="badge" data-state=state.as_str().to_lowercase()>
            {label(state)}
        </span>
    }
    .into_any()
}

/// One of the drawings in `style/icons.svg`.
#[component]
pub fn Icon<'a>(name: &'a str) -> AnyView {
    let drawing =
        format!(r#"<use href="{}/icons.svg#{name}"/>"#, expect_context::<Visitor>().web.assets.prefix);
    view! { <svg class="icon" aria-hidden="true" inner_html=drawing /> }.into_any()
}

/// `text`, with the exact time on hover.
#[component]
pub fn Time(at: Timestamp, text: String) -> AnyView {
    view! {
        <time datetime=at.to_rfc3339() title=reader().exact(at)>
            {text}
        </time>
    }
    .into_any()
}

#[component]
pub fn Ago(at: Timestamp) -> AnyView {
    view! { <Time at=at text=reader().ago(at) /> }.into_any()
}

/// `tone` is `good`, `info`, `warn` or `bad`.
#[component]
pub fn Notice<V: IntoView + 'static>(tone: &'static str, content: V) -> AnyView {
    view! {
        <div class="notice" data-tone=tone>
            {content}
        </div>
    }
    .into_any()
}

/// What stands in for an empty list: why it is empty, and what to do next.
#[component]
pub fn Empty<V: IntoView + 'static>(title: String, next_step: V) -> AnyView {
    view! {
        <div class="empty">
            <p class="empty-title">{title}</p>
            <p>{next_step}</p>
        </div>
    }
    .into_any()
}

/// One line of a `<dl class="facts">`.
#[component]
pub fn Fact<V: IntoView + 'static>(name: String, value: V) -> AnyView {
    view! {
        <div>
            <dt>{name}</dt>
            <dd>{value}</dd>
        </div>
    }
    .into_any()
}

/// Each heading is a message id and a class: `number`, `optional` on a narrow screen, or none.
#[component]
pub fn Table<'a, R: IntoIterator<Item = AnyView>>(
    headings: &'a [(&'a str, &'static str)],
    rows: R,
) -> AnyView {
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

/// Each tab is an address and a message id.
#[component]
pub fn Tabs<'a>(name: String, tabs: &'a [(&'static str, &'static str)]) -> AnyView {
    let path = expect_context::<Visitor>().uri.path().to_owned();
    let links = tabs.iter().map(|&(href, text)| view! { <a href=href aria-current=path.starts_with(href).then_some("page")>{t!(text)}</a> });
    view! { <nav class="tabs" aria-label=name>{links.collect_view()}</nav> }.into_any()
}

#[component]
pub fn CampaignTabs() -> AnyView {
    let tabs = [
        ("/campaigns", "nav-campaigns"),
        ("/reports", "nav-reports"),
        ("/calendar", "nav-calendar"),
        ("/saved-lists", "saved-lists"),
    ];
    view! { <Tabs name=t!("nav-campaigns") tabs=&tabs /> }.into_any()
}

/// Of a share from 0 to 1. Under a tenth it has a decimal, and nearly all is never 100%.
pub fn percent(share: f64) -> String {
    let share = if share < 1.0 { share.min(0.99) } else { share };
    let decimals = u32::from(share.abs() < 0.1);
    let number =
        rust_decimal::Decimal::new((share * 100.0 * 10_f64.powi(decimals as i32)).round() as i64, decimals);
    t!("format-percent", count = reader().number(number.normalize()))
}

/// Links to the next page and back to the first. `address` has the filters and no cursor.
#[component]
pub fn Pager<'a>(
    #[prop(into)] address: String,
    cursor: Option<&'a str>,
    next_cursor: Option<&'a str>,
) -> AnyView {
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

/// Something that is shown once, ready to be copied.
#[component]
pub fn Secret(explanation: String, value: String) -> AnyView {
    let content = view! {
        <p>{explanation}</p>
        <code class="secret">{value}</code>
    };
    view! { <Notice tone="info" content=content /> }.into_any()
}

/// Line by line.
#[component]
pub fn Difference(#[prop(into)] before: String, #[prop(into)] after: String) -> AnyView {
    let diff = TextDiff::from_lines(&before, &after);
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

/// `None` if there was no price.
pub fn cost(costs: &Costs) -> Option<String> {
    let amounts = costs
        .0
        .iter()
        .map(|(currency, amount)| format!("{} {currency}", reader().number(amount.normalize())));
    let amounts: Vec<String> = amounts.map(|amount| amount.trim_end().to_owned()).collect();
    (!amounts.is_empty()).then(|| amounts.join(" + "))
}

/// A step that nobody has named has its number for a key.
pub fn step_name(key: &str) -> String {
    if key.parse::<usize>().is_ok() { t!("step-title", step = key) } else { key.to_owned() }
}
