//! Two servers and two workers under load, while everything around them fails. The outside systems' own
//! records are then the judge. `FAULT_ROUNDS` and `FAULT_SEED` make it longer or different, and `FAULT_SOAK=1`
//! adds the faults of `./x soak`.

mod database;
mod judge;
mod lies;
mod load;

use std::{cell::Cell, time::Duration};

use nix::sys::signal::Signal;
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::SliceRandom};
use tokio::time::sleep;

use self::{
    database::Database,
    judge::*,
    lies::{Liars, Lie},
    load::load,
};
use crate::support::{
    campaigns::*,
    connected::{Connection, all_event_types, allow_doubles, reaching},
    doubles::{Receiver, SECRET},
    journeys::{Journey, on_event, sms, sms_if},
    kafka,
    proxy::Proxy,
    storefront::*,
    suitecrm::Crm,
    *,
};

/// Longer than a lease, and than Kafka's session.
const FREEZE: Duration = Duration::from_secs(22);
const CUT: Duration = Duration::from_secs(3);

const STUCK: [&str; 9] = [
    "journey_inputs",
    "waiting_steps",
    "messages WHERE state IN ('queued', 'sending')",
    "activity_batches",
    "cohorts WHERE status = 'BUILDING'",
    "campaign_runs WHERE status <> 'COMPLETED'",
    "notifications WHERE mail = 'pending'",
    "outbox_deliveries JOIN destinations d ON d.id = destination_id WHERE enabled AND state IN ('pending', 'dead')",
    "dead_letters",
];

#[derive(Debug, Clone, Copy)]
enum Fault {
    KillWorker,
    KillServer,
    RestartDatabase,
    CutKafka,
    Cut(usize),
    Lie(Lie),
    LosePrimary,
}

const USUAL_FAULTS: [Fault; 7] = [
    Fault::KillWorker,
    Fault::KillServer,
    Fault::RestartDatabase,
    Fault::CutKafka,
    Fault::Cut(0),
    Fault::Cut(1),
    Fault::Cut(2),
];
const SOAK_FAULTS: [Fault; 5] = [
    Fault::LosePrimary,
    Fault::Lie(Lie::Ocs),
    Fault::Lie(Lie::Crm),
    Fault::Lie(Lie::Webhook),
    Fault::Lie(Lie::Smsc),
];

