//! The form for a file of any kind; its address decides which kinds it offers.

use axum::{
    extract::Multipart,
    http::HeaderMap,
    response::{IntoResponse, Redirect},
};
use domain::{
    fault::Code,
    ids::ImportId,
    leads::{ImportKind, MAX_IMPORT_ROWS},
    text,
};
use leptos::prelude::*;
use store::imports::{self, Import, ImportOptions, RowState};

use store::once::or_first;

use crate::{
    i18n::reader,
    ui::{Ago, Input, Screen, Select, Table, label, once_in_address},
    web::{Failure, Page, Reply, short_text, upload},
};

fn kinds(page: &Page) -> &'static [ImportKind] {
    match page.visitor.uri.path() {
        "/numbers/import" => &[ImportKind::OptOuts],
        "/listings/import" => &[ImportKind::Listings],
        _ => &[ImportKind::Leads, ImportKind::Investors],
    }
}

pub async fn show(page: Page) -> Reply {
    page.actor.require(kinds(&page)[0].permission())?;
    render(&page, None, None).await
}

pub async fn receive(page: Page, headers: HeaderMap, mut form: Multipart) -> Reply {
    page.actor.require(kinds(&page)[0].permission())?;
    let mut kind = String::new();
    match store_file(&page, &headers, &mut form, &mut kind).await {
        Ok(id) => Ok(Redirect::to(&format!("/imports/{id}")).into_response()),
        Err(error) => render(&page, Some(kind), Some(Failure::correctable(error)?)).await,
    }
}

async fn store_file(
    page: &Page,
    headers: &HeaderMap,
    form: &mut Multipart,
    kind: &mut String,
) -> store::Result<ImportId> {
    while let Some(field) = form.next_field().await.map_err(|_| Code::RequestUnreadable.fault())? {
        match field.name() {
            Some("kind") => *kind = short_text(field).await?,
            Some("file") => {
                let file = upload(headers, field.file_name().map(String::from), field);
                let options =
                    ImportOptions { dry_run: Some(true), is_previewed: true, ..ImportOptions::default() };
                return or_first(
                    imports::upload(&page.db, &page.actor, text::choice(kind, "/kind")?, &options, file)
                        .await,
                );
            }
            _ => {}
        }
    }
    Err(Code::Required.at("/file").into())
}

async fn render(page: &Page, kind: Option<String>, failure: Option<Failure>) -> Reply {
    let mut recent = imports::recent(&page.db, &page.actor).await?;
    recent.retain(|import| kinds(page).contains(&import.kind));
    page.show(failure, || {
        let kinds = kinds(page);
        let options = kinds.iter().map(|&kind| (kind.to_string(), label(kind))).collect();
        let (home, name) = super::section(kinds[0]);
        let body = view! {
            <form class="card stack narrow" method="post" action=once_in_address(page.visitor.uri.path()) enctype="multipart/form-data">
                <Select
                    name="kind"
                    label=t!("import-kind")
                    hint=t!("import-columns", kind = kinds[0].to_string())
                    options=options
                    value=kind
                />
                <Input
                    name="file"
                    kind="file"
                    label=t!("upload-file")
                    hint=t!("import-file-hint", max = MAX_IMPORT_ROWS)
                    required=true
                />
                <div class="actions">
                    <button class="primary">{t!("upload-preview")}</button>
                    <span class="muted">{t!("import-nothing-changed")}</span>
                </div>
            </form>
            {(!recent.is_empty()).then(|| recent_imports(&recent))}
        };
        Screen::new(t!("import"), body).under(home, t!(name))
    })
}

fn recent_imports(imports: &[Import]) -> AnyView {
    let rows = imports.iter().map(|import| {
        view! {
            <tr>
                <td><a href=format!("/imports/{}", import.id)>{import.file_name.clone().unwrap_or_else(|| label(import.kind))}</a></td>
                <td><Ago at=import.created_at /></td>
                <td class="number">{reader().number(import.count(&[RowState::Applied]))}</td>
            </tr>
        }
        .into_any()
    });
    view! {
        <h2>{t!("import-recent")}</h2>
        <Table headings=&[("upload-file", ""), ("audit-when", ""), ("import-rows-applied", "number")] rows=rows />
    }
    .into_any()
}
