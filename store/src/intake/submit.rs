//! Takes a request in. Request, lead, notification, event and receipt commit together or not at all.

use std::net::IpAddr;

use domain::{
    fault::Code,
    ids::{RequestId, TenantId},
    input::Checked,
    intake::{self, Interest, InterestInput, PURPOSE},
    notifications::NotificationKind,
    outbox::EventKind,
    signals::{Signal, SignalCode},
    time::Timestamp,
};
use hmac::Mac;

use serde_json::json;
use sha2::{Digest, Sha256};
use sqlx::PgConnection;

use uuid::Uuid;

use crate::{
    Db, Error, Keyring, Result,
    db::lock_name,
    leads::{self, HistoryDetail, requests::Attached},
    notifications, outbox,
    rates::Rate,
    signals,
    tenant::{self, Tenant},
    website::Website,
};

pub struct Intake {
    db: Db,
    keys: Keyring,
    per_minute: i32,
}

#[derive(Clone, Copy)]
pub enum IntentKey<'a> {
    /// Every submission is a new request.
    None,
    /// Other data under the same key is a conflict.
    Header(&'a str),
    /// A form keeps one key, so other data is another intent.
    Form(&'a str),
}

impl Intake {
    /// Refuses a keyring that could not compare every receipt.
    pub async fn open(db: &Db, keys: Keyring, per_minute: i32) -> Result<Self> {
        for id in sqlx::query_scalar!("SELECT id FROM receipt_keys").fetch_all(&db.pool).await? {
            keys.find(&id)?;
        }
        Ok(Self { db: db.clone(), keys, per_minute })
    }

    /// Counts a submission, valid or not, against its client's limit.
    pub async fn admit(&self, client: IpAddr) -> Result<()> {
        Rate::new(&self.keys, "intake", Some(client), self.per_minute, 1).count(&self.db).await
    }

    /// Returns the request's reference. A repeated submission gets the same one.
    /// Only the company's own `website` may name a visitor.
    pub async fn submit(
        &self,
        key: IntentKey<'_>,
        input: &Checked<InterestInput>,
        website: Option<&Website>,
    ) -> Result<String> {
        if website.is_none() && input.with_faults().0.visitor_id.is_some() {
            return Err(Error::Forbidden(Code::VisitorNeedsToken.at("/visitorId")));
        }
        let opportunity = sqlx::query!(
            r#"SELECT title, withdrawn_at, to_jsonb(tenant) AS "tenant!", business_now() AS "now!"
               FROM opportunities opportunity
               JOIN tenant_profiles tenant ON tenant.id = tenant_id WHERE opportunity.id = $1 AND coalesce(tenant.id = $2, true) AND NOT (SELECT is_suspended FROM tenants WHERE id = tenant.id)"#,
            input.with_faults().0.opportunity().ok().map(|id| id.0), website.map(|website| website.tenant.id.0.as_str())).fetch_optional(&self.db.pool)
        .await?;
        let tenant = opportunity.as_ref().map(|row| tenant::from_row(row.tenant.clone())).transpose()?;
        let (key_hash, interest) = validate(key, input, tenant.as_ref())?;

        let mut tx = self.db.begin_system_work().await?;
        if let Some(key_hash) = &key_hash
            && let Some(reference) = self.earlier_reference(&mut tx, key_hash, &interest).await?
        {
            tx.commit().await?;
            return Ok(reference);
        }
        let (opportunity, tenant) =
            opportunity.zip(tenant).ok_or_else(|| Code::OpportunityUnknown.at("/opportunityId"))?;
        if opportunity.withdrawn_at.is_some() {
            return Err(Code::OpportunityWithdrawn.at("/opportunityId").into());
        }
        let (id, reference) =
            insert(&self.db, &mut tx, &tenant, &interest, opportunity.title, opportunity.now).await?;
        if let Some(key_hash) = key_hash {
            let key = self.keys.signing();
            sqlx::query!("INSERT INTO receipt_keys VALUES ($1) ON CONFLICT DO NOTHING", key.id)
                .execute(&mut *tx)
                .await?;
            sqlx::query!(
                "INSERT INTO intake_receipts (key_hash, payload_mac, app_key_id, request_id) VALUES ($1, $2, $3, $4)",
                &key_hash[..],
                &key.mac("receipt").chain_update(interest.canonical()).finalize().into_bytes()[..],
                key.id,
                id.0
            )
            .execute(&mut *tx)
            .await?;
        }
        tx.commit().await?;
        Ok(reference)
    }

    /// The lock makes submissions of one key take turns, on whichever server they arrive.
    async fn earlier_reference(
        &self,
        tx: &mut PgConnection,
        key_hash: &[u8; 32],
        interest: &Interest,
    ) -> Result<Option<String>> {
        lock_name(tx, &format!("receipt {key_hash:?}")).await?;
        let receipt = sqlx::query!(
            "SELECT payload_mac, app_key_id, reference FROM intake_receipts
             JOIN interest_requests ON id = request_id WHERE key_hash = $1",
            &key_hash[..]
        );
        let Some(receipt) = receipt.fetch_optional(tx).await? else { return Ok(None) };
        let mac = self.keys.find(&receipt.app_key_id)?.mac("receipt").chain_update(interest.canonical());
        mac.verify_slice(&receipt.payload_mac)
            .map_err(|_| Error::Conflict(Code::IdempotencyConflict.fault()))?;
        Ok(Some(receipt.reference))
    }
}

fn validate(
    key: IntentKey<'_>,
    input: &Checked<InterestInput>,
    tenant: Option<&Tenant>,
) -> Result<(Option<[u8; 32]>, Interest)> {
    let (input, mut faults) = input.with_faults();
    let uuid = match key {
        IntentKey::None => None,
        IntentKey::Header(text) | IntentKey::Form(text) => faults.check(intake::idempotency_key(text)),
    };
    // Without the opportunity's country, a good number would be blamed.
    let input = InterestInput { phone: tenant.and(input.phone.clone()), ..input.clone() };
    let interest = input.interest(
        &tenant.map_or(TenantId(String::new()), |tenant| tenant.id.clone()),
        tenant.and_then(|tenant| tenant.country),
        &mut faults,
    );
    let interest = faults.finish(interest)?;
    let data = if matches!(key, IntentKey::Form(_)) { interest.canonical() } else { String::new() };
    Ok((uuid.map(|uuid| Sha256::new().chain_update(uuid).chain_update(data).finalize().into()), interest))
}

async fn insert(
    db: &Db,
    tx: &mut PgConnection,
    tenant: &Tenant,
    interest: &Interest,
    title: String,
    now: Timestamp,
) -> Result<(RequestId, String)> {
    let id = RequestId(Uuid::now_v7());
    let reference = intake::reference(rand::random());
    let entry = HistoryDetail {
        request: Some(id),
        opportunity: Some(title),
        text: interest.message.clone(),
        ..Default::default()
    };
    let Attached { lead, agent, is_new } = leads::requests::attach(db, tx, tenant, interest, &entry).await?;
    sqlx::query!(
        "INSERT INTO interest_requests (id, tenant_id, reference, opportunity_id, lead_id, name, email,
             phone, message, purpose, answer_by, marketing_consent, has_made_lead)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13)",
        id.0,
        tenant.id.0,
        reference,
        interest.opportunity.0,
        lead.0,
        interest.person.name,
        interest.person.email,
        interest.person.phone.as_ref().map(|phone| phone.digits()),
        interest.message,
        PURPOSE,
        tenant.lead_settings.answer_by(now, tenant.zone),
        interest.marketing_consent,
        is_new
    )
    .execute(&mut *tx)
    .await?;
    signals::raise(tx, &tenant.lead_settings, &[(lead.0, Signal::about(SignalCode::NewRequest, id.0))])
        .await?;
    notifications::add(tx, &tenant.id, agent, NotificationKind::NewRequest, id.0).await?;
    outbox::emit(tx, &tenant.id, EventKind::InterestSubmitted, id.0, json!({ "interest_id": id })).await?;
    Ok((id, reference))
}
