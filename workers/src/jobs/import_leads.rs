//! Reads a file of leads or investor ids, checks its rows, and applies them once confirmed.

use domain::{
    fault::Code,
    ids::{ImportId, UploadId},
    leads::{LeadColumns, MAX_IMPORT_ROWS},
};
use store::{
    Error, Result,
    imports::{self, ImportRow, PendingImport},
};

use crate::{Context, files::Table};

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
    let mut table =
        Table::open(&context.db, upload, pending.kind.key_headings(), pending.owner.tenant.country).await?;
    let mut columns = LeadColumns::new(&table.headings, pending.kind, pending.owner.tenant.country)?;
    let mut count = 0;
    while let Some(rows) = table.next_rows().await? {
        count += rows.len();
        if count > MAX_IMPORT_ROWS {
            return Err(Code::ImportTooManyRows.fault().number("max", MAX_IMPORT_ROWS).into());
        }
        let rows = rows.iter().map(|row| {
            let (input, repeated) = columns.read(row.line, &row.cells);
            ImportRow { line: row.line as i64, input, faults: repeated.into_iter().collect() }
        });
        imports::add_rows(&context.db, pending.id, &tokio::task::block_in_place(|| rows.collect::<Vec<_>>()))
            .await?;
    }
    if count == 0 { Err(Code::FileEmpty.fault().into()) } else { Ok(()) }
}
