//! Plays the storefront: writes the records that it would put on Kafka.

use std::time::Duration;

use anyhow::Result;
use chrono::TimeDelta;
use domain::{
    activity::{ACTION_TOPICS, Record, VIEW_TOPIC},
    time::Timestamp,
};
use rand::{RngExt, rngs::StdRng};
use serde_json::{Value, json};
use store::{Db, access};
use tokio_util::sync::CancellationToken;
use uuid::Uuid;

use super::{
    OPERATOR, clients,
    listings::{self, CITIES},
};

const PAUSE: Duration = Duration::from_secs(3);
/// A client's steps within this time belong to one visit.
const VISIT_SECONDS: i64 = 600;

/// One step of a client who looks mostly at one city, size and price.
pub fn step(client: usize, at: Timestamp, random: &mut StdRng) -> Record {
    let city =
        if random.random_ratio(5, 6) { client % CITIES.len() } else { random.random_range(0..CITIES.len()) };
    let object = random.random_range(0..listings::IN_A_CITY);
    let object_id = listings::id(city, object);
    let project = json!({
        "ProjectId": listings::project_id(city, object),
        "ProjectName": CITIES[city].1[object % 2],
    });
    let rooms = 1 + client % 3;
    let budget = 50_000 + rooms * 25_000 + client % 2 * 15_000 + random.random_range(0..3) * 10_000;
    let (topic, mut payload) = match random.random_range(0..12) {
        0 | 1 => {
            let rooms = if random.random_ratio(1, 3) { vec![rooms, rooms + 1] } else { vec![rooms] };
            let filter = json!({
                "City": { "CityId": city + 1, "CityName": CITIES[city].0 },
                "Rooms": rooms,
                "Price": { "Min": budget / 2, "Max": budget },
            });
            (
                ACTION_TOPICS[0],
                json!({ "ActionType": "ApplyFilter", "OccurredAt": at, "FilterSnapshot": filter }),
            )
        }
        2 => (
            ACTION_TOPICS[0],
            json!({ "ActionType": "AddToFavorites", "OccurredAt": at, "PropertyObjectId": object_id }),
        ),
        3 => (ACTION_TOPICS[0], json!({ "ActionType": "Search", "OccurredAt": at })),
        _ => {
            let visit =
                clients::stable_id(4, (at.timestamp() / VISIT_SECONDS) as usize * clients::COUNT + client);
            let seconds = random.random_range(8..240);
            (
                VIEW_TOPIC,
                json!({
                    "PropertyObjectId": object_id,
                    "DurationSeconds": seconds,
                    "SessionId": visit,
                    "ViewedAt": at,
                    "FilterSnapshot": { "Project": project },
                }),
            )
        }
    };
    payload["UserId"] = json!(clients::investor(client));
    record(topic, at, payload)
}

fn record(topic: &str, at: Timestamp, payload: Value) -> Record {
    let message = json!({
        "MessageId": Uuid::new_v4(),
        "CreatedAt": at,
        "ContractVersion": 1,
        "AggregateId": Uuid::new_v4(),
        "Payload": payload,
    });
    Record { topic: topic.to_owned(), body: message.to_string().into_bytes(), ..Record::default() }
}

/// Who comes next: the earlier in the list, the more often.
pub fn someone(random: &mut StdRng) -> usize {
    (random.random::<f64>().powi(3) * clients::WITH_ACCOUNT as f64) as usize
}

/// The visits of the day before `now`.
pub fn day(now: Timestamp, random: &mut StdRng) -> Vec<Record> {
    let mut records = Vec::new();
    for _ in 0..random.random_range(8..16) {
        let client = someone(random);
        let start = now - TimeDelta::minutes(random.random_range(20..1400));
        let start = start - TimeDelta::seconds(start.timestamp() % VISIT_SECONDS);
        for index in 0..random.random_range(2..8) {
            records.push(step(client, start + TimeDelta::seconds(index * 80), random));
        }
    }
    records
}

/// Records with the mistakes that producers make.
pub fn broken(now: Timestamp) -> Vec<Record> {
    let view = |client: usize, seconds: i64| {
        json!({
            "UserId": clients::investor(client),
            "PropertyObjectId": listings::id(0, client),
            "DurationSeconds": seconds,
            "SessionId": Uuid::new_v4(),
            "ViewedAt": now,
        })
    };
    let action = |client: usize, action: Value| {
        json!({
            "UserId": clients::investor(client),
            "ActionType": action,
            "OccurredAt": now,
        })
    };
    let mut cut_off = record(VIEW_TOPIC, now, view(1, 30));
    cut_off.body.truncate(120);
    vec![
        cut_off,
        record(ACTION_TOPICS[0], now, action(3, json!(2))),
        record(ACTION_TOPICS[0], now, action(1, json!("AddToFavorites"))),
        record(VIEW_TOPIC, now, view(6, -12)),
        record(VIEW_TOPIC, now, view(2, -95)),
        record(VIEW_TOPIC, now, view(0, -42)),
    ]
}

pub async fn keep_storefront_busy(db: Db, shutdown: CancellationToken) -> Result<()> {
    let mut random: StdRng = rand::make_rng();
    while shutdown.run_until_cancelled(tokio::time::sleep(PAUSE)).await.is_some() {
        let sent = async {
            let operator = access::act_as_sandbox_user(&db, OPERATOR).await?;
            store::activity::receive(&db, &operator, &[step(someone(&mut random), operator.now, &mut random)])
                .await
        };
        if let Err(error) = sent.await {
            tracing::warn!(%error, "the demo's storefront could not send");
        }
    }
    Ok(())
}
