//! Checks an import's rows: once for the preview, and again as each is applied.

use domain::{
    fault::{Code, Fault, Faults},
    ids::LeadId,
    leads::{ImportKind, ImportStatus, ImportTransition, ImportedRow, LeadDetails, OnKnown},
    named::Named,
};
use serde::Serialize;
use serde_json::json;
use sqlx::{Connection, PgConnection};

use super::{PendingImport, RowState, listings, new_leads, repeats, start_applying, transition};
use crate::{
    Actor, Db, Error, Result,
    leads::{authorise, edit, lock},
    person,
    sms::opt_outs,
};

/// For rows that are written together.
const MANY_ROWS: i64 = 250;
/// For rows that each have a savepoint. PostgreSQL slows down past 64 in a transaction.
const FEW_ROWS: i64 = 50;

/// Some rows of one import, all in the same state.
pub(super) struct Batch<'a> {
    pub db: &'a Db,
    pub import: &'a PendingImport,
    pub state: RowState,
    pub rows: Vec<(i64, ImportedRow)>,
}

#[derive(Serialize)]
pub(super) struct Outcome {
    pub line: i64,
    pub state: RowState,
    pub faults: Vec<Fault>,
    pub lead: Option<LeadId>,
}

impl Outcome {
    pub fn new(line: i64, state: RowState) -> Self {
        Self { line, state, faults: Vec::new(), lead: None }
    }

    /// Passes on an error that is not the row's fault.
    pub fn rejected(line: i64, error: Error) -> Result<Self> {
        match error {
            Error::Invalid(_) | Error::Conflict(_) | Error::NotFound => {
                Ok(Self { faults: error.faults(), ..Self::new(line, RowState::Rejected) })
            }
            other => Err(other),
        }
    }
}

/// Checks or applies some rows, whose outcomes commit with their changes. Returns whether there is more to do.
pub async fn work_on_rows(db: &Db, import: &PendingImport) -> Result<bool> {
    let mut tx = db.begin_system_work().await?;
    let locked = sqlx::query!(
        "SELECT status, on_known, is_confirmed FROM lead_imports WHERE id = $1 FOR NO KEY UPDATE SKIP LOCKED",
        import.id.0
    );
    let Some(locked) = locked.fetch_optional(&mut *tx).await? else { return Ok(false) };
    let (states, next): (&[RowState], _) = match locked.status.parse()? {
        ImportStatus::Checking => (&[RowState::Read], ImportTransition::FinishChecking),
        ImportStatus::Applying => (&[RowState::Accepted, RowState::Known], ImportTransition::FinishApplying),
        _ => return Ok(false),
    };
    // The tables grow under the import, and a plan that was made while they were small would read them whole.
    sqlx::query("SET LOCAL enable_seqscan = off").execute(&mut *tx).await?;
    for &state in states {
        let batch = Batch::load(db, &mut tx, import, state).await?;
        if !batch.rows.is_empty() {
            let outcomes = match (import.kind, state) {
                (ImportKind::Leads, RowState::Read | RowState::Accepted) => {
                    new_leads::check_or_create(&mut tx, &batch).await?
                }
                (ImportKind::Listings, _) => listings::check_or_save(&mut tx, &batch).await?,
                _ => batch.one_by_one(&mut tx, locked.on_known.parse()?).await?,
            };
            record(&mut tx, import, &outcomes).await?;
            tx.commit().await?;
            return Ok(true);
        }
    }
    transition(&mut tx, import.id, next, None).await?;
    let goes_on = locked.is_confirmed && next == ImportTransition::FinishChecking;
    if goes_on {
        start_applying(&mut tx, &import.owner, import.id, import.kind).await?;
    }
    tx.commit().await?;
    Ok(goes_on)
}

async fn record(tx: &mut PgConnection, import: &PendingImport, outcomes: &[Outcome]) -> Result<()> {
    sqlx::query!(
        "UPDATE lead_import_rows row SET state = outcome.state, faults = outcome.faults, lead_id = outcome.lead
        FROM jsonb_to_recordset($2) AS outcome (line bigint, state text, faults jsonb, lead uuid)
        WHERE import_id = $1 AND row.line = outcome.line AND row.line = ANY($3)",
        import.id.0,
        json!(outcomes),
        &outcomes.iter().map(|outcome| outcome.line).collect::<Vec<_>>()
    )
    .execute(tx)
    .await?;
    Ok(())
}

