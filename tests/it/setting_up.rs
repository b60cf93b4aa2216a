//! The first run, further companies, the sample settings, and backups.

use std::{fs, os::unix::fs::PermissionsExt, path::Path};

use nix::sys::signal::Signal;

use crate::support::{
    browser::Browser,
    connected::{self, Connection, allow_doubles, reaching},
    doubles::Receiver,
    storefront::*,
    *,
};

#[tokio::test]
async fn a_link_sets_up_the_first_company_once_and_the_next_gets_no_activity_until_it_is_admitted() {
    let installation = Installation::empty().await;
    let settings = fs::read_to_string(installation.config()).unwrap();
    fs::write(installation.config(), settings.split_once("[tenants").unwrap().0).unwrap();
    let mut process = installation.start("up").await;
    let output = process.output();
    let link = output.lines().find_map(|line| line.get(line.find("/setup/")?..)).unwrap();
    let mut browser = Browser::signed_out(&process);
    let form = |password: &'static str| {
        [
            ("name", "Nhà Đẹp"),
            ("country", "LA"),
            ("hasLeads", "true"),
            ("adminName", "Noy"),
            ("adminEmail", "noy@first.example"),
            ("password", password),
        ]
    };
    assert!(!browser.page("/sign-in").await.contains(link));
    browser.page(link).await;
    assert_eq!(browser.submit("/setup/a-guess", &form(PASSWORD)).await.status, 410);
    assert!(browser.submit(link, &form("short")).await.text.contains("PASSWORD_TOO_SHORT"));
    let entered = browser.submit(link, &form(PASSWORD)).await;
    assert_eq!(entered.status, 303, "{}", entered.text);
    browser.keep_cookie(&entered);
    assert!(browser.page(entered.header("location")).await.contains("Nhà Đẹp"));
    assert_eq!(browser.submit(link, &form(PASSWORD)).await.status, 410);
    assert_eq!(process.output().matches(link).count(), 1);

    let token_of =
        |email: &str| installation.succeed(&["token", "add", "--email", email], "").trim().to_owned();
    let api =
        |process: &Process, token: &str| Api::new(format!("{}/api/v1", process.url), Some(token.into()));
    let operators_token = token_of("noy@first.example");
    let operator = api(&process, &operators_token);
    let first = operator.get("/company").await.expect(200);
    assert_eq!(
        json!(["id", "timezone", "hasLeads", "hasCampaigns", "receivesActivity"].map(|field| &first[field])),
        json!(["nha-dep", "Asia/Vientiane", true, false, true])
    );
    let input =
        json!({ "name": "Second", "country": "PT", "adminName": "Ana", "adminEmail": "ana@second.example" });
    let input = campaigns::with(input, json!({ "timezone": "Europe/Lisbon" }));
    let second = operator.post("/companies", input.clone()).await.expect(201);
    assert_eq!(operator.post("/companies", input.clone()).await.codes(409), ["NAME_TAKEN"]);
    let password_link = text(&second["passwordLink"]).replace(&process.url, "");
    Browser::signed_out(&process).act(&password_link, &[("password", PASSWORD)]).await;
    Browser::with_password(&process, "ana@second.example", PASSWORD).await.page("/leads").await;

    // Neither needs a section in the settings to outlast a restart.
    process.stop(Signal::SIGTERM).await;
    let process = installation.start("up").await;
    assert!(!process.output().contains("/setup/"));
    let (operator, admin) = (api(&process, &operators_token), api(&process, &token_of("ana@second.example")));
    admin.put("/company", campaigns::with(input, json!({ "name": "Segunda" }))).await.expect(200);
    assert_eq!(column(&operator.list("/companies").await, "name"), ["Nhà Đẹp", "Segunda"]);
    admin.get("/companies").await.expect(403);
    admin.post("/companies/second/admit", json!({})).await.expect(403);
    let (lead, investor) = linked_lead(&admin).await;
    deliver(&installation, &operator, VIEWS, &[view(&investor, 1)]).await;
    for (action, seconds) in [("admit", 2), ("bar", 3)] {
        operator.post(&format!("/companies/second/{action}"), json!({})).await.expect(200);
        deliver(&installation, &operator, VIEWS, &[view(&investor, seconds)]).await;
    }
    assert_eq!(durations(&admin, &lead).await, [2]);
}

#[tokio::test]
async fn a_backup_brings_its_key_and_is_restored_only_into_an_empty_database() {
    let (installation, process) = connected::up().await;
    let receiver = Receiver::start().await;
    let lead = process.api("admin").create("/leads", json!({ "name": "A client" })).await;
    let mut webhook = Connection::add(&process, "webhook", "Hook", reaching(&receiver, json!({}))).await;
    let file = installation.folder.path().join("backup.zip").display().to_string();
    installation.succeed(&["backup", &file], "");
    assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o077, 0);
    assert!(installation.refusal(&["backup", &file], "").contains("exists already"));
    assert!(installation.refusal(&["restore", &file], "").contains("not empty"));
    drop(process);

    let mut restored = Installation::empty().await;
    allow_doubles(&mut restored);
    let settings = fs::read_to_string(restored.config()).unwrap();
    let keys = settings.lines().find(|line| line.starts_with("app_keys")).unwrap();
    let use_keys = |lines: &str| fs::write(restored.config(), settings.replace(keys, lines)).unwrap();
    use_keys("app_keys = [\"the key of another machine, and long enough\"]");
    assert!(restored.refusal(&["restore", &file], "").contains("backup.zip.keys.toml"));
    use_keys(&fs::read_to_string(format!("{file}.keys.toml")).unwrap());
    let cut = format!("{file}.cut");
    fs::write(&cut, &fs::read(&file).unwrap()[..1000]).unwrap();
    assert!(restored.refusal(&["restore", &cut], "").contains("not a whole backup"));
    restored.succeed(&["restore", &file], "");

    let process = restored.start("up").await;
    webhook.admin = process.api("admin");
    assert_eq!(column(&webhook.admin.list("/leads").await, "id"), [lead]);
    assert_eq!(webhook.status().await, "paused");
    webhook.test().await;
    assert!(receiver.received()[0].is_signed());
}

/// `migrate` reads every setting, and reaches only the database and the collector.
#[tokio::test]
async fn the_sample_settings_are_accepted_with_every_line_in_use() {
    let (installation, collector) = (Installation::empty().await, Receiver::start().await);
    let sample = Path::new(env!("CARGO_MANIFEST_DIR")).join("../deploy/leadline.toml");
    let sample = fs::read_to_string(sample).unwrap();
    let lines = sample.lines().map(|line| line.strip_prefix("# ").unwrap_or(line));
    let lines = lines.map(|line| match line.split(' ').next() {
        Some("database_url") => format!("database_url = {}\n", json!(installation.database_url)),
        Some("otlp_url") => format!("otlp_url = {}\n", json!(collector.url)),
        Some("app_keys") => format!("app_keys = {}\n", json!([uuid()])),
        _ => format!("{line}\n"),
    });
    fs::write(installation.config(), lines.collect::<String>()).unwrap();
    installation.succeed(&["migrate"], "");
    assert_eq!(installation.texts("SELECT name FROM tenants").await, ["Acme"]);
}
