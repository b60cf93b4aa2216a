//! Events to a webhook: a backlog until each is recorded as delivered, and then single ones while idle.

use std::time::{Duration, Instant};

use crate::{
    measure::*,
    support::{doubles::SECRET, peer::Peer, *},
};

const SINGLES: usize = 200;

fn our_events(count: usize) -> String {
    format!(
        "WITH events AS (
             INSERT INTO outbox_events (id, type, aggregate_id, sequence, data)
             SELECT gen_random_uuid(), 'CampaignRunCompleted', gen_random_uuid(), 1,
                 jsonb_build_object('run_id', gen_random_uuid()) FROM generate_series(1, {count})
             RETURNING id, aggregate_id
         )
         INSERT INTO outbox_deliveries (event_id, destination_id, aggregate_id, sequence, urgent, retry_at)
         SELECT events.id, destination.id, aggregate_id, 1, false, clock_timestamp()
         FROM events, destinations destination WHERE tenant_id = 'acme' AND kind = 'webhook';
         INSERT INTO apalis.jobs (id, job_type, job, run_at)
         SELECT '01K' || upper(left(md5(random()::text), 23)), 'dispatch',
             convert_to(format('{{\"job\":\"dispatch\",\"id\":\"%s\"}}', id), 'UTF8'), now() - interval '1 s'
         FROM destinations WHERE tenant_id = 'acme' AND kind = 'webhook'"
    )
}

fn their_events(count: usize) -> String {
    format!(
        "SELECT count(*) FROM graphile_worker.add_jobs(ARRAY(
             SELECT ('post', json_build_object(
                 'eventId', gen_random_uuid(), 'type', 'CampaignRunCompleted', 'occurredAt', now(), 'aggregateType',
                 'campaign', 'aggregateId', gen_random_uuid(), 'sequence', 1, 'schemaVersion', 1, 'data',
                 json_build_object('run_id', gen_random_uuid())
             ), NULL, NULL, NULL, NULL, NULL, NULL)::graphile_worker.job_spec FROM generate_series(1, {count})
         ))"
    )
}

/// The backlog's events a second, and the median milliseconds from a commit to its delivery.
async fn drain(
    installation: &Installation,
    sink: &Sink,
    events: usize,
    one: &str,
    unfinished: &str,
) -> (f64, f64) {
    let first = sink.take(events).await;
    wait_until(installation, &format!("NOT EXISTS (SELECT FROM {unfinished})")).await;
    let rate = events as f64 / first.elapsed().as_secs_f64();
    let mut delays = Vec::new();
    installation.execute("VACUUM ANALYZE").await;
    for _ in 0..SINGLES {
        tokio::time::sleep(Duration::from_millis(30)).await;
        let mut tx = installation.sql.begin().await.unwrap();
        sqlx::raw_sql(sqlx::AssertSqlSafe(one)).execute(&mut *tx).await.unwrap();
        let committing = Instant::now();
        tx.commit().await.unwrap();
        delays.push((sink.take(1).await - committing).as_secs_f64() * 1000.0);
    }
    (rate, percentile(delays, 50))
}

async fn fill(installation: &Installation, events: String) {
    installation.execute(&events).await;
    installation.execute("VACUUM ANALYZE").await;
    settle(installation).await;
}

pub async fn run() {
    let events = sized(100_000);
    let sink = Sink::start().await;
    let mut rate = Comparison::default();
    let mut delay = Comparison::default();
    for _ in runs() {
        let installation = Installation::new(&format!(
            "[tenants.acme.webhook]\nurl = \"{}\"\nsecret = \"{SECRET}\"",
            sink.url
        ))
        .await;
        fill(&installation, our_events(events)).await;
        let worker = installation.start("work").await;
        let ours =
            drain(&installation, &sink, events, &our_events(1), "outbox_deliveries WHERE state = 'pending'")
                .await;
        let peak = peak_mb(&worker);
        drop(worker);

        let graphile = Peer::start("graphile.js", &[&installation.database_url, &sink.url, SECRET]).await;
        fill(&installation, their_events(events)).await;
        graphile.order(json!({})).await;
        let theirs = drain(&installation, &sink, events, &their_events(1), "graphile_worker.jobs").await;
        rate.add(ours.0, theirs.0, peak);
        delay.add(ours.1, theirs.1, peak);
        drop(graphile);
        installation.remove().await;
    }
    rate.print("backlog against graphile-worker", "events/s", "2.5 or more");
    delay.print("idle delay against graphile-worker", "ms", "1.3 or less");
}
