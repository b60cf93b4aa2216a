//! Users' text stays text, limits refuse clearly, and rude clients harm nobody else.

use futures::{StreamExt, stream};
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
};

use crate::support::{browser::Browser, campaigns::*, intake::Desk, smtp::MailServer, storefront::*, *};

const RUDE: &str = "=1+1</textarea></title><img src=x>\"'); DROP TABLE leads; --\r\nBcc: x@evil.example";

#[tokio::test]
async fn rude_text_stays_text_in_pages_exports_mail_and_logs() {
    let mail = MailServer::start().await;
    let mut desk = Desk::open(&mail.settings).await;
    let operator = desk.process.api("operator");
    desk.opportunity = operator.create("/opportunities", json!({ "title": RUDE, "description": RUDE })).await;
    let mut request = desk.body("a");
    (request["name"], request["message"]) = (json!(RUDE), json!(RUDE));
    desk.submit(&uuid(), &request).await.expect(201);
    let investor = uuid();
    let lead = operator.create("/leads", json!({ "name": RUDE, "investorUserId": investor })).await;
    deliver(
        &desk.installation,
        &operator,
        ACTIONS,
        &[
            filter(&investor, json!({ "City": { "CityName": RUDE } })),
            filter(&investor, json!({ "Rooms": RUDE })),
        ],
    )
    .await;
    let mut changes = first_message(RUDE);
    changes["name"] = json!(RUDE);
    let campaign = Campaign::approved(&desk.process, changes).await;
    let cohort = campaign.import(&format!("businessDate={DATE}"), "ISDN\n2091234567\n=1+1<img src=x>").await;
    campaign.run("D0", "COMPLETED").await;

    let browser = Browser::of(&desk.process, "operator").await;
    let id = async |table| desk.installation.id(table).await;
    let cohort = format!("{}/cohorts/{}", campaign.path, text(&cohort["id"]));
    for path in [
        "/leads".to_owned(),
        "/leads?q=%22%3E%3Cimg+src%3Dx%3E".into(),
        format!("/leads/{lead}"),
        format!("/leads/{lead}/edit"),
        "/requests".into(),
        format!("/requests/{}", id("interest_requests").await),
        "/opportunities".into(),
        format!("/interest/{}", desk.opportunity),
        "/campaigns".into(),
        campaign.path.clone(),
        format!("{}/edit", campaign.path),
        cohort.clone(),
        "/handset".into(),
        format!("/dead-letters/{}", id("dead_letters").await),
        "/audit".into(),
        "/overview".into(),
    ] {
        let page = browser.page(&path).await;
        assert!(!page.contains("<img src=x>") && page.contains("&lt;img"), "{path}");
    }
    for path in ["/leads/export".to_owned(), format!("{cohort}/rejected")] {
        let file = browser.page(&path).await;
        assert!(file.contains("'=1+1") && !file.replace("'=1+1", "").contains("=1+1"), "{file}");
    }
    until("the agent's e-mail", async || !mail.mails.lock().unwrap().is_empty()).await;
    assert!(
        !mail.mails.lock().unwrap()[0].contains("\nBcc:") && !desk.process.output().contains("DROP TABLE")
    );
}

#[tokio::test]
async fn each_limit_refuses_with_its_cause() {
    let (installation, process) = Installation::up("").await;
    let operator = process.api("operator");
    assert_eq!(
        operator.post("/leads", json!({ "name": "a".repeat(2 << 20) })).await.codes(413),
        ["BODY_TOO_LARGE"]
    );
    assert_eq!(operator.post("/leads", json!({ "name": "a".repeat(1000) })).await.codes(422), ["TOO_LONG"]);
    assert_eq!(
        operator
            .post("/activity", json!(vec![json!({ "topic": VIEWS, "message": {} }); 1001]))
            .await
            .codes(422),
        ["TOO_MANY"]
    );
    let nested = "[".repeat(100_000) + &"]".repeat(100_000);
    assert_eq!(
        operator.upload("/campaigns", format!("{{\"abTesting\": {nested}}}")).await.codes(422).len(),
        1
    );
    operator
        .upload("/activity", format!("[{{\"topic\": \"{VIEWS}\", \"message\": {{\"Payload\": {nested}}}}}]"))
        .await
        .expect(202);
    deliver(
        &installation,
        &operator,
        ACTIONS,
        &[filter(&uuid(), json!({ "Price": { "Min": "0".repeat(200_000) } }))],
    )
    .await;
    installation.wait_for_count("dead_letters", 2).await;
    Browser::of(&process, "operator")
        .await
        .page(&format!("/dead-letters/{}", installation.id("dead_letters").await))
        .await;
}

#[tokio::test]
async fn page_loads_that_are_aborted_spoil_no_other() {
    let (_installation, process) = Installation::up("").await;
    let (lead, _) = linked_lead(&process.api("agent")).await;
    let browser = Browser::of(&process, "agent").await;
    let path = format!("/leads/{lead}");
    let load = async |index: usize| {
        if !index.is_multiple_of(3) {
            return assert!(browser.page(&path).await.ends_with("</html>"));
        }
        let mut socket = TcpStream::connect(process.url.trim_start_matches("http://")).await.unwrap();
        socket
            .write_all(
                format!("GET {path} HTTP/1.1\r\nHost: test\r\nCookie: {}\r\n\r\n", browser.cookie).as_bytes(),
            )
            .await
            .unwrap();
        socket.read_exact(&mut vec![0; index % 2 * 200]).await.unwrap();
    };
    stream::iter(0..250).for_each_concurrent(8, load).await;
    let halfway = process.memory_kb("VmRSS");
    stream::iter(0..250).for_each_concurrent(8, load).await;
    assert!(process.memory_kb("VmRSS") < halfway + 10_000 && !process.output().contains("panicked"));
}
