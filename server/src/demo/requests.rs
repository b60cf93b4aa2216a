//! The demo's opportunities, and the requests that its clients send about them.

use anyhow::Result;
use domain::{
    ids::OpportunityId,
    input::Checked,
    intake::{InterestInput, OpportunityInput},
};
use store::{
    Actor, Db,
    intake::{Intake, IntentKey, opportunities},
};

use super::clients;

const OPPORTUNITIES: [(&str, &str); 2] = [
    ("Mekong Riverside, second phase", "One to three rooms on the river in Vientiane, ready next year."),
    ("Phousi View townhouses", "Eight townhouses in Luang Prabang."),
];
/// Days ago, the client, and what they write.
const REQUESTS: [(i64, usize, &str); 5] = [
    (9, 3, "Is there a payment plan?"),
    (5, 5, ""),
    (2, 1, "Could I see a two-room flat when I visit next month?"),
    (1, 18, "Please send me the floor plans."),
    (0, 0, "Is the corner flat on the top floor still free?"),
];

pub async fn open(db: &Db, admin: &Actor) -> Result<Vec<OpportunityId>> {
    let mut ids = Vec::new();
    for (title, description) in OPPORTUNITIES {
        let input = OpportunityInput { title: Some(title.into()), description: Some(description.into()) };
        ids.push(opportunities::create(db, admin, &Checked::new(input)).await?);
    }
    Ok(ids)
}

pub async fn submit(intake: &Intake, opportunities: &[OpportunityId], days_ago: i64) -> Result<()> {
    for (_, client, message) in REQUESTS.into_iter().filter(|&(day, ..)| day == days_ago) {
        let lead = clients::lead(client);
        let opportunity_id = Some(opportunities[client % opportunities.len()].to_string());
        let input = InterestInput {
            opportunity_id,
            name: lead.name,
            email: lead.email,
            phone: lead.phone,
            message: domain::text::present(Some(message)),
            consent: Some(true),
            marketing_consent: None,
            visitor_id: None,
        };
        intake.submit(IntentKey::None, &Checked::new(input), None).await?;
    }
    Ok(())
}
