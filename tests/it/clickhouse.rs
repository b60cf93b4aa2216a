//! The outcomes of messages on their way to real ClickHouse.

use std::process::Command;

use axum::{http::StatusCode, response::IntoResponse};
use domain::connections::CLICKHOUSE_TABLE;
use tempfile::TempDir;

use crate::support::{
    campaigns::*,
    doubles::{call_back, status},
    peer::Daemon,
    proxy::Proxy,
    *,
};

const GUIDE: &str = include_str!("../../docs/outbox.md");

struct ClickHouse {
    server: Option<Daemon>,
    port: u16,
    password: String,
    folder: TempDir,
}

impl ClickHouse {
    async fn new() -> Self {
        let mut house =
            Self { server: None, port: free_port(), password: uuid(), folder: TempDir::new().unwrap() };
        let settings = include_str!("../cases/clickhouse.xml")
            .replace("$PORT", &house.port.to_string())
            .replace("$PASSWORD", &house.password);
        std::fs::write(house.folder.path().join("config.xml"), settings).unwrap();
        house.start().await;
        house
    }

    async fn start(&mut self) {
        let mut command = Command::new("clickhouse-server");
        command.arg("--config-file=config.xml").current_dir(&self.folder);
        self.server = Some(Daemon::start(command, self.port).await);
    }

    fn kill(&mut self) {
        self.server = None;
    }

    /// A line for each row, with tabs between its values.
    async fn query(&self, sql: &str) -> String {
        let api = Api::new(format!("http://127.0.0.1:{}", self.port), None);
        let request = api.request(reqwest::Method::POST, "/").basic_auth("leadline", Some(&self.password));
        let answer = Answer::to(request.body(sql.to_owned())).await;
        assert_eq!(answer.status, 200, "{sql}: {}", answer.text);
        answer.text.trim_end().to_owned()
    }

    /// Without their versions.
    async fn outcomes(&self) -> Vec<String> {
        let rows = self.query("SELECT * FROM message_outcomes FINAL ORDER BY message_id").await;
        rows.lines().map(|row| row.rsplit_once('\t').unwrap().0.to_owned()).collect()
    }
}

async fn open_studio() -> Studio {
    let mut studio = Studio::open("").await;
    studio.installation.set("LEADLINE_ALLOWED_NETWORKS", "127.0.0.1/32");
    assert!(studio.process.stop(nix::sys::signal::Signal::SIGTERM).await.success());
    studio.process = studio.installation.start("up").await;
    studio
}

/// Returns its path.
async fn connect(studio: &Studio, port: u16, password: &str) -> String {
    let settings =
        json!({ "url": format!("http://127.0.0.1:{port}"), "username": "leadline", "password": password });
    let connection = json!({ "kind": "clickhouse", "name": uuid(), "settings": settings });
    format!("/connections/{}", studio.process.api("admin").create("/connections", connection).await)
}

async fn test(studio: &Studio, path: &str) -> Value {
    studio.process.api("admin").post(&format!("{path}/test"), json!({})).await.expect(200)
}

async fn wait_for_export(studio: &Studio) {
    studio.installation.wait_for_count("outcome_exports", 0).await;
}

async fn wait_for_failure(studio: &Studio, backlog: usize) {
    until("a failed attempt", async || {
        let destinations = studio.process.api("admin").list("/destinations").await;
        let house = destinations.iter().find(|destination| destination["kind"] == "clickhouse").unwrap();
        house["errorCode"].is_string() && house["backlog"] == backlog
    })
    .await;
}

#[tokio::test]
#[ignore = "needs ClickHouse: ./x test-peers"]
async fn a_test_names_a_missing_table_or_column_and_a_wrong_password() {
    let (house, studio) = (ClickHouse::new().await, open_studio().await);
    let refusal = async |path: &str, cause: &str| {
        let result = test(&studio, path).await;
        assert!(result["ok"] == false && text(&result["message"]).contains(cause), "{result}");
    };
    let path = connect(&studio, house.port, &house.password).await;
    refusal(&path, "message_outcomes doesn't exist").await;
    house.query(&CLICKHOUSE_TABLE.replace("parts UInt16,", "")).await;
    refusal(&path, "No such column parts").await;
    house.query("DROP TABLE message_outcomes").await;
    house.query(CLICKHOUSE_TABLE).await;
    assert_eq!(test(&studio, &path).await["ok"], true);
    assert_eq!(house.outcomes().await, [""; 0]);
    refusal(&connect(&studio, house.port, "not the password").await, "Wrong password").await;
}

