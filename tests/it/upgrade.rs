//! Opens a database that the released binary wrote, and sees its unfinished work done once each.
//!
//! The dump was taken after a `kill -9` in the middle of a run, and some use of `serve` without workers.
//! It holds one campaign with four cohorts, whose numbers are those of `number(10)` to `number(40)`:
//!
//! | Cohort | State |
//! |---|---|
//! | 10, 11 | D0 and D3 sent without receipts, D5 scheduled |
//! | 20, 21 | D0 sent without receipts, D3 scheduled; 21 has opted out since |
//! | 30 to 33 | D0 sending: two messages in flight, two queued |
//! | 40 | Its file waits to be read |
//!
//! It also holds a dead letter of each source, and a waiting activity batch, lead import, e-mail and event.

use crate::support::{
    browser::Browser,
    campaigns::number,
    doubles::{Receiver, SECRET, call_back},
    intake::submission,
    postgres::{program, succeed},
    smtp::MailServer,
    *,
};

/// Moves every time forward, as if the dump had just been taken. Otherwise its runs and sessions would expire.
const MOVE_TIMES: &str = "
    DO $$ DECLARE target record; BEGIN
        FOR target IN
            SELECT attrelid::regclass AS relation, attname FROM pg_attribute JOIN pg_class ON pg_class.oid = attrelid
            WHERE atttypid = 'timestamptz'::regtype AND relkind = 'r' AND relnamespace::regnamespace::text !~ '^pg_'
        LOOP
            EXECUTE format('UPDATE %s SET %2$I = %2$I + (now() - %3$L::timestamptz)', target.relation, target.attname, 'DUMPED_AT');
        END LOOP;
    END $$";

async fn load_release(version: &str) -> (Installation, Value) {
    let known = std::fs::read_to_string(case_file(&format!("releases/{version}.json"))).unwrap();
    let known: Value = serde_json::from_str(&known).unwrap();
    let installation = Installation::empty().await;
    let dump = case_file(&format!("releases/{version}.sql"));
    succeed(program("psql").args(["-v", "ON_ERROR_STOP=1", &installation.database_url, "-f"]).arg(dump));
    installation.execute(&MOVE_TIMES.replace("DUMPED_AT", &text(&known["dumpedAt"]))).await;
    (installation, known)
}

