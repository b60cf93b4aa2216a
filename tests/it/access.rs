//! Who gets in, and to what.

use reqwest::Method;

use crate::support::{browser::Browser, campaigns::*, storefront::*, *};

#[tokio::test]
async fn no_api_operation_answers_without_a_token() {
    let (_installation, process) = Installation::up("").await;
    let document = process.public().get("/api/openapi.json").await.expect(200);
    let session = Browser::of(&process, "operator").await;
    let mut checked = 0;
    for (path, operations) in document["paths"].as_object().unwrap() {
        let path = path
            .split('/')
            .map(|part| if part.starts_with('{') { uuid() } else { part.into() })
            .collect::<Vec<_>>()
            .join("/");
        for (method, _) in operations
            .as_object()
            .unwrap()
            .iter()
            .filter(|(_, operation)| operation.get("security").is_none())
        {
            let method: Method = method.to_uppercase().parse().unwrap();
            for request in [
                session.request(method.clone(), &path),
                process.public().request(method, &path).bearer_auth("ll_wrong"),
            ] {
                assert_eq!(Answer::to(request).await.codes(401), ["UNAUTHENTICATED"], "{path}");
            }
            checked += 1;
        }
    }
    assert!(checked > 30);
}

#[tokio::test]
async fn pages_live_parts_and_the_api_agree_on_roles_and_tenants() {
    let (installation, process) = Installation::up("").await;
    let (lead, investor) = linked_lead(&process.api("agent")).await;
    let campaign = Campaign::approved(&process, json!({})).await.path.replace("/campaigns/", "");
    deliver(&installation, &process.api("operator"), VIEWS, &[view(&investor, -1)]).await;
    let letter = installation.texts("SELECT id::text FROM dead_letters").await.remove(0);

    // The status for a lead, a campaign, a dead letter and the audit log.
    for (user, statuses) in [
        ("agent", [200, 403, 403, 403]),
        ("agent2", [404, 403, 403, 403]),
        ("marketer", [403, 200, 403, 403]),
        ("admin", [200, 200, 200, 200]),
        ("stranger", [404, 404, 404, 200]),
    ] {
        let browser = Browser::of(&process, user).await;
        let api = process.api(user);
        let [to_lead, to_campaign, to_letter, to_audit] = statuses;
        let answers = [
            (browser.get(&format!("/leads/{lead}")).await, to_lead),
            (browser.get(&format!("/leads/{lead}/edit")).await, to_lead),
            (
                browser.refresh(json!({ "Timeline": { "lead": lead, "seen": 0, "filter": {} } })).await,
                to_lead,
            ),
            (browser.refresh(json!({ "Interests": lead })).await, to_lead),
            (api.get(&format!("/leads/{lead}/events")).await, to_lead),
            (browser.get(&format!("/campaigns/{campaign}")).await, to_campaign),
            (browser.refresh(json!({ "Cohorts": { "campaign": campaign } })).await, to_campaign),
            (api.get(&format!("/campaigns/{campaign}/runs")).await, to_campaign),
            (browser.get(&format!("/dead-letters/{letter}")).await, to_letter),
            (browser.refresh(json!({ "DeadLetter": letter })).await, to_letter),
            (browser.get("/audit").await, to_audit),
            (api.get("/audit-log").await, to_audit),
            (browser.get("/outbox").await, to_audit),
            (browser.refresh(json!("Outbox")).await, to_audit),
            (api.get("/opportunities").await, to_audit),
            (browser.refresh(json!("Activity")).await, 403),
            (api.post("/activity", json!([])).await, 403),
            (api.post("/sandbox/clock", json!({ "advanceSeconds": 1 })).await, 403),
            (browser.submit("/sandbox/next-day", &[]).await, 403),
        ];
        for (index, (answer, status)) in answers.iter().enumerate() {
            assert_eq!(answer.status, *status, "{user}, request {index}");
        }
    }
    let nobody = Browser::signed_out(&process);
    assert_eq!(nobody.get("/leads").await.header("location"), "/sign-in?next=%2Fleads");
    assert_eq!(nobody.refresh(json!({ "Interests": lead })).await.status, 401);
    assert_eq!(process.public().get("/metrics").await.status, 401);
}

#[tokio::test]
async fn a_form_from_another_site_changes_nothing() {
    let (installation, process) = Installation::up("").await;
    let agent = Browser::of(&process, "agent").await;
    let form = || agent.form("/leads/new", &[("name", "A client")]);
    for request in [
        form().header("sec-fetch-site", "cross-site"),
        form().header("sec-fetch-site", "same-site"),
        form().header("origin", "https://other.example"),
        form(),
    ] {
        assert_eq!(Answer::to(request).await.status, 403);
    }
    assert_eq!(installation.count("leads").await, 0);
    assert_eq!(Answer::to(form().header("origin", &process.url)).await.status, 303);
}

