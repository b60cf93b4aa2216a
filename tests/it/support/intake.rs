//! An opportunity, and the public who ask about it.

use reqwest::{Method, RequestBuilder};

use super::{Answer, Installation, Process, Value, json, text, uuid};

pub struct Desk {
    pub installation: Installation,
    pub process: Process,
    pub opportunity: String,
}

impl Desk {
    /// `settings` may start with more keys of `[limits]`.
    pub async fn open(settings: &str) -> Self {
        Self::on(Installation::new(&Self::settings(settings)).await).await
    }

    pub async fn on(installation: Installation) -> Self {
        let process = installation.start("up").await;
        let opportunity =
            process.api("admin").create("/opportunities", json!({ "title": "Riverside" })).await;
        Self { installation, process, opportunity }
    }

    pub fn settings(more: &str) -> String {
        format!("[limits]\nintake_per_minute = 1000\n{more}")
    }

    pub async fn restart(&mut self, settings: &str) {
        assert!(self.process.stop(nix::sys::signal::Signal::SIGTERM).await.success());
        self.installation.configure(&Self::settings(settings));
        self.process = self.installation.start("up").await;
    }

    pub fn body(&self, person: &str) -> Value {
        json!({
            "opportunityId": self.opportunity, "name": format!("José {person}"), "email": format!("{person}@mail.example"),
            "phone": "020 9123 4567", "message": "A private message", "consent": true,
        })
    }

    pub async fn submit(&self, key: &str, body: &Value) -> Answer {
        Answer::to(submission(&self.process, body).header("idempotency-key", key)).await
    }

    /// Returns the new request's id.
    pub async fn ask(&self, person: &str) -> String {
        let reference = text(&self.submit(&uuid(), &self.body(person)).await.expect(201)["reference"]);
        self.installation
            .texts(&format!("SELECT id::text FROM interest_requests WHERE reference = '{reference}'"))
            .await
            .remove(0)
    }

    pub async fn admin(&self, path: &str) -> Value {
        self.process.api("admin").post(path, json!({})).await.expect(200)
    }

    pub async fn wait_for_deliveries(&self, destination: &str, state: &str, count: i64) {
        let rows = format!(
            "outbox_deliveries JOIN destinations d ON d.id = destination_id WHERE kind = '{destination}' AND state = '{state}'"
        );
        self.installation.wait_for_count(&rows, count).await;
    }

    pub async fn destination(&self, kind: &str) -> Value {
        self.process
            .api("admin")
            .list("/destinations")
            .await
            .into_iter()
            .find(|destination| destination["kind"] == kind)
            .unwrap()
    }

    /// Ends every backoff.
    pub async fn skip_waits(&self) {
        self.installation.advance(&self.process.api("operator"), 1).await;
    }
}

pub fn submission(process: &Process, body: &Value) -> RequestBuilder {
    process.public().request(Method::POST, "/api/v1/interest-requests").json(body)
}
