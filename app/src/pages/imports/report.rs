//! What a file holds: the preview, the progress, and the rows that were rejected.

use axum::response::{IntoResponse, Redirect};
use domain::{ids::ImportId, leads::ImportStatus};
use leptos::prelude::*;
use store::{
    Paging,
    imports::{self, Import, ImportRow},
};

use crate::{
    i18n::reader,
    live::{Fragment, LivePart},
    pages::Live,
    ui::{Notice, PostButton, Screen, Table, label},
    web::{Id, Page, Reply},
};

const SAMPLE_ROWS: i64 = 10;

pub async fn show(page: Page, Id(id): Id<ImportId>) -> Reply {
    let import = imports::get(&page.db, &page.actor, id).await?;
    let report = Live::load(&page, LivePart::Import(id)).await?;
    let (home, name) = super::section(import.kind);
    page.show(None, || {
        Screen::new(import.file_name.unwrap_or_else(|| t!("import")), report.view()).under(home, t!(name))
    })
}

pub async fn confirm(page: Page, Id(id): Id<ImportId>) -> Reply {
    imports::confirm(&page.db, &page.actor, id).await?;
    Ok(Redirect::to(&format!("/imports/{id}")).into_response())
}

pub async fn live_part(page: &Page, id: ImportId) -> Reply<Fragment> {
    let import = imports::get(&page.db, &page.actor, id).await?;
    let accepted = imports::rows(&page.db, &page.actor, id, false, &Paging::first(SAMPLE_ROWS)).await?.items;
    let rejected = imports::rows(&page.db, &page.actor, id, true, &Paging::default()).await?.items;
    let path = format!("/imports/{id}");
    page.fragment(|| {
        let columns = |last: &'static str| {
            [("rejected-line", ""), ("field-name", ""), ("lead-contact", ""), (last, "")]
        };
        let sample_columns = columns("lead-investor");
        let report_columns = columns("rejected-reason");
        let sample = (import.status == ImportStatus::Previewed && !accepted.is_empty()).then(|| {
            view! {
                <h2>{t!("import-first-rows")}</h2>
                <Table headings=&sample_columns rows=accepted.iter().map(row) />
            }
        });
        let report = (import.fault.is_none() && !rejected.is_empty()).then(|| {
            view! {
                <div class="page-head">
                    <h2>{t!("import-rejected", count = import.rejected)}</h2>
                    <a class="button" href=format!("{path}/rejected")>
                        {t!("import-download-rejected")}
                    </a>
                </div>
                <Table headings=&report_columns rows=rejected.iter().map(row) />
            }
        });
        view! {
            <section class="card stack">{verdict(&import, &path)}</section>
            {report}
            {sample}
        }
        .into_any()
    })
}

fn verdict(import: &Import, path: &str) -> AnyView {
    let home = super::section(import.kind).0;
    let another = view! {
        <a class="button" href=format!("{home}/import")>
            {t!("cohort-another-file")}
        </a>
    };
    let kind = import.kind.to_string();
    match (import.status, &import.fault) {
        (_, Some(fault)) => view! {
            <Notice tone="bad" content=reader().language.fault(fault) />
            <div class="actions">{another}</div>
        }
        .into_any(),
        (ImportStatus::Previewed, _) => view! {
            <p class="figure">{t!("import-ready", count = import.accepted, kind = kind)}</p>
            <div class="actions">
                {(import.accepted > 0)
                    .then(|| {
                        view! {
                            <PostButton action=path.to_owned() text=t!("import-confirm") class="primary" />
                        }
                    })} {another}
            </div>
        }
        .into_any(),
        (ImportStatus::Done, _) => view! {
            <p class="figure">{t!("import-done", count = import.applied, kind = kind)}</p>
            <div class="actions">
                <a class="button primary" href=home>
                    {t!("import-back")}
                </a>
            </div>
        }
        .into_any(),
        (status, _) => {
            let total = import.unchecked + import.accepted + import.rejected + import.applied;
            let left = if status == ImportStatus::Applying { import.accepted } else { import.unchecked };
            view! {
                <p>{label(status)} " " <a href=path.to_owned()>{t!("action-refresh")}</a></p>
                <progress max=total value=total - left aria-label=label(status) />
            }
            .into_any()
        }
    }
}

fn row(ImportRow { line, input, faults }: &ImportRow) -> AnyView {
    let reasons: Vec<String> = faults.iter().map(|fault| reader().language.fault(fault)).collect();
    view! {
        <tr>
            <td>{*line}</td>
            <td>{input.name.clone()}</td>
            <td>{input.phone.clone()} <div class="muted">{input.email.clone()}</div></td>
            <td>
                {if faults.is_empty() { input.investor_user_id.clone() } else { Some(reasons.join(" ")) }}
            </td>
        </tr>
    }
    .into_any()
}
