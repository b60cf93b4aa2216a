//! Real Kannel, between Leadline and the SMSC.

use std::process::{Child, Command, Stdio};

use tokio::net::TcpStream;

use crate::support::{
    campaigns::*,
    smsc::{self, hard_texts, joined},
    *,
};

struct Daemon(Child);

impl Drop for Daemon {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

#[tokio::test]
#[ignore = "needs Kannel: ./x test-peers"]
async fn texts_arrive_intact_and_receipts_and_replies_come_back() {
    let (smsc, [admin, boxes, sendsms]) = (smsc::start().await, [(); 3].map(|()| free_port()));
    let gateway = format!(
        "kind = \"kannel\"\nurl = \"http://127.0.0.1:{sendsms}\"\nusername = \"acme\"\npassword = \"a&b\"\nsecret = \"callbacks\"\nsender = \"1800\""
    );
    let (installation, process) = Installation::up(&format!("[tenants.acme.sms]\n{gateway}")).await;
    let config = installation.folder.path().join("kannel.conf");
    let ports = [("ADMIN", admin), ("BOXES", boxes), ("SENDSMS", sendsms), ("SMSC", smsc.port)];
    let template = include_str!("../cases/kannel.conf").replace("$LEADLINE", &process.url);
    std::fs::write(
        &config,
        ports
            .iter()
            .fold(template, |text, (name, port)| text.replace(&format!("${name}"), &port.to_string())),
    )
    .unwrap();

    let campaign = Campaign::approved(&process, json!({})).await;
    campaign.add_buyers(&numbers([9])).await;
    assert_eq!(counts(&campaign.run_where("D0", "errorCode", "SMS_GATEWAY_UNAVAILABLE").await), [0; 4]);
    let mut daemons = Vec::new();
    for (program, port) in [("bearerbox", boxes), ("smsbox", sendsms)] {
        daemons.insert(0, Daemon(
            Command::new(program).args(["-v", "3"]).arg(&config).stdout(Stdio::null()).spawn().unwrap(),
        ));
        until(program, async || TcpStream::connect(("127.0.0.1", port)).await.is_ok()).await;
    }
    smsc.order(json!({ "lose": [number(0)] })).await;
    for (index, message) in hard_texts().iter().enumerate() {
        Campaign::approved(&process, first_message(message)).await.send([index]).await;
        until("both parts", async || {
            smsc::texted(&smsc).iter().filter(|to| to.ends_with(&number(index))).count() == 2
        })
        .await;
        assert_eq!(&joined(&smsc, &number(index)), message);
    }
    installation.wait_for_count("deliveries WHERE state = 'delivered'", 4).await;
    installation.wait_for_count("deliveries WHERE reason = 'undeliverable'", 1).await;
    for (index, word) in ["stop", "ຢຸດ"].into_iter().enumerate() {
        smsc.order(json!({ "reply": { "from": number(index), "text": word } })).await;
    }
    installation.wait_for_count("opt_outs", 2).await;
}
