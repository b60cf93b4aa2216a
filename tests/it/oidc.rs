//! Single sign-on, against a real OpenID provider.

use std::collections::{BTreeMap, BTreeSet};

use reqwest::Method;
use url::Url;

use crate::support::{browser::Browser, peer::Peer, *};

async fn with_provider() -> (Peer, Installation, Process) {
    with_provider_and("").await
}

async fn with_provider_and(more: &str) -> (Peer, Installation, Process) {
    let provider = Peer::start("oidc.js", &[]).await;
    let roles = "roles = { agent = [\"sales\"], admin = [\"it\"] }";
    let settings = format!(
        "[tenants.acme.oidc]\nissuer = \"http://127.0.0.1:{}\"\nclient_id = \"leadline\"\nclient_secret = \"a secret\"\n{roles}\n{more}",
        provider.port
    );
    let (installation, process) = Installation::up(&settings).await;
    provider.order(json!({ "returnTo": format!("{}/sign-in/oidc", process.url) })).await;
    (provider, installation, process)
}

fn person(subject: &str, email: &str, groups: &[&str]) -> Value {
    json!({ "person": { "sub": subject, "email": email, "email_verified": true, "name": "From the directory", "groups": groups } })
}

/// Follows redirects with cookies, as far as an address that has `until` in it.
async fn follow(process: &Process, start: &str, until: &str) -> (Browser, Answer) {
    let mut url = Url::parse(&process.url).unwrap().join(start).unwrap();
    let mut cookies = BTreeMap::new();
    let mut browser = Browser::signed_out(process);
    for _ in 0..10 {
        let answer = Answer::to(
            Api::new(String::new(), None)
                .request(Method::GET, url.as_str())
                .header("cookie", &browser.cookie),
        )
        .await;
        for cookie in answer
            .headers
            .get_all("set-cookie")
            .iter()
            .map(|cookie| cookie.to_str().unwrap().split(';').next().unwrap())
        {
            cookies.insert(cookie.split('=').next().unwrap().to_owned(), cookie.to_owned());
        }
        browser.cookie = cookies.values().cloned().collect::<Vec<_>>().join("; ");
        url = url.join(answer.header("location")).unwrap();
        if answer.header("location").is_empty() || url.as_str().contains(until) {
            return (browser, answer);
        }
    }
    panic!("too many redirects");
}

async fn sign_in(provider: &Peer, process: &Process, person: Value) -> (Browser, Answer) {
    provider.order(person).await;
    follow(process, "/sign-in/oidc/acme?next=/leads?q=a", "/leads?q=a").await
}

#[tokio::test]
async fn the_providers_groups_decide_the_role_at_every_sign_in() {
    let (provider, installation, process) = with_provider().await;
    assert!(Browser::signed_out(&process).page("/sign-in").await.contains("Sign in through Acme"));
    let (browser, answer) =
        sign_in(&provider, &process, person("7", "New@acme.example", &["sales", "it"])).await;
    assert_eq!((answer.header("location"), browser.get("/users").await.status), ("/leads?q=a", 200));
    sign_in(&provider, &process, person("7", "renamed@acme.example", &["sales"])).await;
    assert_eq!(
        (
            browser.get("/users").await.status,
            installation.count("users WHERE oidc_identity IS NOT NULL").await
        ),
        (403, 1)
    );
    assert!(
        sign_in(&provider, &process, person("7", "new@acme.example", &["guests"]))
            .await
            .1
            .text
            .contains("OIDC_NO_ROLE")
    );
    installation.execute("UPDATE users SET disabled_at = now()").await;
    assert!(
        sign_in(&provider, &process, person("7", "new@acme.example", &["it"]))
            .await
            .1
            .text
            .contains("OIDC_ACCOUNT_TAKEN")
    );
}

#[tokio::test]
async fn only_a_verified_address_joins_an_account_and_never_an_operators_or_another_tenants() {
    let (provider, _installation, process) = with_provider().await;
    let mut unverified = person("1", "agent@acme.example", &["it"]);
    unverified["person"]["email_verified"] = json!(false);
    for refused in [
        unverified,
        person("2", "operator@acme.example", &["it"]),
        person("3", "stranger@rival.example", &["it"]),
    ] {
        assert!(sign_in(&provider, &process, refused).await.1.text.contains("OIDC_ACCOUNT_TAKEN"));
    }
    sign_in(&provider, &process, person("4", "agent@acme.example", &["it"])).await.0.page("/users").await;
    process.api("agent").get("/leads").await.expect(401);
    assert!(
        sign_in(&provider, &process, person("5", "agent@acme.example", &["it"]))
            .await
            .1
            .text
            .contains("OIDC_ACCOUNT_TAKEN")
    );
}

#[tokio::test]
async fn a_code_works_only_in_the_browser_that_asked_for_it() {
    let (provider, _installation, process) = with_provider().await;
    provider.order(person("7", "new@acme.example", &["sales"])).await;
    let (own, answer) = follow(&process, "/sign-in/oidc/acme", "code=").await;
    let other = follow(&process, "/sign-in/oidc/acme", "code=").await.0;
    let callback = answer.header("location").replace(&process.url, "");
    assert_eq!(
        [other.get(&callback).await.status, own.get(&callback).await.status, own.get(&callback).await.status],
        [403, 303, 403]
    );
}

#[tokio::test]
async fn each_providers_quirk_signs_in_with_a_setting_where_trust_is_involved() {
    let auth0 = json!({ "updated_at": "2026-08-05T09:18:01.000Z" });
    for (claims, quirk, setting) in [
        (auth0, "", ""),
        (json!({}), "refusesUserInfo", ""),
        (json!({}), "addsAudience", "other_audiences = [\"project\"]"),
        (json!({ "email_verified": null }), "", "trusts_email = true"),
    ] {
        let mut order = person("1", "agent@acme.example", &["sales"]);
        order["person"] = campaigns::with(order["person"].clone(), claims);
        order["quirk"] = json!(quirk);
        for settings in BTreeSet::from(["", setting]) {
            let (provider, _installation, process) = with_provider_and(settings).await;
            let (_, answer) = sign_in(&provider, &process, order.clone()).await;
            assert_eq!(answer.status == 303, settings == setting, "{order} {settings}");
        }
    }
}
