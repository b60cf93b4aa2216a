//! What is left out, or nearly right, never does the unsafe thing.

use reqwest::Method;

use crate::support::{browser::Browser, campaigns::*, doubles::Receiver, intake::Desk, *};

#[tokio::test]
async fn a_misspelt_option_or_field_and_a_missing_body_are_refused() {
    let (installation, process) = Installation::up("").await;
    let campaign = Campaign::approved(&process, json!({})).await;
    for (option, code) in
        [("dry_run=true", "OPTION_UNKNOWN"), ("dryrun=true", "OPTION_UNKNOWN"), ("dryRun", "OPTION_EMPTY")]
    {
        let path = format!("{}/cohorts?businessDate={DATE}&{option}", campaign.path);
        assert_eq!(campaign.marketer.upload(&path, format!("ISDN\n{}", number(0))).await.codes(422), [code]);
    }
    for changes in [
        json!({ "send_at": "2030-01-01T09:00" }),
        json!({ "sendWindow": { "strat": "08:00", "end": "20:00" } }),
    ] {
        assert_eq!(
            campaign.marketer.post("/campaigns", with(definition(), changes)).await.codes(422),
            ["FIELD_MISSPELT"]
        );
    }
    assert_eq!(
        Answer::to(process.api("admin").request(Method::PUT, "/settings")).await.codes(422),
        ["BODY_MISSING"]
    );
    assert_eq!([installation.count("cohorts").await, installation.count("campaigns").await], [0, 1]);
    let as_it_came = campaign.marketer.get(&campaign.path).await.expect(200);
    assert_eq!(campaign.marketer.put(&campaign.path, as_it_came.clone()).await.expect(200), as_it_came);
}

#[tokio::test]
async fn an_unsafe_or_unusable_setting_is_refused_with_what_to_write() {
    let mut installation = Installation::new("").await;
    let smpp =
        "[tenants.acme.sms]\nkind = \"smpp\"\nhost = \"smsc.example\"\nsystem_id = \"a\"\npassword = \"b\"";
    let kannel = "[tenants.acme.sms]\nkind = \"kannel\"\nurl = \"http://127.0.0.1:1\"\nusername = \"a\"\npassword = \"b\"";
    for (settings, advice) in [
        (kannel, "tenants.acme.sms.secret"),
        (smpp, "`tls = true`"),
        ("[tenants.other]\ncountry = \"BR\"", "the country has several"),
        ("[smtp]\nurl = \"smtp://a:Kip#2030x@127.0.0.1:1\"\nfrom = \"a@acme.example\"", "percent-encode"),
        ("[kafka]\nbrokers = \"127.0.0.1:1\"\nclient.sasl.mechanism = \"OAUTHBEARER\"", "not built in"),
    ] {
        installation.configure(settings);
        assert!(installation.refusal(&["migrate"], "").contains(advice), "{advice}");
    }
    installation.configure("");
    for (variable, value, advice) in [
        ("LEADLINE_TRUSTED_PROXY", "10.0.0.1", "LEADLINE_TRUSTED_PROXIES"),
        ("LEADLINE_PUBLIC_URL", "https://acme.example/crm", "must have no path"),
        ("LEADLINE_ALLOWED_ORIGINS", "https://*.shop.example", "list each site"),
        ("LEADLINE_DATABASE_URL", "postgres://a:Kip#2030x@127.0.0.1:1/b", "percent-encode"),
    ] {
        installation.variables = vec![(variable.into(), value.into())];
        assert!(installation.refusal(&["migrate"], "").contains(advice), "{advice}");
    }
    installation.variables.clear();
    installation.set("LEADLINE_SERVICE_HOST", "10.0.0.1");
    installation.set("LEADLINE_PORT_3000_TCP", "tcp://10.0.0.1:3000");
    installation.succeed(&["migrate"], "");
    assert_eq!(
        installation.texts("SELECT timezone FROM tenants WHERE id = 'rival'").await,
        ["Asia/Vientiane"]
    );
}

#[tokio::test]
async fn a_database_that_is_not_utf8_is_refused() {
    let server = Installation::empty().await;
    let name = format!("test_{}", uuid().replace('-', ""));
    server.execute(&format!("CREATE DATABASE {name} ENCODING 'LATIN1' LOCALE 'C' TEMPLATE template0")).await;
    let latin = Installation::at(format!("{}/{name}", server.database_url.rsplit_once('/').unwrap().0), "");
    assert!(latin.refusal(&["migrate"], "").contains("needs UTF-8"));
}

