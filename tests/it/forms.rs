//! What a page does with a refusal, and what it says before a step that cannot be undone.

use reqwest::Method;

use crate::support::{browser::Browser, campaigns::*, *};

#[tokio::test]
async fn a_refused_form_comes_back_with_what_was_typed() {
    let (installation, process) = Installation::up("").await;
    let admin = Browser::of(&process, "admin").await;
    let long = "x".repeat(1001);
    let campaign = Campaign::draft(&process, json!({})).await;
    campaign.act("submit").await;
    let reject = format!("{}/reject", campaign.path);
    let own = format!("/users/{}", installation.id("users WHERE name = 'admin'").await);
    for (path, field, typed) in [
        (reject.as_str(), "reason", long.as_str()),
        ("/profile/tokens", "name", &long),
        (&own, "name", "Renamed"),
    ] {
        let page = admin.submit(path, &[(field, typed), ("role", "agent")]).await.text;
        assert!(page.contains("aria-invalid") && page.contains(&format!("value=\"{typed}\"")), "{path}");
        assert_eq!(page.contains("-reject\" open"), field == "reason", "{path}");
    }
}

#[tokio::test]
async fn a_test_that_cannot_be_sent_leads_to_the_saved_campaign() {
    let (installation, process) = Installation::up("").await;
    let fields = [
        ("name", "Open day"),
        ("type", "ONE_TIME"),
        ("channel", "NOTIFICATION_SMS"),
        ("content", "Hi"),
        ("test", "true"),
    ];
    let marketer = Browser::of(&process, "marketer").await;
    let page = marketer.page(&marketer.act("/campaigns/new", &fields).await).await;
    assert!(page.contains("<h1>Open day</h1>") && page.contains("Saved. No test was sent"), "{page}");
    assert_eq!(installation.count("campaigns").await, 1);
}

#[tokio::test]
async fn a_price_is_read_as_the_readers_language_writes_it() {
    let (_installation, process) = Installation::up("").await;
    let admin = Browser::of(&process, "admin").await;
    for (language, typed, saved) in [
        ("en", "1,500.25", Some("1500.25")),
        ("en", "0,050", None),
        ("vi", "1.500", Some("1500")),
        ("vi", "0.05", None),
        ("pt", "1.500", None),
        ("ru", "1 500,05", Some("1500.05")),
    ] {
        admin.act("/profile", &[("language", language)]).await;
        let fields =
            [("smsPrice", typed), ("capDays", "7"), ("optOutWords", "STOP"), ("leadLifetimeDays", "10")];
        let is_saved = admin.submit("/settings", &fields).await.status == 303;
        let price = text(&process.api("admin").get("/settings").await.json["smsPrice"]);
        assert_eq!(is_saved.then_some(price.as_str()), saved, "{language} {typed}");
    }
    assert!(admin.page("/audit").await.contains(": 1\u{a0}500,05"));
    assert!(admin.page("/settings").await.contains("value=\"1\u{a0}500,05\""));
}

#[tokio::test]
async fn the_way_back_is_always_a_page_of_this_site() {
    let (_installation, process) = Installation::up("").await;
    let operator = Browser::of(&process, "operator").await;
    let from = |referer: &str, request: reqwest::RequestBuilder| {
        Answer::to(
            request
                .header("referer", format!("{}{referer}", process.url))
                .header("sec-fetch-site", "same-origin"),
        )
    };
    let lost = from("/leads?q=a&done=saved", operator.request(Method::GET, "/nowhere")).await.text;
    assert!(lost.contains("href=\"/leads?q=a\""), "{lost}");
    assert!(
        !from("//other.example", operator.request(Method::GET, "/nowhere"))
            .await
            .text
            .contains("other.example")
    );
    // The answer to a form has an address that only takes forms.
    let token =
        from("/profile", operator.form("/profile/tokens", &[("name", "A token"), ("scopes", "read")]))
            .await
            .text;
    assert!(token.contains("/sandbox/next-day?back=%2Fprofile\""));
    assert_eq!(operator.act("/sandbox/next-day?back=//other.example", &[]).await, "/?done=next-day");
}

#[tokio::test]
async fn a_held_run_offers_only_what_the_reader_may_do_and_says_how_many_it_affects() {
    let (_installation, process) = Installation::up("").await;
    let campaign = Campaign::approved(&process, json!({ "maxRecipientsPerDay": 3 })).await;
    campaign.send(0..2).await;
    let file = format!("ISDN\n{}", numbers(2..4).join("\n"));
    let preview = campaign.import(&format!("businessDate={DATE}&dryRun=true"), file.clone()).await;
    let uploader = Browser::of(&process, "marketer").await;
    let rehearsal = uploader.page(&format!("{}/cohorts/{}", campaign.path, text(&preview["id"]))).await;
    assert!(rehearsal.contains("over the daily limit"));

    campaign.import(&format!("businessDate={DATE}"), file).await;
    let release = format!("/runs/{}/release", text(&campaign.run("D0", "HELD").await["id"]));
    let page = uploader.page(&campaign.path).await;
    assert!(!page.contains(&release) && page.contains("Someone else has to release it."));
    let to_drop = "This affects up to 2 people.";
    let to_stop = "This affects up to 4 people.";
    assert!(page.contains(to_drop) && page.contains(to_stop));
    assert!(Browser::of(&process, "marketer2").await.page(&campaign.path).await.contains(&release));
}
