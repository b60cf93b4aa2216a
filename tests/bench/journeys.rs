//! A journey's sending, its delay under a stream of triggers, and its pages after many small runs.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use futures::future::join_all;

use crate::{
    cohorts::sales_file,
    measure::*,
    pages::Site,
    sms::{WINDOW, by_leadline, check, quiet_smsc},
    support::{
        browser::Browser,
        campaigns::*,
        doubles::status,
        journeys::{Journey, on_event, post_events, sms, started_by},
        *,
    },
};

const STEPS: usize = 3;
const TRIGGER_GAP: Duration = Duration::from_millis(10);

/// Messages a second from the approval, with the entering of the list, to the last receipt. Also the peak memory.
async fn through_journey(people: usize) -> (f64, f64) {
    let smsc = quiet_smsc().await;
    let (installation, importer) =
        Installation::up(&smsc::settings(smsc.port, &format!("window = {WINDOW}"))).await;
    let steps = (0..STEPS as i64).map(|step| sms(step * 48, "D0 text")).collect();
    let definition = with(
        started_by(json!({ "kind": "list" }), steps),
        json!({ "goal": { "kind": "event", "name": "bought" } }),
    );
    let mut journey = Journey::draft(&importer, definition).await;
    journey.as_campaign().import("", sales_file(people)).await;
    drop(importer);
    let process = installation.start("up").await;
    journey.marketer = process.api("marketer");
    smsc.wait_for("bind", 2).await;
    settle(&installation).await;
    let send = async {
        journey.approve(&process).await;
        for step in 1..=STEPS {
            wait_until(
                &installation,
                &format!("SELECT sum(delivered) = {} FROM campaign_runs", people * step),
            )
            .await;
            installation.execute("UPDATE installation SET clock_offset = clock_offset + 48 * 3600, clock_target = clock_target + 48 * 3600").await;
        }
    };
    let measured = (per_second(people * STEPS, send).await, peak_mb(&process));
    check(&smsc, people * STEPS, people).await;
    assert_eq!(journey.get("/results").await["steps"][STEPS - 1]["delivered"], people);
    drop(process);
    installation.remove().await;
    measured
}

pub async fn run() {
    let people = sized(1_000_000);
    let [mut rate, mut memory] = [(); 2].map(|()| Comparison::default());
    for _ in runs() {
        let (ours, peak) = through_journey(people).await;
        rate.add(ours, people as f64 * 1000.0 / by_leadline(people).await.0, peak);
        memory.add(peak, through_journey(people / 10).await.1, peak);
    }
    rate.print("a journey of three steps against CAM2's D0", "SMS/s", "0.9 or more");
    memory.print("its memory against that of a tenth", "MB", "1.3 or less");
}

/// Each trigger is a request of its own. The time runs from its start until the gateway has the SMS.
pub async fn triggers() {
    let studio = Studio::open("").await;
    Journey::approved(&studio.process, on_event(json!([sms(0, "First"), sms(48, "Second")]))).await;
    let arrivals = Arc::<Mutex<HashMap<String, Instant>>>::default();
    let noted = arrivals.clone();
    studio.gateway.answer(move |message| {
        assert!(noted.lock().unwrap().insert(text(&message["to"]), Instant::now()).is_none());
        status(200)
    });
    let (count, start, marketer) = (sized(12_000), Instant::now(), studio.process.api("marketer"));
    let fired_at = |person: usize| start + TRIGGER_GAP * person as u32;
    join_all((0..count).map(async |person| {
        tokio::time::sleep_until(fired_at(person).into()).await;
        marketer.post("/customer-events", json!([journeys::event("basket", person)])).await.expect(202);
    }))
    .await;
    until("every first SMS", async || arrivals.lock().unwrap().len() == count).await;
    let delays: Vec<f64> = (0..count)
        .map(|person| (arrivals.lock().unwrap()[&number(person)] - fired_at(person)).as_secs_f64())
        .collect();
    println!(
        "from a trigger to its first SMS, at 100 a second: median {:.2} s, p99 {:.2} s (goal 5 s or less), in {} runs",
        percentile(delays.clone(), 50),
        percentile(delays, 99),
        studio.installation.count("campaign_runs").await
    );
}

/// One real run, copied with its entry and its message over a hundred days.
async fn site_with_runs(runs: usize) -> (Site, Journey) {
    let (installation, process) = Installation::up("").await;
    let journey = Journey::approved(&process, on_event(json!([sms(0, "First"), sms(48, "Second")]))).await;
    post_events(&process, "basket", [0]).await;
    wait_until(&installation, "SELECT count(*) = 1 FROM campaign_runs WHERE status = 'COMPLETED'").await;
    let copies = format!(
        "CREATE TEMP TABLE copies AS
         SELECT n, gen_random_uuid() AS run, '856209' || lpad(n::text, 7, '0') AS number, current_date - n % 100 AS on_day
         FROM generate_series(2, {runs}) n;
         INSERT INTO campaign_runs SELECT copy.* FROM campaign_runs real, copies, jsonb_populate_record(real, jsonb_build_object(
             'id', run, 'occurrence_key', run, 'text_key', run, 'snapshot_id', run, 'counted_on', on_day, 'sent', 0, 'delivered', 0
         )) copy;
         UPDATE campaign_runs SET sent = 1 WHERE sent = 0;
         INSERT INTO journey_entries OVERRIDING SYSTEM VALUE SELECT copy.* FROM journey_entries real, copies,
             jsonb_populate_record(real, jsonb_build_object('id', n, 'person', number, 'isdn', number)) copy;
         INSERT INTO deliveries (run_id, isdn, entry_id, state, attempted_at) SELECT run, number, n, 'sent', on_day FROM copies;
         INSERT INTO waiting_steps SELECT n, campaign_id, step, due_at, due_on FROM waiting_steps, copies"
    );
    installation.execute(&copies).await;
    wait_until(&installation, "NOT EXISTS (TABLE figure_changes)").await;
    assert_eq!(journey.get("/results").await["steps"][0]["sent"], runs);
    installation.execute("VACUUM ANALYZE").await;
    settle(&installation).await;
    (Site { browser: Browser::of(&process, "admin").await, installation, process }, journey)
}

pub async fn small_runs() {
    let small = site_with_runs(1000).await;
    let large = site_with_runs(sized(100_000)).await;
    for page in ["the journey", "/campaigns", "/reports", "/calendar", "/overview"] {
        let p99 = async |(site, journey): &(Site, Journey)| {
            let address = if page.starts_with('/') { page.to_owned() } else { journey.page() };
            let expected = if page == "/overview" { "Overview" } else { "Basket" };
            site.p99(std::iter::repeat_n((address, expected.to_owned()), samples(500))).await
        };
        let mut comparison = Comparison::default();
        for _ in runs() {
            comparison.add(p99(&large).await, p99(&small).await, peak_mb(&large.0.process));
        }
        comparison.print(&format!("{page} after 100,000 runs against 1,000"), "ms at p99", "1.5 or less");
    }
}
