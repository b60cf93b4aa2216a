//! Managing people, their passwords and their tokens.

use crate::support::{browser::Browser, *};

/// What a page shows once.
fn secret(answer: &Answer) -> String {
    answer
        .text
        .split("class=\"secret\">")
        .nth(1)
        .unwrap_or_else(|| panic!("{}", answer.text))
        .split('<')
        .next()
        .unwrap()
        .to_owned()
}

async fn user_page(installation: &Installation, name: &str) -> String {
    format!("/users/{}", installation.id(&format!("users WHERE name = '{name}'")).await)
}

async fn sign_in(process: &Process, email: &str, password: &str, from: &str) -> Answer {
    Answer::to(
        Browser::signed_out(process)
            .form("/sign-in", &[("email", email), ("password", password)])
            .header("sec-fetch-site", "same-origin")
            .header("x-forwarded-for", from),
    )
    .await
}

#[tokio::test]
async fn an_invited_person_chooses_a_password_once_and_changing_it_ends_their_sessions() {
    let (_installation, process) = Installation::up("").await;
    let invited = Browser::of(&process, "admin")
        .await
        .submit("/users", &[("email", "New@acme.example"), ("name", "New"), ("role", "agent")])
        .await;
    let link = secret(&invited).replace(&process.url, "");
    let nobody = Browser::signed_out(&process);
    assert!(nobody.submit(&link, &[("password", "short")]).await.text.contains("PASSWORD_TOO_SHORT"));
    nobody.act(&link, &[("password", PASSWORD)]).await;
    assert_eq!(nobody.submit(&link, &[("password", "another password")]).await.status, 410);

    let here = Browser::with_password(&process, "new@acme.example", PASSWORD).await;
    let elsewhere = Browser::with_password(&process, "new@acme.example", PASSWORD).await;
    assert!(
        here.submit("/profile/password", &[("current", "a guess"), ("password", "another password")])
            .await
            .text
            .contains("PASSWORD_WRONG")
    );
    here.act("/profile/password", &[("current", PASSWORD), ("password", "another password")]).await;
    assert_eq!(elsewhere.get("/leads").await.status, 303);
    Browser::with_password(&process, "new@acme.example", "another password").await;
    assert!(!process.output().contains(&link[10..]));
}

#[tokio::test]
async fn a_reset_ends_the_password_and_its_link_grows_old() {
    let (installation, process) = Installation::up("").await;
    let admin = Browser::of(&process, "admin").await;
    let agent = Browser::of(&process, "agent").await;
    let link =
        secret(&admin.submit(&format!("{}/reset", user_page(&installation, "agent").await), &[]).await)
            .replace(&process.url, "");
    assert_eq!(
        [
            agent.get("/leads").await.status,
            sign_in(&process, "agent@acme.example", PASSWORD, "").await.status,
            agent.get(&link).await.status
        ],
        [303, 422, 200]
    );
    installation.execute("UPDATE password_links SET expires_at = now()").await;
    assert_eq!(agent.get(&link).await.status, 410);
}

#[tokio::test]
async fn a_token_from_the_profile_works_until_it_is_revoked() {
    let (installation, process) = Installation::up("").await;
    let agent = Browser::of(&process, "agent").await;
    let token = secret(&agent.submit("/profile/tokens", &[("name", "Reports"), ("scopes", "read")]).await);
    let api = Api::new(format!("{}/api/v1", process.url), Some(token.clone()));
    api.get("/leads").await.expect(200);
    assert!(!agent.page("/profile").await.contains(&token));
    agent
        .act(
            &format!(
                "{}/tokens/{}/revoke",
                user_page(&installation, "agent").await,
                installation.id("api_tokens WHERE name = 'Reports'").await
            ),
            &[],
        )
        .await;
    api.get("/leads").await.expect(401);
}

#[tokio::test]
async fn disabling_ends_all_access_at_once_and_hands_the_leads_over() {
    let (installation, process) = Installation::up("").await;
    let admin = Browser::of(&process, "admin").await;
    let agent = Browser::of(&process, "agent").await;
    let page = user_page(&installation, "agent").await;
    let lead = process.api("agent").create("/leads", json!({ "name": "A client" })).await;
    assert!(admin.page(&page).await.contains("Who gets their 1 active lead?"));
    admin.act(&format!("{page}/disable"), &[("agentEmail", "agent2@acme.example")]).await;
    for enabling in [200, 409] {
        let statuses = [
            agent.get("/leads").await.status,
            process.api("agent").get("/leads").await.status,
            sign_in(&process, "agent@acme.example", PASSWORD, "").await.status,
        ];
        assert_eq!(statuses, [303, 401, 422]);
        assert_eq!(admin.submit(&format!("{page}/enable"), &[]).await.status, enabling);
    }
    assert_eq!(process.api("agent2").get(&format!("/leads/{lead}")).await.expect(200)["agentName"], "agent2");
    assert_eq!(
        admin.submit(&format!("{}/disable", user_page(&installation, "admin").await), &[]).await.status,
        409
    );
}

