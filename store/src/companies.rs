//! Companies that are made and changed on a page. `access::tenants` has those of the settings file.

use std::collections::BTreeMap;

use chrono_tz::Tz;
use domain::{
    access::{Permission, Role},
    company::{CompanyInput, new_id},
    connections::ConnectionKind,
    fault::{Code, Fault, Faults},
    ids::{TenantId, UserId},
    input::Checked,
    phone::Country,
    text,
};
use serde_json::json;
use sqlx::PgConnection;

use crate::{
    Actor, Db, Error, Result,
    access::{manage, users},
    audit::{self, Action},
    connections::{self, DeclaredConnection},
    db::lock_name,
    tenant::{self, Tenant},
};

/// It receives no storefront activity until an operator admits it. Returns the secret of its admin's link too.
/// `standing` are the connections that the installation gives every company.
pub async fn add(
    db: &Db,
    actor: &Actor,
    input: &Checked<CompanyInput>,
    standing: &[DeclaredConnection],
) -> Result<(TenantId, String)> {
    actor.require(Permission::Operate)?;
    let mut tx = actor.begin_change(db).await?;
    let (input, mut faults) = input.with_faults();
    let (place, admin) = (input.place(&mut faults), input.admin(&mut faults));
    check_parts(input, &mut faults);
    let (place, (email, name)) = faults.finish(place.zip(admin))?;
    let id = insert(&mut tx, input, place, standing).await?;
    sqlx::query!("UPDATE tenants SET receives_activity = false WHERE id = $1", id.0)
        .execute(&mut *tx)
        .await?;
    set_switches(&mut tx, &id, input).await?;
    let admin = insert_admin(&mut tx, &id, &email, &name, Role::Admin).await?;
    let link = manage::welcome(&mut tx, &id, None, admin).await?;
    audit::record(&mut tx, actor, Action::TenantAdded, None, json!({ "tenant": input.name })).await?;
    Ok((actor.commit_with(tx, id).await?, link))
}

pub(crate) async fn insert_admin(
    tx: &mut PgConnection,
    tenant: &TenantId,
    email: &str,
    name: &str,
    role: Role,
) -> Result<UserId> {
    users::insert(tx, tenant, None, email, Some(name), role).await.map_err(|error| match error {
        Error::Conflict(fault) => Error::Conflict(Fault { pointer: "/adminEmail".to_owned(), ..fault }),
        other => other,
    })
}

pub(crate) fn check_parts(input: &CompanyInput, faults: &mut Faults) {
    if (input.has_leads, input.has_campaigns) == (Some(false), Some(false)) {
        faults.push(Code::PartNeeded.at("/hasCampaigns"));
    }
}

pub(crate) async fn insert(
    tx: &mut PgConnection,
    input: &CompanyInput,
    (country, zone): (Country, Tz),
    standing: &[DeclaredConnection],
) -> Result<TenantId> {
    lock_name(tx, "companies").await?;
    let name = input.name.as_deref().unwrap_or_default();
    let known = sqlx::query!("SELECT id, name FROM tenants").fetch_all(&mut *tx).await?;
    if known.iter().any(|other| other.name.to_lowercase() == name.to_lowercase()) {
        return Err(Error::Conflict(Code::NameTaken.at("/name")));
    }
    let id = TenantId(new_id(name, &known.into_iter().map(|other| other.id).collect::<Vec<_>>()));
    sqlx::query!(
        "INSERT INTO tenants (id, name, country, timezone, variables, is_made_on_page) VALUES ($1, $2, $3, $4, '{}', true)",
        id.0,
        name,
        String::from(country),
        zone.name()
    )
    .execute(&mut *tx)
    .await?;
    declare_standing(tx, &id, name, standing).await?;
    Ok(id)
}

async fn declare_standing(
    tx: &mut PgConnection,
    id: &TenantId,
    name: &str,
    standing: &[DeclaredConnection],
) -> Result<()> {
    let own = standing.iter().cloned().map(|connection| DeclaredConnection {
        sender: (connection.kind == ConnectionKind::Sandbox).then(|| name.to_owned()),
        ..connection
    });
    connections::declare(tx, id, &own.collect::<Vec<_>>()).await
}

/// With their names.
pub async fn made_on_page(db: &Db) -> Result<BTreeMap<TenantId, String>> {
    let made = sqlx::query!("SELECT id, name FROM tenants WHERE is_made_on_page").fetch_all(&db.pool).await?;
    Ok(made.into_iter().map(|row| (TenantId(row.id), row.name)).collect())
}

