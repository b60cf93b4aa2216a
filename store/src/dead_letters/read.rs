//! Lists and counts. Their queries are built from the filters in use, so that PostgreSQL plans for just those.

use std::ops::RangeInclusive;

use domain::{
    dead_letters::{DeadLetterSource, DeadLetterState},
    fault::{Code, Fault},
    filters::DeadLetterFilter,
    ids::DeadLetterId,
    text,
    time::Timestamp,
};

use serde_json::Value;
use sqlx::{FromRow, Postgres, QueryBuilder};

use uuid::Uuid;

use super::authorise;
use crate::{Actor, Db, Listing, Paging, Result};

#[derive(Debug, Clone)]
pub struct DeadLetter {
    pub id: DeadLetterId,
    pub source: DeadLetterSource,
    pub code: Code,
    pub cause: String,
    pub faults: Vec<Fault>,
    pub state: DeadLetterState,
    /// The topic, the destination, or the kind of job.
    pub origin: String,
    /// Partition and offset of a record that came by Kafka.
    pub position: Option<(i32, i64)>,
    pub has_tenant: bool,
    pub created_at: Timestamp,
}

#[derive(Debug, Clone)]
pub struct CauseGroup {
    pub newest: DeadLetter,
    pub count: i64,
    pub first_seen: Timestamp,
}

#[derive(FromRow)]
struct Row {
    id: Uuid,
    tenant_id: Option<String>,
    source: String,
    code: String,
    cause: String,
    faults: Value,
    state: String,
    origin: String,
    kafka_partition: Option<i32>,
    kafka_offset: Option<i64>,
    created_at: Timestamp,
}

pub async fn list(
    db: &Db,
    actor: &Actor,
    filter: &DeadLetterFilter,
    paging: &Paging,
) -> Result<Listing<DeadLetter>> {
    let before: Uuid = paging.after()?.unwrap_or(Uuid::max());
    let newest = Uuid::from_u128(before.as_u128().saturating_sub(1));
    paging.page(
        select(db, actor, filter, Uuid::nil()..=newest, paging.rows()?).await?,
        |letter| letter.id,
        Ok,
    )
}

pub async fn count(db: &Db, actor: &Actor, filter: &DeadLetterFilter) -> Result<i64> {
    Ok(matching("count(*)", actor, filter)?
        .build_query_scalar()
        .persistent(false)
        .fetch_one(&db.pool)
        .await?)
}

/// The largest group first.
pub async fn groups(db: &Db, actor: &Actor, filter: &DeadLetterFilter) -> Result<Vec<CauseGroup>> {
    let mut query = matching("cause, count(*), min(created_at)", actor, filter)?;
    query.push(" GROUP BY cause ORDER BY 2 DESC, cause LIMIT 50");
    let counted: Vec<(String, i64, Timestamp)> =
        query.build_query_as().persistent(false).fetch_all(&db.pool).await?;
    let mut groups = Vec::new();
    for (cause, count, first_seen) in counted {
        let newest = select(
            db,
            actor,
            &DeadLetterFilter { cause: Some(cause), ..filter.clone() },
            Uuid::nil()..=Uuid::max(),
            1,
        )
        .await?;
        groups.extend(newest.into_iter().map(|newest| CauseGroup { newest, count, first_seen }));
    }
    Ok(groups)
}

/// Newest first.
pub(super) async fn select(
    db: &Db,
    actor: &Actor,
    filter: &DeadLetterFilter,
    ids: RangeInclusive<Uuid>,
    limit: i64,
) -> Result<Vec<DeadLetter>> {
    let mut query = matching(
        "id, tenant_id, source, code, cause, faults, state, origin, kafka_partition, kafka_offset, created_at",
        actor,
        filter,
    )?;
    query
        .push(" AND id BETWEEN ")
        .push_bind(*ids.start())
        .push(" AND ")
        .push_bind(*ids.end())
        .push(" ORDER BY id DESC LIMIT ")
        .push_bind(limit);
    let rows: Vec<Row> = query.build_query_as().persistent(false).fetch_all(&db.pool).await?;
    let letters = rows.into_iter().map(|row| {
        Ok(DeadLetter {
            id: row.id.into(),
            source: row.source.parse()?,
            code: row.code.parse()?,
            cause: row.cause,
            faults: serde_json::from_value(row.faults)?,
            state: row.state.parse()?,
            origin: row.origin,
            position: row.kafka_partition.zip(row.kafka_offset),
            has_tenant: row.tenant_id.is_some(),
            created_at: row.created_at,
        })
    });
    letters.collect()
}

fn matching(
    columns: &'static str,
    actor: &Actor,
    filter: &DeadLetterFilter,
) -> Result<QueryBuilder<Postgres>> {
    let or_of_no_tenant = if authorise(actor)? { " OR tenant_id IS NULL)" } else { ")" };
    let state =
        text::optional(filter.state.as_deref(), |state| text::choice::<DeadLetterState>(state, "/state"))?;
    let source = text::optional(filter.source.as_deref(), |source| {
        text::choice::<DeadLetterSource>(source, "/source")
    })?;
    let mut query = QueryBuilder::new(format!("SELECT {columns} FROM dead_letters WHERE (tenant_id = "));
    query.push_bind(actor.tenant.id.0.clone()).push(or_of_no_tenant);
    let equal = [
        ("state", state.map(|state| state.to_string())),
        ("source", source.map(|source| source.to_string())),
        ("cause", text::present(filter.cause.as_deref())),
    ];
    for (column, value) in equal.into_iter().filter_map(|(column, value)| Some((column, value?))) {
        query.push(format_args!(" AND {column} = ")).push_bind(value);
    }
    if let Some(since) = crate::paging::time_of_update(filter.updated_since.as_deref(), actor.zone())? {
        query.push(" AND updated_at >= ").push_bind(since);
    }
    if let Some(words) = text::present(filter.q.as_deref()) {
        // A payload need not be valid text, so both sides are compared with their other bytes escaped.
        query
            .push(" AND strpos(lower(origin || encode(original, 'escape')), lower(encode(")
            .push_bind(words.into_bytes())
            .push(", 'escape'))) > 0");
    }
    Ok(query)
}
