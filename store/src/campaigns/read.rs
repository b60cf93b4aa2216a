use domain::{
    access::Permission,
    campaigns::{CampaignStatus, Definition},
    ids::{CampaignId, UserId},
    time::Timestamp,
    version::Version,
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
    /// Who has changed the definition since it was last approved.
    pub contributors: Vec<UserId>,
    pub author_name: String,
    pub edited_at: Timestamp,
    pub submitted_by: Option<UserId>,
    pub approval: Option<(String, Timestamp)>,
    pub rejection_reason: Option<String>,
    /// Whether a cohort or an entry has fixed the definition for good.
    pub locked: bool,
    pub buyers: i64,

    /// The members of the cohorts that have a message to come.
    pub awaiting: i64,
    /// Runs that wait for a person or for an outside system. For a journey, whatever waits so.
    pub stuck_runs: i64,
    pub replaces: Option<CampaignId>,
    pub replaced_by: Option<CampaignId>,
    /// Whoever uploaded a one-time campaign's list, once it has been read.
    pub list_author: Option<UserId>,
    /// Whether any of its runs has fixed its recipients, or is doing so.
    pub has_started: bool,
    pub(crate) family: Uuid,
}

impl Campaign {
    /// Whoever changed or submitted the definition, or chose its list, is not its second person.
    pub fn is_own_work(&self, actor: &Actor) -> bool {
        !actor.tenant.business.allows_self_approval && self.first_people().contains(&actor.id)
    }

    pub(crate) fn first_people(&self) -> Vec<UserId> {
        self.contributors.iter().copied().chain(self.submitted_by).chain(self.list_author).collect()
    }

    /// Nothing has been sent under its approval, and nothing waits to be but a one-time campaign's own list.
    pub fn can_lose_approval(&self) -> bool {
        matches!(self.status, CampaignStatus::Running | CampaignStatus::Paused)
            && (!self.locked || (self.definition.is_one_time() && !self.has_started))
    }

    pub fn version(&self) -> Version {
        let definition = &self.definition;
        let mut version = Version::default()
            .field("/name", Some(&self.name))
            .field("/sendWindow/start", definition.send_window.map(|window| window.start.format("%H:%M")))
            .field("/sendWindow/end", definition.send_window.map(|window| window.end.format("%H:%M")))
            .field("/maxRecipientsPerDay", definition.max_recipients_per_day)
            .local_field("/sendAt", definition.send_at);
        if let Some(days) = definition.send_window.and_then(|window| window.days) {
            version = version.local_field("", Some(format!("{days:?}")));
        }
        if let Some(journey) = &definition.journey {
            version = version.local_field("", Some(format!("{journey:?}")));
        }
        for (index, step) in definition.steps.iter().enumerate() {
            version = version.field(format!("/actionChains/0/actions/{index}"), Some(&step.template));
        }
        version
    }
}

