//! All the leads of one person. Erasure and do-not-contact act on all of them for good, so only sure matches count.

use std::collections::BTreeSet;

use domain::{
    ids::{LeadId, TenantId},
    leads::LeadDetails,
    people::{Likeness, names_are_alike},
};
use sqlx::PgConnection;
use uuid::Uuid;

use super::{Known, select};
use crate::Result;

const MOST_LOOKED_AT: i64 = 1000;
/// An address on more leads than this is made up, such as `none@none.com`.
const MOST_LEADS_OF_AN_ADDRESS: usize = 20;

#[derive(Default)]
pub(crate) struct Person {
    pub leads: BTreeSet<LeadId>,
    /// Those that were asked for, and those of their leads.
    sure: Vec<LeadDetails>,
    /// Those of their requests.
    claimed: Vec<LeadDetails>,
    /// Other people who share something with them, usually a number.
    pub others: Vec<Known>,
}

impl Person {
    /// Starts from a lead or from details, and follows each match.
    pub async fn find(
        tx: &mut PgConnection,
        tenant: &TenantId,
        lead: Option<LeadId>,
        given: &LeadDetails,
    ) -> Result<Self> {
        let mut person =
            Self { leads: lead.into_iter().collect(), sure: vec![given.clone()], ..Self::default() };
        loop {
            let before = (person.leads.len(), person.all_details().len());
            let found = select(tx, tenant, &person.all_details(), &person.lead_ids(), MOST_LOOKED_AT).await?;
            person.others.clear();
            for known in &found {
                if person.leads.contains(&known.lead) || person.is(known, &found) {
                    person.add(known);
                } else {
                    person.others.push(known.clone());
                }
            }
            if before == (person.leads.len(), person.all_details().len()) {
                return Ok(person);
            }
        }
    }

    fn add(&mut self, known: &Known) {
        self.leads.insert(known.lead);
        let details = if known.is_of_request { &mut self.claimed } else { &mut self.sure };
        if !details.contains(&known.details) {
            details.push(known.details.clone());
        }
    }

    fn is(&self, known: &Known, found: &[Known]) -> bool {
        let theirs = &known.details;
        let has_real_address = || {
            let holders = found.iter().filter(|other| other.details.email == theirs.email);
            holders.map(|other| other.lead).collect::<BTreeSet<_>>().len() <= MOST_LEADS_OF_AN_ADDRESS
        };
        let is_match = |own: &LeadDetails, is_claimed: bool| match Likeness::between(own, theirs) {
            // A form may carry one person's address and another's name and number.
            Some(Likeness::Address) if is_claimed => {
                names_are_alike(&own.name, &theirs.name) && has_real_address()
            }
            _ if is_claimed => false,
            Some(Likeness::Investor) => true,
            Some(Likeness::Address) => has_real_address(),
            // M. Sampaio is like Marta, and may as well be her brother Mário.
            Some(Likeness::NumberAndName) => {
                let sharers =
                    found.iter().filter(|other| !other.is_of_request && other.details.phone == own.phone);
                sharers
                    .map(|other| &other.details.name)
                    .all(|name| names_are_alike(name, &own.name) == names_are_alike(name, &theirs.name))
            }
            Some(Likeness::Number) | None => false,
        };
        let is_ruled_out = known.distinct_from.iter().any(|&other| self.leads.contains(&other.into()));
        !is_ruled_out
            && (self.sure.iter().any(|own| is_match(own, known.is_of_request))
                || self.claimed.iter().any(|own| is_match(own, true)))
    }

    fn all_details(&self) -> Vec<&LeadDetails> {
        self.sure.iter().chain(&self.claimed).collect()
    }

    /// Without a request's number or address if it is somebody else's.
    pub fn details(&self) -> Vec<LeadDetails> {
        let others = || self.others.iter().map(|other| &other.details);
        let own_part = |claimed: &LeadDetails| LeadDetails {
            phone: claimed.phone.clone().filter(|_| others().all(|other| other.phone != claimed.phone)),
            email: claimed.email.clone().filter(|_| others().all(|other| other.email != claimed.email)),
            ..claimed.clone()
        };
        self.sure.iter().cloned().chain(self.claimed.iter().map(own_part)).collect()
    }

    pub fn lead_ids(&self) -> Vec<Uuid> {
        self.leads.iter().map(|lead| lead.0).collect()
    }

    /// Each value of one of their details, once.
    pub fn each<T: Ord>(&self, detail: impl Fn(&LeadDetails) -> Option<T>) -> Vec<T> {
        self.details().iter().filter_map(detail).collect::<BTreeSet<T>>().into_iter().collect()
    }
}
