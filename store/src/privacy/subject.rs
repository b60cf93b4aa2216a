//! The person whom an export or an erasure is about, as the parameters of its statements.

use domain::{
    fault::Code,
    ids::{LeadId, TenantId},
    leads::LeadDetails,
    people::{PersonInput, mention_pattern},
    phone::Isdn,
    version::Version,
};
use sqlx::{AssertSqlSafe, PgConnection, Postgres, postgres::PgArguments, query::Query};
use uuid::Uuid;

use crate::{
    Actor, Error, Result,
    person::{Known, Person},
};

pub(super) struct Subject {
    pub person: Person,
    tenant: TenantId,
    /// With those that were merged into them.
    pub leads: Vec<Uuid>,
}

/// Several people have the number that was given.
pub struct Candidate {
    pub lead: LeadId,
    pub name: String,
}

impl Subject {
    pub async fn find(
        tx: &mut PgConnection,
        actor: &Actor,
        input: &PersonInput,
    ) -> Result<std::result::Result<Self, Vec<Candidate>>> {
        let tenant = &actor.tenant.id;
        let given = input.details(tenant, actor.tenant.country)?;
        let mut lead = None;
        if let Some(id) = input.lead_id {
            let survivor = sqlx::query_scalar!(
                "SELECT coalesce(merged_into, id) FROM leads WHERE id = $1 AND tenant_id = $2",
                id.0,
                tenant.0
            );
            lead = Some(LeadId(survivor.fetch_optional(&mut *tx).await?.flatten().ok_or(Error::NotFound)?));
        }
        let mut person = Person::find(tx, tenant, lead, &given).await?;
        // No match is sure: there is only a number, or a request's address. Those found are meant if they are one person.
        if person.leads.is_empty() && !person.others.is_empty() {
            let mut sharers = std::mem::take(&mut person.others);
            let has_address = |known: &Known| given.email.is_some() && known.details.email == given.email;
            if sharers.iter().any(has_address) {
                sharers.retain(has_address);
            }
            person = Person::find(tx, tenant, Some(sharers[0].lead), &given).await?;
            if sharers.iter().any(|known| !person.leads.contains(&known.lead)) {
                sharers.dedup_by_key(|known| known.lead);
                return Ok(Err(sharers
                    .into_iter()
                    .map(|known| Candidate { lead: known.lead, name: known.lead_name })
                    .collect()));
            }
        }
        let leads = sqlx::query_scalar!(
            "SELECT id FROM leads WHERE id = ANY($1) OR merged_into = ANY($1) ORDER BY id",
            &person.lead_ids()
        );
        Ok(Ok(Self { leads: leads.fetch_all(tx).await?, person, tenant: tenant.clone() }))
    }

    pub async fn find_one(tx: &mut PgConnection, actor: &Actor, input: &PersonInput) -> Result<Self> {
        Self::find(tx, actor, input).await?.map_err(|_| Error::Conflict(Code::PersonAmbiguous.at("/phone")))
    }

    /// It changes when the person has gained or lost a lead.
    pub fn version(&self) -> Version {
        Version::default().field("", Some(format!("{:?}", self.leads)))
    }

    pub fn numbers(&self) -> Vec<Isdn> {
        self.person.each(|details| details.phone.clone())
    }

    /// Each value of a detail that no other person has too.
    fn unshared<T: Ord>(&self, detail: impl Fn(&LeadDetails) -> Option<T>) -> Vec<T> {
        let mut values = self.person.each(&detail);
        values.retain(|value| {
            self.person.others.iter().all(|other| detail(&other.details).as_ref() != Some(value))
        });
        values
    }

    /// Every statement gets the same parameters:
    ///
    /// 1. the tenant
    /// 2. the leads
    /// 3. the numbers
    /// 4. the numbers that nobody else has
    /// 5. a pattern for the addresses, numbers and investor ids that nobody else has
    /// 6. the names
    /// 7. a pattern for all their details, with each name of more than one word
    /// 8. the investor ids
    pub fn bind(&self, statement: impl Into<String>) -> Query<'static, Postgres, PgArguments> {
        let digits = |numbers: &[Isdn]| -> Vec<String> {
            numbers.iter().map(|number| number.digits().to_owned()).collect()
        };
        let own_numbers = self.unshared(|details| details.phone.clone());
        let investors = self.unshared(|details| Some(details.investor?.0));
        let spellings = investors.iter().flat_map(|id| [id.to_string(), id.simple().to_string()]);
        let words: Vec<String> =
            self.unshared(|details| details.email.clone()).into_iter().chain(spellings).collect();
        let names = self.person.each(|details| Some(details.name.clone()).filter(|name| !name.is_empty()));
        let full_names = names.iter().filter(|name| name.contains(' ')).cloned();
        let with_names: Vec<String> = words.iter().cloned().chain(full_names).collect();
        sqlx::query(AssertSqlSafe(statement.into()))
            .bind(self.tenant.0.clone())
            .bind(self.leads.clone())
            .bind(digits(&self.numbers()))
            .bind(digits(&own_numbers))
            .bind(mention_pattern(&words, &own_numbers))
            .bind(names)
            .bind(mention_pattern(&with_names, &self.numbers()))
            .bind(investors)
            .persistent(false)
    }
}
