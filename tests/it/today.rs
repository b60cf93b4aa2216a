//! Signals, and the list that they make.

use crate::support::{browser::Browser, office::*, smtp::MailServer, storefront, *};

const NOBODY: [&str; 0] = [];

#[tokio::test]
async fn each_lead_comes_once_with_its_reasons_and_those_who_wait_come_first() {
    let office = Office::open("").await;
    office.load(json!([{ "id": "A", "title": "Riverside 12B" }])).await;
    for visitor in ["keen", "back", "busy", "quiet"] {
        office.lead(visitor).await;
    }
    let mut events =
        vec![on("04", viewed("keen", "A")), viewed("keen", "A"), viewed("keen", "A"), favoured("keen", "A")];
    events.extend([on("07-20", viewed("back", "A")), viewed("back", "B"), viewed("quiet", "A")]);
    events.extend(["1", "2", "3", "4", "5"].map(|listing| viewed("busy", listing)));
    office.send(events).await;
    let late = office.lead("late").await;
    office
        .agent
        .create(
            &format!("/leads/{late}/tasks"),
            json!({ "title": "Send plans", "dueAt": "2026-08-05T09:00" }),
        )
        .await;
    office.installation.execute("UPDATE users SET available = false WHERE name = 'agent2'").await;
    office.ask(&office.opportunity().await, "Noy").await;

    assert_eq!(
        office.today("agent").await,
        ["Noy NEW_REQUEST", "late TASK_DUE", "keen FAVORITE REPEAT_VIEW", "back RETURNED", "busy MANY_VIEWS"]
    );
    assert_eq!(
        office.sentences().await,
        [
            "Asked about “Riverside” just now: “Is it free?”",
            "Send plans: due today at 09:00",
            "Added Riverside 12B to their favourites",
            "Viewed Riverside 12B three times since yesterday",
            "Came back after 16 quiet days",
            "Looked at 5 properties today",
        ]
    );
    assert_eq!(office.agent.list("/today?limit=2").await.len(), 5);
    assert_eq!(office.today("agent2").await, NOBODY);
    assert_eq!(office.today("manager").await.len(), 5);
    assert!(office.process.api("agent2").list("/today?agent=agent@acme.example").await.is_empty());
    let page = Browser::of(&office.process, "agent").await.page("/today").await;
    assert!(page.contains("5 clients to call") && page.contains("1 overdue task"), "{page}");
}

#[tokio::test]
async fn the_storefronts_fresh_records_raise_signals_and_its_old_ones_do_not() {
    let office = Office::open("").await;
    let (_, investor) = storefront::linked_lead(&office.agent).await;
    let send = async |at: &str| {
        let views: Vec<Value> = (0..5).map(|_| storefront::view_at(&investor, 5, at)).collect();
        storefront::deliver(&office.installation, &office.process.api("operator"), storefront::VIEWS, &views)
            .await;
        office.settle().await;
    };
    send("2026-08-04T09:00:00+07:00").await;
    assert_eq!(office.today("agent").await, NOBODY);
    send(MORNING).await;
    assert_eq!(office.today("agent").await, ["A client MANY_VIEWS MANY_VISITS"]);
}

#[tokio::test]
async fn a_contact_or_a_snooze_clears_what_was_known_and_anything_new_brings_the_lead_back() {
    let office = Office::open("").await;
    let lead = office.lead("keen").await;
    let thrice = vec![viewed("keen", "A"); 3];
    office.send(thrice.clone()).await;
    let logged = office
        .agent
        .post(&format!("/leads/{lead}/contacts"), json!({ "channel": "call", "outcome": "no_answer" }))
        .await;
    assert_eq!(
        logged.expect(201)["proposedTask"],
        json!({ "title": "Follow up", "dueAt": "2026-08-06T01:00:00Z" })
    );
    office.send([viewed("keen", "A")]).await;
    assert_eq!(office.today("agent").await, NOBODY);
    office.send(thrice).await;
    assert_eq!(office.today("agent").await, ["keen REPEAT_VIEW"]);

    let snooze = format!("/leads/{lead}/snooze");
    assert_eq!(
        office.agent.post(&snooze, json!({ "until": "2026-08-05T09:00" })).await.codes(422),
        ["TIME_PASSED"]
    );
    office.agent.post(&snooze, json!({})).await.expect(200);
    office.pass(21).await;
    assert_eq!(office.today("agent").await, NOBODY);
    office.send([favoured("keen", "B")]).await;
    office.pass(2).await;
    assert_eq!(office.today("agent").await, ["keen TASK_DUE FAVORITE"]);

    office.agent.post(&format!("/leads/{lead}/contacts"), json!({ "channel": "meeting" })).await.expect(201);
    assert_eq!(office.today("agent").await, NOBODY);
    let lead = office.agent.get(&format!("/leads/{lead}")).await.expect(200);
    assert_eq!((&lead["stage"], &lead["nextTaskAt"]), (&json!("contacted"), &Value::Null));
}

#[tokio::test]
async fn nobody_appears_who_has_said_no_has_expired_or_was_left_for_a_week() {
    let office = Office::open("").await;
    let (no, expired) = (office.lead("no").await, office.lead("expired").await);
    office.lead("left").await;
    office.agent.post(&format!("/leads/{no}/do-not-contact"), json!({})).await.expect(200);
    office
        .agent
        .create(&format!("/leads/{no}/tasks"), json!({ "title": "Call", "dueAt": "2026-08-05T11:00" }))
        .await;
    office.send(["no", "expired", "left"].map(|visitor| favoured(visitor, "A"))).await;
    office.agent.post(&format!("/leads/{expired}/expire"), json!({})).await.expect(200);
    office.pass(6 * 24).await;
    assert_eq!(office.today("agent").await, ["left FAVORITE"]);
    office.pass(25).await;
    assert_eq!(office.today("agent").await, NOBODY);
    assert_eq!(office.installation.count("notifications").await, 0);
}

