//! Who enters a journey, in which group, and when each step falls due.

use chrono::TimeDelta;
use sha2::{Digest, Sha256};
use uuid::Uuid;

use super::Journey;
use crate::{sms::MessageReason, time::Timestamp};

/// In the place of a variant.
pub const HOLDOUT: i16 = -1;
/// An older trigger, as in a replay, starts nothing.
pub const TRIGGER_LIFETIME: TimeDelta = TimeDelta::hours(24);
const LONGEST_LEAST_GAP: TimeDelta = TimeDelta::hours(24);

crate::named_enum! {
    /// Why a trigger did not make its person enter.
    pub enum EntryRefusal as "entry-refusal" {
        TooOld = "too_old",
        FilteredOut = "filtered_out",
        NoNumber = "no_number",
        OptedOut = "opted_out",
        Erased = "erased",
        NoConsent = "no_consent",
        AlreadyEntered = "already_entered",
        Dropped = "dropped",
    }
}

/// Whether a person whose message was skipped for this reason gets no later step either.
pub fn ends_journey(reason: MessageReason) -> bool {
    use MessageReason::*;
    matches!(
        reason,
        OptedOut
            | DoNotContact
            | CampaignStopped
            | Dropped
            | GoalReached
            | RepliedFirst
            | LeadMovedOn
            | NumberChanged
    )
}

impl Journey {
    /// [`HOLDOUT`], or the variant. `family` is the first of the journeys that have replaced each other, so a person
    /// keeps their group through new texts and each time that they enter.
    pub fn group_of(&self, family: Uuid, person: &str) -> i16 {
        let hash = Sha256::new().chain_update(family).chain_update(person).finalize();
        let draw =
            |at: usize| i64::from(u32::from_be_bytes([hash[at], hash[at + 1], hash[at + 2], hash[at + 3]]));
        if draw(0) % 100 < self.holdout_percent {
            HOLDOUT
        } else {
            (draw(4) % self.variant_count() as i64) as i16
        }
    }

    /// Whole hours after entry, so a clock change cannot move it. However late the step before was, this one follows
    /// by at least half of the planned time, or by a day if that is less.
    pub fn due_at(&self, step: usize, entered_at: Timestamp, previous_at: Timestamp) -> Option<Timestamp> {
        let hours = |index: usize| Some(TimeDelta::hours(self.steps.get(index)?.after_hours));
        let planned = hours(step)?;
        let gap =
            step.checked_sub(1).and_then(hours).map(|before| ((planned - before) / 2).min(LONGEST_LEAST_GAP));
        Some(gap.map_or(entered_at + planned, |gap| (entered_at + planned).max(previous_at + gap)))
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn journey(hours: &[i64]) -> Journey {
        let text = json!({ "content": "B", "translations": {} });
        let step = |hours| {
            json!({
                "key": "", "kind": "sms", "afterHours": hours, "content": "A", "translations": {}, "variants": [text],
                "trackLinks": false, "overCap": "skip",
            })
        };
        let trigger = json!({ "kind": "list", "variables": [], "isMarketing": false });
        let steps: Vec<_> = hours.iter().map(step).collect();
        serde_json::from_value(json!({ "trigger": trigger, "holdoutPercent": 10, "steps": steps })).unwrap()
    }

    #[test]
    fn groups_have_their_shares_and_never_change() {
        let journey = journey(&[0]);
        let groups: Vec<i16> =
            (0..20_000).map(|index| journey.group_of(Uuid::nil(), &format!("856209{index:07}"))).collect();
        let share = |group| (groups.iter().filter(|&&own| own == group).count() as f64 / 200.0).round();
        assert_eq!([HOLDOUT, 0, 1].map(share), [10.0, 45.0, 45.0]);
        assert_eq!(groups[..8], [0, 1, HOLDOUT, HOLDOUT, 0, 0, 0, 0]);
    }

    #[test]
    fn waits_count_from_entry_across_a_clock_change_and_keep_a_gap_after_a_delay() {
        let at = |text: &str| format!("2026-03-{text}:00:00Z").parse::<Timestamp>().unwrap();
        let journey = journey(&[0, 2, 74]);
        assert_eq!(journey.due_at(2, at("27T09"), at("27T11")), Some(at("30T11")));
        assert_eq!(journey.due_at(1, at("20T09"), at("27T11")), Some(at("27T12")));
        assert_eq!(journey.due_at(2, at("20T09"), at("27T12")), Some(at("28T12")));
        assert_eq!(journey.due_at(3, at("20T09"), at("27T12")), None);
    }
}
