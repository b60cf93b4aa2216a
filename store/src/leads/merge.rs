//! Makes two leads one. The other's row stays, with the details that were not chosen, and leads to the survivor.

use domain::{
    ids::{InvestorId, LeadId, TenantId},
    leads::{HistoryKind, LeadDetails, LeadExtras, LeadStatus, MergeInput, Mergeable},
    phone::Isdn,
};
use sqlx::PgConnection;

use super::{
    Agent, HistoryDetail, Lead, Locked,
    assign::{agents_in, move_notifications, record_assignment},
    do_not_contact, edit, get, history, lock_all,
};
use crate::{Actor, Db, Error, Result, signals, unread_replies};

/// The actor must be able to open both.
pub async fn merge(db: &Db, actor: &Actor, id: LeadId, input: &MergeInput) -> Result<()> {
    get(db, actor, id).await?;
    let mut tx = actor.begin_change(db).await?;
    let mut both = lock_all(&mut tx, actor, &[id, input.other_lead(id)?]).await?;
    both.sort_by_key(|lead| lead.id != id);
    let [own, other] = &both[..] else { return Err(Error::NotFound) };
    let [kept, left] = input.apply(mergeable(own), mergeable(other))?;
    let agent_id = if kept.agent_email == own.agent_email { own.agent } else { other.agent };

    // The other goes first, so that it frees its investor id, and so that search finds the survivor by its details.
    sqlx::query!(
        "UPDATE leads SET status = 'Expired', merged_into = $1 WHERE $2 IN (id, merged_into)",
        id.0,
        other.id.0
    )
    .execute(&mut *tx)
    .await?;
    edit::write(&mut tx, other.id, &left.details, &left.extras, other.agent).await?;
    edit::write(&mut tx, id, &kept.details, &kept.extras, agent_id).await?;
    add_standing(&mut tx, own, other).await?;
    let entry = HistoryDetail { investor: kept.details.investor, ..Default::default() };
    history::record(&mut tx, actor, &[other.id], HistoryKind::Merged, entry).await?;
    move_records(&mut tx, id, other.id).await?;
    merge_work(&mut tx, actor, id, other.id).await?;
    if (own.status, other.status) == (LeadStatus::Expired, LeadStatus::Active) {
        let entry = HistoryDetail { until: Some(other.expires_at), ..Default::default() };
        history::record(&mut tx, actor, &[id], HistoryKind::Reopened, entry).await?;
    }

    let agents = agents_in(&mut tx, actor).await?;
    let agent: Option<&Agent> = agents.iter().find(|agent| Some(agent.id.0) == agent_id);
    if agent_id != own.agent && agent.is_some() {
        record_assignment(&mut tx, actor, &[id], agent).await?;
    } else {
        move_notifications(&mut tx, &actor.tenant.id, &[id], agent).await?;
    }
    if own.do_not_contact != other.do_not_contact {
        do_not_contact::mark(&mut tx, actor, id).await?;
    }
    Ok(tx.commit().await?)
}

fn mergeable(lead: &Locked) -> Mergeable {
    Mergeable {
        details: lead.details.clone(),
        extras: lead.extras.clone(),
        agent_email: lead.agent_email.clone(),
    }
}

/// The survivor is active if either was, and as old, as recent and as engaged as the two together.
async fn add_standing(tx: &mut PgConnection, own: &Locked, other: &Locked) -> Result<()> {
    let status = own.status.min(other.status);
    sqlx::query!(
        "UPDATE leads SET status = $3, created_on = least(leads.created_on, other.created_on),
            created_at = least(leads.created_at, other.created_at),
            expires_at = greatest(leads.expires_at, other.expires_at),
            last_event_at = greatest(leads.last_event_at, other.last_event_at),
            last_request_at = greatest(leads.last_request_at, other.last_request_at),
            last_seq = greatest(leads.last_seq, other.last_seq),
            engagement = CASE WHEN other.engagement = 0 THEN leads.engagement ELSE greatest(leads.engagement, other.engagement)
                + ln(1 + 2 ^ -least(abs(leads.engagement - other.engagement), 100)) / ln(2) END
        FROM leads other WHERE leads.id = $1 AND other.id = $2",
        own.id.0,
        other.id.0,
        status.to_string()
    )
    .execute(tx)
    .await?;
    Ok(())
}

