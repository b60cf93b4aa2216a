//! Joins the parts of a long reply, which may come in any order and at any node.

use domain::{
    ids::TenantId,
    named::Named,
    phone::Isdn,
    sms::{Encoding, ReplyIntent},
};
use sqlx::PgConnection;

use super::{
    Inbound,
    receive::{intent_of, obey, sender, store},
    route,
};
use crate::{
    Db, Result, person,
    tenant::{self, Tenant},
    unread_replies,
};

/// After so long, a reply is shown without the parts that are missing.
pub(crate) const WAIT_SECONDS: f64 = 60.0;
/// It stands for the parts that are missing.
const GAP: &str = " […] ";

pub struct Part {
    /// The same in all the parts of one message.
    pub reference: u16,
    pub total: u8,
    /// From 1.
    pub number: u8,
    /// Its text as UTF-16, the high byte first.
    pub units: Vec<u8>,
}

/// The parts that have one sender, reference and total.
struct Set<'a> {
    tenant: &'a Tenant,
    from: Isdn,
    reference: i32,
    total: i16,
}

pub async fn receive(db: &Db, tenant: &TenantId, from: &str, part: &Part) -> Result<()> {
    let mut tx = db.begin_system_work().await?;
    let tenant = &tenant::get(&mut tx, tenant).await?;
    let set = Set {
        tenant,
        from: sender(tenant, from),
        reference: part.reference.into(),
        total: part.total.into(),
    };
    person::lock_number(&mut tx, &tenant.id, &set.from).await?;
    let known = sqlx::query_scalar!(
        "SELECT units FROM reply_parts WHERE tenant_id = $1 AND isdn = $2 AND reference = $3 AND total = $4 AND number = $5",
        tenant.id.0,
        set.from.digits(),
        set.reference,
        set.total,
        i16::from(part.number)
    );
    match known.fetch_optional(&mut *tx).await? {
        Some(units) if units == part.units => return Ok(()),
        // A handset has only 256 references, and some use the same one every time.
        Some(_) => set.close(db, &mut tx).await?,
        None => {}
    }
    if part.number == 1 {
        let intent = intent_of(tenant, &Encoding::Ucs2.decode(&part.units));
        obey(db, &mut tx, tenant, &set.from, intent.filter(|&intent| intent == ReplyIntent::OptOut)).await?;
    }
    set.add(&mut tx, part).await?;
    set.show(db, &mut tx, false).await?;
    tx.commit().await?;
    db.note_change();
    Ok(())
}

/// Shows one reply whose other parts have not come in time. Returns whether there was one.
pub async fn show_overdue(db: &Db) -> Result<bool> {
    let mut tx = db.begin_system_work().await?;
    let overdue = sqlx::query!(
        "SELECT tenant_id, isdn, reference, total FROM reply_parts
         WHERE message_id IS NULL AND received_at <= business_now() - make_interval(secs => $1) LIMIT 1",
        WAIT_SECONDS
    );
    let Some(row) = overdue.fetch_optional(&mut *tx).await? else { return Ok(false) };
    let tenant = &tenant::get(&mut tx, &TenantId(row.tenant_id)).await?;
    let set = Set { tenant, from: Isdn::stored(row.isdn), reference: row.reference, total: row.total };
    person::lock_number(&mut tx, &tenant.id, &set.from).await?;
    set.show(db, &mut tx, true).await?;
    tx.commit().await?;
    Ok(true)
}

