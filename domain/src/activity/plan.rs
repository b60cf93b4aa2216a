//! Decides what becomes of each record, so that a batch equals its records one by one.

use std::collections::{HashMap, HashSet};

use uuid::Uuid;

use super::{Content, Reading};
use crate::{
    ids::{InvestorId, LeadId, TenantId},
    time::Timestamp,
};

crate::named_enum! {
    pub enum Outcome as "outcome" {
        Appended = "appended",
        Duplicate = "skipped-duplicate",
        UnmappedAction = "skipped-unmapped-action",
        NoInvestor = "skipped-no-investor",
        NoActiveLead = "skipped-no-active-lead",
        DeadLettered = "dead-lettered",
    }
}

/// An active lead that could receive its investor's activity.
#[derive(Debug, Clone)]
pub struct Candidate {
    pub id: LeadId,
    pub tenant: TenantId,
    pub investor: InvestorId,
    pub created_at: Timestamp,
    pub last_event_at: Option<Timestamp>,
}

impl Candidate {
    /// Of an investor's active leads, the highest rank receives the activity.
    pub fn rank(&self) -> (Option<Timestamp>, Timestamp, LeadId) {
        (self.last_event_at, self.created_at, self.id)
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Decision {
    pub outcome: Outcome,
    /// The lead that gets the event, or whose tenant gets the dead letter.
    pub lead: Option<(LeadId, TenantId)>,
}

pub struct Planner {
    seen: HashSet<Uuid>,
    leads: HashMap<InvestorId, Vec<Candidate>>,
    now: Timestamp,
}

impl Planner {
    /// `seen` holds the message ids that are already in a feed.
    pub fn new(seen: HashSet<Uuid>, candidates: Vec<Candidate>, now: Timestamp) -> Self {
        let mut leads: HashMap<InvestorId, Vec<Candidate>> = HashMap::new();
        for candidate in candidates {
            leads.entry(candidate.investor).or_default().push(candidate);
        }
        Self { seen, leads, now }
    }

    /// `within` keeps a tenant's reprocessed dead letter inside that tenant.
    pub fn decide(&mut self, reading: &Reading, within: Option<&TenantId>) -> Decision {
        let skip = |outcome: Outcome| Decision { outcome, lead: None };
        let lead = reading.investor.and_then(|investor| self.leads.get_mut(&investor)).and_then(|leads| {
            let allowed = leads.iter_mut().filter(|lead| within.is_none_or(|tenant| *tenant == lead.tenant));
            allowed.max_by_key(|lead| lead.rank())
        });
        let key = lead.as_ref().map(|lead| (lead.id, lead.tenant.clone()));
        match (&reading.content, lead) {
            (Content::Unmapped { .. }, _) => skip(Outcome::UnmappedAction),
            _ if reading.message_id.is_some_and(|id| self.seen.contains(&id)) => skip(Outcome::Duplicate),
            (Content::Invalid(_), _) => Decision { outcome: Outcome::DeadLettered, lead: key },
            _ if reading.investor.is_none() => skip(Outcome::NoInvestor),
            (_, None) => skip(Outcome::NoActiveLead),
            (Content::Event(event), Some(lead)) => {
                self.seen.insert(event.message_id);
                lead.last_event_at = lead.last_event_at.max(Some(event.occurred_at.min(self.now)));
                Decision { outcome: Outcome::Appended, lead: key }
            }
        }
    }
}
