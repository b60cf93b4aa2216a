//! Twilio, behind a proxy: it calls an address that Leadline's own requests never show.

use url::form_urlencoded::Serializer;

use crate::support::{campaigns::*, peer::Peer, texting::Client, *};

const ACCOUNT: &str = "AC00000000000000000000000000000001";
const TOKEN: &str = "the auth token";
const SITE: &str = "https://leads.example";
const INBOUND: &str = "https://leads.example/api/v1/sms/acme/twilio/inbound";

struct Agency {
    twilio: Peer,
    installation: Installation,
    process: Process,
}

impl Agency {
    async fn open() -> Self {
        let twilio = Peer::start("twilio.js", &[ACCOUNT, TOKEN]).await;
        let mut installation = Installation::new(&format!(
            "[tenants.acme.sms]\nkind = \"twilio\"\nurl = \"http://127.0.0.1:{}\"\naccount_sid = \"{ACCOUNT}\"\n\
             auth_token = \"{TOKEN}\"\nsender = \"+15005550006\"",
            twilio.port
        ))
        .await;
        let address = format!("127.0.0.1:{}", free_port());
        installation.set("LEADLINE_PUBLIC_URL", SITE);
        installation.set("LEADLINE_LISTEN", &address);
        let mut process = installation.start("up").await;
        process.url = format!("http://{address}");
        Self { twilio, installation, process }
    }

    /// Returns Leadline's answer, and whether the SDK finds the signature valid.
    async fn call_signed(&self, called: &str, form: &Value, signed_url: &str, token: &str) -> (Answer, bool) {
        self.twilio
            .order(json!({ "sign": { "token": token, "url": signed_url, "called": called, "form": form } }))
            .await;
        let signed = self.twilio.seen("signed").pop().unwrap();
        let fields = form.as_object().unwrap().iter().map(|(name, value)| (name, text(value)));
        let request =
            self.process.public().request(reqwest::Method::POST, called.strip_prefix(SITE).unwrap());
        let request = request
            .header("x-twilio-signature", text(&signed["signature"]))
            .header("content-type", "application/x-www-form-urlencoded")
            .body(Serializer::new(String::new()).extend_pairs(fields).finish());
        (Answer::to(request).await, signed["isValid"] == true)
    }

    async fn report(&self, message: &Value, status: &str, error: &str) {
        let form = json!({ "MessageSid": message["sid"], "MessageStatus": status, "To": message["To"], "ErrorCode": error });
        let address = text(&message["StatusCallback"]);
        self.call_signed(&address, &form, &address, TOKEN).await.0.expect(204);
    }
}

#[tokio::test]
async fn texts_and_runs_leave_and_their_callbacks_count_in_any_order() {
    let agency = Agency::open().await;
    let client = Client::new(&agency.process, 1).await;
    agency.twilio.order(json!({ "next": [20429] })).await;
    let id = client.send("ສະບາຍດີ & 1+1").await;
    let run = Campaign::approved(&agency.process, json!({})).await.send([2]).await;
    assert_eq!(counts(&run), [1, 0, 0, 0]);
    let messages = agency.twilio.wait_for("message", 2).await;
    assert_eq!(
        [&messages[0]["To"], &messages[0]["From"], &messages[0]["Body"]],
        ["+8562090000001", "+15005550006", "ສະບາຍດີ & 1+1"]
    );
    for status in ["delivered", "queued", "sent"] {
        agency.report(&messages[0], status, "").await;
    }
    for status in ["undelivered", "sent"] {
        agency.report(&messages[1], status, "30003").await;
    }
    agency.installation.wait_for_count("deliveries WHERE reason = 'undeliverable'", 1).await;
    client.wait_for(&id, "delivered").await;
    assert_eq!((agency.twilio.count("refused"), agency.twilio.count("message")), (1, 2));
}

#[tokio::test]
async fn a_lost_reply_is_unknown_until_a_callback_and_an_unsubscribed_number_is_opted_out() {
    let agency = Agency::open().await;
    let client = Client::new(&agency.process, 1).await;
    agency.twilio.order(json!({ "next": ["lost", 21610] })).await;
    let id = client.text("Hello").await;
    assert_eq!(client.wait_for(&id, "unknown").await["reason"], "reply_unclear");
    agency.report(&agency.twilio.wait_for("message", 1).await[0], "delivered", "").await;
    client.wait_for(&id, "delivered").await;
    let id = client.text("Hello again").await;
    assert_eq!(client.wait_for(&id, "failed").await["reason"], "opted_out");
    assert_eq!(client.write(json!({ "text": "a" })).await.codes(409), ["NUMBER_OPTED_OUT"]);

    Client::new(&agency.process, 2).await.send("Through a messaging service").await;
    agency.report(&agency.twilio.wait_for("message", 2).await[1], "failed", "21610").await;
    assert_eq!((agency.installation.count("opt_outs").await, agency.twilio.count("message")), (2, 2));
}

#[tokio::test]
async fn a_reply_is_taken_once_and_only_if_the_sdk_would_accept_its_signature() {
    let agency = Agency::open().await;
    let client = Client::new(&agency.process, 1).await;
    let form = json!({ "MessageSid": "SM1", "From": "+8562090000001", "Body": "ແມ່ນ + yes & more", "NumMedia": "0", "a": "" });
    let with_port = INBOUND.replace(".example", ".example:443");
    let inner = INBOUND.replace(SITE, &agency.process.url);
    let mut verdicts = Vec::new();
    for (url, token) in [(INBOUND, "another"), (&inner, TOKEN), (INBOUND, TOKEN), (&with_port, TOKEN)] {
        let (answer, is_valid) = agency.call_signed(INBOUND, &form, url, token).await;
        assert!(!is_valid || answer.text == "<Response/>");
        verdicts.push((answer.status, is_valid));
    }
    assert_eq!(verdicts, [(401, false), (401, false), (200, true), (200, true)]);

    let answered =
        json!({ "MessageSid": "SM2", "From": "+8562090000001", "Body": "HELP", "OptOutType": "HELP" });
    agency.call_signed(INBOUND, &answered, INBOUND, TOKEN).await.0.expect(200);
    assert_eq!(column(&client.thread().await, "text"), ["HELP", "ແມ່ນ + yes & more"]);
    agency.process.api("admin").post("/opt-outs", json!({ "isdn": client.number })).await;
    let yes = json!({ "MessageSid": "SM3", "From": "+8562090000001", "Body": "Yes", "OptOutType": "START" });
    agency.call_signed(INBOUND, &yes, INBOUND, TOKEN).await.0.expect(200);
    assert_eq!(agency.installation.count("opt_outs").await, 1);
    assert!(!agency.process.output().contains(TOKEN));
}
