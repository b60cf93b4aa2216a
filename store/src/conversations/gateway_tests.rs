//! One SMS through one chosen gateway, to see that it works. It is tried once, and never fails over.

use domain::{
    access::Permission,
    connections::ConnectionStatus,
    conversations::MessageKind,
    fault::Code,
    ids::{ConnectionId, MessageId},
    phone::Isdn,
    sms::{MessageReason, MessageState},
    time::Timestamp,
};
use serde_json::json;

use super::{compose::NewMessage, recipient};
use crate::{
    Actor, Db, Error, Result,
    audit::{self, Action},
    connections,
    rates::Rate,
};

const TESTS_PER_HOUR: i32 = 30;

pub struct TestSms {
    pub isdn: Isdn,
    pub state: MessageState,
    pub reason: Option<MessageReason>,
    pub gateway_status: Option<String>,
    pub at: Timestamp,
}

pub async fn send(
    db: &Db,
    actor: &Actor,
    gateway: ConnectionId,
    typed_number: &str,
    text: &str,
) -> Result<MessageId> {
    actor.require(Permission::Administer)?;
    actor.refuse_repeat(db).await?;
    let connection = connections::get(db, actor, gateway).await?;
    if !connection.kind.is_gateway() {
        return Err(Error::Conflict(Code::ConnectionWrongKind.fault()));
    } else if connection.status == ConnectionStatus::Off {
        return Err(Error::Conflict(Code::ConnectionOff.fault()));
    }
    let isdn = Isdn::mobile(typed_number, actor.tenant.country).map_err(|bad| bad.at("/isdn"))?;
    Rate::new(db.keyring()?, &format!("test SMS of {}", actor.tenant.id), None, TESTS_PER_HOUR, 60)
        .count(db)
        .await?;
    let mut tx = actor.begin_change(db).await?;
    recipient::check(db, &mut tx, &actor.tenant, Some(isdn.digits())).await?;
    let test = NewMessage {
        author: Some(actor.id),
        through: Some(gateway),
        ..NewMessage::new(MessageKind::Test, isdn.digits(), text)
    };
    let id = test.insert(&mut tx, &actor.tenant.id).await?;
    audit::record(
        &mut tx,
        actor,
        Action::ConnectionTextedTest,
        Some(gateway.0),
        json!({ "isdn": isdn.masked() }),
    )
    .await?;
    actor.commit_with(tx, id).await
}

pub async fn latest(db: &Db, actor: &Actor, gateway: ConnectionId) -> Result<Option<TestSms>> {
    actor.require(Permission::Administer)?;
    let row = sqlx::query!(
        r#"SELECT isdn, state AS "state!", reason, gateway_status, created_at FROM messages
           WHERE through = $1 AND tenant_id = $2 ORDER BY seq DESC LIMIT 1"#,
        gateway.0,
        actor.tenant.id.0
    );
    let Some(row) = row.fetch_optional(&db.pool).await? else { return Ok(None) };
    Ok(Some(TestSms {
        isdn: Isdn::stored(row.isdn),
        state: row.state.parse()?,
        reason: row.reason.map(|reason| reason.parse()).transpose()?,
        gateway_status: row.gateway_status,
        at: row.created_at,
    }))
}