async fn move_records(tx: &mut PgConnection, LeadId(to): LeadId, LeadId(from): LeadId) -> Result<()> {
    let moves = [
        sqlx::query!("UPDATE lead_events SET lead_id = $1 WHERE lead_id = $2", to, from),
        sqlx::query!(
            "UPDATE lead_history SET lead_id = $1, merged_lead_id = coalesce(merged_lead_id, $2) WHERE lead_id = $2",
            to,
            from
        ),
        sqlx::query!("UPDATE interest_requests SET lead_id = $1 WHERE lead_id = $2", to, from),
        sqlx::query!("UPDATE messages SET lead_id = $1 WHERE lead_id = $2", to, from),
        sqlx::query!("UPDATE dead_letter_attempts SET lead_id = $1 WHERE lead_id = $2", to, from),
        sqlx::query!("UPDATE notifications SET subject_id = $1 WHERE subject_id = $2", to, from),
        sqlx::query!(
            "INSERT INTO distinct_leads
            SELECT least($1, third), greatest($1, third) FROM distinct_leads,
                LATERAL (SELECT CASE WHEN lead_id = $2 THEN other_lead_id ELSE lead_id END AS third) named
            WHERE $2 IN (lead_id, other_lead_id) AND third <> $1
            ON CONFLICT DO NOTHING",
            to,
            from
        ),
    ];
    for statement in moves {
        statement.execute(&mut *tx).await?;
    }
    let inbox = sqlx::query!(
        "SELECT DISTINCT tenant_id, isdn FROM messages WHERE lead_id = $1 AND inbox_rank IS NOT NULL",
        to
    );
    for conversation in inbox.fetch_all(&mut *tx).await? {
        unread_replies::rank(tx, &TenantId(conversation.tenant_id), &conversation.isdn).await?;
    }
    Ok(())
}

/// The survivor has the tasks and signals of both, and the stage that is further on. Lost counts as the least far.
async fn merge_work(
    tx: &mut PgConnection,
    actor: &Actor,
    LeadId(to): LeadId,
    LeadId(from): LeadId,
) -> Result<()> {
    let mut order: Vec<String> = actor.tenant.stages.0.iter().map(|stage| stage.key.clone()).collect();
    order.rotate_right(1);
    signals::lock(tx, &[to, from]).await?;
    let statements = [
        sqlx::query!("UPDATE tasks SET lead_id = $1 WHERE lead_id = $2", to, from),
        sqlx::query!(
            "INSERT INTO signals AS known
             SELECT $1, code, subject_id, detail, raised_at, fades_at, is_open, cleared_seq FROM signals WHERE lead_id = $2
             ON CONFLICT (lead_id, code, subject_id) DO UPDATE SET detail = excluded.detail, fades_at = excluded.fades_at, is_open = true
             WHERE excluded.is_open AND NOT known.is_open",
            to,
            from
        ),
        sqlx::query!(
            "UPDATE lead_work SET
                 (stage, stage_since, lost_reason) = (
                     SELECT stage, stage_since, lost_reason FROM lead_work WHERE lead_id IN ($1, $2)
                     ORDER BY array_position($3, stage) DESC, stage_since LIMIT 1
                 ),
                 (first_contact_seconds, last_contact_at, attended_on, examined_seq) = (
                     SELECT min(first_contact_seconds), max(last_contact_at), max(attended_on), max(examined_seq)
                     FROM lead_work WHERE lead_id IN ($1, $2)
                 )
             WHERE lead_id = $1",
            to,
            from,
            &order
        ),
        sqlx::query!("DELETE FROM lead_work WHERE lead_id = $1", from),
        sqlx::query!("INSERT INTO touched_leads (lead_ids) VALUES (ARRAY[$1::uuid])", to),
    ];
    for statement in statements {
        statement.execute(&mut *tx).await?;
    }
    signals::refresh(tx, &[to]).await
}

/// What was not chosen when other leads were merged into this one.
pub async fn former_details(db: &Db, lead: &Lead) -> Result<Vec<(LeadDetails, LeadExtras)>> {
    let rows = sqlx::query!(
        "SELECT name, phone, email, investor_user_id, fields FROM leads WHERE merged_into = $1 ORDER BY id",
        lead.id.0
    );
    let former = rows.fetch_all(&db.pool).await?.into_iter().map(|row| {
        let details = LeadDetails {
            name: row.name,
            investor: row.investor_user_id.map(InvestorId),
            phone: row.phone.map(Isdn::stored),
            email: row.email,
        };
        Ok((details, LeadExtras { fields: serde_json::from_value(row.fields)?, ..LeadExtras::default() }))
    });
    former.collect()
}