impl<'a> Batch<'a> {
    async fn load(
        db: &'a Db,
        tx: &mut PgConnection,
        import: &'a PendingImport,
        state: RowState,
    ) -> Result<Self> {
        let is_written_together =
            matches!(import.kind, ImportKind::Leads | ImportKind::Listings) && state != RowState::Known;
        // The row comparison has only one index to take, whatever the statistics say of an import that is new.
        let rows = sqlx::query!(
            "SELECT line, state, input FROM lead_import_rows WHERE import_id = $1 AND (state, line) > ($2, 0) ORDER BY state, line LIMIT $3",
            import.id.0,
            state.as_str(),
            if is_written_together { MANY_ROWS } else { FEW_ROWS }
        );
        let rows = rows.fetch_all(tx).await?.into_iter().filter(|row| row.state == state.as_str());
        let rows =
            rows.map(|row| Ok((row.line, serde_json::from_value(row.input)?))).collect::<Result<_>>()?;
        Ok(Self { db, import, state, rows })
    }

    pub fn actor(&self) -> &Actor {
        &self.import.owner
    }

    pub fn applies(&self) -> bool {
        self.state != RowState::Read
    }

    /// A row that is refused halfway leaves nothing behind.
    async fn one_by_one(&self, tx: &mut PgConnection, on_known: OnKnown) -> Result<Vec<Outcome>> {
        let passed = if self.applies() { RowState::Applied } else { RowState::Accepted };
        let mut outcomes = Vec::new();
        for (line, row) in &self.rows {
            let mut attempt = tx.begin().await?;
            let outcome = match self.import.kind {
                ImportKind::Leads => {
                    new_leads::add_to_known(&mut attempt, self.actor(), *line, row, on_known).await
                }
                ImportKind::Investors => {
                    self.link(&mut attempt, *line, row).await.map(|()| Outcome::new(*line, passed))
                }
                ImportKind::Listings => Err(Error::internal("listings are written together")),
                ImportKind::OptOuts => {
                    self.opt_out(&mut attempt, row).await.map(|()| Outcome::new(*line, passed))
                }
            };
            outcomes.push(match outcome {
                Ok(outcome) => attempt.commit().await.map(|()| outcome)?,
                Err(error) => {
                    attempt.rollback().await?;
                    Outcome::rejected(*line, error)?
                }
            });
        }
        Ok(outcomes)
    }

    async fn link(
        &self,
        tx: &mut PgConnection,
        line: i64,
        ImportedRow { lead: input, .. }: &ImportedRow,
    ) -> Result<()> {
        let actor = self.actor();
        let mut faults = Faults::default();
        let investor = faults.check(
            input
                .investor(&actor.tenant.id)
                .and_then(|investor| investor.ok_or_else(|| Code::Required.at("/investorUserId"))),
        );
        let contact = faults.check(input.phone(actor.tenant.country)).zip(faults.check(input.email()));
        let (investor, (phone, email)) = faults.finish(investor.zip(contact))?;
        if phone.is_none() && email.is_none() {
            return Err(Code::Required.at("/email").into());
        }
        let contact = LeadDetails { phone, email, ..LeadDetails::default() };
        if !self.applies() {
            let row = LeadDetails { investor: Some(investor), ..contact.clone() };
            if let Some(earlier) = repeats::earlier_lines(tx, self.import.id, &[(line, &row)]).await?[0] {
                return Err(Code::ImportRowRepeated.fault().text("line", earlier).into());
            }
        }
        let confined_to = authorise(actor)?;
        let mut known = person::known_by(tx, &actor.tenant.id, &[&contact]).await?;
        known.retain(|known| known.is_active && known.is_within_reach(confined_to));
        let lead = match person::resembling(&known, &contact)[..] {
            [] => return Err(Code::ImportNoMatch.fault().into()),
            [(_, only)] => lock(tx, actor, only.lead).await?,
            _ => return Err(Code::ImportSeveralMatches.fault().into()),
        };
        match lead.details.investor {
            Some(linked) if linked == investor => Err(Code::ImportAlreadyLinked.fault().into()),
            Some(_) => Err(Code::ImportLinkedToOther.fault().into()),
            None if self.applies() => {
                let linked = LeadDetails { investor: Some(investor), ..lead.details.clone() };
                edit::change(tx, actor, &lead, &linked, &lead.extras, lead.agent).await
            }
            None => Ok(()),
        }
    }

    async fn opt_out(&self, tx: &mut PgConnection, row: &ImportedRow) -> Result<()> {
        let actor = self.actor();
        for typed in [row.lead.phone.clone().unwrap_or_default()].iter().chain(&row.further_numbers) {
            let isdn = opt_outs::number(actor, typed)?;
            if self.applies() {
                opt_outs::add(tx, &actor.tenant.id, Some(actor), &isdn).await?;
            }
        }
        Ok(())
    }
}
