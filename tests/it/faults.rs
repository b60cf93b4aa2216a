//! Two servers and two workers under load, while everything around them fails. The outside systems' own
//! records are then the judge. `FAULT_ROUNDS` and `FAULT_SEED` make it longer or different.

use std::{
    cell::Cell,
    collections::{BTreeMap, BTreeSet},
    time::Duration,
};

use nix::sys::signal::Signal;
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::SliceRandom};
use tokio::time::sleep;

use crate::support::{
    campaigns::*,
    connected::{Connection, all_event_types, allow_doubles, reaching},
    doubles::{Receiver, SECRET},
    journeys::{Journey, event, on_event, sms, sms_if},
    kafka::{self, Kafka},
    peer::Peer,
    postgres,
    proxy::Proxy,
    storefront::*,
    suitecrm::Crm,
    *,
};

/// Longer than a lease, and than Kafka's session.
const FREEZE: Duration = Duration::from_secs(22);
const CUT: Duration = Duration::from_secs(3);
const BUYERS: usize = 150;
/// Above every buyer's.
const FIRST_CLIENT: usize = 9_000_000;
const FIRST_SHOPPER: usize = 8_000_000;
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
}

/// What Leadline, or Kafka, has said yes to.
#[derive(Default)]
struct Acknowledged {
    events: Vec<String>,
    references: Vec<String>,
    buyers: Vec<String>,
    /// The number of single messages, of the replies that the SMSC was given, and of those whom an event put in the journey.
    conversations: usize,
}

/// As a client would: the same request again, at either server, until it is taken.
async fn insist(servers: &[Api; 2], request: impl Fn(&Api) -> reqwest::RequestBuilder) -> Value {
    let mut turns = servers.iter().cycle();
    eventually("a server to take a request", async || {
        let response = request(turns.next()?).timeout(Duration::from_secs(3)).send().await.ok()?;
        assert!(!response.status().is_client_error(), "{}", response.text().await.ok()?);
        response.error_for_status().ok()?.json().await.ok()
    })
    .await
}

async fn load(
    servers: &[Api; 2],
    (kafka, smsc): (&Kafka, &Peer),
    (investor, opportunity, campaign): (&str, &str, &str),
    going: &Cell<bool>,
) -> Acknowledged {
    let mut taken = Acknowledged::default();
    let post = async |path: &str, body: String| {
        let key = uuid();
        insist(servers, |api| {
            api.request(reqwest::Method::POST, path).header("idempotency-key", &key).body(body.clone())
        })
        .await
    };
    for step in (0..100_000).take_while(|_| going.get()) {
        let by_kafka = view(investor, 1);
        let by_http = view(investor, 2);
        taken.events.extend([&by_kafka, &by_http].map(|message| text(&message["MessageId"])));
        kafka.enqueue(step % 2, &by_kafka);
        post("/activity", json!([{ "topic": VIEWS, "message": by_http }]).to_string()).await;
        let person = json!({
            "opportunityId": opportunity,
            "name": "José Silva",
            "email": format!("person{step}@mail.example"),
            "phone": "020 9123 4567",
            "consent": true,
        });
        taken.references.push(text(&post("/interest-requests", person.to_string()).await["reference"]));
        let phone = number(FIRST_CLIENT + taken.conversations);
        let lead = post("/leads", json!({ "name": "José Silva", "phone": phone }).to_string()).await;
        post(&format!("/leads/{}/messages", text(&lead["id"])), json!({ "text": "José, hello" }).to_string())
            .await;
        smsc.order(json!({ "reply": { "from": phone, "text": "José here" } })).await;
        let shopper = FIRST_SHOPPER + taken.conversations;
        post("/customer-events", json!([event("basket", shopper), event("basket", shopper)]).to_string())
            .await;
        taken.conversations += 1;
        if step % 10 == 0 {
            let buyers = numbers(taken.buyers.len()..taken.buyers.len() + BUYERS);
            post(&format!("{campaign}/cohorts?businessDate={DATE}"), format!("ISDN\n{}", buyers.join("\n")))
                .await;
            post("/sandbox/clock", json!({ "advanceSeconds": 40 * 3600 }).to_string()).await;
            taken.buyers.extend(buyers);
        }
        sleep(Duration::from_millis(250)).await;
    }
    taken
}

