//! A person asks for a connection to be tried, and waits. A worker tries it, because it is the workers that must reach it.

use std::time::{Duration, Instant};

use chrono_tz::Tz;
use domain::{
    connections::{ConnectionInput, Passed, TestOutcome},
    fault::{Code, Faults},
    ids::{ConnectionId, ConnectionTestId, TenantId},
    named::Named,
    time::Timestamp,
};
use serde_json::json;
use uuid::Uuid;

use super::{ConnectionRow, draft::Draft, get, health, rows};
use crate::{
    Actor, Db, Result, alerts,
    audit::{self, Action},
    queue::{self, Job},
    rates::Rate,
    sealed,
};

/// Longer than any one test takes.
const LONGEST_WAIT: Duration = Duration::from_secs(40);
const POLL: Duration = Duration::from_millis(100);
const TESTS_PER_MINUTE: i32 = 60;

/// It counts towards the connection's health.
pub async fn of_saved(db: &Db, actor: &Actor, id: ConnectionId) -> Result<TestOutcome> {
    let kind = get(db, actor, id).await?.kind;
    ask(db, actor, kind.as_str(), Some(id), None).await
}

/// Nothing is saved.
pub async fn of_draft(
    db: &Db,
    actor: &Actor,
    id: Option<ConnectionId>,
    input: &ConnectionInput,
) -> Result<TestOutcome> {
    let draft = Draft::read(db, actor, id, input, Faults::default()).await?;
    ask(db, actor, draft.kind.as_str(), id, Some(&draft).filter(|draft| !draft.is_as_stored())).await
}

/// A test changes nothing that a repeat could spoil, so it spends no once-key.
async fn ask(
    db: &Db,
    actor: &Actor,
    kind: &str,
    connection: Option<ConnectionId>,
    draft: Option<&Draft>,
) -> Result<TestOutcome> {
    Rate::new(db.keyring()?, &format!("tests of {}", actor.tenant.id), None, TESTS_PER_MINUTE, 1)
        .count(db)
        .await?;
    let id = Uuid::now_v7();
    let mut tx = db.begin_system_work().await?;
    sqlx::query!(
        "INSERT INTO connection_tests (id, tenant_id, kind, connection_id, sealed_draft) VALUES ($1, $2, $3, $4, $5)",
        id,
        actor.tenant.id.0,
        kind,
        connection.map(|id| id.0),
        draft.map(|draft| sealed::seal(db, &draft.settings)).transpose()?
    )
    .execute(&mut *tx)
    .await?;
    let detail =
        json!({ "connectionKind": kind, "address": draft.and_then(|draft| draft.settings.address()) });
    audit::record(&mut tx, actor, Action::ConnectionTested, connection.map(|id| id.0), detail).await?;
    queue::enqueue(&mut tx, Job::TestConnection(id.into())).await?;
    tx.commit().await?;

    let started = Instant::now();
    loop {
        tokio::time::sleep(POLL).await;
        let gives_up = started.elapsed() > LONGEST_WAIT || !alerts::has_workers(db).await?;
        let ended = sqlx::query_scalar!(
            "DELETE FROM connection_tests WHERE id = $1 AND (sealed_outcome IS NOT NULL OR $2) RETURNING sealed_outcome",
            id,
            gives_up
        );
        match ended.fetch_optional(&db.pool).await?.flatten() {
            Some(outcome) => return sealed::open(db, &outcome),
            None if gives_up => return Ok(Err(Code::TestNotAnswered.fault()).into()),
            None => {}
        }
    }
}

pub struct AskedTest {
    pub row: ConnectionRow,
    /// Otherwise `row` has a form's settings.
    pub is_of_saved: bool,
    pub now: Timestamp,
    pub zone: Tz,
    id: ConnectionTestId,
}

/// `None` if nobody waits for it any more.
pub async fn take(db: &Db, id: ConnectionTestId) -> Result<Option<AskedTest>> {
    let asked = sqlx::query!(
        r#"SELECT tenant_id, kind, coalesce(connection_id, id) AS "connection!", sealed_draft, business_now() AS "now!",
               (SELECT timezone FROM tenants WHERE id = tenant_id) AS "zone!"
           FROM connection_tests WHERE id = $1 AND sealed_outcome IS NULL"#,
        id.0
    );
    let Some(asked) = asked.fetch_optional(&db.pool).await? else { return Ok(None) };
    let row = match &asked.sealed_draft {
        None => rows::by_id(db, asked.connection).await?,
        Some(draft) => Some(ConnectionRow {
            id: asked.connection.into(),
            tenant: TenantId(asked.tenant_id),
            kind: asked.kind.parse()?,
            name: asked.kind,
            address: None,
            sender: None,
            settings: Some(sealed::open(db, draft)?),
        }),
    };
    let zone = asked.zone.parse().unwrap_or_default();
    Ok(row.map(|row| AskedTest { row, is_of_saved: asked.sealed_draft.is_none(), now: asked.now, zone, id }))
}

impl AskedTest {
    pub async fn finish(self, db: &Db, outcome: &TestOutcome) -> Result<()> {
        if self.is_of_saved {
            // A gateway that only answers may still fail every message.
            if outcome.result.as_ref().is_ok_and(|&passed| passed != Passed::Reachable) {
                let mut tx = db.begin_system_work().await?;
                health::start_afresh(&mut tx, self.row.id).await?;
                tx.commit().await?;
            }
            health::report(db, self.row.id, outcome.result.as_ref().err()).await?;
        }
        // It is sealed because a preview of sales has people's numbers.
        sqlx::query!(
            "UPDATE connection_tests SET sealed_outcome = $2 WHERE id = $1",
            self.id.0,
            sealed::seal(db, outcome)?
        )
        .execute(&db.pool)
        .await?;
        Ok(())
    }
}
