//! The doorbell of open pages. What a page does with it is in `end2end/tests/conversations.spec.ts`.

use nix::sys::signal::Signal;

use crate::support::{
    browser::Browser, campaigns::*, doorbell::Doorbell, doubles::reply, postgres, storefront::*,
    texting::Client, *,
};

#[tokio::test]
async fn a_change_in_one_process_rings_the_pages_of_another_that_may_see_it() {
    let studio = Studio::open("").await;
    let (process, installation) = (&studio.process, &studio.installation);
    let client = Client::new(process, 1).await;
    let (lead, investor) = linked_lead(&client.agent).await;
    let mut other = installation.start("serve").await;
    let (agent, colleague) = (Browser::of(&other, "agent").await, Browser::of(&other, "agent2").await);
    assert_eq!(colleague.get(&format!("/fn/events?lead={lead}")).await.status, 404);
    let mut of_colleague = Doorbell::of(&colleague, "").await;

    let mut timeline = Doorbell::of(&agent, &format!("lead={lead}")).await;
    deliver(installation, &process.api("operator"), VIEWS, &[view(&investor, 1)]).await;
    timeline.wait_for("timeline").await;
    let kinds = ["messages", "inbox", "today", "notifications"];
    let mut doorbells = Vec::new();
    for _ in kinds {
        doorbells.push(Doorbell::of(&agent, &format!("lead={}", client.id)).await);
    }
    reply(process, &client.number, "Hello").await;
    for (doorbell, kind) in doorbells.iter_mut().zip(kinds) {
        doorbell.wait_for(kind).await;
    }

    let theirs = json!({ "name": "Theirs", "agentEmail": "agent2@acme.example" });
    process.api("admin").create("/leads", theirs).await;
    assert!(!of_colleague.wait_for("notifications").await.contains("inbox"));
    assert!(other.stop(Signal::SIGTERM).await.success());
    timeline.wait_for_end().await;
}

/// A page fetches its parts whenever it has a new stream, so no change in between is missed.
#[tokio::test]
async fn a_restart_of_the_database_ends_the_stream_and_the_next_one_works() {
    let database = postgres::Server::start();
    postgres::back_up(&Installation::new("").await)(&database.url);
    let installation = Installation::at(database.url.clone(), "");
    let process = installation.start("serve").await;
    let (lead, _) = linked_lead(&process.api("agent")).await;
    let (agent, query) = (Browser::of(&process, "agent").await, format!("lead={lead}"));
    let doorbell = Doorbell::of(&agent, &query).await;
    database.restart();
    doorbell.wait_for_end().await;
    let mut doorbell = Doorbell::of(&agent, &query).await;
    process.api("agent").create(&format!("/leads/{lead}/notes"), json!({ "text": "A note" })).await;
    doorbell.wait_for("timeline").await;
}
