//! All that a tenant holds on one person: seeing it, exporting it and erasing it. Only for admins.

mod erase;
mod holdings;
mod messages;
mod subject;

use std::collections::BTreeMap;

use domain::{access::Permission, ids::LeadId, people::PersonInput, version::Version};
pub use erase::{Erased, erase};
use holdings::HOLDINGS;
pub use holdings::HoldingKind;
use serde_json::{Value, json};
use sqlx::{PgConnection, Row};
pub use subject::Candidate;
use subject::Subject;

use crate::{
    Actor, Db, Result,
    audit::{self, Action},
};

/// The rows of each kind, with their columns in camelCase.
pub type Held = BTreeMap<HoldingKind, Vec<Value>>;

pub enum Found {
    One {
        held: Held,
        /// An erasure that names it is refused if the person has gained a lead since.
        version: Version,
        /// Other people, who share a number or an address with them and are not erased.
        others: Vec<(LeadId, String)>,
    },
    Several(Vec<Candidate>),
}

pub async fn look_up(db: &Db, actor: &Actor, input: &PersonInput) -> Result<Found> {
    actor.require(Permission::Administer)?;
    let mut connection = db.pool.acquire().await?;
    let subject = match Subject::find(&mut connection, actor, input).await? {
        Ok(subject) => subject,
        Err(candidates) => return Ok(Found::Several(candidates)),
    };
    let held = read(&mut connection, actor, &subject, Action::PersonLookedUp).await?;
    let mut others: Vec<_> =
        subject.person.others.iter().map(|other| (other.lead, other.lead_name.clone())).collect();
    others.dedup();
    Ok(Found::One { held, version: subject.version(), others })
}

pub async fn export(db: &Db, actor: &Actor, input: &PersonInput) -> Result<Held> {
    actor.require(Permission::Administer)?;
    let mut connection = db.pool.acquire().await?;
    let subject = Subject::find_one(&mut connection, actor, input).await?;
    read(&mut connection, actor, &subject, Action::PersonExported).await
}

async fn read(
    connection: &mut PgConnection,
    actor: &Actor,
    subject: &Subject,
    action: Action,
) -> Result<Held> {
    audit::record(connection, actor, action, subject.person.leads.first().map(|lead| lead.0), json!({}))
        .await?;
    let mut held = Held::new();
    for holding in HOLDINGS {
        let Some((kind, columns)) = holding.shown else { continue };
        let select = format!(
            "SELECT to_jsonb(held) FROM (SELECT {columns} FROM {} WHERE {} ORDER BY 1) held",
            holding.table, holding.rows
        );
        let rows = held.entry(kind).or_default();
        for row in subject.bind(select).fetch_all(&mut *connection).await? {
            rows.push(in_camel_case(row.try_get(0)?));
        }
    }
    Ok(held)
}

fn in_camel_case(row: Value) -> Value {
    let columns = row.as_object().into_iter().flatten();
    columns.map(|(name, value)| (domain::text::camel_case(name), value.clone())).collect()
}