#[tokio::test]
async fn a_database_of_the_first_release_finishes_its_work_once() {
    let (installation, known) = load_release("0.1.0").await;
    let gateway = Receiver::start().await;
    let webhook = Receiver::start().await;
    let ocs = Receiver::start().await;
    let mail_server = MailServer::start().await;
    ocs.answer_logins(|_| Some("NOT_LOGGED_IN"));
    installation.configure(&format!(
        "{}[alerts]\nemail = false\n\
         [tenants.acme.sales]\nvariables.name = \"FIRST_NAME\"\n\
         [tenants.acme.ocs]\nurl = \"{}\"\napi_key = \"the key\"\n\
         [tenants.acme.webhook]\nurl = \"{}\"\nsecret = \"{SECRET}\"\n\
         [tenants.acme.sms]\nkind = \"http\"\nurl = \"{}\"\nsecret = \"{SECRET}\"",
        mail_server.settings, ocs.url, webhook.url, gateway.url
    ));
    let process = installation.start("up").await;
    let api = |user: &str| Api::new(format!("{}/api/v1", process.url), Some(text(&known["tokens"][user])));

    // The session, the waiting import and the intake receipt.
    let mut browser = Browser::signed_out(&process);
    browser.cookie = text(&known["cookie"]);
    browser.page_with(&text(&known["import"]), "An imported client").await;
    installation.wait_for_count("touched_leads", 0).await;
    assert_eq!(browser.page("/today").await.matches("Asked about").count(), 2);
    assert_eq!(browser.page("/notifications").await.matches(" asks about ").count(), 2);
    let request = &known["request"];
    let repeated = submission(&process, &request["body"]).header("idempotency-key", text(&request["key"]));
    assert_eq!(Answer::to(repeated).await.expect(201)["reference"], request["reference"]);
    assert_eq!(installation.count("interest_requests").await, 2);

    // The dead letters of the outbox and of the e-mail go through. The record is still invalid until corrected.
    let letters = api("operator").list("/dead-letters?state=open").await;
    assert_eq!(letters.len(), 3);
    for letter in &letters {
        if letter["source"] == "activity" {
            let message = storefront::view(&text(&known["investor"]), 2).to_string();
            let path = format!("/dead-letters/{}/correct", text(&letter["id"]));
            api("operator").post(&path, json!({ "message": message })).await.expect(202);
        } else {
            api("operator")
                .post("/dead-letters/reprocess", json!({ "ids": [letter["id"]] }))
                .await
                .expect(202);
        }
    }
    installation.wait_for_count("dead_letters WHERE state = 'resolved'", 3).await;
    installation.wait_for_count("lead_events", 3).await;
    let mut durations = storefront::durations(&api("agent"), &text(&known["lead"])).await;
    durations.sort();
    assert_eq!(durations, [1, 2, 3]);
    installation.wait_for_count("notifications WHERE mail = 'sent'", 2).await;
    assert_eq!(mail_server.mails.lock().unwrap().len(), 2);

    // Receipts still find their messages, those that were in flight too.
    installation.wait_for_count("campaign_runs WHERE day = 'D0' AND status = 'COMPLETED'", 4).await;
    assert_eq!(installation.count("deliveries WHERE state = 'unknown'").await, 2);
    let sent_before = known["messages"].as_array().unwrap();
    for message in sent_before {
        let receipt = json!({ "id": message["id"], "status": "delivered" });
        call_back(&process, "acme/receipts", receipt, 0).await.expect(204);
    }
    installation.wait_for_count("deliveries WHERE state = 'delivered'", 8).await;

    installation.advance(&api("operator"), 6 * 24).await;
    installation.wait_for_count("campaign_runs WHERE status = 'COMPLETED'", 12).await;
    let line = |message: &Value| format!("{} {}", text(&message["to"]), text(&message["text"]));
    let mut sent: Vec<String> = sent_before.iter().chain(&gateway.accepted()).map(line).collect();
    sent.sort();
    let mut expected = Vec::new();
    for buyer in [10, 11, 20, 21, 30, 31, 32, 33, 40] {
        let days: &[&str] = if buyer == 21 { &["D0"] } else { &["D0", "D3", "D5"] };
        expected.extend(days.iter().map(|day| {
            format!("{} {day} for Buyer {buyer} of 2026-08-0{}\nReply STOP", number(buyer), buyer / 10)
        }));
    }
    assert_eq!(sent, expected);

    // Two requests, and the nine runs that completed after the upgrade.
    webhook.wait_for_requests(11).await;
    let mut events = column(&webhook.accepted(), "eventId");
    events.sort();
    events.dedup();
    assert_eq!([events.len(), webhook.accepted().len()], [11, 11]);
}

#[tokio::test]
async fn a_withdrawal_of_the_first_release_bars_its_number_and_old_names_are_found_anew() {
    let (installation, known) = load_release("0.1.0").await;
    let lead = text(&known["lead"]);
    installation
        .execute(&format!(
            "UPDATE interest_requests SET consent_withdrawn_at = now(), phone = '{}';
            UPDATE lead_search SET text = E'niallo’dw\\u200byer  ' WHERE lead_id = '{lead}'",
            number(7)
        ))
        .await;
    installation.succeed(&["migrate"], "");
    let process = installation.start("serve").await;
    let operator = Api::new(format!("{}/api/v1", process.url), Some(text(&known["tokens"]["operator"])));
    assert_eq!(column(&operator.list("/leads?q=O'Dwyer").await, "id"), [lead]);
    assert_eq!(installation.count("leads WHERE do_not_contact_at IS NOT NULL").await, 2);
    assert_eq!(installation.count(&format!("numbers_not_to_contact WHERE phone = '{}'", number(7))).await, 2);
    let by_investor = json!({ "investorUserId": known["investor"] });
    assert_eq!(
        operator.post("/people/export", by_investor).await.expect(200)["leads"].as_array().unwrap().len(),
        1
    );
}
