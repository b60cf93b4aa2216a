//! Who enters a journey: by an event, from a list, or from the sales.

use crate::support::{
    browser::Browser, campaigns::*, doubles::reply, journeys::*, kafka::mock, sales::Source, *,
};

#[tokio::test]
async fn an_event_counts_once_and_a_bad_one_refuses_its_batch() {
    let studio = Studio::open("").await;
    studio.installation.set_clock("2026-08-05 10:00+07").await;
    let filter = json!({ "column": "total", "operator": "at_least", "values": ["100"] });
    let trigger = json!({ "kind": "event", "name": "basket", "variables": ["total"], "filter": filter });
    let definition =
        with(started_by(trigger, json!([sms(0, "Worth {{total}}")])), json!({ "reentryDays": 2 }));
    let journey = Journey::approved(&studio.process, definition).await;
    let post = async |events: Value| journey.marketer.post("/customer-events", events).await;
    let basket =
        |person, total: i64| with(event("basket", person), json!({ "variables": { "total": total } }));

    let bad = json!([basket(0, 100), { "name": "basket", "isdn": "12", "occurredAt": "soon" }]);
    assert_eq!(
        column(post(bad).await.expect(422)["errors"].as_array().unwrap(), "pointer"),
        ["/1/id", "/1/isdn", "/1/occurredAt"]
    );
    assert_eq!(post((0..1001).map(|person| basket(person, 1)).collect()).await.codes(422), ["TOO_MANY"]);
    journey.marketer.post("/opt-outs", json!({ "isdn": number(3) })).await.expect(201);
    let old = with(basket(2, 100), json!({ "occurredAt": "2026-08-04T09:00:00" }));
    let events = json!([basket(0, 100), basket(1, 99), old, basket(3, 100)]);
    assert_eq!(
        [&post(events.clone()).await.expect(202)["count"], &post(events).await.expect(202)["count"]],
        [4, 0]
    );
    for (hours, total) in [(47, 200), (2, 300)] {
        studio.pass(hours).await;
        post(json!([basket(0, total)])).await.expect(202);
    }
    studio.pass(0).await;

    assert_eq!(column(&studio.gateway.accepted(), "text"), ["Worth 100", "Worth 300"]);
    let results = journey.get("/results").await;
    assert_eq!(
        results["refused"],
        json!({ "filtered_out": 1, "too_old": 1, "opted_out": 1, "already_entered": 1 })
    );
    assert_eq!([&results["entered"], &results["treated"]["size"]], [2, 1]);
    assert!(look_up(&studio.process, 1).await.contains("Left out by the filter"));
}

#[tokio::test]
async fn a_rehearsal_replays_the_last_week_and_sends_nothing() {
    let studio = Studio::open("").await;
    studio.installation.set_clock("2026-08-15 10:00+07").await;
    let marketer = studio.process.api("marketer");
    let on = |day: u32, person| {
        with(
            event("basket", person),
            json!({ "occurredAt": format!("2026-08-{day:02}T12:00:00"), "variables": { "item": "tea" } }),
        )
    };
    marketer
        .post("/customer-events", json!([on(1, 0), on(10, 1), on(10, 2), on(11, 1), on(12, 3)]))
        .await
        .expect(202);
    assert_eq!(
        marketer.post("/journeys", on_event(json!([sms(1, "Your {{itme|things}}")]))).await.status,
        422
    );
    let journey = Journey::draft(
        &studio.process,
        with(on_event(json!([sms(1, "Your {{item}}")])), json!({ "maxRecipientsPerDay": 1 })),
    )
    .await;

    let rehearsal = journey.get("/rehearsal").await;
    assert_eq!(rehearsal["entries"]["treated"], json!({ "2026-08-10": 2, "2026-08-12": 1 }));
    assert_eq!(rehearsal["entries"]["refused"], json!({ "already_entered": 1 }));
    assert_eq!(rehearsal["messages"], json!([{ "recipients": 3, "parts": 3, "samples": ["Your tea"] }]));
    assert!(
        Browser::of(&studio.process, "marketer")
            .await
            .page(&journey.page())
            .await
            .contains("A day is over the daily limit")
    );
    assert_eq!(studio.installation.count("journey_entries").await, 0);
}

#[tokio::test]
async fn large_batches_that_overlap_store_each_event_once() {
    let (installation, process) = Installation::up("").await;
    let events: Vec<Value> = (0..1500).map(|person| event("basket", person)).collect();
    let marketer = process.api("marketer");
    let post = async |first: usize| {
        let reply = marketer.post("/customer-events", json!(events[first..first + 1000])).await.expect(202);
        reply["count"].as_i64().unwrap()
    };
    let (first, second, third) = tokio::join!(post(0), post(250), post(500));
    assert_eq!((first + second + third, installation.count("customer_events").await), (1500, 1500));
    assert_eq!(post(100).await, 0);
}

