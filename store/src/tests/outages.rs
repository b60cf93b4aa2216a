//! What a gateway's outage costs, however long it lasts, and what a job that kills its process does.

use domain::{ids::RunId, sms::Submission};

use super::fixture::*;
use crate::{connections::health, jobs, queue::Job};

/// Gives the run so many turns, each without waiting for a rest to end. Returns how many messages were tried.
async fn try_to_send(fixture: &Fixture, run: RunId, turns: usize, submission: Submission) -> usize {
    let mut tried = 0;
    for _ in 0..turns {
        fixture.end_rests().await;
        fixture.let_leases_end().await;
        let mut claimed = fixture.claim(run).await.unwrap();
        let messages = fixture.take(&mut claimed, 1000).await;
        let answers: Vec<_> = messages.into_iter().map(|message| answer(message, submission)).collect();
        tried += answers.len();
        if !answers.is_empty() {
            claimed.record(fixture.gateway().await, &answers).await.unwrap();
        }
    }
    tried
}

async fn count(fixture: &Fixture, state: &str) -> usize {
    fixture.message_states().await.iter().filter(|found| *found == state).count()
}

#[tokio::test]
async fn unclear_answers_cost_a_hundred_recipients_at_most_until_a_person_asks_for_a_try() {
    let fixture = Fixture::new().await;
    let run = fixture.run_ready_to_send(0..300).await;
    assert_eq!(try_to_send(&fixture, run, 60, Submission::Unclear).await, 100);
    assert_eq!(
        fixture.texts("SELECT fault ->> 'code' FROM campaign_runs WHERE day = 'D0'").await,
        ["SMS_GATEWAY_HALTED"]
    );

    let campaign = fixture.texts("SELECT id::text FROM campaigns").await[0].parse().unwrap();
    health::check_again(&fixture.db, &fixture.actor("marketer").await, campaign).await.unwrap();
    try_to_send(&fixture, run, 5, Submission::Accepted).await;
    assert_eq!([count(&fixture, "sent").await, count(&fixture, "unknown").await], [200, 100]);
}

#[tokio::test]
async fn refusals_of_everything_cost_nobody() {
    for refusal in [Submission::Refused, Submission::AccountRefused] {
        let fixture = Fixture::new().await;
        let run = fixture.run_ready_to_send(0..100).await;
        assert_eq!(try_to_send(&fixture, run, 20, refusal).await, 64 + 19);
        assert_eq!(count(&fixture, "queued").await, 100);
        try_to_send(&fixture, run, 3, Submission::Accepted).await;
        assert_eq!(count(&fixture, "sent").await, 100);
    }
}

#[tokio::test]
async fn a_job_that_keeps_killing_its_process_becomes_a_dead_letter() {
    let fixture = Fixture::new().await;
    let campaign = fixture.approved_campaign(definition("text")).await;
    let job = Job::BuildCohort(fixture.upload(campaign, 1).await.unwrap());
    jobs::record_start(&fixture.db, job).await.unwrap().unwrap().record_end(&fixture.db).await.unwrap();
    for _ in 0..5 {
        assert!(jobs::record_start(&fixture.db, job).await.unwrap().is_some());
    }
    assert!(jobs::record_start(&fixture.db, job).await.unwrap().is_none());
    assert_eq!(fixture.texts("SELECT code FROM dead_letters WHERE state = 'open'").await, ["JOB_LOST"]);
}
