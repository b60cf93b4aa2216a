//! A seeded walk through the runs' state machine, on the real workers.
//! The test database itself refuses a step that the table of transitions lacks.

use rand::{RngExt, SeedableRng, rngs::StdRng};

use crate::support::{campaigns::*, doubles::status, journeys::*, *};

const RECORDER: &str = "
    CREATE TABLE transitions (before text, after text, snapshot_changed boolean);
    CREATE FUNCTION record() RETURNS trigger LANGUAGE plpgsql AS
        'BEGIN INSERT INTO transitions VALUES (OLD.status, NEW.status, OLD.snapshot_id <> NEW.snapshot_id OR OLD.revision <> NEW.revision); RETURN NEW; END';
    CREATE TRIGGER record AFTER UPDATE ON campaign_runs FOR EACH ROW EXECUTE FUNCTION record()";

const BROKEN_RULES: [&str; 9] = [
    "waiting_steps",
    "deliveries JOIN campaign_runs run ON run.id = run_id AND step = 1 WHERE right(isdn, 1) = '0' AND state = 'sent'",
    "deliveries JOIN journey_entries entry ON entry.id = entry_id WHERE variant < 0 OR is_held OR state = 'sent' AND attempted_at > exited_at",
    // Whoever a journey has not left behind has had each of its steps.
    "journey_entries entry JOIN campaigns campaign ON campaign.id = campaign_id
     WHERE status = 'RUNNING' AND variant >= 0 AND exit IS NULL AND NOT is_held AND (SELECT count(*) FROM deliveries WHERE entry_id = entry.id) <> 3",
    "transitions WHERE snapshot_changed",
    "campaign_runs WHERE snapshot_id IS NOT NULL AND target_count <> sent + failed + unknown + skipped",
    "deliveries WHERE state IN ('queued', 'sending')",
    "deliveries d5 JOIN campaign_runs run ON run.id = run_id AND day = 'D5' WHERE NOT EXISTS (SELECT FROM deliveries WHERE run_id = parent_run_id AND isdn = d5.isdn)",
    "deliveries JOIN campaign_runs run ON run.id = run_id AND day <> 'D0' WHERE right(isdn, 1) = '0'",
];

#[tokio::test]
async fn any_order_of_events_takes_only_allowed_steps_and_texts_nobody_twice() {
    let studio = Studio::open("").await;
    studio.installation.execute(RECORDER).await;
    let admin = studio.process.api("admin");
    let mut random = StdRng::seed_from_u64(5);
    let answer_logins = || {
        studio.ocs.answer_logins(|isdn| Some(if isdn.ends_with('0') { "LOGGED_IN" } else { "NOT_LOGGED_IN" }))
    };
    answer_logins();
    let mut campaigns = Vec::new();
    for _ in 0..4 {
        campaigns.push(studio.campaign(json!({ "maxRecipientsPerDay": 25 })).await);
    }
    for name in ["J1", "J2"] {
        let [first, second, third] = ["a", "b", "c"].map(|step| format!("{name}{step}"));
        let steps = json!([sms(0, &first), sms_if(20, &second, "not_logged_in", None), sms(60, &third)]);
        let more = json!({ "maxRecipientsPerDay": 12, "holdoutPercent": 10, "goal": { "kind": "event", "name": "bought" } });
        let journey = Journey::approved(&studio.process, with(on_event(steps), more)).await;
        campaigns.push(Campaign { path: journey.path, marketer: journey.marketer });
    }
    let decide = async |action: &str| {
        for hold in
            studio.installation.texts("SELECT campaign_id || '/holds/' || id FROM journey_holds").await
        {
            assert!(
                [202, 409]
                    .contains(&admin.post(&format!("/journeys/{hold}/{action}"), json!({})).await.status)
            );
        }
        for run in studio
            .installation
            .texts("SELECT id::text FROM campaign_runs WHERE status IN ('HELD', 'EXPIRED') AND step IS NULL")
            .await
        {
            assert!(
                [202, 409].contains(&admin.post(&format!("/runs/{run}/{action}"), json!({})).await.status)
            );
        }
    };
    for step in 0..150 {
        let campaign = &campaigns[random.random_range(0..campaigns.len())];
        let act = async |action: &str| {
            assert!(
                [200, 409]
                    .contains(&admin.post(&format!("{}/{action}", campaign.path), json!({})).await.status)
            )
        };
        match random.random_range(0..20) {
            0..5 if campaign.path.starts_with("/journeys") => {
                post_events(&studio.process, "bought", (0..step * 5).step_by(7)).await;
                post_events(&studio.process, "basket", step * 5..step * 5 + 15).await;
            }
            0..5 => drop(
                campaign
                    .marketer
                    .upload(
                        &format!("{}/cohorts?businessDate={DATE}", campaign.path),
                        format!("ISDN\n{}", numbers(step * 10..step * 10 + 10).join("\n")),
                    )
                    .await,
            ),
            5..10 => {
                let jump = random.random_range(1..50) * 3600;
                studio
                    .installation
                    .execute(&format!(
                        "UPDATE installation SET clock_offset = clock_offset + {jump},
                             clock_target = clock_target + {jump}"
                    ))
                    .await;
                // Not long enough for all due work, so that the next steps race with it.
                tokio::time::sleep(std::time::Duration::from_millis(500)).await;
            }
            10 | 11 => act("pause").await,
            12..15 => act("resume").await,
            15 if step > 100 => act("stop").await,
            15 => studio.ocs.answer(|_| status(500)),
            16 => answer_logins(),
            17 => decide("drop").await,
            _ => decide("release").await,
        }
    }

    answer_logins();
    for campaign in &campaigns {
        admin.post(&format!("{}/resume", campaign.path), json!({})).await;
    }
    until("every run to end", async || {
        decide("release").await;
        studio.advance(130).await;
        for campaign in &campaigns[4..] {
    admin.post(&format!("{}/resume", campaign.path), json!({})).await;
}
let open = "(SELECT FROM campaign_runs WHERE status NOT IN ('COMPLETED', 'CANCELLED') UNION ALL SELECT FROM waiting_steps UNION ALL SELECT FROM journey_holds) work";
studio.installation.count(open).await == 0
    })
    .await;
    let steps = studio
        .installation
        .texts("SELECT DISTINCT before || ' ' || after FROM transitions WHERE before <> after")
        .await;
    assert!(steps.len() >= 8, "the walk saw too little: {steps:?}");
    for rows in BROKEN_RULES {
        assert_eq!(studio.installation.count(rows).await, 0, "{rows}");
    }
    for text in ["D0", "D3", "D5", "J1a", "J1b", "J1c", "J2a", "J2b", "J2c"] {
        assert!(studio.texted(text).is_sorted_by(|a, b| a < b), "{text} was sent twice");
    }
    // The walk may stop a journey at any step.
    assert!(!studio.texted("J").is_empty());
    let counted =
        studio.installation.texts("SELECT sum(amount)::text FROM total_figures WHERE figure = 'sent'").await;
    assert_eq!(counted, [studio.gateway.accepted().len().to_string()]);
    assert_eq!(
        studio.installation.count("deliveries WHERE state = 'sent'").await,
        studio.gateway.accepted().len() as i64
    );
}
