//! Who gets which step of a journey, and when.

use crate::support::{
    browser::Browser,
    campaigns::*,
    doubles::{Receiver, reply, status},
    journeys::*,
    *,
};

fn bought() -> Value {
    json!({ "goal": { "kind": "event", "name": "bought", "withinDays": 1 } })
}

#[tokio::test]
async fn each_step_follows_its_wait_until_the_goal_or_an_opt_out_and_the_look_up_says_why() {
    let webhook = Receiver::start().await;
    let studio = Studio::open(&webhook.settings("tenants.acme")).await;
    studio.installation.set_clock("2026-08-05 10:00+07").await;
    let steps = json!([sms(1, "First, {{name|friend}}"), sms(48, "Second")]);
    let journey = Journey::approved(&studio.process, with(on_event(steps), bought())).await;
    let named = with(event("Basket", 0), json!({ "variables": { "name": "Noy" } }));
    journey.marketer.post("/customer-events", json!([named])).await.expect(202);
    studio.happen("basket", [1, 2, 3, 4, 4]).await;
    studio.happen("bought", [1]).await;
    assert_eq!(studio.texted(""), numbers([]));

    studio.pass(2).await;
    studio.happen("bought", [2]).await;
    reply(&studio.process, &number(3), "STOP").await;
    studio.pass(30).await;
    studio.happen("bought", [4]).await;
    studio.pass(17).await;

    assert_eq!([studio.texted("First"), studio.texted("Second")], [numbers([0, 2, 3, 4]), numbers([0])]);
    assert_eq!([studio.texts_to(0)[0].as_str(), &studio.texts_to(2)[0]], ["First, Noy", "First, friend"]);
    let results = journey.get("/results").await;
    assert_eq!(results["treated"], json!({ "size": 5, "converted": 2 }));
    let figures = |step: &Value| {
        json!([step["sent"], step["converted"], step["optedOut"], step["waiting"], step["skipReasons"]])
    };
    assert_eq!(figures(&results["steps"][0]), json!([4, 1, 1, 0, {}]));
    assert_eq!(figures(&results["steps"][1]), json!([1, 0, 0, 0, { "opted_out": 1 }]));
    assert!(look_up(&studio.process, 4).await.contains("Reached the goal, too late to count"));

    let is_of_day = |event: &Value| event["type"] == "JourneyDayCompleted";
    let day = eventually("the day's event", async || webhook.accepted().into_iter().find(is_of_day)).await;
    assert_eq!(
        json!([day["data"]["day"], day["data"]["counts"]["entered"], day["data"]["counts"]["sent"]]),
        json!(["2026-08-05", 5, 4])
    );
    assert_eq!(studio.installation.count("outbox_events WHERE type = 'CampaignRunCompleted'").await, 0);
}

#[tokio::test]
async fn a_condition_decides_its_own_step_and_no_other() {
    let studio = Studio::open("").await;
    studio.ocs.answer_logins(|isdn| {
        Some(["LOGGED_IN", "UNKNOWN", "NOT_LOGGED_IN"][usize::from(isdn.as_bytes()[12] - b'0')])
    });
    let steps = json!([
        sms(0, "Hello"),
        sms_if(1, "Seen", "did_event", Some("viewed")),
        sms_if(1, "Unseen", "did_not_do_event", Some("viewed")),
        sms_if(2, "Silent", "not_replied", None),
        sms_if(2, "Answered", "replied", None),
        sms_if(3, "Log in", "not_logged_in", None),
        sms_if(4, "Again", "did_event", Some("basket")),
    ]);
    let journey = Journey::approved(&studio.process, on_event(steps)).await;
    studio.happen("viewed", [2]).await;
    studio.happen("basket", 0..3).await;
    studio.happen("viewed", [0]).await;
    reply(&studio.process, &number(1), "Who is this?").await;
    studio.happen("basket", [1]).await;
    // The first person replies at the moment when the branch for those who have not is sent.
    let at_once = format!(
    "CREATE FUNCTION answer() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
             INSERT INTO messages SELECT copy.* FROM messages reply, jsonb_populate_record(reply, jsonb_build_object('id', gen_random_uuid(), 'isdn', '{}')) copy LIMIT 1;
             RETURN NULL;
         END $$;
         CREATE TRIGGER answer AFTER UPDATE OF status ON campaign_runs FOR EACH ROW WHEN (NEW.step = 3 AND NEW.status = 'COMPLETED') EXECUTE FUNCTION answer()",
    number(0)
);
    studio.installation.execute(&at_once).await;
    studio.pass(5).await;

    assert_eq!(
        [0, 1, 2].map(|person| studio.texts_to(person).join(", ")),
        ["Hello, Seen, Silent", "Hello, Unseen, Answered, Again", "Hello, Unseen, Silent, Log in"]
    );
    assert_eq!(
        journey.get("/results").await["steps"][5]["skipReasons"],
        json!({ "logged_in": 1, "login_unknown": 1 })
    );
    assert!(look_up(&studio.process, 1).await.contains("condition did not hold"));
}

