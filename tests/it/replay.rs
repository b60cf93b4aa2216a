//! The operator's tools for the consumer.

use nix::sys::signal::Signal;

use crate::support::{browser::Browser, kafka::mock, storefront::*, *};

#[tokio::test]
async fn a_replay_fills_the_feed_of_a_lead_that_was_linked_later_and_doubles_nothing() {
    let (_cluster, kafka) = mock(2);
    let (installation, process) = Installation::up(&kafka.settings()).await;
    let agent = process.api("agent");
    let investor = uuid();
    kafka.send_views(0, (0..2500).map(|index| view(&investor, index)));
    kafka.send_views(1, [view(&investor, -1)]);
    kafka.wait_for_commit(0, 2500).await;
    kafka.wait_for_commit(1, 1).await;
    let lead = agent.create("/leads", json!({ "name": "Linked later", "investorUserId": investor })).await;

    let output =
        installation.succeed(&["replay", "--offset", "2400", "--topic", VIEWS, "--partition", "0"], "");
    assert!(output.ends_with("Records read: 100 of 100. Added to feeds: 100.\n"), "{output}");
    assert_eq!(durations(&agent, &lead).await, (2400..2500).collect::<Vec<_>>());
    let operator = Browser::of(&process, "operator").await;
    operator.act("/activity", &[("offset", "0")]).await;
    operator.page_with("/activity", "Records read: 2,501 of 2,501. Added to feeds: 2,400.").await;
    assert_eq!((installation.count("dead_letters").await, kafka.committed(0)), (1, 2500));
}

#[tokio::test]
async fn a_replay_that_cannot_start_says_why_and_a_running_one_can_be_cancelled() {
    let (_cluster, kafka) = mock(1);
    let (installation, mut process) = Installation::up(&kafka.settings()).await;
    assert!(
        installation
            .refusal(&["replay", "--offset", "0", "--partition", "7"], "")
            .contains("no such topic or partition")
    );
    assert!(installation.refusal(&["replay", "--from", "yesterday"], "").contains("Give a date"));
    process.stop(Signal::SIGTERM).await;

    let web = installation.start("serve").await;
    assert_eq!(Browser::of(&web, "admin").await.submit("/activity", &[("offset", "0")]).await.status, 403);
    let operator = Browser::of(&web, "operator").await;
    assert!(
        operator
            .submit("/activity", &[("from", ""), ("offset", "")])
            .await
            .text
            .contains("REPLAY_START_UNCLEAR")
    );
    operator.act("/activity", &[("from", "2026-08-05T09:00")]).await;
    assert_eq!(operator.submit("/activity", &[("offset", "0")]).await.status, 409);
    let running = installation
        .texts("SELECT id::text FROM replays WHERE scope -> 'start' ->> 'time' = '2026-08-05T02:00:00Z'")
        .await;
    operator.act(&format!("/activity/replays/{}/cancel", running[0]), &[]).await;
    assert!(operator.page("/activity").await.contains(">Cancelled<"));
}

#[tokio::test]
async fn the_page_shows_each_partitions_lag_and_the_skips_by_reason() {
    let (_cluster, kafka) = mock(1);
    let (installation, process) = Installation::up(&kafka.settings()).await;
    let (_, investor) = linked_lead(&process.api("agent")).await;
    kafka.send_views(0, (0..3).map(|index| view(&uuid(), index)));
    kafka.wait_for_commit(0, 3).await;
    let operator = Browser::of(&process, "operator").await;
    assert!(
        operator
            .page("/activity")
            .await
            .contains("The investor has no active lead</td><td class=\"number\">3<")
    );

    let mut stuck = installation.sql.begin().await.unwrap();
    sqlx::query("SELECT FROM leads FOR UPDATE").execute(&mut *stuck).await.unwrap();
    kafka.send_views(0, (0..17).map(|index| view(&investor, index)));
    operator.page_with("/activity", ">17</td>").await;
}

#[tokio::test]
async fn a_barred_tenant_receives_no_activity() {
    let (installation, process) = Installation::up("").await;
    let (lead, investor) = linked_lead(&process.api("stranger")).await;
    let operator = Browser::of(&process, "operator").await;
    assert_eq!(
        Browser::of(&process, "stranger").await.submit("/activity/tenants/acme/bar", &[]).await.status,
        403
    );
    for (action, seconds) in [("bar", 1), ("admit", 2)] {
        operator.act(&format!("/activity/tenants/rival/{action}"), &[]).await;
        deliver(&installation, &process.api("operator"), VIEWS, &[view(&investor, seconds)]).await;
    }
    assert_eq!(durations(&process.api("stranger"), &lead).await, [2]);
}
