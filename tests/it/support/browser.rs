//! Pages as a browser without JavaScript asks for them. The real browser is in `end2end/`.

use reqwest::{Method, RequestBuilder};
use url::form_urlencoded::Serializer;

use super::{Answer, Api, Installation, PASSWORD, Process, Value, eventually, json};

pub struct Browser {
    site: Api,
    pub cookie: String,
}

impl Browser {
    pub fn signed_out(process: &Process) -> Self {
        Self { site: process.public(), cookie: String::new() }
    }

    pub async fn of(process: &Process, user: &str) -> Self {
        Self::with_password(process, &Installation::email(user), PASSWORD).await
    }

    pub async fn with_password(process: &Process, email: &str, password: &str) -> Self {
        let mut browser = Self::signed_out(process);
        let answer = browser.submit("/sign-in", &[("email", email), ("password", password)]).await;
        assert_eq!(answer.status, 303, "{}", answer.text);
        browser.keep_cookie(&answer);
        browser
    }

    pub fn keep_cookie(&mut self, answer: &Answer) {
        self.cookie = answer.header("set-cookie").split(';').next().unwrap().to_owned();
    }

    pub fn request(&self, method: Method, path: &str) -> RequestBuilder {
        self.site.request(method, path).header("cookie", &self.cookie)
    }

    pub async fn get(&self, path: &str) -> Answer {
        Answer::to(self.request(Method::GET, path)).await
    }

    pub async fn page(&self, path: &str) -> String {
        let answer = self.get(path).await;
        assert_eq!(answer.status, 200, "{path}: {}", answer.text);
        answer.text
    }

    /// A form's request, without the headers that say where it comes from.
    pub fn form(&self, path: &str, fields: &[(&str, &str)]) -> RequestBuilder {
        let body = Serializer::new(String::new()).extend_pairs(fields).finish();
        self.request(Method::POST, path)
            .header("content-type", "application/x-www-form-urlencoded")
            .body(body)
    }

    pub async fn submit(&self, path: &str, fields: &[(&str, &str)]) -> Answer {
        Answer::to(self.form(path, fields).header("sec-fetch-site", "same-origin")).await
    }

    /// Sends a form as the page that it is on would, with its `once` and its `version`.
    pub async fn submit_from(&self, page: &str, path: &str, fields: &[(&str, &str)]) -> Answer {
        let hidden =
            ["once", "version"].into_iter().filter_map(|name| Some((name, hidden_field(page, name)?)));
        self.submit(path, &hidden.chain(fields.iter().copied()).collect::<Vec<_>>()).await
    }

    /// Submits a form that must succeed, and returns where it leads.
    pub async fn act(&self, path: &str, fields: &[(&str, &str)]) -> String {
        let answer = self.submit(path, fields).await;
        assert_eq!(answer.status, 303, "{path}: {}", answer.text);
        answer.header("location").to_owned()
    }

    /// A form with a file, which must succeed. Returns where it leads.
    pub async fn upload(&self, path: &str, fields: &[(&str, &str)], file: impl AsRef<[u8]>) -> String {
        let part = |disposition: &str| {
            format!("--boundary\r\nContent-Disposition: form-data; {disposition}\r\n\r\n")
        };
        let fields: String =
            fields.iter().map(|(name, value)| part(&format!("name=\"{name}\"")) + value + "\r\n").collect();
        let body = [
            fields.as_bytes(),
            part("name=\"file\"; filename=\"file.csv\"").as_bytes(),
            file.as_ref(),
            b"\r\n--boundary--\r\n",
        ]
        .concat();
        let request =
            self.request(Method::POST, path).header("content-type", "multipart/form-data; boundary=boundary");
        let answer = Answer::to(request.header("sec-fetch-site", "same-origin").body(body)).await;
        assert_eq!(answer.status, 303, "{}", answer.text);
        answer.header("location").to_owned()
    }

    /// The page, once it has this text.
    pub async fn page_with(&self, path: &str, text: &str) -> String {
        eventually(&format!("{path} to show {text}"), async || {
            Some(self.page(path).await).filter(|page| page.contains(text))
        })
        .await
    }

    /// The server function behind a live part of a page.
    pub async fn refresh(&self, part: Value) -> Answer {
        self.call("refresh", json!({ "part": part, "shown": "none" })).await
    }

    /// A server function, as an island calls it.
    pub async fn call(&self, name: &str, arguments: Value) -> Answer {
        let request = self.request(Method::POST, &format!("/fn/{name}")).json(&arguments);
        Answer::to(request.header("sec-fetch-site", "same-origin")).await
    }
}

/// The value of the page's first field of this name.
pub fn hidden_field<'a>(page: &'a str, name: &str) -> Option<&'a str> {
    let (_, rest) = page.split_once(&format!("name=\"{name}\" value=\""))?;
    rest.split('"').next()
}
