//! What a journey would have done with the last week's triggers. A list and the sales are rehearsed as cohorts.

use std::collections::HashSet;

use chrono::TimeDelta;
use domain::{
    cohorts::{Entrant, Rehearsal},
    ids::CampaignId,
    journeys::language_of,
    named::Named,
    sms::{Columns, Variables},
    time::date_in,
};
use futures::TryStreamExt;
use sqlx::{PgConnection, types::Json};

use super::{
    BATCH,
    candidates::{self, FiredTrigger, Screen},
};
use crate::{Actor, Db, Result, campaigns};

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

/// A journey may have been edited since its list was read, and its approver must see what it sends now.
pub async fn rehearse_list_again(
    db: &Db,
    tx: &mut PgConnection,
    actor: &Actor,
    id: CampaignId,
) -> Result<()> {
    let campaign = campaigns::lock(tx, actor, id).await?;
    let list = sqlx::query!(
        "SELECT id, business_date FROM cohorts
         WHERE campaign_id = $1 AND status = 'READY' AND NOT dry_run AND (rehearsal -> 'revision')::integer <> $2",
        id.0, campaign.revision
    );
    let list = list.fetch_optional(&mut *tx).await?;
    let Some((journey, list)) = campaign.definition.journey.as_ref().zip(list) else { return Ok(()) };

    let wording = actor.tenant.wording_with(campaign.definition.footer.clone());
    let business_date = list.business_date.to_string();
    let mut rehearsal = Rehearsal::new(campaign.revision, &campaign.definition, 0);
    let members = sqlx::query!(
        r#"SELECT isdn, coalesce(variables, '{}') AS "columns!: Json<Columns>",
               EXISTS (SELECT FROM opt_outs WHERE tenant_id = $4 AND opt_outs.isdn = member.isdn)
                   OR EXISTS (SELECT FROM numbers_not_to_contact WHERE tenant_id = $4 AND phone = member.isdn COLLATE "default") AS "is_opted_out!"
           FROM cohort_members member WHERE family_id = $1 AND business_date = $2 AND cohort_id = $3"#,
        campaign.family,
        list.business_date,
        list.id,
        actor.tenant.id.0
    );
    let mut members = members.fetch(&mut *tx);
    while let Some(member) = members.try_next().await? {
        let entrant = Entrant {
            day: list.business_date,
            group: journey.group_of(campaign.family, &member.isdn),
            language: language_of(&member.columns),
            variables: Variables {
                isdn: &member.isdn,
                business_date: &business_date,
                columns: &member.columns,
            },
        };
        rehearsal.add_member(journey, &wording, db.link_site.as_deref(), &entrant, member.is_opted_out);
    }
    drop(members);
    sqlx::query!(
        "UPDATE cohorts SET rehearsal = $2 WHERE id = $1",
        list.id,
        serde_json::to_value(rehearsal)?
    )
    .execute(tx)
    .await?;
    Ok(())
}
