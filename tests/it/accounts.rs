//! Tokens' limits, users through the API, sessions, the second step, and links by e-mail.

use std::time::{SystemTime, UNIX_EPOCH};

use totp_rs::{Builder, Secret};

use crate::support::{
    browser::{Browser, hidden_field},
    smtp::MailServer,
    *,
};

const TWO_STEP: &str = "/profile/two-step";

/// The words of what a page shows once.
fn secrets(page: &str) -> Vec<String> {
    let (_, rest) = page.split_once("<code class=\"secret").unwrap_or_else(|| panic!("{page}"));
    rest.split(['<', '>']).nth(1).unwrap().split_whitespace().map(String::from).collect()
}

#[tokio::test]
async fn a_token_works_only_within_its_scopes_and_its_days_and_an_old_one_keeps_all() {
    let installation = Installation::new("").await;
    while installation.count("pg_tables WHERE tablename = 'second_steps'").await > 0 {
        installation.succeed(&["migrate", "--down"], "");
    }
    installation.succeed(&["migrate"], "");
    let process = installation.start("serve").await;
    let with_token = |token: String| Api::new(process.url.clone(), Some(token));
    let scoped = |scope: &str| {
        let command =
            format!("token add --email operator@acme.example --days 1 --scope {scope} --name {scope}");
        with_token(installation.succeed(&command.split(' ').collect::<Vec<_>>(), "").trim().to_owned())
    };
    // An empty body shows that a call was let in, and changes nothing.
    let allowed = async |api: &Api| {
        let mut allowed = Vec::new();
        for part in ["leads", "campaigns", "replays", "users"] {
            let path = format!("/api/v1/{part}");
            for (method, answer) in
                [("GET", api.get(&path).await), ("POST", api.post(&path, json!({})).await)]
            {
                match answer.status {
                    403 => assert_eq!(answer.codes(403), ["SCOPE_MISSING"]),
                    200 | 409 | 422 => allowed.push(format!("{method} {part}")),
                    _ => panic!("{method} {part}: {}", answer.text),
                }
            }
        }
        allowed.extend((api.get("/metrics").await.status == 200).then(|| "metrics".to_owned()));
        allowed
    };
    assert_eq!(allowed(&with_token(Installation::token("operator"))).await.len(), 9);
    for (scope, expected) in [
        ("read", "GET leads, GET campaigns, GET replays, GET users"),
        ("leads", "GET leads, POST leads"),
        ("campaigns", "GET campaigns, POST campaigns"),
        ("activity", "GET replays, POST replays"),
        ("metrics", "metrics"),
    ] {
        assert_eq!(allowed(&scoped(scope)).await.join(", "), expected);
    }

    let (operator, token) = (process.api("operator"), scoped("admin"));
    let listed = async || operator.list("/tokens").await.pop().unwrap();
    let unused = listed().await;
    assert!(unused["lastUsedAt"].is_null() && unused["expiresAt"].is_string(), "{unused}");
    assert_eq!(allowed(&token).await, ["GET users", "POST users"]);
    assert!(listed().await["lastUsedAt"].is_string());
    installation.execute("UPDATE api_tokens SET expires_at = now() WHERE name = 'admin'").await;
    assert_eq!(token.get("/api/v1/users").await.codes(401), ["TOKEN_EXPIRED"]);
    let revoke = format!("/tokens/{}/revoke", text(&unused["id"]));
    process.api("admin").post(&revoke, json!({})).await.expect(404);
    operator.post(&revoke, json!({})).await.expect(204);
    assert_eq!(listed().await["name"], "metrics");
    assert!(installation.undo_all_that_can_be().contains("would be lost"));
}

