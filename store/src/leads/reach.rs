//! Reads the first rows of `lead_work` that an actor may see, at a cost that does not grow with everyone else's leads.

use domain::{fault::Code, ids::TenantId, text};
use sqlx::{Postgres, QueryBuilder};
use uuid::Uuid;

use super::authorise;
use crate::{Actor, Db, Result};

pub(crate) struct Reach {
    tenant: TenantId,
    /// `None` for everyone's leads. The nil id stands for the unassigned.
    owners: Option<Vec<Uuid>>,
}

impl Reach {
    /// `agent` narrows it to one address, or with `none` to the unassigned.
    pub async fn of(db: &Db, actor: &Actor, agent: Option<&str>) -> Result<Self> {
        let allowed = authorise(actor)?.map(|own| vec![own, Uuid::nil()]);
        let chosen = match text::present(agent).as_deref() {
            None => None,
            Some("none") => Some(Uuid::nil()),
            Some(email) => {
                let found = sqlx::query_scalar!(
                    "SELECT id FROM users WHERE tenant_id = $1 AND email = $2",
                    actor.tenant.id.0,
                    email.to_lowercase()
                );
                Some(found.fetch_optional(&db.pool).await?.ok_or_else(|| Code::AgentUnknown.at("/agent"))?)
            }
        };
        let is_allowed = |owner: &Uuid| allowed.as_ref().is_none_or(|allowed| allowed.contains(owner));
        let owners = chosen.map(|chosen| Vec::from_iter(Some(chosen).filter(is_allowed))).or(allowed.clone());
        Ok(Self { tenant: actor.tenant.id.clone(), owners })
    }

    pub fn owners(&self) -> Option<&[Uuid]> {
        self.owners.as_deref()
    }

    pub fn push_condition(&self, query: &mut QueryBuilder<Postgres>) {
        query.push("lead_work.tenant_id = ").push_bind(self.tenant.0.clone());
        if let Some(owners) = &self.owners {
            query.push(" AND owner = ANY(").push_bind(owners.clone()).push(")");
        }
    }

    /// Pushes a subquery named `work`. Each owner's rows are read in order from an index of their own.
    pub fn push_first(
        &self,
        query: &mut QueryBuilder<Postgres>,
        order: &str,
        limit: i64,
        condition: impl FnOnce(&mut QueryBuilder<Postgres>),
    ) {
        query
            .push("(SELECT of_owner.* FROM unnest(")
            .push_bind(self.owners.clone().unwrap_or(vec![Uuid::nil()]));
        query
            .push(") chosen, LATERAL (SELECT * FROM lead_work WHERE tenant_id = ")
            .push_bind(self.tenant.0.clone());
        query.push(if self.owners.is_some() { " AND owner = chosen AND " } else { " AND " });
        condition(query);
        query.push(format_args!(
            " ORDER BY {order} LIMIT {limit}) of_owner ORDER BY {order} LIMIT {limit}) work"
        ));
    }
}
