//! Leads, investor ids, opt-outs or listings from a file.
//! A worker reads and checks it; nothing changes until its owner confirms.

mod listings;
mod new_leads;
mod read;
mod repeats;
mod rows;
mod undo;
mod work;

use domain::{
    access::Permission,
    columns::{Choices, ColumnUse, Target},
    fault::{Code, Fault},
    ids::ImportId,
    input::Checked,
    leads::{ImportKind, ImportTransition, OnKnown},
    named::Named,
    own_fields::OwnFieldInput,
    states::Transition,
    text,
};
pub use read::{Import, ImportRow, RowState, get, price_changes, recent, rows};
pub use rows::work_on_rows;
use serde::Deserialize;
use serde_json::json;
use sqlx::PgConnection;
pub use undo::undo;
use utoipa::IntoParams;
use uuid::Uuid;
pub use work::{PendingImport, add_rows, fail, finish_reading, keep_layout, pending};

use crate::{
    Actor, Db, Error, Result,
    audit::{self, Action},
    headings, own_fields,
    queue::{self, Job},
    uploads::{self, Bytes, Upload},
};

#[derive(Clone, Default, Deserialize, IntoParams)]
#[serde(rename_all = "camelCase")]
#[into_params(parameter_in = Query)]
pub struct ImportOptions {
    /// Counts the rows and changes nothing.
    pub dry_run: Option<bool>,
    /// For people who have a lead: `skip`, the default, or `fill` what is blank.
    pub known: Option<String>,
    /// `dmy` or `mdy`, for a file whose dates could be either.
    pub date_order: Option<String>,
    /// Set by the page, which shows what each column becomes.
    #[serde(skip)]
    #[param(ignore)]
    pub is_previewed: bool,
}

fn on_known(typed: Option<&str>) -> Result<OnKnown> {
    Ok(text::optional(typed, |typed| text::choice(typed, "/known"))?.unwrap_or(OnKnown::Skip))
}

pub async fn upload(
    db: &Db,
    actor: &Actor,
    kind: ImportKind,
    options: &ImportOptions,
    file: Upload<impl Bytes>,
) -> Result<ImportId> {
    actor.require(kind.permission())?;
    let on_known = on_known(options.known.as_deref())?;
    let date_order =
        text::optional(options.date_order.as_deref(), |order| text::choice(order, "/dateOrder"))?;
    let upload = uploads::save(db, actor, file).await?;
    let actor = &actor.with_content(&(upload.sha256, kind))?;
    let id = ImportId(Uuid::now_v7());
    let mut tx = actor.begin_change(db).await?;
    sqlx::query!(
        "INSERT INTO lead_imports (id, user_id, kind, upload_id, file_name, choices, on_known, is_confirmed)
        SELECT $1, $2, $3, id, file_name, $5, $6, $7 FROM uploads WHERE id = $4",
        id.0,
        actor.id.0,
        kind.as_str(),
        upload.id.0,
        json!(Choices { date_order, is_previewed: options.is_previewed, ..Choices::default() }),
        on_known.as_str(),
        options.dry_run != Some(true)
    )
    .execute(&mut *tx)
    .await?;
    queue::enqueue(&mut tx, Job::ImportLeads(id)).await?;
    actor.commit_with(tx, id).await
}

/// Reads the file again as a person has now chosen. The new preview takes the place of the old one.
pub async fn preview_again(db: &Db, actor: &Actor, id: ImportId, mut choices: Choices) -> Result<ImportId> {
    let layout = get(db, actor, id).await?.layout.unwrap_or_default();
    let mut tx = actor.begin_change(db).await?;
    for (column, target) in choices.targets.iter_mut().enumerate().take(layout.columns.len()) {
        if *target == ColumnUse::NewField.into() {
            actor.require(Permission::Administer)?;
            let field = OwnFieldInput { name: Some(layout.name_of(column)), ..OwnFieldInput::default() };
            *target = Target::Field(own_fields::insert(&mut tx, actor, &Checked::new(field)).await?.key);
        }
    }
    let new = ImportId(Uuid::now_v7());
    let replaced = sqlx::query!(
        "WITH old AS (
            UPDATE lead_imports SET upload_id = NULL FROM lead_imports before
            WHERE lead_imports.id = $1 AND before.id = $1 AND lead_imports.upload_id IS NOT NULL
                AND lead_imports.status IN ('PREVIEWED', 'FAILED') AND NOT lead_imports.is_confirmed
            RETURNING before.*
        )
        INSERT INTO lead_imports (id, user_id, kind, upload_id, file_name, choices)
        SELECT $2, user_id, kind, upload_id, file_name, $3 FROM old",
        id.0,
        new.0,
        json!(choices)
    );
    if replaced.execute(&mut *tx).await?.rows_affected() == 0 {
        return Err(Error::Conflict(Code::PreviewUnusable.fault()));
    }
    transition(&mut tx, id, ImportTransition::Fail, Some(&Code::PreviewUnusable.fault())).await?;
    queue::enqueue(&mut tx, Job::ImportLeads(new)).await?;
    actor.commit_with(tx, new).await
}

pub async fn confirm(db: &Db, actor: &Actor, id: ImportId, known: Option<&str>) -> Result<()> {
    let import = get(db, actor, id).await?;
    let mut tx = actor.begin_change(db).await?;
    sqlx::query!(
        "UPDATE lead_imports SET on_known = $2, is_confirmed = true WHERE id = $1",
        id.0,
        on_known(known)?.as_str()
    )
    .execute(&mut *tx)
    .await?;
    start_applying(&mut tx, actor, id, import.kind).await?;
    headings::remember(&mut tx, &actor.tenant.id, import.kind.purpose(), &import.layout.unwrap_or_default())
        .await?;
    queue::enqueue(&mut tx, Job::ImportLeads(id)).await?;
    Ok(tx.commit().await?)
}

async fn start_applying(tx: &mut PgConnection, owner: &Actor, id: ImportId, kind: ImportKind) -> Result<()> {
    if !transition(tx, id, ImportTransition::Confirm, None).await? {
        return Err(Error::Conflict(Code::PreviewUnusable.fault()));
    }
    // Even a row that is skipped still has to say that its person wants no contact.
    sqlx::query!(
        "UPDATE lead_import_rows SET state = 'matched'
        WHERE import_id = (SELECT id FROM lead_imports WHERE id = $1 AND on_known = 'skip')
            AND state = 'known' AND input -> 'doNotContact' <> 'true'",
        id.0
    )
    .execute(&mut *tx)
    .await?;
    let rows = sqlx::query_scalar!(
        "SELECT count(*) FROM lead_import_rows WHERE import_id = $1 AND state = 'accepted'",
        id.0
    );
    let detail = json!({ "kind": kind, "rows": rows.fetch_one(&mut *tx).await? });
    audit::record(tx, owner, Action::LeadsImported, Some(id.0), detail).await
}

/// Returns false if the import is in a state from which the transition is not allowed.
pub(crate) async fn transition(
    tx: &mut PgConnection,
    id: ImportId,
    transition: ImportTransition,
    fault: Option<&Fault>,
) -> Result<bool> {
    let moved = sqlx::query!(
        "UPDATE lead_imports SET status = $2, fault = $3 WHERE id = $1 AND status = ANY($4)",
        id.0,
        transition.target_name(),
        fault.map(serde_json::to_value).transpose()?,
        &transition.source_names()
    );
    if transition != ImportTransition::FinishReading {
        sqlx::query!("DELETE FROM lead_import_keys WHERE import_id = $1", id.0).execute(&mut *tx).await?;
    }
    Ok(moved.execute(tx).await?.rows_affected() > 0)
}
