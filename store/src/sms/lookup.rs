//! Why did this number get it, or not? Every decision about it, in each of the tenant's campaigns.

use chrono::NaiveDate;
use domain::{
    campaigns::{Day, Definition, LoginStatus, RunStatus},
    fault::Fault,
    ids::{CampaignId, CohortId, RunId},
    phone::Isdn,
    sms::{MessageReason, MessageState},
    time::Timestamp,
};
use serde::Deserialize;
use serde_json::json;

use super::opt_outs::{self, OptOutChange};
use crate::{
    Actor, Db, Paging, Result,
    audit::{self, Action},
    erased_numbers,
};

pub struct NumberHistory {
    pub isdn: Isdn,
    pub opt_outs: Vec<OptOutChange>,
    /// It had opted out when its owner was erased, so it has no entry in `opt_outs`.
    pub is_erased_opt_out: bool,
    /// A lead with it is marked so.
    pub do_not_contact: bool,
    /// The latest 50, newest first.
    pub cohorts: Vec<Membership>,
}

#[derive(Deserialize)]
pub struct Membership {
    pub campaign: CampaignId,
    pub campaign_name: String,
    pub definition: Definition,
    pub cohort: CohortId,
    pub business_date: NaiveDate,
    pub sale_id: Option<String>,
    pub sold_at: Option<Timestamp>,
    pub imported_at: Timestamp,
    pub steps: Vec<Step>,
}

#[derive(Deserialize)]
pub struct Step {
    pub run: RunId,
    pub day: Day,
    pub status: RunStatus,
    pub fault: Option<Fault>,
    pub wake_at: Timestamp,
    pub target_fixed: bool,
    pub login: Option<LoginStatus>,
    pub checked_at: Option<Timestamp>,
    pub state: Option<MessageState>,
    pub reason: Option<MessageReason>,
    pub attempted_at: Option<Timestamp>,
    pub receipt_at: Option<Timestamp>,
}

pub async fn look_up(db: &Db, actor: &Actor, typed: &str) -> Result<NumberHistory> {
    let isdn = opt_outs::number(actor, typed)?;
    audit::record(
        &mut *db.pool.acquire().await?,
        actor,
        Action::NumberLookedUp,
        None,
        json!({ "isdn": isdn.masked() }),
    )
    .await?;
    let rows = sqlx::query_file_scalar!("src/sms/lookup.sql", actor.tenant.id.0, isdn.digits())
        .fetch_all(&db.pool)
        .await?;
    let numbers = [isdn.digits().to_owned()];
    let erased =
        erased_numbers::opted_out(db, &mut *db.pool.acquire().await?, &actor.tenant.id, &numbers).await?;
    let marked = sqlx::query!(
        "SELECT FROM numbers_not_to_contact WHERE tenant_id = $1 AND phone = $2 LIMIT 1",
        actor.tenant.id.0,
        isdn.digits()
    );
    Ok(NumberHistory {
        is_erased_opt_out: !erased.is_empty(),
        do_not_contact: marked.fetch_optional(&db.pool).await?.is_some(),
        opt_outs: opt_outs::changes(db, actor, Some(&isdn), &Paging::default()).await?.items,
        cohorts: rows.into_iter().map(serde_json::from_value).collect::<serde_json::Result<_>>()?,
        isdn,
    })
}