#[tokio::test]
async fn nothing_is_lost_doubled_stuck_or_logged_whatever_fails() {
    let smsc = smsc::start().await;
    let ocs = Receiver::start().await;
    let crm = Crm::start().await;
    let webhook = Receiver::start().await;
    let spare = Receiver::start().await;
    let (cluster, kafka) = kafka::mock(2);
    let liars = Liars { ocs: &ocs, crm: &crm, webhook: &webhook, smsc: &smsc };
    liars.tell_the_truth().await;
    let mut crm_settings = crm.settings();
    let mut ocs_settings = format!("[tenants.acme.ocs]\nurl = \"{}\"\napi_key = \"the OCS key\"\n", ocs.url);
    let proxies = [Proxy::to(smsc.port), Proxy::within(&mut crm_settings), Proxy::within(&mut ocs_settings)];
    let others = format!(
        "[tenants.acme.webhook]\nurl = \"{}\"\nsecret = \"{SECRET}\"\nevent_types = {}\n\
         [limits]\nintake_per_minute = 100000\n",
        webhook.url,
        all_event_types()
    );
    let is_soak = setting("FAULT_SOAK", 0) == 1;
    let mut database = Database::start(is_soak).await;
    let mut installation = Installation::at(
        database.url.clone(),
        &[
            smsc::settings(proxies[0].port, "per_second = 200"),
            crm_settings,
            ocs_settings,
            kafka.settings(),
            others,
        ]
        .concat(),
    );
    installation.set("LEADLINE_LATE_RUN_HOURS", "8760");
    // The clock leaps through more than a month, and the judge needs every event.
    installation.set("LEADLINE_RETENTION__OUTBOX_DAYS", "0");
    allow_doubles(&mut installation);
    let addresses = [(); 2].map(|()| format!("127.0.0.1:{}", free_port()));
    let mut start = async |role: &str, index: usize| {
        installation.set("LEADLINE_LISTEN", &addresses[index]);
        installation.start(role).await
    };
    let mut servers = [start("serve", 0).await, start("serve", 1).await];
    let mut workers = [start("work", 0).await, start("work", 1).await];
    let apis = [0, 1].map(|index| servers[index].api("operator"));
    apis[0].put("/lead-settings", json!({ "messagesPerDay": 1000 })).await.expect(200);
    let (_, investor) = linked_lead(&apis[0]).await;
    let campaign = Campaign::approved(&servers[0], json!({})).await;
    let steps = json!([sms(0, "0 text"), sms_if(30, "1 text", "not_logged_in", None), sms(90, "2 text")]);
    Journey::approved(&servers[0], on_event(steps)).await;
    let opportunity = apis[0].create("/opportunities", json!({ "title": "Riverside" })).await;

    smsc.wait_for("bind", 1).await;
    Connection::add(&servers[0], "http", "Spare", reaching(&spare, json!({ "priority": 20 }))).await;

    let going = Cell::new(true);
    let mut random = StdRng::seed_from_u64(setting("FAULT_SEED", 7));
    let mut logs = String::new();
    let mut caused = 0;
    let havoc = async {
        for _ in 0..setting("FAULT_ROUNDS", 1) {
            sleep(CUT).await;
            let frozen = random.random_range(0..2);
            workers[frozen].signal(Signal::SIGSTOP);
            let thaw = sleep(FREEZE);
            let mut faults = [&USUAL_FAULTS[..], if is_soak { &SOAK_FAULTS } else { &[] }].concat();
            faults.shuffle(&mut random);
            // The freeze is one more.
            caused += faults.len() + 1;
            for fault in faults {
                println!("{fault:?}");
                match fault {
                    Fault::KillWorker => logs += &kill(&mut workers[1 - frozen], start("work", 0)).await,
                    Fault::KillServer => logs += &kill(&mut servers[frozen], start("serve", frozen)).await,
                    Fault::RestartDatabase => database.restart(),
                    Fault::CutKafka => cluster.broker_down(1).unwrap(),
                    Fault::Cut(which) => proxies[which].cut(),
                    Fault::Lie(lie) => liars.tell(lie).await,
                    Fault::LosePrimary => database.lose_primary().await,
                }
                sleep(CUT + Duration::from_millis(random.random_range(0..1000))).await;
                if matches!(fault, Fault::CutKafka) {
                    cluster.broker_up(1).unwrap();
                }
                proxies.iter().for_each(Proxy::restore);
                liars.tell_the_truth().await;
                if thaw.deadline() < tokio::time::Instant::now() {
                    workers[frozen].signal(Signal::SIGCONT);
                }
            }
            thaw.await;
            workers[frozen].signal(Signal::SIGCONT);
        }
        // Whatever the seed, both gateways get to send.
        smsc.wait_for("submit", 1).await;
        proxies[0].cut();
        spare.wait_for_requests(1).await;
        proxies[0].restore();
        going.set(false);
    };
    let (taken, ()) =
        tokio::join!(load(&apis, (&kafka, &smsc), (&investor, &opportunity, &campaign.path), &going), havoc);

    apis[0].post("/sandbox/clock", json!({ "advanceSeconds": 200 * 3600 })).await.expect(200);
    installation.wait_for_count("lead_events", taken.events.len() as i64).await;
    let entered = check_entries(&installation, &taken).await;
    for rows in STUCK {
        installation.wait_for_count(rows, 0).await;
    }
    check_feed_and_crm(&installation, &taken, &crm).await;
    check_order(&installation, &webhook).await;
    let at_gateways = [smsc.seen("submit"), spare.accepted()];
    println!("The SMSC took {} SMS, and the spare {}", at_gateways[0].len(), at_gateways[1].len());
    let at_gateways = at_gateways.concat();
    let (sent, unknown) = check_messages(&installation, taken.buyers.len() + entered, &at_gateways).await;
    smsc.wait_for("acknowledged", taken.conversations).await;
    check_conversations(&installation, &taken, &at_gateways).await;
    logs.extend(servers.iter().chain(&workers).map(Process::output));
    let private = [
        "856209",
        "9123 4567",
        "91234567",
        "@mail.example",
        "@acme.example",
        "José",
        "a&secret",
        "the OCS key",
        &SECRET[6..],
        "ll_",
        "postgres://",
    ];
    assert_eq!(logs.lines().find(|line| private.iter().any(|word| line.contains(word))), None);
    assert!(logs.contains("appended") && !logs.contains("panicked"));
    let (events, requests) = (taken.events.len(), taken.references.len());
    println!(
        "Passed: {caused} faults, {events} events, {requests} requests, {sent} SMS sent, {unknown} unknown"
    );
}

/// Returns what it had logged.
async fn kill(process: &mut Process, successor: impl Future<Output = Process>) -> String {
    process.stop(Signal::SIGKILL).await;
    std::mem::replace(process, successor.await).output()
}
