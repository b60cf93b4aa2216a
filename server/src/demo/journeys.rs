//! The demo's journey: shoppers leave baskets, and those who are reminded buy more often.

use anyhow::Result;
use chrono::TimeDelta;
use domain::{ids::CampaignId, input::Checked, journeys::CustomerEventInput};
use rand::{RngExt, rngs::StdRng};
use serde_json::json;
use store::{Db, access, campaign_lifecycle, customer_events, journeys, sms::sandbox};

use super::{MARKETER, OPERATOR, SECOND_MARKETER};

/// Of the last days of its history. They are enough for a verdict, whoever falls into the holdout.
pub const DAYS: i64 = 6;
const BASKETS_A_DAY: i64 = 100;
const BUYS_ANYWAY: f64 = 0.06;
const CLICKS: f64 = 0.36;
const BUYS_AFTER_A_CLICK: f64 = 0.7;

pub async fn start(db: &Db) -> Result<CampaignId> {
    let definition = json!({
        "name": "Abandoned basket",
        "trigger": { "kind": "event", "name": "basket_left", "variables": ["item"] },
        "goal": { "kind": "event", "name": "purchased", "withinDays": 3 },
        "holdoutPercent": 25,
        "maxRecipientsPerDay": 500,
        "steps": [
            {
                "key": "reminder", "afterHours": 0, "trackLinks": true,
                "content": "Hi {{name|there}}, your {{item|order}} is still in your basket: https://storefront.example/basket",
                "translations": { "lo": "ສິນຄ້າຂອງທ່ານຍັງຢູ່ໃນກະຕ່າ: https://storefront.example/basket" },
                "variants": [{ "content": "Free delivery today on your {{item|order}}: https://storefront.example/basket" }],
            },
            {
                "key": "last call", "afterHours": 48, "onlyIf": { "kind": "not_clicked" },
                "content": "We can keep your {{item|order}} for one more day, {{name|friend}}.",
            },
        ],
    });
    let marketer = access::act_as_sandbox_user(db, MARKETER).await?;
    let id = journeys::create(db, &marketer, &Checked::new(serde_json::from_value(definition)?)).await?;
    campaign_lifecycle::submit(db, &marketer, id).await?;
    campaign_lifecycle::approve(db, &access::act_as_sandbox_user(db, SECOND_MARKETER).await?, id, Some(1))
        .await?;
    Ok(id)
}

fn shopper(days_ago: i64, basket: i64) -> String {
    format!("8562077{:06}", days_ago * 1000 + basket)
}

/// Today's baskets, and what yesterday's shoppers did about theirs.
pub async fn day(db: &Db, days_ago: i64, random: &mut StdRng) -> Result<()> {
    let operator = access::act_as_sandbox_user(db, OPERATOR).await?;
    let event = |name: &str, isdn: String| CustomerEventInput {
        id: Some(format!("{name} {isdn}")),
        name: Some(name.to_owned()),
        isdn: Some(isdn),
        ..CustomerEventInput::default()
    };
    let mut events = Vec::new();
    for basket in (0..BASKETS_A_DAY).filter(|_| days_ago < DAYS) {
        let isdn = shopper(days_ago + 1, basket);
        let has_clicked = random.random_bool(CLICKS) && click(db, &operator, &isdn).await?;
        if random.random_bool(if has_clicked { BUYS_AFTER_A_CLICK } else { BUYS_ANYWAY }) {
            let at = operator.now - TimeDelta::minutes(random.random_range(0..600));
            events
                .push(CustomerEventInput { occurred_at: Some(at.to_rfc3339()), ..event("purchased", isdn) });
        }
    }
    for basket in 0..BASKETS_A_DAY {
        let name = ["Noy", "Khamla", "Lan", "Keo"][basket as usize % 4];
        let item = ["air conditioner", "rice cooker", "sofa"][basket as usize % 3];
        events.push(CustomerEventInput {
            language: (basket % 5 == 0).then(|| "lo".to_owned()),
            variables: Some([("name".to_owned(), name.into()), ("item".to_owned(), item.into())].into()),
            ..event("basket_left", shopper(days_ago, basket))
        });
    }
    customer_events::receive(db, &operator, events).await?;
    Ok(())
}

/// Returns false for a shopper who was sent no link.
async fn click(db: &Db, operator: &store::Actor, isdn: &str) -> Result<bool> {
    let messages = sandbox::messages(db, operator, &domain::phone::Isdn::stored(isdn.to_owned())).await?;
    let link =
        messages.iter().find_map(|message| message.text.split_once("/l/")?.1.split_whitespace().next());
    let Some(link) = link else { return Ok(false) };
    journeys::links::follow(db, link, true).await?;
    Ok(true)
}
