//! Other people's tools, which know the API only from its OpenAPI document.

use std::process::Command;

use crate::support::{campaigns::*, journeys::*, *};

/// An installation with something of each kind in it.
struct Site {
    studio: Studio,
    /// The start of a route, and the id that follows it.
    ids: Vec<(&'static str, String)>,
    document: Value,
}

impl Site {
    async fn open() -> Self {
        let studio = Studio::open("[limits]\nintake_per_minute = 1000").await;
        let (installation, api) = (&studio.installation, studio.process.api("operator"));
        let campaign = studio.campaign(json!({})).await;
        let run = text(&campaign.send(0..3).await["id"]);
        let journey = Journey::draft(&studio.process, on_event(json!([sms(0, "Come back")]))).await;
        let opportunity = api.create("/opportunities", json!({ "title": "Riverside" })).await;
        let request = json!({ "opportunityId": opportunity, "name": "Noy", "email": "noy@mail.example", "consent": true });
        Answer::to(intake::submission(&studio.process, &request)).await.expect(201);
        api.post("/listings", json!([{ "id": "flat-1", "title": "Flat" }])).await.expect(200);
        doubles::reply(&studio.process, &number(0), "Hello").await;
        let ids = vec![
            ("campaigns", campaign.path.replace("/campaigns/", "")),
            ("runs", run),
            ("journeys", journey.id),
            ("opportunities", opportunity),
            ("interest-requests", installation.id("interest_requests").await),
            ("inbox", text(&eventually("the reply", async || api.list("/inbox").await.pop()).await["id"])),
            ("listings", "flat-1".to_owned()),
            ("leads", api.create("/leads", json!({ "name": "Kham", "phone": number(1) })).await),
            (
                "saved-replies",
                api.create("/saved-replies", json!({ "name": "Thanks", "text": "Thanks" })).await,
            ),
            // Given the caller's own, a tool would lock itself out.
            ("users", installation.id("users WHERE name = 'agent2'").await),
            ("tokens", uuid()),
        ];
        let document = studio.process.public().get("/api/openapi.json").await.expect(200);
        assert!(document["servers"].is_null(), "a tool might call another server");
        Self { studio, ids, document }
    }

    /// In a folder that has the document as `openapi.json`.
    fn run(&self, program: &str, arguments: &[&str]) {
        let folder = self.studio.installation.folder.path();
        std::fs::write(folder.join("openapi.json"), self.document.to_string()).unwrap();
        let tools = std::env::var("API_CLIENTS").expect("run this with ./x test-peers");
        let output = Command::new(program)
            .args(arguments)
            .current_dir(folder)
            .env("PATH", tools)
            .env("PYTHONPATH", folder)
            // Python refuses the empty file that the tests name there.
            .env_remove("SSL_CERT_FILE")
            .envs([("NO_PROXY", "127.0.0.1"), ("no_proxy", "127.0.0.1"), ("NO_COLOR", "1")])
            .env("TOKEN", Installation::token("operator"))
            .output()
            .unwrap();
        let said = String::from_utf8_lossy(&output.stdout) + String::from_utf8_lossy(&output.stderr);
        assert!(output.status.success(), "{program}: {said}");
        println!("{said}");
    }
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs schemathesis: ./x test-peers"]
async fn whatever_is_sent_the_reply_is_one_that_the_document_describes() {
    let mut site = Site::open().await;
    // Leadline would look up and dial the addresses that a fuzzer makes up, so it is not told of these routes.
    let paths = site.document["paths"].as_object_mut().unwrap();
    paths.retain(|route, _| !route.starts_with("/api/v1/connections"));
    assert!(!site.document["paths"].to_string().contains("/ConnectionInput"));

    let mut settings = include_str!("../cases/schemathesis.toml").to_owned();
    for (kind, id) in &site.ids {
        let routes = format!(r"^/api/v1/{kind}/\{{id\}}(?!/(delete|erase|expire|merge|stop|withdraw)$)");
        settings += &format!(
            "[[operations]]\ninclude-path-regex = '{routes}'\nparameters = {{ 'path.id' = '{id}' }}\n"
        );
    }
    let Studio { installation, process, .. } = &site.studio;
    std::fs::write(installation.folder.path().join("schemathesis.toml"), settings).unwrap();
    site.run("schemathesis", &["run", "openapi.json", "--url", &process.url]);

    process.api("operator").get("/leads").await.expect(200);
    assert_eq!(installation.count("connections WHERE sealed IS NOT NULL").await, 0);
    let output = process.output();
    assert_eq!(
        output.lines().find(|line| line.contains(r#""level":"ERROR""#) || line.contains("panicked")),
        None
    );
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "needs openapi-python-client: ./x test-peers"]
async fn a_client_that_is_generated_from_the_document_reads_and_writes() {
    let site = Site::open().await;
    let generate = "generate --path openapi.json --meta none --output-path leadline --fail-on-warning";
    site.run("openapi-python-client", &generate.split(' ').collect::<Vec<_>>());
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/../end2end/peers/generated_client.py");
    site.run("python", &[script, &site.studio.process.url, &json!(site.ids).to_string()]);
}
