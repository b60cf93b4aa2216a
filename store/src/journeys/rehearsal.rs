//! What a journey would have done with the last week's triggers. A list and the sales are rehearsed as cohorts.

use std::collections::HashSet;

use chrono::TimeDelta;
use domain::{
    cohorts::{Entrant, Rehearsal},
    ids::CampaignId,
    named::Named,
    sms::Variables,
    time::date_in,
};

use super::{
    BATCH,
    candidates::{self, FiredTrigger, Screen},
};
use crate::{Actor, Db, Result};

const REPLAYED: TimeDelta = TimeDelta::days(7);
/// It is worked out while its page loads.
const MOST_TRIGGERS: i64 = 20_000;

pub async fn rehearse(db: &Db, actor: &Actor, id: CampaignId) -> Result<Rehearsal> {
    let (campaign, journey) = super::get(db, actor, id).await?;
    let tenant = &actor.tenant;
    let mut connection = db.pool.acquire().await?;
    let fired = sqlx::query_as!(
        FiredTrigger,
        r#"SELECT isdn, lead_id, request_id, language, variables, at AS "occurred_at!", at AS "received_at!" FROM (
               SELECT isdn, NULL::uuid AS lead_id, NULL::uuid AS request_id, language, variables, occurred_at AS at FROM customer_events
               WHERE $2 = 'event' AND tenant_id = $1 AND name = $3 AND occurred_at > $4 ORDER BY occurred_at DESC LIMIT $5
           ) events
           UNION ALL
           SELECT NULL, lead_id, request_id, NULL, NULL, at, at FROM lead_triggers
           WHERE tenant_id = $1 AND kind = $2 AND name IS NOT DISTINCT FROM $3 AND at > $4
           ORDER BY 6 DESC LIMIT $5"#,
        tenant.id.0,
        journey.trigger.kind.as_str(),
        journey.trigger.name,
        actor.now - REPLAYED,
        MOST_TRIGGERS
    );
    let mut fired = fired.fetch_all(&mut *connection).await?;
    fired.reverse();
    let mut rehearsal = Rehearsal::new(campaign.revision, &campaign.definition, 0);
    rehearsal.entries.get_or_insert_default().is_partial = fired.len() as i64 == MOST_TRIGGERS;
    let wording = tenant.wording_with(campaign.definition.footer.clone());
    let mut screen = Screen { tenant, family: campaign.family, journey: &journey, admitted: HashSet::new() };
    for batch in candidates::of_triggers(&mut connection, tenant, fired).await?.chunks_mut(BATCH as usize) {
        screen.judge(db, &mut connection, batch).await?;
        for candidate in batch {
            if let Some(why) = candidate.refusal {
                rehearsal.refuse(why);
                continue;
            }
            let isdn = if candidate.may_be_texted { candidate.person.as_str() } else { "" };
            let entrant = Entrant {
                day: date_in(candidate.triggered_at, tenant.zone),
                group: journey.group_of(campaign.family, &candidate.person),
                language: candidate.language.as_deref(),
                variables: Variables { isdn, business_date: "", columns: &candidate.variables },
            };
            rehearsal.enter(&journey, &wording, db.link_site.as_deref(), &entrant);
        }
    }
    Ok(rehearsal)
}
