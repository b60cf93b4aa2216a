use domain::{
    access::Permission,
    campaigns::{CampaignInput, CampaignTransition, Definition},
    fault::Code,
    ids::CampaignId,
    input::Checked,
};
use serde_json::json;
use sqlx::PgConnection;
use uuid::Uuid;

use super::{Campaign, lock, read, transition};
use crate::{
    Actor, Db, Error, Result,
    audit::{self, Action},
};

pub async fn create(db: &Db, actor: &Actor, input: &Checked<CampaignInput>) -> Result<Campaign> {
    actor.require(Permission::RunCampaigns)?;
    let (name, definition) = input.definition(&actor.tenant.wording(), actor.tenant.zone)?;
    let mut tx = actor.begin_change(db).await?;
    let campaign = insert(&mut tx, actor, &name, &definition, None).await?;
    tx.commit().await?;
    Ok(campaign)
}

pub(super) async fn insert(
    tx: &mut PgConnection,
    actor: &Actor,
    name: &str,
    definition: &Definition,
    replaces: Option<&Campaign>,
) -> Result<Campaign> {
    let id = CampaignId(Uuid::now_v7());
    sqlx::query!(
        "INSERT INTO campaigns (id, tenant_id, name, replaces, family_id) VALUES ($1, $2, $3, $4, $5)",
        id.0,
        actor.tenant.id.0,
        name,
        replaces.map(|old| old.id.0),
        replaces.map_or(id.0, |old| old.family)
    )
    .execute(&mut *tx)
    .await?;
    add_revision(tx, actor, id, definition).await?;
    audit::record(
        tx,
        actor,
        Action::CampaignCreated,
        Some(id.0),
        json!({ "revision": 1, "replaces": replaces.map(|old| &old.name) }),
    )
    .await?;
    read::one(tx, actor, id).await
}

/// An edit is a new revision, which needs a new approval. From the first cohort on, only the name may change.
pub async fn update(
    db: &Db,
    actor: &Actor,
    id: CampaignId,
    input: &Checked<CampaignInput>,
) -> Result<Campaign> {
    let mut tx = actor.begin_change(db).await?;
    let before = lock(&mut tx, actor, id).await?;
    let (name, definition) = input.definition(&actor.tenant.wording(), actor.tenant.zone)?;
    if definition.campaign_type != before.definition.campaign_type
        && (before.list_author.is_some() || before.replaces.is_some())
    {
        return Err(Error::Conflict(Code::CampaignTypeLocked.at("/type")));
    }
    if before.locked && definition != before.definition {
        return Err(Error::Conflict(Code::Cam2TemplateLocked.at("/actionChains")));
    }
    sqlx::query!("UPDATE campaigns SET name = $2 WHERE id = $1", id.0, name).execute(&mut *tx).await?;
    if !before.locked {
        revise(&mut tx, actor, &before, &definition).await?;
    }
    let campaign = read::one(&mut tx, actor, id).await?;
    audit::record(
        &mut tx,
        actor,
        Action::CampaignEdited,
        Some(id.0),
        json!({ "revision": campaign.revision }),
    )
    .await?;
    tx.commit().await?;
    Ok(campaign)
}

pub(crate) async fn revise(
    tx: &mut PgConnection,
    actor: &Actor,
    before: &Campaign,
    definition: &Definition,
) -> Result<()> {
    before.status.check(CampaignTransition::Edit).map_err(Error::Conflict)?;
    transition(tx, before.id, CampaignTransition::Edit).await?;
    sqlx::query!(
        "UPDATE campaigns SET revision = revision + 1, submitted_by = NULL, approved_by = NULL, approved_at = NULL
         WHERE id = $1",
        before.id.0
    )
    .execute(&mut *tx)
    .await?;
    if definition.is_one_time() {
        sqlx::query!("DELETE FROM campaign_scans WHERE campaign_id = $1", before.id.0)
            .execute(&mut *tx)
            .await?;
    }
    add_revision(tx, actor, before.id, definition).await
}

async fn add_revision(
    tx: &mut PgConnection,
    actor: &Actor,
    id: CampaignId,
    definition: &Definition,
) -> Result<()> {
    sqlx::query!(
        "INSERT INTO campaign_revisions (campaign_id, revision, definition, author_id)
         SELECT id, revision, $2, $3 FROM campaigns WHERE id = $1",
        id.0,
        serde_json::to_value(definition)?,
        actor.id.0
    )
    .execute(tx)
    .await?;
    Ok(())
}
