//! The demo's texts and replies of its last hour.

use anyhow::Result;
use domain::{
    conversations::{MessageInput, SavedReplyInput, Thread},
    ids::LeadId,
    input::Checked,
};
use store::{
    Db, access,
    conversations::{self, Inbound},
    saved_replies,
};

use super::{AGENT, MANAGER, clients, tenant_id};

pub enum Line {
    /// To the client with this index.
    Agent(usize, &'static str),
    /// From the number with this index. From 100 on they are buyers, who have no lead.
    Handset(usize, &'static str),
}

/// Each after so many seconds.
pub const LINES: [(i64, Line); 9] = [
    (0, Line::Agent(0, "Hello Khamla, does Saturday at 10 still suit you for the viewing?")),
    (0, Line::Agent(6, "Here is the payment plan that you asked for: storefront.example/plans")),
    (300, Line::Handset(100, "Can I change the delivery address?")),
    (0, Line::Handset(101, "STOP")),
    (240, Line::Handset(6, "Thank you, I will show it to the bank.")),
    (180, Line::Agent(6, "Good. I will call you once they have answered.")),
    (300, Line::Handset(102, "How do I make these stop coming to my old number?")),
    (0, Line::Handset(103, "Do you also sell flats near the river?")),
    (420, Line::Handset(0, "Yes! Could my brother come too?")),
];

const SAVED_REPLIES: [(&str, &str); 2] = [
    (
        "Missed you",
        "Hello {{firstName|there}}, this is {{agent}} of {{company}}. When is a good time to call?",
    ),
    (
        "Viewing reminder",
        "Hello {{firstName|there}}, a reminder of our viewing tomorrow. Reply here if anything has changed.",
    ),
];

pub async fn save_replies(db: &Db) -> Result<()> {
    let manager = access::act_as_sandbox_user(db, MANAGER).await?;
    for (name, text) in SAVED_REPLIES {
        let reply = SavedReplyInput { name: Some(name.into()), text: Some(text.into()), shared: true };
        saved_replies::save(db, &manager, None, &Checked::new(reply)).await?;
    }
    Ok(())
}

pub async fn say(db: &Db, leads: &[LeadId], line: &Line) -> Result<()> {
    match *line {
        Line::Agent(client, text) => {
            // Having seen nothing, it leaves the client's other reasons on Today.
            let message = MessageInput {
                text: Some(text.into()),
                seen: (client == 0).then_some(0),
                ..MessageInput::default()
            };
            let agent = access::act_as_sandbox_user(db, AGENT).await?;
            conversations::send(db, &agent, Thread::OfLead(leads[client]), &Checked::new(message)).await?;
        }
        Line::Handset(number, text) => {
            conversations::receive(
                db,
                &tenant_id(),
                &Inbound { from: &clients::phone(number), text, ..Inbound::default() },
            )
            .await?;
        }
    }
    Ok(())
}
