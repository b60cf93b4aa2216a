//! One person has one lead: they are recognised, and two leads can be made one.

use crate::support::{
    browser::{Browser, hidden_field},
    intake::Desk,
    storefront::*,
    *,
};

#[tokio::test]
async fn whoever_types_a_colleagues_client_is_told_whose_it_is_and_no_more() {
    let (installation, process) = Installation::up("").await;
    let theirs = process
        .api("agent2")
        .create(
            "/leads",
            json!({ "name": "Noy Keomany", "email": "noy@mail.example", "phone": "2055401212" }),
        )
        .await;
    process.api("stranger").create("/leads", json!({ "name": "Noy", "email": "noy@mail.example" })).await;
    let agent = Browser::of(&process, "agent").await;
    let form = agent.page("/leads/new").await;
    let typed = [("name", "N."), ("email", "NOY@mail.example"), ("agentEmail", "agent@acme.example")];
    let warned = agent.submit_from(&form, "/leads/new", &typed).await;
    assert_eq!((warned.status, installation.count("leads").await), (409, 2));
    assert!(warned.text.contains("Same e-mail address · Client of agent2"));
    assert!(
        !warned.text.contains("Keomany") && !warned.text.contains("1212") && !warned.text.contains(&theirs)
    );

    let insisted = [&typed[..], &[("toldOf", hidden_field(&warned.text, "toldOf").unwrap())]].concat();
    let first = agent.submit_from(&warned.text, "/leads/new", &insisted).await;
    let repeat = agent.submit_from(&warned.text, "/leads/new", &insisted).await;
    assert_eq!((first.status, first.header("location")), (303, repeat.header("location")));
    let own = installation.id("leads WHERE name = 'N.'").await;
    let seen = process.api("agent").list(&format!("/leads/{own}/duplicates")).await;
    assert_eq!(
        json!([seen.len(), seen[0]["id"], seen[0]["reason"], seen[0]["agentName"]]),
        json!([1, null, "same_email", "agent2"])
    );
    process.api("agent").post(&format!("/leads/{own}/merge"), json!({ "from": theirs })).await.expect(404);
    assert!(!agent.page("/leads/duplicates").await.contains("Keomany"));
    assert!(Browser::of(&process, "admin").await.page("/leads/duplicates").await.contains("Keomany"));
}

#[tokio::test]
async fn a_request_joins_the_same_number_with_a_like_name_and_a_relative_is_only_offered() {
    let desk = Desk::open("").await;
    let admin = desk.process.api("admin");
    let known = admin.create("/leads", json!({ "name": "Silva, José", "phone": "2091234567" })).await;
    desk.ask("silva").await;
    let joined = admin.get(&format!("/leads/{known}")).await.expect(200);
    assert_eq!(
        json!([joined["name"], joined["email"], desk.installation.count("leads").await]),
        json!(["Silva, José", null, 1])
    );

    desk.ask("costa").await;
    let duplicates = format!("/leads/{known}/duplicates");
    let offered = admin.list(&duplicates).await;
    assert_eq!([&offered[0]["name"], &offered[0]["reason"]], ["José costa", "same_phone"]);
    admin
        .post(&format!("/leads/{known}/not-duplicate"), json!({ "from": offered[0]["id"] }))
        .await
        .expect(200);
    assert_eq!(admin.list(&duplicates).await.len(), 0);
    assert!(
        Browser::of(&desk.process, "admin")
            .await
            .page("/leads/duplicates")
            .await
            .contains("No likely duplicates")
    );
}

