//! The rules of a journey's trigger and goal. `steps` has those of its steps.

use super::{
    Filter, Goal, GoalInput, GoalKind, Journey, JourneyInput, JourneyStep, Trigger, TriggerInput,
    TriggerKind,
    events::{MAX_VARIABLES, event_name, variable_name},
    steps::{StepReader, check_sequence},
};
use crate::{
    fault::{Code, Fault, Faults},
    signals::SignalCode,
    sms::Wording,
    stages::Stages,
    text,
};

pub const MAX_STEPS: usize = 20;
/// With A.
pub const MAX_VARIANTS: usize = 4;
pub const MAX_TRANSLATIONS: usize = 20;
/// A lead brings these, and the company's own fields by their keys.
pub const LEAD_VARIABLES: [&str; 6] = ["name", "firstName", "agent", "source", "opportunity", "tags"];
const USUAL_GOAL_DAYS: i64 = 7;
const MAX_GOAL_DAYS: i64 = 90;

/// What a company has, as far as a journey depends on it.
pub struct Surroundings {
    /// With the columns of its sales.
    pub wording: Wording,
    pub lead_fields: Vec<String>,
    pub stages: Stages,
    pub has_ocs: bool,
    pub has_sales_database: bool,
    /// Where handsets reach tracked links.
    pub site: Option<String>,
    /// Those that the trigger's latest events had. `None` if there has been no such event.
    pub event_variables: Option<Vec<String>>,
}

impl Surroundings {
    /// What a text of this trigger may use, apart from the built-in variables.
    pub fn variables(&self, kind: TriggerKind, declared: &[String]) -> Vec<String> {
        let mut names = match kind {
            TriggerKind::Sales => self.wording.columns.clone(),
            TriggerKind::Event | TriggerKind::List => {
                let seen = self.event_variables.iter().flatten().filter(|_| kind == TriggerKind::Event);
                seen.chain(declared)
                    .chain(&self.wording.columns)
                    .cloned()
                    .chain(["name".to_owned()])
                    .collect()
            }
            _ => {
                LEAD_VARIABLES.map(String::from).into_iter().chain(self.lead_fields.iter().cloned()).collect()
            }
        };
        names.sort();
        names.dedup();
        names
    }

    /// Nothing tells yet what the trigger will bring. A list's columns are checked once it has been uploaded.
    fn are_columns_open(&self, kind: TriggerKind) -> bool {
        kind == TriggerKind::List || kind == TriggerKind::Event && self.event_variables.is_none()
    }
}

impl JourneyInput {
    /// The name of the event that starts it, as it is stored.
    pub fn trigger_event(&self) -> Option<String> {
        let is_event = self.trigger.kind.as_deref() == Some("event");
        event_name(self.trigger.name.as_deref().filter(|_| is_event), "").ok()
    }
    /// `None` only after a fault.
    pub(crate) fn journey(&self, around: &Surroundings, faults: &mut Faults) -> Option<Journey> {
        let kind =
            faults.check(text::choice(self.trigger.kind.as_deref().unwrap_or_default(), "/trigger/kind"));
        let trigger = kind.map(|kind| trigger(kind, &self.trigger, around, faults));
        let goal = self.goal.as_ref().and_then(|input| goal(input, trigger.as_ref(), around, faults));
        if self.goal.is_none() && self.holdout_percent > Some(0) {
            faults.push(Code::HoldoutNeedsGoal.at("/holdoutPercent"));
        }

        match self.steps.len() {
            0 => faults.push(Code::Required.at("/steps")),
            1..=MAX_STEPS => {}
            _ => faults.push(Code::TooMany.at("/steps").number("max", MAX_STEPS)),
        }
        let kind = kind.unwrap_or(TriggerKind::List);
        let reader = StepReader {
            around,
            trigger: kind,
            variables: around.variables(kind, &self.trigger.variables),
            are_columns_open: around.are_columns_open(kind),
        };
        let steps = self.steps.iter().take(MAX_STEPS).enumerate();
        let steps: Vec<JourneyStep> = steps.map(|(index, step)| reader.read(index, step, faults)).collect();
        check_sequence(&steps, kind, goal.as_ref(), faults);

        Some(Journey {
            trigger: trigger?,
            goal,
            holdout_percent: self.holdout_percent.unwrap_or(0),
            reentry_days: self.reentry_days,
            steps,
        })
    }
}

