//! The tables of transitions in `domain`, each with the column that must obey it.

use domain::{
    activity::ReplayTransition,
    campaigns::{CampaignTransition, RunTransition},
    cohorts::CohortTransition,
    dead_letters::DeadLetterTransition,
    leads::ImportTransition,
    named::{Named, names},
    outbox::DeliveryTransition,
    sms::MessageTransition,
    states::Transition,
};

pub struct Machine {
    /// Its heading in docs/states.md.
    pub heading: &'static str,
    pub table: &'static str,
    pub column: &'static str,
    pub states: Vec<String>,
    pub initial: Vec<String>,
    /// From, to, and the transition's name.
    pub steps: Vec<(&'static str, &'static str, String)>,
}

fn machine<T: Transition>(heading: &'static str, table: &'static str, column: &'static str) -> Machine {
    let steps = T::ALL.iter().flat_map(|&transition| {
        let step =
            move |source: &T::State| (source.as_str(), transition.target_name(), format!("{transition:?}"));
        transition.sources().iter().map(step)
    });
    Machine {
        heading,
        table,
        column,
        states: names(T::State::ALL),
        initial: names(T::INITIAL),
        steps: steps.collect(),
    }
}

pub fn machines() -> Vec<Machine> {
    vec![
        machine::<CampaignTransition>("Campaign", "campaigns", "status"),
        machine::<CohortTransition>("Cohort", "cohorts", "status"),
        machine::<RunTransition>("Run", "campaign_runs", "status"),
        machine::<MessageTransition>("Message", "deliveries", "state"),
        machine::<DeliveryTransition>("Delivery", "outbox_deliveries", "state"),
        machine::<DeadLetterTransition>("Dead letter", "dead_letters", "state"),
        machine::<ImportTransition>("Import", "lead_imports", "status"),
        machine::<ReplayTransition>("Replay", "replays", "status"),
    ]
}

/// Triggers that refuse a step which a table lacks. With them, every test checks every statement that it reaches.
pub fn guards() -> String {
    let mut sql = "CREATE FUNCTION refuse_step() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
        RAISE 'no transition of % leads from % to %',
            TG_TABLE_NAME, to_jsonb(OLD) ->> TG_ARGV[0], to_jsonb(NEW) ->> TG_ARGV[0];
    END $$;"
        .to_owned();
    for Machine { table, column, initial, steps, .. } in machines() {
        let steps: Vec<String> = steps.iter().map(|(from, to, _)| format!("('{from}', '{to}')")).collect();
        sql += &format!(
            "CREATE TRIGGER guard_start BEFORE INSERT ON {table} FOR EACH ROW
                 WHEN (NEW.{column} NOT IN ('{}')) EXECUTE FUNCTION refuse_step({column});
             CREATE TRIGGER guard_step BEFORE UPDATE ON {table} FOR EACH ROW
                 WHEN (OLD.{column} <> NEW.{column} AND (OLD.{column}, NEW.{column}) NOT IN ({}))
                 EXECUTE FUNCTION refuse_step({column});",
            initial.join("', '"),
            steps.join(", ")
        );
    }
    sql
}
