use domain::{ids::RequestId, leads::HistoryKind};
use serde_json::json;

use super::get;
use crate::{
    Actor, Db, Result,
    audit::{self, Action},
    leads::{self, HistoryDetail, history, routing},
};

/// For a request that has been dealt with, or needs no answer. It then waits for nobody. Saying it twice changes nothing.
pub async fn mark_handled(db: &Db, actor: &Actor, id: RequestId) -> Result<()> {
    let request = get(db, actor, id).await?;
    let mut tx = actor.begin_change(db).await?;
    let lead = leads::lock_survivor(&mut tx, actor, request.lead_id).await?.id;
    if !routing::mark_handled(&mut tx, lead, &[id.0]).await?.is_empty() {
        let entry = HistoryDetail {
            request: Some(id),
            opportunity: Some(request.opportunity_title),
            ..Default::default()
        };
        history::append(&mut tx, Some(actor.id), &[lead], HistoryKind::RequestHandled, &entry).await?;
        audit::record(&mut tx, actor, Action::RequestHandled, Some(id.0), json!({})).await?;
    }
    Ok(tx.commit().await?)
}
