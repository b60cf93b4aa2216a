use crate::support::{browser::Browser, office::*, *};

#[tokio::test]
async fn a_lead_moves_between_stages_but_not_over_a_colleagues_move() {
    let office = Office::open("").await;
    let stages = office.agent.list("/stages").await;
    assert_eq!(column(&stages, "name"), ["New", "Contacted", "Viewing", "Offer", "Won", "Lost"]);
    let lead = office.lead("client").await;
    let path = format!("/leads/{lead}/stage");
    assert_eq!(office.agent.post(&path, json!({ "stage": "dreaming" })).await.codes(422), ["CHOICE_INVALID"]);
    assert_eq!(office.admin.post(&path, json!({ "stage": "offer" })).await.expect(200)["stage"], "offer");
    assert_eq!(
        office.agent.post(&path, json!({ "stage": "viewing", "from": "new" })).await.codes(409),
        ["STAGE_CHANGED"]
    );
    let replaced = office
        .agent
        .put(&format!("/leads/{lead}"), json!({ "name": "Renamed", "visitorId": "client" }))
        .await;
    assert_eq!(replaced.expect(200)["stage"], "offer");

    office.send([favoured("client", "A")]).await;
    let browser = Browser::of(&office.process, "agent").await;
    assert!(browser.submit(&path, &[("stage", "lost")]).await.text.contains("LOST_REASON_MISSING"));
    browser.act(&path, &[("stage", "lost"), ("reason", "Bought elsewhere")]).await;
    let lost = office.agent.get(&format!("/leads/{lead}")).await.expect(200);
    assert_eq!((&lost["lostReason"], &lost["status"]), (&json!("Bought elsewhere"), &json!("Active")));
    assert!(
        office.today("agent").await.is_empty() && browser.page("/board").await.contains("Bought elsewhere")
    );
    let colleague = Browser::of(&office.process, "agent2").await.page("/board").await;
    assert!(!colleague.contains("Renamed") && !colleague.contains("<span class=\"muted\">1</span>"));
}

#[tokio::test]
async fn a_company_has_its_own_stages_and_none_goes_while_a_lead_is_in_it() {
    let office = Office::open("").await;
    let lead = office.lead("client").await;
    office.agent.post(&format!("/leads/{lead}/stage"), json!({ "stage": "offer" })).await.expect(200);
    let replace = async |items: Value| office.admin.put("/stages", json!({ "items": items })).await;
    let [new, offer, won, lost] = ["new", "offer", "won", "lost"].map(|key| json!({ "key": key }));
    assert_eq!(replace(json!([new, won, lost])).await.codes(409), ["STAGE_IN_USE"]);
    assert_eq!(replace(json!([new, offer, lost])).await.codes(422), ["STAGE_FIXED"]);
    assert_eq!(replace(json!([new, offer, { "name": "OFFER" }, won, lost])).await.codes(422), ["NAME_TAKEN"]);

    let stages = replace(json!([lost, { "name": "Ипотека" }, new, offer, { "key": "won", "name": "Sold" }]))
        .await
        .expect(200);
    assert_eq!(
        column(stages["items"].as_array().unwrap(), "name"),
        ["New", "Ипотека", "Offer", "Sold", "Lost"]
    );
    let other = office.lead("other").await;
    office.agent.post(&format!("/leads/{other}/contacts"), json!({ "channel": "call" })).await.expect(201);
    assert_eq!(office.names("stage=new").await, ["other"]);
    office.agent.post(&format!("/leads/{other}/stage"), json!({ "stage": "ипотека" })).await.expect(200);
}
