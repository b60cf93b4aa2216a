//! Holds what Leadline said yes to against the outside systems' own records.

use std::collections::{BTreeMap, BTreeSet};

use super::load::{Acknowledged, FIRST_CLIENT, FIRST_SHOPPER};
use crate::support::{campaigns::*, doubles::Receiver, suitecrm::Crm, *};

pub async fn check_feed_and_crm(installation: &Installation, taken: &Acknowledged, crm: &Crm) {
    let sorted = |mut texts: Vec<String>| {
        texts.sort();
        texts
    };
    assert_eq!(
        sorted(installation.texts("SELECT source_message_id::text FROM lead_events").await),
        sorted(taken.events.clone())
    );
    assert_eq!(
        sorted(installation.texts("SELECT reference FROM interest_requests").await),
        sorted(taken.references.clone())
    );
    let people: Vec<String> = crm.state().records.values().map(|record| text(&record["email1"])).collect();
    assert_eq!(
        sorted(people),
        sorted((0..taken.references.len()).map(|step| format!("person{step}@mail.example")).collect())
    );
}

pub async fn check_order(installation: &Installation, webhook: &Receiver) {
    until("every event to reach the webhook", async || {
        let arrived = BTreeSet::from_iter(column(&webhook.accepted(), "eventId"));
        arrived.len() as i64 == installation.count("outbox_events").await
    })
    .await;
    let mut seen = BTreeSet::new();
    let mut reached = BTreeMap::<String, i64>::new();
    for event in webhook.accepted().iter().filter(|event| seen.insert(text(&event["eventId"]))) {
        let sequence = reached.entry(text(&event["aggregateId"])).or_default();
        *sequence += 1;
        assert_eq!(event["sequence"], *sequence);
    }
    assert!(reached.values().any(|&events| events > 3));
}

/// That none is sent twice is checked with the runs' messages.
pub async fn check_conversations(installation: &Installation, taken: &Acknowledged, at_gateways: &[Value]) {
    let clients = numbers(FIRST_CLIENT..FIRST_CLIENT + taken.conversations);
    let numbers_of = async |rows: &str| {
        installation.texts(&format!("SELECT isdn FROM messages WHERE {rows} ORDER BY 1")).await
    };
    assert_eq!(numbers_of("kind = 'reply'").await, clients);
    assert_eq!(numbers_of("kind = 'text'").await, clients);
    let texted = column(at_gateways, "to");
    let sent = numbers_of("state IN ('sent', 'delivered')").await;
    assert!(!sent.is_empty() && sent.iter().all(|number| texted.contains(number)));
    // The clock's leaps make those that waited for the gateway too late.
    let late = numbers_of("reason = 'too_late'").await;
    assert!(!late.iter().any(|number| texted.contains(number)));
    let unknown = numbers_of("state = 'unknown'").await.len();
    assert_eq!(sent.len() + late.len() + unknown, clients.len());
    println!("{} single messages sent, {} too late, {unknown} unknown", sent.len(), late.len());
}

/// Returns how many entered the journey, once each of them has all three steps.
pub async fn check_entries(installation: &Installation, taken: &Acknowledged) -> usize {
    installation.wait_for_count("journey_inputs", 0).await;
    let entered = installation.texts("SELECT person FROM journey_entries").await;
    // The clock does not stop for triggers while a new primary is in doubt, so a leap can make them a day old.
    let too_old = "SELECT isdn FROM journey_refusals WHERE reason = 'too_old' EXCEPT SELECT person FROM journey_entries";
    let too_old = installation.texts(too_old).await;
    println!("{} entered the journey, and {} came too late", entered.len(), too_old.len());
    let mut explained = [&entered[..], &too_old].concat();
    explained.sort();
    assert_eq!(explained, numbers(FIRST_SHOPPER..FIRST_SHOPPER + taken.conversations));
    assert!(too_old.len() < entered.len());
    installation.wait_for_count("deliveries WHERE entry_id IS NOT NULL", 3 * entered.len() as i64).await;
    entered.len()
}

/// Each of `people` is due three messages. Returns how many were sent, and how many are unknown.
pub async fn check_messages(
    installation: &Installation,
    people: usize,
    at_gateways: &[Value],
) -> (usize, usize) {
    let mut texted = BTreeSet::new();
    for part in at_gateways {
        assert!(
            texted.insert(format!("{} {}", text(&part["to"]), text(&part["text"]))),
            "texted twice: {part}"
        );
    }
    let logged =
        "SELECT isdn || ' ' || coalesce(day, step::text) || ' text' FROM deliveries JOIN campaign_runs run ON run.id = run_id
         WHERE state";
    let sent = installation.texts(&format!("{logged} IN ('sent', 'delivered')")).await;
    let unknown = installation.texts(&format!("{logged} = 'unknown'")).await;
    assert!(sent.iter().all(|message| texted.contains(message)));
    assert_eq!(sent.len() + unknown.len(), people * 3);
    // A fault may cost the messages that were in flight, which is a small share of them all.
    assert!(unknown.len() * 10 <= sent.len(), "{} are unknown and {} sent", unknown.len(), sent.len());
    (sent.len(), unknown.len())
}
