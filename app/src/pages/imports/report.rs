//! What a file holds: the preview, the progress, and the rows that made no lead.

use axum::response::{IntoResponse, Redirect};
use domain::{
    access::Permission,
    columns::{ColumnUse, Expected},
    fault::Code,
    ids::ImportId,
    leads::{ImportKind, ImportStatus, OnKnown},
};
use leptos::prelude::*;
use store::{
    Actor, Paging,
    imports::{self, Import, ImportRow, RowState},
};

use crate::{
    i18n::reader,
    live::{Fragment, LivePart},
    pages::{
        Live,
        columns::{self, Columns, ColumnsForm},
    },
    ui::{Confirm, Notice, Screen, Table, label, options},
    web::{Failure, Form, Id, Page, Reply, done},
};

const SAMPLE_ROWS: i64 = 10;
const KNOWN: &[RowState] = &[RowState::Known, RowState::Matched];

pub async fn show(page: Page, Id(id): Id<ImportId>) -> Reply {
    render(&page, id, None).await
}

async fn render(page: &Page, id: ImportId, failure: Option<Failure>) -> Reply {
    let import = imports::get(&page.db, &page.actor, id).await?;
    let report = Live::load(page, LivePart::Import(id)).await?;
    let (home, name) = super::section(import.kind);
    page.show(failure, || {
        Screen::new(import.file_name.unwrap_or_else(|| t!("import")), report.view()).under(home, t!(name))
    })
}

pub async fn confirm(page: Page, Id(id): Id<ImportId>, Form(form): Form<ColumnsForm>) -> Reply {
    let import = imports::get(&page.db, &page.actor, id).await?;
    let stay = || Ok(Redirect::to(&format!("/imports/{id}")).into_response());
    let outcome = match form.changes(import.layout.as_ref(), &import.choices) {
        Some(choices) => {
            let new = imports::preview_again(&page.db, &page.actor, id, choices).await;
            new.map(|new| done(format!("/imports/{new}"), "columns-changed"))
        }
        None if form.only_previews => Ok(stay()),
        None => imports::confirm(&page.db, &page.actor, id, form.known.as_deref()).await.map(|()| stay()),
    };
    match outcome {
        Ok(reply) => reply,
        Err(error) => render(&page, id, Some(Failure::correctable(error)?)).await,
    }
}

pub async fn undo(page: Page, Id(id): Id<ImportId>) -> Reply {
    let count = imports::undo(&page.db, &page.actor, id).await?;
    done(format!("/leads?status=all&import={id}&count={count}"), "import-undone")
}

pub async fn live_part(page: &Page, id: ImportId) -> Reply<Fragment> {
    let import = imports::get(&page.db, &page.actor, id).await?;
    // While it works, the rows would change under the reader every second.
    let is_settled = matches!(import.status, ImportStatus::Previewed | ImportStatus::Done);
    let rows = async |states: &[RowState], limit: i64| match is_settled {
        true => imports::rows(&page.db, &page.actor, id, states, &Paging::first(limit))
            .await
            .map(|rows| rows.items),
        false => Ok(Vec::new()),
    };
    let accepted = rows(&[RowState::Accepted], SAMPLE_ROWS).await?;
    let rejected = rows(&[RowState::Rejected], 5 * SAMPLE_ROWS).await?;
    let known = rows(KNOWN, 5 * SAMPLE_ROWS).await?;
    let price_changes = match is_settled && import.kind == ImportKind::Listings {
        true => imports::price_changes(&page.db, &import, 2 * SAMPLE_ROWS).await?,
        false => Vec::new(),
    };
    let path = format!("/imports/{id}");
    page.fragment(|| {
        let table = |title: String, action: Option<AnyView>, last: &'static str, rows: &[ImportRow]| {
            let [first, second] = match import.kind {
                ImportKind::Listings => ["column-use-title", "column-use-listing_id"],
                _ => ["field-name", "lead-contact"],
            };
            let headings = [("rejected-line", ""), (first, ""), (second, ""), (last, "")];
            let table = view! {
                <div class="page-head"><h2>{title}</h2> {action}</div>
                <Table headings=&headings rows=rows.iter().map(row) />
            };
            (!rows.is_empty()).then_some(table.into_any())
        };
        let download = view! { <a class="button" href=format!("{path}/rejected")>{t!("import-download-rejected")}</a> };
        let is_open = !import.is_confirmed && matches!(import.status, ImportStatus::Previewed | ImportStatus::Failed);
        view! {
            <section class="card stack">{verdict(&import, &path)}</section>
            {import.layout.as_ref().and_then(columns::left_out)}
            {is_open.then(|| editor(&import, &page.actor, &path))}
            {table(t!("import-rejected", count = import.count(&[RowState::Rejected])), Some(download.into_any()), "rejected-reason", &rejected)}
            {table(t!("import-known", count = import.count(KNOWN)), None, "import-known-whose", &known)}
            {table(t!("import-price-changes"), None, "interests-price", &price_changes)}
            {table(t!("import-first-rows"), None, "import-further", &accepted)}
        }
        .into_any()
    })
}

