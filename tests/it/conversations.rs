//! A person texts a lead, now or later.

use nix::sys::signal::Signal;

use crate::support::{
    browser::Browser,
    campaigns::*,
    doubles::{call_back, reply, status},
    office::MORNING,
    texting::Client,
    *,
};

const TOMORROW: &str = "2026-08-06T09:00";

async fn morning() -> Studio {
    let studio = Studio::open("").await;
    studio.installation.set_clock(MORNING).await;
    studio
}

#[tokio::test]
async fn a_text_leaves_once_as_it_was_written_and_shows_what_became_of_it() {
    let studio = morning().await;
    let client = Client::new(&studio.process, 1).await;
    let words = "ສະບາຍດີ <b>{{name}}</b>\n& see you";
    let request = || {
        let request = client.agent.request(reqwest::Method::POST, &format!("{}/messages", client.path));
        Answer::to(request.header("idempotency-key", "one").json(&json!({ "text": words })))
    };
    let (first, second) = tokio::join!(request(), request());
    let id = text(&first.expect(202)["id"]);
    assert_eq!(second.expect(202), json!({ "id": id, "inQuietHours": false }));
    let sent = client.wait_for(&id, "sent").await;
    assert_eq!([&sent["direction"], &sent["authorName"]], ["out", "agent"]);
    assert_eq!(column(&studio.gateway.accepted(), "text"), [words]);
    call_back(&studio.process, "acme/receipts", json!({ "id": id, "status": "delivered" }), 0)
        .await
        .expect(204);
    client.wait_for(&id, "delivered").await;
    let page = Browser::of(&studio.process, "agent").await.page(&client.path).await;
    assert!(page.contains("&lt;b&gt;{{name}}") && page.contains("Delivered"));
    assert_eq!(studio.installation.count("lead_work WHERE last_contact_at IS NOT NULL").await, 1);

    let colleague = studio.process.api("agent2");
    colleague.get(&format!("{}/messages", client.path)).await.expect(404);
    colleague.post(&format!("{}/messages", client.path), json!({ "text": "Mine" })).await.expect(404);
    colleague.post(&format!("/messages/{id}/cancel"), json!({})).await.expect(404);
}

#[tokio::test]
async fn a_message_that_may_not_leave_is_refused_with_the_reason() {
    let studio = morning().await;
    let client = Client::new(&studio.process, 1).await;
    for (message, code) in [
        (json!({ "text": " " }), "REQUIRED"),
        (json!({ "text": "ກ".repeat(700) }), "SMS_CONTENT_INVALID"),
        (json!({ "text": "a", "sendAt": "2026-08-04T09:00" }), "TIME_PASSED"),
        (json!({ "text": "a", "sendAt": "2062-08-06T09:00" }), "TIME_TOO_FAR"),
    ] {
        assert_eq!(client.write(message).await.codes(422), [code]);
    }
    let hello = json!({ "text": "Hello" });
    reply(&studio.process, &client.number, "STOP").await;
    assert_eq!(client.write(hello.clone()).await.codes(409), ["NUMBER_OPTED_OUT"]);
    reply(&studio.process, &client.number, "START").await;
    client.agent.post(&format!("{}/do-not-contact", client.path), json!({})).await.expect(200);
    assert_eq!(client.write(hello.clone()).await.codes(409), ["NUMBER_DO_NOT_CONTACT"]);
    for (phone, code) in [(None, "NUMBER_MISSING"), (Some("021 212 345"), "NUMBER_NOT_MOBILE")] {
        let lead = client.agent.create("/leads", json!({ "name": code, "phone": phone })).await;
        assert_eq!(
            client.agent.post(&format!("/leads/{lead}/messages"), hello.clone()).await.codes(409),
            [code]
        );
    }
    assert!(studio.gateway.received().is_empty());
}

#[tokio::test]
async fn the_daily_limit_holds_against_a_race_and_counts_on_the_day_of_sending() {
    let studio = morning().await;
    studio.process.api("admin").put("/lead-settings", json!({ "messagesPerDay": 2 })).await.expect(200);
    let clients = futures::future::join_all((0..5).map(|index| Client::new(&studio.process, index))).await;
    for send_at in [None, Some(TOMORROW)] {
        let writes = clients.iter().map(|client| client.write(json!({ "text": "Hello", "sendAt": send_at })));
        let refused =
            futures::future::join_all(writes).await.into_iter().filter(|answer| answer.status != 202);
        assert_eq!(
            refused.flat_map(|answer| answer.codes(409)).collect::<Vec<_>>(),
            ["DAILY_LIMIT_REACHED"; 3]
        );
    }
}

