use std::time::Duration;

use domain::sms::Submission;

use super::fixture::*;
use crate::{Error, jobs, queue::Job};

#[tokio::test]
async fn a_run_has_one_worker_and_the_sweep_leaves_it_alone() {
    let fixture = Fixture::new().await;
    let run = fixture.run_ready_to_send(0..2).await;
    assert_eq!(jobs::due_sends(&fixture.db, &fixture.tenant).await.unwrap(), [Job::SendRun(run)]);

    let first = fixture.claim(run).await.unwrap();
    assert!(fixture.claim(run).await.is_none());
    assert_eq!(jobs::due_sends(&fixture.db, &fixture.tenant).await.unwrap(), []);
    first.end_turn().await.unwrap();
    assert!(fixture.claim(run).await.is_some());
}

#[tokio::test]
async fn a_worker_that_stalled_past_its_lease_records_its_answers_and_takes_no_more() {
    let fixture = Fixture::new().await;
    let run = fixture.run_ready_to_send(0..2).await;
    let mut stalled = fixture.claim(run).await.unwrap();
    let message = fixture.take(&mut stalled, 1).await.remove(0);
    fixture.let_leases_end().await;
    let _successor = fixture.claim(run).await.unwrap();

    let late = stalled.record(fixture.gateway().await, &[answer(message, Submission::Accepted)]).await;
    assert!(matches!(late, Err(Error::LeaseLost)));
    assert!(matches!(stalled.next_messages(None, 1).await, Err(Error::LeaseLost)));
    assert_eq!(fixture.message_states().await, ["sent", "queued"]);
}

#[tokio::test]
async fn a_shortened_lease_ends_for_its_holder_no_later_than_for_the_database() {
    let mut fixture = Fixture::new().await;
    let run = fixture.run_ready_to_send(0..1).await;
    fixture.db.timing.lease = Duration::from_millis(50);
    let first = fixture.claim(run).await.unwrap();
    while fixture.claim(run).await.is_none() {}
    assert!(!first.lease.is_live());
}
