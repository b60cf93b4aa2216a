//! Jobs that run out of attempts.

use std::sync::atomic::Ordering;

use crate::support::{browser::Browser, campaigns::*, intake::*, smtp::MailServer, *};

/// Ends the job's backoffs until it has given up.
async fn hurry_to_dead_letter(installation: &Installation) {
    until("a dead letter", async || {
        installation
            .execute("UPDATE apalis.jobs SET run_at = now() - interval '1 s' WHERE run_at > now()")
            .await;
        installation.count("dead_letters WHERE state = 'open'").await == 1
    })
    .await;
}

#[tokio::test]
async fn a_job_out_of_attempts_waits_in_the_console_with_every_attempt() {
    let mail = MailServer::start().await;
    mail.refuses.store(true, Ordering::SeqCst);
    let desk = Desk::open(&mail.settings).await;
    desk.ask("a").await;
    hurry_to_dead_letter(&desk.installation).await;
    let letter = desk.process.api("admin").list("/dead-letters?source=job").await.remove(0);
    let admin = Browser::of(&desk.process, "admin").await;
    let path = format!("/dead-letters/{}", text(&letter["id"]));
    assert_eq!(admin.page(&path).await.matches("The mail server answered 451.").count(), 1 + 5);

    admin.act(&format!("{path}/reprocess"), &[]).await;
    admin.page_with(&path, "Failed again").await;
    mail.refuses.store(false, Ordering::SeqCst);
    admin.act(&format!("{path}/reprocess"), &[]).await;
    admin.page_with(&path, ">Done<").await;
    assert_eq!(mail.mails.lock().unwrap().len(), 1);
    assert!(!desk.process.output().contains("acme.example"));
}

#[tokio::test]
async fn discarding_a_jobs_dead_letter_ends_its_work() {
    let (installation, process) = Installation::up("").await;
    installation.execute("ALTER TABLE deliveries ADD CHECK (false)").await;
    let campaign = Campaign::approved(&process, json!({})).await;
    campaign.add_buyers(&numbers(0..2)).await;
    hurry_to_dead_letter(&installation).await;
    let admin = process.api("admin");
    let letter = admin.list("/dead-letters").await.remove(0);
    assert_eq!(letter["cause"], "JOB_FAILED/prepare_run");
    let page =
        Browser::of(&process, "admin").await.page(&format!("/dead-letters/{}", text(&letter["id"]))).await;
    assert!(page.contains("This affects up to 2 people."));
    admin
        .post(&format!("/dead-letters/{}/discard", text(&letter["id"])), json!({ "reason": "Too late" }))
        .await
        .expect(200);
    assert_eq!(column(&campaign.runs().await, "status"), ["CANCELLED"; 2]);
}

#[tokio::test]
async fn discarding_a_send_leaves_no_message_unaccounted_for() {
    let studio = Studio::open("window = 2").await;
    studio
        .installation
        .execute("ALTER TABLE deliveries ADD CONSTRAINT stuck CHECK (state IN ('queued', 'sending'))")
        .await;
    let campaign = studio.campaign(json!({})).await;
    campaign.add_buyers(&numbers(0..3)).await;
    hurry_to_dead_letter(&studio.installation).await;
    studio.installation.execute("ALTER TABLE deliveries DROP CONSTRAINT stuck").await;
    let discard = format!("/dead-letters/{}/discard", studio.installation.id("dead_letters").await);
    studio.process.api("admin").post(&discard, json!({ "reason": "Too late" })).await.expect(200);
    assert_eq!(
        (counts(&campaign.run("D0", "CANCELLED").await), studio.texted("D0")),
        ([0, 0, 2, 1], numbers(0..2))
    );
}

#[tokio::test]
async fn a_job_that_ends_during_a_slow_fetch_is_recorded_as_done() {
    let (installation, process) = Installation::up("").await;
    let (_, investor) = storefront::linked_lead(&process.api("agent")).await;
    // While the job runs, a fetch outlasts both the job and the time to the worker's next heartbeat.
    let slow_fetch = "ALTER FUNCTION apalis.get_jobs RENAME TO get_jobs_at_once;
        CREATE FUNCTION apalis.get_jobs(worker text, queue text, count integer) RETURNS SETOF apalis.jobs AS $$
            SELECT pg_sleep(6) FROM apalis.jobs WHERE job_type = queue AND queue = 'write_activity' AND status IN ('Queued', 'Running');
            SELECT * FROM apalis.get_jobs_at_once(worker, queue, count)
        $$ LANGUAGE sql";
    installation.execute(slow_fetch).await;
    storefront::deliver(
        &installation,
        &process.api("operator"),
        storefront::VIEWS,
        &[storefront::view(&investor, 1)],
    )
    .await;

    installation
        .wait_for_count("apalis.jobs WHERE job_type = 'write_activity' AND status <> 'Done'", 0)
        .await;
}
