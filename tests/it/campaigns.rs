//! A campaign's definition and its approval.

use crate::support::{campaigns::*, *};

#[tokio::test]
async fn every_case_gets_its_codes() {
    let (installation, process) = Installation::up("").await;
    let marketer = process.api("marketer");
    let existing = format!("/campaigns/{}", marketer.create("/campaigns", definition()).await);
    let mut accepted = 1;
    for case in cases("campaigns.jsonl") {
        let created = marketer.post("/campaigns", case["definition"].clone()).await;
        let replaced = marketer.put(&existing, case["definition"].clone()).await;
        let wanted = case["codes"].as_array().unwrap();
        if wanted.is_empty() {
            assert_eq!((created.status, replaced.status), (201, 200), "{}", case["name"]);
            accepted += 1;
            continue;
        }
        for answer in [created, replaced] {
            assert!(answer.json["errors"].as_array().unwrap().iter().all(|error| error["pointer"] != ""));
            let codes = answer.codes(422);
            assert!(wanted.iter().all(|code| codes.contains(&text(code))), "{}: {codes:?}", case["name"]);
        }
    }
    assert_eq!(installation.count("campaigns").await, accepted);
}

#[tokio::test]
async fn all_faults_are_reported_at_once_with_their_pointers() {
    let (_installation, process) = Installation::up("").await;
    let mut input = definition();
    input["name"] = json!(" ");
    input["actionChains"][0]["actions"][1]["notificationSmsData"]["content"] = json!("Hi {{nme}}");
    input["sendWindow"] = json!({ "start": "25:00", "end": "20:00" });
    let problem = process.api("marketer").post("/campaigns", input).await.expect(422);
    let errors = problem["errors"].as_array().unwrap();
    assert_eq!(
        column(errors, "pointer"),
        ["/name", "/actionChains/0/actions/1/notificationSmsData/content", "/sendWindow/start"]
    );
    assert_eq!(errors[1]["message"], "There is no variable “nme”.");
}

#[tokio::test]
async fn approval_needs_a_second_person_and_the_revision_that_they_read() {
    let (_installation, process) = Installation::up("").await;
    let author = process.api("marketer");
    let second = process.api("marketer2");
    let path = format!("/campaigns/{}", author.create("/campaigns", definition()).await);
    let approve = async |api: &Api, revision: i32| {
        api.post(&format!("{path}/approve"), json!({ "revision": revision })).await
    };
    let submit = async || author.post(&format!("{path}/submit"), json!({})).await.expect(200);

    assert_eq!(approve(&second, 1).await.codes(409), ["CAMPAIGN_WRONG_STATE"]);
    assert_eq!(submit().await["status"], "PENDING_APPROVAL");
    assert_eq!(approve(&author, 1).await.codes(403), ["SELF_APPROVAL"]);
    assert_eq!(
        author.put(&path, with(definition(), first_message("Other words"))).await.expect(200)["status"],
        "DRAFT"
    );
    assert_eq!(submit().await["revision"], 2);
    assert_eq!(approve(&second, 1).await.codes(409), ["REVISION_OUTDATED"]);
    assert_eq!(approve(&second, 2).await.expect(200)["status"], "RUNNING");
}

#[tokio::test]
async fn nothing_is_sent_before_approval() {
    let (installation, process) = Installation::up("").await;
    let marketer = process.api("marketer");
    let id = marketer.create("/campaigns", definition()).await;
    let answer = marketer
        .upload(&format!("/campaigns/{id}/cohorts?businessDate={DATE}"), format!("ISDN\n{}", number(1)))
        .await;
    assert_eq!(answer.codes(409), ["CAMPAIGN_WRONG_STATE"]);
    assert_eq!(installation.count("cohorts").await, 0);
}

#[tokio::test]
async fn templates_lock_at_the_first_cohort() {
    let (_installation, process) = Installation::up("").await;
    let campaign = Campaign::approved(&process, json!({})).await;
    campaign.add_buyers(&numbers(0..1)).await;
    let mut changed = definition();
    changed["name"] = json!("Another name");
    assert_eq!(campaign.marketer.put(&campaign.path, changed.clone()).await.expect(200)["status"], "RUNNING");
    changed["actionChains"][0]["actions"][2]["notificationSmsData"]["content"] = json!("Other words");
    assert_eq!(campaign.marketer.put(&campaign.path, changed).await.codes(409), ["CAM2_TEMPLATE_LOCKED"]);
}
