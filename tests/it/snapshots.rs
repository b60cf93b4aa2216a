//! What outside programs and stored data rely on. A change to one of these snapshots may add a name.
//! One that removes or changes a name needs a migration, or an upgrade step in CHANGELOG.md.

use std::fmt::Write;

use domain::{
    access::{Role, TokenScope},
    activity::{EventType, Outcome, Payload, ReplayScope, ReplayStatus},
    alerts::Alert,
    business::BusinessSettings,
    campaigns::{
        CampaignStatus, CampaignType, Day, Definition, EventCampaignType, LoginStatus, ResendOrder,
        RunStatus, ScanSchedule,
    },
    cohorts::{CohortStatus, LeftOut, Rehearsal},
    columns::{ColumnUse, Purpose},
    company::SetupStep,
    connections::{ConnectionKind, ConnectionRole, ConnectionStatus, Passed},
    conversations::MessageKind,
    dates::DateOrder,
    dead_letters::{AttemptOutcome, DeadLetterSource, DeadLetterState},
    fault::{Code, Fault},
    journeys::{
        ConditionKind, EntryRefusal, FilterOperator, GoalKind, ListOutcome, OverCap, StepKind, TriggerKind,
        Verdict,
    },
    lead_settings::LeadSettings,
    leads::{
        Channel, ContactOutcome, HistoryKind, ImportKind, ImportStatus, ImportedRow, LeadStatus, OnKnown,
    },
    listings::FitCode,
    named::Named,
    notifications::NotificationKind,
    outbox::{CrmFinding, DeliveryState, DestinationKind, DestinationState, EventKind},
    own_fields::FieldKind,
    people::Likeness,
    signals::{SignalCode, SignalDetail},
    sms::{MessageReason, MessageState, ReplyIntent},
    tasks::Later,
    wants::Wants,
    website::WebsiteEventType,
};
use insta::assert_snapshot;
use serde::{Serialize, de::DeserializeOwned};
use store::{
    audit::Action,
    cohorts::Source,
    imports::RowState,
    journeys::holds::HoldDecision,
    leads::{
        BulkAction, ContactFilter, EntryKind, HistoryDetail, LeadFilter, LeadSort, LeadStatusFilter,
        NextStepFilter,
    },
    privacy::HoldingKind,
    queue::Job,
    restore::DatabaseEvent,
};

use crate::support::*;

#[tokio::test]
async fn the_api_documents_keep_their_names() {
    let (_installation, process) = Installation::up("").await;
    for name in ["openapi", "asyncapi"] {
        let document = process.public().get(&format!("/api/{name}.json")).await.expect(200);
        assert_snapshot!(name, serde_json::to_string_pretty(&document).unwrap());
    }
}

fn help_with_subcommands(command: &[&str]) -> String {
    let output = binary().args(command).arg("--help").output().unwrap();
    let help = String::from_utf8(output.stdout).unwrap();
    let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1);
    let subcommands = listed.map_while(|line| line.split_whitespace().next()).filter(|name| *name != "help");
    let below: String = subcommands.map(|name| help_with_subcommands(&[command, &[name]].concat())).collect();
    format!("$ leadline {}\n{help}\n{below}", command.join(" "))
}

#[test]
fn the_command_line_keeps_its_commands_and_flags() {
    assert_snapshot!("command_line", help_with_subcommands(&[]));
}

/// The refusal of an unknown key lists the known ones, if `section` is a table of fixed keys.
fn keys_below(section: &str, keys: &mut String) {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, format!("{section}no_such_key = 1")).unwrap();
    let output = binary().arg("doctor").arg("--config").arg(file.path()).output().unwrap();
    let refusal = String::from_utf8(output.stderr).unwrap();
    let Some((_, known)) = refusal.trim().split_once("the keys there are ") else { return };
    for key in known.split(", ") {
        writeln!(keys, "{section}{key}").unwrap();
        keys_below(&format!("{section}{key}.{}", if key == "tenants" { "NAME." } else { "" }), keys);
    }
}

#[test]
fn the_settings_keep_their_keys() {
    let mut keys = String::new();
    keys_below("", &mut keys);
    assert_snapshot!("settings", keys);
}

fn names<T: Named + Serialize>() -> String {
    let lines = T::ALL.iter().map(|value| {
        assert_eq!(json!(value), value.as_str());
        format!("{} {}\n", T::LABEL_PREFIX, value.as_str())
    });
    lines.collect()
}

