//! Brings a database up to this binary's schema, or says why it cannot be used.

use apalis_postgres::PostgresStorage;
use sqlx::{Connection, migrate::Migrator};

use crate::{Db, Error, Result, access};

static MIGRATIONS: Migrator = sqlx::migrate!("../migrations");

pub async fn migrate(db: &Db) -> Result<()> {
    // Nodes that start together take turns. Closing the connection frees the lock.
    let mut turn = db.pool.acquire().await?.detach();
    sqlx::raw_sql("SET lock_timeout = 0; SELECT pg_advisory_lock(hashtext('leadline.migrate'))")
        .execute(&mut turn)
        .await?;
    refuse_newer(applied_version(db).await?)?;
    check_extensions(db).await?;
    PostgresStorage::setup(&db.pool).await.map_err(Error::internal)?;
    access::session_store(db).migrate().await?;
    MIGRATIONS.run(&db.pool).await.map_err(Error::internal)?;
    Ok(turn.close().await?)
}

/// Undoes the newest migration, for a return to an older binary. It refuses to lose data.
pub async fn revert(db: &Db) -> Result<i64> {
    let applied = applied_version(db).await?;
    if !MIGRATIONS
        .iter()
        .any(|migration| migration.version == applied && migration.migration_type.is_down_migration())
    {
        return Err(Error::internal(format!("migration {applied} cannot be undone")));
    }
    MIGRATIONS.undo(&db.pool, applied - 1).await.map_err(Error::internal)?;
    Ok(applied)
}

/// The queue's tables need them.
pub async fn check_extensions(db: &Db) -> Result<()> {
    let missing: Option<String> = sqlx::query_scalar(
        "SELECT string_agg(needed, ' and ') FROM unnest(ARRAY['hstore', 'pgcrypto']) needed
         WHERE needed NOT IN (SELECT name FROM pg_available_extensions)",
    )
    .fetch_one(&db.pool)
    .await?;
    let advice = "install PostgreSQL's contrib package";
    missing.map_or(Ok(()), |missing| Err(Error::internal(format!("PostgreSQL lacks {missing}: {advice}"))))
}

pub async fn check(db: &Db) -> Result<()> {
    let applied = applied_version(db).await?;
    refuse_newer(applied)?;
    if applied < latest_version() {
        return Err(Error::internal("the database schema is not up to date: run `leadline migrate`"));
    }
    Ok(())
}

/// Records at the first start whether this is a sandbox, and refuses a change of mind.
pub async fn fix_mode(db: &Db, sandbox: bool) -> Result<()> {
    sqlx::query!("INSERT INTO installation (sandbox) VALUES ($1) ON CONFLICT DO NOTHING", sandbox)
        .execute(&db.pool)
        .await?;
    check_mode(db, sandbox).await
}

pub async fn check_mode(db: &Db, sandbox: bool) -> Result<()> {
    match sqlx::query_scalar!("SELECT sandbox FROM installation").fetch_optional(&db.pool).await? {
        Some(stored) if stored != sandbox => Err(Error::internal(format!(
            "`sandbox` is {sandbox}, but this database was created with `sandbox = {stored}` and stays so for life"
        ))),
        _ => Ok(()),
    }
}

/// PostgreSQL's major version.
pub async fn server_version(db: &Db) -> Result<u32> {
    let number: i32 = sqlx::query_scalar("SELECT current_setting('server_version_num')::integer")
        .fetch_one(&db.pool)
        .await?;
    Ok(number.unsigned_abs() / 10_000)
}

pub async fn is_empty(db: &Db) -> Result<bool> {
    let query = "SELECT NOT EXISTS (SELECT FROM pg_tables WHERE schemaname NOT IN ('pg_catalog', 'information_schema'))";
    Ok(sqlx::query_scalar(query).fetch_one(&db.pool).await?)
}

fn latest_version() -> i64 {
    MIGRATIONS.iter().map(|migration| migration.version).max().unwrap_or(0)
}

fn refuse_newer(applied: i64) -> Result<()> {
    if applied > latest_version() {
        return Err(Error::internal(format!(
            "the database has schema {applied}, which is newer than this binary: upgrade Leadline"
        )));
    }
    Ok(())
}

async fn applied_version(db: &Db) -> Result<i64> {
    let migrated: bool =
        sqlx::query_scalar("SELECT to_regclass('_sqlx_migrations') IS NOT NULL").fetch_one(&db.pool).await?;
    if !migrated {
        return Ok(0);
    }
    Ok(sqlx::query_scalar("SELECT coalesce(max(version), 0) FROM _sqlx_migrations")
        .fetch_one(&db.pool)
        .await?)
}
