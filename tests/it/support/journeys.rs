//! A journey, and the events that start it.

use super::{
    Api, Installation, Process, Value,
    campaigns::{Campaign, number, with},
    eventually, json, uuid,
};

/// All that a journey's workers have not yet done, of what is due.
const UNFINISHED: &str = "(
    SELECT FROM journey_due_times WHERE due_at <= business_now() OR report_at <= business_now()
    UNION ALL SELECT FROM goal_due_times WHERE due_at <= business_now()
    UNION ALL SELECT FROM campaign_runs run JOIN campaigns campaign ON campaign.id = campaign_id
    WHERE step IS NOT NULL AND run.status NOT IN ('COMPLETED', 'CANCELLED') AND campaign.status = 'RUNNING'
) work";

pub struct Journey {
    pub id: String,
    pub path: String,
    pub marketer: Api,
}

pub fn sms(hours: i64, content: &str) -> Value {
    json!({ "afterHours": hours, "content": content })
}

pub fn sms_if(hours: i64, content: &str, kind: &str, name: Option<&str>) -> Value {
    with(sms(hours, content), json!({ "onlyIf": { "kind": kind, "name": name } }))
}

pub fn started_by(trigger: Value, steps: Value) -> Value {
    json!({ "name": "Basket", "trigger": trigger, "steps": steps })
}

/// It starts with the event `basket`.
pub fn on_event(steps: Value) -> Value {
    started_by(json!({ "kind": "event", "name": "basket" }), steps)
}

pub fn event(name: &str, person: usize) -> Value {
    json!({ "id": uuid(), "name": name, "isdn": number(person) })
}

pub async fn post_events(process: &Process, name: &str, people: impl IntoIterator<Item = usize>) {
    let events = people.into_iter().map(|person| event(name, person)).collect();
    process.api("marketer").post("/customer-events", events).await.expect(202);
}

pub async fn settle(installation: &Installation) {
    installation.wait_for_count(UNFINISHED, 0).await;
}

impl Journey {
    pub async fn draft(process: &Process, definition: Value) -> Self {
        let marketer = process.api("marketer");
        Self::of(marketer.create("/journeys", definition).await, marketer)
    }

    pub fn of(id: String, marketer: Api) -> Self {
        Self { path: format!("/journeys/{id}"), id, marketer }
    }

    pub async fn approved(process: &Process, definition: Value) -> Self {
        let journey = Self::draft(process, definition).await;
        journey.approve(process).await;
        journey
    }

    pub async fn approve(&self, process: &Process) {
        Campaign { path: self.path.clone(), marketer: self.marketer.clone() }.approve(process).await;
    }

    /// For its lists and its sales.
    pub fn as_campaign(&self) -> Campaign {
        Campaign { path: self.page(), marketer: self.marketer.clone() }
    }

    pub fn page(&self) -> String {
        format!("/campaigns/{}", self.id)
    }

    pub async fn act(&self, action: &str, status: u16) -> Value {
        self.marketer.post(&format!("{}/{action}", self.path), json!({})).await.expect(status)
    }

    pub async fn get(&self, part: &str) -> Value {
        self.marketer.get(&format!("{}{part}", self.path)).await.expect(200)
    }

    /// The results, once the value at this pointer is as wanted.
    pub async fn results_with(&self, pointer: &str, value: impl Into<Value>) -> Value {
        let value = value.into();
        eventually(&format!("{pointer} to be {value}"), async || {
            Some(self.get("/results").await).filter(|results| results.pointer(pointer) == Some(&value))
        })
        .await
    }
}
