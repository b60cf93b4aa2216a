use domain::{
    access::Permission,
    campaigns::{CampaignInput, CampaignStatus, CampaignTransition, Definition},
    fault::Code,
    ids::{CampaignId, UserId},
    input::Checked,
};
use serde_json::json;
use sqlx::PgConnection;
use uuid::Uuid;

use super::{Campaign, lock, replace::give_back, transition};
use crate::{
    Actor, Db, Error, Result,
    audit::{self, Action},
};

pub async fn create(db: &Db, actor: &Actor, input: &Checked<CampaignInput>) -> Result<CampaignId> {
    actor.require(Permission::RunCampaigns)?;
    let mut tx = actor.begin_change(db).await?;
    let (name, definition) = input.definition(&actor.tenant.wording(), actor.tenant.zone)?;
    definition.check_send_time(actor.now)?;
    let id = insert(&mut tx, actor, &name, &definition, None).await?;
    actor.commit_with(tx, id).await
}

/// A draft with the same texts and limits, and with no list and no send time.
pub async fn duplicate(db: &Db, actor: &Actor, id: CampaignId) -> Result<CampaignId> {
    let mut tx = actor.begin_change(db).await?;
    let original = lock(&mut tx, actor, id).await?;
    let definition = Definition { send_at: None, ..original.definition };
    let copy = insert(&mut tx, actor, &original.name, &definition, None).await?;
    // A copy is no way round the second person.
    add_contributors(&mut tx, copy, &original.contributors).await?;
    actor.commit_with(tx, copy).await
}

pub(crate) async fn insert(
    tx: &mut PgConnection,
    actor: &Actor,
    name: &str,
    definition: &Definition,
    replaces: Option<&Campaign>,
) -> Result<CampaignId> {
    let id = CampaignId(Uuid::now_v7());
    sqlx::query!(
        "INSERT INTO campaigns (id, tenant_id, name, replaces, family_id, is_journey) VALUES ($1, $2, $3, $4, $5, $6)",
        id.0,
        actor.tenant.id.0,
        name,
        replaces.map(|old| old.id.0),
        replaces.map_or(id.0, |old| old.family), definition.journey.is_some()
    )
    .execute(&mut *tx)
    .await?;
    add_revision(tx, actor, id, definition).await?;
    add_contributors(tx, id, &[actor.id]).await?;
    let detail = json!({ "revision": 1, "replaces": replaces.map(|old| &old.name) });
    audit::record(tx, actor, Action::CampaignCreated, Some(id.0), detail).await?;
    Ok(id)
}

pub async fn update(db: &Db, actor: &Actor, id: CampaignId, input: &Checked<CampaignInput>) -> Result<()> {
    let mut tx = actor.begin_change(db).await?;
    let before = lock(&mut tx, actor, id).await?;
    if before.definition.journey.is_some() {
        return Err(Error::NotFound);
    }
    actor.check_version(&before.version())?;
    let wording = actor.tenant.wording_with(before.definition.footer.clone());
    let (name, definition) = input.definition(&wording, actor.tenant.zone)?;
    save(&mut tx, actor, &before, &name, &definition).await?;
    Ok(tx.commit().await?)
}

/// A changed definition is a new revision, which needs a new approval. A name changes no state.
/// From the first cohort or entry on, only the name may change.
pub(crate) async fn save(
    tx: &mut PgConnection,
    actor: &Actor,
    before: &Campaign,
    name: &str,
    definition: &Definition,
) -> Result<()> {
    let (kind, locked) = match definition.journey {
        Some(_) => ("/trigger/kind", Code::JourneyLocked.fault()),
        None => ("/type", Code::Cam2TemplateLocked.at("/actionChains")),
    };
    if definition.takes_list() != before.definition.takes_list()
        && (before.list_author.is_some() || before.replaces.is_some())
    {
        return Err(Error::Conflict(Code::CampaignTypeLocked.at(kind)));
    }
    let is_revised = *definition != before.definition;
    if is_revised && before.locked {
        return Err(Error::Conflict(locked));
    } else if is_revised {
        definition.check_send_time(actor.now)?;
        revise(tx, actor, before, definition).await?;
    }
    sqlx::query!("UPDATE campaigns SET name = $2 WHERE id = $1", before.id.0, name).execute(&mut *tx).await?;
    let detail = json!({ "revision": before.revision + i32::from(is_revised) });
    audit::record(tx, actor, Action::CampaignEdited, Some(before.id.0), detail).await
}