#[tokio::test]
async fn a_scheduled_message_is_checked_again_when_it_is_due() {
    let studio = morning().await;
    let process = &studio.process;
    let mut scheduled = Vec::new();
    for index in 0..7 {
        let client = Client::new(process, index).await;
        let later = json!({ "text": "Later", "sendAt": TOMORROW, "unlessReplied": index < 2 });
        scheduled.push((text(&client.write(later).await.expect(202)["id"]), client));
    }
    let agent = process.api("agent");
    reply(process, &number(1), "I will call you").await;
    reply(process, &number(2), "STOP").await;
    reply(process, &number(3), "How do I make these stop coming?").await;
    // A call decides nothing about that reply.
    agent.post(&format!("{}/contacts", scheduled[3].1.path), json!({ "channel": "call" })).await.expect(201);
    agent.post(&format!("{}/do-not-contact", scheduled[4].1.path), json!({})).await.expect(200);
    agent.put(&scheduled[5].1.path, json!({ "name": "Moved", "phone": number(55) })).await.expect(200);
    for _ in 0..2 {
        agent.post(&format!("/messages/{}/cancel", scheduled[6].0), json!({})).await.expect(204);
    }
    assert!(studio.gateway.received().is_empty());

    studio.advance(24).await;
    let reasons =
        ["replied_first", "opted_out", "may_have_opted_out", "do_not_contact", "number_changed", "cancelled"];
    for ((id, client), reason) in scheduled[1..].iter().zip(reasons) {
        assert_eq!(client.wait_for(id, "skipped").await["reason"], reason);
    }
    let (id, client) = &scheduled[0];
    client.wait_for(id, "sent").await;
    assert_eq!(studio.texted("Later"), numbers([0]));
    assert_eq!(
        agent.post(&format!("/messages/{id}/cancel"), json!({})).await.codes(409),
        ["MESSAGE_NOT_WAITING"]
    );
    assert_eq!(studio.installation.count("notifications WHERE kind = 'message_not_sent'").await, 4);
}

#[tokio::test]
async fn a_disabled_users_messages_stay_and_an_undone_import_keeps_a_lead_who_wrote() {
    let studio = morning().await;
    let admin = Browser::of(&studio.process, "admin").await;
    Client::new(&studio.process, 1)
        .await
        .write(json!({ "text": "Later", "sendAt": TOMORROW }))
        .await
        .expect(202);
    admin
        .act(&format!("/users/{}/disable", studio.installation.id("users WHERE name = 'agent'").await), &[])
        .await;
    studio.advance(24).await;
    studio.installation.wait_for_count("messages WHERE reason = 'author_disabled'", 1).await;

    imports::import(&admin, "leads", &format!("Name,Phone\nWrote,{}\nSilent,{}", number(2), number(3))).await;
    reply(&studio.process, &number(2), "Hello").await;
    admin.act(&format!("/imports/{}/undo", studio.installation.id("lead_imports").await), &[]).await;
    assert_eq!(
        studio.installation.texts("SELECT name FROM leads ORDER BY name").await,
        ["Noy Vong1", "Wrote"]
    );
}

#[tokio::test]
async fn in_quiet_hours_the_page_asks_first_and_the_api_says_so() {
    let studio = morning().await;
    studio.installation.set_clock("2026-08-05T23:00:00+07:00").await;
    let client = Client::new(&studio.process, 1).await;
    let browser = Browser::of(&studio.process, "agent").await;
    let action = format!("{}/messages", client.path);
    let warned = browser.submit(&action, &[("message", "Still awake?")]).await;
    assert!(warned.status == 409 && warned.text.contains("outside working hours"));
    assert!(warned.text.contains("Still awake?") && client.thread().await.is_empty());
    for _ in 0..2 {
        browser.act(&action, &[("message", "Still awake?"), ("warnedOf", "now"), ("once", "a")]).await;
    }
    assert_eq!(client.thread().await.len(), 1);
    assert_eq!(client.write(json!({ "text": "Now" })).await.expect(202)["inQuietHours"], true);
    assert_eq!(
        client.write(json!({ "text": "Then", "sendAt": TOMORROW })).await.expect(202)["inQuietHours"],
        false
    );
}

#[tokio::test]
async fn a_stale_page_sends_neither_the_same_text_again_nor_to_a_number_that_it_did_not_show() {
    let studio = morning().await;
    let client = Client::new(&studio.process, 1).await;
    let browser = Browser::of(&studio.process, "agent").await;
    let send = async |words: &str| {
        browser
            .submit(
                &format!("{}/messages", client.path),
                &[("message", words), ("to", &client.number), ("once", &uuid())],
            )
            .await
    };
    assert_eq!(send("OK").await.status, 303);
    assert!(send("OK").await.text.contains("not sent again"));
    reply(&studio.process, &client.number, "And at six?").await;
    assert_eq!(send("OK").await.status, 303);
    client.agent.put(&client.path, json!({ "name": "Moved", "phone": number(2) })).await.expect(200);
    assert!(send("Hello").await.text.contains("number is now +856 20 90 000 002"));
    assert_eq!(client.thread().await.len(), 3);
}

