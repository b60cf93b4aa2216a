//! Interest requests on their way in.

use std::collections::BTreeSet;

use futures::future::join_all;
use nix::sys::signal::Signal;
use reqwest::Method;

use crate::support::{browser::Browser, intake::*, smtp::MailServer, *};

/// Requests, leads, notifications, events and receipts.
async fn stored(desk: &Desk) -> Vec<i64> {
    join_all(
        [
            "interest_requests",
            "leads",
            "notifications",
            "outbox_events WHERE type LIKE '%Interest%'",
            "intake_receipts",
        ]
        .map(|table| desk.installation.count(table)),
    )
    .await
}

#[tokio::test]
async fn a_key_gives_the_same_answer_for_equivalent_data_and_409_for_other_data() {
    let desk = Desk::open("").await;
    let key = uuid();
    let mut body = desk.body("a");
    body["message"] = json!(null);
    let first = desk.submit(&key, &body).await.expect(201);
    assert_eq!(first["status"], "received");

    let equivalent = json!({
        "opportunityId": desk.opportunity.to_uppercase(),
        "name": " Jose\u{301} a ",
        "email": "A@Mail.example",
        "phone": "+8562091234567",
        "consent": true,
    });
    assert_eq!(desk.submit(&format!("\"{}\"", key.to_uppercase()), &equivalent).await.expect(201), first);
    assert_eq!(desk.submit(&key, &desk.body("b")).await.codes(409), ["IDEMPOTENCY_CONFLICT"]);
    assert_eq!(stored(&desk).await, [1; 5]);
}

#[tokio::test]
async fn a_bad_key_and_bad_fields_are_all_named_and_store_nothing() {
    let desk = Desk::open("").await;
    for key in ["", "abc", "00000000-0000-0000-0000-000000000000"] {
        assert_eq!(desk.submit(key, &desk.body("a")).await.codes(422), ["IDEMPOTENCY_KEY_INVALID"]);
    }
    let problem = desk
        .submit(
            &uuid(),
            &json!({ "opportunityId": desk.opportunity, "email": "nobody", "phone": "12", "consent": false }),
        )
        .await
        .expect(422);
    assert_eq!(
        column(problem["errors"].as_array().unwrap(), "pointer"),
        ["/name", "/phone", "/email", "/consent"]
    );
    let mut body = desk.body("a");
    body["opportunityId"] = json!(uuid());
    assert_eq!(desk.submit(&uuid(), &body).await.codes(422), ["OPPORTUNITY_UNKNOWN"]);
    assert_eq!(stored(&desk).await, [0; 5]);
}

#[tokio::test]
async fn after_its_opportunity_is_withdrawn_only_an_accepted_request_is_confirmed() {
    let desk = Desk::open("").await;
    let key = uuid();
    let mut body = desk.body("a");
    let first = desk.submit(&key, &body).await.expect(201);
    desk.admin(&format!("/opportunities/{}/withdraw", desk.opportunity)).await;
    assert_eq!(desk.submit(&key, &body).await.expect(201), first);
    assert_eq!(desk.submit(&uuid(), &body).await.codes(422), ["OPPORTUNITY_WITHDRAWN"]);
    body["consent"] = json!(false);
    assert_eq!(desk.submit(&key, &body).await.codes(422), ["CONSENT_REQUIRED"]);
    assert_eq!(desk.process.public().get(&format!("/interest/{}", desk.opportunity)).await.status, 410);
}

#[tokio::test]
async fn fifty_racing_submissions_over_two_servers_make_one_request() {
    let desk = Desk::open("").await;
    let key = uuid();
    let second = desk.installation.start("serve").await;
    let racing = [&desk.process, &second].repeat(25).into_iter().map(async |server| {
        let submit = || Answer::to(submission(server, &desk.body("a")).header("idempotency-key", &key));
        // A server that is short of connections asks for the same submission again.
        match submit().await {
            busy if busy.status == 503 => submit().await,
            answer => answer,
        }
    });
    let references: BTreeSet<String> =
        join_all(racing).await.into_iter().map(|answer| text(&answer.expect(201)["reference"])).collect();
    assert_eq!((references.len(), stored(&desk).await), (1, vec![1; 5]));
}

#[tokio::test]
async fn without_a_key_each_is_a_new_request_on_the_same_lead() {
    let desk = Desk::open("").await;
    let answers = join_all((0..10).map(|_| Answer::to(submission(&desk.process, &desk.body("a"))))).await;
    assert!(answers.iter().all(|answer| answer.status == 201));
    assert_eq!(stored(&desk).await, [10, 1, 10, 10, 0]);
}

