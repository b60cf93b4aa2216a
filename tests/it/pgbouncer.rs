//! Real PgBouncer, with its default pool, between Leadline and PostgreSQL.

use crate::support::{campaigns::*, postgres::Bouncer, *};

#[tokio::test]
#[ignore = "needs PgBouncer: ./x test-peers"]
async fn session_mode_works_and_keeps_the_timeouts() {
    let mut studio = Studio::open("").await;
    let bouncer = Bouncer::start(&studio.installation, "pool_mode = session").await;
    studio.installation.set("LEADLINE_DATABASE_URL", &bouncer.url);
    studio.process = studio.installation.start("up").await;
    let check = "current_setting('lock_timeout') = '15s' AND current_setting('idle_in_transaction_session_timeout') = '15s'";
    studio.installation.execute(&format!("ALTER TABLE deliveries ADD CHECK ({check})")).await;
    let campaign = studio.campaign(json!({})).await;
    campaign.add_buyers(&numbers(0..500)).await;
    studio.advance(121).await;
    assert_eq!(counts(&campaign.run("D5", "COMPLETED").await), [500, 0, 0, 0]);
}

#[tokio::test]
#[ignore = "needs PgBouncer: ./x test-peers"]
async fn transaction_mode_and_a_full_pool_are_named() {
    for (options, advice) in
        [("pool_mode = transaction", "pool_mode = session"), ("default_pool_size = 1", "default_pool_size")]
    {
        let mut installation = Installation::new("").await;
        let bouncer = Bouncer::start(&installation, options).await;
        installation.set("LEADLINE_DATABASE_URL", &bouncer.url);
        let refusal = installation.refusal(&["up"], "");
        assert!(refusal.contains(advice), "{refusal}");
    }
}
