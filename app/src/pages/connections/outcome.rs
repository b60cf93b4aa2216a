//! What a test has shown.

use domain::connections::{SalesPreview, TestOutcome};
use leptos::prelude::*;

use crate::{
    i18n::reader,
    ui::{Notice, label},
};

pub fn view(outcome: &TestOutcome, is_unsaved: bool) -> AnyView {
    let (tone, text) = match &outcome.result {
        Ok(passed) => ("good", label(*passed)),
        Err(fault) => ("bad", reader().language.fault(fault)),
    };
    let content = view! {
        <p role="status">{text}</p>
        {is_unsaved.then(|| view! { <p>{t!("connection-not-saved-yet")}</p> })}
    };
    view! {
        <div id="test-outcome" class="stack" tabindex="-1">
            <Notice tone=tone content=content />
            {outcome.sales.as_ref().map(sales)}
        </div>
    }
    .into_any()
}

fn sales(preview: &SalesPreview) -> AnyView {
    let message = if preview.has_more { "sales-preview-more" } else { "sales-preview" };
    let headings = preview.columns.iter().map(|column| view! { <th>{column.clone()}</th> }).collect_view();
    let rows = preview.rows.iter().map(|row| {
        view! { <tr>{row.iter().map(|cell| view! { <td>{cell.clone()}</td> }).collect_view()}</tr> }
    });
    let table = (!preview.rows.is_empty()).then(|| {
        view! {
            <div class="card table" tabindex="0">
                <table>
                    <thead><tr>{headings}</tr></thead>
                    <tbody>{rows.collect_view()}</tbody>
                </table>
            </div>
        }
    });
    view! {
        <p class="strong">{t!(message, count = preview.count, date = reader().date(preview.day))}</p>
        {table}
    }
    .into_any()
}
