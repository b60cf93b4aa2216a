//! Writing a journey.

use domain::{
    access::Permission,
    ids::CampaignId,
    input::Checked,
    journeys::{JourneyInput, Surroundings},
};
use sqlx::PgConnection;

use crate::{Actor, Db, Error, Result, campaigns, customer_events};

pub async fn create(db: &Db, actor: &Actor, input: &Checked<JourneyInput>) -> Result<CampaignId> {
    actor.require(Permission::RunCampaigns)?;
    let mut tx = actor.begin_change(db).await?;
    let (name, definition) = input.definition(&around(db, &mut tx, actor, input.with_faults().0).await?)?;
    let id = campaigns::insert(&mut tx, actor, &name, &definition, None).await?;
    actor.commit_with(tx, id).await
}

/// Once somebody has entered, only the name may change, so that everyone finishes what they entered.
pub async fn update(db: &Db, actor: &Actor, id: CampaignId, input: &Checked<JourneyInput>) -> Result<()> {
    let mut tx = actor.begin_change(db).await?;
    let before = campaigns::lock(&mut tx, actor, id).await?;
    let journey = before.definition.journey.as_ref().ok_or(Error::NotFound)?;
    actor.check_version(&before.version())?;
    let mut around = around(db, &mut tx, actor, input.with_faults().0).await?;
    around.wording.footer.clone_from(&before.definition.footer);
    // Events that have come since it was written must not keep it from being renamed.
    if let Some(seen) = around.event_variables.as_mut().filter(|_| before.locked) {
        seen.extend(journey.columns().into_iter().map(String::from));
    }
    let (name, definition) = input.definition(&around)?;
    campaigns::save(&mut tx, actor, &before, &name, &definition).await?;
    Ok(tx.commit().await?)
}

/// For the editor, which says what a text may use.
pub async fn surroundings(db: &Db, actor: &Actor, input: &JourneyInput) -> Result<Surroundings> {
    actor.require(Permission::RunCampaigns)?;
    around(db, &mut *db.pool.acquire().await?, actor, input).await
}

async fn around(db: &Db, tx: &mut PgConnection, actor: &Actor, input: &JourneyInput) -> Result<Surroundings> {
    let tenant = &actor.tenant;
    let event_variables = match input.trigger_event() {
        Some(event) => customer_events::variables_of(tx, &tenant.id, &event).await?,
        None => None,
    };
    Ok(Surroundings {
        wording: tenant.wording(),
        lead_fields: tenant.lead_fields.iter().map(|field| field.key.clone()).collect(),
        stages: tenant.stages.clone(),
        has_ocs: tenant.has_ocs,
        has_sales_database: tenant.scan.is_some(),
        site: db.link_site.as_deref().map(String::from),
        event_variables,
    })
}
