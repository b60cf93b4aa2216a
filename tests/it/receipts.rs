//! What the http gateway calls back, and the ways to opt out.

use crate::support::{
    browser::Browser,
    campaigns::*,
    doubles::{call_back, status},
    *,
};

#[tokio::test]
async fn a_late_receipt_settles_an_unknown_and_no_state_moves_back() {
    let studio = Studio::open("").await;
    studio.gateway.answer(|message| status(if message["to"] == number(2) { 500 } else { 200 }));
    let campaign = studio.campaign(json!({})).await;
    assert_eq!(counts(&campaign.send(0..4).await), [3, 0, 1, 0]);
    let ids = studio.installation.texts("SELECT id::text FROM deliveries ORDER BY isdn").await;
    for statuses in
        [["delivered", "failed", "DELIVERED", "enroute"], ["failed", "delivered", "sent", "accepted"]]
    {
        for (id, status) in ids.iter().zip(statuses) {
            call_back(&studio.process, "acme/receipts", json!({ "id": id, "status": status }), 0)
                .await
                .expect(204);
        }
        studio.installation.wait_for_count("sms_receipts", 0).await;
        assert_eq!(
            studio.installation.texts("SELECT state FROM deliveries ORDER BY isdn").await,
            ["delivered", "failed", "delivered", "sent"]
        );
    }
    let run = campaign.run("D0", "COMPLETED").await;
    assert_eq!((counts(&run), &run["counts"]["delivered"]), ([3, 1, 0, 0], &json!(2)));
}

#[tokio::test]
async fn a_callback_counts_only_with_its_own_tenants_fresh_proof() {
    let studio = Studio::open("").await;
    let process = &studio.process;
    let stop = json!({ "from": number(0), "text": "STOP" });
    for refused in [
        process.public().post("/api/v1/sms/acme/inbound", stop.clone()).await,
        call_back(process, "acme/inbound", stop.clone(), 600).await,
        call_back(process, "rival/inbound", stop.clone(), 0).await,
        process
            .public()
            .get(&format!("/api/v1/sms/acme/kannel/inbound?secret=guess&from={}&text=STOP", number(0)))
            .await,
        process.public().get("/api/v1/sms/acme/kannel/receipts?id=1&token=guess&status=1").await,
    ] {
        assert_eq!(refused.codes(401), ["SIGNATURE_INVALID"]);
    }
    assert_eq!(studio.installation.count("opt_outs").await, 0);
    call_back(process, "acme/inbound", stop, 0).await.expect(204);
    assert_eq!(studio.installation.count("opt_outs").await, 1);
}

#[tokio::test]
async fn a_reply_the_page_the_api_and_a_file_all_opt_out_and_a_return_is_recorded() {
    let studio = Studio::open("").await;
    let marketer = Browser::of(&studio.process, "marketer").await;
    let api = studio.process.api("marketer");
    studio.process.api("admin").put("/settings", json!({ "optOutWords": ["Não quero"] })).await.expect(200);
    for (index, text) in [(0, " NAO  QUERO! "), (5, "stop")] {
        call_back(
            &studio.process,
            "acme/inbound",
            json!({ "from": format!("+{}", number(index)), "text": text }),
            0,
        )
        .await
        .expect(204);
    }
    marketer.submit("/numbers", &[("isdn", "020 9000 0001"), ("optOut", "true")]).await.expect(200);
    api.post("/opt-outs", json!({ "isdn": number(2) })).await.expect(201);
    let import = marketer
        .upload(
            "/numbers/import",
            &[("kind", "opt_outs")],
            "E-mail;MSISDN\r\na@mail.example;02090000003\r\na@mail.example;2090000004\r\nc;12\r\n",
        )
        .await;
    marketer.page_with(&import, "Numbers to opt out: 2").await;
    marketer.act(&import, &[]).await;
    marketer.page_with(&import, "Numbers opted out: 2").await;
    api.post("/opt-ins", json!({ "isdn": number(4) })).await.expect(201);

    assert_eq!(
        (counts(&studio.campaign(json!({})).await.send(0..6).await), studio.texted("D0")),
        ([2, 0, 0, 4], numbers(4..6))
    );
    let page = marketer.page("/numbers").await;
    assert!(
        page.contains("Opted back in by marketer")
            && page.contains("Opted out by a reply")
            && !page.contains("90000004")
    );
}
