//! Connections are rows, which running workers take up and let go of.

use crate::support::{campaigns::*, doubles::call_back, *};

#[tokio::test]
async fn a_running_worker_lets_go_of_a_connection_and_takes_it_up_again() {
    let studio = Studio::open("").await;
    let campaign = studio.campaign(json!({})).await;
    studio.installation.execute("UPDATE connections SET enabled = false WHERE kind = 'http'").await;
    studio.process.wait_for_log("a connection is no longer used").await;
    campaign.add_buyers(&numbers(0..3)).await;
    campaign.run_where("D0", "errorCode", "SMS_NOT_CONFIGURED").await;
    assert_eq!(studio.texted("D0"), [""; 0]);

    studio.installation.execute("UPDATE connections SET enabled = true WHERE kind = 'http'").await;
    campaign.run("D0", "COMPLETED").await;
    assert_eq!(studio.texted("D0"), numbers(0..3));
}

#[tokio::test]
async fn a_callback_names_its_gateway_by_tenant_or_by_connection() {
    let studio = Studio::open("").await;
    studio.campaign(json!({})).await.send(0..2).await;
    let connection = studio.installation.id("connections WHERE kind = 'http'").await;
    let other_tenants =
        studio.installation.id("connections WHERE kind = 'sandbox' AND tenant_id = 'rival'").await;
    let messages = studio.gateway.accepted();
    for (name, message, status) in [(&*other_tenants, 0, 401), ("acme", 0, 204), (&*connection, 1, 204)] {
        let receipt = json!({ "id": messages[message]["id"], "status": "delivered" });
        assert_eq!(call_back(&studio.process, &format!("{name}/receipts"), receipt, 0).await.status, status);
    }
    studio.installation.wait_for_count("deliveries WHERE state = 'delivered'", 2).await;
}

#[test]
fn only_a_sandbox_may_shorten_its_leases() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "[timing]\nlease_seconds = 2").unwrap();
    let output = binary().arg("doctor").arg("--config").arg(file.path()).output().unwrap();
    assert!(String::from_utf8(output.stderr).unwrap().contains("`timing` is for a sandbox only"));
}
