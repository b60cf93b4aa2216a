//! What is approved is what is sent, and only someone who did not write it approves it.

use crate::support::{browser::Browser, campaigns::*, *};

async fn approve_as(process: &Process, user: &str, campaign: &Campaign) -> Answer {
    let revision = campaign.marketer.get(&campaign.path).await.json["revision"].clone();
    process.api(user).post(&format!("{}/approve", campaign.path), json!({ "revision": revision })).await
}

async fn rewrite(api: &Api, campaign: &Campaign, changes: Value) -> Value {
    api.put(&campaign.path, with(definition(), changes)).await.expect(200)
}

#[tokio::test]
async fn a_new_footer_or_price_changes_neither_an_approved_text_nor_a_past_cost() {
    let studio = Studio::open("").await;
    let admin = studio.process.api("admin");
    admin
        .put("/settings", json!({ "optOutFooter": "Old", "smsPrice": "0.25", "currency": "USD" }))
        .await
        .expect(200);
    let campaign = studio.campaign(json!({})).await;
    campaign.send([0]).await;
    admin
        .put("/settings", json!({ "optOutFooter": "New", "smsPrice": "2", "currency": "USD" }))
        .await
        .expect(200);
    campaign.send([1]).await;
    assert_eq!(column(&studio.gateway.accepted(), "text"), ["D0 text\nOld"; 2]);
    assert!(Browser::of(&studio.process, "marketer").await.page(&campaign.path).await.contains("2.25 USD"));
}

#[tokio::test]
async fn nobody_approves_a_revision_to_which_they_contributed() {
    let (_installation, process) = Installation::up("").await;
    let campaign = Campaign::draft(&process, json!({})).await;
    let colleague = process.api("marketer2");
    rewrite(&colleague, &campaign, first_message("Other words")).await;
    colleague.post(&format!("{}/submit", campaign.path), json!({})).await.expect(200);
    assert_eq!(approve_as(&process, "marketer", &campaign).await.codes(403), ["SELF_APPROVAL"]);
    approve_as(&process, "admin", &campaign).await.expect(200);
}

#[tokio::test]
async fn a_name_changes_no_state() {
    let (_installation, process) = Installation::up("").await;
    let old = Campaign::approved(&process, json!({})).await;
    old.send([0]).await;
    let copy = old.marketer.create(&format!("{}/replace", old.path), json!({})).await;
    let new = Campaign { path: format!("/campaigns/{copy}"), marketer: old.marketer };
    new.approve(&process).await;
    let renamed = rewrite(&new.marketer, &new, json!({ "name": "Another name" })).await;
    assert_eq!([&renamed["status"], &renamed["revision"]], [&json!("RUNNING"), &json!(1)]);
}

#[tokio::test]
async fn the_approver_sees_what_changed_since_the_last_approval_and_that_the_page_is_stale() {
    let (_installation, process) = Installation::up("").await;
    let campaign = Campaign::approved(&process, first_message("Approved")).await;
    for words in ["Interim", "Final {{isdn|friend}}"] {
        rewrite(&campaign.marketer, &campaign, first_message(words)).await;
    }
    campaign.act("submit").await;
    let approver = Browser::of(&process, "marketer2").await;
    let page = approver.page(&campaign.path).await;
    assert!(page.contains("<del>D0: Approved</del>") && !page.contains("Interim"), "{page}");
    assert!(page.contains("Final {{isdn|friend}}"));

    let part =
        json!({ "Readiness": { "campaign": campaign.path.replace("/campaigns/", ""), "revision": 3 } });
    assert!(!approver.refresh(part.clone()).await.text.contains("has changed since"));
    rewrite(&campaign.marketer, &campaign, first_message("Later")).await;
    assert!(approver.refresh(part).await.text.contains("has changed since"));
}

#[tokio::test]
async fn a_one_time_sms_with_a_wrong_time_has_a_way_out() {
    let (installation, process) = Installation::up("").await;
    installation.set_clock("2026-08-05 12:00+07").await;
    let past = process
        .api("marketer")
        .post("/campaigns", with(definition(), one_time(Some("2026-08-05T09:00"))))
        .await;
    assert_eq!(past.codes(422), ["SEND_AT_PASSED"]);
    let campaign = Campaign::draft(&process, one_time(Some("2026-08-06T09:00"))).await;
    campaign.import("", format!("Phone\n{}", number(0))).await;
    campaign.approve(&process).await;
    let delete = campaign.marketer.post(&format!("{}/delete", campaign.path), json!({})).await;
    assert_eq!(delete.codes(409), ["CAMPAIGN_WRONG_STATE"]);
    assert_eq!(campaign.act("withdraw-approval").await["status"], "DRAFT");
    let copy = campaign.marketer.post(&format!("{}/duplicate", campaign.path), json!({})).await.expect(201);
    assert_eq!([&copy["status"], &copy["sendAt"]], [&json!("DRAFT"), &Value::Null]);
    campaign.act("delete").await;
    installation.advance(&process.api("operator"), 24).await;
    assert_eq!([installation.count("campaigns").await, installation.count("deliveries").await], [1, 0]);
}

#[tokio::test]
async fn whoever_must_act_is_told() {
    let (_installation, process) = Installation::up("").await;
    Campaign::draft(&process, json!({})).await.act("submit").await;
    let campaign = Campaign::approved(&process, json!({ "maxRecipientsPerDay": 1 })).await;
    campaign.add_buyers(&numbers(0..2)).await;
    process
        .api("admin")
        .create("/leads", json!({ "name": "A client", "agentEmail": "agent@acme.example" }))
        .await;
    for (user, news) in [
        ("marketer2", "waits for your approval"),
        ("marketer", "is approved"),
        ("marketer2", "waits for a decision"),
        ("agent", "The lead A client is now yours"),
    ] {
        assert!(
            Browser::of(&process, user).await.page("/notifications").await.matches(news).count() == 1,
            "{user}: {news}"
        );
    }
}
