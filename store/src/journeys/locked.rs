//! A journey as its workers see it.

use chrono::NaiveDate;
use domain::{
    campaigns::{CampaignStatus, Definition},
    ids::CampaignId,
    journeys::Journey,
    time::{Timestamp, date_in},
};
use sqlx::PgConnection;
use uuid::Uuid;

use crate::{
    Error, Result,
    tenant::{self, Tenant},
};

pub(super) struct LockedJourney {
    pub id: CampaignId,
    pub family: Uuid,
    pub status: CampaignStatus,
    pub revision: i32,
    pub author: Uuid,
    pub tenant: Tenant,
    pub definition: Definition,
    pub journey: Journey,
    pub now: Timestamp,
}

/// An entry's next step.
pub(super) struct NextStep {
    pub entry: i64,
    pub step: i16,
    pub due_at: Timestamp,
}

impl LockedJourney {
    /// Until the transaction ends, nobody can pause, stop or change it.
    pub async fn share(tx: &mut PgConnection, id: CampaignId) -> Result<Self> {
        sqlx::query!("SELECT FROM campaigns WHERE id = $1 FOR SHARE", id.0).execute(&mut *tx).await?;
        let row = sqlx::query!(
            r#"SELECT family_id, status, campaign.revision, author_id, definition, business_now() AS "now!",
                   (SELECT to_jsonb(tenant) FROM tenant_profiles tenant WHERE id = campaign.tenant_id) AS "tenant!"
               FROM campaigns campaign JOIN campaign_revisions revised ON campaign_id = id AND revised.revision = campaign.revision
               WHERE id = $1"#,
            id.0
        );
        let row = row.fetch_one(tx).await?;
        let definition: Definition = serde_json::from_value(row.definition)?;
        Ok(Self {
            id,
            family: row.family_id,
            status: row.status.parse()?,
            revision: row.revision,
            author: row.author_id,
            tenant: tenant::from_row(row.tenant)?,
            journey: definition
                .journey
                .clone()
                .ok_or_else(|| Error::internal("a campaign was taken for a journey"))?,
            definition,
            now: row.now,
        })
    }

    pub fn today(&self) -> NaiveDate {
        date_in(self.now, self.tenant.zone)
    }

    /// `None` after the last step.
    pub fn next_step(&self, entry: i64, step: i16, entered_at: Timestamp) -> Option<NextStep> {
        Some(NextStep { entry, step, due_at: self.journey.due_at(step as usize, entered_at, self.now)? })
    }

    /// Each falls due when the send window is open.
    pub async fn schedule(&self, tx: &mut PgConnection, steps: Vec<NextStep>) -> Result<()> {
        if steps.is_empty() {
            return Ok(());
        }
        let rows = steps.into_iter().map(|NextStep { entry, step, due_at }| {
            let due_at = self.definition.next_open(due_at, self.tenant.zone);
            (entry, step, due_at, date_in(due_at, self.tenant.zone))
        });
        let (entries, steps, times, days): (Vec<i64>, Vec<i16>, Vec<Timestamp>, Vec<NaiveDate>) =
            rows.collect();
        sqlx::query!(
            "INSERT INTO waiting_steps (campaign_id, entry_id, step, due_at, due_on)
             SELECT $1, * FROM unnest($2::bigint[], $3::smallint[], $4::timestamptz[], $5::date[])",
            self.id.0,
            &entries,
            &steps,
            &times,
            &days
        )
        .execute(tx)
        .await?;
        Ok(())
    }
}