#[tokio::test]
async fn a_goal_that_comes_while_the_message_waits_for_the_gateway_still_stops_it() {
    let studio = Studio::open("").await;
    let journey =
        Journey::approved(&studio.process, with(on_event(json!([sms(0, "Hello")])), bought())).await;
    studio.gateway.answer(|_| status(503));
    post_events(&studio.process, "basket", [0, 1]).await;
    studio.installation.wait_for_count("campaign_runs WHERE failures > 0", 1).await;
    post_events(&studio.process, "bought", [0]).await;
    studio.gateway.answer(|_| status(200));
    studio.pass(1).await;

    assert_eq!(studio.texted(""), numbers([1]));
    assert_eq!(journey.get("/results").await["steps"][0]["skipReasons"], json!({ "goal_reached": 1 }));
}

#[tokio::test]
async fn over_the_cap_a_step_is_skipped_or_deferred_and_delays_nobody_else() {
    let studio = Studio::open("").await;
    studio.process.api("admin").put("/settings", json!({ "capMessages": 1, "capDays": 1 })).await.expect(200);
    studio.campaign(json!({})).await.send([0, 1]).await;
    let step = |name: &str, over_cap: &str| {
        started_by(
            json!({ "kind": "event", "name": name }),
            json!([with(sms(0, name), json!({ "overCap": over_cap }))]),
        )
    };
    let skipping = Journey::approved(&studio.process, step("skipping", "skip")).await;
    Journey::approved(&studio.process, step("deferring", "defer")).await;
    studio.happen("skipping", [0, 2]).await;
    studio.happen("deferring", [1, 3]).await;
    assert_eq!([studio.texted("skipping"), studio.texted("deferring")], [numbers([2]), numbers([3])]);

    studio.pass(25).await;
    assert_eq!([studio.texted("skipping"), studio.texted("deferring")], [numbers([2]), numbers([1, 3])]);
    assert_eq!(skipping.get("/results").await["steps"][0]["skipReasons"], json!({ "frequency_cap": 1 }));
}

#[tokio::test]
async fn a_step_waits_for_its_day_and_hour_across_a_clock_change() {
    let mut installation = Installation::new("").await;
    installation.set("LEADLINE_TENANTS__ACME__TIMEZONE", "Europe/Lisbon");
    // A Friday. The clocks go back on Sunday.
    installation.set_clock("2026-10-23 17:00Z").await;
    let process = installation.start("up").await;
    let window = json!({ "sendWindow": { "start": "09:00", "end": "19:00", "days": [1, 2, 3, 4, 5] } });
    let steps = json!([sms(0, "Friday"), sms(24, "Due on Saturday"), sms(96, "Due on Tuesday")]);
    Journey::approved(&process, with(on_event(steps), window)).await;
    post_events(&process, "basket", [0]).await;
    installation.advance(&process.api("operator"), 100).await;
    settle(&installation).await;

    let sent = installation.texts("SELECT to_char(attempted_at AT TIME ZONE 'Europe/Lisbon', 'Dy HH24') FROM deliveries ORDER BY attempted_at").await;
    assert_eq!(sent, ["Fri 18", "Mon 09", "Tue 17"]);
}

