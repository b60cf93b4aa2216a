//! A person who says no is left alone by everything, under all their leads and numbers.

use crate::support::{browser::Browser, campaigns::*, intake::submission, *};

#[tokio::test]
async fn a_withdrawal_covers_the_person_and_no_form_or_reply_lifts_it() {
    let studio = Studio::open("").await;
    let Studio { installation, process, .. } = &studio;
    let admin = process.api("admin");
    let opportunity = admin.create("/opportunities", json!({ "title": "Riverside" })).await;
    let ask = async |phone: usize| {
        let body = json!({ "opportunityId": opportunity, "name": "Noy Keomany", "email": "noy@mail.example", "phone": number(phone), "consent": true });
        Answer::to(submission(process, &body)).await.expect(201);
    };
    ask(1).await;
    ask(2).await;
    let twin = process
        .api("agent2")
        .create("/leads", json!({ "name": "N. K.", "email": "noy@mail.example", "phone": number(3) }))
        .await;
    let relative = admin.create("/leads", json!({ "name": "Kham Keomany", "phone": number(1) })).await;
    let request = installation.id("interest_requests").await;
    admin.post(&format!("/interest-requests/{request}/withdraw-consent"), json!({})).await.expect(200);
    assert_eq!(installation.count("interest_requests WHERE consent_withdrawn_at IS NULL").await, 0);
    assert_eq!(installation.count("outbox_events WHERE type = 'InterestConsentWithdrawn'").await, 2);
    for (lead, marked) in [(&twin, true), (&relative, false)] {
        assert_eq!(admin.get(&format!("/leads/{lead}")).await.expect(200)["doNotContact"], marked);
    }

    // A new lead of the same person starts marked, and a request's unproven number bars nobody.
    ask(4).await;
    process.api("marketer").post("/opt-ins", json!({ "isdn": number(1) })).await;
    let typed_again =
        admin.post("/leads", json!({ "name": "Noy", "email": "noy@mail.example" })).await.expect(201);
    assert_eq!(typed_again["doNotContact"], true);
    let campaign = studio.campaign(json!({})).await;
    assert_eq!(counts(&campaign.send(1..6).await), [2, 0, 0, 3]);
    assert_eq!(studio.texted("D0"), numbers([4, 5]));
    assert!(look_up(process, 2).await.contains("Marked do-not-contact"));
    let browser = Browser::of(process, "admin").await;
    for (page, marks) in [("/leads", 3), ("/requests", 3), (&format!("/leads/{twin}"), 1)] {
        assert_eq!(browser.page(page).await.matches("data-state=\"failed\"").count(), marks, "{page}");
    }

    admin.post(&format!("/leads/{twin}/allow-contact"), json!({})).await.expect(200);
    studio.advance(73).await;
    campaign.run("D3", "COMPLETED").await;
    assert_eq!(studio.texted("D3"), numbers(1..6));
}

#[tokio::test]
async fn a_stop_shows_on_the_lead_and_a_marked_test_number_gets_no_test() {
    let studio = Studio::open("").await;
    let admin = studio.process.api("admin");
    let lead =
        format!("/leads/{}", admin.create("/leads", json!({ "name": "Noy", "phone": number(1) })).await);
    admin.put("/settings", json!({ "testNumbers": [number(1)] })).await.expect(200);
    assert_eq!(
        admin.post(&format!("{lead}/do-not-contact"), json!({})).await.expect(200)["doNotContact"],
        true
    );
    let browser = Browser::of(&studio.process, "admin").await;
    let draft = Campaign::draft(&studio.process, json!({})).await;
    assert_eq!(browser.submit(&format!("{}/test", draft.path), &[]).await.status, 409);

    doubles::call_back(&studio.process, "acme/inbound", json!({ "from": number(1), "text": "STOP" }), 0)
        .await
        .expect(204);
    let allowed = admin.post(&format!("{lead}/allow-contact"), json!({})).await.expect(200);
    assert_eq!([&allowed["doNotContact"], &allowed["optedOut"]], [false, true]);
    assert!(browser.page(&lead).await.contains("The number opted out of SMS"));
}

#[tokio::test]
async fn neither_an_edit_nor_an_import_nor_a_colleague_gets_round_it() {
    let (installation, process) = Installation::up("").await;
    let (agent, colleague) = (process.api("agent"), process.api("agent2"));
    let theirs = format!(
        "/leads/{}",
        colleague
            .create("/leads", json!({ "name": "Noy", "email": "noy@mail.example", "phone": number(1) }))
            .await
    );
    let file = "Name,E-mail,Do Not Call\nNoy,noy@mail.example,ИСТИНА\nKham,,FALSO\nDala,,maybe\n";
    assert_eq!(imports::tally(&imports::import_by_api(&agent, "", file).await), [1, 1, 1]);
    assert_eq!(
        installation.texts("SELECT name FROM leads WHERE do_not_contact_at IS NOT NULL").await,
        ["Noy"]
    );

    let own = format!("/leads/{}", agent.create("/leads", json!({ "name": "Someone" })).await);
    assert_eq!(
        agent.put(&own, json!({ "name": "Noy", "email": "noy@mail.example" })).await.expect(200)["doNotContact"],
        true
    );
    assert_eq!(
        agent.post(&format!("{own}/allow-contact"), json!({})).await.codes(409),
        ["CONTACT_NEEDS_ADMIN"]
    );
    colleague.put(&theirs, json!({ "name": "Noy", "email": "noy@mail.example" })).await.expect(200);
    assert_eq!(installation.texts("SELECT isdn FROM opt_outs").await, [number(1)]);
}
