//! What campaigns and journeys have done, and what they will do.

use crate::support::{browser::Browser, campaigns::*, doubles::reply, journeys::*, *};

#[tokio::test]
async fn a_report_has_each_day_and_step_beside_the_period_before_and_the_calendar_what_is_to_come() {
    let studio = Studio::open("").await;
    studio.installation.set_clock("2026-08-06 10:00+07").await;
    studio
        .process
        .api("admin")
        .put("/settings", json!({ "smsPrice": "0.25", "currency": "USD" }))
        .await
        .expect(200);
    let campaign = studio.campaign(json!({ "name": "=Care" })).await;
    let journey = Journey::approved(&studio.process, on_event(json!([sms(0, "1"), sms(96, "2")]))).await;
    let marketer = &journey.marketer;
    campaign.send(0..4).await;
    studio.happen("basket", 10..12).await;
    let planned = marketer.list("/calendar").await;
    let planned: Vec<String> = planned
        .iter()
        .map(|day| format!("{} {} {}", text(&day["day"]), text(&day["step"]), day["recipients"]))
        .collect();
    assert_eq!(planned, ["2026-08-09 D3 4", "2026-08-10 2 2", "2026-08-11 D5 4"]);

    studio.ocs.answer_logins(|isdn| Some(if isdn == number(0) { "LOGGED_IN" } else { "NOT_LOGGED_IN" }));
    studio.pass(97).await;
    campaign.run("D3", "COMPLETED").await;
    reply(&studio.process, &number(1), "STOP").await;
    let period = "from=2026-08-08&to=2026-08-10";
    let report = marketer.get(&format!("/reports/campaigns?{period}")).await.expect(200);
    let figures = |of: &Value| json!([of["sent"], of["converted"], of["optedOut"], of["cost"]["USD"]]);
    assert_eq!(figures(&report["total"]["period"]), json!([5, 1, 1, "1.25"]));
    assert_eq!(figures(&report["total"]["before"]), json!([6, 0, 0, "1.5"]));
    assert_eq!(
        report["days"].as_array().unwrap().iter().map(|day| &day["sent"]).collect::<Vec<_>>(),
        [0, 3, 2]
    );
    let one =
        marketer.get(&format!("/reports/campaigns?{period}&campaignId={}", journey.id)).await.expect(200);
    let steps = one["campaigns"][0]["steps"].as_array().unwrap();
    assert_eq!(
        steps
            .iter()
            .map(|step| json!([step["total"]["before"]["sent"], step["total"]["period"]["sent"]]))
            .collect::<Value>(),
        json!([[2, 0], [0, 2]])
    );
    assert_eq!(
        marketer.get("/reports/campaigns?from=2026-08-08&to=2026-08-01").await.codes(422),
        ["PERIOD_INVALID"]
    );

    let browser = Browser::of(&studio.process, "marketer").await;
    let file = browser.page(&format!("/reports/export?by=step&{period}")).await;
    assert!(file.contains("'=Care,D3,3,"), "{file}");
    assert_eq!(browser.page(&format!("/reports/export?by=day&{period}")).await.lines().count(), 4);
    assert!(browser.page("/calendar").await.contains("=Care"));

    // The figures say the same once they are folded.
    studio.installation.wait_for_count("figure_changes", 0).await;
    assert_eq!(marketer.get(&format!("/reports/campaigns?{period}")).await.expect(200), report);
}
