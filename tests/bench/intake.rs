//! Interest requests from 32 clients, each from a new person and with its own key.

use futures::{StreamExt, stream};

use crate::{
    measure::*,
    support::{
        intake::Desk,
        postgres::{program, succeed},
        *,
    },
};

const CLIENTS: usize = 32;

/// With a team of agents, and no workers: pgbench has none either.
async fn desk() -> Desk {
    let installation = Installation::new("[limits]\nintake_per_minute = 100000000").await;
    let agents = "INSERT INTO users (id, tenant_id, email, name, role, password_hash)
         SELECT gen_random_uuid(), 'acme', n, n, 'agent', '' FROM generate_series(1, 50) n";
    installation.execute(agents).await;
    let process = installation.start("serve").await;
    let opportunity = process.api("admin").create("/opportunities", json!({ "title": "Riverside" })).await;
    settle(&installation).await;
    Desk { installation, process, opportunity }
}

async fn check(desk: Desk, requests: usize) {
    assert_eq!(desk.installation.count("intake_receipts").await, requests as i64);
    drop(desk.process);
    desk.installation.remove().await;
}

pub async fn run() {
    let each = sized(500);
    let mut comparison = Comparison::default();
    for _ in runs() {
        let ours = desk().await;
        let public = ours.process.public();
        let submit = async |person: usize| {
            let mut body = ours.body(&rand::random::<u64>().to_string());
            body["phone"] = json!(campaigns::number(person));
            let request = public
                .request(reqwest::Method::POST, "/api/v1/interest-requests")
                .header("idempotency-key", uuid());
            Answer::to(request.json(&body)).await.expect(201);
        };
        let rate =
            per_second(each * CLIENTS, stream::iter(0..each * CLIENTS).for_each_concurrent(CLIENTS, submit))
                .await;
        let peak = peak_mb(&ours.process);
        check(ours, each * CLIENTS).await;

        let theirs = desk().await;
        let options =
            format!("-n -M prepared -j 2 -c {CLIENTS} -t {each} -D opportunity={} -f", theirs.opportunity);
        let report = succeed(
            program("pgbench")
                .args(options.split(' '))
                .arg(case_file("../bench/intake.sql"))
                .arg(&theirs.installation.database_url),
        );
        comparison.add(
            rate,
            report.split("tps = ").nth(1).unwrap().split(' ').next().unwrap().parse().unwrap(),
            peak,
        );
        check(theirs, each * CLIENTS).await;
    }
    comparison.print("intake against pgbench", "requests/s", "0.5 or more");
}
