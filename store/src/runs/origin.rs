//! Where a run comes from: its cohort, its day and the approved definition.

use domain::{
    campaigns::{Day, Definition},
    ids::{CampaignId, CohortId, RunId, TenantId},
};
use sqlx::PgConnection;
use uuid::Uuid;

use super::schedule::CohortSchedule;
use crate::{Db, Error, Result};

pub struct Origin {
    pub campaign: CampaignId,
    pub cohort: CohortId,
    /// The one run of a one-time campaign counts as D0.
    pub day: Day,
    /// Of the request that made its cohort.
    pub traceparent: Option<String>,
    /// Its recipients were fixed before, and a person has since let it send again.
    pub(super) has_recipients: bool,
    pub(super) tenant: TenantId,
    pub(super) family: Uuid,
    pub(super) schedule: CohortSchedule,
}

/// Where a run comes from.
pub enum Source {
    Cohort(Box<Origin>),
    Journey(CampaignId),
}

pub async fn source(db: &Db, run: RunId) -> Result<Source> {
    let mut connection = db.pool.acquire().await?;
    Ok(match journey_of(&mut connection, run).await? {
        Some(journey) => Source::Journey(journey),
        None => Source::Cohort(Box::new(read(&mut connection, run).await?)),
    })
}

pub(super) async fn journey_of(tx: &mut PgConnection, run: RunId) -> Result<Option<CampaignId>> {
    let journey = sqlx::query_scalar!(
        "SELECT campaign_id FROM campaign_runs WHERE id = $1 AND step IS NOT NULL",
        run.0
    );
    Ok(journey.fetch_optional(tx).await?.map(CampaignId))
}

pub(super) async fn read(tx: &mut PgConnection, run: RunId) -> Result<Origin> {
    let row = sqlx::query!(
        r#"SELECT run.campaign_id, cohort_id AS "cohort_id!", day AS "day!", snapshot_id, traceparent, anchor_at AS "anchor!", definition, family_id,
               tenant_id, timezone
           FROM campaign_runs run JOIN campaign_revisions USING (campaign_id, revision)
               JOIN cohorts cohort ON cohort.id = cohort_id
               JOIN campaigns campaign ON campaign.id = run.campaign_id
               JOIN tenants ON tenants.id = tenant_id
           WHERE run.id = $1"#,
        run.0
    )
    .fetch_one(tx)
    .await?;
    let definition: Definition = serde_json::from_value(row.definition)?;
    let zone = row.timezone.parse().map_err(|_| Error::internal("a tenant's zone is unknown"))?;
    Ok(Origin {
        campaign: row.campaign_id.into(),
        cohort: row.cohort_id.into(),
        day: row.day.parse()?,
        traceparent: row.traceparent,
        has_recipients: row.snapshot_id.is_some(),
        tenant: TenantId(row.tenant_id),
        family: row.family_id,
        schedule: CohortSchedule { cohort: row.cohort_id.into(), anchor: row.anchor, definition, zone },
    })
}
