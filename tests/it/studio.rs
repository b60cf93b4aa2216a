//! What marketers see before and after sending.

use crate::support::{browser::Browser, campaigns::*, *};

#[tokio::test]
async fn a_rehearsal_counts_exactly_what_is_then_sent() {
    let studio = Studio::open("[tenants.acme.sales]\nvariables = { name = \"CUST_NAME\" }").await;
    let settings = json!({ "smsPrice": "0.25", "currency": "USD", "optOutFooter": "STOP to 1800" });
    studio.process.api("admin").put("/settings", settings).await.expect(200);
    let campaign =
        studio.campaign(first_message(&format!("D0 {} {{{{name|friend}}}}", "a".repeat(60)))).await;
    campaign.marketer.post("/opt-outs", json!({ "isdn": number(2) })).await.expect(201);
    let file = format!("ISDN,cust_name\n{},ຄຳຫຼ້າ\n{},\n{},Keo", number(0), number(1), number(2));
    let preview = campaign.import(&format!("businessDate={DATE}&dryRun=true"), file.clone()).await;
    let rehearsal = &preview["rehearsal"];
    let marketer = Browser::of(&studio.process, "marketer").await;
    assert_eq!(
        [
            &rehearsal["optedOut"],
            &rehearsal["messages"][0]["recipients"],
            &rehearsal["messages"][0]["parts"],
            &rehearsal["messages"][2]["parts"]
        ],
        [1, 2, 3, 2]
    );
    let page = marketer.page(&format!("{}/cohorts/{}", campaign.path, text(&preview["id"]))).await;
    assert!(
        page.contains("0.75 USD") && page.contains("at most 0.5 USD") && studio.gateway.received().is_empty()
    );

    campaign.import(&format!("businessDate={DATE}"), file).await;
    assert_eq!(campaign.run("D0", "COMPLETED").await["counts"]["parts"], 3);
    let samples = rehearsal["messages"][0]["samples"].as_array().unwrap();
    assert!(
        studio.gateway.accepted().iter().all(|message| samples.contains(&message["text"])
            && text(&message["text"]).ends_with("\nSTOP to 1800"))
    );
}

#[tokio::test]
async fn a_test_goes_only_to_the_test_numbers_and_needs_no_approval() {
    let studio = Studio::open("").await;
    let marketer = Browser::of(&studio.process, "marketer").await;
    let path = Campaign::draft(&studio.process, json!({})).await.path;
    assert!(marketer.submit(&format!("{path}/test"), &[]).await.text.contains("TEST_NUMBERS_MISSING"));
    studio
        .process
        .api("admin")
        .put("/settings", json!({ "testNumbers": ["020 9000 0007"] }))
        .await
        .expect(200);
    marketer.act(&format!("{path}/test"), &[]).await;
    marketer.page_with(&path, "The last test: Sent: 3").await;
    assert_eq!(["D0", "D3", "D5"].map(|day| studio.texted(day)), [(); 3].map(|()| numbers([7])));
}

#[tokio::test]
async fn the_approver_sees_what_changed_since_it_was_sent_back() {
    let (_installation, process) = Installation::up("").await;
    let campaign = Campaign::draft(&process, first_message("Old words")).await;
    campaign.act("submit").await;
    process
        .api("marketer2")
        .post(&format!("{}/reject", campaign.path), json!({ "reason": "Dull" }))
        .await
        .expect(200);
    campaign.marketer.put(&campaign.path, definition()).await.expect(200);
    campaign.act("submit").await;
    let page = Browser::of(&process, "marketer2").await.page(&campaign.path).await;
    assert!(page.contains("<del>D0: Old words</del>") && page.contains("<ins>D0: D0 text</ins>"), "{page}");
}

#[tokio::test]
async fn results_and_a_look_up_explain_every_number_and_mask_the_others() {
    let studio = Studio::open("").await;
    let campaign = studio.campaign(json!({})).await;
    let marketer = Browser::of(&studio.process, "marketer").await;
    let d0 = text(&campaign.send(0..4).await["id"]);
    studio.ocs.answer_logins(|isdn| Some(if isdn == number(0) { "LOGGED_IN" } else { "NOT_LOGGED_IN" }));
    studio.advance(73).await;
    campaign.marketer.post("/opt-outs", json!({ "isdn": number(1) })).await.expect(201);
    studio.advance(48).await;
    campaign.run("D5", "COMPLETED").await;

    for (index, reasons) in [
        (0, ["OCS: Logged in", "only those chosen for D3"]),
        (1, ["OCS: Not logged in", "Opted out by marketer"]),
        (9, ["in no cohort"; 2]),
    ] {
        let story = marketer.submit("/numbers", &[("isdn", &number(index)[3..])]).await.text;
        assert!(reasons.iter().all(|reason| story.contains(reason)), "{index}: {story}");
    }
    assert_eq!(
        studio
            .installation
            .count("audit_log WHERE action = 'number.looked_up' AND detail::text NOT LIKE '%9000000%'")
            .await,
        3
    );
    assert!(
        Browser::of(&studio.process, "stranger")
            .await
            .submit("/numbers", &[("isdn", &number(0))])
            .await
            .text
            .contains("in no cohort")
    );

    let page = marketer.page(&campaign.path).await;
    let bars: Vec<&str> = page
        .split("<progress max=\"100\" value=\"")
        .skip(1)
        .filter_map(|rest| rest.split('"').next())
        .take(6)
        .collect();
    assert_eq!(bars, ["100", "100", "25", "75", "25", "50"]);
    assert!(
        marketer
            .page(&format!("{}/export", campaign.path))
            .await
            .contains("2026-08-05,D5,COMPLETED,0,3,2,0,0,0,1,2,")
    );
    for path in [format!("/runs/{d0}"), format!("/runs/{d0}/export")] {
        assert!(!marketer.page(&path).await.contains("9000000"), "{path}");
    }
    for (state, rows) in [("sent", 4), ("failed", 0)] {
        assert_eq!(
            marketer.page(&format!("/runs/{d0}/export?state={state}")).await.lines().count(),
            1 + rows
        );
    }
}

#[tokio::test]
async fn business_settings_are_checked_audited_and_for_admins() {
    let (installation, process) = Installation::up("").await;
    let wrong = json!({ "smsPrice": "-1", "capMessages": 0, "optOutWords": [" "], "testNumbers": ["12"] });
    assert_eq!(
        process.api("admin").put("/settings", wrong).await.codes(422),
        ["OUT_OF_RANGE", "PRICE_INVALID", "REQUIRED", "PHONE_INVALID"]
    );
    process.api("marketer").put("/settings", json!({})).await.expect(403);
    let fields =
        [("smsPrice", "0.05"), ("capDays", "7"), ("optOutWords", "STOP, END"), ("leadLifetimeDays", "10")];
    Browser::of(&process, "admin").await.act("/settings", &fields).await;
    assert_eq!(
        process.api("admin").list("/audit-log").await[0]["detail"]["optOutWords"],
        json!(["STOP", "END"])
    );
    process.api("agent").create("/leads", json!({ "name": "A client" })).await;
    assert_eq!(
        installation
            .count("leads WHERE expires_at BETWEEN now() + interval '9 days' AND now() + interval '11 days'")
            .await,
        1
    );
}
