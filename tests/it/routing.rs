//! Who gets a request, and what happens when they do not answer.

use crate::support::{browser::Browser, office::*, *};

async fn owner(office: &Office, request: &Value) -> Value {
    office.admin.get(&format!("/leads/{}", text(&request["leadId"]))).await.expect(200)["agentName"].clone()
}

#[tokio::test]
async fn an_opportunitys_requests_go_to_its_agents_or_else_to_all_in_turn() {
    let office = Office::open("").await;
    let opportunity = office.opportunity().await;
    let route = async |agent: &str| {
        office
            .admin
            .post(&format!("/opportunities/{opportunity}/routing"), json!({ "agentEmails": [agent] }))
            .await
    };
    assert_eq!(route("marketer@acme.example").await.codes(422), ["AGENT_UNKNOWN"]);
    route("agent2@acme.example").await.expect(200);
    for name in ["A", "B"] {
        assert_eq!(office.ask(&opportunity, name).await["agentName"], "agent2");
    }
    office.installation.execute("UPDATE users SET available = false WHERE name = 'agent2'").await;
    assert_eq!(office.ask(&opportunity, "C").await["agentName"], "agent");
    assert_eq!(office.names("source=Riverside").await, ["A", "B", "C"]);
}

#[tokio::test]
async fn an_unanswered_request_goes_to_the_next_agent_and_then_to_an_admin() {
    let office = Office::open("").await;
    office.set(json!({ "answerMinutes": 50 })).await;
    let opportunity = office.opportunity().await;
    office
        .admin
        .post(
            &format!("/opportunities/{opportunity}/routing"),
            json!({ "agentEmails": ["agent@acme.example"] }),
        )
        .await
        .expect(200);
    let mut requests = Vec::new();
    for name in ["Ignored", "Called", "Handled", "Refused"] {
        requests.push(office.ask(&opportunity, name).await);
    }
    let [ignored, called, handled, refused] = &requests[..] else { panic!() };
    let lead = |request: &Value, action: &str| format!("/leads/{}/{action}", text(&request["leadId"]));
    office.agent.post(&lead(ignored, "snooze"), json!({})).await.expect(200);
    office
        .agent
        .post(&lead(called, "contacts"), json!({ "channel": "call", "outcome": "no_answer" }))
        .await
        .expect(201);
    office
        .agent
        .post(&format!("/interest-requests/{}/handled", text(&handled["id"])), json!({}))
        .await
        .expect(200);
    office.agent.post(&lead(refused, "do-not-contact"), json!({})).await.expect(200);

    office.pass(1).await;
    assert_eq!(office.today("agent2").await, ["Ignored NEW_REQUEST"]);
    assert!(
        Browser::of(&office.process, "agent2")
            .await
            .page("/notifications")
            .await
            .contains("Ignored asks about Riverside")
    );
    assert!(!Browser::of(&office.process, "agent").await.page("/notifications").await.contains("Ignored"));
    office.pass(48).await;
    assert_eq!(owner(&office, ignored).await, "admin");
    assert!(
        Browser::of(&office.process, "manager")
            .await
            .page("/notifications")
            .await
            .contains("Nobody has answered Ignored")
    );
    assert_eq!(office.names("agent=agent@acme.example").await, ["Called", "Handled", "Refused"]);
    assert_eq!(office.installation.count("lead_history WHERE kind = 'passed_on'").await, 2);
}

#[tokio::test]
async fn a_request_leads_with_the_person_and_brings_a_lost_lead_back() {
    let office = Office::open("").await;
    let lead = office.agent.create("/leads", json!({ "name": "Noy", "email": "noy@mail.example" })).await;
    office.agent.post(&format!("/leads/{lead}/stage"), json!({ "stage": "lost" })).await.expect(200);
    let request = office.ask(&office.opportunity().await, "Noy").await;
    assert_eq!((office.names("stage=new").await.len(), &request["answerBy"]), (1, &Value::Null));
    let page = Browser::of(&office.process, "agent")
        .await
        .page(&format!("/requests/{}", text(&request["id"])))
        .await;
    assert!(
        page.contains("<h1>Noy</h1>") && page.contains("Mark handled") && !page.contains("Kafka"),
        "{page}"
    );
}

#[tokio::test]
async fn a_manager_shares_out_the_unassigned_and_nobody_gets_one_investor_twice() {
    let office = Office::open("").await;
    office.lead("twice").await;
    for visitor in ["twice", "a", "b", "c"] {
        office.admin.create("/leads", json!({ "name": visitor, "visitorId": visitor })).await;
    }
    let share = json!({ "action": "share", "all": true });
    office.agent.post("/leads/bulk", share.clone()).await.expect(403);
    assert_eq!(office.process.api("manager").post("/leads/bulk", share).await.expect(200)["count"], 4);
    assert_eq!(office.names("agent=agent@acme.example").await.len(), 3);
    let second = office.names("agent=agent2@acme.example").await;
    assert!(second.len() == 2 && second.contains(&"twice".to_owned()));
}
