//! Reprocessing many dead letters at once.

use nix::sys::signal::Signal;

use crate::support::{browser::Browser, storefront::*, *};

/// Dead letters until the settings list the action types.
async fn add_letters(installation: &Installation, process: &Process, count: usize) {
    let (_, investor) = linked_lead(&process.api("admin")).await;
    let records: Vec<Value> = (0..count)
        .map(|_| {
            message(
                json!({ "UserId": investor, "ActionType": 0, "OccurredAt": AT, "PropertyObjectId": uuid() }),
            )
        })
        .collect();
    deliver(installation, &process.api("operator"), ACTIONS, &records).await;
}

fn all(per_second: Option<i32>) -> Value {
    json!({ "code": "CRM_ACTIVITY_INVALID_PAYLOAD", "perSecond": per_second })
}

#[tokio::test]
async fn a_bulk_retry_survives_a_restart_and_takes_only_its_selection() {
    let (installation, mut process) = Installation::up("").await;
    add_letters(&installation, &process, 60).await;
    process.stop(Signal::SIGTERM).await;
    installation.configure("[activity]\naction_types = [\"AddToFavorites\"]");
    let mut process = installation.start("up").await;
    assert_eq!(
        process.api("admin").post("/dead-letters/reprocess", all(Some(10))).await.expect(202)["count"],
        60
    );
    until("some to be resolved", async || installation.count("lead_events").await > 0).await;
    let (_, investor) = linked_lead(&process.api("admin")).await;
    deliver(&installation, &process.api("operator"), VIEWS, &[view(&investor, -1)]).await;
    process.stop(Signal::SIGKILL).await;

    let process = installation.start("up").await;
    Browser::of(&process, "admin")
        .await
        .page_with("/dead-letters", "Resolved: 60. Failed again: 0. To go: 0.")
        .await;
    assert_eq!(
        (installation.count("lead_events").await, installation.count("dead_letter_attempts").await),
        (60, 60)
    );
    assert_eq!(installation.texts("SELECT sum(count)::text FROM open_letter_counts").await, ["1"]);
    // The rate is a ceiling, so this holds however slow the machine is.
    assert_eq!(
        installation.count("(SELECT FROM dead_letter_attempts GROUP BY at HAVING count(*) > 15) burst").await,
        0
    );
}

#[tokio::test]
async fn cancelling_reopens_what_has_not_been_tried() {
    let (installation, process) = Installation::up("").await;
    add_letters(&installation, &process, 200).await;
    process.api("admin").post("/dead-letters/reprocess", all(Some(1))).await.expect(202);
    until("an attempt", async || installation.count("dead_letter_attempts").await > 0).await;
    let path = format!(
        "/dead-letters/retries/{}/cancel",
        installation.texts("SELECT id::text FROM dead_letter_retries").await[0]
    );
    assert_eq!(Browser::of(&process, "stranger").await.submit(&path, &[]).await.status, 404);
    let admin = Browser::of(&process, "admin2").await;
    admin.act(&path, &[]).await;

    let tried = installation.count("dead_letter_attempts").await;
    assert!(
        admin
            .page("/dead-letters")
            .await
            .contains(&format!("Failed again: {tried}. To go: 0. Cancelled: {}.", 200 - tried))
    );
    assert_eq!(installation.count("dead_letters WHERE state = 'open'").await, 200);
    assert_eq!(installation.texts("SELECT sum(count)::text FROM open_letter_counts").await, ["200"]);
    assert_eq!(installation.count("audit_log WHERE action = 'dead_letter.retry_cancelled'").await, 1);
}

#[tokio::test]
async fn two_admins_who_click_at_once_cause_one_retry() {
    let (installation, mut process) = Installation::up("").await;
    add_letters(&installation, &process, 1200).await;
    process.stop(Signal::SIGTERM).await;
    let web = installation.start("serve").await;
    let click = async |user: &str| {
        web.api(user).post("/dead-letters/reprocess", all(None)).await.expect(202)["count"].as_i64().unwrap()
    };
    let (one, other) = tokio::join!(click("admin"), click("admin2"));
    assert_eq!((one + other, one * other), (1200, 0));

    let _workers = [installation.start("work").await, installation.start("work").await];
    installation.wait_for_count("dead_letters WHERE state = 'retrying'", 0).await;
    assert_eq!(installation.count("dead_letter_attempts").await, 1200);
    assert_eq!(installation.count("audit_log WHERE action = 'dead_letter.reprocessed'").await, 1);
}
