//! The agent's workspace.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};

use crate::support::{browser::Browser, campaigns::*, storefront::*, *};

async fn names(api: &Api, query: &str) -> Vec<String> {
    column(&api.list(&format!("/leads?{query}")).await, "name")
}

#[tokio::test]
async fn search_forgives_case_accents_spaces_and_number_formats() {
    let (_installation, process) = Installation::up("").await;
    let agent = process.api("agent");
    agent
        .create(
            "/leads",
            json!({ "name": "Đặng Thị Lan", "phone": "+856 20 9123 4567", "email": "Lan.D@Mail.example" }),
        )
        .await;
    agent.create("/leads", json!({ "name": "Пётр ສົມພອນ" })).await;
    for query in [
        "dang",
        "LAN  đặng",
        "thilan",
        "020 9123 4567",
        "%2B856 20-9123",
        "໙໑໒໓໔",
        "lan.d@mail",
        "ple",
        "th la",
    ] {
        assert_eq!(names(&agent, &format!("q={query}")).await, ["Đặng Thị Lan"], "{query}");
    }
    assert_eq!(names(&agent, "q=ПЕТР ສົມ").await, ["Пётр ສົມພອນ"]);
    for query in ["%25", "d_ng", "dang'thi\\:*!", "thilam"] {
        assert!(names(&agent, &format!("q={query}")).await.is_empty(), "{query}");
    }
}

#[tokio::test]
async fn the_list_sorts_and_pages_without_gaps() {
    let (installation, process) = Installation::up("").await;
    let agent = process.api("agent");
    let mut views = Vec::new();
    for (name, day, count) in [
        ("busy", "04", 10),
        ("latest", "05", 1),
        ("old", "01", 1),
        ("quiet", "01", 0),
        ("newer quiet", "01", 0),
    ] {
        let investor = uuid();
        agent.create("/leads", json!({ "name": name, "investorUserId": investor })).await;
        views.extend((0..count).map(|_| view_at(&investor, 1, &format!("2026-08-{day}T09:00:00Z"))));
    }
    deliver(&installation, &process.api("operator"), VIEWS, &views).await;
    assert_eq!(names(&agent, "limit=1").await, ["latest", "busy", "old", "newer quiet", "quiet"]);
    assert_eq!(names(&agent, "limit=2&sort=newest").await, ["newer quiet", "quiet", "old", "latest", "busy"]);
    let before_the_calendar = URL_SAFE_NO_PAD.encode(json!(["-9999-01-01T00:00:00Z", 0, uuid()]).to_string());
    agent.get(&format!("/leads?cursor={before_the_calendar}")).await.expect(422);
    assert_eq!(
        names(&agent, "limit=2&sort=engagement").await,
        ["busy", "latest", "old", "newer quiet", "quiet"]
    );
}

#[tokio::test]
async fn activity_is_new_until_this_agent_has_opened_the_lead() {
    let (installation, process) = Installation::up("").await;
    let (lead, investor) = linked_lead(&process.api("agent")).await;
    let path = format!("/leads/{lead}");
    let is_new = async |user: &str| process.api(user).get(&path).await.json["hasNewActivity"] == true;
    assert!(!is_new("agent").await);
    deliver(&installation, &process.api("operator"), VIEWS, &[view(&investor, 1)]).await;
    assert!(is_new("agent").await);
    let agent = Browser::of(&process, "agent").await;
    agent.page(&format!("{path}?kind=note")).await;
    assert!(is_new("agent").await);
    agent.page(&path).await;
    assert!(!is_new("agent").await && is_new("admin").await);
}

#[tokio::test]
async fn a_lead_expires_on_its_date_unless_extended_and_can_be_reopened() {
    let (installation, process) = Installation::up("").await;
    let agent = process.api("agent");
    let operator = process.api("operator");
    let left = agent.create("/leads", json!({ "name": "left" })).await;
    let extended = agent.create("/leads", json!({ "name": "extended" })).await;
    agent.post(&format!("/leads/{extended}/extend"), json!({})).await.expect(200);
    installation.advance(&operator, 85 * 24).await;
    assert_eq!(names(&agent, "status=expiring").await, ["left"]);
    installation.advance(&operator, 6 * 24).await;
    until("the lead to expire", async || names(&agent, "status=expired").await == ["left"]).await;
    assert_eq!(
        agent.post(&format!("/leads/{left}/extend"), json!({})).await.codes(409),
        ["CRM_LEAD_NOT_ACTIVE"]
    );
    assert_eq!(agent.post(&format!("/leads/{left}/reopen"), json!({})).await.expect(200)["status"], "Active");
}

