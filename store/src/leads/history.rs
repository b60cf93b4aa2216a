//! What people did with a lead, for its timeline and for the audit log.

use domain::{
    ids::{InvestorId, LeadId, RequestId, UserId},
    leads::{Channel, ContactOutcome, HistoryKind},
    stages::Stage,
    text,
    time::Timestamp,
};
use serde::{Deserialize, Serialize};
use sqlx::PgConnection;
use uuid::Uuid;

use crate::{
    Actor, Result,
    audit::{self, Action},
};

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct HistoryDetail {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub agent: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub investor: Option<InvestorId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub until: Option<Timestamp>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub request: Option<RequestId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub opportunity: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub count: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub channel: Option<Channel>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub outcome: Option<ContactOutcome>,
    /// As it was called then.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stage: Option<Stage>,
    /// Of a task or a follow-up.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub due: Option<Timestamp>,
    /// Kept out of the audit log.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
}

/// To the timeline alone. There is no person behind a public form.
pub(crate) async fn append(
    tx: &mut PgConnection,
    person: Option<UserId>,
    leads: &[LeadId],
    kind: HistoryKind,
    detail: &HistoryDetail,
) -> Result<()> {
    let ids: Vec<Uuid> = leads.iter().map(|lead| lead.0).collect();
    sqlx::query!(
        "INSERT INTO lead_history (lead_id, kind, actor_id, detail, search_text) SELECT unnest($1::uuid[]), $2, $3, $4, $5",
        &ids,
        kind.to_string(),
        person.map(|person| person.0),
        serde_json::to_value(detail)?, detail.text.as_deref().map(text::fold_name)).execute(tx)
    .await?;
    Ok(())
}

pub(crate) async fn record(
    tx: &mut PgConnection,
    actor: &Actor,
    leads: &[LeadId],
    kind: HistoryKind,
    detail: HistoryDetail,
) -> Result<()> {
    append(tx, Some(actor.id), leads, kind, &detail).await?;
    if actor.is_importing {
        return Ok(());
    }
    let action = match kind {
        HistoryKind::Created => Action::LeadCreated,
        HistoryKind::Edited => Action::LeadEdited,
        HistoryKind::Assigned | HistoryKind::Unassigned => Action::LeadAssigned,
        HistoryKind::Linked | HistoryKind::Unlinked => Action::LeadLinked,
        HistoryKind::Extended => Action::LeadExtended,
        HistoryKind::Expired => Action::LeadExpired,
        HistoryKind::Reopened => Action::LeadReopened,
        HistoryKind::Note => Action::LeadNoted,
        HistoryKind::Merged => Action::LeadMerged,
        HistoryKind::DoNotContact => Action::LeadDoNotContact,
        HistoryKind::ContactAllowed => Action::LeadContactAllowed,
        HistoryKind::ActivityRemoved => Action::LeadActivityRemoved,
        HistoryKind::ActivityKept => Action::LeadActivityKept,
        HistoryKind::Contacted => Action::LeadContacted,
        HistoryKind::StageChanged => Action::LeadStageChanged,
        HistoryKind::TaskPlanned => Action::TaskPlanned,
        HistoryKind::TaskDone => Action::TaskDone,
        HistoryKind::Snoozed => Action::LeadSnoozed,
        HistoryKind::PassedOn => Action::LeadPassedOn,
        // Audited with their request, or their person.
        HistoryKind::InterestRequest
        | HistoryKind::RequestHandled
        | HistoryKind::ConsentWithdrawn
        | HistoryKind::Erased => return Ok(()),
    };
    let subjects: Vec<Option<Uuid>> = leads.iter().map(|lead| Some(lead.0)).collect();
    let detail = serde_json::to_value(HistoryDetail { text: None, ..detail })?;
    audit::insert(tx, &actor.tenant.id, Some(actor.id.0), action, &subjects, detail).await
}
