//! Why did this number get a journey's message, or not? `sms::lookup` answers for the other campaigns, and audits the question.

use std::collections::BTreeMap;

use domain::{
    access::Permission,
    campaigns::{CampaignStatus, Definition},
    fault::Fault,
    ids::CampaignId,
    journeys::EntryRefusal,
    phone::Isdn,
    sms::{MessageReason, MessageState},
    time::Timestamp,
};
use serde::Deserialize;

use crate::{Actor, Db, Result};

pub struct JourneyHistory {
    /// The latest 50 of each, newest first.
    pub entries: Vec<Entry>,
    pub refusals: Vec<Refusal>,
}

#[derive(Deserialize)]
pub struct Entry {
    pub campaign_id: CampaignId,
    pub name: String,
    pub status: CampaignStatus,
    pub definition: Definition,
    pub variant: i16,
    pub may_be_texted: bool,
    pub entered_at: Timestamp,
    pub is_held: bool,
    pub converted_at: Option<Timestamp>,
    pub exit: Option<MessageReason>,
    pub exited_at: Option<Timestamp>,
    /// These two are by the index of the step. A task that was skipped has the reason.
    pub clicks: BTreeMap<usize, Timestamp>,
    pub tasks: BTreeMap<usize, (Timestamp, Option<MessageReason>)>,
    /// Oldest first.
    pub messages: Vec<Message>,
    /// The index of the next step, and when it is due.
    pub next: Option<(usize, Timestamp)>,
}

#[derive(Deserialize)]
pub struct Message {
    pub step: usize,
    pub state: MessageState,
    pub reason: Option<MessageReason>,
    pub attempted_at: Option<Timestamp>,
    /// Why its run waits.
    pub fault: Option<Fault>,
}

pub struct Refusal {
    pub journey: CampaignId,
    pub name: String,
    /// `None` for a trigger that waits until its journey is resumed.
    pub reason: Option<EntryRefusal>,
    pub at: Timestamp,
}

pub async fn of_number(db: &Db, actor: &Actor, isdn: &Isdn) -> Result<JourneyHistory> {
    actor.require(Permission::RunCampaigns)?;
    let entries = sqlx::query_file_scalar!("src/journeys/history.sql", actor.tenant.id.0, isdn.digits())
        .fetch_all(&db.pool)
        .await?;
    let refusals = sqlx::query!(
        r#"SELECT id, name, reason, at AS "at!" FROM campaigns, LATERAL (
               SELECT reason, at FROM journey_refusals WHERE campaign_id = campaigns.id AND isdn = $2
               UNION ALL
               SELECT NULL, received_at FROM journey_inputs WHERE status = 'PAUSED' AND campaign_id = campaigns.id AND is_trigger AND isdn = $2
           ) fired
           WHERE tenant_id = $1 AND is_journey ORDER BY at DESC LIMIT 50"#,
        actor.tenant.id.0,
        isdn.digits()
    );
    let refusals = refusals.fetch_all(&db.pool).await?.into_iter();
    let refusals = refusals.map(|row| {
        Ok(Refusal {
            journey: row.id.into(),
            name: row.name,
            reason: row.reason.map(|reason| reason.parse()).transpose()?,
            at: row.at,
        })
    });
    Ok(JourneyHistory {
        entries: entries.into_iter().map(serde_json::from_value).collect::<serde_json::Result<_>>()?,
        refusals: refusals.collect::<Result<_>>()?,
    })
}
