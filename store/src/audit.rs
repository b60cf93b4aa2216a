//! Who changed what. Each entry is written in the transaction of its change.

use chrono::{DateTime, Utc};
use domain::{
    access::Permission,
    campaigns::ResendOrder,
    ids::TenantId,
    text,
    time::{end_of_day, start_of_day},
};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use sqlx::PgConnection;
use utoipa::{IntoParams, ToSchema};
use uuid::Uuid;

use crate::{Actor, Db, Listing, Paging, Result};

domain::named_enum! {
    pub enum Action as "audit" {
        UserAdded = "user.added",
        UserSignedIn = "user.signed_in",
        UserPreferencesChanged = "user.preferences_changed",
        TokenAdded = "token.added",
        TokenRevoked = "token.revoked",
        UserChanged = "user.changed",
        UserDisabled = "user.disabled",
        UserEnabled = "user.enabled",
        UserPasswordChanged = "user.password_changed",
        UserPasswordReset = "user.password_reset",
        UserPasswordForgotten = "user.password_forgotten",
        UserTwoStepOn = "user.two_step_on",
        UserTwoStepOff = "user.two_step_off",
        UserRecoveryCodesRenewed = "user.recovery_codes_renewed",
        UserRecoveryCodeUsed = "user.recovery_code_used",
        UserSessionsEnded = "user.sessions_ended",
        TenantAdded = "tenant.added",
        TenantChanged = "tenant.changed",
        TenantStepSkipped = "tenant.step_skipped",
DatabaseRestored = "database.restored",
        DatabaseMoved = "database.moved",
        TenantSettingsApplied = "tenant.settings_applied",
        TenantSuspended = "tenant.suspended",
        LeadCreated = "lead.created",
        LeadEdited = "lead.edited",
        LeadAssigned = "lead.assigned",
        LeadLinked = "lead.linked",
        LeadExtended = "lead.extended",
        LeadExpired = "lead.expired",
        LeadReopened = "lead.reopened",
        LeadNoted = "lead.noted",
        LeadMerged = "lead.merged",
        LeadMarkedDistinct = "lead.marked_distinct",
        LeadDeleted = "lead.deleted",
        LeadDoNotContact = "lead.do_not_contact",
        LeadContactAllowed = "lead.contact_allowed",
        LeadActivityRemoved = "lead.activity_removed",
        LeadActivityKept = "lead.activity_kept",
        LeadContacted = "lead.contacted",
        LeadStageChanged = "lead.stage_changed",
        LeadSnoozed = "lead.snoozed",
        LeadNotePinned = "lead.note_pinned",
        LeadNoteUnpinned = "lead.note_unpinned",
        LeadPassedOn = "lead.passed_on",
        TaskPlanned = "task.planned",
        TaskDone = "task.done",
        TaskDeleted = "task.deleted",
        StagesChanged = "stages.changed",
        LeadSettingsChanged = "lead_settings.changed",
        FilterSaved = "saved_filter.saved",
        FilterDeleted = "saved_filter.deleted",
        ListingsSaved = "listing.saved",
        ListingDeleted = "listing.deleted",
        WebsiteTokenAdded = "website_token.added",
        WebsiteTokenRevoked = "website_token.revoked",
        LeadFieldAdded = "lead_field.added",
        LeadFieldChanged = "lead_field.changed",
        LeadFieldDeleted = "lead_field.deleted",
        PersonLookedUp = "person.looked_up",
        PersonExported = "person.exported",
        PersonErased = "person.erased",
        LeadsImportUndone = "leads.import_undone",
        LeadsExported = "leads.exported",
        LeadsUploaded = "leads.uploaded",
        LeadsImported = "leads.imported",
        ReplayStarted = "replay.started",
        ReplayCancelled = "replay.cancelled",
        TenantBarred = "tenant.barred",
        TenantAdmitted = "tenant.admitted",
        OpportunityCreated = "opportunity.created",
        OpportunityWithdrawn = "opportunity.withdrawn",
        OpportunityRouted = "opportunity.routed",
        RequestHandled = "request.handled",
        RequestConsentWithdrawn = "request.consent_withdrawn",
        RequestErased = "request.erased",
        ConnectionAdded = "connection.added",
        ConnectionChanged = "connection.changed",
        ConnectionTurnedOn = "connection.turned_on",
        ConnectionTurnedOff = "connection.turned_off",
        ConnectionDeleted = "connection.deleted",
        ConnectionTested = "connection.tested",
        ConnectionTextedTest = "connection.texted_test",
        ConnectionReplayed = "connection.replayed",
DestinationPaused = "destination.paused",
        DestinationResumed = "destination.resumed",
        CrmCheckOrdered = "crm.check_ordered",
        CrmRepairOrdered = "crm.repair_ordered",
        DeadLetterCorrected = "dead_letter.corrected",
        DeadLetterReprocessed = "dead_letter.reprocessed",
        DeadLetterDiscarded = "dead_letter.discarded",
        DeadLetterBroughtBack = "dead_letter.brought_back",
DeadLetterRetryCancelled = "dead_letter.retry_cancelled",
        CampaignCreated = "campaign.created",
        CampaignEdited = "campaign.edited",
        CampaignSubmitted = "campaign.submitted",
        CampaignApproved = "campaign.approved",
        CampaignRejected = "campaign.rejected",
        CampaignPaused = "campaign.paused",
        CampaignResumed = "campaign.resumed",
        CampaignStopped = "campaign.stopped",
        CampaignApprovalWithdrawn = "campaign.approval_withdrawn",
        CampaignDeleted = "campaign.deleted",
        CohortCancelled = "campaign.cohort_cancelled",
        CohortUploaded = "campaign.cohort_uploaded",
        RunReleased = "campaign.run_released",
        RunDropped = "campaign.run_dropped",
        MessageWritten = "message.written",
        MessageCancelled = "message.cancelled",
        ReplyHandled = "message.handled",
        ReplyHandedOn = "message.handed_on",
        RepliesExported = "message.exported",
        SavedReplySaved = "saved_reply.saved",
        SavedReplyDeleted = "saved_reply.deleted",
        OptOutAdded = "opt_out.added",
        OptOutRemoved = "opt_out.removed",
        NumberLookedUp = "number.looked_up",
        SettingsChanged = "settings.changed",
        CampaignScanOrdered = "campaign.scan_ordered",
        CampaignTested = "campaign.tested",
        RunFailedRetried = "campaign.failed_retried",
        RunUnknownResent = "campaign.unknown_resent",
        RunUnknownCounted = "campaign.unknown_counted",
        HoldReleased = "campaign.hold_released",
        HoldDropped = "campaign.hold_dropped",
        SavedListSaved = "saved_list.saved",
        SavedListDeleted = "saved_list.deleted",
        ClockAdvanced = "clock.advanced",
        AuditExported = "audit.exported",
    }
}