#[tokio::test]
async fn an_admin_can_neither_become_nor_take_over_an_operator() {
    let (installation, process) = Installation::up("").await;
    let admin = Browser::of(&process, "admin").await;
    let operator = user_page(&installation, "operator").await;
    let token =
        installation.id("api_tokens WHERE user_id IN (SELECT id FROM users WHERE role = 'operator')").await;
    let own = user_page(&installation, "admin").await;
    let agent = user_page(&installation, "agent").await;
    let as_role = |role| [("email", "new@acme.example"), ("name", "New"), ("role", role)];
    for path in ["/users", &own, &agent] {
        assert_eq!(admin.submit(path, &as_role("operator")).await.status, 403, "{path}");
    }
    for action in [
        String::new(),
        "/reset".into(),
        "/disable".into(),
        "/enable".into(),
        format!("/tokens/{token}/revoke"),
    ] {
        assert_eq!(
            admin.submit(&format!("{operator}{action}"), &as_role("agent")).await.status,
            403,
            "{action}"
        );
    }

    // Nor through an account that is promoted later.
    let link = secret(&admin.submit(&format!("{agent}/reset"), &[]).await).replace(&process.url, "");
    secret(&Browser::of(&process, "operator").await.submit(&agent, &as_role("operator")).await);
    assert_eq!(
        [
            admin.submit(&link, &[("password", PASSWORD)]).await.status,
            process.api("agent").get("/leads").await.status
        ],
        [410, 401]
    );
}

#[tokio::test]
async fn guessing_is_throttled_alike_for_real_and_unknown_accounts_and_locks_nobody_else_out() {
    let mut installation = Installation::new("").await;
    installation.set("LEADLINE_TRUSTED_PROXIES", "127.0.0.1");
    let servers = [installation.start("serve").await, installation.start("serve").await];
    for email in ["agent@acme.example", "nobody@acme.example"] {
        for attempt in 0..10 {
            assert_eq!(sign_in(&servers[attempt % 2], email, "a guess", "192.0.2.1").await.status, 422);
        }
        assert_eq!(sign_in(&servers[0], &email.to_uppercase(), PASSWORD, "192.0.2.1").await.status, 429);
    }
    for _ in 0..11 {
        assert_eq!(sign_in(&servers[0], "agent@acme.example", PASSWORD, "192.0.2.2").await.status, 303);
    }
}

#[tokio::test]
async fn behind_https_the_cookie_is_secure_and_pages_run_only_their_own_scripts() {
    let mut installation = Installation::new("").await;
    installation.set("LEADLINE_PUBLIC_URL", "https://leadline.example");
    let answer = sign_in(&installation.start("serve").await, "agent@acme.example", PASSWORD, "").await;
    assert!(
        ["__Host-leadline=", "Secure", "HttpOnly", "SameSite=Lax"]
            .iter()
            .all(|part| answer.header("set-cookie").contains(part))
    );
    let policy = answer.header("content-security-policy");
    assert!(
        policy.starts_with("default-src 'self'")
            && !policy.contains("'unsafe-")
            && !answer.header("strict-transport-security").is_empty()
    );
}

#[tokio::test]
async fn a_reset_unlocks_the_account_and_can_revoke_its_tokens() {
    let (installation, process) = Installation::up("").await;
    for _ in 0..10 {
        sign_in(&process, "agent@acme.example", "a guess", "").await;
    }
    assert_eq!(sign_in(&process, "agent@acme.example", PASSWORD, "").await.status, 429);
    let admin = Browser::of(&process, "admin").await;
    let reset = format!("{}/reset", user_page(&installation, "agent").await);
    let link = secret(&admin.submit(&reset, &[("revokesTokens", "true")]).await).replace(&process.url, "");
    Browser::signed_out(&process).act(&link, &[("password", PASSWORD)]).await;
    Browser::of(&process, "agent").await;
    process.api("agent").get("/leads").await.expect(401);
}
