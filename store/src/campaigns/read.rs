use domain::{
    access::Permission,
    campaigns::{CampaignStatus, Definition},
    ids::{CampaignId, UserId},
    time::Timestamp,
};
use sqlx::PgConnection;
use uuid::Uuid;

use crate::{Actor, Db, Error, Listing, Paging, Result};

#[derive(Debug, Clone)]
pub struct Campaign {
    pub id: CampaignId,
    pub name: String,
    pub status: CampaignStatus,
    pub revision: i32,
    pub definition: Definition,
    pub author: UserId,
    pub author_name: String,
    pub edited_at: Timestamp,
    pub submitted_by: Option<UserId>,
    pub approval: Option<(String, Timestamp)>,
    pub rejection_reason: Option<String>,
    /// Whether a cohort has fixed the definition for good.
    pub locked: bool,
    pub buyers: i64,
    pub sent: i64,
    /// The members of the cohorts that have a message to come.
    pub awaiting: i64,
    /// Runs that wait for a person or for an outside system.
    pub stuck_runs: i64,
    pub replaces: Option<CampaignId>,
    pub replaced_by: Option<CampaignId>,
    /// Whoever uploaded a one-time campaign's list, once it has been read.
    pub list_author: Option<UserId>,
    pub(crate) family: Uuid,
}

impl Campaign {
    /// Whoever wrote or submitted a revision, or chose its list, is not its second person.
    pub fn is_own_work(&self, actor: &Actor) -> bool {
        !actor.tenant.business.allows_self_approval
            && [Some(self.author), self.submitted_by, self.list_author].contains(&Some(actor.id))
    }
}

pub async fn get(db: &Db, actor: &Actor, id: CampaignId) -> Result<Campaign> {
    one(&mut *db.pool.acquire().await?, actor, id).await
}

pub async fn list(db: &Db, actor: &Actor, paging: &Paging) -> Result<Listing<Campaign>> {
    let campaigns = select(&mut *db.pool.acquire().await?, actor, None, paging).await?;
    paging.page(campaigns, |campaign| campaign.id, Ok)
}

/// What the approver may have seen before: the last revision that differs, or else what it replaces.
pub async fn previous_definition(db: &Db, campaign: &Campaign) -> Result<Option<Definition>> {
    let query = sqlx::query_scalar!(
        "SELECT definition FROM campaign_revisions
         WHERE (campaign_id = $1 OR campaign_id = $2) AND definition <> $3
         ORDER BY campaign_id = $1 DESC, revision DESC LIMIT 1",
        campaign.id.0,
        campaign.replaces.map(|id| id.0),
        serde_json::to_value(&campaign.definition)?
    );
    Ok(query.fetch_optional(&db.pool).await?.map(serde_json::from_value).transpose()?)
}

/// What a campaign's ceiling counts: the day's cohorts, also those of the campaigns that it replaces.
pub(crate) async fn members_of_day(
    tx: &mut PgConnection,
    family: Uuid,
    day: chrono::NaiveDate,
) -> Result<i64> {
    let query = sqlx::query_scalar!(
        r#"SELECT coalesce(sum(member_count), 0)::bigint AS "members!" FROM cohorts
           WHERE campaign_id IN (SELECT id FROM campaigns WHERE family_id = $1) AND business_date = $2 AND NOT dry_run"#,
        family,
        day
    );
    Ok(query.fetch_one(tx).await?)
}

pub(crate) async fn one(tx: &mut PgConnection, actor: &Actor, id: CampaignId) -> Result<Campaign> {
    select(tx, actor, Some(id.0), &Paging::default()).await?.pop().ok_or(Error::NotFound)
}

async fn select(
    tx: &mut PgConnection,
    actor: &Actor,
    only: Option<Uuid>,
    paging: &Paging,
) -> Result<Vec<Campaign>> {
    actor.require(Permission::RunCampaigns)?;
    let rows = sqlx::query!(
        r#"SELECT campaign.id, campaign.name, campaign.status, campaign.revision, submitted_by,
               approved_at, rejection_reason,
               revision_row.definition, revision_row.author_id, revision_row.created_at AS edited_at, author.name AS author_name,
               approver.name AS "approver_name?",
               replaces, replaced_by, family_id, cohorts.locked AS "locked!", cohorts.list_author,
               runs.any AS "has_runs!",
               cohorts.buyers AS "buyers!", runs.sent AS "sent!", runs.stuck AS "stuck!", cohorts.awaiting AS "awaiting!"
           FROM campaigns campaign
           JOIN campaign_revisions revision_row ON revision_row.campaign_id = campaign.id AND revision_row.revision = campaign.revision
           JOIN users author ON author.id = revision_row.author_id
           LEFT JOIN users approver ON approver.id = campaign.approved_by,
               LATERAL (
                   SELECT count(*) > 0 AS locked, coalesce(sum(member_count), 0)::bigint AS buyers,
                       coalesce(sum(member_count) FILTER (WHERE EXISTS (
                           SELECT FROM campaign_runs run
                           WHERE cohort_id = cohorts.id AND run.status NOT IN ('COMPLETED', 'CANCELLED')
                       )), 0)::bigint AS awaiting,
                       (array_agg(created_by ORDER BY id DESC) FILTER (WHERE status = 'READY'))[1] AS list_author
                   FROM cohorts WHERE campaign_id = campaign.id AND NOT dry_run AND status <> 'FAILED'
               ) cohorts,
               LATERAL (
                   SELECT count(*) > 0 AS any, coalesce(sum(sent), 0)::bigint AS sent,
                       count(*) FILTER (WHERE fault IS NOT NULL AND status <> 'CANCELLED') AS stuck
                   FROM campaign_runs WHERE campaign_id = campaign.id
               ) runs
           WHERE campaign.tenant_id = $1 AND ($2::uuid IS NULL OR campaign.id = $2) AND campaign.id < $3
           ORDER BY campaign.id DESC LIMIT $4"#,
        actor.tenant.id.0,
        only,
        paging.after()?.unwrap_or(Uuid::max()),
        paging.rows()?
    )
    .fetch_all(tx)
    .await?;
    let campaigns = rows.into_iter().map(|row| {
        let definition: Definition = serde_json::from_value(row.definition)?;
        Ok(Campaign {
            id: row.id.into(),
            name: row.name,
            status: row.status.parse()?,
            revision: row.revision,
            author: row.author_id.into(),
            author_name: row.author_name,
            edited_at: row.edited_at,
            submitted_by: row.submitted_by.map(UserId),
            approval: row.approver_name.zip(row.approved_at),
            rejection_reason: row.rejection_reason,
            locked: if definition.is_one_time() { row.has_runs } else { row.locked },
            list_author: row.list_author.filter(|_| definition.is_one_time()).map(UserId),
            replaces: row.replaces.map(CampaignId),
            replaced_by: row.replaced_by.map(CampaignId),
            family: row.family_id,
            buyers: row.buyers,
            sent: row.sent,
            awaiting: row.awaiting,
            stuck_runs: row.stuck,
            definition,
        })
    });
    campaigns.collect()
}
