//! Whether a number may be texted now. It is asked when a message is written, and again when it is due.

use domain::{
    fault::{Code, Fault},
    ids::TenantId,
    phone::Isdn,
    sms::MessageReason,
};
use sqlx::PgConnection;

use crate::{Db, Error, Result, erased_numbers, tenant::Tenant};

/// The person's own wish that stands in the way, if any.
pub async fn refusal(
    db: &Db,
    tx: &mut PgConnection,
    tenant: &TenantId,
    number: &str,
) -> Result<Option<MessageReason>> {
    let known = sqlx::query!(
        r#"SELECT EXISTS (SELECT FROM numbers_not_to_contact WHERE tenant_id = $1 AND phone = $2) AS "is_marked!",
                  EXISTS (SELECT FROM opt_outs WHERE tenant_id = $1 AND isdn = $2) AS "has_opted_out!""#,
        tenant.0,
        number
    );
    let known = known.fetch_one(&mut *tx).await?;
    Ok(if known.is_marked {
        Some(MessageReason::DoNotContact)
    } else if known.has_opted_out
        || !erased_numbers::opted_out(db, tx, tenant, &[number.to_owned()]).await?.is_empty()
    {
        Some(MessageReason::OptedOut)
    } else {
        None
    })
}

/// Why nobody can write to the number, if that is so.
pub async fn obstacle(
    db: &Db,
    tx: &mut PgConnection,
    tenant: &Tenant,
    number: Option<&str>,
) -> Result<Option<Fault>> {
    let Some(number) = number else { return Ok(Some(Code::NumberMissing.fault())) };
    let code = match refusal(db, tx, &tenant.id, number).await? {
        Some(MessageReason::DoNotContact) => Some(Code::NumberDoNotContact),
        Some(_) => Some(Code::NumberOptedOut),
        None if !Isdn::stored(number.to_owned()).is_mobile(None) => Some(Code::NumberNotMobile),
        None => tenant.sms_gateway.is_none().then_some(Code::GatewayMissing),
    };
    Ok(code.map(Code::fault))
}

pub async fn check<'a>(
    db: &Db,
    tx: &mut PgConnection,
    tenant: &Tenant,
    number: Option<&'a str>,
) -> Result<&'a str> {
    obstacle(db, tx, tenant, number)
        .await?
        .map_or(Ok(number.unwrap_or_default()), |fault| Err(Error::Conflict(fault)))
}
