//! What grows old goes, and what must not go stays.

use crate::support::{
    campaigns::*,
    doubles::{Receiver, SECRET},
    intake::Desk,
    journeys::*,
    storefront::*,
    *,
};

#[tokio::test]
async fn old_rows_are_pruned_but_a_key_an_opt_out_and_a_texted_day_are_remembered() {
    let webhook = Receiver::start().await;
    let ocs = Receiver::start().await;
    ocs.answer_logins(|_| Some("LOGGED_IN"));
    let keep = "[retention]\nactivity_days = 30\ncampaign_days = 30\naudit_days = 30\ndead_letter_days = 30";
    let desk = Desk::open(&format!("{keep}\n[tenants.acme.webhook]\nurl = \"{}\"\nsecret = \"{SECRET}\"\n[tenants.acme.ocs]\nurl = \"{}\"\napi_key = \"k\"", webhook.url, ocs.url)).await;
    let installation = &desk.installation;
    let operator = desk.process.api("operator");
    let key = uuid();
    installation.set_clock(AT).await;
    let first = desk.submit(&key, &desk.body("a")).await.expect(201);
    let (_, investor) = linked_lead(&operator).await;
    deliver(installation, &operator, VIEWS, &[view(&investor, 1), view(&investor, -1), view(&investor, -2)])
        .await;
    installation
        .execute(
            "UPDATE dead_letters SET state = 'discarded', closed_at = business_now() WHERE id = (SELECT id FROM dead_letters LIMIT 1);
             UPDATE audit_log SET at = business_now()",
        )
        .await;
    let campaign = Campaign::approved(&desk.process, json!({})).await;
    operator.post("/opt-outs", json!({ "isdn": number(9) })).await.expect(201);
    campaign.send(0..3).await;
    installation.advance(&operator, 100).await;
    desk.wait_for_deliveries("webhook", "delivered", 3).await;

    let tables = [
        "lead_events",
        "deliveries",
        "login_checks",
        "cohort_members",
        "outbox_deliveries WHERE state = 'delivered'",
        "dead_letters",
        "audit_log WHERE action = 'lead.created'",
        "intake_receipts",
        "opt_outs",
    ];
    for (date, expected) in
        [("2026-08-30", [1, 3, 3, 3, 3, 2, 1, 1, 1]), ("2026-09-30", [0, 0, 0, 0, 0, 1, 0, 1, 1])]
    {
        installation.set_clock(date).await;
        installation.execute("UPDATE installation SET pruned_at = 'epoch'").await;
        installation.wait_for_count("installation WHERE pruned_at > 'epoch'", 1).await;
        assert_eq!(
            futures::future::join_all(tables.map(|rows| installation.count(rows))).await,
            expected,
            "{date}"
        );
    }
    assert_eq!(desk.submit(&key, &desk.body("a")).await.expect(201), first);
    assert_eq!(
        (
            counts(&campaign.run("D0", "COMPLETED").await),
            &campaign.add_buyers(&numbers(0..3)).await["memberCount"]
        ),
        ([3, 0, 0, 0], &json!(0))
    );
}

#[tokio::test]
async fn a_letter_is_kept_from_its_closing_and_an_aggregates_last_event_for_ever() {
    let webhook = Receiver::start().await;
    let (installation, process) = Installation::up(&webhook.settings("tenants.acme")).await;
    let operator = process.api("operator");
    installation.set_clock(AT).await;
    deliver(&installation, &operator, VIEWS, &[view(&uuid(), -1)]).await;
    let campaign = Campaign::approved(&process, json!({})).await;
    for buyer in 0..3 {
        campaign.send([buyer]).await;
    }
    webhook.wait_for_requests(3).await;
    installation.set_clock("2026-11-01").await;
    let discard = format!("/dead-letters/{}/discard", installation.id("dead_letters").await);
    operator.post(&discard, json!({ "reason": "Too old" })).await.expect(200);

    installation.set_clock("2026-12-01").await;
    installation.execute("UPDATE installation SET pruned_at = 'epoch'").await;
    installation.wait_for_count("installation WHERE pruned_at > 'epoch'", 1).await;
    assert_eq!([installation.count("dead_letters").await, installation.count("outbox_events").await], [1, 1]);
    campaign.add_buyers_of(30, [3]).await;
    webhook.wait_for_requests(4).await;
    assert_eq!(webhook.accepted()[3]["sequence"], 4);
}

#[tokio::test]
async fn a_journeys_messages_and_events_go_but_nobody_enters_again_and_its_results_stay() {
    let studio = Studio::open("[retention]\ncampaign_days = 30").await;
    let installation = &studio.installation;
    let journey = Journey::approved(&studio.process, on_event(json!([sms(0, "For {{name|you}}")]))).await;
    let named = || json!([with(event("basket", 0), json!({ "variables": { "name": "Noy" } }))]);
    journey.marketer.post("/customer-events", named()).await.expect(202);
    let prune_after_a_month = async || {
        studio.pass(31 * 24).await;
        installation.execute("UPDATE installation SET pruned_at = 'epoch'").await;
        installation.wait_for_count("installation WHERE pruned_at > 'epoch'", 1).await;
    };
    prune_after_a_month().await;
    for rows in
        ["deliveries", "campaign_runs", "customer_events", "journey_entries WHERE variables IS NOT NULL"]
    {
        assert_eq!(installation.count(rows).await, 0, "{rows}");
    }
    studio.happen("basket", [0]).await;
    assert_eq!(studio.texts_to(0), ["For Noy"]);

    journey.act("stop", 200).await;
    prune_after_a_month().await;
    assert_eq!(
        [installation.count("journey_entries").await, installation.count("journey_refusals").await],
        [0, 0]
    );
    assert_eq!(journey.get("/results").await["steps"][0]["sent"], 1);
}
