//! An installation with one record of every kind, and a way to call any route on it as any user.

use std::collections::{BTreeMap, BTreeSet};

use app::live::LivePart;
use reqwest::Method;

use crate::support::{
    browser::Browser,
    campaigns::*,
    intake::Desk,
    journeys::{Journey, sms},
    storefront::*,
    *,
};

pub const USERS: [&str; 7] = ["nobody", "agent", "marketer", "manager", "admin", "operator", "stranger"];
const FILE_FORM: &str = "--b\r\nContent-Disposition: form-data; name=kind\r\n\r\nleads\r\n\
    --b\r\nContent-Disposition: form-data; name=businessDate\r\n\r\n2026-08-05\r\n\
    --b\r\nContent-Disposition: form-data; name=file\r\n\r\nName\r\n--b--\r\n";
pub const KEY: &str = "spent";
/// Enough of every form and body for a request to get as far as the check of rights.
const FIELDS: [(&str, &str); 10] = [
    ("name", "A name"),
    ("email", "a@mail.example"),
    ("role", "agent"),
    ("isdn", "2091234567"),
    ("number", "2091234567"),
    ("text", "A text"),
    ("reason", "A reason"),
    ("title", "A title"),
    ("content", "A text"),
    ("payload", "{}"),
];

pub struct Walk {
    pub process: Process,
    /// A real record of the tenant acme for each word that stands before an id.
    pub ids: BTreeMap<&'static str, String>,
    pub browsers: BTreeMap<&'static str, Browser>,
    /// Whether its requests carry [`KEY`].
    pub has_key: bool,
}

impl Walk {
    pub async fn prepare() -> (Installation, Self) {
        let mut installation =
            Installation::new("[tenants.acme.sales]\nurl = \"postgres://127.0.0.1:1/none\"").await;
        installation.set("RUST_LOG", "info,leadline::http=debug");
        installation.set("LEADLINE_ALLOWED_NETWORKS", "127.0.0.0/8");
        let desk = Desk::on(installation).await;
        let request = desk.ask("a").await;
        let Desk { installation, process, opportunity } = desk;
        installation.execute("UPDATE leads SET agent_id = (SELECT id FROM users WHERE name = 'agent')").await;
        let (lead, investor) = linked_lead(&process.api("agent")).await;
        deliver(&installation, &process.api("operator"), VIEWS, &[view(&investor, -1)]).await;
        let letter = installation.id("dead_letters").await;
        process.api("admin").post("/lead-fields", json!({ "name": "Floor" })).await.expect(201);
        let campaign = Campaign::approved(&process, json!({})).await;
        let run = campaign.send([0]).await;
        process.api("admin").post("/dead-letters/reprocess", json!({ "ids": [letter] })).await.expect(202);
        let mut browsers = BTreeMap::from([("nobody", Browser::signed_out(&process))]);
        for user in &USERS[1..] {
            browsers.insert(user, Browser::of(&process, user).await);
        }
        let import = browsers["agent"]
            .upload("/leads/import", &[("kind", "leads")], "Name\nA client")
            .await
            .replace("/imports/", "");
        let link = installation
            .succeed(&["user", "reset", "--email", "marketer2@acme.example"], "")
            .trim()
            .rsplit('/')
            .next()
            .unwrap()
            .to_owned();
        let user = installation.id("users WHERE name = 'agent2'").await;
        let admin = process.api("admin");
        admin.post("/listings", json!([{ "id": "APT-1", "title": "A flat" }])).await.expect(200);
        let task = admin
            .create(&format!("/leads/{lead}/tasks"), json!({ "title": "Call", "dueAt": "2020-01-01" }))
            .await;
        admin
            .create(
                "/leads",
                json!({ "name": "Texted", "phone": number(7), "agentEmail": "agent@acme.example" }),
            )
            .await;
        let texted = installation.id("leads WHERE name = 'Texted'").await;
        let message =
            admin.post(&format!("/leads/{texted}/messages"), json!({ "text": "Hello" })).await.expect(202);
        browsers["admin"].act("/handset", &[("number", &number(8)), ("text", "Who is this?")]).await;
        let saved = json!({ "name": "Hello", "text": "Hello", "shared": true });
        let journey = Journey::approved(&process, journeys::on_event(json!([sms(0, "Hello")]))).await;
        let list = json!({ "name": "Texted", "campaignId": run["campaignId"] });
        let webhook = json!({ "kind": "webhook", "name": "Hook", "settings": { "url": "http://127.0.0.1:1", "secret": "a secret" } });
        let ids = BTreeMap::from([
            ("connections", admin.create("/connections", webhook).await),
            ("journeys", journey.id),
            ("saved-lists", admin.create("/saved-lists", list).await),
            ("messages", text(&message["id"])),
            ("inbox", installation.id("messages WHERE kind = 'reply'").await),
            ("saved-replies", admin.create("/saved-replies", saved).await),
            ("listings", "APT-1".to_owned()),
            ("tasks", task),
            ("website-tokens", admin.create("/website-tokens", json!({ "name": "Site" })).await),
            ("leads", lead),
            ("investors", investor),
            ("imports", import.clone()),
            ("lead-imports", import),
            ("lead-fields", "floor".to_owned()),
            ("requests", request.clone()),
            ("interest-requests", request),
            ("opportunities", opportunity.clone()),
            ("interest", opportunity),
            ("campaigns", text(&run["campaignId"])),
            ("cohorts", text(&run["sourceSegmentVersionId"])),
            ("runs", text(&run["id"])),
            ("dead-letters", letter),
            ("retries", installation.id("dead_letter_retries").await),
            ("tokens", installation.id(&format!("api_tokens WHERE user_id = '{user}'")).await),
            ("users", user),
            ("password", link),
        ]);
        (installation, Self { process, ids, browsers, has_key: false })
    }

