//! Reads a file of leads or investor ids, checks its rows, and applies them once confirmed.

use domain::{
    columns::Expected,
    fault::Code,
    ids::{ImportId, UploadId},
    leads::{ImportKind, LeadColumns, MAX_IMPORT_ROWS},
};
use store::{
    Error, Result, headings,
    imports::{self, ImportRow, PendingImport},
};

use crate::{Context, files::Table};

const ROWS_A_STATEMENT: usize = 500;

pub async fn run(context: &Context, id: ImportId) -> Result<()> {
    match work(context, id).await {
        Err(Error::Invalid(faults)) => imports::fail(&context.db, id, &faults[0]).await,
        // Its owner was disabled, or lost the right, after the upload.
        Err(Error::Unauthenticated | Error::Forbidden(_)) => {
            imports::fail(&context.db, id, &Code::Forbidden.fault()).await
        }
        other => other,
    }
}

async fn work(context: &Context, id: ImportId) -> Result<()> {
    let Some(pending) = imports::pending(&context.db, id).await? else { return Ok(()) };
    if let Some(upload) = pending.upload {
        read(context, &pending, upload).await?;
        imports::finish_reading(&context.db, id).await?;
    }
    while !context.shutdown.is_cancelled() && imports::work_on_rows(&context.db, &pending).await? {}
    Ok(())
}

async fn read(context: &Context, pending: &PendingImport, upload: UploadId) -> Result<()> {
    let tenant = &pending.owner.tenant;
    let purpose = pending.kind.purpose();
    let expected = Expected {
        fields: tenant.lead_fields.iter().filter(|_| pending.kind == ImportKind::Leads).cloned().collect(),
        remembered: headings::remembered(&context.db, &tenant.id, purpose).await?,
        ..Expected::new(purpose, tenant.country)
    };
    let mut table = Table::open(&context.db, upload, &expected, &pending.choices).await?;
    let stored = store_rows(context, pending, &mut table, &expected).await;
    table.keep_samples(&context.db, upload, &expected).await?;
    imports::keep_layout(&context.db, pending.id, &table.layout).await?;
    stored
}

async fn store_rows(
    context: &Context,
    pending: &PendingImport,
    table: &mut Table,
    expected: &Expected,
) -> Result<()> {
    let columns = LeadColumns {
        layout: table.layout.clone(),
        kind: pending.kind,
        country: expected.country,
        own_fields: expected.fields.clone(),
        date_order: pending.choices.date_order,
    };
    let mut count = 0;
    while let Some(rows) = table.next_rows().await? {
        count += rows.len();
        if count > MAX_IMPORT_ROWS {
            return Err(Code::ImportTooManyRows.fault().number("max", MAX_IMPORT_ROWS).into());
        }
        for rows in rows.chunks(ROWS_A_STATEMENT) {
            let rows = rows.iter().map(|row| {
                let (input, faults) = columns.read(row);
                ImportRow { line: row.line as i64, input, faults, lead: None }
            });
            imports::add_rows(
                &context.db,
                pending.id,
                &tokio::task::block_in_place(|| rows.collect::<Vec<_>>()),
            )
            .await?;
        }
    }
    if count == 0 { Err(Code::FileEmpty.fault().into()) } else { Ok(()) }
}
