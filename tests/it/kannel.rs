//! Real Kannel, between Leadline and the SMSC.

use crate::support::{
    campaigns::*,
    kannel::Kannel,
    smsc::{self, hard_texts, joined},
    *,
};

#[tokio::test]
#[ignore = "needs Kannel: ./x test-peers"]
async fn texts_arrive_intact_and_receipts_and_replies_come_back() {
    let smsc = smsc::start().await;
    let sendsms = free_port();
    let gateway = format!(
        "kind = \"kannel\"\nurl = \"http://127.0.0.1:{sendsms}\"\nusername = \"acme\"\npassword = \"a&b\"\nsecret = \"callbacks\"\nsender = \"1800\""
    );
    let (installation, process) = Installation::up(&format!("[tenants.acme.sms]\n{gateway}")).await;
    let campaign = Campaign::approved(&process, json!({})).await;
    campaign.add_buyers(&numbers([9])).await;
    assert_eq!(counts(&campaign.run_where("D0", "errorCode", "SMS_GATEWAY_UNAVAILABLE").await), [0; 4]);
    let _kannel = Kannel::start(sendsms, smsc.port, &process.url).await;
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
