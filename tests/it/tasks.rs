use crate::support::{browser::Browser, office::*, *};

#[tokio::test]
async fn a_task_reminds_its_leads_agent_once_and_stays_overdue_until_it_is_done() {
    let office = Office::open("").await;
    let lead = office.lead("client").await;
    let tasks = format!("/leads/{lead}/tasks");
    assert_eq!(
        office.agent.post(&tasks, json!({ "dueAt": "soon" })).await.codes(422),
        ["REQUIRED", "DATE_INVALID"]
    );
    let task = office
        .agent
        .create(
            &tasks,
            json!({ "title": "Send plans", "dueAt": "2026-08-05T13:30", "remindMinutesBefore": 60 }),
        )
        .await;
    assert_eq!(office.agent.list(&tasks).await[0]["remindAt"], "2026-08-05T05:30:00Z");
    office
        .admin
        .post("/leads/bulk", json!({ "ids": [lead], "agentEmail": "agent2@acme.example" }))
        .await
        .expect(200);
    let reminders =
        "notifications JOIN users ON users.id = user_id WHERE kind = 'task_reminder' AND name = 'agent2'";

    office.pass(3).await;
    assert_eq!((office.installation.count(reminders).await, office.today("agent2").await.len()), (1, 0));
    office.pass(1).await;
    assert_eq!(
        (office.installation.count(reminders).await, office.today("agent2").await),
        (1, vec!["client TASK_DUE".into()])
    );

    let owner = office.process.api("agent2");
    owner.post(&format!("/leads/{lead}/contacts"), json!({ "channel": "call" })).await.expect(201);
    assert_eq!((office.today("agent2").await.len(), office.names("nextStep=overdue").await.len()), (0, 1));
    office.agent.post(&format!("/tasks/{task}/complete"), json!({})).await.expect(404);
    for _ in 0..2 {
        owner.post(&format!("/tasks/{task}/complete"), json!({})).await.expect(200);
    }
    assert_eq!(office.installation.count("lead_history WHERE kind = 'task_done'").await, 1);
    assert!(owner.list(&tasks).await.is_empty() && office.names("nextStep=overdue").await.is_empty());
}

#[tokio::test]
async fn a_logged_call_plans_the_follow_up_of_its_outcome_once() {
    let office = Office::open("").await;
    let lead = office.lead("client").await;
    let browser = Browser::of(&office.process, "agent").await;
    let page = browser.page(&format!("/leads/{lead}")).await;
    let fields = [
        ("channel", "call"),
        ("outcome", "no_answer"),
        ("after_reached", "in_three_days"),
        ("after_no_answer", "tomorrow"),
        ("back", "/today"),
    ];
    for _ in 0..2 {
        let answer = browser.submit_from(&page, &format!("/leads/{lead}/contacts"), &fields).await;
        assert_eq!(answer.header("location"), "/today?done=contact-logged");
    }
    let tasks = office.agent.list(&format!("/leads/{lead}/tasks")).await;
    assert_eq!(column(&tasks, "dueAt"), ["2026-08-06T01:00:00Z"]);
    assert_eq!(office.installation.count("lead_history WHERE kind = 'contacted'").await, 1);
    assert_eq!(office.names("stage=new").await, ["client"]);

    let refused = browser
        .submit(&format!("/leads/{lead}/contacts"), &[("channel", "pigeon"), ("note", "Keep these words")])
        .await;
    assert!(refused.status == 422 && refused.text.contains("Keep these words"));
    office.agent.post(&format!("/tasks/{}/delete", text(&tasks[0]["id"])), json!({})).await.expect(200);
    assert_eq!(office.names("nextStep=none").await, ["client"]);
}

#[tokio::test]
async fn a_merge_keeps_the_work_of_both_and_an_erasure_leaves_none() {
    let office = Office::open("").await;
    office.set(json!({ "keepsUnmatchedActivity": true })).await;
    let kept =
        office.agent.create("/leads", json!({ "name": "Khamla Vong", "email": "khamla@mail.example" })).await;
    let other = office.lead("7").await;
    office
        .agent
        .post(&format!("/leads/{other}/contacts"), json!({ "channel": "call", "note": "Secret wish" }))
        .await
        .expect(201);
    office
        .agent
        .create(&format!("/leads/{other}/tasks"), json!({ "title": "Secret task", "dueAt": "2026-08-01" }))
        .await;
    office.send([favoured("7", "A"), searched("7", "Secretville", 2, 100), viewed("8", "A")]).await;
    office
        .agent
        .create("/saved-filters", json!({ "name": "Her", "filter": { "q": "khamla@mail.example" } }))
        .await;

    office.agent.post(&format!("/leads/{kept}/merge"), json!({ "from": other })).await.expect(200);
    office.settle().await;
    assert_eq!(office.today("agent").await, ["Khamla Vong TASK_DUE FAVORITE"]);
    assert_eq!(office.names("stage=contacted&contact=contacted&city=secret&q=wish").await, ["Khamla Vong"]);
    let held = office.admin.post("/people/export", json!({ "visitorId": "7" })).await.expect(200).to_string();
    assert!(["Secret wish", "Secret task", "Secretville"].iter().all(|words| held.contains(words)), "{held}");

    for visitor in ["7", "8"] {
        office.admin.post("/people/erase", json!({ "visitorId": visitor })).await.expect(200);
    }
    for table in ["tasks", "signals", "lead_objects", "waiting_activity", "saved_filters"] {
        assert_eq!(office.installation.count(table).await, 0, "{table}");
    }
    for table in ["lead_work", "lead_history", "audit_log"] {
        assert_eq!(
            office.installation.count(&format!("{table} row WHERE row::text ~* 'secret'")).await,
            0,
            "{table}"
        );
    }
    assert!(office.today("agent").await.is_empty());
}
