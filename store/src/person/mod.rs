//! Finds a person by address, number and investor id. Duplicates, requests, imports, do-not-contact, export and
//! erasure all ask here, so they agree on who is who.

use std::collections::BTreeSet;

use domain::{
    ids::{InvestorId, LeadId, TenantId},
    leads::LeadDetails,
    people::Likeness,
    phone::Isdn,
};
use sqlx::PgConnection;
use uuid::Uuid;

use crate::{Result, db::lock_name};

/// More leads than this share only an office's number, or a made-up address.
const MOST_WITH_ONE_DETAIL: i64 = 50;

/// Details under which a lead is known. A lead has several if it was merged, or has requests.
#[derive(Clone)]
pub(crate) struct Known {
    pub lead: LeadId,
    pub lead_name: String,
    pub agent: Option<Uuid>,
    pub agent_name: Option<String>,
    pub is_active: bool,
    pub do_not_contact: bool,
    pub details: LeadDetails,
    /// Leads of which someone has said that they are other people.
    pub distinct_from: Vec<Uuid>,
}

impl Known {
    /// As the SQL function `lead_is_within_reach`.
    pub fn is_within_reach(&self, confined_to: Option<Uuid>) -> bool {
        confined_to.is_none() || self.agent.is_none() || self.agent == confined_to
    }
}

/// Whoever has an address, a number or an investor id of any of `wanted`.
pub(crate) async fn known_by(
    tx: &mut PgConnection,
    tenant: &TenantId,
    wanted: &[&LeadDetails],
) -> Result<Vec<Known>> {
    select(tx, tenant, wanted, &[], Some(MOST_WITH_ONE_DETAIL)).await
}

pub(crate) async fn details_of(
    tx: &mut PgConnection,
    tenant: &TenantId,
    leads: &[Uuid],
) -> Result<Vec<Known>> {
    select(tx, tenant, &[], leads, None).await
}

/// Each lead that resembles `details`, once. The likeliest comes first, and of equals an active one, then the oldest.
pub(crate) fn resembling<'a>(known: &'a [Known], details: &LeadDetails) -> Vec<(Likeness, &'a Known)> {
    let mut found: Vec<_> =
        known.iter().filter_map(|known| Some((Likeness::between(details, &known.details)?, known))).collect();
    found.sort_by_key(|(likeness, known)| (*likeness, !known.is_active, known.lead));
    let mut seen = BTreeSet::new();
    found.retain(|(_, known)| seen.insert(known.lead));
    found
}

/// As [`resembling`], without those who only share a number.
pub(crate) fn same_person<'a>(known: &'a [Known], details: &LeadDetails) -> Vec<&'a Known> {
    let sure = resembling(known, details).into_iter().filter(|(likeness, _)| likeness.is_same_person());
    sure.map(|(_, known)| known).collect()
}

/// All the leads of one person, and all their details.
#[derive(Default)]
pub(crate) struct Person {
    pub leads: BTreeSet<LeadId>,
    pub details: Vec<LeadDetails>,
    /// Other people who share something with them, usually a number.
    pub others: Vec<Known>,
}

impl Person {
    /// Starts from a lead or from details, and follows each match that is sure.
    pub async fn find(
        tx: &mut PgConnection,
        tenant: &TenantId,
        lead: Option<LeadId>,
        given: &LeadDetails,
    ) -> Result<Self> {
        let mut person =
            Self { leads: lead.into_iter().collect(), details: vec![given.clone()], others: Vec::new() };
        loop {
            let before = (person.leads.len(), person.details.len());
            let found =
                select(tx, tenant, &Vec::from_iter(&person.details), &person.lead_ids(), None).await?;
            person.others.clear();
            found.into_iter().for_each(|known| person.consider(known));
            if before == (person.leads.len(), person.details.len()) {
                return Ok(person);
            }
        }
    }

    fn consider(&mut self, known: Known) {
        let is_like =
            |own: &LeadDetails| Likeness::between(own, &known.details).is_some_and(Likeness::is_same_person);
        let is_ruled_out = known.distinct_from.iter().any(|&other| self.leads.contains(&other.into()));
        if self.leads.contains(&known.lead) || self.details.iter().any(is_like) && !is_ruled_out {
            self.leads.insert(known.lead);
            if !self.details.contains(&known.details) {
                self.details.push(known.details);
            }
        } else {
            self.others.push(known);
        }
    }

    pub fn lead_ids(&self) -> Vec<Uuid> {
        self.leads.iter().map(|lead| lead.0).collect()
    }

    /// Each value of one of their details, once.
    pub fn each<T: Ord>(&self, detail: impl Fn(&LeadDetails) -> Option<T>) -> Vec<T> {
        self.details.iter().filter_map(detail).collect::<BTreeSet<T>>().into_iter().collect()
    }
}

/// Until the transaction ends, no request makes a lead for these details, and nobody erases them.
/// Addresses are locked before numbers, so two transactions cannot wait for each other.
pub(crate) async fn lock_details(
    tx: &mut PgConnection,
    tenant: &TenantId,
    details: &[LeadDetails],
) -> Result<()> {
    let addresses =
        details.iter().filter_map(|one| Some(format!("address {tenant} {}", one.email.as_ref()?)));
    let numbers =
        details.iter().filter_map(|one| Some(format!("number {tenant} {}", one.phone.as_ref()?.digits())));
    for name in addresses.chain(numbers).collect::<BTreeSet<String>>() {
        lock_name(tx, &name).await?;
    }
    Ok(())
}

async fn select(
    tx: &mut PgConnection,
    tenant: &TenantId,
    wanted: &[&LeadDetails],
    leads: &[Uuid],
    most: Option<i64>,
) -> Result<Vec<Known>> {
    let emails: BTreeSet<String> = wanted.iter().filter_map(|one| one.email.clone()).collect();
    let phones: BTreeSet<String> =
        wanted.iter().filter_map(|one| Some(one.phone.as_ref()?.digits().to_owned())).collect();
    let investors: BTreeSet<Uuid> = wanted.iter().filter_map(|one| Some(one.investor?.0)).collect();
    let query = sqlx::query_file!(
        "src/person/known.sql",
        tenant.0,
        &Vec::from_iter(emails),
        &Vec::from_iter(phones),
        &Vec::from_iter(investors),
        most,
        leads
    );
    let known = query.fetch_all(tx).await?.into_iter().map(|row| Known {
        lead: row.id.into(),
        lead_name: row.lead_name,
        agent: row.agent_id,
        agent_name: row.agent_name,
        is_active: row.is_active,
        do_not_contact: row.do_not_contact,
        details: LeadDetails {
            name: row.name,
            investor: row.investor_user_id.map(InvestorId),
            phone: row.phone.map(Isdn::stored),
            email: row.email,
        },
        distinct_from: row.distinct_from,
    });
    Ok(known.collect())
}
