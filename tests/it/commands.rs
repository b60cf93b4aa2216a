//! The command line, the settings, and the private database.

use std::os::unix::fs::PermissionsExt;

use nix::sys::signal::Signal;
use sqlx::{Connection, PgConnection};

use crate::support::{browser::Browser, *};

#[tokio::test]
async fn a_wrong_setting_is_named_by_its_key() {
    let installation = Installation::new("").await;
    for (settings, key) in [
        ("[tenants.other]\ntimezone = \"Asia/Nowhere\"", "tenants.other.timezone"),
        ("[tenants.other]\ncuntry = \"LA\"", "tenants.other.cuntry"),
        ("[tenants.acme.sms]\nkind = \"pigeon\"", "tenants.acme.sms.kind"),
        ("[tenants.acme.sms]\nkind = \"http\"\nsecret = \"a secret\"", "tenants.acme.sms.url"),
        ("[tenants.acme.ocs]\nurl = \"http://127.0.0.1:1\"", "tenants.acme.ocs.api_key"),
        (
            "[tenants.acme.ocs]\nurl = \"http://127.0.0.1:1\"\napi_key = \"a secret\"\nbatch_size = 1001",
            "tenants.acme.ocs.batch_size",
        ),
        (
            "[kafka]\nbrokers = \"127.0.0.1:1\"\nclient.sasl.pasword = \"a secret\"",
            "kafka.client.sasl.pasword",
        ),
        ("[tenants.acme.ocs]\napi_key = \"a secret", "line"),
    ] {
        installation.configure(settings);
        let message = installation.refusal(&["up"], "");
        assert!(message.contains(key) && !message.contains("a secret"), "{key}: {message}");
    }
}

#[tokio::test]
async fn there_is_no_default_key() {
    let mut installation = Installation::new("").await;
    for keys in ["[]", "short"] {
        installation.set("LEADLINE_APP_KEYS", keys);
        assert!(installation.refusal(&["serve"], "").contains("`app_keys`"));
    }
}

#[tokio::test]
async fn a_database_that_does_not_suit_is_refused() {
    assert!(Installation::empty().await.refusal(&["serve"], "").contains("leadline migrate"));

    let mut installation = Installation::new("").await;
    assert!(installation.succeed(&["doctor"], "").contains("ok      database_url"));
    installation.set("LEADLINE_SANDBOX", "false");
    assert!(installation.refusal(&["up"], "").contains("`sandbox`"));
    installation.execute("INSERT INTO _sqlx_migrations VALUES (9999, 'later', now(), true, '', 0)").await;
    assert!(installation.refusal(&["up"], "").contains("newer than this binary"));
}

#[tokio::test]
async fn outside_a_sandbox_the_clock_cannot_move() {
    let mut installation = Installation::new("").await;
    installation.execute("UPDATE installation SET sandbox = false").await;
    installation.set("LEADLINE_SANDBOX", "false");
    let process = installation.start("serve").await;
    assert_eq!(
        process.api("operator").post("/sandbox/clock", json!({ "advanceSeconds": 1 })).await.codes(403),
        ["NOT_SANDBOX"]
    );
}

#[tokio::test]
async fn adding_a_user_says_what_is_wrong() {
    let installation = Installation::new("").await;
    let add = |tenant: &str, email: &str, password: &str| {
        installation
            .refusal(&["user", "add", "--tenant", tenant, "--email", email, "--role", "agent"], password)
    };
    assert!(add("nowhere", "new@acme.example", PASSWORD).contains("no tenant “nowhere”"));
    assert!(add("acme", "new@acme.example", "short").contains("at least 8"));
    assert!(add("rival", "Agent@acme.example", PASSWORD).contains("already exists"));
}

#[tokio::test]
async fn the_demo_keeps_its_data_and_lets_nobody_else_into_its_database() {
    let folder = tempfile::tempdir().unwrap();
    let start = async || {
        let mut command = binary();
        command.args(["up", "--demo", "--data-dir"]).arg(folder.path()).env("LEADLINE_LISTEN", "127.0.0.1:0");
        let process = Process::start(command).await;
        let browser = Browser::with_password(&process, "admin@demo.example", "demo-password").await;
        (process, browser)
    };
    let (mut process, admin) = start().await;
    let lead = admin.act("/leads/new", &[("name", "Kept for next time")]).await;
    assert!(admin.page("/dead-letters").await.contains("cannot be negative"));
    assert!(admin.page("/handset").await.contains("Mekong app"));

    let pid_file = folder.path().join("postgres/data/postmaster.pid");
    let port = std::fs::read_to_string(&pid_file).unwrap().lines().nth(3).unwrap().to_owned();
    let refusal = PgConnection::connect(&format!("postgres://leadline:guess@127.0.0.1:{port}/postgres"))
        .await
        .unwrap_err();
    assert!(refusal.to_string().contains("password authentication failed"));
    for name in ["database-password", "postgres"] {
        assert_eq!(folder.path().join(name).metadata().unwrap().permissions().mode() & 0o077, 0, "{name}");
    }
    assert!(process.stop(Signal::SIGINT).await.success());
    assert!(!pid_file.exists(), "PostgreSQL was left running");

    let (mut process, admin) = start().await;
    assert!(admin.page(&lead).await.contains("Kept for next time"));
    process.stop(Signal::SIGKILL).await;
    until("PostgreSQL to end with its parent", async || !pid_file.exists()).await;
}