impl Action {
    pub(crate) fn of_order(order: ResendOrder) -> Self {
        match order {
            ResendOrder::RetryFailed => Self::RunFailedRetried,
            ResendOrder::ResendUnknown => Self::RunUnknownResent,
            ResendOrder::CountUnknownAsSent => Self::RunUnknownCounted,
        }
    }
}

#[derive(Debug, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct AuditEntry {
    pub at: DateTime<Utc>,
    /// Absent for the command line.
    pub actor_name: Option<String>,
    pub action: Action,
    pub subject_id: Option<Uuid>,
    pub subject_name: Option<String>,
    pub detail: Value,
}

pub(crate) async fn record(
    tx: &mut PgConnection,
    actor: &Actor,
    action: Action,
    subject: Option<Uuid>,
    detail: Value,
) -> Result<()> {
    insert(tx, &actor.tenant.id, Some(actor.id.0), action, &[subject], detail).await
}

/// The fields of `after` that differ, as an entry's detail.
pub(crate) fn differences(before: &Value, after: &Value) -> Value {
    let changed = after.as_object().into_iter().flatten().filter(|(name, value)| before[name] != **value);
    changed.map(|(name, value)| (name, value.clone())).collect()
}

pub(crate) async fn insert(
    tx: &mut PgConnection,
    tenant: &TenantId,
    actor: Option<Uuid>,
    action: Action,
    subjects: &[Option<Uuid>],
    detail: Value,
) -> Result<()> {
    sqlx::query!(
        "INSERT INTO audit_log (tenant_id, actor_id, action, subject_id, detail)
         SELECT $1, $2, $3, unnest($4::uuid[]), $5",
        tenant.0,
        actor,
        action.to_string(),
        subjects as &[Option<Uuid>],
        detail
    )
    .execute(tx)
    .await?;
    Ok(())
}

