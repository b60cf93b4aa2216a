//! A person's change of mind. Each goes out as an event, so it reaches every destination.

use domain::{access::Permission, ids::RequestId, leads::HistoryKind, outbox::EventKind};
use serde_json::json;
use sqlx::PgConnection;
use uuid::Uuid;

use super::{Request, get};
use crate::{
    Actor, Db, Result,
    audit::{self, Action},
    leads::{self, HistoryDetail},
    outbox,
};

/// A second withdrawal changes nothing.
pub async fn withdraw_consent(db: &Db, actor: &Actor, id: RequestId) -> Result<()> {
    let request = get(db, actor, id).await?;
    let mut tx = actor.begin_change(db).await?;
    let withdrawn = sqlx::query!(
        "UPDATE interest_requests SET consent_withdrawn_at = business_now()
         WHERE id = $1 AND consent_withdrawn_at IS NULL",
        id.0
    );
    if withdrawn.execute(&mut *tx).await?.rows_affected() > 0 {
        let entry = HistoryDetail {
            request: Some(id),
            opportunity: Some(request.opportunity_title),
            ..Default::default()
        };
        leads::history::append(
            &mut tx,
            Some(actor.id),
            &[request.lead_id],
            HistoryKind::ConsentWithdrawn,
            &entry,
        )
        .await?;
        announce(&mut tx, actor, id.0, Action::RequestConsentWithdrawn).await?;
    }
    Ok(tx.commit().await?)
}

/// Blanks the leads of this request's address, with all their requests. Receipts stay. Returns how many requests.
pub async fn erase(db: &Db, actor: &Actor, id: RequestId) -> Result<usize> {
    actor.require(Permission::Administer)?;
    let request = get(db, actor, id).await?;
    let mut tx = actor.begin_change(db).await?;
    leads::requests::lock_address(&mut tx, &actor.tenant, request.email.as_deref()).await?;
    let leads = leads_of_address(&mut tx, actor, &request).await?;
    sqlx::query!(
        "UPDATE lead_import_rows SET input = '{}' WHERE lower(input ->> 'email') = $2 AND import_id IN (
             SELECT id FROM lead_imports WHERE user_id IN (SELECT id FROM users WHERE tenant_id = $1)
         )",
        actor.tenant.id.0,
        request.email
    )
    .execute(&mut *tx)
    .await?;
    let erased = sqlx::query!(
        "UPDATE interest_requests SET name = NULL, email = NULL, phone = NULL, message = NULL,
             erased_at = business_now(), consent_withdrawn_at = coalesce(consent_withdrawn_at, business_now())
         WHERE lead_id = ANY($1) AND erased_at IS NULL RETURNING id",
        &leads
    )
    .fetch_all(&mut *tx)
    .await?;
    leads::requests::erase(&mut tx, actor, &leads, &request.reference).await?;
    for request in &erased {
        announce(&mut tx, actor, request.id, Action::RequestErased).await?;
    }
    tx.commit().await?;
    Ok(erased.len())
}

/// How many requests and leads [`erase`] would blank.
pub async fn erasable(db: &Db, actor: &Actor, request: &Request) -> Result<(i64, usize)> {
    actor.require(Permission::Administer)?;
    let leads = leads_of_address(&mut *db.pool.acquire().await?, actor, request).await?;
    let requests = sqlx::query_scalar!(
        r#"SELECT count(*) AS "count!" FROM interest_requests WHERE lead_id = ANY($1) AND erased_at IS NULL"#,
        &leads
    );
    Ok((requests.fetch_one(&db.pool).await?, leads.len()))
}

async fn leads_of_address(tx: &mut PgConnection, actor: &Actor, request: &Request) -> Result<Vec<Uuid>> {
    let query = sqlx::query_scalar!(
        r#"SELECT lead_id AS "id!" FROM lead_search WHERE tenant_id = $1 AND email = $2
           UNION SELECT lead_id FROM interest_requests WHERE tenant_id = $1 AND email = $2"#,
        actor.tenant.id.0,
        request.email
    );
    Ok(query.fetch_all(tx).await?)
}

async fn announce(tx: &mut PgConnection, actor: &Actor, request: Uuid, action: Action) -> Result<()> {
    let data = json!({ "interest_id": request, "erased": action == Action::RequestErased });
    outbox::emit(tx, &actor.tenant.id, EventKind::ConsentWithdrawn, request, data).await?;
    audit::record(tx, actor, action, Some(request), json!({})).await
}
