//! Exactly one record in SuiteCRM for each request.

use nix::sys::signal::Signal;

use crate::support::{browser::Browser, intake::*, suitecrm::*, *};

async fn with_crm() -> (Desk, Crm) {
    let crm = Crm::start().await;
    (Desk::open(&crm.settings()).await, crm)
}

#[tokio::test]
async fn the_record_has_the_requests_id_and_only_what_is_needed() {
    let (desk, crm) = with_crm().await;
    let id = desk.ask("a").await;
    desk.wait_for_deliveries("suitecrm", "delivered", 1).await;
    let record = crm.state().records[&id].clone();
    assert_eq!(
        [&record["last_name"], &record["email1"], &record["phone_mobile"]],
        ["José a", "a@mail.example", "+8562091234567"]
    );
    assert!(!record.to_string().contains("private message"));
    assert_eq!(crm.state().calls, ["POST"]);
}

#[tokio::test]
async fn after_a_lost_reply_it_looks_before_it_writes_again() {
    let (desk, crm) = with_crm().await;
    crm.state().mishaps = [Mishap::Database, Mishap::HtmlError, Mishap::LostReply].into();
    desk.ask("a").await;
    desk.wait_for_deliveries("suitecrm", "delivered", 1).await;
    assert_eq!(crm.state().calls, ["POST", "GET", "POST", "GET", "POST", "GET"]);
}

#[tokio::test]
async fn an_expired_token_is_replaced_without_a_failed_attempt() {
    let (desk, crm) = with_crm().await;
    for (count, person) in [(1, "a"), (2, "b"), (3, "c")] {
        if person == "c" {
            crm.state().token.clear();
        }
        desk.ask(person).await;
        desk.wait_for_deliveries("suitecrm", "delivered", count).await;
    }
    assert_eq!(desk.installation.count("outbox_deliveries WHERE failures <> '[]'").await, 0);
    assert_eq!(crm.state().tokens_given, 2);
}

#[tokio::test]
async fn a_refusal_is_a_dead_letter_at_once_but_a_wrong_secret_is_retried() {
    let (mut desk, crm) = with_crm().await;
    crm.state().mishaps = [Mishap::UnknownAttribute].into();
    desk.ask("a").await;
    desk.installation
        .wait_for_count("dead_letters WHERE cause = 'DESTINATION_REFUSED/suitecrm/400'", 1)
        .await;

    desk.restart(&crm.settings().replace("a&secret", "wrong")).await;
    desk.ask("b").await;
    desk.installation.wait_for_count("outbox_deliveries WHERE state = 'pending' AND failures -> 1 -> 'fault' ->> 'code' = 'CRM_SIGN_IN_FAILED'", 1).await;
}

#[tokio::test]
async fn a_worker_frozen_in_mid_write_and_the_one_that_takes_over_make_one_record_each_request() {
    let (desk, crm) = with_crm().await;
    crm.state().mishaps = [Mishap::Hang].into();
    desk.ask("a").await;
    until("the write", async || crm.state().records.len() == 1).await;
    desk.process.signal(Signal::SIGSTOP);
    let _other = desk.installation.start("work").await;
    desk.wait_for_deliveries("suitecrm", "delivered", 1).await;
    desk.process.signal(Signal::SIGCONT);
    for person in 0..20 {
        desk.ask(&person.to_string()).await;
    }
    desk.wait_for_deliveries("suitecrm", "delivered", 21).await;
    assert_eq!(crm.state().calls.iter().filter(|call| *call == "POST").count(), 21);
    assert_eq!(desk.installation.count("outbox_deliveries WHERE failures <> '[]'").await, 0);
}