#[tokio::test]
async fn after_a_pause_steps_keep_a_gap_and_after_an_outage_a_person_decides() {
    let studio = Studio::open("").await;
    studio.installation.set_clock("2026-08-05 10:00+07").await;
    let journey = Journey::approved(
        &studio.process,
        on_event(json!([sms(1, "1"), sms(5, "2"), sms(30, "3"), sms(200, "4")])),
    )
    .await;
    studio.happen("basket", [0]).await;
    journey.act("pause", 200).await;
    studio.happen("basket", [1]).await;
    studio.pass(25).await;
    studio.happen("basket", [2]).await;
    assert!(look_up(&studio.process, 2).await.contains("the journey is paused"));
    assert_eq!(studio.texted(""), numbers([]));

    journey.act("resume", 200).await;
    studio.pass(0).await;
    assert_eq!(studio.texted(""), numbers([0]));
    studio.pass(3).await;
    assert_eq!([0, 1, 2].map(|person| studio.texts_to(person).concat()), ["12", "", "1"]);
    assert_eq!(journey.get("/results").await["refused"], json!({ "too_old": 1 }));

    studio.installation.set_clock("2026-08-12 10:00+07").await;
    journey.results_with("/errorCode", "JOURNEY_TOO_LATE").await;
    Browser::of(&studio.process, "marketer").await.page_with("/notifications", "has paused itself").await;
    assert_eq!(studio.gateway.accepted().len(), 3);
    journey.act("resume", 200).await;
    studio.pass(0).await;
    journey.act("stop", 200).await;
    studio.pass(300).await;
    assert_eq!([0, 2].map(|person| studio.texts_to(person).concat()), ["123", "12"]);
}

#[tokio::test]
async fn a_failed_message_can_be_sent_again_until_the_next_step_has_gone() {
    let studio = Studio::open("").await;
    let journey = Journey::approved(&studio.process, on_event(json!([sms(0, "1"), sms(4, "2")]))).await;
    studio.gateway.answer(|message| {
        status(if message["text"] == "1" && message["to"] != number(9) { 400 } else { 200 })
    });
    studio.happen("basket", [0, 9]).await;
    studio.pass(3).await;
    studio.happen("basket", [1, 2]).await;
    studio.pass(2).await;
    studio.gateway.answer(|_| status(200));
    assert_eq!(journey.act("deliveries/retry-failed", 202).await["count"], 2);
    assert_eq!(journey.act("deliveries/retry-failed", 202).await["count"], 0);
    studio.pass(5).await;

    assert_eq!([0, 1, 2, 9].map(|person| studio.texts_to(person).concat()), ["2", "12", "12", "12"]);
    let first = &journey.get("/results").await["steps"][0];
    assert_eq!(json!([first["sent"], first["failed"]]), json!([3, 1]));
}

#[tokio::test]
async fn a_journey_pauses_itself_when_ocs_knows_hardly_anybody() {
    let studio = Studio::open("").await;
    studio.ocs.answer_logins(|isdn| Some(if isdn == number(60) { "NOT_LOGGED_IN" } else { "NOT_FOUND" }));
    let journey =
        Journey::approved(&studio.process, on_event(json!([sms_if(0, "Log in", "not_logged_in", None)])))
            .await;
    for first in [0, 60] {
        studio.happen("basket", first..first + 60).await;
    }
    assert_eq!(journey.get("/results").await["errorCode"], "JOURNEY_MOSTLY_UNKNOWN");
    assert_eq!(studio.texted(""), numbers([]));
    journey.act("resume", 200).await;
    studio.pass(0).await;
    assert_eq!(studio.texted(""), numbers([60]));
}

#[tokio::test]
async fn an_outage_of_ocs_loses_no_step_and_a_pause_leaves_no_stale_answer() {
    let studio = Studio::open("").await;
    let steps = json!([sms(0, "Hello"), sms_if(1, "Log in", "not_logged_in", None)]);
    let journey = Journey::approved(&studio.process, on_event(steps)).await;
    studio.ocs.answer(|_| status(500));
    studio.happen("basket", [0, 1]).await;
    studio.advance(40).await;
    post_events(&studio.process, "basket", [2]).await;
    journey.results_with("/steps/0/sent", 3).await;
    studio.advance(10).await;
    journey.results_with("/errorCode", "JOURNEY_TOO_LATE").await;

    studio.ocs.answer_logins(|_| Some("NOT_LOGGED_IN"));
    studio.gateway.answer(|_| status(503));
    journey.act("resume", 200).await;
    studio
        .installation
        .wait_for_count("campaign_runs WHERE status = 'SENDING' AND target_count = 2 AND failures > 0", 1)
        .await;
    journey.act("pause", 200).await;
    studio.installation.wait_for_count("campaign_runs WHERE lease_until > now()", 0).await;
    studio.ocs.answer_logins(|isdn| Some(if isdn == number(0) { "LOGGED_IN" } else { "NOT_LOGGED_IN" }));
    studio.gateway.answer(|_| status(200));
    journey.act("resume", 200).await;
    studio.pass(1).await;
    assert_eq!(studio.texted("Log in"), numbers([1, 2]));
}
