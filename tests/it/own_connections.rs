//! Connections that an admin makes: their secrets, their reach, and their tests.

use axum::response::IntoResponse;
use nix::sys::signal::Signal;

use crate::support::{
    browser::Browser,
    campaigns::number,
    connected::{self, ClosedPort, Connection, reaching},
    doubles::{Receiver, call_back, status},
    postgres::{program, succeed},
    sales::Source,
    *,
};

/// Short enough for SMPP.
const HUSH: &str = "hush-4x7";

fn one_of_each_kind(web: &str, port: u16) -> [(&'static str, Value); 10] {
    let at = |scheme: &str| format!("{scheme}://leadline:{HUSH}@127.0.0.1:{port}/acme");
    [
        ("smpp", json!({ "host": "127.0.0.1", "port": port, "systemId": "acme", "password": HUSH })),
        ("kannel", json!({ "url": web, "username": "acme", "password": HUSH, "secret": HUSH })),
        ("http", json!({ "url": format!("http://127.0.0.1:{port}/?key={HUSH}"), "secret": HUSH })),
        ("twilio", json!({ "url": web, "accountSid": "AC1", "authToken": HUSH, "sender": "+15550100" })),
        ("sales", json!({ "url": at("postgres"), "onlineRule": "STATUS = 2" })),
        ("ocs", json!({ "url": web, "apiKey": HUSH })),
        ("suitecrm", json!({ "url": web, "clientId": "acme", "clientSecret": HUSH })),
        ("webhook", json!({ "url": format!("{web}/?key={HUSH}"), "secret": HUSH })),
        ("rabbitmq", json!({ "url": at("amqp") })),
        ("clickhouse", json!({ "url": web, "username": "acme", "password": HUSH })),
    ]
}

fn as_field((name, value): (&String, &Value)) -> (String, String) {
    (format!("settings/{name}"), value.as_str().map_or_else(|| value.to_string(), String::from))
}

#[tokio::test]
async fn a_secret_never_comes_back_and_never_follows_its_connection_to_another_address() {
    let (installation, mut process) = connected::up().await;
    let (server, closed, elsewhere) = (Receiver::start().await, ClosedPort::hold(), ClosedPort::hold());
    server.answer(|_| status(401));
    let admin = process.api("admin");
    let browser = Browser::of(&process, "admin").await;
    let mut shown = Vec::new();
    for (kind, settings) in one_of_each_kind(&server.url, closed.port) {
        let typed = [("kind", kind), ("settings/eventTypes", "LeadCreated")];
        let typed = typed.map(|(name, value)| (name.to_owned(), value.to_owned())).into_iter();
        let typed: Vec<(String, String)> =
            typed.chain(settings.as_object().unwrap().iter().map(as_field)).collect();
        // A form comes back after its test, and when it is refused for having no name.
        for (pressed, status) in [("test", 200), ("save", 422)] {
            let fields = typed.iter().map(|(name, value)| (name.as_str(), value.as_str()));
            let answer =
                browser.submit("/connections", &Vec::from_iter(fields.chain([(pressed, "true")]))).await;
            assert_eq!(answer.status, status, "{kind}: {}", answer.text);
            shown.push(answer.text);
        }
        let connection = Connection::add(&process, kind, kind, settings).await;
        let read = admin.get(&connection.path).await.expect(200);
        let saved = admin.put(&connection.path, read.clone()).await.expect(200);
        assert_eq!(saved["settings"], read["settings"], "{kind}");
        let tested = connection.test().await;
        assert!(tested["ok"] == false && tested["errorCode"].is_string(), "{kind}: {tested}");

        let mut moved = read.clone();
        match read["settings"]["url"].as_str().map(|address| url::Url::parse(address).unwrap()) {
            Some(mut address) => {
                address.set_port(Some(elsewhere.port)).unwrap();
                moved["settings"]["url"] = json!(address.as_str());
            }
            None => moved["settings"]["port"] = json!(elsewhere.port),
        }
        let mut codes = admin.put(&connection.path, moved).await.codes(422);
        codes.dedup();
        assert_eq!(codes, ["SECRET_NEEDED_AGAIN"], "{kind}");
        process.api("stranger").get(&connection.path).await.expect(404);
        process.api("marketer").get(&connection.path).await.expect(403);
        shown.push(json!([read, saved, tested, connection.list("health").await]).to_string());
        for part in ["", "/edit"] {
            shown.push(browser.page(&format!("{}{part}", connection.path)).await);
        }
    }
    for list in ["/connections", "/destinations", "/audit-log"] {
        shown.push(json!(admin.list(list).await).to_string());
    }
    for page in ["/connections", "/overview", "/audit"] {
        shown.push(browser.page(page).await);
    }
    assert!(process.stop(Signal::SIGTERM).await.success());
    let dump = succeed(program("pg_dump").arg(&installation.database_url));
    assert!(dump.contains("connection.added"));
    shown.extend([process.output(), dump]);
    let mut lines = shown.iter().flat_map(|text| text.lines());
    assert_eq!(lines.find(|line| line.contains(HUSH) || line.contains(&hex::encode(HUSH))), None);

    // One start with both keys is enough for the old one to go.
    let settings = std::fs::read_to_string(installation.config()).unwrap();
    let old_keys = settings.lines().find(|line| line.starts_with("app_keys")).unwrap();
    let use_keys =
        |keys: &str| std::fs::write(installation.config(), settings.replace(old_keys, keys)).unwrap();
    let new_key = "app_keys = [\"another key for tests, long enough to be accepted\"";
    use_keys(&old_keys.replace("app_keys = [", &format!("{new_key}, ")));
    drop(installation.start("serve").await);
    use_keys(&format!("{new_key}]"));
    assert_eq!(installation.start("serve").await.api("admin").list("/connections").await.len(), 10);
}

#[tokio::test]
async fn a_private_address_is_saved_and_dialled_only_while_the_operator_allows_it() {
    let (mut installation, mut process) = connected::up().await;
    let (receiver, beyond) = (Receiver::start().await, Receiver::start().await);
    let spelt = |host: &str| json!({ "url": receiver.url.replace("127.0.0.1", host) });
    let mut webhooks = Vec::new();
    for host in ["127.0.0.1", "localhost"] {
        let webhook = Connection::add(&process, "webhook", host, reaching(&receiver, spelt(host))).await;
        assert_eq!(webhook.test().await["ok"], true, "{host}");
        webhooks.push(webhook);
    }
    let location = beyond.url.clone();
    receiver.answer(move |_| ([("location", location.clone())], status(307)).into_response());
    assert_eq!(webhooks[0].test().await["errorCode"], "DESTINATION_REFUSED");

    process.stop(Signal::SIGTERM).await;
    installation.variables.clear();
    let process = installation.start("up").await;
    let admin = process.api("admin");
    admin.create("/leads", json!({ "name": "A client" })).await;
    for mut webhook in webhooks {
        webhook.admin = admin.clone();
        let attempt = eventually("the event to be tried", async || {
            webhook.list("attempts").await.into_iter().find(|attempt| attempt["type"] == "LeadCreated")
        })
        .await;
        assert_eq!([&attempt["errorCode"], &webhook.test().await["errorCode"]], ["ADDRESS_NOT_ALLOWED"; 2]);
    }
    let closed = ClosedPort::hold();
    let spellings = ["localhost", "2130706433", "0x7f.1", "[::ffff:127.0.0.1]"]
        .map(|host| ("webhook", reaching(&receiver, spelt(host))));
    for (kind, settings) in one_of_each_kind(&receiver.url, closed.port).into_iter().chain(spellings) {
        let input = json!({ "kind": kind, "name": "Inside", "settings": settings });
        assert_eq!(admin.post("/connections", input).await.codes(422), ["ADDRESS_NOT_ALLOWED"], "{settings}");
    }
    assert_eq!([receiver.received().len(), beyond.received().len()], [3, 0]);
}

#[tokio::test]
async fn a_gateway_is_mended_tested_turned_off_and_deleted_without_a_restart() {
    let (installation, process) = connected::up().await;
    let (smsc, main) = (smsc::start().await, Receiver::start().await);
    let admin = process.api("admin");
    let sandbox = admin.list("/connections").await.remove(0);
    let turn_off = format!("/connections/{}/turn-off", text(&sandbox["id"]));
    assert_eq!(sandbox["readOnly"], true);
    assert_eq!(admin.post(&turn_off, json!({})).await.codes(409), ["CONNECTION_IN_SETTINGS"]);

    let http = Connection::add(&process, "http", "Main", reaching(&main, json!({ "priority": 1 }))).await;
    let settings = json!({ "host": "127.0.0.1", "port": smsc.port, "systemId": "acme", "password": "wrong" });
    let smpp = Connection::add(&process, "smpp", "SMSC", settings).await;
    assert_eq!([&smpp.test().await["errorCode"], &smpp.status().await], ["SMS_BIND_REFUSED", "failing"]);
    assert_eq!(smpp.change(json!({ "password": "secret" })).await["ok"], true);
    smsc.wait_for("bind", 1).await;
    assert_eq!(smpp.status().await, "ok");
    let history = smpp.list("health").await;
    assert_eq!(json!([history[0]["errorCode"], history[1]["errorCode"]]), json!([null, "SMS_BIND_REFUSED"]));

    // A test message takes the gateway that is named, and no other when that one fails.
    let text_through = async |gateway: &Connection, person: usize| {
        admin.post(&format!("{}/test-sms", gateway.path), json!({ "isdn": number(person) })).await
    };
    text_through(&smpp, 1).await.expect(202);
    smsc.wait_for("submit", 1).await;
    main.answer(|_| status(503));
    text_through(&http, 2).await.expect(202);
    installation.wait_for_count("messages WHERE state = 'failed'", 1).await;
    assert_eq!((smsc::texted(&smsc), main.received().len()), (vec![number(1)], 1));

    // One that is turned off may still report a STOP, and one that is deleted may not.
    let stop = async |person: usize| {
        let reply = json!({ "from": number(person), "text": "STOP" });
        call_back(&process, &format!("{}/inbound", http.id), reply, 0).await.status
    };
    assert_eq!(http.act("turn-off", 200).await["status"], "off");
    assert_eq!(text_through(&http, 3).await.codes(409), ["CONNECTION_OFF"]);
    assert_eq!(stop(4).await, 204);
    http.act("delete", 204).await;
    admin.get(&http.path).await.expect(404);
    assert_eq!((stop(5).await, installation.count("opt_outs").await), (401, 1));
    let unbinds = smsc.count("unbind");
    smpp.act("delete", 204).await;
    smsc.wait_for("unbind", unbinds + 1).await;
    assert_eq!(installation.count("connections WHERE sealed IS NOT NULL").await, 0);
}

#[tokio::test]
async fn a_test_of_the_sales_shows_yesterdays_rows_under_the_rule() {
    let (installation, process) = connected::up().await;
    installation.set_clock("2026-08-06 12:00+07").await;
    let source = Source::postgres().await.with_sales_table().await;
    source.sell(4, 0..2).await;
    source.sell(5, 10..25).await;
    source.execute("UPDATE sale_trans SET STATUS = 9 WHERE SALE_TRANS_ID >= 22").await;
    let settings = json!({ "url": source.url, "onlineRule": { "STATUS": ["2", "3"] } });
    let sales = Connection::add(&process, "sales", "Shop", settings).await;

    let preview = &sales.test().await["sales"];
    assert_eq!(
        json!([preview["day"], preview["count"], preview["hasMore"]]),
        json!(["2026-08-05", 12, false])
    );
    assert!(preview["rows"].to_string().contains(&number(10)), "{preview}");
    assert_eq!(sales.change(json!({ "onlineRule": { "STATUS": ["9"] } })).await["sales"]["count"], 3);
    let refused = sales.change(json!({ "onlineRule": { "CHANNEL": ["WEB"] } })).await;
    assert!(refused["ok"] == false && text(&refused["message"]).contains("channel"), "{refused}");
    let second = sales.admin.post("/connections", sales.input_with(json!({}))).await;
    assert_eq!(second.codes(409), ["CONNECTION_EXISTS"]);
}

#[tokio::test]
async fn a_stale_form_shows_what_a_colleague_has_changed_and_takes_it_over() {
    let receiver = Receiver::start().await;
    let (_installation, process) = connected::up().await;
    let gateway = Connection::add(
        &process,
        "http",
        "Main",
        reaching(&receiver, json!({ "sender": "Acme", "price": "0.05" })),
    )
    .await;
    let admin = Browser::of(&process, "admin2").await;
    let form = admin.page(&format!("{}/edit", gateway.path)).await;
    gateway.change(json!({ "sender": "Newer", "price": "0.06" })).await;

    let version = crate::support::browser::hidden_field(&form, "version").unwrap();
    let typed = [
        ("version", version),
        ("name", "Mine"),
        ("settings/url", &receiver.url),
        ("settings/sender", "Acme"),
        ("settings/price", "0.05"),
    ];
    let refused = admin.submit(&gateway.path, &typed).await.text;
    for shown in ["value=\"Mine\"", "value=\"Newer\"", "changed it to “0.06”"] {
        assert!(refused.contains(shown), "{shown}");
    }
    assert!(!refused.contains("Read it again first"));
}
