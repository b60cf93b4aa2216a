//! The lead list behind each figure.

use store::{
    leads::{ContactFilter, LeadFilter, LeadStatusFilter, NextStepFilter},
    team_report::TeamReport,
};

use crate::web::query_string;

#[derive(Clone, Copy)]
pub enum Whose<'a> {
    Everyone,
    /// An address, or `none`.
    Agent(&'a str),
    /// A source, or `none`.
    Source(&'a str),
}

pub struct Links<'a> {
    pub report: &'a TeamReport,
    pub whose: Whose<'a>,
}

fn list(filter: LeadFilter) -> String {
    format!(
        "/leads?{}",
        query_string(LeadFilter { status: Some(LeadStatusFilter::All.to_string()), ..filter })
    )
}

impl Links<'_> {
    fn theirs(&self) -> LeadFilter {
        match self.whose {
            Whose::Everyone => LeadFilter::default(),
            Whose::Agent(agent) => LeadFilter { agent: Some(agent.to_owned()), ..LeadFilter::default() },
            Whose::Source(source) => LeadFilter { source: Some(source.to_owned()), ..LeadFilter::default() },
        }
    }

    fn made_in_period(&self) -> LeadFilter {
        LeadFilter {
            created_from: Some(self.report.from.to_string()),
            created_to: Some(self.report.to.to_string()),
            ..self.theirs()
        }
    }

    pub fn new_leads(&self) -> String {
        list(self.made_in_period())
    }

    pub fn in_stage(&self, key: &str) -> String {
        list(LeadFilter { stage: Some(key.to_owned()), ..self.made_in_period() })
    }

    pub fn contacted(&self) -> String {
        list(LeadFilter { contact: Some(ContactFilter::Contacted.to_string()), ..self.made_in_period() })
    }

    pub fn not_contacted(&self) -> String {
        list(LeadFilter { contact: Some(ContactFilter::Never.to_string()), ..self.made_in_period() })
    }

    /// A contact counts for whoever logged it, whoever has the lead now.
    pub fn contacts(&self) -> String {
        list(LeadFilter {
            contacted_by: self.theirs().agent,
            contacted_from: Some(self.report.from.to_string()),
            contacted_to: Some(self.report.to.to_string()),
            ..LeadFilter::default()
        })
    }

    pub fn overdue(&self) -> String {
        list(LeadFilter { next_step: Some(NextStepFilter::Overdue.to_string()), ..self.theirs() })
    }

    pub fn cold(&self) -> String {
        list(LeadFilter { contact: Some(ContactFilter::Cold.to_string()), ..self.theirs() })
    }
}