#[tokio::test]
async fn nothing_is_lost_doubled_stuck_or_logged_whatever_fails() {
    let smsc = smsc::start().await;
    let ocs = Receiver::start().await;
    let crm = Crm::start().await;
    let webhook = Receiver::start().await;
    let spare = Receiver::start().await;
    let (cluster, kafka) = kafka::mock(2);
    ocs.answer_logins(|_| Some("NOT_LOGGED_IN"));
    let mut crm_settings = crm.settings();
    let mut ocs_settings = format!("[tenants.acme.ocs]\nurl = \"{}\"\napi_key = \"the OCS key\"\n", ocs.url);
    let proxies = [Proxy::to(smsc.port), Proxy::within(&mut crm_settings), Proxy::within(&mut ocs_settings)];
    let others = format!(
        "[tenants.acme.webhook]\nurl = \"{}\"\nsecret = \"{SECRET}\"\nevent_types = {}\n\
         [limits]\nintake_per_minute = 100000\n",
        webhook.url,
        all_event_types()
    );
    let database = postgres::Server::start();
    postgres::back_up(&Installation::new("").await)(&database.url);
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
    let havoc = async {
        for _ in 0..setting("FAULT_ROUNDS", 1) {
            sleep(CUT).await;
            let frozen = random.random_range(0..2);
            workers[frozen].signal(Signal::SIGSTOP);
            let thaw = sleep(FREEZE);
            let mut faults = [
                Fault::KillWorker,
                Fault::KillServer,
                Fault::RestartDatabase,
                Fault::CutKafka,
                Fault::Cut(0),
                Fault::Cut(1),
                Fault::Cut(2),
            ];
            faults.shuffle(&mut random);
            for fault in faults {
                println!("{fault:?}");
                match fault {
                    Fault::KillWorker => logs += &kill(&mut workers[1 - frozen], start("work", 0)).await,
                    Fault::KillServer => logs += &kill(&mut servers[frozen], start("serve", frozen)).await,
                    Fault::RestartDatabase => database.restart(),
                    Fault::CutKafka => cluster.broker_down(1).unwrap(),
                    Fault::Cut(which) => proxies[which].cut(),
                }
                sleep(CUT + Duration::from_millis(random.random_range(0..1000))).await;
                if matches!(fault, Fault::CutKafka) {
                    cluster.broker_up(1).unwrap();
                }
                proxies.iter().for_each(Proxy::restore);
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
    installation
        .wait_for_count("deliveries WHERE entry_id IS NOT NULL", 3 * taken.conversations as i64)
        .await;
    for rows in STUCK {
        installation.wait_for_count(rows, 0).await;
    }
    check_feed_and_crm(&installation, &taken, &crm).await;
    check_order(&installation, &webhook).await;
    let at_gateways = [smsc.seen("submit"), spare.accepted()];
    println!("The SMSC took {} SMS, and the spare {}", at_gateways[0].len(), at_gateways[1].len());
    let at_gateways = at_gateways.concat();
    check_messages(&installation, &taken, &at_gateways).await;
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
}

/// Returns what it had logged.
async fn kill(process: &mut Process, successor: impl Future<Output = Process>) -> String {
    process.stop(Signal::SIGKILL).await;
    std::mem::replace(process, successor.await).output()
}

async fn check_feed_and_crm(installation: &Installation, taken: &Acknowledged, crm: &Crm) {
    let sorted = |mut texts: Vec<String>| {
        texts.sort();
        texts
    };
    assert_eq!(
        sorted(installation.texts("SELECT source_message_id::text FROM lead_events").await),
        sorted(taken.events.clone())
    );
    assert_eq!(
        sorted(installation.texts("SELECT reference FROM interest_requests").await),
        sorted(taken.references.clone())
    );
    let people: Vec<String> = crm.state().records.values().map(|record| text(&record["email1"])).collect();
    assert_eq!(
        sorted(people),
        sorted((0..taken.references.len()).map(|step| format!("person{step}@mail.example")).collect())
    );
}

async fn check_order(installation: &Installation, webhook: &Receiver) {
    until("every event to reach the webhook", async || {
        let arrived = BTreeSet::from_iter(column(&webhook.accepted(), "eventId"));
        arrived.len() as i64 == installation.count("outbox_events").await
    })
    .await;
    let mut seen = BTreeSet::new();
    let mut reached = BTreeMap::<String, i64>::new();
    for event in webhook.accepted().iter().filter(|event| seen.insert(text(&event["eventId"]))) {
        let sequence = reached.entry(text(&event["aggregateId"])).or_default();
        *sequence += 1;
        assert_eq!(event["sequence"], *sequence);
    }
    assert!(reached.values().any(|&events| events > 3));
}

/// That none is sent twice is checked with the runs' messages.
async fn check_conversations(installation: &Installation, taken: &Acknowledged, at_gateways: &[Value]) {
    let clients = numbers(FIRST_CLIENT..FIRST_CLIENT + taken.conversations);
    let numbers_of = async |rows: &str| {
        installation.texts(&format!("SELECT isdn FROM messages WHERE {rows} ORDER BY 1")).await
    };
    assert_eq!(numbers_of("kind = 'reply'").await, clients);
    assert_eq!(numbers_of("kind = 'text'").await, clients);
    let texted = column(at_gateways, "to");
    let sent = numbers_of("state IN ('sent', 'delivered')").await;
    assert!(!sent.is_empty() && sent.iter().all(|number| texted.contains(number)));
    // The clock's leaps make those that waited for the gateway too late.
    let late = numbers_of("reason = 'too_late'").await;
    assert!(!late.iter().any(|number| texted.contains(number)));
    let unknown = numbers_of("state = 'unknown'").await.len();
    assert_eq!(sent.len() + late.len() + unknown, clients.len());
    println!("{} single messages sent, {} too late, {unknown} unknown", sent.len(), late.len());
}

async fn check_messages(installation: &Installation, taken: &Acknowledged, at_gateways: &[Value]) {
    let mut texted = BTreeSet::new();
    for part in at_gateways {
        assert!(
            texted.insert(format!("{} {}", text(&part["to"]), text(&part["text"]))),
            "texted twice: {part}"
        );
    }
    let logged =
        "SELECT isdn || ' ' || coalesce(day, step::text) || ' text' FROM deliveries JOIN campaign_runs run ON run.id = run_id
         WHERE state";
    let sent = installation.texts(&format!("{logged} IN ('sent', 'delivered')")).await;
    let unknown = installation.texts(&format!("{logged} = 'unknown'")).await;
    assert!(sent.iter().all(|message| texted.contains(message)));
    assert_eq!(sent.len() + unknown.len(), (taken.buyers.len() + taken.conversations) * 3);
    // A fault may cost the messages that were in flight, which is a small share of them all.
    assert!(unknown.len() * 10 <= sent.len(), "{} are unknown and {} sent", unknown.len(), sent.len());
    println!(
        "{} events, {} requests, {} SMS sent, {} unknown",
        taken.events.len(),
        taken.references.len(),
        sent.len(),
        unknown.len()
    );
}
