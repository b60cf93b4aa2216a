//! A company's own website, with its own ids and its own token.

use reqwest::Method;

use crate::support::{office::*, storefront, *};

#[tokio::test]
async fn a_websites_events_reach_only_its_companys_leads_and_each_once() {
    let office = Office::open("").await;
    let lead = office.lead("4711").await;
    let (_, theirs) = storefront::linked_lead(&office.process.api("stranger")).await;
    office.installation.execute("UPDATE tenants SET receives_activity = false WHERE id = 'acme'").await;
    let events = json!([
        { "id": 1, "type": "view", "visitorId": 4711, "listingId": "APT-204", "durationSeconds": 12.7 },
        { "id": 2, "type": "search", "visitorId": "4711", "cityId": "7", "rooms": 2, "priceMax": 1.5e5 },
        { "id": 3, "type": "view", "visitorId": theirs, "listingId": "APT-204" },
    ]);
    assert_eq!(
        office.send(events.clone()).await,
        json!({ "appended": 2, "waiting": 0, "unmatched": 1, "repeated": 0 })
    );
    assert_eq!(office.send(events).await["repeated"], 2);
    for _ in 0..2 {
        let call = office.website.request(Method::POST, "/website/events").header("idempotency-key", "k");
        Answer::to(call.json(&[favoured("4711", "APT-204")])).await.expect(202);
    }

    let feed = office.agent.list(&format!("/leads/{lead}/events")).await;
    assert_eq!(column(&feed, "type"), ["FavoriteAdded", "FilterApplied", "PropertyObjectViewed"]);
    assert_eq!(feed[1]["payload"]["rawQuery"], "city=7; price=..150000; rooms=2");
    assert_eq!(office.installation.count("lead_events").await, 3);
}

#[tokio::test]
async fn a_batch_with_a_fault_is_refused_whole_and_names_each() {
    let office = Office::open("").await;
    office.lead("7").await;
    let events = json!([
        viewed("7", "A"),
        { "type": "view", "occurredAt": "2026-08-05T09:00:00" },
        { "type": "search", "visitorId": "7" },
        { "type": "click", "visitorId": "x".repeat(201) },
    ]);
    let refusal = office.website.post("/website/events", events).await.expect(422);
    assert_eq!(
        column(refusal["errors"].as_array().unwrap(), "pointer"),
        ["/1/visitorId", "/1/occurredAt", "/1/listingId", "/2", "/3/visitorId", "/3/type"]
    );
    assert_eq!(office.installation.count("lead_events").await, 0);
}

#[tokio::test]
async fn a_website_token_can_do_nothing_else_and_nothing_once_revoked() {
    let office = Office::open("").await;
    for path in ["/leads", "/today", "/listings", "/website-tokens"] {
        office.website.get(path).await.expect(401);
    }
    office.website.post("/activity", json!([])).await.expect(401);
    office.send(json!([])).await;
    let token = office.admin.list("/website-tokens").await.remove(0);
    assert!(token["lastUsedAt"].is_string() && token["token"].is_null());
    office.admin.post(&format!("/website-tokens/{}/revoke", text(&token["id"])), json!({})).await.expect(200);
    office.website.post("/website/events", json!([])).await.expect(401);
}

#[tokio::test]
async fn unmatched_activity_waits_thirty_days_if_the_company_chooses() {
    let office = Office::open("").await;
    assert_eq!(office.send([viewed("never", "A")]).await["unmatched"], 1);
    office.set(json!({ "keepsUnmatchedActivity": true })).await;
    assert_eq!(office.send([viewed("late", "A")]).await["waiting"], 1);
    office.pass(2 * 24).await;
    office.send([viewed("early", "A"), favoured("early", "A"), viewed("gone", "A")]).await;
    office.pass(29 * 24).await;

    let mut counts = Vec::new();
    for visitor in ["never", "late", "early"] {
        let lead = office.agent.create("/leads", json!({ "name": visitor })).await;
        office
            .agent
            .put(&format!("/leads/{lead}"), json!({ "name": visitor, "visitorId": visitor }))
            .await
            .expect(200);
        office.settle().await;
        counts.push(office.agent.list(&format!("/leads/{lead}/events")).await.len());
    }
    assert_eq!((counts, office.today("agent").await.len()), (vec![0, 0, 2], 0));
    office.set(json!({ "keepsUnmatchedActivity": false })).await;
    assert_eq!(office.installation.count("waiting_activity").await, 0);
}

#[tokio::test]
async fn only_a_request_with_the_companys_token_names_its_visitor() {
    let office = Office::open("").await;
    office.set(json!({ "keepsUnmatchedActivity": true })).await;
    office.send([favoured("1", "A"), viewed("2", "A"), viewed("3", "A")]).await;
    office.agent.create("/leads", json!({ "name": "Known", "email": "known@mail.example" })).await;
    let opportunity = office.opportunity().await;
    let request = |opportunity: &str, name: &str, visitor: i32| json!({ "opportunityId": opportunity, "name": name, "email": format!("{name}@mail.example"), "consent": true, "visitorId": visitor });
    let anonymous =
        office.process.public().post("/api/v1/interest-requests", request(&opportunity, "noy", 1)).await;
    assert_eq!(anonymous.codes(403), ["VISITOR_NEEDS_TOKEN"]);
    let theirs = office.process.api("stranger").create("/opportunities", json!({ "title": "Theirs" })).await;
    assert_eq!(
        office.website.post("/interest-requests", request(&theirs, "noy", 1)).await.codes(422),
        ["OPPORTUNITY_UNKNOWN"]
    );

    // The third request must not move a lead that is linked already.
    for (name, visitor) in [("noy", 1), ("known", 2), ("known", 3)] {
        office.website.post("/interest-requests", request(&opportunity, name, visitor)).await.expect(201);
    }
    office.settle().await;
    assert_eq!(office.today("admin").await, ["noy NEW_REQUEST FAVORITE", "Known NEW_REQUEST NEW_REQUEST"]);
    assert_eq!(
        (office.installation.count("lead_events").await, office.installation.count("waiting_activity").await),
        (2, 1)
    );
}