pub async fn get(db: &Db, actor: &Actor, id: CampaignId) -> Result<Campaign> {
    one(&mut *db.pool.acquire().await?, actor, id).await
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Listed {
    Everything,
    Campaigns,
    Journeys,
}

pub async fn list(db: &Db, actor: &Actor, listed: Listed, paging: &Paging) -> Result<Listing<Campaign>> {
    let campaigns = select(&mut *db.pool.acquire().await?, actor, None, listed, paging).await?;
    paging.page(campaigns, |campaign| campaign.id, Ok)
}

/// What was last approved, here or in the campaign that it replaces, or else what was last sent back.
/// `None` if that does not differ.
pub async fn previous_definition(db: &Db, campaign: &Campaign) -> Result<Option<Definition>> {
    let query = sqlx::query_scalar!(
        "SELECT definition FROM campaign_revisions
         WHERE (campaign_id = $1 OR campaign_id = $2) AND decision IS NOT NULL
         ORDER BY decision = 'approved' DESC, campaign_id = $1 DESC, revision DESC LIMIT 1",
        campaign.id.0,
        campaign.replaces.map(|id| id.0)
    );
    let previous: Option<Definition> =
        query.fetch_optional(&db.pool).await?.map(serde_json::from_value).transpose()?;
    Ok(previous.filter(|previous| *previous != campaign.definition))
}

pub(crate) async fn one(tx: &mut PgConnection, actor: &Actor, id: CampaignId) -> Result<Campaign> {
    select(tx, actor, Some(id.0), Listed::Everything, &Paging::default()).await?.pop().ok_or(Error::NotFound)
}

async fn select(
    tx: &mut PgConnection,
    actor: &Actor,
    only: Option<Uuid>,
    listed: Listed,
    paging: &Paging,
) -> Result<Vec<Campaign>> {
    actor.require(Permission::RunCampaigns)?;
    let rows = sqlx::query!(
        r#"SELECT campaign.id, campaign.name, campaign.status, campaign.revision, submitted_by,
               approved_at, rejection_reason,
               revision_row.definition, contributors, revision_row.created_at AS edited_at, author.name AS author_name,
               approver.name AS "approver_name?",
               replaces, replaced_by, family_id, cohorts.locked AS "locked!", cohorts.list_author,
               runs.any AS "has_runs!", runs.has_started AS "has_started!",
               cohorts.buyers AS "buyers!", runs.stuck + journey.stuck AS "stuck!",
               cohorts.awaiting + journey.awaiting AS "awaiting!", journey.has_entries AS "has_entries!"
           FROM campaigns campaign
           JOIN campaign_revisions revision_row ON revision_row.campaign_id = campaign.id AND revision_row.revision = campaign.revision
           JOIN users author ON author.id = revision_row.author_id
           LEFT JOIN users approver ON approver.id = campaign.approved_by,
               LATERAL (
                   SELECT count(*) > 0 AS locked, coalesce(sum(member_count - cancelled_count), 0)::bigint AS buyers,
                       coalesce(sum(member_count) FILTER (WHERE EXISTS (
                           SELECT FROM campaign_runs run
                           WHERE cohort_id = cohorts.id AND run.status NOT IN ('COMPLETED', 'CANCELLED')
                       )), 0)::bigint AS awaiting,
                       (array_agg(created_by ORDER BY id DESC) FILTER (WHERE status = 'READY'))[1] AS list_author
                   FROM cohorts WHERE campaign_id = campaign.id AND NOT dry_run AND status <> 'FAILED'
               ) cohorts,
               LATERAL (
                   SELECT count(*) > 0 AS any,
                   count(*) FILTER (WHERE snapshot_id IS NOT NULL OR status = 'PREPARING_TARGET') > 0 AS has_started,
                       count(*) FILTER (WHERE fault IS NOT NULL AND status <> 'CANCELLED' OR has_fresh_losses(campaign_runs)) AS stuck
                   FROM campaign_runs WHERE campaign_id = campaign.id AND cohort_id IS NOT NULL
           ) runs,
           LATERAL (
               SELECT coalesce(bool_or(has_entries), false) AS has_entries,
                   count(*) FILTER (
                       WHERE pause_fault IS NOT NULL OR goal_fault IS NOT NULL
                           OR EXISTS (SELECT FROM journey_holds WHERE campaign_id = own.campaign_id AND decision IS NULL)
                           OR EXISTS (
                               SELECT FROM campaign_runs
                               WHERE campaign_id = own.campaign_id AND status NOT IN ('COMPLETED', 'CANCELLED') AND failures > 2
                           )
                   ) AS stuck,
                   coalesce(sum((
                       SELECT coalesce(sum(amount), 0) FROM total_figures WHERE campaign_id = own.campaign_id AND figure = 'waiting'
                   ) + (SELECT coalesce(sum(people), 0) FROM journey_holds WHERE campaign_id = own.campaign_id)), 0)::bigint AS awaiting
               FROM journeys own WHERE campaign_id = campaign.id
           ) journey
           WHERE campaign.tenant_id = $1 AND coalesce(is_journey = $5, true) AND ($2::uuid IS NULL OR campaign.id = $2) AND campaign.id < $3
               AND coalesce(campaign.updated_at >= $6, true)
           ORDER BY campaign.id DESC LIMIT $4"#,
        actor.tenant.id.0,
        only,
        paging.after()?.unwrap_or(Uuid::max()),
        paging.rows()?, (listed != Listed::Everything).then_some(listed == Listed::Journeys), paging.since)
    .fetch_all(tx)
    .await?;
    let campaigns = rows.into_iter().map(|row| {
        let status: CampaignStatus = row.status.parse()?;
        let mut definition: Definition = serde_json::from_value(row.definition)?;
        // A draft follows the tenant's footer until approval is asked for.
        if status == CampaignStatus::Draft {
            definition.footer.clone_from(&actor.tenant.business.opt_out_footer);
        }
        Ok(Campaign {
            id: row.id.into(),
            name: row.name,
            status,
            revision: row.revision,
            contributors: row.contributors.into_iter().map(UserId).collect(),
            has_started: row.has_started,
            author_name: row.author_name,
            edited_at: row.edited_at,
            submitted_by: row.submitted_by.map(UserId),
            approval: row.approver_name.zip(row.approved_at),
            rejection_reason: row.rejection_reason,
            locked: row.has_entries || if definition.takes_list() { row.has_runs } else { row.locked },
            list_author: row.list_author.filter(|_| definition.takes_list()).map(UserId),
            replaces: row.replaces.map(CampaignId),
            replaced_by: row.replaced_by.map(CampaignId),
            family: row.family_id,
            buyers: row.buyers,

            awaiting: row.awaiting,
            stuck_runs: row.stuck,
            definition,
        })
    });
    campaigns.collect()
}