/// Only a draft, which has sent nothing but tests.
pub async fn delete(db: &Db, actor: &Actor, id: CampaignId) -> Result<()> {
    let mut tx = actor.begin_change(db).await?;
    let campaign = lock(&mut tx, actor, id).await?;
    if campaign.status != CampaignStatus::Draft {
        return Err(Error::Conflict(campaign.status.refusal()));
    }
    let deletions = [
        sqlx::query!(
            "DELETE FROM cohort_members
             WHERE family_id = $1 AND cohort_id IN (SELECT id FROM cohorts WHERE campaign_id = $1)",
            id.0
        ),
        sqlx::query!("DELETE FROM cohorts WHERE campaign_id = $1", id.0),
        sqlx::query!("DELETE FROM messages WHERE campaign_id = $1 AND kind = 'test'", id.0),
        sqlx::query!("DELETE FROM campaign_scans WHERE campaign_id = $1", id.0),
        sqlx::query!("DELETE FROM journey_inputs WHERE campaign_id = $1", id.0),
        sqlx::query!("DELETE FROM journey_refusals WHERE campaign_id = $1", id.0),
        sqlx::query!("DELETE FROM campaign_revisions WHERE campaign_id = $1", id.0),
        sqlx::query!("DELETE FROM notifications WHERE subject_id = $1", id.0),
        sqlx::query!("DELETE FROM campaigns WHERE id = $1", id.0),
    ];
    for deletion in deletions {
        deletion.execute(&mut *tx).await?;
    }
    audit::record(&mut tx, actor, Action::CampaignDeleted, Some(id.0), json!({ "name": campaign.name }))
        .await?;
    Ok(tx.commit().await?)
}

pub(crate) async fn revise(
    tx: &mut PgConnection,
    actor: &Actor,
    before: &Campaign,
    definition: &Definition,
) -> Result<()> {
    return_to_draft(tx, actor, before, definition).await?;
    add_contributors(tx, before.id, &[actor.id]).await
}

/// Makes the next revision, so that nobody can approve from a page that showed the one before.
pub(crate) async fn return_to_draft(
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
    forget_approval_requests(tx, before.id).await?;
    if give_back(tx, before).await? || !definition.takes_sales() {
        sqlx::query!("DELETE FROM campaign_scans WHERE campaign_id = $1", before.id.0)
            .execute(&mut *tx)
            .await?;
    }
    add_revision(tx, actor, before.id, definition).await
}

/// Nobody is asked for an approval that can no longer be given.
pub(crate) async fn forget_approval_requests(tx: &mut PgConnection, id: CampaignId) -> Result<()> {
    sqlx::query!("DELETE FROM notifications WHERE subject_id = $1 AND kind = 'approval_asked'", id.0)
        .execute(tx)
        .await?;
    Ok(())
}

/// Writes the footer that the draft shows into its revision. One that an approver has read is left as it is.
pub(crate) async fn fix_footer(tx: &mut PgConnection, actor: &Actor, draft: &Campaign) -> Result<()> {
    let fixed = sqlx::query!(
        "UPDATE campaign_revisions SET definition = $3
         WHERE campaign_id = $1 AND revision = $2 AND (decision IS NULL OR definition ->> 'footer' IS NOT DISTINCT FROM $4)",
        draft.id.0,
        draft.revision,
        serde_json::to_value(&draft.definition)?,
        draft.definition.footer
    );
    if fixed.execute(&mut *tx).await?.rows_affected() == 0 {
        return_to_draft(tx, actor, draft, &draft.definition).await?;
    }
    Ok(())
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

async fn add_contributors(tx: &mut PgConnection, id: CampaignId, people: &[UserId]) -> Result<()> {
    let people: Vec<Uuid> = people.iter().map(|person| person.0).collect();
    sqlx::query!(
        "UPDATE campaigns SET contributors = ARRAY(SELECT DISTINCT unnest(contributors || $2)) WHERE id = $1",
        id.0,
        &people
    )
    .execute(tx)
    .await?;
    Ok(())
}
