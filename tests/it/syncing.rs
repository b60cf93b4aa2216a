//! What another system needs to keep in step through the API.

use crate::support::{campaigns::*, intake::submission, journeys::*, kafka::mock, storefront::*, *};

#[tokio::test]
async fn a_list_since_a_time_has_only_what_was_made_or_changed_since() {
    let installation = Installation::new("").await;
    installation.execute("UPDATE users SET updated_at = '2026-08-01'").await;
    installation.set_clock("2026-08-05 10:00+07").await;
    let process = installation.start("up").await;
    let (admin, operator) = (process.api("admin"), process.api("operator"));
    let listing = |id: usize, title: &str| json!({ "id": id, "title": title });
    let mut made = Vec::new();
    for index in 0..2 {
        let opportunity = admin.create("/opportunities", json!({ "title": "Riverside" })).await;
        let request = json!({
            "opportunityId": opportunity, "name": "Noy", "email": format!("noy{index}@mail.example"), "consent": true,
        });
        Answer::to(submission(&process, &request)).await.expect(201);
        admin.post("/listings", json!([listing(index, "Flat")])).await.expect(200);
        admin.post("/opt-outs", json!({ "isdn": number(index) })).await.expect(201);
        let (lead, investor) = linked_lead(&admin).await;
        deliver(&installation, &operator, VIEWS, &[view(&investor, -1)]).await;
        let journey = Journey::draft(&process, on_event(json!([sms(0, "Hello")]))).await;
        made.push((opportunity, lead, investor, journey, Campaign::draft(&process, json!({})).await));
    }
    let sending = Campaign::approved(&process, json!({})).await;
    sending.send(10..12).await;
    installation.wait_for_count("deliveries WHERE state = 'delivered'", 2).await;
    let runs = format!("{}/runs", sending.path);
    installation.set_clock("2026-08-05 12:00+07").await;
    let since =
        async |path: &str| admin.list(&format!("{path}?updatedSince=2026-08-05T11:00:00+07:00")).await;
    let lists =
        "/opportunities /interest-requests /listings /opt-outs /dead-letters /journeys /campaigns /users";
    for path in lists.split(' ').chain(["/leads", &runs]) {
        assert!(admin.list(path).await.len() > 1, "{path}");
        assert_eq!(since(path).await, [Value::Null; 0], "{path}");
        assert_eq!(admin.get(&format!("{path}?updatedSince=lately")).await.status, 422, "{path}");
    }

    let (opportunity, staged, _, journey, campaign) = &made[0];
    let (_, active, investor, ..) = &made[1];
    let first_of = async |path: &str| format!("{path}/{}", text(&admin.list(path).await[0]["id"]));
    for path in [
        format!("{}/handled", first_of("/interest-requests").await),
        format!("/opportunities/{opportunity}/withdraw"),
        format!("{}/discard", first_of("/dead-letters").await),
        format!("/users/{}/disable", installation.id("users WHERE name = 'admin2'").await),
    ] {
        admin.post(&path, json!({ "reason": "A test" })).await.expect(200);
    }
    admin.post("/listings", json!([listing(0, "Flat"), listing(1, "Loft")])).await.expect(200);
    admin.post("/opt-outs", json!({ "isdn": number(2) })).await.expect(201);
    journey.act("submit", 200).await;
    campaign.act("submit").await;
    for path in lists.split(' ') {
        assert_eq!(since(path).await.len(), 1, "{path}");
    }
    admin.post(&format!("/leads/{staged}/stage"), json!({ "stage": "viewing" })).await.expect(200);
    deliver(&installation, &operator, VIEWS, &[view(investor, 1)]).await;
    let leads = column(&since("/leads").await, "id");
    assert!(leads.contains(staged) && leads.contains(active) && leads.len() < 4, "{leads:?}");
}

#[tokio::test]
async fn replays_imports_and_look_ups_need_no_page() {
    let (_cluster, kafka) = mock(1);
    let installation = Installation::new(&kafka.settings()).await;
    let process = installation.start("serve").await;
    let (admin, operator) = (process.api("admin"), process.api("operator"));
    admin.post("/replays", json!({ "offset": 0 })).await.expect(403);
    let replay = text(&operator.post("/replays", json!({ "offset": 0 })).await.expect(202)["id"]);
    operator.post(&format!("/replays/{replay}/cancel"), json!({})).await.expect(204);
    assert_eq!(column(&operator.list("/replays").await, "status"), ["CANCELLED"]);

    let _worker = installation.start("work").await;
    let lead = admin.create("/leads", json!({ "name": "Noy", "email": "noy@mail.example" })).await;
    let investor = uuid();
    for (kind, file) in [
        ("investor", format!("Investor id,E-mail\n{investor},noy@mail.example")),
        ("listing", "Id,Title,Price\nA,Loft,57000".to_owned()),
        ("opt-out", format!("Phone\n{}", number(1))),
    ] {
        let id = text(&admin.upload(&format!("/{kind}-imports"), file).await.expect(202)["id"]);
        let status = eventually("the import to end", async || {
            let status = text(&admin.get(&format!("/lead-imports/{id}")).await.expect(200)["status"]);
            ["DONE", "FAILED"].contains(&status.as_str()).then_some(status)
        });
        assert_eq!(status.await, "DONE", "{kind}");
    }
    assert_eq!(admin.get(&format!("/leads/{lead}")).await.expect(200)["investorUserId"], investor);
    assert_eq!(admin.get("/listings/A").await.expect(200)["price"], "57000");

    Campaign::approved(&process, json!({})).await.send(1..3).await;
    let look_up = async |user: &str, person: usize| {
        process.api(user).post("/numbers/look-up", json!({ "isdn": number(person) })).await
    };
    assert_eq!(look_up("marketer", 1).await.expect(200)["optedOut"], true);
    let texted = look_up("marketer", 2).await.expect(200);
    let first_run = &texted["cohorts"][0]["runs"][0];
    assert_eq!(
        json!([texted["optedOut"], first_run["day"], first_run["status"]]),
        json!([false, "D0", "COMPLETED"])
    );
    assert_eq!(look_up("stranger", 2).await.expect(200)["cohorts"], json!([]));
    look_up("agent", 2).await.expect(403);
}
