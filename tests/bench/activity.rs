//! From the broker, and from HTTP, to committed feed rows.

use std::time::{Duration, Instant};

use futures::{TryStreamExt, future::join_all};
use rdkafka::{
    Offset, TopicPartitionList,
    consumer::{BaseConsumer, Consumer},
    producer::BaseRecord,
};
use sqlx::{Connection, PgConnection};

use crate::{
    measure::*,
    support::{broker::Broker, kafka::Kafka, storefront::*, *},
};

const LEADS: usize = 10_000;
const PARTITIONS: usize = 6;

/// Each investor keeps to one partition, as the producer's key makes it.
fn record(index: usize, seconds: i64) -> (i32, String) {
    let investor = index * 7919 % LEADS;
    let at = chrono::DateTime::from_timestamp(seconds, 0).unwrap().to_rfc3339();
    (
        (investor % PARTITIONS) as i32,
        view_at(&format!("00000000-0000-4000-8000-{investor:012}"), 30, &at).to_string(),
    )
}

async fn with_leads(settings: &str) -> Installation {
    let installation = Installation::new(settings).await;
    installation.execute(&format!(
        "INSERT INTO leads (id, tenant_id, name, investor_user_id, expires_at)
         SELECT gen_random_uuid(), 'acme', 'A client', ('00000000-0000-4000-8000-' || lpad(n::text, 12, '0'))::uuid,
             '2100-01-01' FROM generate_series(0, {LEADS} - 1) n;
         ANALYZE leads"
    )).await;
    settle(&installation).await;
    installation
}

async fn appended(installation: &Installation, events: usize) {
    wait_until(
        installation,
        &format!("SELECT sum(count) = {events} FROM activity_counts WHERE outcome = 'appended'"),
    )
    .await;
}

async fn broker_with(records: &[(i32, String)]) -> (Broker, Kafka) {
    let (broker, kafka) = Broker::with(&["--storage-engine", "memory://bench/"], PARTITIONS as i32).await;
    for chunk in records.chunks(12_000) {
        kafka.publish(
            chunk.iter().map(|(partition, body)| {
                BaseRecord::to(VIEWS).partition(*partition).payload(body.as_bytes())
            }),
        );
    }
    (broker, kafka)
}

async fn reading_from(kafka: &Kafka) -> Installation {
    with_leads(&format!("[kafka]\nbrokers = \"{}\"\ngroup = \"{}\"", kafka.brokers, uuid())).await
}

async fn start_reading(installation: &Installation) -> Process {
    let worker = installation.start("work").await;
    until("partitions", async || worker.output().contains("Kafka partitions assigned")).await;
    worker
}

/// The same flood, all of it fresh, so that every lead gets signals. In the baseline no lead is ever examined.
pub async fn signals() {
    const NO_SIGNALS: &str =
        "CREATE FUNCTION nothing() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RETURN NULL; END';
        CREATE TRIGGER nothing BEFORE INSERT ON touched_leads FOR EACH ROW EXECUTE FUNCTION nothing()";
    let an_hour_ago = std::time::UNIX_EPOCH.elapsed().unwrap().as_secs() as i64 - 3600;
    let records: Vec<(i32, String)> =
        (0..sized(1_000_000)).map(|index| record(index, an_hour_ago + index as i64 / 1000)).collect();
    let (_broker, kafka) = broker_with(&records).await;
    let flood = async |has_signals: bool| {
        let installation = reading_from(&kafka).await;
        if !has_signals {
            installation.execute(NO_SIGNALS).await;
        }
        let worker = start_reading(&installation).await;
        let rate = per_second(records.len(), appended(&installation, records.len())).await;
        let delay = milliseconds(wait_until(&installation, "NOT EXISTS (TABLE touched_leads)")).await;
        assert_eq!(
            installation.count("lead_work WHERE today_rank IS NOT NULL").await,
            if has_signals { LEADS as i64 } else { 0 }
        );
        let peak = peak_mb(&worker);
        drop(worker);
        installation.remove().await;
        (rate, delay, peak)
    };
    let mut comparison = Comparison::default();
    let mut delays = Vec::new();
    for _ in runs() {
        let (rate, delay, peak) = flood(true).await;
        comparison.add(rate, flood(false).await.0, peak);
        delays.push(delay / 1000.0);
    }
    comparison.print("activity with signals against without", "events/s", "0.9 or more");
    println!("the last signal follows the last event by {:.1} s", percentile(delays, 50));
}

fn old_records() -> Vec<(i32, String)> {
    (0..sized(1_000_000)).map(|index| record(index, 1_785_900_000 + index as i64)).collect()
}

pub async fn run() {
    let records = old_records();
    let (_broker, kafka) = broker_with(&records).await;
    println!("the broker alone: {:.0} events/s", bare_read(&kafka, records.len()));
    let [mut to_copy, mut to_single] = [(); 2].map(|()| Comparison::default());
    for _ in runs() {
        let installation = reading_from(&kafka).await;
        let worker = start_reading(&installation).await;
        let ours = per_second(records.len(), appended(&installation, records.len())).await;
        let peak = peak_mb(&worker);
        drop(worker);
        assert_eq!(installation.count("lead_events").await, records.len() as i64);
        let copy = copy_rate(&installation, "lead_events", "seq", records.len()).await;
        to_copy.add(ours, copy, peak);
        to_single.add(ours, one_at_a_time(&installation, records.len() / 10).await, peak);
        installation.remove().await;
    }
    to_copy.print("Kafka against COPY", "events/s", "0.7 or more, under 150 MB");
    to_single.print("Kafka against a transaction a message", "events/s", "5 or more");
}