#[tokio::test]
async fn a_failure_in_any_part_undoes_all_of_them() {
    let desk = Desk::open("").await;
    for table in
        ["leads", "interest_requests", "notifications", "apalis.jobs", "outbox_events", "intake_receipts"]
    {
        desk.installation
            .execute(&format!("ALTER TABLE {table} ADD CONSTRAINT broken CHECK (false) NOT VALID"))
            .await;
        let answer = desk.submit(&uuid(), &desk.body("a")).await;
        assert!(!answer.text.contains("broken"), "{}", answer.text);
        assert_eq!(
            (answer.status, stored(&desk).await, desk.installation.count("apalis.jobs").await),
            (500, vec![0; 5], 0),
            "{table}"
        );
        desk.installation.execute(&format!("ALTER TABLE {table} DROP CONSTRAINT broken")).await;
    }
    assert!(!desk.process.output().contains("mail.example"));
}

#[tokio::test]
async fn the_limit_counts_repeats_on_all_servers_and_believes_only_trusted_proxies() {
    let mut installation = Installation::new("[limits]\nintake_per_minute = 2").await;
    installation.set("LEADLINE_TRUSTED_PROXIES", "10.0.0.0/8");
    let mut desk = Desk::on(installation).await;
    let second = desk.installation.start("serve").await;
    desk.installation.set("LEADLINE_TRUSTED_PROXIES", "127.0.0.1, 10.0.0.0/8");
    let proxied = desk.installation.start("serve").await;
    let key = uuid();
    let send = async |server: &Process, via: &str| {
        Answer::to(
            submission(server, &desk.body("a"))
                .header("idempotency-key", &key)
                .header("x-forwarded-for", via),
        )
        .await
    };

    assert_eq!(
        [send(&desk.process, "192.0.2.1").await.status, send(&second, "192.0.2.2").await.status],
        [201; 2]
    );
    let limited = send(&second, "192.0.2.3").await;
    assert!((1..=60).contains(&limited.header("retry-after").parse::<u32>().unwrap()));
    assert_eq!(limited.codes(429), ["RATE_LIMITED"]);
    for (via, status) in [
        ("192.0.2.1", 201),
        ("192.0.2.1, 10.1.1.1", 201),
        ("203.0.113.9, 192.0.2.1", 429),
        ("192.0.2.2", 201),
    ] {
        assert_eq!(send(&proxied, via).await.status, status, "{via}");
    }
}

#[tokio::test]
async fn only_listed_sites_may_submit_from_a_browser() {
    let mut installation = Installation::new("").await;
    installation.set("LEADLINE_ALLOWED_ORIGINS", "https://shop.example/");
    let desk = Desk::on(installation).await;
    let preflight = desk.process.public().request(Method::OPTIONS, "/api/v1/interest-requests");
    let preflight = Answer::to(
        preflight.header("origin", "https://shop.example").header("access-control-request-method", "POST"),
    )
    .await;
    assert!(
        preflight.status == 200
            && preflight.header("access-control-allow-headers").contains("idempotency-key")
    );

    let from = async |origin: &str, body: Value| {
        Answer::to(submission(&desk.process, &body).header("origin", origin)).await
    };
    for (body, status) in [(desk.body("a"), 201), (json!({}), 422)] {
        let answer = from("https://shop.example", body).await;
        assert_eq!(
            (answer.status, answer.header("access-control-allow-origin")),
            (status, "https://shop.example")
        );
    }
    assert_eq!(from("https://other.example", desk.body("b")).await.codes(403), ["ORIGIN_NOT_ALLOWED"]);
}

#[tokio::test]
async fn new_leads_go_to_available_agents_in_turn_who_are_told() {
    let mail = MailServer::start().await;
    let desk = Desk::open(&mail.settings).await;
    let request = desk.ask("a").await;
    for person in ["b", "c", "a"] {
        desk.ask(person).await;
    }
    Browser::of(&desk.process, "agent2").await.act("/profile", &[]).await;
    desk.ask("d").await;
    let requests = desk.process.api("admin").list("/interest-requests").await;
    assert_eq!(column(&requests, "agentName"), ["agent", "agent", "agent", "agent2", "agent"]);
    assert_eq!(desk.process.api("agent2").list("/interest-requests").await.len(), 1);
    desk.process
        .api("agent2")
        .post(&format!("/interest-requests/{request}/withdraw-consent"), json!({}))
        .await
        .expect(404);

    let agent = Browser::of(&desk.process, "agent").await;
    let timeline =
        agent.page(&format!("/leads/{}?kind=interest_request", text(&requests[4]["leadId"]))).await;
    let (above, entries) = timeline.split_once("live-timeline").unwrap();
    assert_eq!(entries.matches("Asked about “Riverside”").count(), 2);
    assert!(above.contains("<span class=\"new\">4</span>"));
    assert_eq!(agent.page("/notifications").await.matches("asks about Riverside").count(), 4);
    desk.installation.wait_for_count("notifications WHERE mail = 'sent'", 5).await;
    let mails = mail.mails.lock().unwrap();
    assert_eq!(
        mails
            .iter()
            .filter(|mail| mail.contains("To: agent@acme.example")
                && mail.contains(&format!("/requests/{request}")))
            .count(),
        1
    );
    assert!(mails.len() == 5 && !mails.concat().contains("mail.example"));
}