#[tokio::test]
async fn withdrawal_and_erasure_reach_the_crm_and_a_request_without_consent_never_does() {
    let (desk, crm) = with_crm().await;
    let withdrawn = desk.ask("a").await;
    let erased = desk.ask("forget-me").await;
    desk.wait_for_deliveries("suitecrm", "delivered", 2).await;
    desk.admin("/destinations/suitecrm/pause").await;
    let early = desk.ask("c").await;
    let other_purpose = desk.ask("d").await;
    desk.installation
        .execute(&format!("UPDATE interest_requests SET purpose = 'other' WHERE id = '{other_purpose}'"))
        .await;
    for (id, action) in [(&withdrawn, "withdraw-consent"), (&erased, "erase"), (&early, "withdraw-consent")] {
        desk.admin(&format!("/interest-requests/{id}/{action}")).await;
    }
    desk.admin("/destinations/suitecrm/resume").await;
    desk.wait_for_deliveries("suitecrm", "pending", 0).await;

    let records = crm.state().records.clone();
    assert_eq!(records.keys().collect::<Vec<_>>(), [&withdrawn, &erased]);
    assert!(
        records.values().all(|record| record["do_not_call"] == "1")
            && records[&withdrawn]["email1"] == "a@mail.example"
    );
    assert!(!records[&erased].to_string().contains("forget-me") && records[&erased]["phone_mobile"] == "");
    assert_eq!(crm.state().addresses.values().collect::<Vec<_>>(), [&true, &true]);
}

#[tokio::test]
async fn the_daily_check_reports_what_is_missing_and_the_repair_recreates_nothing_that_was_deleted() {
    let (desk, crm) = with_crm().await;
    let lost = desk.ask("a").await;
    let deleted = desk.ask("b").await;
    let unmarked = desk.ask("c").await;
    let mut altered = desk.body("d");
    altered["name"] = json!("O'Brien 🎉");
    desk.submit(&uuid(), &altered).await.expect(201);
    desk.wait_for_deliveries("suitecrm", "delivered", 4).await;
    desk.admin(&format!("/interest-requests/{unmarked}/withdraw-consent")).await;
    desk.wait_for_deliveries("suitecrm", "delivered", 5).await;
    crm.state().records.remove(&lost);
    crm.state().records.get_mut(&deleted).unwrap()["deleted"] = json!("1");
    crm.state().records.get_mut(&unmarked).unwrap()["do_not_call"] = json!("0");

    desk.installation.advance(&desk.process.api("operator"), 25).await;
    let admin = Browser::of(&desk.process, "admin").await;
    admin.page_with("/outbox", "3 records are missing").await;
    assert!(!crm.state().records.contains_key(&lost));
    admin.act("/outbox/suitecrm/repair", &[]).await;
    desk.wait_for_deliveries("suitecrm", "pending", 0).await;
    admin.act("/outbox/suitecrm/check", &[]).await;
    let page = admin.page_with("/outbox", "Last checked").await;
    assert!(page.contains("Someone deleted 1 record") && !page.contains("missing"));
    let records = crm.state().records.clone();
    assert_eq!(
        [&records[&lost]["deleted"], &records[&deleted]["deleted"], &records[&unmarked]["do_not_call"]],
        ["0", "1", "1"]
    );
}

#[tokio::test]
async fn a_new_request_clears_no_opt_out_and_an_international_address_arrives() {
    let (desk, crm) = with_crm().await;
    crm.state().addresses.insert("a@mail.example".into(), true);
    desk.ask("a").await;
    let mut international = desk.body("b");
    international["email"] = json!("b@почта.example");
    desk.submit(&uuid(), &international).await.expect(201);
    desk.wait_for_deliveries("suitecrm", "delivered", 2).await;
    assert_eq!(
        json!(crm.state().addresses),
        json!({ "a@mail.example": true, "b@xn--80a1acny.example": false })
    );
}

#[tokio::test]
async fn a_deleted_api_user_is_not_taken_for_a_missing_record_and_a_converted_lead_is_reported() {
    let (desk, crm) = with_crm().await;
    let id = desk.ask("a").await;
    desk.wait_for_deliveries("suitecrm", "delivered", 1).await;
    crm.state().records.get_mut(&id).unwrap()["converted"] = json!("1");
    crm.state().mishaps = [Mishap::DeletedApiUser].into();
    desk.admin(&format!("/interest-requests/{id}/withdraw-consent")).await;
    desk.wait_for_deliveries("suitecrm", "delivered", 2).await;
    let retried = "outbox_deliveries WHERE failures -> 0 -> 'fault' ->> 'code' = 'CRM_USER_MISSING'";
    assert_eq!(
        (desk.installation.count(retried).await, &crm.state().records[&id]["do_not_call"]),
        (1, &json!("1"))
    );
    let admin = Browser::of(&desk.process, "admin").await;
    admin.act("/outbox/suitecrm/check", &[]).await;
    admin.page_with("/outbox", "was converted, merged or deleted").await;
}