#[tokio::test]
async fn links_come_by_mail_without_showing_who_has_an_account_and_a_session_can_be_ended() {
    let mail_server = MailServer::start().await;
    let (installation, process) =
        Installation::up(&format!("{}[alerts]\nemail = false", mail_server.settings)).await;
    let (admin, nobody) = (process.api("admin"), Browser::signed_out(&process));
    let mailed_link = async |index: usize| {
        let mail = eventually("a mail", async || mail_server.mails.lock().unwrap().get(index).cloned()).await;
        assert!(mail.contains("new@acme.example"), "{mail}");
        mail[mail.find("/password/").unwrap()..].split_whitespace().next().unwrap().to_owned()
    };
    let input = json!({ "name": "New", "email": "new@acme.example", "role": "agent" });
    let user = format!("/users/{}", admin.create("/users", input).await);
    nobody.act(&mailed_link(0).await, &[("password", PASSWORD)]).await;
    let before = Browser::with_password(&process, "new@acme.example", PASSWORD).await;

    let ask = async |email: &str| {
        let answer = nobody.submit("/forgot-password", &[("email", email)]).await;
        assert!(answer.status < 400, "{}", answer.text);
        (answer.status, answer.header("location").to_owned(), answer.text.replace(email, "").len())
    };
    assert_eq!(ask("not@acme.example").await, ask("new@acme.example").await);
    let link = mailed_link(1).await;
    before.page("/leads").await;
    nobody.act(&link, &[("password", "another password")]).await;
    assert_eq!([before.get("/leads").await.status, nobody.get(&link).await.status], [303, 410]);
    assert_eq!(installation.count("notifications WHERE kind = 'password_forgotten'").await, 1);
    assert!(!process.output().contains(&link[10..]));

    let changed = admin.put(&user, json!({ "name": "Newer", "role": "marketer" })).await.expect(200);
    assert_eq!(admin.get(&user).await.expect(200), changed);
    assert_eq!([&changed["name"], &changed["role"]], ["Newer", "marketer"]);
    process.api("stranger").get(&user).await.expect(404);
    let act = async |action: &str| admin.post(&format!("{user}/{action}"), json!({})).await.expect(200);
    let link_of = |user: Value| text(&user["passwordLink"]).replace(&process.url, "");
    let reset = link_of(act("reset").await);
    assert_eq!(act("disable").await["disabled"], true);
    let enabled = link_of(act("enable").await);
    assert_eq!([nobody.get(&reset).await.status, nobody.get(&enabled).await.status], [410, 200]);

    let browsers = [Browser::of(&process, "agent").await, Browser::of(&process, "agent").await];
    let agent = process.api("agent");
    let sessions = agent.list("/sessions").await;
    let end = format!("/sessions/{}/end", text(&sessions[0]["id"]));
    assert_eq!(admin.post(&end, json!({})).await.expect(200)["count"], 0);
    assert_eq!(agent.post(&end, json!({})).await.expect(200)["count"], 1);
    assert_eq!([browsers[0].get("/leads").await.status, browsers[1].get("/leads").await.status], [200, 303]);
    assert_eq!(agent.list("/sessions").await.len(), 1);
}

#[tokio::test]
async fn a_company_can_require_a_second_step_and_no_code_works_twice() {
    let installation = Installation::new("").await;
    let process = installation.start("serve").await;
    let admin = process.api("admin");
    let elsewhere = Browser::of(&process, "agent").await;
    admin.put("/company", json!({ "name": "Acme", "requiresTwoStep": true })).await.expect(200);
    let browser = Browser::of(&process, "agent").await;
    assert_eq!(browser.get("/leads").await.header("location"), TWO_STEP);

    let page = browser.page(TWO_STEP).await;
    let key = secrets(&page).concat();
    assert_eq!(secrets(&browser.page(TWO_STEP).await).concat(), key, "a reload shows the same key");
    let app = Builder::new().with_secret(Secret::try_from_base32(&key).unwrap());
    let app = app.with_account_name("agent").build().unwrap();
    let code_in = |seconds: u64| {
        app.generate(SystemTime::now().duration_since(UNIX_EPOCH).unwrap().as_secs() + seconds).to_string()
    };
    let turn_on = async |code: &str, password: &str| {
        let ticket = hidden_field(&page, "ticket").unwrap();
        browser.submit(TWO_STEP, &[("ticket", ticket), ("code", code), ("password", password)]).await.text
    };
    assert!(turn_on(&code_in(0), "a guess").await.contains("PASSWORD_WRONG"));
    assert!(turn_on(&code_in(3600), PASSWORD).await.contains("CODE_WRONG"));
    let first = code_in(0);
    let recovery_codes = secrets(&turn_on(&first, PASSWORD).await);
    assert_eq!(recovery_codes.len(), 10);
    browser.page("/leads").await;
    assert!(elsewhere.get("/leads").await.header("location").starts_with("/sign-in"));

    let gets_in = async |code: &str| {
        let mut browser = Browser::of(&process, "agent").await;
        assert_eq!(browser.get("/leads").await.status, 303);
        let answer = browser.submit("/sign-in/code", &[("code", code)]).await;
        if !answer.header("set-cookie").is_empty() {
            browser.keep_cookie(&answer);
        }
        browser.get("/leads").await.status == 200
    };
    let next = code_in(30);
    let recovery = &recovery_codes[3];
    for (code, works) in [(&first, false), (&next, true), (&next, false), (recovery, true), (recovery, false)]
    {
        assert_eq!(gets_in(code).await, works, "{code}");
    }
    let dump = postgres::succeed(postgres::program("pg_dump").arg(&installation.database_url));
    let kept = dump + &process.output();
    assert!(!kept.contains(&key) && !kept.contains(&recovery_codes[0]));

    let user = format!("/users/{}", installation.id("users WHERE name = 'agent'").await);
    assert_eq!(admin.get(&user).await.expect(200)["hasTwoStep"], true);
    assert_eq!(
        admin.post(&format!("{user}/reset-two-step"), json!({})).await.expect(200)["hasTwoStep"],
        false
    );
    assert!(browser.get("/leads").await.header("location").starts_with("/sign-in"));
    assert_eq!(Browser::of(&process, "agent").await.get("/leads").await.header("location"), TWO_STEP);
}
