//! Where a reply goes, and what people do with it.

use crate::support::{
    browser::Browser,
    campaigns::*,
    doubles::{call_back, reply},
    texting::Client,
    *,
};

const DOUBTFUL: &str = "How do I make these stop coming?";

async fn inbox(process: &Process, user: &str) -> Vec<String> {
    column(&process.api(user).list("/inbox").await, "text")
}

async fn reasons_on_today(agent: &Api) -> Vec<String> {
    agent
        .list("/today")
        .await
        .iter()
        .flat_map(|row| column(row["reasons"].as_array().unwrap(), "code"))
        .collect()
}

#[tokio::test]
async fn a_reply_goes_to_whoever_wrote_last_and_shows_on_the_lead_in_any_case() {
    let studio = Studio::open("").await;
    let process = &studio.process;
    let (texted, silent) = (Client::new(process, 1).await, Client::new(process, 2).await);
    texted.send("Hello").await;
    reply(process, &texted.number, "To the agent").await;
    reply(process, "020 9000 0002", "Unasked").await;
    reply(process, &number(3), "A stranger").await;
    assert_eq!(inbox(process, "agent").await, ["Unasked", "To the agent"]);
    assert_eq!(reasons_on_today(&texted.agent).await, ["REPLY"; 2]);
    assert!(
        Browser::of(process, "agent").await.page("/notifications").await.contains("Noy Vong1 has replied")
    );

    studio.campaign(json!({})).await.send([1]).await;
    reply(process, &texted.number, "To the campaign").await;
    let of_marketers = process.api("marketer").list("/inbox").await;
    assert_eq!(column(&of_marketers, "text"), ["To the campaign", "A stranger"]);
    assert!(text(&of_marketers[0]["answeredText"]).starts_with("D0 text"));
    assert_eq!(column(&texted.thread().await, "text"), ["To the campaign", "To the agent", "Hello"]);
    assert_eq!(silent.thread().await[0]["direction"], "in");
    assert_eq!(inbox(process, "admin").await.len(), 4);
    for user in ["agent2", "stranger"] {
        assert_eq!(inbox(process, user).await, [""; 0]);
    }
}

#[tokio::test]
async fn the_flagged_come_first_and_wait_for_a_decision_while_reading_clears_the_rest() {
    let studio = Studio::open("").await;
    let process = &studio.process;
    let mut clients = Vec::new();
    for (index, words) in [DOUBTFUL, "Older", "Newer"].into_iter().enumerate() {
        clients.push(Client::new(process, index).await);
        reply(process, &number(index), words).await;
    }
    assert_eq!(inbox(process, "agent").await, [DOUBTFUL, "Newer", "Older"]);
    let (agent, browser) = (process.api("agent"), Browser::of(process, "agent").await);
    assert!(browser.page("/today").await.contains("<span class=\"new\">3</span>"));
    Browser::of(process, "manager").await.page(&clients[1].path).await;
    assert!(browser.page(&clients[0].path).await.contains("may be asking you to stop"));
    browser.page(&clients[2].path).await;
    let listed = agent.list("/inbox").await;
    assert_eq!(column(&listed, "text"), [DOUBTFUL, "Older", "Newer"]);
    assert_eq!(listed.iter().map(|row| &row["unread"]).collect::<Vec<_>>(), [true, true, false]);

    let act = async |index: usize, action: &str| {
        agent.post(&format!("/inbox/{}/{action}", text(&listed[index]["id"])), json!({})).await.expect(204)
    };
    clients[0].send("Do you mean it?").await;
    assert_eq!(agent.list("/inbox").await[0]["flagged"], true);
    act(0, "opt-out").await;
    assert_eq!(clients[0].write(json!({ "text": "a" })).await.codes(409), ["NUMBER_OPTED_OUT"]);
    clients[2].send("An answer").await;
    reply(process, &number(1), "Came meanwhile").await;
    act(1, "handled").await;
    assert_eq!(reasons_on_today(&agent).await, ["REPLY"]);
    assert_eq!(agent.list("/inbox").await[0]["unread"], true);
}

