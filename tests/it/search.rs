//! The search that is open from every page.

use crate::support::{browser::Browser, campaigns::definition, *};

#[tokio::test]
async fn each_role_finds_what_it_may_open_and_nothing_else() {
    let installation = Installation::new("").await;
    let process = installation.start("serve").await;
    let admin = process.api("admin");
    let lead = process
        .api("agent")
        .create("/leads", json!({ "name": "Đặng <b>Agnès", "phone": "020 9123 4567" }))
        .await;
    process
        .api("agent2")
        .create("/leads", json!({ "name": "Agnes of a colleague", "phone": "020 9123 4568" }))
        .await;
    admin.create("/campaigns", campaigns::with(definition(), json!({ "name": "For AGNÈS" }))).await;
    admin.post("/listings", json!([{ "id": "a-1", "title": "Villa Agnes" }])).await.expect(200);
    admin.create("/users", json!({ "name": "Agnes", "email": "new@acme.example", "role": "agent" })).await;

    let kinds = async |user: &str, typed: &str| {
        column(&process.api(user).list(&format!("/search?q={typed}")).await, "kind")
    };
    assert_eq!(kinds("admin", "agnes").await, ["lead", "lead", "campaign", "listing", "user"]);
    assert_eq!(kinds("agent", "agnes").await, ["lead", "listing"]);
    assert_eq!(kinds("marketer", "agnes").await, ["campaign"]);
    assert_eq!(kinds("agent", "020+9123+4567").await, ["lead"]);
    for (user, typed) in
        [("stranger", "agnes"), ("admin", "%25"), ("admin", "+,"), ("marketer", "020+9123+4567")]
    {
        assert!(kinds(user, typed).await.is_empty(), "{user} {typed}");
    }
    assert_eq!(admin.get(&format!("/search?q={}", "a".repeat(201))).await.codes(422), ["TOO_LONG"]);

    let found = async |user: &str, typed: &str| {
        let page = Browser::of(&process, user).await.page(&format!("/search?q={typed}")).await;
        page.split_once("id=\"found\"").unwrap().1.to_owned()
    };
    let page = found("agent", "dang").await;
    assert!(page.contains(&format!("/leads/{lead}")) && page.contains("&lt;b&gt;Agnès"));
    assert!(found("admin", "dead").await.contains("href=\"/dead-letters\""));
    assert!(found("agent", "dead").await.contains("Nothing was found"));
    assert!(found("marketer", "020+9123+4567").await.contains("Look this number up"));
}