#[tokio::test]
async fn receipts_outlive_a_change_of_key_and_a_ring_without_their_key_is_refused() {
    let mut desk = Desk::open("").await;
    let key = uuid();
    let first = desk.submit(&key, &desk.body("a")).await.expect(201);
    desk.process.stop(Signal::SIGTERM).await;
    desk.installation.set("LEADLINE_APP_KEYS", "a new key that is long enough to be accepted");
    assert!(desk.installation.refusal(&["serve"], "").contains("`retired_keys`"));

    desk.installation.set("LEADLINE_RETIRED_KEYS", r#"["a key for tests, long enough to be accepted"]"#);
    desk.process = desk.installation.start("serve").await;
    assert_eq!(desk.submit(&key, &desk.body("a")).await.expect(201), first);
    desk.submit(&key, &desk.body("b")).await.expect(409);
    desk.ask("c").await;
    assert_eq!(desk.installation.count("receipt_keys").await, 2);
}

#[tokio::test]
async fn the_migration_can_be_undone_only_while_there_are_no_receipts() {
    let unused = Installation::new("").await;
    unused.execute("UPDATE users SET role = 'admin' WHERE role = 'manager'").await;
    assert!(unused.undo_all_that_can_be().contains("migration 5 cannot be undone"));
    unused.succeed(&["migrate"], "");

    let desk = Desk::on(unused).await;
    desk.ask("a").await;
    assert!(desk.installation.undo_all_that_can_be().contains("receipts exist"));
    assert_eq!(stored(&desk).await, [1; 5]);
}

#[tokio::test]
async fn erasure_leaves_the_person_in_no_table_and_keeps_the_receipt() {
    let desk = Desk::open("").await;
    let key = uuid();
    let first = desk.submit(&key, &desk.body("forget-me")).await.expect(201);
    let request = format!("/interest-requests/{}", desk.ask("forget-me").await);
    let admin = desk.process.api("admin");
    assert_eq!(admin.get(&request).await.expect(200)["email"], "forget-me@mail.example");
    let moved = json!({ "name": "José", "email": "forget-me-too@mail.example" });
    admin.put(&format!("/leads/{}", desk.installation.id("leads").await), moved).await.expect(200);
    desk.ask("forget-me-too").await;
    let browser = Browser::of(&desk.process, "admin").await;
    let preview = browser
        .upload("/leads/import", &[("kind", "leads")], "Name,Email\nJosé,Forget-Me@mail.example")
        .await;
    browser.page_with(&preview, "Choose another file").await;
    let privacy = browser.page(&format!("/privacy?lead={}", desk.installation.id("leads").await)).await;
    assert!(privacy.contains("Leads: 1") && privacy.contains("Interest requests: 3"));
    desk.process.api("agent").post(&format!("{request}/erase"), json!({})).await.expect(403);
    desk.admin(&format!("{request}/erase")).await;

    assert_eq!(admin.get(&request).await.codes(410), ["CONSENT_WITHDRAWN"]);
    assert_eq!(desk.submit(&key, &desk.body("forget-me")).await.expect(201), first);
    for table in
        desk.installation.texts("SELECT tablename::text FROM pg_tables WHERE schemaname = 'public'").await
    {
        assert_eq!(
            desk.installation
                .count(&format!("{table} row WHERE row::text ~* 'forget-me|91234567|private message'"))
                .await,
            0,
            "{table}"
        );
    }
}

#[tokio::test]
async fn a_lead_whose_agent_has_left_keeps_them_through_an_edit_and_moves_with_a_request() {
    let desk = Desk::open("").await;
    desk.ask("a").await;
    desk.installation.execute("UPDATE users SET role = 'marketer' WHERE name = 'agent'").await;
    let admin = desk.process.api("admin");
    let path = format!("/leads/{}", desk.installation.id("leads").await);
    let browser = Browser::of(&desk.process, "admin").await;
    let edit = format!("{path}/edit");
    assert!(browser.page(&edit).await.contains("value=\"agent@acme.example\" selected"));
    browser
        .act(&edit, &[("name", "A"), ("email", "a@mail.example"), ("agentEmail", "agent@acme.example")])
        .await;
    assert_eq!(admin.get(&path).await.json["agentName"], "agent");
    desk.ask("a").await;
    assert_eq!(admin.get(&path).await.json["agentName"], "agent2");
}
