//! A journey: a straight list of steps that a trigger starts for each person, and a goal that says whether it worked.

mod definition;
mod events;
mod filter;
mod input;
mod lift;
mod saved_list;
mod schedule;
mod steps;
mod validate;

pub use definition::{
    Condition, ConditionKind, Goal, GoalKind, Journey, JourneyStep, OverCap, StepKind, StepText, Trigger,
    TriggerKind,
};
pub use events::{CustomerEvent, CustomerEventInput};
pub use filter::{Filter, FilterOperator};
pub use input::{
    ConditionInput, FilterInput, GoalInput, JourneyInput, StepInput, TriggerInput, VariantInput,
};
pub use lift::{Group, Lift, Verdict};
pub use saved_list::{ListOutcome, SavedListInput};
pub use schedule::{EntryRefusal, HOLDOUT, TRIGGER_LIFETIME, ends_journey};
pub use validate::{LEAD_VARIABLES, MAX_STEPS, MAX_TRANSLATIONS, MAX_VARIANTS, Surroundings};

/// The letter of a variant: 0 is A.
pub fn variant_name(variant: usize) -> String {
    char::from(b'A' + variant as u8).to_string()
}

/// The variable that chooses a translation, for a list, a sale or a lead.
pub const LANGUAGE_VARIABLE: &str = "language";

pub fn language_of(variables: &crate::sms::Columns) -> Option<&str> {
    variables.get(LANGUAGE_VARIABLE).map(String::as_str).filter(|tag| !tag.is_empty())
}
