//! An installation with no user is set up through a link that only its console shows.

use domain::{
    access::{Role, check_password},
    company::CompanyInput,
    fault::Code,
    ids::TenantId,
    input::Checked,
};
use serde_json::json;

use crate::{
    Actor, Db, Error, Result,
    access::{SignedIn, hashing, passwords::LINK_HOURS, secret, start_session},
    audit::{self, Action},
    companies,
    connections::DeclaredConnection,
    db::lock_name,
};

pub async fn is_due(db: &Db) -> Result<bool> {
    Ok(sqlx::query!("SELECT FROM users LIMIT 1").fetch_optional(&db.pool).await?.is_none())
}

/// The secret of a new link, or `None` once there is a user.
pub async fn new_link(db: &Db) -> Result<Option<String>> {
    if !is_due(db).await? {
        return Ok(None);
    }
    let link = secret::random();
    sqlx::query!(
        "INSERT INTO setup_links VALUES ($1, now() + make_interval(hours => $2))",
        secret::hash(&link),
        LINK_HOURS
    )
    .execute(&db.pool)
    .await?;
    Ok(Some(link))
}

/// The companies of the settings file, with their names. If there are any, the first operator joins one of them.
pub async fn open_link(db: &Db, link: &str) -> Result<Vec<(TenantId, String)>> {
    let found =
        sqlx::query!("SELECT FROM setup_links WHERE sha256 = $1 AND expires_at > now()", secret::hash(link));
    if found.fetch_optional(&db.pool).await?.is_none() || !is_due(db).await? {
        return Err(link_invalid());
    }
    let companies = sqlx::query!("SELECT id, name FROM tenants WHERE NOT is_suspended ORDER BY name")
        .fetch_all(&db.pool)
        .await?;
    Ok(companies.into_iter().map(|row| (TenantId(row.id), row.name)).collect())
}

fn link_invalid() -> Error {
    Error::Gone(Code::SetupLinkInvalid.fault())
}

/// Makes the first company, unless `input` names one of the settings file by its id, and signs its operator in.
pub async fn finish(
    db: &Db,
    link: &str,
    input: &Checked<CompanyInput>,
    password: &str,
    standing: &[DeclaredConnection],
) -> Result<SignedIn> {
    let declared = open_link(db, link).await?;
    let (input, mut faults) = input.with_faults();
    let joined = declared.iter().map(|(id, _)| id).find(|id| input.name.as_ref() == Some(&id.0));
    let place = if declared.is_empty() { input.place(&mut faults) } else { None };
    if !declared.is_empty() && joined.is_none() {
        faults.push(Code::ValueInvalid.at("/name"));
    }
    let admin = input.admin(&mut faults);
    companies::check_parts(input, &mut faults);
    faults.check(check_password(password));
    let (email, name) = faults.finish(admin)?;
    let password_hash = hashing::hash(password).await?;

    let mut tx = db.begin_system_work().await?;
    lock_name(&mut tx, "companies").await?;
    if sqlx::query!("DELETE FROM setup_links").execute(&mut *tx).await?.rows_affected() == 0 {
        return Err(link_invalid());
    }
    let company = match place {
        Some(place) => companies::insert(&mut tx, input, place, standing).await?,
        None => joined.cloned().ok_or_else(link_invalid)?,
    };
    companies::set_switches(&mut tx, &company, input).await?;
    let operator = companies::insert_admin(&mut tx, &company, &email, &name, Role::Operator).await?;
    sqlx::query!("UPDATE users SET password_hash = $2 WHERE id = $1", operator.0, password_hash)
        .execute(&mut *tx)
        .await?;
    audit::insert(
        &mut tx,
        &company,
        Some(operator.0),
        Action::TenantAdded,
        &[None],
        json!({ "tenant": input.name }),
    )
    .await?;
    tx.commit().await?;
    start_session(db, db.keyring()?, &Actor::load(db, operator.0).await?.0, &password_hash, false).await
}
