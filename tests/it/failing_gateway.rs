//! A gateway that fails every message costs no recipient, and the pages say why the run waits.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
};

use axum::{Router, extract::Query, http::StatusCode};

use crate::support::{
    browser::Browser,
    campaigns::*,
    doubles::{serve, status},
    *,
};

#[tokio::test]
async fn a_run_waits_while_everything_is_refused_and_then_reaches_everyone_once() {
    for refusal in [401, 403] {
        let studio = Studio::open("").await;
        studio.gateway.answer(move |_| status(refusal));
        let campaign = studio.campaign(json!({})).await;
        campaign.add_buyers(&numbers(0..100)).await;
        let run = campaign.run_where("D0", "errorCode", "SMS_GATEWAY_REFUSING").await;
        assert_eq!(counts(&run), [0; 4]);
        let admin = Browser::of(&studio.process, "admin").await;
        for path in [format!("/runs/{}", text(&run["id"])), "/overview".into()] {
            admin.page_with(&path, &format!("refuses every message (status {refusal})")).await;
        }
        studio.gateway.answer(|_| status(200));
        assert_eq!(counts(&campaign.run("D0", "COMPLETED").await), [100, 0, 0, 0]);
        assert_eq!(studio.texted("D0"), numbers(0..100));
        admin.page_with("/overview", "All is well").await;
    }
}

#[tokio::test]
async fn unclear_answers_rest_the_gateway_for_every_campaign() {
    let studio = Studio::open("").await;
    studio.gateway.answer(|_| status(502));
    let first = studio.campaign(json!({})).await;
    first.add_buyers(&numbers(0..200)).await;
    first.run_where("D0", "errorCode", "SMS_GATEWAY_UNCLEAR").await;
    let second = studio.campaign(json!({})).await;
    second.add_buyers(&numbers(200..400)).await;
    second.run_where("D0", "errorCode", "SMS_GATEWAY_UNCLEAR").await;
    studio.gateway.answer(|_| status(200));
    let unknown =
        counts(&first.run("D0", "COMPLETED").await)[2] + counts(&second.run("D0", "COMPLETED").await)[2];
    assert!((32..50).contains(&unknown), "{unknown}");
    assert_eq!((studio.gateway.received().len(), studio.texted("D0").len() as i64), (400, 400 - unknown));
}

#[tokio::test]
async fn kannels_403_fails_a_number_without_a_route_and_waits_for_a_password() {
    let password = Arc::new(Mutex::new("changed"));
    let validities = Arc::new(Mutex::new(Vec::new()));
    let (wanted, seen) = (password.clone(), validities.clone());
    // In the words of Kannel's smsbox.
    let sendsms = async move |Query(query): Query<HashMap<String, String>>| {
        if query["password"] != *wanted.lock().unwrap() {
            return (StatusCode::FORBIDDEN, "Authorization failed for sendsms");
        } else if query["to"].ends_with(&number(1)) {
            return (StatusCode::FORBIDDEN, "Not routable. Do not try again.");
        }
        seen.lock().unwrap().push(query["validity"].parse::<i64>().unwrap());
        (StatusCode::ACCEPTED, "3: Queued for later delivery")
    };
    let url = serve(Router::new().fallback(sendsms)).await;
    let gateway =
        format!("kind = \"kannel\"\nurl = \"{url}\"\nusername = \"a\"\npassword = \"b\"\nsecret = \"c\"");
    let (installation, process) = Installation::up(&format!("[tenants.acme.sms]\n{gateway}")).await;
    installation.set_clock("2026-08-06 19:00+07").await;
    let campaign =
        Campaign::approved(&process, json!({ "sendWindow": { "start": "08:00", "end": "20:00" } })).await;
    campaign.add_buyers(&numbers(0..3)).await;
    assert_eq!(counts(&campaign.run_where("D0", "errorCode", "SMS_GATEWAY_REFUSING").await), [0; 4]);
    *password.lock().unwrap() = "b";
    assert_eq!(counts(&campaign.run("D0", "COMPLETED").await), [2, 1, 0, 0]);
    assert!(validities.lock().unwrap().iter().all(|minutes| (55..=60).contains(minutes)));
}
