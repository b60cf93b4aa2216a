//! Journeys that a request, a signal or a stage starts.

use crate::support::{
    browser::Browser, campaigns::*, doubles::reply, intake::submission, journeys::*, office::*,
    texting::Client, *,
};

fn task(hours: i64, title: &str) -> Value {
    with(sms(hours, title), json!({ "kind": "task" }))
}

async fn ask(process: &Process, opportunity: &str, person: usize, more: Value) {
    let request = json!({
        "opportunityId": opportunity, "name": format!("Noy Vong{person}"), "email": format!("noy{person}@mail.example"),
        "phone": number(person), "consent": true,
    });
    Answer::to(submission(process, &with(request, more))).await.expect(201);
}

#[tokio::test]
async fn a_request_is_followed_up_until_the_client_replies_and_marketing_needs_its_own_tick() {
    let studio = Studio::open("").await;
    let Studio { installation, process, .. } = &studio;
    let admin = process.api("admin");
    let opportunity = admin.create("/opportunities", json!({ "title": "Riverside" })).await;
    let steps = json!([
        sms(0, "Thanks for asking about {{opportunity}}, {{firstName}}"),
        task(2, "Call {{name}}"),
        sms(4, "Still there?")
    ]);
    let follow_up =
        Journey::approved(process, started_by(json!({ "kind": "interest_request" }), steps)).await;
    let offers =
        started_by(json!({ "kind": "interest_request", "isMarketing": true }), json!([sms(1, "Offer")]));
    let offers = Journey::approved(process, offers).await;
    ask(process, &opportunity, 0, json!({ "marketingConsent": true })).await;
    ask(process, &opportunity, 1, json!({})).await;
    ask(process, &opportunity, 2, json!({ "phone": null })).await;
    ask(process, &opportunity, 3, json!({ "marketingConsent": true })).await;
    settle(installation).await;
    reply(process, &number(1), "Call me at five").await;
    let withdrawn = installation.id("interest_requests WHERE name = 'Noy Vong3'").await;
    admin.post(&format!("/interest-requests/{withdrawn}/withdraw-consent"), json!({})).await.expect(200);
    studio.pass(5).await;

    assert_eq!(studio.texts_to(0), ["Thanks for asking about Riverside, Noy", "Offer", "Still there?"]);
    assert_eq!([studio.texts_to(1).len(), studio.texts_to(3).len()], [1, 1]);
    assert_eq!(
        installation.texts("SELECT title FROM tasks WHERE is_due ORDER BY 1").await,
        ["Call Noy Vong0", "Call Noy Vong2"]
    );
    assert_eq!(offers.get("/results").await["refused"], json!({ "no_consent": 1, "no_number": 1 }));
    let lead = installation.id("leads WHERE name = 'Noy Vong0'").await;
    assert_eq!(
        Browser::of(process, "admin").await.page(&format!("/leads/{lead}")).await.matches("Basket").count(),
        3
    );

    // Nor does a saved list, or a form that names a known lead's address, get round the tick.
    let list = admin.create("/saved-lists", json!({ "name": "Asked", "campaignId": follow_up.id })).await;
    let once = Campaign::draft(process, one_time(None)).await;
    admin.post(&format!("{}/saved-lists/{list}", once.path), json!({})).await.expect(202);
    installation.wait_for_count("cohorts WHERE status = 'READY'", 1).await;
    assert_eq!(installation.texts("SELECT isdn FROM cohort_members").await, numbers([0]));
    admin.create("/leads", json!({ "name": "Known", "email": "noy4@mail.example" })).await;
    ask(process, &opportunity, 4, json!({})).await;
    offers.results_with("/refused/no_consent", 2).await;
}

#[tokio::test]
async fn a_stage_starts_a_journey_that_ends_when_the_lead_leaves_it() {
    let studio = Studio::open("").await;
    let Studio { installation, process, .. } = &studio;
    let admin = process.api("admin");
    let journey = started_by(
        json!({ "kind": "stage", "name": "viewing" }),
        json!([sms(1, "{{agent}} will show you round")]),
    );
    let journey = Journey::approved(process, journey).await;
    let opportunity = admin.create("/opportunities", json!({ "title": "Riverside" })).await;
    ask(process, &opportunity, 3, json!({})).await;
    let mut leads = Vec::new();
    for person in 0..3 {
        leads.push(Client::new(process, person).await.path);
    }
    leads.push(format!("/leads/{}", installation.id("leads WHERE name = 'Noy Vong3'").await));
    for lead in &leads {
        admin.post(&format!("{lead}/stage"), json!({ "stage": "viewing" })).await.expect(200);
    }
    settle(installation).await;
    admin.post(&format!("{}/stage", leads[1]), json!({ "stage": "offer" })).await.expect(200);
    admin.put(&leads[2], json!({ "name": "Noy Vong2", "phone": number(22) })).await.expect(200);
    studio.pass(2).await;

    assert_eq!(
        (studio.texted(""), studio.texts_to(0)),
        (numbers([0]), vec!["agent will show you round".into()])
    );
    let results = journey.get("/results").await;
    assert_eq!(results["refused"], json!({ "no_consent": 1 }));
    assert_eq!(results["steps"][0]["skipReasons"], json!({ "lead_moved_on": 1, "number_changed": 1 }));
}

#[tokio::test]
async fn a_signal_starts_a_journey_for_the_leads_with_a_tag() {
    let office = Office::open("").await;
    let trigger =
        json!({ "kind": "signal", "name": "FAVORITE", "filter": { "column": "tags", "values": ["vip"] } });
    let journey =
        Journey::approved(&office.process, started_by(trigger, json!([task(0, "Ask about the favourite")])))
            .await;
    office
        .agent
        .create("/leads", json!({ "name": "Tagged", "visitorId": "a", "tags": ["new", "VIP"] }))
        .await;
    office.lead("b").await;
    office.send(json!([favoured("a", "APT-1"), favoured("b", "APT-1")])).await;

    assert_eq!(journey.results_with("/steps/0/tasks", 1).await["refused"], json!({ "filtered_out": 1 }));
    office.pass(0).await;
    assert_eq!(office.today("agent").await, ["Tagged TASK_DUE FAVORITE", "b FAVORITE"]);
    assert_eq!(
        journey.get("/rehearsal").await["entries"]["refused"],
        json!({ "filtered_out": 1, "already_entered": 1 })
    );
}