#[derive(Clone, Default, Serialize, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct AuditFilter {
    /// The e-mail address of whoever acted.
    pub person: Option<String>,
    /// An action such as `lead.edited`, or all of a kind, such as `lead`.
    pub kind: Option<String>,
    /// The id of what was acted on, or part of its name.
    pub subject: Option<String>,
    /// The first and the last day, as `2026-08-05`.
    pub from: Option<String>,
    pub to: Option<String>,
}

/// Audits an export, and returns its first page. [`list`] gives the rest.
pub async fn begin_export(db: &Db, actor: &Actor, filter: &AuditFilter) -> Result<Listing<AuditEntry>> {
    let first = list(db, actor, filter, &Paging::first(Paging::MAX_LIMIT)).await?;
    record(&mut *db.pool.acquire().await?, actor, Action::AuditExported, None, serde_json::json!({})).await?;
    Ok(first)
}

pub async fn list(
    db: &Db,
    actor: &Actor,
    filter: &AuditFilter,
    paging: &Paging,
) -> Result<Listing<AuditEntry>> {
    actor.require(Permission::Administer)?;
    let from = text::optional(filter.from.as_deref(), |date| text::date(date, "/from"))?;
    let to = text::optional(filter.to.as_deref(), |date| text::date(date, "/to"))?;
    let rows = sqlx::query!(
        r#"SELECT entry.id, entry.at, entry.action, entry.subject_id, entry.detail,
               actor.name AS "actor_name?",
               subject_name
           FROM audit_log entry
           LEFT JOIN users actor ON actor.id = entry.actor_id
           LEFT JOIN leads lead ON lead.id = entry.subject_id
           LEFT JOIN campaigns campaign ON campaign.id = entry.subject_id
           LEFT JOIN users person ON person.id = entry.subject_id
           LEFT JOIN opportunities opportunity ON opportunity.id = entry.subject_id
           LEFT JOIN interest_requests request ON request.id = entry.subject_id
           LEFT JOIN connections connection ON connection.id = entry.subject_id
           LEFT JOIN lead_imports import ON import.id = entry.subject_id
           CROSS JOIN coalesce(
               lead.name, campaign.name, person.name, opportunity.title, request.reference, connection.title, import.file_name
           ) subject_name
           WHERE entry.tenant_id = $1 AND entry.id < $2
               AND ($4::text IS NULL OR actor.email = lower($4))
               AND ($5::text IS NULL OR $5 IN (entry.action, split_part(entry.action, '.', 1)))
               AND ($6::text IS NULL OR entry.subject_id::text = lower($6)
                   OR strpos(lower(subject_name), lower($6)) > 0 OR strpos(subject_name, $6) > 0)
               AND entry.at BETWEEN coalesce($7::timestamptz, '-infinity') AND coalesce($8::timestamptz, 'infinity') ORDER BY entry.id DESC LIMIT $3"#,
        actor.tenant.id.0,
        paging.after()?.unwrap_or(i64::MAX),
        paging.rows()?,
        text::present(filter.person.as_deref()),
        text::present(filter.kind.as_deref()),
        text::present(filter.subject.as_deref()),
        from.map(|date| start_of_day(date, actor.zone())),
        to.map(|date| end_of_day(date, actor.zone()))
    )
    .fetch_all(&db.pool)
    .await?;
    paging.page(
        rows,
        |row| row.id,
        |row| {
            Ok(AuditEntry {
                at: row.at,
                actor_name: row.actor_name,
                action: row.action.parse()?,
                subject_id: row.subject_id,
                subject_name: row.subject_name,
                detail: row.detail,
            })
        },
    )
}