    /// Whether it names a record of the tenant, and the address.
    pub fn address(&self, path: &str) -> (bool, String) {
        let mut parts: Vec<String> = Vec::new();
        let mut names_record = false;
        for part in path.split('/') {
            let id = parts
                .last()
                .and_then(|before| self.ids.get(before.as_str()))
                .filter(|_| part.starts_with('{') && !path.starts_with("/api/v1/tokens"));
            names_record |= id.is_some();
            parts.push(id.cloned().unwrap_or_else(|| match part {
                "{action}" if path.contains("tenants") => "admit".to_owned(),
                "{action}" => "pause".to_owned(),
                "{note}" => "1".to_owned(),
                "{decision}" => "drop".to_owned(),
                "{event}" => "moved".to_owned(),
                "{order}" => "retry-failed".to_owned(),
                "{destination}" | "{kind}" => "webhook".to_owned(),
                "{cohort}" => self.ids["cohorts"].clone(),
                "{name}" => (if path.starts_with("/fn") { "refresh" } else { "leadline.css" }).to_owned(),
                "{tenant}" => "acme".to_owned(),
                "{step}" => "gateway".to_owned(),
                "{id}" if path.contains("tenants") || path.contains("companies") => "acme".to_owned(),
                _ if part.starts_with('{') => uuid(),
                _ => part.to_owned(),
            }));
        }
        (names_record, parts.join("/"))
    }

    pub fn live_part(&self, name: &str) -> Value {
        let id = |subject: &str| json!(self.ids[subject]);
        let arguments = match name {
            "Timeline" => json!({ "lead": id("leads"), "seen": 0, "filter": {} }),
            "Interests" => id("leads"),
            "Thread" => json!({ "OfLead": id("leads") }),
            "Menu" => json!({ "section": "/" }),
            "Import" => id("imports"),
            "Deliveries" => id("requests"),
            "Cohorts" | "CohortReport" => json!({ "campaign": id("campaigns"), "cohort": id("cohorts") }),
            "Readiness" => json!({ "campaign": id("campaigns"), "revision": 1 }),
            "Run" => id("runs"),
            "Connection" => id("connections"),
            "Journey" => id("journeys"),
            "DeadLetter" => id("dead-letters"),
            "DeadLetters" | "Handset" | "Today" | "Inbox" | "Notifications" => json!({ "filter": {} }),
            _ => return json!(name),
        };
        json!({ name: arguments })
    }

