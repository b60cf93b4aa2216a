use crate::support::{browser::Browser, storefront::*, *};

async fn open_ids(api: &Api) -> Vec<String> {
    column(&api.list("/dead-letters?state=open").await, "id")
}

#[tokio::test]
async fn a_letter_belongs_to_its_leads_tenant_or_else_to_the_operators() {
    let (installation, process) = Installation::up("").await;
    let (_, investor) = linked_lead(&process.api("agent")).await;
    deliver(
        &installation,
        &process.api("operator"),
        VIEWS,
        &[view(&investor, -1), view(&uuid(), -1), json!("{")],
    )
    .await;

    for (user, total) in [("admin", 1), ("operator", 3), ("stranger", 0)] {
        assert_eq!(process.api(user).get("/dead-letters?state=open").await.json["total"], total, "{user}");
    }
    let ids = open_ids(&process.api("admin")).await;
    process.api("stranger").post("/dead-letters/reprocess", json!({ "ids": ids })).await.expect(404);
    process.api("agent").post("/dead-letters/reprocess", json!({ "ids": ids })).await.expect(403);
}

#[tokio::test]
async fn a_correction_reaches_the_feed_once_and_keeps_the_original() {
    let (installation, process) = Installation::up("").await;
    let agent = process.api("agent");
    let admin = process.api("admin");
    let admin2 = process.api("admin2");
    let (lead, investor) = linked_lead(&agent).await;
    let mut record = view(&investor, -42);
    deliver(&installation, &process.api("operator"), VIEWS, &[record.clone()]).await;
    let path = format!("/dead-letters/{}/correct", open_ids(&admin).await[0]);

    let unchanged = admin.post(&path, json!({ "message": record.to_string() })).await;
    assert_eq!(unchanged.codes(422), ["ACTIVITY_DURATION_NEGATIVE"]);
    record["Payload"]["DurationSeconds"] = json!(42);
    let body = json!({ "message": record.to_string() });
    let (one, other) = tokio::join!(admin.post(&path, body.clone()), admin2.post(&path, body));
    assert_eq!(one.status + other.status, 202 + 409);

    installation.wait_for_count("dead_letters WHERE state = 'resolved'", 1).await;
    assert_eq!(durations(&agent, &lead).await, [42]);
    assert_eq!(
        installation.count("dead_letters WHERE convert_from(original, 'UTF8') LIKE '%:-42%'").await,
        1
    );
    assert_eq!(installation.count("audit_log WHERE action = 'dead_letter.corrected'").await, 1);
}

#[tokio::test]
async fn a_correction_cannot_write_into_another_tenant() {
    let (installation, process) = Installation::up("").await;
    let admin = process.api("admin");
    let (_, ours) = linked_lead(&admin).await;
    let (_, theirs) = linked_lead(&process.api("stranger")).await;
    deliver(&installation, &process.api("operator"), VIEWS, &[view(&ours, -1)]).await;
    let path = format!("/dead-letters/{}/correct", open_ids(&admin).await[0]);
    let answer = admin.post(&path, json!({ "message": view(&theirs, 1).to_string() })).await;
    assert_eq!(answer.codes(422), ["CORRECTION_OUTSIDE_TENANT"]);
}

#[tokio::test]
async fn a_retry_that_fails_again_says_so() {
    let (installation, process) = Installation::up("").await;
    let admin = process.api("admin");
    let (_, investor) = linked_lead(&admin).await;
    deliver(&installation, &process.api("operator"), VIEWS, &[view(&investor, -1)]).await;
    admin
        .post("/dead-letters/reprocess", json!({ "code": "CRM_ACTIVITY_INVALID_PAYLOAD" }))
        .await
        .expect(202);
    installation.wait_for_count("dead_letter_attempts", 1).await;

    let page = Browser::of(&process, "admin")
        .await
        .page(&format!("/dead-letters/{}", open_ids(&admin).await[0]))
        .await;
    assert!(page.contains("Failed again"));
}

#[tokio::test]
async fn discarding_takes_a_reason_and_is_audited() {
    let (installation, process) = Installation::up("").await;
    let (_, investor) = linked_lead(&process.api("admin")).await;
    deliver(&installation, &process.api("operator"), VIEWS, &[view(&investor, -1)]).await;
    let path = format!("/dead-letters/{}/discard", open_ids(&process.api("admin")).await[0]);
    let admin = Browser::of(&process, "admin").await;

    assert_eq!(admin.submit(&path, &[("reason", " ")]).await.status, 422);
    admin.act(&path, &[("reason", "A test record")]).await;
    assert_eq!(admin.submit(&path, &[("reason", "Again")]).await.status, 409);
    assert_eq!(
        installation
            .texts("SELECT detail ->> 'reason' FROM audit_log WHERE action = 'dead_letter.discarded'")
            .await,
        ["A test record"]
    );
}