#[tokio::test]
async fn a_flood_past_the_ceiling_is_held_once_and_a_decision_covers_whom_it_showed() {
    let studio = Studio::open("").await;
    studio.installation.set_clock("2026-08-05 10:00+07").await;
    let journey = Journey::approved(
        &studio.process,
        with(on_event(json!([sms(0, "Hello")])), json!({ "maxRecipientsPerDay": 2 })),
    )
    .await;
    let held = async || journey.get("/holds").await["items"].as_array().unwrap().clone();
    studio.happen("basket", [0, 1]).await;
    studio.happen("basket", [2]).await;
    studio.happen("basket", [3, 3, 2]).await;
    assert_eq!((studio.texted(""), held().await[0]["people"].clone()), (numbers(0..2), json!(2)));
    assert_eq!(studio.installation.count("notifications JOIN users ON users.id = user_id WHERE name = 'marketer2' AND kind = 'journey_held'").await, 1);
    assert!(look_up(&studio.process, 2).await.contains("Held: it waits"));
    let release = format!("holds/{}/release", text(&held().await[0]["id"]));
    journey.act(&release, 403).await;

    let second = Browser::of(&studio.process, "marketer2").await;
    let page = second.page(&journey.page()).await;
    studio.happen("basket", [4]).await;
    let shown = browser::hidden_field(&page, "lastEntry").unwrap();
    second.act(&format!("{}/{release}", journey.path), &[("lastEntry", shown)]).await;
    studio.pass(0).await;
    assert_eq!(studio.texted(""), numbers(0..4));
    journey.act(&release, 409).await;
    assert_eq!(journey.act(&format!("holds/{}/drop", text(&held().await[0]["id"])), 202).await["count"], 1);

    studio.pass(24).await;
    assert_eq!(studio.texted(""), numbers(0..4));
    studio.happen("basket", [4]).await;
    assert_eq!((studio.texted(""), held().await.len()), (numbers(0..5), 0));
}

#[tokio::test]
async fn events_from_kafka_count_once_and_a_bad_one_becomes_a_dead_letter() {
    const TOPIC: &str = "shop.events";
    let (cluster, kafka) = mock(1);
    cluster.create_topic(TOPIC, 1, 1).unwrap();
    let mut installation = Installation::new(&kafka.settings()).await;
    installation.set("LEADLINE_TENANTS__ACME__CUSTOMER_EVENTS_TOPIC", TOPIC);
    let process = installation.start("up").await;
    let journey = Journey::approved(&process, on_event(json!([sms(0, "Hello")]))).await;
    let (first, bad) =
        (event("basket", 0).to_string(), with(event("basket", 1), json!({ "isdn": "12" })).to_string());
    for body in [&first, &bad, "not JSON", &first, &event("basket", 2).to_string()] {
        kafka.send_bytes(TOPIC, 0, body.as_bytes(), &[]);
    }
    let two_days_ago = std::time::UNIX_EPOCH.elapsed().unwrap().as_millis() as i64 - 48 * 3_600_000;
    let old = event("basket", 3).to_string();
    kafka.publish([rdkafka::producer::BaseRecord::to(TOPIC).payload(old.as_bytes()).timestamp(two_days_ago)]);
    journey.results_with("/refused/too_old", 1).await;
    assert_eq!(journey.results_with("/steps/0/sent", 2).await["refused"], json!({ "too_old": 1 }));

    let admin = process.api("admin");
    assert_eq!(admin.list("/dead-letters").await.len(), 2);
    let letter = installation.id("dead_letters WHERE kafka_offset = 1").await;
    let mended = event("basket", 1).to_string();
    let correct = async |message: &str| {
        admin.post(&format!("/dead-letters/{letter}/correct"), json!({ "message": message })).await.status
    };
    assert_eq!([correct(&bad).await, correct(&mended).await], [422, 202]);
    journey.results_with("/steps/0/sent", 3).await;
}

#[tokio::test]
async fn a_list_brings_its_columns_and_languages_and_the_filter_narrows_it() {
    let studio = Studio::open("").await;
    let trigger = json!({ "kind": "list", "variables": ["gift"], "filter": { "column": "city", "values": ["Pakse", "Hà Nội"] } });
    let step = with(sms(0, "A {{gift}} for you"), json!({ "translations": { "pt": "Um {{gift}} para si" } }));
    let journey =
        Journey::draft(&studio.process, started_by(trigger.clone(), json!([sms(0, "A {{gift}}")]))).await;
    journey.act("submit", 409).await;
    let file = format!(
        "Phone;City;Gift;Language\n{};pakse;cake;\n{};Ha Noi;bolo;pt-BR\n{};Vientiane;tea;",
        number(0),
        number(1),
        number(2)
    );
    let cohort = journey.marketer.upload(&format!("{}/cohorts", journey.path), file).await.expect(202);
    studio
        .installation
        .wait_for_count(&format!("cohorts WHERE id = '{}' AND status = 'READY'", text(&cohort["id"])), 1)
        .await;
    assert_eq!(studio.texted(""), numbers([]));

    journey.marketer.put(&journey.path, started_by(trigger, json!([step, sms(2, "Last")]))).await.expect(200);
    journey.approve(&studio.process).await;
    let rehearsal = &journey.marketer.list(&format!("{}/cohorts", journey.page())).await[0]["rehearsal"];
    assert_eq!(json!([rehearsal["revision"], rehearsal["messages"][1]["recipients"]]), json!([2, 2]));
    studio.pass(3).await;
    assert_eq!(
        [0, 1, 2].map(|person| studio.texts_to(person).join(", ")),
        ["A cake for you, Last", "Um bolo para si, Last", ""]
    );
    until("the journey to end", async || journey.get("").await["status"] == "COMPLETED").await;
}

