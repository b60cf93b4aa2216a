use std::io::{IsTerminal, stdin};

use anyhow::Result;
use domain::{
    access::{OwnTokenInput, Role, TokenScope},
    ids::TenantId,
    input::Checked,
    named::Named,
};
use store::{
    Db,
    access::{self, NewUser},
};

pub async fn add_user(db: &Db, tenant: String, email: &str, name: Option<&str>, role: Role) -> Result<()> {
    let password = if stdin().is_terminal() {
        rpassword::prompt_password("Password: ")?
    } else {
        stdin().lines().next().transpose()?.unwrap_or_default()
    };
    access::add_user(db, NewUser { tenant: &TenantId(tenant), email, name, role, password: &password })
        .await?;
    eprintln!("Added the {role} {email}.");
    Ok(())
}

/// With no scope named, it has them all.
pub async fn add_token(db: &Db, email: &str, mut token: OwnTokenInput) -> Result<()> {
    if token.scopes.is_empty() {
        token.scopes = TokenScope::ALL.to_vec();
    }
    let token = Checked::new(token);
    println!("{}", access::add_token(db, email, token.valid().map_err(store::Error::from)?).await?);
    Ok(())
}

pub async fn reset_password(db: &Db, site: &str, email: &str) -> Result<()> {
    println!("{site}/password/{}", access::passwords::reset_by_email(db, email).await?);
    Ok(())
}
