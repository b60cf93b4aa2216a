//! Tags and the company's own fields, in the form, the filters, the files and the API.

use crate::support::{browser::Browser, imports::*, *};

async fn add_fields(admin: &Api) {
    for (name, kind) in
        [("Employer", "text"), ("Бюджет", "number"), ("Moves in", "date"), ("Source", "choice")]
    {
        admin
            .post("/lead-fields", json!({ "name": name, "kind": kind, "choices": ["Fair", "Website"] }))
            .await
            .expect(201);
    }
}

fn values() -> Value {
    json!({ "employer": "=Acme 100%", "бюджет": "1.125", "movesin": "2027-03-04", "source": "Fair" })
}

#[tokio::test]
async fn values_are_checked_kept_by_a_put_that_lacks_them_and_found_by_filters() {
    let (_installation, process) = Installation::up("").await;
    let (admin, agent) = (process.api("admin"), process.api("agent"));
    add_fields(&admin).await;
    assert_eq!(
        admin.post("/lead-fields", json!({ "name": "SOURCE" })).await.codes(422),
        ["FIELD_NAME_TAKEN"]
    );
    assert_eq!(column(&agent.list("/lead-fields").await, "key"), ["employer", "бюджет", "movesin", "source"]);
    let wrong = json!({ "name": "A", "fields": { "бюджет": "much", "movesin": "soon", "source": "Radio" } });
    assert_eq!(
        agent.post("/leads", wrong).await.codes(422),
        ["DATE_INVALID", "CHOICE_INVALID", "NUMBER_INVALID"]
    );
    assert_eq!(
        agent.post("/leads", json!({ "name": "A", "fields": { "floor": 1 } })).await.codes(422),
        ["FIELD_UNKNOWN"]
    );

    let lead = format!(
        "/leads/{}",
        agent
            .create("/leads", json!({ "name": "A", "tags": ["Важный", "важный"], "fields": values() }))
            .await
    );
    agent.create("/leads", json!({ "name": "B", "fields": { "бюджет": 900, "source": "website" } })).await;
    let kept = agent.put(&lead, json!({ "name": "A" })).await.expect(200);
    assert_eq!(json!([kept["tags"], kept["fields"]]), json!([["Важный"], values()]));
    for (filter, names) in [
        ("tag=ВАЖНЫЙ", "A"),
        ("field=employer&value=acme", "A"),
        ("field=employer&value=_", ""),
        ("field=бюджет&value=2..1000", "B"),
        ("field=бюджет&value=..2", "A"),
        ("field=movesin&value=2027-01-01..", "A"),
        ("field=source&value=Website", "B"),
        ("field=source", "BA"),
    ] {
        assert_eq!(
            column(&agent.list(&format!("/leads?sort=newest&{filter}")).await, "name").concat(),
            names,
            "{filter}"
        );
    }
    assert_eq!(agent.get("/leads?field=бюджет&value=x").await.codes(422), ["NUMBER_INVALID"]);

    admin.put("/lead-fields/source", json!({ "name": "Origin", "choices": ["Website"] })).await.expect(200);
    assert_eq!(admin.post("/lead-fields/employer/delete", json!({})).await.expect(200)["count"], 1);
    let left = agent
        .put(&lead, json!({ "name": "A", "tags": [], "fields": { "source": "Fair", "бюджет": null } }))
        .await
        .expect(200);
    assert_eq!(
        json!([left["tags"], left["fields"]]),
        json!([[], { "movesin": "2027-03-04", "source": "Fair" }])
    );
}

#[tokio::test]
async fn the_form_keeps_a_colleagues_change_to_another_field() {
    let (_installation, process) = Installation::up("").await;
    let admin = process.api("admin");
    add_fields(&admin).await;
    let lead = format!("/leads/{}", admin.create("/leads", json!({ "name": "A" })).await);
    let browser = Browser::of(&process, "agent").await;
    let edit = format!("{lead}/edit");
    let form = browser.page(&edit).await;
    admin.put(&lead, json!({ "name": "A", "fields": { "employer": "Their value" } })).await.expect(200);
    let mine = |employer| {
        [("name", "A"), ("tags", "One, two"), ("fields/employer", employer), ("fields/бюджет", "5.50")]
    };
    let stale = browser.submit_from(&form, &edit, &mine("")).await;
    assert!(
        stale.status == 412
            && stale.text.contains("value=\"Their value\"")
            && stale.text.contains("value=\"5.50\"")
    );
    assert_eq!(browser.submit_from(&stale.text, &edit, &mine("Their value")).await.status, 303);
    let saved = admin.get(&lead).await.expect(200);
    assert_eq!(
        json!([saved["tags"], saved["fields"]]),
        json!([["One", "two"], { "employer": "Their value", "бюджет": "5.5" }])
    );
}

#[tokio::test]
async fn an_export_reads_back_whole_and_an_unclear_value_is_not_guessed() {
    let (_installation, process) = Installation::up("").await;
    let (admin, stranger) = (process.api("admin"), process.api("stranger"));
    add_fields(&admin).await;
    add_fields(&stranger).await;
    let lead =
        admin.create("/leads", json!({ "name": "A", "tags": ["One", "Two"], "fields": values() })).await;
    admin.post(&format!("/leads/{lead}/do-not-contact"), json!({})).await.expect(200);
    import_by_api(&stranger, "", Browser::of(&process, "admin").await.page("/leads/export").await).await;
    let copy = stranger.list("/leads").await.remove(0);
    assert_eq!(
        json!([copy["tags"], copy["fields"], copy["doNotContact"]]),
        json!([["One", "Two"], values(), true])
    );

    let file = "Name;Бюджет;Moves in\nB;1 250,5;04.03.2027\nC;1.500;\n";
    let unclear = import_by_api(&admin, "dryRun=true", file).await;
    let rejected = admin.list(&format!("/lead-imports/{}/rejected", text(&unclear["id"]))).await;
    assert_eq!(column(&rejected, "code"), ["IMPORT_DATE_UNCLEAR", "IMPORT_NUMBER_UNCLEAR"]);
    import_by_api(&admin, "dateOrder=dmy", file).await;
    assert_eq!(
        admin.list("/leads?q=b").await[0]["fields"],
        json!({ "бюджет": "1250.5", "movesin": "2027-03-04" })
    );
}
