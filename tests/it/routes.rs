//! Walks every route and live part as each role, as another tenant and signed out. The routes come
//! from the running router, so one that `tests/cases/routes.txt` does not name fails the test.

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

const USERS: [&str; 7] = ["nobody", "agent", "marketer", "manager", "admin", "operator", "stranger"];
const FILE_FORM: &str = "--b\r\nContent-Disposition: form-data; name=kind\r\n\r\nleads\r\n\
    --b\r\nContent-Disposition: form-data; name=businessDate\r\n\r\n2026-08-05\r\n\
    --b\r\nContent-Disposition: form-data; name=file\r\n\r\nName\r\n--b--\r\n";
const KEY: &str = "spent";
/// They change nothing, or have nobody signed in. An interest request has a key of its own.
const WITHOUT_ONCE: [&str; 22] = [
    "/connections/{id}/test",
    "/api/v1/connections/{id}/test",
    "/api/v1/numbers/look-up",
    "/setup/{link}",
    "/forgot-password",
    "/sign-in/code",
    "/fn/events",
    "/api/v1/sms/{tenant}/twilio/receipts",
    "/api/v1/sms/{tenant}/twilio/inbound",
    "/api/v1/website/events",
    "/privacy",
    "/privacy/export",
    "/api/v1/people/export",
    "/sign-in",
    "/sign-out",
    "/password/{link}",
    "/interest/{id}",
    "/fn/{name}",
    "/api/v1/sms/analyse",
    "/api/v1/interest-requests",
    "/api/v1/sms/{tenant}/receipts",
    "/api/v1/sms/{tenant}/inbound",
];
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

/// Method and path, with the least role that may.
fn rules() -> BTreeMap<(String, String), String> {
    let lines =
        include_str!("../cases/routes.txt").lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    let lines = lines.map(|line| line.split(' ').collect::<Vec<_>>());
    let mut rules = BTreeMap::new();
    for words in lines {
        for method in words[1].split(',') {
            rules.extend(
                words[2..].iter().map(|path| ((method.to_owned(), (*path).to_owned()), words[0].to_owned())),
            );
        }
    }
    rules
}

struct Walk {
    process: Process,
    /// A real record of the tenant acme for each word that stands before an id.
    ids: BTreeMap<&'static str, String>,
    browsers: BTreeMap<&'static str, Browser>,
    /// Whether its requests carry [`KEY`].
    has_key: bool,
}