pub async fn by_http() {
    let records = old_records();
    let mut comparison = Comparison::default();
    for _ in runs() {
        let (installation, ours, peak) = post_all(&records).await;
        comparison.add(ours, copy_rate(&installation, "lead_events", "seq", records.len()).await, peak);
        installation.remove().await;
    }
    comparison.print("HTTP against COPY", "events/s", "0.5 or more");
}

fn bare_read(kafka: &Kafka, events: usize) -> f64 {
    let consumer: BaseConsumer = Kafka::client(&kafka.brokers)
        .set("group.id", "bare")
        .set("fetch.queue.backoff.ms", "20")
        .create()
        .unwrap();
    let mut all = TopicPartitionList::new();
    (0..PARTITIONS as i32)
        .for_each(|partition| all.add_partition_offset(VIEWS, partition, Offset::Beginning).unwrap());
    consumer.assign(&all).unwrap();
    let started = Instant::now();
    (0..events).for_each(|_| drop(consumer.poll(Duration::from_secs(30)).unwrap().unwrap()));
    events as f64 / started.elapsed().as_secs_f64()
}

async fn post_all(records: &[(i32, String)]) -> (Installation, f64, f64) {
    let installation = with_leads("").await;
    let process = installation.start("up").await;
    let batch = |chunk: &[(i32, String)]| {
        format!(
            "[{}]",
            chunk
                .iter()
                .map(|(_, body)| format!("{{\"topic\":\"{VIEWS}\",\"message\":{body}}}"))
                .collect::<Vec<_>>()
                .join(",")
        )
    };
    let (batches, operator): (Vec<String>, _) =
        (records.chunks(1000).map(batch).collect(), process.api("operator"));
    let post = async {
        for batch in batches {
            operator.upload("/activity", batch).await.expect(202);
        }
        appended(&installation, records.len()).await;
    };
    let rate = per_second(records.len(), post).await;
    (installation, rate, peak_mb(&process))
}

/// The rows that Leadline wrote, in its order, into the emptied table.
pub async fn copy_rate(installation: &Installation, table: &str, order: &str, events: usize) -> f64 {
    let mut connection = PgConnection::connect(&installation.database_url).await.unwrap();
    let rows: Vec<_> = connection
        .copy_out_raw(&format!("COPY (SELECT * FROM {table} ORDER BY {order}) TO STDOUT"))
        .await
        .unwrap()
        .try_collect()
        .await
        .unwrap();
    let rows = rows.concat();
    installation.execute(&format!("TRUNCATE {table}")).await;
    settle(installation).await;
    let copy = async {
        let mut copy = connection.copy_in_raw(&format!("COPY {table} FROM STDIN")).await.unwrap();
        copy.read_from(rows.as_slice()).await.unwrap();
        assert_eq!(copy.finish().await.unwrap(), events as u64);
    };
    per_second(events, copy).await
}

/// On a tenth of the rows, to save time. The smaller table can only favour it.
async fn one_at_a_time(installation: &Installation, events: usize) -> f64 {
    let query = sqlx::query_as(
        "SELECT lead_id, occurred_at, source_message_id, payload::text FROM lead_events ORDER BY seq
         LIMIT $1",
    );
    let mut rows: Vec<(uuid::Uuid, domain::time::Timestamp, uuid::Uuid, String)> =
        query.bind(events as i64).fetch_all(&installation.sql).await.unwrap();
    rows.sort_by_key(|row| row.0.as_u128() % PARTITIONS as u128);
    installation.execute("TRUNCATE lead_events").await;
    settle(installation).await;
    let partitions = rows.chunk_by(|a, b| a.0.as_u128() % PARTITIONS as u128 == b.0.as_u128() % PARTITIONS as u128).map(async |rows| {
        let mut connection = PgConnection::connect(&installation.database_url).await.unwrap();
        for (lead, at, id, payload) in rows {
            let mut tx = connection.begin().await.unwrap();
            let insert = "INSERT INTO lead_events (lead_id, occurred_at, source_message_id, payload, tenant_id,
                     type) VALUES ($1, $2, $3, $4::jsonb, 'acme', 'PropertyObjectViewed') ON CONFLICT DO NOTHING";
            sqlx::query(insert).bind(lead).bind(at).bind(id).bind(payload).execute(&mut *tx).await.unwrap();
            let update = "UPDATE leads SET last_event_at = greatest(last_event_at, $2),
                     engagement = engagement + 1, last_seq = currval('timeline_seq') WHERE id = $1";
            sqlx::query(update).bind(lead).bind(at).execute(&mut *tx).await.unwrap();
            tx.commit().await.unwrap();
        }
    });
    per_second(events, join_all(partitions)).await
}
