//! What a journey caused: goals, the holdout, variants and clicks.

use reqwest::Method;

use crate::support::{browser::Browser, campaigns::*, doubles::reply, journeys::*, sales::Source, *};

fn with_goal(kind: &str, holdout: i64, steps: Value) -> Value {
    with(
        on_event(steps),
        json!({ "goal": { "kind": kind, "name": "bought", "withinDays": 2 }, "holdoutPercent": holdout }),
    )
}

/// Those of the first people who got this text, or who got none.
fn people(studio: &Studio, count: usize, content: Option<&str>) -> Vec<usize> {
    let texted = studio.texted(content.unwrap_or_default());
    (0..count).filter(|&person| texted.contains(&number(person)) == content.is_some()).collect()
}

#[tokio::test]
async fn the_holdout_gets_nothing_and_shows_what_the_journey_caused() {
    let studio = Studio::open("").await;
    studio
        .process
        .api("admin")
        .put("/settings", json!({ "smsPrice": "0.5", "currency": "USD" }))
        .await
        .expect(200);
    let step = with(sms(0, "A"), json!({ "variants": [{ "content": "B" }] }));
    let journey = Journey::approved(&studio.process, with_goal("event", 40, json!([step]))).await;
    let browser = Browser::of(&studio.process, "marketer").await;
    studio.happen("basket", 0..500).await;
    let [a, b, holdout] = [Some("A"), Some("B"), None].map(|content| people(&studio, 500, content));
    assert!([a.len(), b.len(), holdout.len()].iter().all(|&size| size > 100));
    assert!(look_up(&studio.process, holdout[0]).await.contains("In the holdout"));
    studio.happen("bought", [a[0], holdout[0]]).await;
    assert_eq!(journey.get("/results").await["verdict"], "too_early");
    assert!(browser.page(&journey.page()).await.contains("It is too early to say"));

    studio.happen("bought", [&a[..10], &b, &holdout[..10]].concat()).await;
    let results = journey.get("/results").await;
    let treated = a.len() + b.len();
    assert_eq!(results["treated"], json!({ "size": treated, "converted": 10 + b.len() }));
    assert_eq!(results["holdout"], json!({ "size": holdout.len(), "converted": 10 }));
    assert!(results["verdict"] == "better" && results["variants"][1]["lift"]["low"].as_f64() > Some(0.0));
    let extra = ((10 + b.len()) as f64 - 10.0 * treated as f64 / holdout.len() as f64).round();
    let cost: f64 = text(&results["costPerExtraConversion"]["USD"]).parse().unwrap();
    assert!((cost - 0.5 * treated as f64 / extra).abs() < 0.01, "{cost}");
    assert!(
        browser
            .page(&journey.page())
            .await
            .contains(&format!("This journey caused about {extra} extra conversions (between"))
    );
    assert!(browser.page("/campaigns").await.contains(&format!("About {extra} extra conversions")));
}

#[tokio::test]
async fn a_tracked_link_leads_to_its_approved_address_and_counts_only_people() {
    let studio = Studio::open("").await;
    let tracked = |hours, content| with(sms(hours, content), json!({ "trackLinks": true }));
    let steps =
        json!([tracked(0, "See https://shop.example/a?b=1."), tracked(2, "Or https://shop.example/secret")]);
    let journey = Journey::approved(&studio.process, with_goal("click", 0, steps)).await;
    studio.happen("basket", 0..2).await;
    let [first, second] = [0, 1].map(|person| {
        studio.texts_to(person)[0]
            .strip_prefix(&format!("See {}", studio.process.url))
            .unwrap()
            .trim_end_matches('.')
            .to_owned()
    });
    let visit = async |method, link: &str, agent| {
        Answer::to(studio.process.public().request(method, link).header("user-agent", agent)).await
    };
    let phone = "Mozilla/5.0 (Linux; Android 13; CUBOT NOTE 50)";
    studio
        .installation
        .execute("UPDATE deliveries SET attempted_at = business_now() + interval '1 min'")
        .await;
    assert_eq!(visit(Method::GET, &second, phone).await.header("location"), "https://shop.example/a?b=1");
    studio.pass(1).await;
    for (method, agent) in
        [(Method::HEAD, phone), (Method::GET, "WhatsApp/2.23"), (Method::GET, "Googlebot/2.1")]
    {
        assert_eq!(visit(method, &second, agent).await.status, 302);
    }
    for guessed in [format!("{}1", first.strip_suffix('0').unwrap()), "/l/AAAAAAAAAA0".into(), "/l/é".into()]
    {
        assert_eq!(visit(Method::GET, &guessed, phone).await.status, 404);
    }
    for _ in 0..2 {
        assert_eq!(visit(Method::GET, &first, phone).await.status, 302);
    }
    studio.pass(2).await;

    assert_eq!(studio.texted("Or"), numbers([1]));
    let results = journey.get("/results").await;
    assert_eq!([&results["steps"][0]["clicked"], &results["treated"]["converted"]], [1, 1]);
}

#[tokio::test]
async fn a_login_a_sale_and_a_reply_are_goals_in_both_groups() {
    let source = Source::postgres().await.with_sales_table().await;
    let studio = Studio::open(&source.settings()).await;
    studio.installation.set_clock("2026-08-05 10:00+07").await;
    let mut journeys = Vec::new();
    for kind in ["login", "sale", "reply"] {
        let steps = json!([sms(30, kind)]);
        journeys.push(Journey::approved(&studio.process, with_goal(kind, 50, steps)).await);
    }
    studio.happen("basket", 0..40).await;
    studio
        .ocs
        .answer_logins(|isdn| Some(if isdn < number(20).as_str() { "LOGGED_IN" } else { "NOT_LOGGED_IN" }));
    source.sell(4, 20..40).await;
    source.sell(5, 0..20).await;
    for person in 0..20 {
        reply(&studio.process, &number(person), "Tell me more").await;
    }
    studio.pass(31).await;

    for journey in &journeys {
        let results = journey.get("/results").await;
        let converted = ["treated", "holdout"].map(|group| results[group]["converted"].as_i64().unwrap());
        assert!(converted[0] + converted[1] == 20 && !converted.contains(&0), "{results}");
    }
    let texted = studio.texted("");
    assert!(!texted.is_empty() && texted[0] >= number(20));
}
