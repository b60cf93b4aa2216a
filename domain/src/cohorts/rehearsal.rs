//! What sending to a cohort would come to, counted from each buyer's own text.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{
    campaigns::Definition,
    phone::Isdn,
    sms::{Variables, Wording, analyse},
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
            messages: vec![RehearsedMessage::default(); definition.steps.len()],
            ..Self::default()
        }
    }

    pub fn is_over_ceiling(&self, definition: &Definition) -> bool {
        let texted = self.messages.first().map_or(0, |first| first.recipients);
        let members = self.already_that_day + texted + self.opted_out + self.capped;
        definition.max_recipients_per_day.is_some_and(|ceiling| members > ceiling)
    }

    pub fn add(&mut self, definition: &Definition, wording: &Wording, buyer: Variables<'_>, capped: bool) {
        self.capped += i64::from(capped);
        for (message, tally) in definition.steps.iter().zip(&mut self.messages).skip(capped.into()) {
            tally.recipients += 1;
            tally.parts += analyse(&wording.render(&message.template, buyer)).parts as i64;
            if tally.recipients <= SAMPLES as i64 {
                tally.samples.push(wording.render(
                    &message.template,
                    Variables { isdn: &Isdn::stored(buyer.isdn.to_owned()).masked(), ..buyer },
                ));
                tally.samples.dedup();
            }
        }
    }
}