#[test]
fn every_code_and_state_keeps_its_name() {
    let all = [
        names::<Action>(),
        names::<Alert>(),
        names::<AttemptOutcome>(),
        names::<CampaignStatus>(),
        names::<CampaignType>(),
        names::<Code>(),
        names::<CohortStatus>(),
        names::<ConnectionKind>(),
        names::<ConnectionRole>(),
        names::<ConnectionStatus>(),
        names::<Passed>(),
        names::<SetupStep>(),
        names::<TokenScope>(),
        names::<CrmFinding>(),
        names::<DatabaseEvent>(),
        names::<DateOrder>(),
        names::<Day>(),
        names::<DeadLetterSource>(),
        names::<DeadLetterState>(),
        names::<MessageReason>(),
        names::<MessageState>(),
        names::<DestinationKind>(),
        names::<DestinationState>(),
        names::<EntryKind>(),
        names::<EventCampaignType>(),
        names::<EventKind>(),
        names::<EventType>(),
        names::<HistoryKind>(),
        names::<ImportKind>(),
        names::<ImportStatus>(),
        names::<LeadSort>(),
        names::<LeadStatus>(),
        names::<LeadStatusFilter>(),
        names::<LeftOut>(),
        names::<LoginStatus>(),
        names::<NotificationKind>(),
        names::<ResendOrder>(),
        names::<DeliveryState>(),
        names::<Outcome>(),
        names::<ReplayStatus>(),
        names::<Role>(),
        names::<RunStatus>(),
        names::<ColumnUse>(),
        names::<FieldKind>(),
        names::<HoldingKind>(),
        names::<Likeness>(),
        names::<OnKnown>(),
        names::<Purpose>(),
        names::<RowState>(),
        names::<BulkAction>(),
        names::<Channel>(),
        names::<ContactFilter>(),
        names::<ContactOutcome>(),
        names::<FitCode>(),
        names::<Later>(),
        names::<store::search::FoundKind>(),
        names::<NextStepFilter>(),
        names::<SignalCode>(),
        names::<WebsiteEventType>(),
        names::<MessageKind>(),
        names::<ReplyIntent>(),
        names::<TriggerKind>(),
        names::<GoalKind>(),
        names::<ConditionKind>(),
        names::<StepKind>(),
        names::<OverCap>(),
        names::<FilterOperator>(),
        names::<EntryRefusal>(),
        names::<Verdict>(),
        names::<ListOutcome>(),
        names::<HoldDecision>(),
    ];
    let declared: usize = ["domain/src", "store/src"]
        .into_iter()
        .flat_map(source_files)
        .map(|(_, source)| source.matches("named_enum! {").count())
        .sum();
    assert_eq!(all.len(), declared, "a named enum is missing from this list");
    assert_snapshot!("names", all.concat());
}

fn written_again<T: Serialize + DeserializeOwned>(stored: &Value) -> Value {
    json!(T::deserialize(stored).unwrap())
}

#[test]
fn stored_json_is_read_and_written_without_losing_a_field() {
    for case in cases("stored-json.jsonl") {
        let stored = &case["json"];
        let written = match case["of"].as_str().unwrap() {
            "business settings" => written_again::<BusinessSettings>(stored),
            "cohort source" => written_again::<Source>(stored),
            "definition" => written_again::<Definition>(stored),
            "fault" => written_again::<Fault>(stored),
            "history detail" => written_again::<HistoryDetail>(stored),
            "import row" => written_again::<ImportedRow>(stored),
            "job" => written_again::<Job>(stored),
            "lead settings" => written_again::<LeadSettings>(stored),
            "saved filter" => written_again::<LeadFilter>(stored),
            "signal detail" => written_again::<SignalDetail>(stored),
            "wants" => written_again::<Wants>(stored),
            "rehearsal" => written_again::<Rehearsal>(stored),
            "replay scope" => written_again::<ReplayScope>(stored),
            "scan schedule" => written_again::<ScanSchedule>(stored),
            event_type => json!(Payload::from_stored(event_type.parse().unwrap(), stored.clone()).unwrap()),
        };
        for (field, value) in stored.as_object().unwrap() {
            assert_eq!(&written[field], value, "{field} of {case}");
        }
    }
}
