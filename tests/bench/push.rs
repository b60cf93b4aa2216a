//! A lead's page in a real browser, beside the first release, whose pages polled. `BASELINE_BIN` is its binary.

use std::{
    path::PathBuf,
    time::{Duration, UNIX_EPOCH},
};

use tokio::time::sleep;

use crate::{
    measure::*,
    support::{browser::Browser, peer::Peer, storefront::*, *},
};

const EVENTS: usize = 40;
const EMAIL: &str = "operator@acme.example";
/// One round of the slow poll.
const IDLE: Duration = Duration::from_secs(120);
/// An idle connection reports its statistics within this.
const STATISTICS_DELAY: Duration = Duration::from_secs(11);

struct OpenPage {
    installation: Installation,
    server: Process,
    api: Api,
    investor: String,
    tab: Peer,
}

impl OpenPage {
    async fn of(program: Option<PathBuf>) -> Self {
        let mut installation = Installation::empty().await;
        installation.program = program;
        installation.succeed(&["migrate"], "");
        installation
            .succeed(&["user", "add", "--tenant", "acme", "--email", EMAIL, "--role", "operator"], PASSWORD);
        let token = installation.succeed(&["token", "add", "--email", EMAIL], "");
        let server = installation.start("serve").await;
        let api = Api::new(format!("{}/api/v1", server.url), Some(token.trim().to_owned()));
        let investor = uuid();
        let lead = api
            .create("/leads", json!({ "name": "Noy", "phone": "020 9123 4567", "investorUserId": investor }))
            .await;
        let cookie = Browser::with_password(&server, EMAIL, PASSWORD).await.cookie;
        let tab = Peer::start("tab.js", &[&format!("{}/leads/{lead}", server.url), &cookie]).await;
        Self { installation, server, api, investor, tab }
    }

    /// The median milliseconds from the post of an event to its row in the page.
    async fn delay(&self) -> f64 {
        let _worker = self.installation.start("work").await;
        let mut delays = Vec::new();
        let events = sized(EVENTS) as u64;
        for index in 0..events {
            // Spread evenly over the baseline's second between two polls.
            sleep(Duration::from_millis(500 + index * 1000 / events)).await;
            let mut event = view_at(
                &self.investor,
                1,
                &self.installation.texts("SELECT to_json(now()) #>> '{}'").await[0],
            );
            let listing = uuid();
            event["Payload"]["PropertyObjectId"] = json!(listing);
            let before = self.tab.count("shown");
            self.tab.order(json!({ "watch": listing })).await;
            let posted = UNIX_EPOCH.elapsed().unwrap().as_secs_f64() * 1000.0;
            self.api.post("/activity", json!([{ "topic": VIEWS, "message": event }])).await.expect(202);
            delays
                .push(self.tab.wait_for("shown", before + 1).await[before]["at"].as_f64().unwrap() - posted);
        }
        percentile(delays, 50)
    }

    /// Each query of a page is a transaction of its own, and PostgreSQL counts those.
    async fn transactions(&self) -> f64 {
        sleep(STATISTICS_DELAY).await;
        let count = "SELECT (xact_commit + xact_rollback)::text FROM pg_stat_database WHERE datname = current_database()";
        self.installation.texts(count).await[0].parse().unwrap()
    }

    async fn queries_of_idle(&self, tabs: usize) -> f64 {
        self.tab.order(json!({ "tabs": tabs })).await;
        let before = self.transactions().await;
        self.tab.order(json!({ "copy": true })).await;
        sleep(IDLE).await;
        self.tab.order(json!({ "copy": false })).await;
        (self.transactions().await - before) / IDLE.as_secs_f64()
    }
}

pub async fn run() {
    let baseline = std::env::var_os("BASELINE_BIN").expect("run the benchmarks with ./x bench");
    let (ours, first) = (OpenPage::of(None).await, OpenPage::of(Some(baseline.into())).await);
    let mut delay = Comparison::default();
    for _ in runs() {
        delay.add(ours.delay().await, first.delay().await, peak_mb(&ours.server));
    }
    delay.print("an event reaches an open page", "ms at the median", "0.25 or less");
    let (own, baseline) = tokio::join!(ours.queries_of_idle(sized(500)), first.queries_of_idle(sized(500)));
    let mut queries = Comparison::default();
    queries.add(own, baseline, peak_mb(&ours.server));
    queries.print("idle tabs", "queries/s", "0.05 or less");
}