#[tokio::test]
async fn the_daily_sales_start_a_journey_and_a_wrong_file_can_be_taken_back() {
    let source = Source::postgres().await.with_sales_table().await;
    let studio = Studio::open(&source.settings()).await;
    studio.installation.set_clock("2026-08-05 12:00+07").await;
    let definition = started_by(json!({ "kind": "sales" }), json!([sms(1, "Bought on {{businessDate}}")]));
    let journey =
        Journey::approved(&studio.process, with(definition, json!({ "maxRecipientsPerDay": 3 }))).await;
    source.sell(5, [0, 1]).await;
    source.sell(6, [1, 2]).await;
    studio.pass(40).await;
    assert_eq!(
        [studio.texted("Bought on 2026-08-05"), studio.texted("Bought on 2026-08-06")],
        [numbers([0, 1]), numbers([2])]
    );

    let wrong = journey.as_campaign().add_buyers_of(7, [3]).await;
    journey.as_campaign().add_buyers_of(4, 10..20).await;
    studio.pass(0).await;
    assert_eq!(journey.get("/holds").await["items"][0]["people"], 10);
    journey.marketer.post(&format!("/cohorts/{}/cancel", text(&wrong["id"])), json!({})).await.expect(202);
    studio.pass(2).await;
    assert_eq!(studio.texted(""), numbers(0..3));
    assert_eq!(journey.get("/results").await["treated"]["size"], 3);
    journey.as_campaign().add_buyers_of(7, [3]).await;
    studio.pass(2).await;
    assert_eq!(studio.texted(""), numbers(0..4));
}

#[tokio::test]
async fn a_saved_list_is_those_who_had_d5_and_have_still_not_logged_in() {
    let studio = Studio::open("").await;
    let campaign = studio.campaign(json!({})).await;
    let logged_in = |count: usize| {
        studio.ocs.answer_logins(move |isdn| {
            Some(if isdn < number(count).as_str() { "LOGGED_IN" } else { "NOT_LOGGED_IN" })
        })
    };
    campaign.send(0..4).await;
    logged_in(1);
    studio.advance(121).await;
    campaign.run("D5", "COMPLETED").await;
    logged_in(2);
    reply(&studio.process, &number(3), "How do I log in?").await;
    let marketer = &campaign.marketer;
    let rule = |name: &str, outcome: &str| json!({ "name": name, "campaignId": campaign.path.rsplit('/').next(), "step": "D5", "outcome": outcome });
    assert_eq!(
        marketer.post("/saved-lists", rule("Clicked", "clicked")).await.codes(422),
        ["CHOICE_INVALID"]
    );
    let never = marketer.create("/saved-lists", rule("Never logged in", "not_logged_in")).await;
    let silent = marketer.create("/saved-lists", rule("Silent", "not_replied")).await;
    assert_eq!(marketer.post("/saved-lists", rule("Silent", "any")).await.codes(409), ["NAME_TAKEN"]);

    let journey =
        Journey::draft(&studio.process, started_by(json!({ "kind": "list" }), json!([sms(0, "Come back")])))
            .await;
    let once = Campaign::draft(&studio.process, one_time(None)).await;
    for (user, list) in [(journey.page(), &never), (once.path.clone(), &silent)] {
        marketer.post(&format!("{user}/saved-lists/{list}"), json!({})).await.expect(202);
    }
    studio.installation.wait_for_count("cohorts WHERE status = 'READY'", 3).await;
    marketer.post(&format!("/saved-lists/{never}/delete"), json!({})).await.expect(200);
    journey.approve(&studio.process).await;
    once.approve(&studio.process).await;
    until("both to be sent", async || studio.texted("Come back").len() + studio.texted("Once").len() == 4)
        .await;
    assert_eq!([studio.texted("Come back"), studio.texted("Once")], [numbers([2, 3]), numbers([1, 2])]);
    assert_eq!(column(&marketer.list("/saved-lists").await, "name"), ["Silent"]);
}
