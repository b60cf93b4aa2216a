//! Finding leads by their work and their notes, and changing many at once.

use crate::support::{browser::Browser, office::*, *};

#[tokio::test]
async fn the_list_filters_by_work_by_wishes_and_by_notes() {
    let office = Office::open("").await;
    let (a, b) = (office.lead("a").await, office.lead("b").await);
    office.lead("c").await;
    office
        .agent
        .post(
            &format!("/leads/{a}/contacts"),
            json!({ "channel": "call", "note": "Wants the floor PLAN of Hà Nội (2+1)" }),
        )
        .await
        .expect(201);
    office.agent.post(&format!("/leads/{b}/notes"), json!({ "text": "ຢາກໄດ້ເຮືອນໃກ້ນ້ຳ" })).await.expect(201);
    office
        .agent
        .create(&format!("/leads/{a}/tasks"), json!({ "title": "Visit", "dueAt": "2026-08-09" }))
        .await;
    office
        .agent
        .create(&format!("/leads/{b}/tasks"), json!({ "title": "Ring", "dueAt": "2026-08-05T18:00" }))
        .await;
    office
        .send([searched("a", "Luang Prabang", 2, 100), searched("b", "Pakse", 3, 50), favoured("c", "A")])
        .await;
    for (query, expected) in [
        ("stage=contacted", "a"),
        ("contact=never", "bc"),
        ("nextStep=today", "b"),
        ("nextStep=none", "c"),
        ("signal=FAVORITE", "c"),
        ("signal=RETURNED", ""),
        ("city=luang+p", "a"),
        ("rooms=3", "b"),
        ("price=70", "a"),
        ("q=plan+ha+noi", "a"),
        ("q=(2%2B1)", "a"),
        ("q=lan", ""),
        ("q=ເຮືອນ", "b"),
    ] {
        assert_eq!(office.names(query).await.concat(), expected, "{query}");
    }
    assert_eq!(column(&office.agent.list("/leads?sort=next_step&limit=1").await, "name"), ["b", "a", "c"]);
    assert!(office.process.api("agent2").list("/leads?q=plan").await.is_empty());
    assert_eq!(
        office.agent.get("/leads?stage=x&rooms=many").await.codes(422),
        ["CHOICE_INVALID", "OUT_OF_RANGE"]
    );

    let browser = Browser::of(&office.process, "agent").await;
    let step = async |lead: &str, way: &str| {
        browser.get(&format!("/leads/{lead}/{way}?list=sort%3Dnext_step")).await.header("location").to_owned()
    };
    assert_eq!(step(&b, "next").await, format!("/leads/{a}?list=sort%3Dnext_step"));
    assert_eq!(step(&b, "previous").await, "/leads?sort=next_step&done=end-of-list");
}

#[tokio::test]
async fn a_bulk_action_reaches_all_that_match_and_nothing_beyond_ones_reach() {
    let office = Office::open("").await;
    let file: String = (0..620)
        .map(|n| format!("Client {n},c{n}@mail.example,{}\n", if n < 600 { "Fair" } else { "" }))
        .collect();
    imports::import_by_api(&office.agent, "", format!("Name,E-mail,Lead source\n{file}")).await;
    office.process.api("agent2").create("/leads", json!({ "name": "Theirs", "source": "Fair" })).await;
    let change =
        async |query: &str, body: Value| office.agent.post(&format!("/leads/bulk?{query}"), body).await;

    assert_eq!(change("source=Fair", json!({ "action": "expire" })).await.codes(422), ["REQUIRED"]);
    assert_eq!(
        change("sauce=Fair", json!({ "action": "expire", "all": true })).await.codes(422),
        ["OPTION_UNKNOWN"]
    );
    assert_eq!(
        change("source=Fair", json!({ "action": "expire", "all": true, "expected": 599 })).await.codes(409),
        ["LEADS_CHANGED"]
    );
    for (query, body, count) in [
        ("source=Fair", json!({ "action": "tag", "tag": "Hot", "all": true }), 600),
        ("tag=hot", json!({ "action": "stage", "stage": "viewing", "all": true }), 600),
        ("stage=viewing", json!({ "action": "untag", "tag": "HOT", "all": true }), 600),
        ("stage=new", json!({ "action": "expire", "all": true }), 20),
        ("status=all", json!({ "action": "reopen", "all": true }), 20),
        ("tag=hot", json!({ "action": "expire", "all": true }), 0),
    ] {
        assert_eq!(change(query, body).await.expect(200)["count"], count, "{query}");
    }
    assert!(
        Browser::of(&office.process, "agent").await.page("/leads?stage=viewing").await.contains("600 leads")
    );
    assert!(Browser::of(&office.process, "agent2").await.page("/leads").await.contains(">1 lead<"));
}

#[tokio::test]
async fn a_saved_filter_is_its_owners_and_a_pinned_note_stands_on_top() {
    let office = Office::open("").await;
    let save = async |filter: Value| {
        office.agent.post("/saved-filters", json!({ "name": "Mine", "filter": filter })).await
    };
    assert_eq!(save(json!({ "stage": "x" })).await.codes(422), ["CHOICE_INVALID"]);
    save(json!({ "stage": "new" })).await.expect(201);
    let id = text(&save(json!({ "stage": "offer" })).await.expect(201)["id"]);
    assert_eq!(office.agent.list("/saved-filters").await[0]["filter"]["stage"], "offer");
    office.admin.post(&format!("/saved-filters/{id}/delete"), json!({})).await.expect(404);
    office.agent.post(&format!("/saved-filters/{id}/delete"), json!({})).await.expect(200);

    let lead = format!("/leads/{}", office.lead("a").await);
    office.agent.post(&format!("{lead}/notes"), json!({ "text": "Call after five" })).await.expect(201);
    let note = &office.agent.list(&format!("{lead}/notes")).await[0]["id"];
    let browser = Browser::of(&office.process, "agent").await;
    for (action, shown) in [("pin", 2), ("unpin", 1)] {
        office.agent.post(&format!("{lead}/notes/{note}/{action}"), json!({})).await.expect(204);
        assert_eq!(browser.page(&lead).await.matches("Call after five").count(), shown);
    }
}