#[tokio::test]
async fn messages_wait_in_order_for_a_gateway_that_is_down_but_not_for_ever() {
    let studio = morning().await;
    let client = Client::new(&studio.process, 1).await;
    studio.gateway.answer(|_| status(503));
    let stale = client.text("In ten minutes at the door").await;
    studio.gateway.wait_for_requests(1).await;
    studio.installation.set_clock("2026-08-05T15:00:00+07:00").await;
    assert_eq!(client.wait_for(&stale, "skipped").await["reason"], "too_late");

    client.text("First").await;
    let second = client.text("Second").await;
    Browser::of(&studio.process, "agent").await.page_with(&client.path, "is not taking messages").await;
    studio.gateway.answer(|_| status(200));
    client.wait_for(&second, "sent").await;
    assert_eq!(column(&studio.gateway.accepted(), "text"), ["First", "Second"]);
}

#[tokio::test]
async fn a_message_in_flight_at_a_crash_is_unknown_and_never_sent_again() {
    let mut studio = morning().await;
    studio.gateway.stall(true);
    let id = Client::new(&studio.process, 1).await.text("Hello").await;
    studio.gateway.wait_for_requests(1).await;
    studio.process.stop(Signal::SIGKILL).await;
    studio.gateway.stall(false);
    let process = studio.installation.start("up").await;
    studio
        .installation
        .wait_for_count("messages WHERE state = 'unknown' AND reason = 'worker_lost'", 1)
        .await;
    Browser::of(&process, "agent").await.page_with("/notifications", "may not have arrived").await;
    call_back(&process, "acme/receipts", json!({ "id": id, "status": "delivered" }), 0).await.expect(204);
    studio.installation.wait_for_count("messages WHERE state = 'delivered'", 1).await;
    assert_eq!(studio.gateway.received().len(), 1);
}

#[tokio::test]
async fn a_message_does_not_wait_for_the_end_of_a_run() {
    let studio = Studio::open("per_second = 10").await;
    studio.campaign(json!({})).await.add_buyers(&numbers(100..5000)).await;
    studio.gateway.wait_for_requests(1).await;
    Client::new(&studio.process, 1).await.send("Hello").await;
    assert!(studio.texted("D0").len() < 1000);
}

#[tokio::test]
async fn saved_replies_are_ones_own_or_the_companys_and_are_filled_in_for_the_lead() {
    let studio = morning().await;
    let client = Client::new(&studio.process, 1).await;
    let (agent, manager) = (&client.agent, studio.process.api("manager"));
    let hello = json!({ "name": "Hello", "text": "Hi {{firstName}}, {{agent}} of {{company}} here" });
    let own = format!("/saved-replies/{}", agent.create("/saved-replies", hello.clone()).await);
    assert_eq!(agent.post("/saved-replies", hello.clone()).await.codes(409), ["NAME_TAKEN"]);
    agent.post("/saved-replies", json!({ "name": "A", "text": "{{nmae}}" })).await.expect(422);
    let for_all = with(hello, json!({ "name": "Ours", "shared": true }));
    agent.post("/saved-replies", for_all.clone()).await.expect(403);
    manager.create("/saved-replies", for_all).await;
    assert_eq!(column(&agent.list("/saved-replies").await, "name"), ["Hello", "Ours"]);
    assert_eq!(column(&manager.list("/saved-replies").await, "name"), ["Ours"]);

    let browser = Browser::of(&studio.process, "agent").await;
    assert!(browser.page(&client.path).await.contains("Hi Noy, agent of Acme here"));
    let inserted =
        browser.submit(&format!("{}/messages", client.path), &[("message", "One"), ("insert", "two")]).await;
    assert!(inserted.text.contains("One two") && client.thread().await.is_empty());

    agent.put(&own, json!({ "name": "Bye", "text": "Bye" })).await.expect(200);
    assert_eq!(agent.get(&own).await.expect(200)["text"], "Bye");
    manager.post(&format!("{own}/delete"), json!({})).await.expect(404);
    agent.post(&format!("{own}/delete"), json!({})).await.expect(204);
}

#[tokio::test]
async fn a_conversation_follows_a_merge_and_ends_with_its_retention() {
    let studio = Studio::open("[retention]\nmessage_days = 30").await;
    let (kept, merged) = (Client::new(&studio.process, 1).await, Client::new(&studio.process, 2).await);
    merged.send("Hello").await;
    kept.agent.post(&format!("{}/merge", kept.path), json!({ "from": merged.id })).await.expect(200);
    reply(&studio.process, &merged.number, "Hello again").await;
    assert_eq!(column(&kept.thread().await, "text"), ["Hello again", "Hello"]);
    studio.advance(32 * 24).await;
    studio.installation.wait_for_count("messages", 0).await;
    assert!(kept.agent.list("/inbox").await.is_empty());
}
