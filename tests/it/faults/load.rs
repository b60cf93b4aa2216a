//! Activity, requests, conversations, a journey's triggers and a campaign's buyers, all at once.

use std::{cell::Cell, time::Duration};

use tokio::time::sleep;

use crate::support::{campaigns::*, journeys::event, kafka::Kafka, peer::Peer, storefront::*, *};

const BUYERS: usize = 150;
/// Above every buyer's.
pub const FIRST_CLIENT: usize = 9_000_000;
pub const FIRST_SHOPPER: usize = 8_000_000;

/// What Leadline, or Kafka, has said yes to.
#[derive(Default)]
pub struct Acknowledged {
    pub events: Vec<String>,
    pub references: Vec<String>,
    pub buyers: Vec<String>,
    /// The number of single messages, of the replies that the SMSC was given, and of those whose event triggers the journey.
    pub conversations: usize,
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

pub async fn load(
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