/// For those that have no section in the settings, or no longer have one.
pub async fn declare_all_but(db: &Db, declared: &[&TenantId], standing: &[DeclaredConnection]) -> Result<()> {
    for (id, name) in made_on_page(db).await?.into_iter().filter(|(id, _)| !declared.contains(&id)) {
        let mut tx = db.begin_system_work().await?;
        lock_name(&mut tx, &format!("declare {id}")).await?;
        declare_standing(&mut tx, &id, &name, standing).await?;
        sqlx::query!(
            "UPDATE tenants SET scan = NULL WHERE id = $1 AND NOT EXISTS (SELECT FROM connections WHERE tenant_id = $1 AND kind = 'sales' AND enabled)",
            id.0
        )
        .execute(&mut *tx)
        .await?;
        tx.commit().await?;
    }
    Ok(())
}

pub(crate) async fn set_switches(tx: &mut PgConnection, id: &TenantId, input: &CompanyInput) -> Result<()> {
    sqlx::query!(
        "UPDATE tenants SET has_leads = coalesce($2, has_leads), has_campaigns = coalesce($3, has_campaigns),
             requires_two_step = coalesce($4, requires_two_step)
         WHERE id = $1",
        id.0,
        input.has_leads,
        input.has_campaigns,
        input.requires_two_step
    )
    .execute(tx)
    .await?;
    Ok(())
}

/// An admin changes their own company.
pub async fn change(db: &Db, actor: &Actor, input: &Checked<CompanyInput>) -> Result<Tenant> {
    actor.require(Permission::Administer)?;
    let id = &actor.tenant.id;
    let mut tx = actor.begin_change(db).await?;
    sqlx::query!("SELECT FROM tenants WHERE id = $1 FOR NO KEY UPDATE", id.0).execute(&mut *tx).await?;
    let before = tenant::get(&mut tx, id).await?;
    actor.check_version(&before.version())?;
    let (input, mut faults) = input.with_faults();
    let place = if before.is_made_on_page { input.place(&mut faults) } else { None };
    if !before.is_made_on_page && !names_the_same(input, &before) {
        faults.push(Code::CompanyInSettings.fault());
    }
    faults.finish(Some(()))?;
    if let Some((country, zone)) = place {
        let namesake = sqlx::query!(
            "SELECT FROM tenants WHERE id <> $1 AND lower(name) = lower($2) LIMIT 1",
            id.0,
            input.name
        );
        if input.name.as_ref() != Some(&before.name) && namesake.fetch_optional(&mut *tx).await?.is_some() {
            return Err(Error::Conflict(Code::NameTaken.at("/name")));
        }
        sqlx::query!(
            "UPDATE tenants SET name = $2, country = $3, timezone = $4 WHERE id = $1",
            id.0,
            input.name,
            String::from(country),
            zone.name()
        )
        .execute(&mut *tx)
        .await?;
    }
    set_switches(&mut tx, id, input).await?;
    let after = tenant::get(&mut tx, id).await?;
    if !after.has_leads && !after.has_campaigns {
        return Err(Code::PartNeeded.at("/hasCampaigns").into());
    }
    // They would go on sending, out of everyone's sight.
    let at_work = sqlx::query!(
        "SELECT FROM campaigns WHERE tenant_id = $1 AND status IN ('RUNNING', 'PAUSED') LIMIT 1",
        id.0
    );
    if before.has_campaigns && !after.has_campaigns && at_work.fetch_optional(&mut *tx).await?.is_some() {
        return Err(Error::Conflict(Code::CampaignsAtWork.at("/hasCampaigns")));
    }
    audit::record(
        &mut tx,
        actor,
        Action::TenantChanged,
        None,
        audit::differences(&audited(&before), &audited(&after)),
    )
    .await?;
    tx.commit().await?;
    Ok(after)
}

fn names_the_same(input: &CompanyInput, company: &Tenant) -> bool {
    let is_kept = |typed: &Option<String>, stored: Option<String>| {
        text::present(typed.as_deref()).is_none_or(|typed| Some(typed) == stored)
    };
    is_kept(&input.name, Some(text::one_line(&text::clean(&company.name))))
        && is_kept(&input.country, company.country.map(String::from))
        && is_kept(&input.timezone, Some(company.zone.to_string()))
}

fn audited(company: &Tenant) -> serde_json::Value {
    json!({
        "name": company.name, "country": company.country.map(String::from), "timezone": company.zone,
        "hasLeads": company.has_leads, "hasCampaigns": company.has_campaigns, "requiresTwoStep": company.requires_two_step,
    })
}