    /// With a key, they are also enough to get as far as the change.
    pub fn fields(&self) -> Vec<(&'static str, String)> {
        let record = view(&self.ids["investors"], 1).to_string();
        let more = [
            ("once", KEY),
            ("code", "A"),
            ("agentEmail", "none"),
            ("optOut", "true"),
            ("offset", "0"),
            ("current", PASSWORD),
            ("password", PASSWORD),
            ("payload", &record),
            ("message", &record),
        ];
        let mut fields: BTreeMap<_, _> = FIELDS.into();
        fields.insert("list", &self.ids["saved-lists"]);
        fields.extend(more.into_iter().filter(|_| self.has_key));
        fields.into_iter().map(|(name, value)| (name, value.to_owned())).collect()
    }

    pub async fn ask(&self, user: &str, method: &str, path: &str) -> Answer {
        let browser = &self.browsers[user];
        match (method, path) {
            ("LIVE", _) => return browser.refresh(self.live_part(path)).await,
            ("CALL", "/fn/already_known") => {
                return browser
                    .call("already_known", json!({ "typed": ["A", null, null, null, null] }))
                    .await;
            }
            ("CALL", "/fn/add_note") => {
                return browser
                    .call("add_note", json!({ "lead": self.ids["leads"], "text": "A note" }))
                    .await;
            }
            _ => {}
        }
        let mut address = self.address(path).1;
        if method == "POST" && path.ends_with("/cohorts") {
            address += &format!("?businessDate={DATE}");
        }
        if path == "/connections/new" {
            address += "?kind=webhook";
        }
        // A stream has no end.
        let method =
            if (method, path) == ("GET", "/fn/events") { Method::HEAD } else { method.parse().unwrap() };
        let mut fields = self.fields();
        fields.extend((path == "/connections").then(|| ("kind", "webhook".to_owned())));
        let request = if path.starts_with("/api/") || path == "/metrics" {
            let request =
                Api::new(self.process.url.clone(), (user != "nobody").then(|| Installation::token(user)))
                    .request(method, &address);
            let request = if self.has_key { request.header("idempotency-key", KEY) } else { request };
            request.json(&if ["/activity", "/listings", "/customer-events"]
                .iter()
                .any(|batch| path.ends_with(batch))
            {
                json!([])
            } else if path.ends_with("/routing") {
                json!({})
            } else {
                with(fields.iter().cloned().collect(), json!({ "advanceSeconds": 0 }))
            })
        } else if method != Method::POST {
            browser.request(method, &address)
        } else if path.ends_with("/import") || path.ends_with("/upload") {
            browser
                .request(method, &if self.has_key { format!("{address}?once={KEY}") } else { address })
                .header("content-type", "multipart/form-data; boundary=b")
                .body(if path.starts_with("/numbers") {
                    FILE_FORM.replace("leads", "opt_outs")
                } else {
                    FILE_FORM.into()
                })
        } else {
            browser.form(
                &address,
                &fields.iter().map(|(name, value)| (*name, value.as_str())).collect::<Vec<_>>(),
            )
        };
        Answer::to(request.header("sec-fetch-site", "same-origin")).await
    }

    /// Every method that a path answers is listed in its refusal of one that none does.
    pub async fn routes(&self) -> BTreeSet<(String, String)> {
        let router = text(&self.process.wait_for_log("routes").await["router"]);
        let mut routes = BTreeSet::new();
        for path in router
            .split("): \"")
            .skip(1)
            .filter_map(|rest| rest.split('"').next())
            .filter(|path| !path.contains('*'))
        {
            let methods = self.ask("operator", "TRACE", path).await.header("allow").to_owned();
            routes.extend(
                methods
                    .split(',')
                    .filter(|&method| method != "HEAD" && !method.is_empty())
                    .map(|method| (method.to_owned(), path.to_owned())),
            );
        }
        let kinds = serde_json::from_str::<LivePart>("\"\"").unwrap_err().to_string();
        routes.extend(kinds.split('`').skip(3).step_by(2).map(|kind| ("LIVE".to_owned(), kind.to_owned())));
        let functions = server_fn::axum::server_fn_paths().filter(|(path, _)| *path != "/fn/refresh");
        routes.extend(functions.map(|(path, _)| ("CALL".to_owned(), path.to_owned())));
        routes
    }
}
