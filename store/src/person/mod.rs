//! Finds a person by address, number and investor id. Duplicates, requests, imports, do-not-contact, export and
//! erasure all ask here, so they agree on who is who.

mod whole;

use std::collections::BTreeSet;

use domain::{
    ids::{InvestorId, LeadId, TenantId},
    leads::LeadDetails,
    people::Likeness,
    phone::Isdn,
};
use sqlx::PgConnection;
use uuid::Uuid;

pub(crate) use whole::Person;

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
    /// Anyone may have typed them into a public form.
    pub is_of_request: bool,
    /// Leads of which someone has said that they are other people.
    pub distinct_from: Vec<Uuid>,
}

impl Known {
    fn likeness_to(&self, details: &LeadDetails) -> Option<Likeness> {
        match Likeness::between(details, &self.details)? {
            Likeness::NumberAndName if self.is_of_request => Some(Likeness::Number),
            other => Some(other),
        }
    }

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
    select(tx, tenant, wanted, &[], MOST_WITH_ONE_DETAIL).await
}

pub(crate) async fn details_of(
    tx: &mut PgConnection,
    tenant: &TenantId,
    leads: &[Uuid],
) -> Result<Vec<Known>> {
    select(tx, tenant, &[], leads, 0).await
}

/// Each lead that resembles `details`, once. The likeliest comes first, and of equals an active one, then the oldest.
pub(crate) fn resembling<'a>(known: &'a [Known], details: &LeadDetails) -> Vec<(Likeness, &'a Known)> {
    let mut found: Vec<_> =
        known.iter().filter_map(|known| Some((known.likeness_to(details)?, known))).collect();
    found.sort_by_key(|(likeness, known)| (*likeness, known.is_of_request, !known.is_active, known.lead));
    let mut seen = BTreeSet::new();
    found.retain(|(_, known)| seen.insert(known.lead));
    found
}

/// As [`resembling`], without those who only share a number.
pub(crate) fn same_person<'a>(known: &'a [Known], details: &LeadDetails) -> Vec<&'a Known> {
    let sure = resembling(known, details).into_iter().filter(|(likeness, _)| likeness.is_same_person());
    sure.map(|(_, known)| known).collect()
}

pub(crate) fn has_said_no(known: &[Known], details: &LeadDetails) -> bool {
    same_person(known, details).iter().any(|known| known.do_not_contact)
}

/// Until the transaction ends, no request makes a lead for these details, and nobody erases them.
/// Addresses are locked before numbers, so two transactions cannot wait for each other.
pub(crate) async fn lock_details(
    tx: &mut PgConnection,
    tenant: &TenantId,
    details: &[LeadDetails],
) -> Result<()> {
    for address in details.iter().filter_map(|one| one.email.as_ref()).collect::<BTreeSet<_>>() {
        lock_name(tx, &format!("address {tenant} {address}")).await?;
    }
    for number in details.iter().filter_map(|one| one.phone.as_ref()).collect::<BTreeSet<_>>() {
        lock_number(tx, tenant, number).await?;
    }
    Ok(())
}

pub(crate) async fn lock_number(tx: &mut PgConnection, tenant: &TenantId, number: &Isdn) -> Result<()> {
    lock_name(tx, &format!("number {tenant} {}", number.digits())).await
}

async fn select(
    tx: &mut PgConnection,
    tenant: &TenantId,
    wanted: &[&LeadDetails],
    leads: &[Uuid],
    most: i64,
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
        is_of_request: row.is_of_request,
        distinct_from: row.distinct_from,
    });
    Ok(known.collect())
}
