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
use crate::{Actor, Db, Listing, Paging, Result, db::try_lock_name};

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
    /// Of a destination that was made on a page.
    pub destination_title: Option<String>,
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
    title: Option<String>,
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
    Ok(matching("count(*) FROM dead_letters", actor, filter)?
        .build_query_scalar()
        .persistent(false)
        .fetch_one(&db.pool)
        .await?)
}

/// The open letters of the filter's source and cause, the largest group first.
pub async fn groups(db: &Db, actor: &Actor, filter: &DeadLetterFilter) -> Result<Vec<CauseGroup>> {
    let of_source = DeadLetterFilter {
        source: filter.source.clone(),
        cause: filter.cause.clone(),
        ..DeadLetterFilter::default()
    };
    let mut query = matching("cause, sum(count)::bigint FROM open_letter_counts", actor, &of_source)?;
    query.push(" GROUP BY cause HAVING sum(count) > 0 ORDER BY 2 DESC, cause LIMIT 50");
    let counted: Vec<(String, i64)> = query.build_query_as().persistent(false).fetch_all(&db.pool).await?;
    let mut groups = Vec::new();
    for (cause, count) in counted {
        let group = DeadLetterFilter {
            cause: Some(cause),
            state: Some(DeadLetterState::Open.to_string()),
            ..of_source.clone()
        };
        let mut oldest = matching("created_at FROM dead_letters", actor, &group)?;
        let oldest = oldest.push(" ORDER BY id LIMIT 1").build_query_scalar().persistent(false);
        let first_seen: Option<Timestamp> = oldest.fetch_optional(&db.pool).await?;
        let newest = select(db, actor, &group, Uuid::nil()..=Uuid::max(), 1).await?.pop();
        groups.extend(newest.zip(first_seen).map(|(newest, first_seen)| CauseGroup {
            newest,
            count,
            first_seen,
        }));
    }
    Ok(groups)
}

/// Changes no count. It only keeps the rows few.
pub(crate) async fn fold_counts(db: &Db) -> Result<()> {
    let mut tx = db.begin_system_work().await?;
    if try_lock_name(&mut tx, "open letters").await? {
        sqlx::query!(
            "WITH counts AS (DELETE FROM open_letter_counts RETURNING *)
             INSERT INTO open_letter_counts SELECT tenant_id, source, cause, sum(count) FROM counts GROUP BY 1, 2, 3 HAVING sum(count) <> 0"
        )
        .execute(&mut *tx)
        .await?;
    }
    Ok(tx.commit().await?)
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
        "id, tenant_id, source, code, cause, faults, state, origin, kafka_partition, kafka_offset, created_at,
             (SELECT title FROM outbox_deliveries delivery JOIN connections ON connections.id = destination_id WHERE delivery.id = subject_id)
         FROM dead_letters",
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
            destination_title: row.title,
            position: row.kafka_partition.zip(row.kafka_offset),
            has_tenant: row.tenant_id.is_some(),
            created_at: row.created_at,
        })
    });
    letters.collect()
}

fn matching(
    columns_and_table: &'static str,
    actor: &Actor,
    filter: &DeadLetterFilter,
) -> Result<QueryBuilder<Postgres>> {
    let or_of_no_tenant = if authorise(actor)? { " OR tenant_id IS NULL)" } else { ")" };
    let state =
        text::optional(filter.state.as_deref(), |state| text::choice::<DeadLetterState>(state, "/state"))?;
    let source = text::optional(filter.source.as_deref(), |source| {
        text::choice::<DeadLetterSource>(source, "/source")
    })?;
    let mut query = QueryBuilder::new(format!("SELECT {columns_and_table} WHERE (tenant_id = "));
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
