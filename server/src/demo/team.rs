//! What the demo's agents have done in its two weeks.

use anyhow::Result;
use chrono::TimeDelta;
use domain::{
    ids::LeadId,
    input::Checked,
    lead_settings::LeadSettings,
    leads::{ContactInput, NoteInput},
    stages::StageChange,
    tasks::TaskInput,
};
use store::{
    Actor, Db, Paging, access, contacts, lead_settings,
    leads::{self, LeadFilter},
    saved_filters::{self, SavedFilterInput},
    tasks,
};

use super::{ADMIN, AGENT};

enum Deed {
    /// With the outcome and a note.
    Call(&'static str, &'static str),
    /// With the reason, if it is lost.
    Stage(&'static str, &'static str),
    /// With the hours until it is due.
    Task(&'static str, i64),
    PinnedNote(&'static str),
}

/// Days ago, the client, and what their agent does.
const DEEDS: [(i64, usize, Deed); 30] = [
    (12, 0, Deed::Call("reached", "Looking for a first flat near the river.")),
    (12, 1, Deed::Call("no_answer", "")),
    (12, 4, Deed::Call("reached", "Buys to let. Wants yields.")),
    (11, 1, Deed::Call("reached", "")),
    (11, 2, Deed::Call("reached", "Needs three rooms for the family.")),
    (10, 6, Deed::Call("reached", "")),
    (10, 8, Deed::Call("reached", "")),
    (9, 3, Deed::Call("reached", "Explained the payment plan.")),
    (9, 9, Deed::Call("reached", "")),
    (8, 2, Deed::Stage("viewing", "")),
    (8, 10, Deed::Call("no_answer", "")),
    (7, 4, Deed::Stage("viewing", "")),
    (7, 12, Deed::Call("reached", "")),
    (6, 6, Deed::Stage("offer", "")),
    (6, 9, Deed::Stage("lost", "Bought elsewhere")),
    (5, 13, Deed::Call("reached", "")),
    (4, 5, Deed::Call("reached", "Will come with her sister.")),
    (4, 12, Deed::Stage("won", "")),
    (3, 1, Deed::PinnedNote("Relocating from Hanoi in spring. Prefers to be called after 17:00.")),
    (3, 4, Deed::Call("reached", "Asked for the rental contract.")),
    (3, 4, Deed::Stage("offer", "")),
    (3, 10, Deed::Task("Send the brochure", 24)),
    (2, 2, Deed::Call("reached", "Liked the garden. Talks to the bank next.")),
    (2, 2, Deed::Task("Ask what the bank said", 46)),
    (2, 1, Deed::Call("reached", "Will be in town on the 14th.")),
    (1, 0, Deed::PinnedNote("Wants a river view and parking.")),
    (1, 0, Deed::Call("reached", "Viewing agreed for Saturday.")),
    (1, 0, Deed::Stage("viewing", "")),
    (1, 0, Deed::Task("Show Mekong Riverside", 72)),
    (1, 6, Deed::Task("Get the signed offer", 50)),
];

pub async fn set_up(db: &Db, admin: &Actor) -> Result<()> {
    let settings =
        LeadSettings { cold_after_days: 10, keeps_unmatched_activity: true, ..LeadSettings::default() };
    lead_settings::save(db, admin, &Checked::new(settings)).await?;
    let filter =
        LeadFilter { status: Some("active".into()), city: Some("Vientiane".into()), ..LeadFilter::default() };
    let saved = SavedFilterInput { name: Some("Looking in Vientiane".into()), filter };
    saved_filters::save(db, &access::act_as_sandbox_user(db, AGENT).await?, &Checked::new(saved)).await?;
    Ok(())
}

/// `leads` has each client's, as far as they have been made.
pub async fn work(db: &Db, leads: &[LeadId], days_ago: i64) -> Result<()> {
    let admin = access::act_as_sandbox_user(db, ADMIN).await?;
    let text = |text: &str| domain::text::present(Some(text));
    for (_, client, deed) in DEEDS.iter().filter(|&&(day, ..)| day == days_ago) {
        let lead = leads[*client];
        let agent = leads::get(db, &admin, lead).await?.agent_email;
        let agent = &access::act_as_sandbox_user(db, agent.as_deref().unwrap_or(AGENT)).await?;
        match *deed {
            Deed::Call(outcome, note) => {
                let call = ContactInput {
                    channel: text("call"),
                    outcome: text(outcome),
                    note: text(note),
                    ..ContactInput::default()
                };
                contacts::log(db, agent, lead, &Checked::new(call)).await?;
            }
            Deed::Stage(stage, reason) => {
                leads::set_stage(
                    db,
                    agent,
                    lead,
                    &Checked::new(StageChange { stage: text(stage), reason: text(reason), from: None }),
                )
                .await?;
            }
            Deed::Task(title, hours) => {
                let due_at = (agent.now + TimeDelta::hours(hours)).format("%Y-%m-%dT%H:00:00Z").to_string();
                let task =
                    TaskInput { title: text(title), due_at: Some(due_at), remind_minutes_before: None };
                tasks::plan(db, agent, lead, &Checked::new(task)).await?;
            }
            Deed::PinnedNote(note) => {
                leads::add_note(db, agent, lead, &Checked::new(NoteInput { text: text(note) })).await?;
                for newest in leads::notes(db, agent, lead, false, &Paging::first(1)).await?.items {
                    leads::pin_note(db, agent, lead, newest.id, true).await?;
                }
            }
        }
    }
    Ok(())
}