#[tokio::test]
async fn signing_in_reveals_no_accounts_and_leads_to_no_other_site() {
    let (_installation, process) = Installation::up("").await;
    let browser = Browser::signed_out(&process);
    for email in ["agent@acme.example", "nobody@acme.example"] {
        let answer = browser.submit("/sign-in", &[("email", email), ("password", "wrong")]).await;
        assert!(answer.status == 422 && answer.text.contains("SIGN_IN_FAILED"));
    }
    for (next, wanted) in [
        ("/leads?q=a", "/leads?q=a"),
        ("//other.example", "/"),
        ("/\\other.example", "/"),
        ("https://other.example", "/"),
    ] {
        assert_eq!(
            browser
                .act("/sign-in", &[("email", " Agent@ACME.example"), ("password", PASSWORD), ("next", next)])
                .await,
            wanted
        );
    }
    assert!(!browser.page("/sign-in").await.contains("demo"));
}

#[tokio::test]
async fn a_session_works_on_every_server_until_its_owner_signs_out() {
    let (installation, process) = Installation::up("").await;
    let here = Browser::of(&process, "agent").await;
    let second = installation.start("serve").await;
    let mut there = Browser::signed_out(&second);
    there.cookie = here.cookie.clone();
    there.page("/leads").await;
    here.act("/sign-out", &[]).await;
    assert_eq!(there.get("/leads").await.status, 303);
}

#[tokio::test]
async fn reading_prolongs_a_session_and_an_idle_one_ends() {
    let (installation, process) = Installation::up("").await;
    let browser = Browser::of(&process, "agent").await;
    installation.execute("UPDATE tower_sessions.session SET expiry_date = now() + interval '1 hour'").await;
    browser.page("/leads").await;
    assert_eq!(installation.count("tower_sessions.session WHERE expiry_date > now() + '11 hours'").await, 1);
    installation.execute("UPDATE tower_sessions.session SET expiry_date = now() - interval '1 day'").await;
    assert_eq!(browser.get("/leads").await.status, 303);
}

#[tokio::test]
async fn secrets_are_stored_only_as_hashes() {
    let installation = Installation::new("").await;
    assert_eq!(installation.count("users WHERE password_hash NOT LIKE '$argon2id$%'").await, 0);
    let token = Installation::token("agent");
    assert_eq!(installation.count(&format!("api_tokens WHERE sha256 = sha256('{token}')")).await, 1);
    assert_eq!(
        installation.count(&format!("api_tokens token WHERE strpos(token::text, '{token}') > 0")).await,
        0
    );
}

#[tokio::test]
async fn a_change_whose_audit_entry_fails_does_not_happen() {
    let (installation, process) = Installation::up("").await;
    let admin = process.api("admin");
    let lead = admin.create("/leads", json!({ "name": "A client" })).await;
    let entry = admin.list("/audit-log").await.remove(0);
    assert_eq!(
        [&entry["action"], &entry["actorName"], &entry["subjectId"]],
        ["lead.created", "admin", &lead]
    );

    installation.execute("ALTER TABLE audit_log ADD CHECK (false) NOT VALID").await;
    assert_eq!(admin.post(&format!("/leads/{lead}/expire"), json!({})).await.codes(500), ["INTERNAL"]);
    assert_eq!(admin.post("/campaigns", definition()).await.codes(500), ["INTERNAL"]);
    assert_eq!(
        (installation.count("leads WHERE status = 'Active'").await, installation.count("campaigns").await),
        (1, 0)
    );
}

#[tokio::test]
async fn malformed_requests_get_a_problem_that_names_the_cause() {
    let (_installation, process) = Installation::up("").await;
    let agent = process.api("agent");
    assert_eq!(agent.upload("/leads", "{\"name\": ").await.codes(422), ["NOT_JSON"]);
    assert_eq!(agent.post("/leads", json!({ "name": 7 })).await.expect(422)["errors"][0]["pointer"], "/name");
    assert_eq!(agent.get("/leads?limit=501").await.codes(422), ["OUT_OF_RANGE"]);
    assert_eq!(agent.get("/leads?cursor=x").await.codes(422), ["CURSOR_INVALID"]);
    assert_eq!(agent.get("/leads/7").await.codes(404), ["NOT_FOUND"]);
    assert_eq!(agent.get("/nothing").await.codes(404), ["NOT_FOUND"]);
    assert_eq!(agent.get("/leads?q=%00&agent=%00").await.status, 200);
    assert_eq!(agent.post("/leads", json!({ "name": "Ka\0zan" })).await.expect(201)["name"], "Kazan");
}