#[tokio::test]
async fn a_merge_keeps_everything_and_the_old_id_leads_to_the_survivor() {
    let desk = Desk::open("").await;
    let Desk { installation, process, .. } = &desk;
    let (admin, operator) = (process.api("admin"), process.api("operator"));
    let [own_investor, other_investor] = [uuid(), uuid()];
    let own = admin.create("/leads", json!({ "name": "Zé", "investorUserId": own_investor, "email": "ze@mail.example", "tags": ["A"] })).await;
    desk.ask("a").await;
    let other = installation.id("leads WHERE name = 'José a'").await;
    let linked = json!({ "name": "José a", "investorUserId": other_investor, "email": "a@mail.example", "phone": "2091234567", "tags": ["B"] });
    admin.put(&format!("/leads/{other}"), linked.clone()).await.expect(200);
    admin.post(&format!("/leads/{other}/notes"), json!({ "text": "The first note" })).await.expect(201);
    deliver(installation, &operator, VIEWS, &[view(&own_investor, 1), view(&other_investor, 2)]).await;
    admin.post(&format!("/leads/{own}/expire"), json!({})).await.expect(200);

    let merge = format!("/leads/{own}/merge");
    assert_eq!(admin.post(&merge, json!({ "from": own })).await.codes(422), ["MERGE_SAME_LEAD"]);
    assert_eq!(
        admin.post(&merge, json!({ "from": other, "name": "Nobody" })).await.codes(422),
        ["MERGE_TWO_INVESTORS", "MERGE_CHOICE_UNKNOWN"]
    );
    let merged = admin
        .post(&merge, json!({ "from": other, "investorUserId": other_investor, "name": "José a" }))
        .await
        .expect(200);
    assert_eq!(
        json!([
            merged["name"],
            merged["email"],
            merged["phone"],
            merged["investorUserId"],
            merged["tags"],
            merged["status"]
        ]),
        json!(["José a", "ze@mail.example", "8562091234567", other_investor, ["A", "B"], "Active"])
    );
    assert!(merged["agentName"].is_string() && merged["lastRequestAt"].is_string());
    assert_eq!(admin.get(&format!("/leads/{other}")).await.expect(200)["mergedInto"], own);
    assert_eq!(admin.put(&format!("/leads/{other}"), linked).await.codes(409), ["LEAD_MERGED"]);
    assert_eq!(
        admin.post(&format!("/leads/{other}/merge"), json!({ "from": own })).await.codes(409),
        ["LEAD_MERGED"]
    );

    // What is addressed to the old lead, or comes under the details that were not chosen, reaches the survivor.
    admin.post(&format!("/leads/{other}/notes"), json!({ "text": "From a stale tab" })).await.expect(201);
    deliver(installation, &operator, VIEWS, &[view(&other_investor, 3)]).await;
    desk.ask("a").await;
    assert_eq!(durations(&admin, &own).await, [1, 2, 3]);
    assert_eq!(installation.count(&format!("interest_requests WHERE lead_id = '{own}'")).await, 2);
    for query in ["", "q=a@mail", "q=ze"] {
        assert_eq!(column(&admin.list(&format!("/leads?{query}")).await, "id"), std::slice::from_ref(&own));
    }
    let browser = Browser::of(process, "admin").await;
    let page = browser.page(browser.get(&format!("/leads/{other}")).await.header("location")).await;
    for kept in ["The first note", "From a stale tab", "A private message", "a@mail.example", &own_investor] {
        assert!(page.contains(kept), "{kept}");
    }
    assert!(!page.contains("another investor id"));
}

#[tokio::test]
async fn an_admin_deletes_a_lead_that_has_no_request() {
    let desk = Desk::open("").await;
    let admin = desk.process.api("admin");
    let (lead, investor) = linked_lead(&admin).await;
    deliver(&desk.installation, &desk.process.api("operator"), VIEWS, &[view(&investor, 1)]).await;
    let twin = admin.create("/leads", json!({ "name": "A twin", "phone": "2055401212" })).await;
    admin.post(&format!("/leads/{twin}/do-not-contact"), json!({})).await.expect(200);
    admin.post(&format!("/leads/{lead}/merge"), json!({ "from": twin })).await.expect(200);
    admin.post(&format!("/leads/{lead}/delete"), json!({})).await.expect(200);
    for (table, rows) in [("leads", 0), ("lead_events", 0), ("opt_outs", 1)] {
        assert_eq!(desk.installation.count(table).await, rows, "{table}");
    }
    desk.ask("a").await;
    let asked = desk.installation.id("leads").await;
    assert_eq!(
        admin.post(&format!("/leads/{asked}/delete"), json!({})).await.codes(409),
        ["LEAD_HAS_REQUESTS"]
    );
}

#[tokio::test]
async fn a_corrected_investor_id_offers_to_remove_the_strangers_activity_alone() {
    let (installation, process) = Installation::up("").await;
    let agent = process.api("agent");
    let browser = Browser::of(&process, "agent").await;
    let (lead, own) = linked_lead(&agent).await;
    let path = format!("/leads/{lead}");
    let link_and_view = async |investor: &str, seconds: i64| {
        agent.put(&path, json!({ "name": "A client", "investorUserId": investor })).await.expect(200);
        deliver(&installation, &process.api("operator"), VIEWS, &[view(investor, seconds)]).await;
    };
    link_and_view(&own, 1).await;
    link_and_view(&uuid(), 2).await;
    link_and_view(&own, 3).await;
    assert!(browser.page(&path).await.contains("another investor id: 1."));
    assert_eq!(
        agent.post(&format!("{path}/remove-former-activity"), json!({})).await.expect(200)["count"],
        1
    );
    assert_eq!(durations(&agent, &lead).await, [1, 3]);

    link_and_view(&uuid(), 4).await;
    assert!(browser.page(&path).await.contains("another investor id: 2."));
    browser.act(&format!("{path}/keep-former-activity"), &[]).await;
    assert!(!browser.page(&path).await.contains("another investor id"));
    assert_eq!(durations(&agent, &lead).await, [1, 3, 4]);
}
