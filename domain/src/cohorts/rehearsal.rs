//! What sending to a cohort would come to, counted from each buyer's own text.

use std::collections::BTreeMap;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{
    campaigns::Definition,
    journeys::{EntryRefusal, Journey, StepKind},
    phone::Isdn,
    sms::{SAMPLE_LINK_CODE, Variables, Wording, analyse},
};

const SAMPLES: usize = 3;

#[derive(Debug, Clone, Default, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Rehearsal {
    pub revision: i32,
    /// Those who count towards the same ceiling: in cohorts of the same date, or in those started today.
    #[serde(default)]
    pub already_that_day: i64,
    /// Nine tenths of it were in this campaign's cohorts of the last 30 days, so it would be held.
    #[serde(default)]
    pub is_repeat: bool,
    pub opted_out: i64,
    /// Kept from the first message by the frequency cap, as of now.
    pub capped: i64,
    /// One for each message. The first is exact, and the others are upper bounds.
    pub messages: Vec<RehearsedMessage>,
    /// For a journey.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub entries: Option<RehearsedEntries>,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct RehearsedEntries {
    pub holdout: i64,
    /// The others, by the day of their trigger.
    #[schema(value_type = Object)]
    pub treated: BTreeMap<NaiveDate, i64>,
    #[schema(value_type = Object)]
    pub refused: BTreeMap<EntryRefusal, i64>,
    /// There were too many triggers to replay them all, so these are of the latest.
    pub is_partial: bool,
}

/// Someone whom a journey's trigger would let in.
pub struct Entrant<'a> {
    pub day: NaiveDate,
    pub group: i16,
    pub language: Option<&'a str>,
    /// A lead that has no number has a blank one here, and gets only tasks.
    pub variables: Variables<'a>,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize, ToSchema)]
pub struct RehearsedMessage {
    pub recipients: i64,
    pub parts: i64,
    /// With the number masked.
    pub samples: Vec<String>,
}

impl Rehearsal {
    pub fn new(revision: i32, definition: &Definition, already_that_day: i64) -> Self {
        Self {
            revision,
            already_that_day,
            messages: vec![RehearsedMessage::default(); definition.step_keys().len()],
            entries: definition.journey.as_ref().map(|_| RehearsedEntries::default()),
            ..Self::default()
        }
    }

    pub fn is_over_ceiling(&self, definition: &Definition) -> bool {
        let texted = self.messages.first().map_or(0, |first| first.recipients);
        let members = match &self.entries {
            Some(entries) => entries.treated.values().copied().max().unwrap_or(0),
            None => self.already_that_day + texted + self.opted_out + self.capped,
        };
        definition.max_recipients_per_day.is_some_and(|ceiling| members > ceiling)
    }

    pub fn add(&mut self, definition: &Definition, wording: &Wording, buyer: Variables<'_>, capped: bool) {
        self.capped += i64::from(capped);
        for (message, tally) in definition.steps.iter().zip(&mut self.messages).skip(capped.into()) {
            tally.add(wording, &message.template, buyer);
        }
    }

    pub fn refuse(&mut self, why: EntryRefusal) {
        *self.entries.get_or_insert_default().refused.entry(why).or_default() += 1;
    }

    /// For someone on a list, or among a day's buyers.
    pub fn add_member(
        &mut self,
        journey: &Journey,
        wording: &Wording,
        site: Option<&str>,
        member: &Entrant<'_>,
        is_opted_out: bool,
    ) {
        match &journey.trigger.filter {
            Some(filter) if !filter.accepts(member.variables.columns) => {
                self.refuse(EntryRefusal::FilteredOut)
            }
            _ if is_opted_out => self.refuse(EntryRefusal::OptedOut),
            _ => self.enter(journey, wording, site, member),
        }
    }

    /// `site` is where tracked links lead.
    pub fn enter(&mut self, journey: &Journey, wording: &Wording, site: Option<&str>, entrant: &Entrant<'_>) {
        let entries = self.entries.get_or_insert_default();
        let Ok(variant) = usize::try_from(entrant.group) else {
            entries.holdout += 1;
            return;
        };
        *entries.treated.entry(entrant.day).or_default() += 1;
        for (index, (step, tally)) in journey.steps.iter().zip(&mut self.messages).enumerate() {
            if step.kind == StepKind::Task {
                tally.recipients += 1;
            } else if !entrant.variables.isdn.is_empty() {
                let template = step.text_of(variant).in_language(entrant.language);
                tally.add(
                    wording,
                    &journey.with_tracked_links(index, template, site, SAMPLE_LINK_CODE),
                    entrant.variables,
                );
            }
        }
    }
}

impl RehearsedMessage {
    fn add(&mut self, wording: &Wording, template: &str, person: Variables<'_>) {
        self.recipients += 1;
        self.parts += analyse(&wording.render(template, person)).parts as i64;
        if self.recipients <= SAMPLES as i64 {
            let isdn = &Isdn::stored(person.isdn.to_owned()).masked();
            self.samples.push(wording.render(template, Variables { isdn, ..person }));
            self.samples.dedup();
        }
    }
}
