//! What campaigns and journeys have done, by day, step and variant. Triggers count messages and waiting steps,
//! and [`Changes`] counts the rest.

use std::collections::BTreeMap;

use chrono::NaiveDate;
use domain::{
    business::Costs,
    ids::CampaignId,
    journeys::{EntryRefusal, Group},
    sms::MessageReason,
};
use rust_decimal::{Decimal, prelude::ToPrimitive};
use sqlx::PgConnection;

use crate::{Db, Error, Result, db::try_lock_name};

/// In the place of a step's index.
pub(crate) const NO_STEP: i16 = -1;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Figures {
    pub entered: i64,
    /// People on their first entry. A second entry says nothing new about the same person.
    pub measured: Group,
    /// People whose next step this is.
    pub waiting: i64,
    /// With the delivered.
    pub sent: i64,
    pub delivered: i64,
    pub failed: i64,
    pub unknown: i64,
    pub skipped: i64,
    pub parts: i64,
    pub costs: Costs,
    pub clicked: i64,
    /// Without the holdout. For CAM2, those who had logged in by the next message.
    pub converted: i64,
    pub opted_out: i64,
    pub tasks: i64,
    /// These two are only kept for journeys.
    pub skip_reasons: BTreeMap<MessageReason, i64>,
    pub refusals: BTreeMap<EntryRefusal, i64>,
}

impl Figures {
    /// `amount` is text, because a cost has a fraction.
    pub(crate) fn add(&mut self, figure: &str, amount: &str) -> Result<()> {
        let amount: Decimal = amount.parse().map_err(Error::internal)?;
        let counted = match figure.split_once(' ').unwrap_or((figure, "")) {
            ("cost", currency) => {
                *self.costs.0.entry(currency.to_owned()).or_default() += amount;
                return Ok(());
            }
            ("entered", _) => &mut self.entered,
            ("measured", "") => &mut self.measured.size,
            ("measured", _) => &mut self.measured.converted,
            ("waiting", _) => &mut self.waiting,
            ("sent", _) => &mut self.sent,
            ("delivered", _) => &mut self.delivered,
            ("failed", _) => &mut self.failed,
            ("unknown", _) => &mut self.unknown,
            ("skipped", "") => &mut self.skipped,
            ("skipped", reason) => self.skip_reasons.entry(reason.parse()?).or_default(),
            ("refused", reason) => self.refusals.entry(reason.parse()?).or_default(),
            ("parts", _) => &mut self.parts,
            ("clicked", _) => &mut self.clicked,
            ("converted", _) => &mut self.converted,
            ("opted_out", _) => &mut self.opted_out,
            ("tasks", _) => &mut self.tasks,
            // Only the ceiling reads `admitted`.
            _ => return Ok(()),
        };
        *counted += amount.to_i64().unwrap_or_default();
        Ok(())
    }
}

/// Counts by step, variant and figure, for one day of one campaign.
#[derive(Default)]
pub(crate) struct Changes(BTreeMap<(i16, i16, String), i64>);

impl Changes {
    pub fn count(&mut self, step: i16, variant: i16, figure: impl Into<String>) {
        *self.0.entry((step, variant, figure.into())).or_default() += 1;
    }

    pub async fn write(self, tx: &mut PgConnection, campaign: CampaignId, day: NaiveDate) -> Result<()> {
        if self.0.is_empty() {
            return Ok(());
        }
        let rows =
            self.0.into_iter().map(|((step, variant, figure), amount)| (step, variant, figure, amount));
        let (steps, variants, figures, amounts): (Vec<i16>, Vec<i16>, Vec<String>, Vec<i64>) = rows.collect();
        sqlx::query!(
            "INSERT INTO figure_changes SELECT $1, $2, * FROM unnest($3::smallint[], $4::smallint[], $5::text[], $6::bigint[])",
            campaign.0, day, &steps, &variants, &figures, &amounts
        )
        .execute(tx)
        .await?;
        Ok(())
    }
}

/// Changes no figure. It only keeps the rows few.
pub(crate) async fn fold(db: &Db) -> Result<()> {
    let mut tx = db.begin_system_work().await?;
    if try_lock_name(&mut tx, "figures").await? {
        sqlx::query!(
            "WITH changes AS (DELETE FROM figure_changes RETURNING *),
             by_day AS (
                 INSERT INTO figures_by_day AS known
                 SELECT campaign_id, day, step, variant, figure, sum(amount) FROM changes GROUP BY 1, 2, 3, 4, 5
                 ON CONFLICT (campaign_id, day, step, variant, figure) DO UPDATE SET amount = known.amount + excluded.amount
             )
             INSERT INTO figure_totals AS known
             SELECT campaign_id, step, variant, figure, sum(amount) FROM changes GROUP BY 1, 2, 3, 4
             ON CONFLICT (campaign_id, step, variant, figure) DO UPDATE SET amount = known.amount + excluded.amount"
        )
        .execute(&mut *tx)
        .await?;
    }
    Ok(tx.commit().await?)
}