#[tokio::test]
#[ignore = "needs ClickHouse: ./x test-peers"]
async fn outcomes_name_nobody_answer_the_guides_queries_and_can_be_replayed() {
    let (house, studio) = (ClickHouse::new().await, open_studio().await);
    assert!(GUIDE.contains(CLICKHOUSE_TABLE), "the guide has another table");
    house.query(CLICKHOUSE_TABLE).await;
    let path = connect(&studio, house.port, &house.password).await;
    studio.gateway.answer(|message| match message["to"] == number(0) {
        true => (StatusCode::BAD_REQUEST, message.to_string()).into_response(),
        false => status(200),
    });
    assert_eq!(counts(&studio.campaign(json!({})).await.send(0..20).await), [19, 1, 0, 0]);
    wait_for_export(&studio).await;
    let receipt = json!({ "id": studio.installation.id("deliveries WHERE state = 'sent'").await, "status": "delivered" });
    call_back(&studio.process, "acme/receipts", receipt, 0).await.expect(204);
    studio.installation.wait_for_count("deliveries WHERE state = 'delivered'", 1).await;
    wait_for_export(&studio).await;
    let states = "SELECT tenant, step, state, count() FROM message_outcomes FINAL GROUP BY tenant, step, state ORDER BY state";
    assert_eq!(house.query(states).await, "acme\tD0\tdelivered\t1\nacme\tD0\tfailed\t1\nacme\tD0\tsent\t18");
    let everything = house.query("SELECT * FROM message_outcomes").await;
    assert!(
        !everything.contains("D0 text")
            && !numbers(0..20).iter().any(|number| everything.contains(&number[3..]))
    );

    let blocks = GUIDE.split("```sql").skip(1).map(|rest| rest.split_once("```").unwrap().0);
    let examples: Vec<&str> = blocks
        .flat_map(|block| block.split(';'))
        .filter(|sql| sql.contains("FROM message_outcomes"))
        .collect();
    assert_eq!(examples.len(), 2);
    for example in examples {
        assert_ne!(house.query(example).await, "", "{example}");
    }

    let outcomes = house.outcomes().await;
    let replay = async || {
        let period = json!({ "from": "2020-01-01T00:00:00Z" });
        assert_eq!(
            studio.process.api("admin").post(&format!("{path}/replay"), period).await.expect(202)["count"],
            20
        );
        wait_for_export(&studio).await;
        house.outcomes().await
    };
    assert_eq!(replay().await, outcomes);
    house.query("TRUNCATE TABLE message_outcomes").await;
    assert_eq!(replay().await, outcomes);
}

#[tokio::test]
#[ignore = "needs ClickHouse: ./x test-peers"]
async fn no_outcome_is_lost_to_a_missing_table_a_cut_or_a_killed_server() {
    let (mut house, studio) = (ClickHouse::new().await, open_studio().await);
    let proxy = Proxy::to(house.port);
    connect(&studio, proxy.port, &house.password).await;
    let campaign = studio.campaign(json!({})).await;

    campaign.add_buyers_of(3, 0..10).await;
    wait_for_failure(&studio, 10).await;
    house.query(CLICKHOUSE_TABLE).await;
    wait_for_export(&studio).await;

    proxy.cut();
    campaign.add_buyers_of(4, 10..20).await;
    wait_for_failure(&studio, 10).await;
    proxy.restore();
    wait_for_export(&studio).await;

    house.kill();
    campaign.add_buyers_of(5, 20..30).await;
    wait_for_failure(&studio, 10).await;
    house.start().await;
    wait_for_export(&studio).await;

    let sent =
        studio.installation.texts("SELECT id::text FROM deliveries WHERE state = 'sent' ORDER BY id").await;
    let exported = "SELECT message_id FROM message_outcomes FINAL WHERE state = 'sent' ORDER BY message_id";
    assert_eq!((house.query(exported).await, sent.len()), (sent.join("\n"), 30));
}
