//! Stand-ins for the outside systems that speak plain HTTP.

use std::{
    sync::{Arc, Mutex},
    time::{SystemTime, UNIX_EPOCH},
};

use axum::{
    Json, Router,
    body::Bytes,
    http::{HeaderMap, Method, StatusCode},
    response::{IntoResponse, Response},
};
use base64::{Engine, engine::general_purpose::STANDARD};
use hmac::{Hmac, KeyInit, Mac};
use tokio::{net::TcpListener, sync::watch};

use super::{Answer, Process, Value, json, text, until};

pub const SECRET: &str = "whsec_YSBzZWNyZXQgZm9yIHRlc3Rz";

#[derive(Clone)]
pub struct Received {
    pub headers: HeaderMap,
    pub body: Bytes,
    pub json: Value,
    pub status: u16,
}

type Script = Box<dyn FnMut(&Value) -> Response + Send>;

/// Records each request, and answers as its script says.
#[derive(Clone)]
pub struct Receiver {
    pub url: String,
    received: Arc<Mutex<Vec<Received>>>,
    script: Arc<Mutex<Script>>,
    answering: watch::Sender<bool>,
}

pub async fn serve(router: Router) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap());
    tokio::spawn(axum::serve(listener, router).into_future());
    url
}

pub fn status(code: u16) -> Response {
    StatusCode::from_u16(code).unwrap().into_response()
}

/// OCS's answer, with the status that `of` gives each number.
pub fn logins(request: &Value, of: impl Fn(&str) -> Option<&'static str>) -> Response {
    let numbers = request["isdns"].as_array().unwrap().iter().map(text);
    let results: Vec<Value> =
        numbers.filter_map(|isdn| Some(json!({ "status": of(&isdn)?, "isdn": isdn }))).collect();
    Json(json!({ "requestId": request["requestId"], "results": results })).into_response()
}

/// A Standard Webhooks signature under [`SECRET`].
pub fn signature(id: &str, timestamp: &str, body: &[u8]) -> String {
    let key = STANDARD.decode(SECRET.trim_start_matches("whsec_")).unwrap();
    let mac = Hmac::<sha2::Sha256>::new_from_slice(&key)
        .unwrap()
        .chain_update(format!("{id}.{timestamp}."))
        .chain_update(body);
    format!("v1,{}", STANDARD.encode(mac.finalize().into_bytes()))
}

/// What the HTTP gateway posts to Leadline, signed so many seconds ago.
pub async fn call_back(process: &Process, path: &str, body: Value, age_seconds: u64) -> Answer {
    let at = (SystemTime::now().duration_since(UNIX_EPOCH).unwrap().as_secs() - age_seconds).to_string();
    let body = body.to_string();
    let request =
        process.public().request(Method::POST, &format!("/api/v1/sms/{path}")).header("webhook-id", "1");
    Answer::to(
        request
            .header("webhook-signature", signature("1", &at, body.as_bytes()))
            .header("webhook-timestamp", at)
            .body(body),
    )
    .await
}

/// A handset's reply, through the HTTP gateway.
pub async fn reply(process: &Process, from: &str, text: &str) {
    call_back(process, "acme/inbound", json!({ "from": from, "text": text }), 0).await.expect(204);
}

impl Received {
    pub fn header(&self, name: &str) -> &str {
        self.headers[name].to_str().unwrap()
    }

    pub fn is_signed(&self) -> bool {
        self.header("webhook-signature")
            == signature(self.header("webhook-id"), self.header("webhook-timestamp"), &self.body)
    }
}

impl Receiver {
    pub async fn start() -> Self {
        let script: Script = Box::new(|_| status(200));
        let receiver = Self {
            url: String::new(),
            received: Arc::default(),
            script: Arc::new(Mutex::new(script)),
            answering: watch::channel(true).0,
        };
        let state = receiver.clone();
        let handler = async move |headers: HeaderMap, body: Bytes| {
            let json = serde_json::from_slice(&body).unwrap_or_default();
            let response = (state.script.lock().unwrap())(&json);
            state.received.lock().unwrap().push(Received {
                headers,
                body,
                json,
                status: response.status().as_u16(),
            });
            let _ = state.answering.subscribe().wait_for(|answering| *answering).await;
            response
        };
        Self { url: serve(Router::new().fallback(handler)).await, ..receiver }
    }

    pub fn answer(&self, script: impl FnMut(&Value) -> Response + Send + 'static) {
        *self.script.lock().unwrap() = Box::new(script);
    }

    pub fn answer_logins(&self, of: impl Fn(&str) -> Option<&'static str> + Send + 'static) {
        self.answer(move |request| logins(request, &of));
    }

    /// As the webhook of `section`.
    pub fn settings(&self, section: &str) -> String {
        format!("[{section}.webhook]\nurl = \"{}\"\nsecret = \"{SECRET}\"\n", self.url)
    }

    /// While it stalls, requests are taken but get no answer.
    pub fn stall(&self, stalled: bool) {
        self.answering.send_replace(!stalled);
    }

    pub fn received(&self) -> Vec<Received> {
        self.received.lock().unwrap().clone()
    }

    /// The bodies of the requests that it took.
    pub fn accepted(&self) -> Vec<Value> {
        self.received()
            .into_iter()
            .filter(|request| request.status < 300)
            .map(|request| request.json)
            .collect()
    }

    pub async fn wait_for_requests(&self, count: usize) {
        until(&format!("{count} requests"), async || self.received.lock().unwrap().len() >= count).await;
    }
}