impl Walk {
    async fn prepare() -> (Installation, Self) {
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
    fn address(&self, path: &str) -> (bool, String) {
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

    fn live_part(&self, name: &str) -> Value {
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
    fn fields(&self) -> Vec<(&'static str, String)> {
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

    async fn ask(&self, user: &str, method: &str, path: &str) -> Answer {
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
    async fn routes(&self) -> BTreeSet<(String, String)> {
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

fn may(user: &str, least: &str) -> bool {
    match least {
        "anyone" => true,
        "user" => user != "nobody",
        "agent" if user == "manager" => true,
        "operator" | "proof" => user == least,
        _ => user == least || ["admin", "operator", "stranger"].contains(&user),
    }
}

#[tokio::test]
async fn every_route_has_a_rule_and_keeps_it() {
    let (installation, walk) = Walk::prepare().await;
    let rules = rules();
    let routes = walk.routes().await;
    let ruled = rules.keys().cloned().collect();
    assert_eq!(
        routes.symmetric_difference(&ruled).collect::<Vec<_>>(),
        Vec::<&(String, String)>::new(),
        "routes and rules differ"
    );

    let mut wrong = Vec::new();
    let changes = installation.count("audit_log").await;
    for allowed in [false, true] {
        // Last, because they take a record from the roles that the rules name.
        let (last, first): (Vec<_>, Vec<_>) = rules.iter().partition(|((_, path), _)| {
            path.ends_with("/inbox/{id}/lead")
                || path.contains("/saved-replies/")
                || path.contains("/saved-lists/{id}")
                || path.ends_with("/connections/{id}/delete")
        });
        for ((method, path), least) in
            first.into_iter().chain(last).filter(|((_, path), _)| path != "/sign-out")
        {
            for user in USERS {
                let is_foreign = user == "stranger"
                    && least != "anyone"
                    && (walk.address(path).0
                        || ["LIVE", "CALL"].contains(&method.as_str())
                            && ![
                                "/fn/already_known",
                                "Today",
                                "Inbox",
                                "Notifications",
                                "Menu",
                                "Handset",
                                "Overview",
                                "Outbox",
                                "DeadLetters",
                            ]
                            .contains(&path.as_str()));
                if allowed != (may(user, least) && !is_foreign) {
                    continue;
                }
                let answer = walk.ask(user, method, path).await;
                let signed_out = answer.status == 401 || answer.header("location").starts_with("/sign-in");
                let is_refusal = path != "/api" && answer.text.contains("FORBIDDEN") || answer.status == 403;
                let is_right = match (allowed, least.as_str()) {
                    (true, "anyone") => answer.status != 401 && answer.status != 403 && answer.status < 500,
                    (true, _) => !signed_out && !is_refusal && answer.status < 500,
                    (false, "proof") => [401, 403, 404].contains(&answer.status),
                    (false, _) if user == "nobody" => signed_out,
                    (false, _) if may(user, least) => {
                        answer.status == 404
                            || method == "CALL" && answer.text.contains("There is nothing here")
                    }
                    // Someone else's import is not found, whatever one's role.
                    (false, _) => {
                        answer.status == 403 || answer.status == 404 && path.to_lowercase().contains("import")
                    }
                };
                wrong.extend((!is_right).then(|| format!("{method} {path} as {user}: {}", answer.status)));
            }
        }
        assert_eq!(wrong, [""; 0]);
        assert!(
            allowed || installation.count("audit_log").await == changes,
            "a refused request changed something"
        );
    }
}

/// Every key counts as spent here, so a route that passes through the mechanism must refuse and change nothing.
#[tokio::test]
async fn every_form_and_call_spends_its_key_before_it_acts() {
    let (installation, mut walk) = Walk::prepare().await;
    walk.has_key = true;
    installation
        .execute(
            "CREATE FUNCTION spent() RETURNS trigger LANGUAGE plpgsql AS
                 'BEGIN NEW.attempt = gen_random_uuid(); NEW.request_hash = ''other''; RETURN NEW; END';
             CREATE TRIGGER spent BEFORE INSERT ON once_keys FOR EACH ROW EXECUTE FUNCTION spent()",
        )
        .await;
    // A refused erasure shows the person again.
    let audited = "audit_log WHERE action <> 'person.looked_up'";
    let changes = installation.count(audited).await;
    let mut wrong = Vec::new();
    for (method, path) in rules().keys().filter(|(_, path)| !WITHOUT_ONCE.contains(&path.as_str())) {
        if ["POST", "PUT"].contains(&method.as_str()) {
            let answer =
                walk.ask(if path.contains("imports/") { "agent" } else { "operator" }, method, path).await;
            let is_refused = answer.status == 409 && answer.text.contains("IDEMPOTENCY_CONFLICT");
            wrong.extend((!is_refused).then(|| format!("{method} {path}: {}", answer.status)));
        }
    }
    assert_eq!((wrong, installation.count(audited).await), (Vec::new(), changes));
}

#[tokio::test]
async fn every_form_on_every_page_has_its_key() {
    let (_installation, walk) = Walk::prepare().await;
    let mut forms = 0;
    for (_, path) in
        rules().keys().filter(|(method, path)| method == "GET" && !WITHOUT_ONCE.contains(&path.as_str()))
    {
        let page =
            walk.ask(if path.starts_with("/imports") { "agent" } else { "operator" }, "GET", path).await.text;
        for form in page.split("<form").skip(1).filter_map(|rest| rest.split("</form>").next()) {
            if form.contains("method=\"post\"") && !form.contains("action=\"/sign-out\"") {
                assert!(form.contains("name=\"once\"") || form.contains("?once="), "{path}: {form}");
                forms += 1;
            }
        }
    }
    assert!(forms > 50, "{forms}");
}
