//! Writing, approving and replacing a journey.

use crate::support::{browser::Browser, campaigns::*, journeys::*, *};

/// Each fault of a refused journey, as its pointer and its code.
async fn faults_of(marketer: &Api, definition: Value) -> Vec<String> {
    let refusal = marketer.post("/journeys", definition).await.expect(422);
    let faults = refusal["errors"].as_array().unwrap().iter();
    faults.map(|fault| format!("{} {}", text(&fault["pointer"]), text(&fault["code"]))).collect()
}

#[tokio::test]
async fn a_journey_that_cannot_work_is_refused_with_all_its_faults() {
    let (_installation, process) = Installation::up("").await;
    let marketer = process.api("marketer");
    let steps = json!([
        sms(24, "Hello {{nmae}}"),
        sms(2, "Too soon"),
        sms_if(48, "Thanks for the click", "clicked", None),
        sms_if(72, "Log in", "not_logged_in", None),
        with(sms(96, "Call"), json!({ "kind": "task" })),
        with(
            sms(120, "Hello"),
            json!({ "translations": { "Portuguese": "Olá" }, "variants": [{ "content": "" }] })
        ),
    ]);
    let goal = json!({ "goal": { "kind": "event", "name": "Basket" }, "holdoutPercent": 95 });
    assert_eq!(
        faults_of(&marketer, with(on_event(steps), goal)).await,
        [
            "/holdoutPercent OUT_OF_RANGE",
            "/goal/name GOAL_IS_TRIGGER",
            "/steps/0/content SMS_CONTENT_INVALID",
            "/steps/3/onlyIf/kind JOURNEY_NEEDS_OCS",
            "/steps/4/kind TASK_NEEDS_LEAD",
            "/steps/5/translations/Portuguese LANGUAGE_INVALID",
            "/steps/5/variants/0/content SMS_CONTENT_INVALID",
            "/steps/1/afterHours WAITS_OUT_OF_ORDER",
            "/steps/2/onlyIf/kind STEP_UNREACHABLE",
        ]
    );
    let bare = with(sms(0, "See shop.example/basket"), json!({ "trackLinks": true }));
    assert_eq!(
        faults_of(&marketer, on_event(json!([bare, sms_if(1, "Again", "not_clicked", None)]))).await,
        ["/steps/0/content LINK_NOT_TRACKABLE", "/steps/1/onlyIf/kind GOAL_NEEDS_LINK"]
    );
    assert_eq!(
        faults_of(&marketer, json!({})).await,
        ["/name REQUIRED", "/trigger/kind CHOICE_INVALID", "/steps REQUIRED"]
    );
    let many = on_event((0..21).map(|hours| sms(hours, "Hello")).collect());
    let more = json!({ "holdoutPercent": 10, "sendWindow": { "days": [] } });
    assert_eq!(
        faults_of(&marketer, with(many, more)).await,
        ["/holdoutPercent HOLDOUT_NEEDS_GOAL", "/steps TOO_MANY", "/sendWindow/days SEND_DAYS_EMPTY"]
    );
}

#[tokio::test]
async fn approval_shows_every_text_and_covers_only_what_it_showed() {
    let studio = Studio::open("").await;
    let variant = json!({ "content": "Text B", "translations": { "vi": "Bản B" } });
    let step = with(sms(1, "Text A"), json!({ "translations": { "pt": "Texto A" }, "variants": [variant] }));
    let definition = with(on_event(json!([step])), json!({ "maxRecipientsPerDay": 4321 }));
    let journey = Journey::draft(&studio.process, definition.clone()).await;
    let (approve, second) = (format!("{}/approve", journey.path), studio.process.api("marketer2"));
    journey.act("submit", 200).await;
    let page = Browser::of(&studio.process, "marketer2").await.page(&journey.page()).await;
    for shown in ["Text A", "Texto A", "Text B", "Bản B", "When the event “basket” arrives", "4,321"] {
        assert!(page.contains(shown), "{shown}");
    }
    assert_eq!(journey.marketer.post(&approve, json!({ "revision": 1 })).await.codes(403), ["SELF_APPROVAL"]);
    second.post(&format!("{}/reject", journey.path), json!({ "reason": "Too late" })).await.expect(200);

    // What is read can be written back, and is then no change.
    assert_eq!(journey.marketer.put(&journey.path, journey.get("").await).await.expect(200)["revision"], 1);
    let sooner = with(definition, json!({ "steps": [sms(0, "Sooner")] }));
    assert_eq!(journey.marketer.put(&journey.path, sooner.clone()).await.expect(200)["revision"], 2);
    journey.act("submit", 200).await;
    second.post(&approve, json!({ "revision": 1 })).await.expect(409);
    studio.happen("basket", [0]).await;
    second.post(&approve, json!({ "revision": 2 })).await.expect(200);
    assert_eq!(journey.act("withdraw-approval", 200).await["status"], "DRAFT");
    studio.happen("basket", [1]).await;

    journey.approve(&studio.process).await;
    studio.happen("basket", [2]).await;
    assert_eq!(studio.texted(""), numbers([2]));
    let changed = with(sooner.clone(), json!({ "steps": [sms(0, "Other")] }));
    assert_eq!(journey.marketer.put(&journey.path, changed).await.codes(409), ["JOURNEY_LOCKED"]);
    let renamed =
        journey.marketer.put(&journey.path, with(sooner, json!({ "name": "Renamed" }))).await.expect(200);
    assert_eq!(json!([renamed["status"], renamed["locked"]]), json!(["RUNNING", true]));

    let copy = Journey::of(text(&journey.act("duplicate", 201).await["id"]), journey.marketer.clone());
    copy.act("submit", 200).await;
    let browser = Browser::of(&studio.process, "marketer").await;
    assert!(browser.page(&copy.page()).await.contains("The same trigger already starts: Renamed."));
    second.post(&format!("{}/reject", copy.path), json!({ "reason": "Twice" })).await.expect(200);
    copy.act("delete", 200).await;
    browser.act(&format!("{}/edit", journey.path), &[("name", "Renamed")]).await;
    assert_eq!(column(&journey.marketer.list("/journeys").await, "name"), ["Renamed"]);
    assert_eq!(journey.marketer.list("/campaigns").await.len(), 0);
    journey.marketer.get(&journey.page()).await.expect(404);
}

