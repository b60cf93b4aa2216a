//! A lead whom the agent texts.

use super::{Answer, Api, Process, Value, campaigns::number, eventually, json, text};

pub struct Client {
    pub number: String,
    pub id: String,
    pub path: String,
    pub agent: Api,
}

impl Client {
    pub async fn new(process: &Process, index: usize) -> Self {
        let (agent, number) = (process.api("agent"), number(index));
        let id = agent.create("/leads", json!({ "name": format!("Noy Vong{index}"), "phone": number })).await;
        Self { number, path: format!("/leads/{id}"), id, agent }
    }

    pub async fn write(&self, message: Value) -> Answer {
        self.agent.post(&format!("{}/messages", self.path), message).await
    }

    /// Returns the message's id.
    pub async fn text(&self, words: &str) -> String {
        text(&self.write(json!({ "text": words })).await.expect(202)["id"])
    }

    /// Newest first.
    pub async fn thread(&self) -> Vec<Value> {
        self.agent.list(&format!("{}/messages", self.path)).await
    }

    /// The message, once it is in this state.
    pub async fn wait_for(&self, id: &str, state: &str) -> Value {
        eventually(&format!("a message to be {state}"), async || {
            self.thread().await.into_iter().find(|message| message["id"] == id && message["state"] == state)
        })
        .await
    }

    /// Returns once the gateway has taken it.
    pub async fn send(&self, words: &str) -> String {
        let id = self.text(words).await;
        self.wait_for(&id, "sent").await;
        id
    }
}