fn editor(import: &Import, actor: &Actor, action: &str) -> AnyView {
    let is_of_leads = import.kind == ImportKind::Leads;
    let own_fields = if is_of_leads { actor.tenant.lead_fields.as_slice() } else { &[] };
    let mut targets =
        Expected { fields: own_fields.to_vec(), ..Expected::new(import.kind.purpose(), None) }.targets();
    targets
        .extend((is_of_leads && actor.role.may(Permission::Administer)).then(|| ColumnUse::NewField.into()));
    Columns {
        action,
        layout: import.layout.as_ref(),
        choices: &import.choices,
        samples: import.samples.as_ref(),
        targets,
        own_fields,
    }
    .view()
}

fn verdict(import: &Import, path: &str) -> AnyView {
    let home = super::section(import.kind).0;
    let another = view! { <a class="button" href=format!("{home}/import")>{t!("cohort-another-file")}</a> };
    let kind = import.kind.to_string();
    let (accepted, applied) = (import.count(&[RowState::Accepted]), import.count(&[RowState::Applied]));
    let made = (import.kind == ImportKind::Leads && applied > 0 && import.layout.is_some())
        .then(|| leads_made(import.id, path));
    match (import.status, &import.fault) {
        (_, Some(fault)) => view! {
            <Notice tone="bad" content=reader().language.fault(fault) />
            <div class="actions">{another} {made}</div>
        }
        .into_any(),
        (ImportStatus::Previewed, _) => {
            let known = import.count(KNOWN);
            let confirm =
                view! { <button class="primary" form=columns::FORM>{t!("import-confirm")}</button> };
            view! {
                <p class="figure">{t!("import-ready", count = accepted + import.further_numbers, kind = kind)}</p>
                {(known > 0).then(|| choice_for_known(known))}
                <div class="actions">{(accepted + known > 0).then_some(confirm)} {another}</div>
            }
            .into_any()
        }
        (ImportStatus::Done, _) => view! {
            <p class="figure">{t!("import-done", count = applied + import.further_numbers, kind = kind)}</p>
            <div class="actions">
                <a class="button primary" href=home>{t!("import-back")}</a>
                {made}
            </div>
        }
        .into_any(),
        (status, _) => {
            let left =
                if status == ImportStatus::Applying { accepted } else { import.count(&[RowState::Read]) };
            view! {
                <p>{label(status)} " " <a href=path.to_owned()>{t!("action-refresh")}</a></p>
                <progress max=import.total() value=import.total() - left aria-label=label(status) />
            }
            .into_any()
        }
    }
}

fn choice_for_known(count: i64) -> AnyView {
    let choices = options::<OnKnown>(None)
        .into_iter()
        .map(|(value, text)| view! { <option value=value>{text}</option> });
    view! {
        <div class="field narrow">
            <label for="field-known">{t!("import-known", count = count)}</label>
            <select id="field-known" name="known" form=columns::FORM>{choices.collect_view()}</select>
        </div>
    }
    .into_any()
}

fn leads_made(id: ImportId, path: &str) -> AnyView {
    view! {
        <a class="button" href=format!("/leads?status=all&import={id}")>{t!("import-show-leads")}</a>
        <Confirm action=format!("{path}/undo") text=t!("import-undo") question=t!("import-undo-question") answer=t!("action-delete-for-good") />
    }
    .into_any()
}

fn row(ImportRow { line, input, faults, lead }: &ImportRow) -> AnyView {
    let further = input.lead.tags.iter().flatten().cloned().chain(input.lead.investor_user_id.clone());
    let values = input.lead.fields.iter().flatten().filter_map(|(_, value)| Some(value.as_str()?.to_owned()));
    let barred = input.do_not_contact.then(|| t!("request-do-not-contact"));
    let note = input.note.as_deref().map(domain::columns::shown);
    let of_listing = |name: &str| input.listing.get(name).cloned().filter(|value| !value.is_empty());
    let values =
        values.chain(["price", "currency", "rooms", "area", "city"].into_iter().filter_map(of_listing));
    let last: Vec<String> = match faults.is_empty() {
        true => barred.into_iter().chain(further).chain(values).chain(note).collect(),
        false => faults.iter().map(|fault| reader().language.fault(fault)).chain(barred).collect(),
    };
    let may_open = faults.iter().any(|fault| fault.code == Code::ImportLeadExists);
    let link = lead
        .filter(|_| may_open)
        .map(|id| view! { " " <a href=format!("/leads/{id}")>{t!("request-open-lead")}</a> });
    view! {
        <tr>
            <td>{*line}</td>
            <td>{input.lead.name.clone().or(of_listing("title"))}</td>
            <td>{input.lead.phone.clone().or(of_listing("id"))} <div class="muted">{input.lead.email.clone()}</div></td>
            <td>{last.join(if faults.is_empty() { " · " } else { " " })} {link}</td>
        </tr>
    }
    .into_any()
}
