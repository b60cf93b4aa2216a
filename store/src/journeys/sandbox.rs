//! Lets someone in a sandbox see a journey work.

use domain::{
    ids::CampaignId,
    journeys::{CustomerEvent, HOLDOUT, TriggerKind},
    phone::Isdn,
    sms::Columns,
};
use uuid::Uuid;

use crate::{Actor, Db, Error, Result, customer_events};

const TRIES: usize = 200;

/// Makes up the trigger's event for a number outside the holdout, and returns that number. No real gateway may text it.
pub async fn fire_trigger(db: &Db, actor: &Actor, id: CampaignId) -> Result<String> {
    let (campaign, journey) = super::get(db, actor, id).await?;
    let trigger = &journey.trigger;
    let name = trigger
        .name
        .clone()
        .filter(|_| trigger.kind == TriggerKind::Event && actor.tenant.has_sandbox_gateway());
    let mut numbers = (0..TRIES).filter_map(|_| Isdn::made_up(actor.tenant.country?, rand::random()));
    let isdn = numbers.find(|isdn| journey.group_of(campaign.family, isdn.digits()) != HOLDOUT);
    let (name, isdn) = name.zip(isdn).ok_or(Error::NotFound)?;
    let passes_filter = trigger.filter.iter().map(|filter| (filter.column.clone(), filter.accepted_value()));
    let variables: Columns = passes_filter.collect();
    let number = isdn.digits().to_owned();
    let event = CustomerEvent {
        id: Uuid::now_v7().to_string(),
        name,
        isdn,
        occurred_at: None,
        language: None,
        variables,
    };
    let mut tx = actor.begin_change(db).await?;
    customer_events::store(&mut tx, &actor.tenant.id, [&event].into_iter()).await?;
    tx.commit().await?;
    Ok(number)
}
