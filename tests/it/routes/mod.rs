//! Walks every route and live part as each role, as another tenant and signed out. The routes come
//! from the running router, so one that `tests/cases/routes.txt` does not name fails the test.

mod walk;

use std::collections::BTreeMap;

use self::walk::{USERS, Walk};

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

/// Method and path, with the least role that may.
fn rules() -> BTreeMap<(String, String), String> {
    let lines = include_str!("../../cases/routes.txt")
        .lines()
        .filter(|line| !line.is_empty() && !line.starts_with('#'));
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
