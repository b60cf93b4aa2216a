//! Checks an import's rows: once for the preview, and again as each is applied.

use domain::{
    fault::{Code, Faults},
    ids::LeadId,
    input::Checked,
    leads::{ImportKind, ImportStatus, ImportTransition, LeadDetails, LeadInput, search_text},
};
use serde_json::json;
use sqlx::{Connection, PgConnection};

use super::{PendingImport, transition};
use crate::{
    Actor, Db, Error, Result,
    leads::{Agent, assign::agents_in, authorise, edit, lock},
    sms::opt_outs,
};

/// PostgreSQL slows down past 64 savepoints in a transaction.
const ROWS_AT_A_TIME: i64 = 50;

/// Checks or applies some rows, whose outcomes commit with their changes. Returns whether there are more.
pub async fn work_on_rows(db: &Db, import: &PendingImport) -> Result<bool> {
    let mut tx = db.begin_system_work().await?;
    let status = sqlx::query_scalar!(
        "SELECT status FROM lead_imports WHERE id = $1 FOR NO KEY UPDATE SKIP LOCKED",
        import.id.0
    );
    let (from, to, next) =
        match status.fetch_optional(&mut *tx).await?.map(|status| status.parse()).transpose()? {
            Some(ImportStatus::Checking) => ("read", "accepted", ImportTransition::FinishChecking),
            Some(ImportStatus::Applying) => ("accepted", "applied", ImportTransition::FinishApplying),
            _ => return Ok(false),
        };
    // The tables grow under the import, and a plan that was made while they were small would read them whole.
    sqlx::query("SET LOCAL enable_seqscan = off").execute(&mut *tx).await?;
    let rows = sqlx::query!(
        "SELECT line, input FROM lead_import_rows WHERE import_id = $1 AND state = $2 ORDER BY line
         LIMIT $3",
        import.id.0,
        from,
        ROWS_AT_A_TIME
    )
    .fetch_all(&mut *tx)
    .await?;
    let agents =
        if import.kind == ImportKind::Leads { agents_in(&mut tx, &import.owner).await? } else { Vec::new() };
    let importer = RowImporter {
        actor: &import.owner,
        agents: &agents,
        applies: next == ImportTransition::FinishApplying,
    };
    let mut outcomes = Vec::new();
    for row in rows {
        let input: LeadInput = serde_json::from_value(row.input)?;
        let mut attempt = tx.begin().await?;
        let outcome = match import.kind {
            ImportKind::Leads => importer.new_lead(&mut attempt, &input).await,
            ImportKind::Investors => importer.link(&mut attempt, &input).await,
            ImportKind::OptOuts => importer.opt_out(&mut attempt, &input).await,
        };
        outcomes.push(match outcome {
            Ok(()) => {
                attempt.commit().await.map(|()| json!({ "line": row.line, "state": to, "faults": [] }))?
            }
            Err(refusal @ (Error::Invalid(_) | Error::Conflict(_) | Error::NotFound)) => {
                attempt.rollback().await?;
                json!({ "line": row.line, "state": "rejected", "faults": refusal.faults() })
            }
            Err(error) => return Err(error),
        });
    }
    sqlx::query!(
        "UPDATE lead_import_rows row SET state = outcome.state, faults = outcome.faults
         FROM jsonb_to_recordset($2) AS outcome (line bigint, state text, faults jsonb)
         WHERE import_id = $1 AND row.line = outcome.line
             AND row.line = ANY(ARRAY(SELECT line FROM jsonb_to_recordset($2) AS (line bigint)))",
        import.id.0,
        json!(outcomes)
    )
    .execute(&mut *tx)
    .await?;
    if outcomes.is_empty() {
        transition(&mut tx, import.id, next, None).await?;
    }
    tx.commit().await?;
    Ok(!outcomes.is_empty())
}

struct RowImporter<'a> {
    actor: &'a Actor,
    agents: &'a [Agent],
    applies: bool,
}

impl RowImporter<'_> {
    async fn new_lead(&self, tx: &mut PgConnection, input: &LeadInput) -> Result<()> {
        let own = authorise(self.actor)?.map(|_| self.actor.email.as_str());
        let checked = Checked::new(input.clone());
        let (lead, agent) =
            edit::validate(self.actor, self.agents, &checked, input.agent_email.as_deref().or(own))?;
        if !self.matches(tx, &lead).await?.is_empty() {
            return Err(Code::ImportLeadExists.fault().into());
        }
        if self.applies {
            edit::insert(tx, self.actor, &lead, agent).await?;
        }
        Ok(())
    }

    async fn link(&self, tx: &mut PgConnection, input: &LeadInput) -> Result<()> {
        let mut faults = Faults::default();
        let investor = faults.check(
            input
                .investor()
                .and_then(|investor| investor.ok_or_else(|| Code::Required.at("/investorUserId"))),
        );
        let contact = faults.check(input.phone(self.actor.tenant.country)).zip(faults.check(input.email()));
        let (investor, (phone, email)) = faults.finish(investor.zip(contact))?;
        if phone.is_none() && email.is_none() {
            return Err(Code::Required.at("/email").into());
        }
        let lead = match self
            .matches(tx, &LeadDetails { name: String::new(), investor: None, phone, email })
            .await?[..]
        {
            [] => return Err(Code::ImportNoMatch.fault().into()),
            [id] => lock(tx, self.actor, id).await?,
            _ => return Err(Code::ImportSeveralMatches.fault().into()),
        };
        match lead.details.investor {
            Some(linked) if linked == investor => Err(Code::ImportAlreadyLinked.fault().into()),
            Some(_) => Err(Code::ImportLinkedToOther.fault().into()),
            None if self.applies => {
                edit::change(
                    tx,
                    self.actor,
                    &lead,
                    &LeadDetails { investor: Some(investor), ..lead.details.clone() },
                    lead.agent,
                )
                .await
            }
            None => Ok(()),
        }
    }

    async fn opt_out(&self, tx: &mut PgConnection, input: &LeadInput) -> Result<()> {
        let isdn = opt_outs::number(self.actor, input.phone.as_deref().unwrap_or_default())?;
        if self.applies {
            opt_outs::change(tx, &self.actor.tenant.id, Some(self.actor), &isdn, true).await?;
        }
        Ok(())
    }

    /// The active leads within the actor's reach that are the same person; by name only if nothing else is given.
    async fn matches(&self, tx: &mut PgConnection, lead: &LeadDetails) -> Result<Vec<LeadId>> {
        let has_only_a_name = lead.email.is_none() && lead.phone.is_none() && lead.investor.is_none();
        let query = sqlx::query_scalar!(
            "SELECT id FROM leads WHERE id = ANY(ARRAY(
                 SELECT lead_id FROM lead_search WHERE tenant_id = $1 AND email = $3
                 UNION SELECT lead_id FROM lead_search WHERE tenant_id = $1 AND phone = $4
                 UNION SELECT id FROM leads WHERE investor_user_id = $5 AND status = 'Active'
                 UNION SELECT lead_id FROM lead_search WHERE email IS NULL AND phone IS NULL AND text = $6
             )) AND tenant_id = $1 AND status = 'Active' AND lead_is_within_reach(agent_id, $2)
             LIMIT 2",
            self.actor.tenant.id.0,
            authorise(self.actor)?,
            lead.email,
            lead.phone.as_ref().map(|phone| phone.digits()),
            lead.investor.map(|investor| investor.0),
            has_only_a_name.then(|| search_text(lead))
        );
        Ok(query.fetch_all(tx).await?.into_iter().map(LeadId).collect())
    }
}