#[tokio::test]
async fn only_the_services_apply_a_tenants_settings_and_they_audit_what_changes() {
    let installation = Installation::new("[tenants.acme.sales]\nurl = \"postgres://127.0.0.1:1/none\"").await;
    installation.succeed(&["migrate"], "");
    installation.configure("");
    installation.succeed(
        &["user", "add", "--tenant", "acme", "--email", "new@acme.example", "--role", "agent"],
        PASSWORD,
    );
    assert_eq!(installation.count("tenants WHERE scan IS NOT NULL").await, 1);
    let process = installation.start("serve").await;
    assert_eq!(installation.count("tenants WHERE scan IS NOT NULL").await, 0);
    assert_eq!(process.logged("the settings have changed a tenant").len(), 1);
    assert_eq!(process.api("admin").list("/audit-log?kind=tenant.settings_applied").await.len(), 2);
}

#[tokio::test]
async fn a_tenant_that_leaves_the_settings_is_suspended_and_comes_back_whole() {
    let mut desk = Desk::open("").await;
    desk.ask("a").await;
    let session = Browser::of(&desk.process, "admin").await.cookie;
    let settings = std::fs::read_to_string(desk.installation.config()).unwrap();
    for (settings, statuses) in [
        (settings.replace("tenants.acme", "tenants.other"), [401, 303, 422, 404]),
        (settings, [200, 200, 303, 200]),
    ] {
        std::fs::write(desk.installation.config(), settings).unwrap();
        desk.process = desk.installation.start("serve").await;
        let mut browser = Browser::signed_out(&desk.process);
        let sign_in =
            browser.submit("/sign-in", &[("email", "agent@acme.example"), ("password", PASSWORD)]).await;
        let form = browser.get(&format!("/interest/{}", desk.opportunity)).await;
        browser.cookie.clone_from(&session);
        let answers =
            [desk.process.api("admin").get("/leads").await, browser.get("/leads").await, sign_in, form];
        assert_eq!(answers.map(|answer| answer.status), statuses);
    }
    assert_eq!(desk.process.api("admin").list("/leads").await.len(), 1);
}

#[tokio::test]
async fn a_proxy_on_this_machine_is_believed_and_an_untrusted_one_shows() {
    let mut installation = Installation::new("").await;
    for is_trusted in [true, false] {
        let process = installation.start("up").await;
        let forwarded = |request: reqwest::RequestBuilder| {
            let request = request.header("x-forwarded-for", "192.0.2.1").header("x-forwarded-proto", "https");
            Answer::to(request.header("sec-fetch-site", "same-origin"))
        };
        let mut admin = Browser::signed_out(&process);
        let signed_in =
            forwarded(admin.form("/sign-in", &[("email", "admin@acme.example"), ("password", PASSWORD)]))
                .await;
        assert_eq!(signed_in.header("set-cookie").contains("Secure"), is_trusted);
        admin.keep_cookie(&signed_in);
        let overview = forwarded(admin.request(Method::GET, "/overview")).await.text;
        assert_eq!(overview.contains("that is not in trusted_proxies"), !is_trusted);
        installation.set("LEADLINE_TRUSTED_PROXIES", "10.0.0.1");
    }
}

#[tokio::test]
async fn the_demo_takes_nothing_real_and_has_no_known_password_when_it_is_public() {
    let gateway = Receiver::start().await;
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("leadline.toml");
    let real = format!("kind = \"http\"\nurl = \"{}\"\nsecret = \"s\"", gateway.url);
    let settings = "listen = \"127.0.0.1:0\"\npublic_url = \"http://demo.example\"";
    std::fs::write(
        &file,
        format!("{settings}\n[tenants.demo]\ncountry = \"LA\"\n[tenants.demo.sms]\n{real}\n[tenants.real]\nname = \"Real company\""),
    )
    .unwrap();
    let mut command = binary();
    command.args(["up", "--demo", "--config"]).arg(file).arg("--data-dir").arg(folder.path().join("data"));
    let process = Process::start(command).await;
    let password = eventually("the password", async || {
        Some(process.output().split_once("all with the password ")?.1.split_once(':')?.0.to_owned())
    })
    .await;
    assert!(
        password.len() == 32 && !Browser::signed_out(&process).page("/sign-in").await.contains(&password)
    );
    let operator = Browser::with_password(&process, "operator@demo.example", &password).await;
    assert!(!operator.page("/activity").await.contains("Real company") && gateway.received().is_empty());
}
