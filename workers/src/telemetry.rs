//! The activity consumer's log lines and metrics. Dashboards and alerts rely on these names.

use std::{collections::BTreeMap, time::Duration};

use domain::{
    activity::{CONTRACT_VERSION, Content, EventType, Outcome},
    named::Named,
};
use metrics::{Counter, counter, gauge, histogram};
use store::{
    activity::{Processed, Written},
    trace,
};
use tracing::field::display;

const DURATION: &str = "crm_activity_consume_duration_ms";
const CUSTOMER_EVENTS: &str = "leadline_customer_events_total";
const RETRIES: &str = "crm_activity_retries_total";
const LAG: &str = "crm_activity_lag_seconds";

/// Starts every series at zero, so that an alert sees its first increase.
pub fn register_metrics() {
    for (name, help) in [
        ("crm_activity_appended_total", "Records that were added to a feed"),
        ("crm_activity_skipped_total", "Records that were left out, by reason"),
        ("crm_activity_dlq_total", "Records that became dead letters"),
        (RETRIES, "Batches of activity that had to be tried again"),
        (CUSTOMER_EVENTS, "Customer events from Kafka, by what came of them"),
        ("leadline_jobs_total", "Jobs that have ended, by queue and result"),
        ("leadline_sms_total", "Messages that were handed to a gateway, by what came of it"),
        ("leadline_outbox_attempts_total", "Attempts to deliver an event, by destination and result"),
    ] {
        metrics::describe_counter!(name, help);
    }
    metrics::describe_gauge!(LAG, "Age of the oldest record in the latest batch");
    metrics::describe_histogram!(DURATION, "Milliseconds that a batch took to write");
    for &outcome in Outcome::ALL {
        for &event_type in EventType::ALL {
            outcome_counter(outcome, Some(event_type)).increment(0);
        }
    }
    counter!(RETRIES).increment(0);
    gauge!(LAG).set(0);
    let _registered = histogram!(DURATION);
}

pub fn count_retry() {
    counter!(RETRIES).increment(1);
}

/// Called after the batch has committed.
pub fn report(Written { processed: batch, is_fresh }: &Written, took: Duration) {
    if batch.is_empty() {
        return;
    }
    tracing::info!(target: "activity", records = batch.len(), duration_ms = took.as_millis() as u64, "consumed");
    histogram!(DURATION).record(took.as_secs_f64() * 1000.0);
    if *is_fresh
        && let Some(lag) = batch.iter().filter_map(|item| Some(item.at - item.reading.created_at?)).max()
    {
        gauge!(LAG).set(lag.as_seconds_f64().max(0.0));
    }
    let mut counts: BTreeMap<(Outcome, Option<EventType>), u64> = BTreeMap::new();
    for item in batch {
        if item.customer_event_of.is_some() {
            counter!(CUSTOMER_EVENTS, "outcome" => item.decision.outcome.as_str()).increment(1);
            continue;
        }
        *counts.entry((item.decision.outcome, item.reading.event_type)).or_default() += 1;
        log(item);
    }
    for ((outcome, event_type), count) in counts {
        outcome_counter(outcome, event_type).increment(count);
    }
}

fn outcome_counter(outcome: Outcome, event_type: Option<EventType>) -> Counter {
    match outcome {
        Outcome::Appended => {
            counter!("crm_activity_appended_total", "type" => event_type.map_or("", Named::as_str))
        }
        Outcome::DeadLettered => counter!("crm_activity_dlq_total"),
        skipped => counter!("crm_activity_skipped_total", "reason" => skipped.as_str()),
    }
}

fn log(Processed { traceparent, reading, decision, .. }: &Processed) {
    let traceparent = traceparent.as_deref();
    let _trace = traceparent.and_then(trace::parse).map(|parent| {
        let span = tracing::info_span!(
            "activity",
            otel.kind = "consumer",
            trace_id = %parent.trace_id(),
            parent_span_id = %parent.span_id()
        );
        trace::continuing(span, traceparent).entered()
    });
    let message_id = reading.message_id.map(display);
    if let Some(version) = reading.contract_version.filter(|&version| version != CONTRACT_VERSION) {
        tracing::warn!(
            target: "activity",
            MessageId = message_id,
            ContractVersion = version,
            "unexpected contract version"
        );
    }
    macro_rules! outcome {
        ($level:ident) => {
            tracing::$level!(
                target: "activity",
                MessageId = message_id,
                AggregateId = reading.aggregate_id.map(display),
                LeadEventType = reading.event_type.map(display),
                LeadId = decision.lead.as_ref().map(|(lead, _)| display(lead)),
                "{}",
                decision.outcome
            )
        };
    }
    if decision.outcome == Outcome::DeadLettered
        || matches!(reading.content, Content::Unmapped { known: false })
    {
        outcome!(warn);
    } else {
        outcome!(info);
    }
}