#[tokio::test]
async fn a_company_tunes_a_signal_or_turns_it_off() {
    let office = Office::open("").await;
    office.lead("keen").await;
    office.set(json!({ "repeatViews": 2 })).await;
    office.send([viewed("keen", "A"), viewed("keen", "A"), favoured("keen", "A")]).await;
    assert_eq!(office.today("agent").await, ["keen FAVORITE REPEAT_VIEW"]);
    office.set(json!({ "signalsOff": ["FAVORITE"] })).await;
    office.send([favoured("keen", "B")]).await;
    assert_eq!(office.today("agent").await, ["keen REPEAT_VIEW"]);

    office.admin.put("/settings", json!({ "capDays": 3 })).await.expect(200);
    assert_eq!(office.admin.get("/lead-settings").await.expect(200)["repeatViews"], 2);
    let refusal = office.admin.put("/lead-settings", json!({ "visits": 0, "dayEndsAt": 7 })).await;
    assert_eq!(refusal.codes(422), ["OUT_OF_RANGE", "WORKING_DAY_EMPTY"]);
}

#[tokio::test]
async fn the_morning_digest_comes_once_to_whoever_wants_it_and_names_nobody() {
    let mail = MailServer::start().await;
    let office = Office::open(&mail.settings).await;
    let lead = office.agent.create("/leads", json!({ "name": "Khamla", "visitorId": "7" })).await;
    office.load(json!([{ "id": "A", "title": "Riverside 12B" }])).await;
    office.send([favoured("7", "A")]).await;
    office
        .agent
        .create(&format!("/leads/{lead}/tasks"), json!({ "title": "Ring Khamla", "dueAt": "2026-08-05" }))
        .await;
    for user in ["agent", "agent2"] {
        Browser::of(&office.process, user).await.act("/profile", &[("digest", "true")]).await;
    }
    office.pass(21).await;
    assert_eq!(office.installation.count("notifications").await, 0);
    office.pass(2).await;
    office.installation.wait_for_count("notifications WHERE mail <> 'pending'", 2).await;

    let mails = mail.mails.lock().unwrap().clone();
    assert_eq!(mails.len(), 1);
    for part in [
        "To: agent@acme.example",
        "Subject: Today: 1 client to call",
        "Added Riverside 12B",
        &format!("/leads/{lead}"),
    ] {
        assert!(mails[0].contains(part), "{}", mails[0]);
    }
    assert!(!mails[0].contains("Khamla"));
}

#[tokio::test]
async fn a_contact_answers_only_what_its_page_showed_and_a_mended_retry_is_one_contact() {
    let office = Office::open("").await;
    office.installation.execute("UPDATE users SET available = false WHERE name = 'agent2'").await;
    let opportunity = office.opportunity().await;
    let lead = text(&office.ask(&opportunity, "Noy").await["leadId"]);
    let browser = Browser::of(&office.process, "agent").await;
    let page = browser.page("/today").await;
    let seen = crate::support::browser::hidden_field(&page, "seen").unwrap();
    office.ask(&opportunity, "Noy").await;

    let path = format!("/leads/{lead}/contacts");
    browser.act(&path, &[("channel", "call"), ("note", "Half"), ("seen", seen)]).await;
    browser.act(&path, &[("channel", "call"), ("note", "Whole"), ("seen", seen), ("retry", "true")]).await;
    assert_eq!(office.today("agent").await, ["Noy NEW_REQUEST"]);
    assert_eq!(office.installation.count("interest_requests WHERE handled_at IS NULL").await, 1);
    assert_eq!(column(&office.agent.list(&format!("/leads/{lead}/notes")).await, "text"), ["Whole"]);
    assert_eq!(office.installation.count("current_tallies WHERE figure = 'contacts' AND count = 1").await, 1);
}

#[tokio::test]
async fn a_waiting_request_comes_back_after_a_snooze_a_setting_or_a_lifted_mark() {
    let office = Office::open("").await;
    let opportunity = office.opportunity().await;
    let lead = format!("/leads/{}", text(&office.ask(&opportunity, "Noy").await["leadId"]));
    let act =
        async |action: &str| office.admin.post(&format!("{lead}/{action}"), json!({})).await.expect(200);

    act("snooze").await;
    let task = text(&office.admin.list(&format!("{lead}/tasks")).await[0]["id"]);
    office.admin.post(&format!("/tasks/{task}/delete"), json!({})).await.expect(200);
    assert_eq!(office.today("admin").await, ["Noy NEW_REQUEST"]);

    act("snooze").await;
    office.pass(24).await;
    assert_eq!(office.today("admin").await, ["Noy NEW_REQUEST TASK_DUE"]);

    office.set(json!({ "signalsOff": ["NEW_REQUEST", "TASK_DUE"] })).await;
    assert_eq!(office.today("admin").await, NOBODY);
    office.set(json!({ "signalsOff": [] })).await;
    assert_eq!(office.today("admin").await, ["Noy NEW_REQUEST TASK_DUE"]);

    act("do-not-contact").await;
    office.ask(&opportunity, "Noy").await;
    act("allow-contact").await;
    assert_eq!(office.today("admin").await, ["Noy NEW_REQUEST TASK_DUE"]);
}
