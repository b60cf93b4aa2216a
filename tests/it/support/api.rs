use std::{collections::BTreeSet, fs::File, io::Write, sync::Mutex};

use reqwest::{Client, Method, RequestBuilder, header::HeaderMap, redirect::Policy};

use super::{Value, column, json, text};

#[derive(Clone)]
pub struct Api {
    http: Client,
    base: String,
    token: Option<String>,
}

pub struct Answer {
    pub status: u16,
    pub headers: HeaderMap,
    pub text: String,
    /// Null when the body is not JSON.
    pub json: Value,
}

impl Api {
    pub fn new(base: String, token: Option<String>) -> Self {
        let http = Client::builder().no_proxy().redirect(Policy::none()).tls_certs_only([]).build().unwrap();
        Self { http, base, token }
    }

    pub fn request(&self, method: Method, path: &str) -> RequestBuilder {
        let request = self.http.request(method, format!("{}{path}", self.base));
        match &self.token {
            Some(token) => request.bearer_auth(token),
            None => request,
        }
    }

    pub async fn get(&self, path: &str) -> Answer {
        Answer::to(self.request(Method::GET, path)).await
    }

    pub async fn post(&self, path: &str, body: Value) -> Answer {
        Answer::to(self.request(Method::POST, path).json(&body)).await
    }

    pub async fn put(&self, path: &str, body: Value) -> Answer {
        Answer::to(self.request(Method::PUT, path).json(&body)).await
    }

    pub async fn upload(&self, path: &str, bytes: impl Into<Vec<u8>>) -> Answer {
        Answer::to(self.request(Method::POST, path).body(bytes.into())).await
    }

    /// Returns the new id.
    pub async fn create(&self, path: &str, body: Value) -> String {
        text(&self.post(path, body).await.expect(201)["id"])
    }

    /// Every page of a list.
    pub async fn list(&self, path: &str) -> Vec<Value> {
        let joint = if path.contains('?') { '&' } else { '?' };
        let mut items = Vec::new();
        let mut cursor = String::new();
        loop {
            let page = self.get(&format!("{path}{joint}cursor={cursor}")).await.expect(200);
            items.extend(page["items"].as_array().unwrap().iter().cloned());
            match page["nextCursor"].as_str() {
                Some(next) => cursor = next.to_owned(),
                None => return items,
            }
        }
    }
}

impl Answer {
    pub async fn to(request: RequestBuilder) -> Self {
        let (http, request) = request.build_split();
        let request = request.unwrap();
        let call = json!({ "method": request.method().as_str(), "path": request.url().path() });
        let response = http.execute(request).await.unwrap();
        let status = response.status().as_u16();
        let headers = response.headers().clone();
        // Leptos leaves empty comments between the parts of a page.
        let text = response.text().await.unwrap().replace("<!>", "");
        assert!(!text.contains('⟦'), "a message is missing from the locales: {text}");
        let answer = Self { status, headers, json: serde_json::from_str(&text).unwrap_or_default(), text };
        answer.keep_for_the_document(call);
        answer
    }

    /// `./x test` then holds the API's replies against its OpenAPI document.
    fn keep_for_the_document(&self, mut call: Value) {
        static KEPT: Mutex<BTreeSet<(String, usize)>> = Mutex::new(BTreeSet::new());
        let Ok(file) = std::env::var("API_REPLIES") else { return };
        let mut kept = KEPT.lock().unwrap();
        if text(&call["path"]).starts_with("/api/") && kept.insert((call.to_string(), self.text.len())) {
            call["status"] = json!(self.status);
            call["type"] = json!(self.header("content-type"));
            call["body"] = self.json.clone();
            let mut file = File::options().append(true).open(file).unwrap();
            file.write_all(format!("{call}\n").as_bytes()).unwrap();
        }
    }

    #[track_caller]
    pub fn expect(self, status: u16) -> Value {
        assert_eq!(self.status, status, "{}", self.text);
        self.json
    }

    /// The codes of a refusal with this status.
    #[track_caller]
    pub fn codes(self, status: u16) -> Vec<String> {
        assert_eq!(self.header("content-type"), "application/problem+json", "{}", self.text);
        column(self.expect(status)["errors"].as_array().unwrap(), "code")
    }

    pub fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", |value| value.to_str().unwrap())
    }
}
