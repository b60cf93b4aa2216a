//! A person's wish to be left alone. It covers all their leads, their requests and their numbers.

use domain::{
    fault::Code,
    ids::{LeadId, RequestId},
    leads::{HistoryKind, LeadDetails},
    outbox::EventKind,
};
use serde_json::json;
use sqlx::PgConnection;
use uuid::Uuid;

use super::{HistoryDetail, Locked, authorise, history, lock_survivor};
use crate::{
    Actor, Db, Error, Result,
    audit::{self, Action},
    db::lock_name,
    outbox,
    person::{self, Person},
    signals,
    sms::opt_outs,
};

/// Saying it twice changes nothing. Lifting it brings back no request that it withdrew, and lifts no STOP.
pub async fn set_do_not_contact(db: &Db, actor: &Actor, id: LeadId, do_not_contact: bool) -> Result<()> {
    let mut tx = actor.begin_change(db).await?;
    take_turn(&mut tx, actor).await?;
    let lead = lock_survivor(&mut tx, actor, id).await?.id;
    if do_not_contact {
        mark(&mut tx, actor, lead).await?;
    } else {
        set_flag(&mut tx, actor, lead, false).await?;
    }
    Ok(tx.commit().await?)
}

/// Two changes that start from two leads, or requests, of one person would otherwise wait for each other.
pub(crate) async fn take_turn(tx: &mut PgConnection, actor: &Actor) -> Result<()> {
    lock_name(tx, &format!("do not contact {}", actor.tenant.id)).await
}

/// An edit neither frees a marked lead's number, nor hides that its new details are those of someone who has said no.
pub(super) async fn follow_edit(
    tx: &mut PgConnection,
    actor: &Actor,
    lead: &Locked,
    details: &LeadDetails,
) -> Result<()> {
    let tenant = &actor.tenant.id;
    if lead.do_not_contact {
        if let Some(former) = lead.details.phone.as_ref().filter(|_| lead.details.phone != details.phone) {
            opt_outs::add(tx, tenant, Some(actor), former).await?;
        }
    } else if lead.details != *details
        && person::has_said_no(&person::known_by(tx, tenant, &[details]).await?, details)
    {
        set_flag(tx, actor, lead.id, true).await?;
    }
    Ok(())
}

pub(crate) async fn mark(tx: &mut PgConnection, actor: &Actor, lead: LeadId) -> Result<()> {
    let leads = set_flag(tx, actor, lead, true).await?;
    let withdrawn = sqlx::query!(
        "UPDATE interest_requests SET consent_withdrawn_at = business_now()
        WHERE lead_id = ANY($1) AND consent_withdrawn_at IS NULL
        RETURNING id, lead_id, (SELECT title FROM opportunities WHERE id = opportunity_id)",
        &leads
    );
    for request in withdrawn.fetch_all(&mut *tx).await? {
        let entry = HistoryDetail {
            request: Some(RequestId(request.id)),
            opportunity: request.title,
            ..Default::default()
        };
        history::append(tx, Some(actor.id), &[request.lead_id.into()], HistoryKind::ConsentWithdrawn, &entry)
            .await?;
        announce_withdrawal(tx, actor, request.id, Action::RequestConsentWithdrawn).await?;
    }
    Ok(())
}

/// Returns all the person's leads.
async fn set_flag(
    tx: &mut PgConnection,
    actor: &Actor,
    lead: LeadId,
    do_not_contact: bool,
) -> Result<Vec<Uuid>> {
    let leads = Person::find(tx, &actor.tenant.id, Some(lead), &LeadDetails::default()).await?.lead_ids();
    let changed = sqlx::query!(
        "UPDATE leads SET do_not_contact_at = CASE WHEN $2 THEN business_now() END
        WHERE (id = ANY($1) OR merged_into = ANY($1)) AND erased_at IS NULL AND (do_not_contact_at IS NULL) = $2
        RETURNING id, merged_into, lead_is_within_reach(agent_id, $3) AS is_within_reach", &leads, do_not_contact, authorise(actor)?
    );
    let mut changed = changed.fetch_all(&mut *tx).await?;
    changed.retain(|row| row.merged_into.is_none());
    if !do_not_contact && changed.iter().any(|row| row.is_within_reach != Some(true)) {
        return Err(Error::Conflict(Code::ContactNeedsAdmin.fault()));
    }
    let shown: Vec<LeadId> = changed.iter().map(|row| row.id.into()).collect();
    if do_not_contact {
        signals::clear(tx, &leads, None).await?;
    } else {
        signals::raise_waiting_requests(tx, &actor.tenant.lead_settings, &leads).await?;
        signals::raise_overdue_tasks(tx, &actor.tenant.lead_settings, &leads).await?;
    }
    let kind = if do_not_contact { HistoryKind::DoNotContact } else { HistoryKind::ContactAllowed };
    history::record(tx, actor, &shown, kind, HistoryDetail::default()).await?;
    Ok(leads)
}

/// It goes out as an event, so it reaches every destination.
pub(crate) async fn announce_withdrawal(
    tx: &mut PgConnection,
    actor: &Actor,
    request: Uuid,
    action: Action,
) -> Result<()> {
    let data = json!({ "interest_id": request, "erased": action == Action::RequestErased });
    outbox::emit(tx, &actor.tenant.id, EventKind::ConsentWithdrawn, request, data).await?;
    audit::record(tx, actor, action, Some(request), json!({})).await
}