#[tokio::test]
async fn a_marketer_answers_a_reply_and_makes_it_one_lead() {
    let studio = Studio::open("").await;
    let process = &studio.process;
    studio.campaign(json!({})).await.send([1, 2]).await;
    reply(process, &number(1), "Do you sell flats?").await;
    reply(process, &number(2), "stop").await;
    let marketer = process.api("marketer");
    let listed = marketer.list("/inbox").await;
    assert_eq!(
        json!([listed[0]["unread"], listed[1]["unread"], listed[1]["intent"]]),
        json!([true, false, "opt_out"])
    );
    let path = format!("/inbox/{}", text(&listed[0]["id"]));
    marketer.post(&format!("{path}/messages"), json!({ "text": "We do" })).await.expect(202);
    studio.installation.wait_for_count("messages WHERE state = 'sent'", 1).await;
    assert_eq!(
        column(&marketer.list(&format!("{path}/messages")).await, "text"),
        ["We do", "Do you sell flats?"]
    );

    let lead = marketer.post(&format!("{path}/lead"), json!({ "name": "Keo" })).await.expect(200);
    assert_eq!(
        process.api("marketer2").post(&format!("{path}/lead"), json!({})).await.codes(409),
        ["REPLY_HAS_LEAD"]
    );
    let lead = process.api("admin").get(&format!("/leads/{}", text(&lead["id"]))).await.expect(200);
    assert_eq!([&lead["name"], &lead["source"]], ["Keo", "Online care"]);
    reply(process, &number(1), "Two rooms").await;
    assert_eq!(inbox(process, "marketer").await, ["stop"]);
    assert_eq!(inbox(process, text(&lead["agentEmail"]).split('@').next().unwrap()).await, ["Two rooms"]);
}

#[tokio::test]
async fn help_is_answered_once_a_day_and_never_after_a_stop() {
    let studio = Studio::open("").await;
    let process = &studio.process;
    reply(process, &number(2), "STOP").await;
    for from in [number(1), number(1), number(2), "+447400123456".into(), "1234".into()] {
        reply(process, &from, "help").await;
    }
    studio.gateway.wait_for_requests(1).await;
    process.api("admin").put("/lead-settings", json!({ "helpAnswer": "Call {{company}}" })).await.expect(200);
    studio.advance(25).await;
    reply(process, &number(1), "HELP!").await;
    studio.gateway.wait_for_requests(2).await;
    assert_eq!([studio.texted("Acme: "), studio.texted("Call Acme")], [numbers([1]), numbers([1])]);
    assert_eq!(studio.installation.count("messages WHERE kind = 'help'").await, 2);
}

#[tokio::test]
async fn a_reply_is_stored_once_stays_text_and_reaches_no_log() {
    let mut studio = Studio::open("").await;
    studio.installation.set("RUST_LOG", "debug");
    let process = studio.installation.start("serve").await;
    let client = Client::new(&process, 1).await;
    let words = "=cmd|'secretword'!A1 <script>alert(1)</script>";
    let repeated = json!({ "id": 7, "from": client.number, "text": format!("{words}\0") });
    let offers = (0..3).map(|_| call_back(&process, "acme/inbound", repeated.clone(), 0));
    assert!(futures::future::join_all(offers).await.iter().all(|answer| answer.status == 204));
    reply(&process, "<i>Bank</i>", "").await;
    assert_eq!(column(&client.thread().await, "text"), [words]);
    let admin = Browser::of(&process, "admin").await;
    for path in ["/inbox", "/today", &client.path] {
        let page = admin.page(path).await;
        assert!(
            page.contains("&lt;script&gt;") && !page.contains("<script>alert") && !page.contains("<i>Bank"),
            "{path}"
        );
    }
    assert!(admin.page("/inbox/export").await.contains("'=cmd"));
    assert!(!Browser::of(&process, "agent2").await.page("/inbox/export").await.contains("cmd"));
    assert!(!(process.output() + &studio.process.output()).contains("secretword"));
}