impl Set<'_> {
    async fn add(&self, tx: &mut PgConnection, part: &Part) -> Result<()> {
        sqlx::query!(
            "INSERT INTO reply_parts (tenant_id, isdn, reference, total, number, units) VALUES ($1, $2, $3, $4, $5, $6)",
            self.tenant.id.0,
            self.from.digits(),
            self.reference,
            self.total,
            i16::from(part.number),
            part.units
        )
        .execute(tx)
        .await?;
        Ok(())
    }

    /// Makes room for another message with the same reference.
    async fn close(&self, db: &Db, tx: &mut PgConnection) -> Result<()> {
        self.show(db, tx, true).await?;
        sqlx::query!(
            "DELETE FROM reply_parts WHERE tenant_id = $1 AND isdn = $2 AND reference = $3 AND total = $4",
            self.tenant.id.0,
            self.from.digits(),
            self.reference,
            self.total
        )
        .execute(tx)
        .await?;
        Ok(())
    }

    /// Stores the reply once it is whole, or adds a late part to the one that was shown without it.
    async fn show(&self, db: &Db, tx: &mut PgConnection, even_if_incomplete: bool) -> Result<()> {
        let (tenant, number) = (&self.tenant.id, self.from.digits());
        let parts = sqlx::query!(
            "SELECT number, units, message_id FROM reply_parts WHERE tenant_id = $1 AND isdn = $2 AND reference = $3 AND total = $4",
            tenant.0,
            number,
            self.reference,
            self.total
        );
        let parts = parts.fetch_all(&mut *tx).await?;
        if parts.iter().all(|part| part.message_id.is_some()) {
            return Ok(());
        }
        let is_incomplete = parts.len() < self.total.unsigned_abs().into();
        let text = joined(
            (1..=self.total)
                .map(|wanted| parts.iter().find(|part| part.number == wanted).map(|part| &part.units[..])),
        );
        let message = match parts.iter().find_map(|part| part.message_id) {
            Some(shown) => self.complete(db, tx, shown, &text, is_incomplete).await.map(|()| Some(shown))?,
            None if is_incomplete && !even_if_incomplete => return Ok(()),
            None => {
                let inbound = Inbound { from: number, text: &text, is_incomplete, ..Inbound::default() };
                store(db, tx, self.tenant, &self.from, &inbound).await?.map(|id| id.0)
            }
        };
        sqlx::query!(
            "UPDATE reply_parts SET message_id = $5 WHERE tenant_id = $1 AND isdn = $2 AND reference = $3 AND total = $4",
            tenant.0,
            number,
            self.reference,
            self.total,
            message
        )
        .execute(tx)
        .await?;
        Ok(())
    }

    /// It is unread again, and its conversation's latest.
    async fn complete(
        &self,
        db: &Db,
        tx: &mut PgConnection,
        message: uuid::Uuid,
        text: &str,
        is_incomplete: bool,
    ) -> Result<()> {
        let intent = intent_of(self.tenant, text)
            .filter(|intent| [ReplyIntent::OptOut, ReplyIntent::Flagged].contains(intent));
        obey(db, tx, self.tenant, &self.from, intent).await?;
        let lead = sqlx::query_scalar!("SELECT lead_id FROM messages WHERE id = $1", message)
            .fetch_optional(&mut *tx)
            .await?;
        let lead = route::lock_lead(tx, lead.flatten().map(Into::into)).await?;
        sqlx::query!(
            "UPDATE messages SET text = $2, is_incomplete = $3, is_read = false, inbox_rank = 0, seq = nextval('timeline_seq'),
                 intent = CASE WHEN intent = 'opt_out' THEN intent ELSE $4 END
             WHERE id = $1",
            message,
            domain::text::clean(text),
            is_incomplete,
            intent.map(Named::as_str)
        )
        .execute(&mut *tx)
        .await?;
        unread_replies::rank(tx, &self.tenant.id, self.from.digits()).await?;
        let Some(lead) = lead else { return Ok(()) };
        route::tell(tx, self.tenant, lead, None).await?;
        route::put_on_today(tx, self.tenant, lead, message.into()).await
    }
}

fn joined<'a>(parts: impl Iterator<Item = Option<&'a [u8]>>) -> String {
    let mut parts: Vec<Option<&[u8]>> = parts.collect();
    parts.dedup_by(|a, b| a.is_none() && b.is_none());
    let gap = Encoding::Ucs2.encode(GAP);
    Encoding::Ucs2
        .decode(&parts.into_iter().flat_map(|part| part.unwrap_or(&gap)).copied().collect::<Vec<u8>>())
}
