//! Several gateways. Their own records say who was texted, and how often.

use std::ops::Range;

use crate::support::{
    campaigns::*,
    connected::{self, ClosedPort, Connection, reaching},
    doubles::{Receiver, SECRET, status},
    texting::Client,
    *,
};

struct Gateways {
    installation: Installation,
    process: Process,
    main: Receiver,
    spare: Receiver,
    main_connection: Connection,
}

impl Gateways {
    /// The spare is made first, so only its priority puts it second.
    async fn open() -> Self {
        let (installation, process) = connected::up().await;
        let (main, spare) = (Receiver::start().await, Receiver::start().await);
        Connection::add(&process, "http", "Spare", reaching(&spare, json!({ "priority": 2 }))).await;
        let settings = reaching(&main, json!({ "priority": 1, "price": "0.25" }));
        let main_connection = Connection::add(&process, "http", "Main", settings).await;
        Self { installation, process, main, spare, main_connection }
    }

    /// Turning it off and on gives it its place back.
    async fn let_main_answer(&self, code: u16) {
        self.main.answer(move |_| status(code));
        self.main_connection.act("turn-off", 200).await;
        self.main_connection.act("turn-on", 200).await;
    }

    async fn start(&self, buyers: Range<usize>) -> Campaign {
        let campaign = Campaign::approved(&self.process, json!({})).await;
        campaign.add_buyers(&numbers(buyers)).await;
        campaign
    }

    async fn send(&self, buyers: Range<usize>) -> Value {
        self.start(buyers).await.run("D0", "COMPLETED").await
    }

    async fn cost(&self, run: &Value) -> f64 {
        let query = format!("SELECT costs ->> 'USD' FROM campaign_runs WHERE id = '{}'", text(&run["id"]));
        self.installation.texts(&query).await[0].parse().unwrap()
    }
}

/// Those of `people` whom it was asked to text, once for each time, whatever it answered.
fn asked(gateway: &Receiver, people: Range<usize>) -> Vec<String> {
    let people = numbers(people);
    let mut asked: Vec<String> = gateway.received().iter().map(|request| text(&request.json["to"])).collect();
    asked.retain(|number| people.contains(number));
    asked.sort();
    asked
}

#[tokio::test]
async fn what_a_gateway_has_certainly_not_taken_is_sent_once_by_the_next_at_its_price() {
    let gateways = Gateways::open().await;
    let Gateways { process, main, spare, .. } = &gateways;
    let admin = process.api("admin");
    admin.put("/settings", json!({ "smsPrice": "2", "currency": "USD" })).await.expect(200);
    let closed = ClosedPort::hold();
    let away = json!({ "url": format!("http://127.0.0.1:{}", closed.port), "secret": SECRET, "priority": 0 });
    let away = Connection::add(process, "http", "Away", away).await;
    assert_eq!(column(&admin.list("/connections").await, "name"), ["Away", "Main", "Spare"]);
    let run = gateways.send(0..40).await;
    assert_eq!((counts(&run), gateways.cost(&run).await), ([40, 0, 0, 0], 10.0));
    assert_eq!([asked(main, 0..40), asked(spare, 0..40)], [numbers(0..40), Vec::new()]);
    assert_eq!(away.status().await, "failing");
    away.act("delete", 204).await;

    for refusal in [503, 401, 403] {
        let buyers = usize::from(refusal) * 100..usize::from(refusal) * 100 + 40;
        gateways.let_main_answer(refusal).await;
        let run = gateways.send(buyers.clone()).await;
        assert_eq!((counts(&run), gateways.cost(&run).await), ([40, 0, 0, 0], 80.0), "{refusal}");
        assert!(!asked(main, buyers.clone()).is_empty(), "{refusal}");
        assert_eq!(asked(spare, buyers.clone()), numbers(buyers), "{refusal}");
        assert_eq!(gateways.main_connection.status().await, "failing", "{refusal}");
    }
    for refusal in [503, 401] {
        let person = usize::from(refusal);
        gateways.let_main_answer(refusal).await;
        Client::new(process, person).await.send("Hello").await;
        assert_eq!(
            [main, spare].map(|gateway| asked(gateway, person..person + 1).len()),
            [1, 1],
            "{refusal}"
        );
    }
    assert_eq!(main.accepted().len(), 40);
}

#[tokio::test]
async fn a_message_in_doubt_never_reaches_another_gateway() {
    let gateways = Gateways::open().await;
    let Gateways { process, main, spare, main_connection, .. } = &gateways;
    let by_both = |people: Range<usize>| {
        let mut by_main = asked(main, people.clone());
        by_main.dedup();
        let mut all = [by_main, asked(spare, people)].concat();
        all.sort();
        all
    };

    // A gateway that drops repeats is asked again, while the spare sends the rest.
    main_connection.change(json!({ "deduplicates": true, "window": 12 })).await;
    main.answer(|_| status(502));
    let campaign = gateways.start(0..30).await;
    spare.wait_for_requests(18).await;
    main.answer(|_| status(200));
    assert_eq!(counts(&campaign.run("D0", "COMPLETED").await), [30, 0, 0, 0]);
    assert_eq!((by_both(0..30), main.accepted().len()), (numbers(0..30), 12));

    // Nor does a later refusal show that it had not taken them.
    gateways.let_main_answer(502).await;
    let campaign = gateways.start(100..130).await;
    spare.wait_for_requests(36).await;
    main.answer(|_| status(403));
    assert_eq!(counts(&campaign.run("D0", "COMPLETED").await), [18, 0, 12, 0]);
    assert_eq!(by_both(100..130), numbers(100..130));

    main_connection.change(json!({ "window": 12 })).await;
    gateways.let_main_answer(502).await;
    let client = Client::new(process, 200).await;
    client.wait_for(&client.text("Hello").await, "unknown").await;
    assert_eq!(counts(&gateways.send(201..231).await), [18, 0, 12, 0]);
    assert_eq!((by_both(200..231), asked(main, 200..231).len()), (numbers(200..231), 13));
}