#[tokio::test]
async fn those_whom_a_stopped_journey_had_held_can_enter_its_replacement() {
    let studio = Studio::open("").await;
    let steps = json!([sms(0, "Hello"), sms(99, "Later")]);
    let old = Journey::approved(
        &studio.process,
        with(on_event(steps.clone()), json!({ "maxRecipientsPerDay": 1 })),
    )
    .await;
    studio.happen("basket", [0]).await;
    studio.happen("basket", [1]).await;
    let new = Journey::of(text(&old.act("replace", 201).await["id"]), old.marketer.clone());
    new.marketer.put(&new.path, on_event(steps)).await.expect(200);
    new.approve(&studio.process).await;
    old.act("stop", 200).await;
    studio.happen("basket", [0, 1]).await;
    assert_eq!(studio.texted(""), numbers([0, 1]));
}

#[tokio::test]
async fn a_replacement_takes_the_new_people_and_nobody_gets_both() {
    let studio = Studio::open("").await;
    let old = Journey::approved(&studio.process, on_event(json!([sms(0, "Old 1"), sms(5, "Old 2")]))).await;
    studio.happen("basket", [0]).await;
    let new = Journey::of(text(&old.act("replace", 201).await["id"]), old.marketer.clone());
    assert_eq!(old.act("replace", 201).await["id"], new.id);
    new.marketer.put(&new.path, on_event(json!([sms(0, "New 1")]))).await.expect(200);
    new.approve(&studio.process).await;
    studio.happen("basket", [0, 1]).await;
    studio.pass(6).await;

    assert_eq!([studio.texts_to(0), studio.texts_to(1)], [vec!["Old 1", "Old 2"], vec!["New 1"]]);
    assert_eq!(new.get("/results").await["refused"], json!({ "already_entered": 1 }));
    until("the old journey to end", async || old.get("").await["status"] == "COMPLETED").await;
}

#[tokio::test]
async fn the_editor_keeps_what_was_typed_through_its_buttons_and_its_refusals() {
    let (installation, process) = Installation::up("").await;
    let browser = Browser::of(&process, "marketer").await;
    for example in ["welcome", "basket", "win-back", "request", "blank"] {
        assert!(browser.page(&format!("/journeys/new?example={example}")).await.contains("steps/0/content"));
    }
    let typed = [
        ("name", "<b>Mine</b>"),
        ("trigger/kind", "event"),
        ("trigger/event", "Signed up"),
        ("steps/0/afterHours", "2"),
        ("steps/0/content", "First text"),
        ("windowDay", "1"),
    ];
    let with_field = |field| [&typed[..], &[field]].concat();
    let longer = browser.submit("/journeys/new", &with_field(("rearrange", "add-step 0"))).await.text;
    assert!(
        longer.contains("First text") && longer.contains("steps/1/content") && !longer.contains("<b>Mine")
    );
    let refused = browser.submit("/journeys/new", &with_field(("steps/1/content", "Second {{nmae}}"))).await;
    assert!(
        refused.status == 422
            && refused.text.contains("First text")
            && refused.text.contains("Second {{nmae}}")
    );
    assert_eq!(installation.count("campaigns").await, 0);

    browser.act("/journeys/new", &typed).await;
    let saved = process.api("marketer").list("/journeys").await.remove(0);
    assert_eq!(json!([saved["trigger"]["name"], saved["sendWindow"]["days"]]), json!(["signed up", [1]]));

    // A colleague's change is shown before it can be replaced.
    let path = format!("/journeys/{}", text(&saved["id"]));
    let edit = format!("{path}/edit");
    let opened = browser.page(&edit).await;
    process.api("marketer2").put(&path, on_event(json!([sms(0, "Their text")]))).await.expect(200);
    let stale = browser.submit_from(&opened, &edit, &typed).await;
    assert!(stale.status == 412 && stale.text.contains("Their") && stale.text.contains("First text"));
    assert_eq!(browser.submit_from(&stale.text, &edit, &typed).await.status, 303);
}