#[tokio::test]
async fn bulk_reassignment_is_all_or_nothing() {
    let (_installation, process) = Installation::up("").await;
    let (mine, _) = linked_lead(&process.api("agent")).await;
    let (theirs, investor) = linked_lead(&process.api("agent2")).await;
    let fields = [("ids", mine.as_str()), ("ids", &theirs), ("agentEmail", "agent@acme.example")];
    assert_eq!(Browser::of(&process, "agent").await.submit("/leads", &fields).await.status, 404);
    assert_eq!(names(&process.api("agent"), "").await.len(), 1);
    Browser::of(&process, "admin").await.act("/leads", &fields).await;
    assert_eq!(names(&process.api("admin"), "agent=agent@acme.example").await.len(), 2);

    let again =
        process.api("agent").post("/leads", json!({ "name": "Again", "investorUserId": investor })).await;
    assert_eq!(again.codes(409), ["LEAD_DUPLICATE"]);
}

#[tokio::test]
async fn the_timeline_has_sms_only_from_while_the_lead_was_active_and_never_their_text() {
    let studio = Studio::open("").await;
    let agent = studio.process.api("agent");
    let lead = agent.create("/leads", json!({ "name": "A buyer", "phone": number(1) })).await;
    let campaign = studio.campaign(json!({})).await;
    campaign.add_buyers(&numbers(1..2)).await;
    campaign.run("D0", "COMPLETED").await;
    agent.post(&format!("/leads/{lead}/expire"), json!({})).await.expect(200);
    studio.advance(73).await;
    campaign.run("D3", "COMPLETED").await;

    let page = Browser::of(&studio.process, "agent").await.page(&format!("/leads/{lead}?kind=sms")).await;
    assert_eq!(page.matches("SMS from the campaign “Online care”").count(), 1);
    assert!(page.contains(">D0<") && !page.contains("D0 text"));
}

#[tokio::test]
async fn the_timelines_dates_are_whole_days_in_the_readers_zone() {
    let (installation, process) = Installation::up("").await;
    let (lead, investor) = linked_lead(&process.api("agent")).await;
    let times =
        ["01T16:59:59", "01T17:00:00", "03T16:59:59", "03T17:00:00"].map(|at| format!("2026-08-{at}"));
    let views = times.each_ref().map(|at| view_at(&investor, 1, &format!("{at}Z")));
    deliver(&installation, &process.api("operator"), VIEWS, &views).await;
    let page = Browser::of(&process, "agent")
        .await
        .page(&format!("/leads/{lead}?from=2026-08-02&to=2026-08-03"))
        .await;
    let timeline =
        page.split("class=\"day\"").skip(1).map(|day| day.split("</ol>").next().unwrap()).collect::<String>();
    assert_eq!(times.map(|at| timeline.contains(&at)), [false, true, true, false]);
}

#[tokio::test]
async fn an_empty_feed_says_why_without_naming_another_agents_lead() {
    let (_installation, process) = Installation::up("").await;
    let agent = process.api("agent");
    let browser = Browser::of(&process, "agent").await;
    let unlinked = agent.create("/leads", json!({ "name": "Unlinked" })).await;
    assert!(browser.page(&format!("/leads/{unlinked}")).await.contains("No investor is linked"));

    let (lead, investor) = linked_lead(&agent).await;
    let other = process
        .api("agent2")
        .create("/leads", json!({ "name": "Private name", "investorUserId": investor }))
        .await;
    let page = browser.page(&format!("/leads/{lead}")).await;
    assert!(
        page.contains("Another lead receives") && !page.contains("Private name") && !page.contains(&other)
    );
}

#[tokio::test]
async fn what_people_type_stays_text() {
    let (_installation, process) = Installation::up("").await;
    let browser = Browser::of(&process, "agent").await;
    let markup = "</textarea></title><script>alert(1)</script>";
    let path = browser.act("/leads/new", &[("name", markup)]).await.split('?').next().unwrap().to_owned();
    browser.act(&format!("{path}/notes"), &[("text", markup)]).await;
    let refused = browser.submit(&format!("{path}/notes"), &[("text", &markup.repeat(200))]).await;
    for page in [browser.page(&path).await, browser.page("/leads").await, refused.text] {
        assert!(page.contains("&lt;script&gt;") && !page.contains("<script>alert"));
    }
}
