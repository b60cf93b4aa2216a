//! A running campaign, with doubles for its gateway and for OCS.

use super::{
    Api, Installation, Process, Value,
    browser::Browser,
    doubles::{Receiver, SECRET},
    eventually, journeys, json, text,
};

pub const DATE: &str = "2026-08-05";

pub fn definition() -> Value {
    let action = |day: &str| {
        json!({
            "type": "NOTIFICATION_SMS",
            "onlinePurchaseDay": day,
            "notificationSmsData": { "content": format!("{day} text") },
        })
    };
    json!({
        "name": "Online care",
        "type": "FROM_EVENT",
        "eventCampaignType": "ONLINE_PURCHASE_CUSTOMER_CARE",
        "actionChains": [{ "actions": [action("D0"), action("D3"), action("D5")] }],
    })
}

/// `changes` replace fields of the definition.
pub fn with(mut definition: Value, changes: Value) -> Value {
    definition.as_object_mut().unwrap().extend(changes.as_object().cloned().unwrap_or_default());
    definition
}

/// Changes that make it one SMS to a list.
pub fn one_time(send_at: Option<&str>) -> Value {
    let action = json!({ "type": "NOTIFICATION_SMS", "notificationSmsData": { "content": "Once" } });
    json!({
        "type": "ONE_TIME",
        "eventCampaignType": null,
        "actionChains": [{ "actions": [action] }],
        "sendAt": send_at,
    })
}

/// Changes that give D0 this text.
pub fn first_message(content: &str) -> Value {
    let mut chains = definition()["actionChains"].clone();
    chains[0]["actions"][0]["notificationSmsData"]["content"] = json!(content);
    json!({ "actionChains": chains })
}

pub fn number(index: usize) -> String {
    format!("856209{index:07}")
}

pub fn numbers(indexes: impl IntoIterator<Item = usize>) -> Vec<String> {
    indexes.into_iter().map(number).collect()
}

pub struct Campaign {
    pub path: String,
    pub marketer: Api,
}

pub struct Studio {
    pub installation: Installation,
    pub process: Process,
    pub gateway: Receiver,
    pub ocs: Receiver,
}

impl Studio {
    /// Nobody has logged in yet. `sms_settings` go on in the gateway's section.
    pub async fn open(sms_settings: &str) -> Self {
        let gateway = Receiver::start().await;
        let ocs = Receiver::start().await;
        ocs.answer_logins(|_| Some("NOT_LOGGED_IN"));
        let settings = format!(
            "[tenants.acme.ocs]\nurl = \"{}\"\napi_key = \"the key\"\nbatch_size = 50\n\
             [tenants.acme.sms]\nkind = \"http\"\nurl = \"{}\"\nsecret = \"{SECRET}\"\nsender = \"Acme\"\n{sms_settings}",
            ocs.url, gateway.url
        );
        let (installation, process) = Installation::up(&settings).await;
        Self { installation, process, gateway, ocs }
    }

    pub async fn campaign(&self, changes: Value) -> Campaign {
        Campaign::approved(&self.process, changes).await
    }

    pub async fn advance(&self, hours: i64) {
        self.installation.advance(&self.process.api("operator"), hours).await;
    }

    /// Returns once the journeys have acted on them.
    pub async fn happen(&self, event: &str, people: impl IntoIterator<Item = usize>) {
        journeys::post_events(&self.process, event, people).await;
        journeys::settle(&self.installation).await;
    }

    /// Returns once the journeys have done all that fell due.
    pub async fn pass(&self, hours: i64) {
        self.advance(hours).await;
        journeys::settle(&self.installation).await;
    }

    /// Everything that the gateway took for this person, in its order.
    pub fn texts_to(&self, person: usize) -> Vec<String> {
        let messages = self.gateway.accepted().into_iter().filter(|message| message["to"] == number(person));
        messages.map(|message| text(&message["text"])).collect()
    }

    /// Everyone whom the gateway sent this day's text, once for each time.
    pub fn texted(&self, day: &str) -> Vec<String> {
        let messages =
            self.gateway.accepted().into_iter().filter(|message| text(&message["text"]).starts_with(day));
        let mut numbers: Vec<String> = messages.map(|message| text(&message["to"])).collect();
        numbers.sort();
        numbers
    }
}

impl Campaign {
    /// `changes` replace fields of the standard definition.
    pub async fn approved(process: &Process, changes: Value) -> Self {
        let campaign = Self::draft(process, changes).await;
        campaign.approve(process).await;
        campaign
    }

    pub async fn draft(process: &Process, changes: Value) -> Self {
        let definition = with(definition(), changes);
        let marketer = process.api("marketer");
        Self { path: format!("/campaigns/{}", marketer.create("/campaigns", definition).await), marketer }
    }

    pub async fn approve(&self, process: &Process) {
        let revision = json!({ "revision": self.act("submit").await["revision"] });
        process.api("marketer2").post(&format!("{}/approve", self.path), revision).await.expect(200);
    }

    pub async fn act(&self, action: &str) -> Value {
        self.marketer.post(&format!("{}/{action}", self.path), json!({})).await.expect(200)
    }

    /// The cohort, once the file has been read.
    pub async fn import(&self, query: &str, file: impl Into<Vec<u8>>) -> Value {
        let id = text(
            &self.marketer.upload(&format!("{}/cohorts?{query}", self.path), file).await.expect(202)["id"],
        );
        eventually("the file to be read", async || {
            let cohort = self.marketer.get(&format!("{}/cohorts/{id}", self.path)).await.expect(200);
            (cohort["status"] != "BUILDING").then_some(cohort)
        })
        .await
    }

    pub async fn add_buyers(&self, numbers: &[String]) -> Value {
        self.import(&format!("businessDate={DATE}"), format!("ISDN\n{}", numbers.join("\n"))).await
    }

    /// Of this day of August 2026.
    pub async fn add_buyers_of(&self, day: u32, buyers: impl IntoIterator<Item = usize>) -> Value {
        self.import(
            &format!("businessDate=2026-08-{day:02}"),
            format!("ISDN\n{}", numbers(buyers).join("\n")),
        )
        .await
    }

    pub async fn runs(&self) -> Vec<Value> {
        self.marketer.list(&format!("{}/runs", self.path)).await
    }

    /// The newest run of this day, once it is as wanted.
    pub async fn run_where(&self, day: &str, field: &str, value: &str) -> Value {
        eventually(&format!("{field} of {day} to be {value}"), async || {
            self.runs()
                .await
                .into_iter()
                .find(|run| run["onlinePurchaseDay"] == day)
                .filter(|run| run[field] == value)
        })
        .await
    }

    /// Sends D0 to these buyers, and returns its run.
    pub async fn send(&self, buyers: impl IntoIterator<Item = usize>) -> Value {
        self.add_buyers(&numbers(buyers)).await;
        self.run("D0", "COMPLETED").await
    }

    pub async fn run(&self, day: &str, status: &str) -> Value {
        self.run_where(day, "status", status).await
    }
}

/// Sent, failed, unknown and skipped.
pub fn counts(run: &Value) -> [i64; 4] {
    ["sent", "failed", "unknown", "skipped"].map(|name| run["counts"][name].as_i64().unwrap())
}

/// What the number look-up says of a buyer.
pub async fn look_up(process: &Process, buyer: usize) -> String {
    Browser::of(process, "marketer").await.submit("/numbers", &[("isdn", &number(buyer))]).await.text
}
