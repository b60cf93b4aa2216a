//! A page's server-sent stream.

use reqwest::{Method, Response};

use super::{PATIENCE, browser::Browser, eventually};

pub struct Doorbell {
    stream: Response,
    heard: String,
}

impl Doorbell {
    /// `query` names the lead whose page is open, if any.
    pub async fn of(browser: &Browser, query: &str) -> Self {
        let stream = eventually("a stream", async || {
            let response = browser.request(Method::GET, &format!("/fn/events?{query}")).send().await.ok()?;
            (response.status() == 200).then_some(response)
        });
        let mut doorbell = Self { stream: stream.await, heard: String::new() };
        doorbell.wait_for("open").await;
        doorbell
    }

    /// Returns all that was heard up to it, and forgets that.
    pub async fn wait_for(&mut self, kind: &str) -> String {
        let listening = async {
            while !self.heard.contains(kind) {
                let chunk = self.stream.chunk().await.unwrap().expect("the stream has ended");
                self.heard += &String::from_utf8_lossy(&chunk);
            }
        };
        tokio::time::timeout(PATIENCE, listening).await.unwrap_or_else(|_| panic!("{kind} was not rung"));
        std::mem::take(&mut self.heard)
    }

    pub async fn wait_for_end(mut self) {
        let listening = async { while let Ok(Some(_)) = self.stream.chunk().await {} };
        tokio::time::timeout(PATIENCE, listening).await.unwrap();
    }
}