fn trigger(kind: TriggerKind, input: &TriggerInput, around: &Surroundings, faults: &mut Faults) -> Trigger {
    let typed = input.name.as_deref();
    let name = match kind {
        TriggerKind::Event => faults.check(event_name(typed, "/trigger/name")),
        TriggerKind::Signal => faults.check(signal(typed.unwrap_or_default())),
        TriggerKind::Stage => {
            faults.check(around.stages.choose(typed, "/trigger/name")).map(|stage| stage.key.clone())
        }
        _ => None,
    };
    if input.variables.len() > MAX_VARIABLES {
        faults.push(Code::TooMany.at("/trigger/variables").number("max", MAX_VARIABLES));
    }
    let declared = input
        .variables
        .iter()
        .take(MAX_VARIABLES)
        .filter(|_| matches!(kind, TriggerKind::Event | TriggerKind::List));
    let variables: Vec<String> =
        declared.filter_map(|name| faults.check(variable_name(name, "/trigger/variables"))).collect();
    let filter = input.filter.as_ref().and_then(|filter| Filter::from_input(filter, faults));
    if let Some(Filter { column, .. }) = &filter {
        let pointer = "/trigger/filter/column";
        let known = around.variables(kind, &variables);
        if around.are_columns_open(kind) {
            faults.check(variable_name(column, pointer));
        } else if !known.contains(column) {
            faults.push(Code::ChoiceInvalid.at(pointer).text("choices", known.join(", ")));
        }
    }
    Trigger {
        kind,
        name,
        filter,
        variables,
        is_marketing: input.is_marketing && kind == TriggerKind::InterestRequest,
    }
}

/// What waits for an agent is no reason to text. A journey's own task would also start the next journey.
fn signal(typed: &str) -> Result<String, Fault> {
    let usable = SignalCode::that_start_journeys().map(|code| code.to_string());
    let usable: Vec<String> = usable.collect();
    let found = usable.iter().find(|code| code.eq_ignore_ascii_case(typed.trim())).cloned();
    found.ok_or_else(|| Code::ChoiceInvalid.at("/trigger/name").text("choices", usable.join(", ")))
}

fn goal(
    input: &GoalInput,
    trigger: Option<&Trigger>,
    around: &Surroundings,
    faults: &mut Faults,
) -> Option<Goal> {
    let days = input.within_days.unwrap_or(USUAL_GOAL_DAYS);
    faults.check(text::within(days, "/goal/withinDays", 1..=MAX_GOAL_DAYS));
    let kind = faults.check(text::choice(input.kind.as_deref().unwrap_or_default(), "/goal/kind"))?;
    let name = (kind == GoalKind::Event)
        .then(|| faults.check(event_name(input.name.as_deref(), "/goal/name")))
        .flatten();
    match (kind, trigger.map(|trigger| (trigger.kind, &trigger.name))) {
        (GoalKind::Event, Some((TriggerKind::Event, started_by)))
            if name.is_some() && *started_by == name =>
        {
            faults.push(Code::GoalIsTrigger.at("/goal/name"));
        }
        (GoalKind::Sale, Some((TriggerKind::Sales, _))) => faults.push(Code::GoalIsTrigger.at("/goal/kind")),
        (GoalKind::Sale, _) if !around.has_sales_database => {
            faults.push(Code::SalesNotConfigured.at("/goal/kind"))
        }
        (GoalKind::Login, _) if !around.has_ocs => faults.push(Code::JourneyNeedsOcs.at("/goal/kind")),
        _ => {}
    }
    Some(Goal { kind, name, within_days: days })
}
