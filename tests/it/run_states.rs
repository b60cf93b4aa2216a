//! A seeded walk through the runs' state machine, on the real workers.
//! The test database itself refuses a step that the table of transitions lacks.

use rand::{RngExt, SeedableRng, rngs::StdRng};

use crate::support::{campaigns::*, doubles::status, *};

const RECORDER: &str = "
    CREATE TABLE transitions (before text, after text, snapshot_changed boolean);
    CREATE FUNCTION record() RETURNS trigger LANGUAGE plpgsql AS
        'BEGIN INSERT INTO transitions VALUES (OLD.status, NEW.status, OLD.snapshot_id <> NEW.snapshot_id OR OLD.revision <> NEW.revision); RETURN NEW; END';
    CREATE TRIGGER record AFTER UPDATE ON campaign_runs FOR EACH ROW EXECUTE FUNCTION record()";

const BROKEN_RULES: [&str; 5] = [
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
    let decide = async |action: &str| {
        for run in studio
            .installation
            .texts("SELECT id::text FROM campaign_runs WHERE status IN ('HELD', 'EXPIRED')")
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
        studio.installation.count("campaign_runs WHERE status NOT IN ('COMPLETED', 'CANCELLED')").await == 0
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
    assert!(["D0", "D3", "D5"].iter().all(|day| studio.texted(day).is_sorted_by(|a, b| a < b)));
    assert_eq!(
        studio.installation.count("deliveries WHERE state = 'sent'").await,
        studio.gateway.accepted().len() as i64
    );
}
