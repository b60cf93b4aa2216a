//! Erases a person in one transaction.

use domain::{access::Permission, fault::Code, ids::LeadId, leads::HistoryKind, people::PersonInput};
use serde::{Deserialize, Serialize};
use serde_json::json;
use sqlx::PgConnection;
use utoipa::ToSchema;

use super::{
    holdings::{HOLDINGS, Holding, LETTERS, MENTIONS, Mention, OF_COHORTS},
    messages,
    subject::Subject,
};
use crate::{
    Actor, Db, Error, Result,
    audit::{self, Action},
    erased_numbers,
    leads::{self, HistoryDetail},
    person,
};

#[derive(Serialize, Deserialize, ToSchema)]
pub struct Erased {
    pub leads: usize,
    pub requests: usize,
}

/// Their leads and requests stay as blank rows, so that totals and references still hold.
pub async fn erase(db: &Db, actor: &Actor, input: &PersonInput) -> Result<Erased> {
    actor.require(Permission::Administer)?;
    let mut tx = actor.begin_change(db).await?;
    let subject = lock(&mut tx, actor, input).await?;
    actor.check_version(&subject.version())?;
    refuse_while_a_file_is_read(&mut tx, actor).await?;

    let numbers: Vec<String> = subject.numbers().iter().map(|number| number.digits().to_owned()).collect();
    messages::close_books(&mut tx, actor, &numbers).await?;
    messages::remember_numbers(db, &mut tx, actor, &subject).await?;
    let erased = record(&mut tx, actor, &subject).await?;
    discard_letters(&mut tx, actor, &subject).await?;
    drop_copies(&mut tx, &subject).await?;
    for Holding { table, rows, blanked, .. } in HOLDINGS {
        let statement = match blanked {
            Some(assignments) => format!("UPDATE {table} SET {assignments} WHERE {rows}"),
            None => format!("DELETE FROM {table} WHERE {rows}"),
        };
        subject.bind(statement).execute(&mut *tx).await?;
    }
    for mention in MENTIONS {
        subject.bind(redaction(mention)).execute(&mut *tx).await?;
    }
    actor.commit_with(tx, erased).await
}

/// The person is found again under the locks, because a request may have come meanwhile.
async fn lock(tx: &mut PgConnection, actor: &Actor, input: &PersonInput) -> Result<Subject> {
    let first_sight = Subject::find_one(tx, actor, input).await?;
    erased_numbers::exclude_copying(tx, &actor.tenant.id).await?;
    person::lock_details(tx, &actor.tenant.id, &first_sight.person.details()).await?;
    sqlx::query!("SELECT FROM leads WHERE id = ANY($1) ORDER BY id FOR NO KEY UPDATE", &first_sight.leads)
        .execute(&mut *tx)
        .await?;
    Subject::find_one(tx, actor, input).await
}

/// The file may name the person, and its rows are not yet anywhere that can be searched.
async fn refuse_while_a_file_is_read(tx: &mut PgConnection, actor: &Actor) -> Result<()> {
    let being_read = sqlx::query!(
        "SELECT FROM cohorts JOIN campaigns ON campaigns.id = campaign_id WHERE tenant_id = $1 AND cohorts.status = 'BUILDING'
        UNION ALL
        SELECT FROM lead_imports JOIN users ON users.id = user_id
        WHERE tenant_id = $1 AND status IN ('READING', 'CHECKING', 'APPLYING')",
        actor.tenant.id.0
    );
    being_read
        .fetch_optional(tx)
        .await?
        .map_or(Ok(()), |_| Err(Error::Conflict(Code::ErasureWaitsForFile.fault())))
}

/// Writes the timeline's entries, the audit log's, and the events that carry the erasure to other systems.
async fn record(tx: &mut PgConnection, actor: &Actor, subject: &Subject) -> Result<Erased> {
    let requests = sqlx::query_scalar!(
        "SELECT id FROM interest_requests WHERE lead_id = ANY($1) AND erased_at IS NULL ORDER BY id",
        &subject.leads
    );
    let requests = requests.fetch_all(&mut *tx).await?;
    for &request in &requests {
        leads::do_not_contact::announce_withdrawal(tx, actor, request, Action::RequestErased).await?;
    }
    let leads = sqlx::query_scalar!(
        "SELECT id FROM leads WHERE id = ANY($1) AND erased_at IS NULL",
        &subject.person.lead_ids()
    );
    let leads: Vec<LeadId> = leads.fetch_all(&mut *tx).await?.into_iter().map(LeadId).collect();
    leads::history::append(tx, Some(actor.id), &leads, HistoryKind::Erased, &HistoryDetail::default())
        .await?;
    audit::record(
        tx,
        actor,
        Action::PersonErased,
        leads.first().map(|lead| lead.0),
        json!({ "leads": leads.len() }),
    )
    .await?;
    Ok(Erased { leads: leads.len(), requests: requests.len() })
}

/// A blank letter can never be processed.
async fn discard_letters(tx: &mut PgConnection, actor: &Actor, subject: &Subject) -> Result<()> {
    for rows in LETTERS {
        let reopen = format!(
            "UPDATE dead_letters SET state = 'open', waiting = false WHERE state = 'retrying' AND {rows}"
        );
        subject.bind(reopen).execute(&mut *tx).await?;
        let discard = format!(
            "UPDATE dead_letters SET state = 'discarded', closed_at = business_now(), handled_by = $9 WHERE state = 'open' AND {rows}"
        );
        subject.bind(discard).bind(actor.id.0).execute(&mut *tx).await?;
    }
    Ok(())
}

/// What may hold the person in a form that cannot be searched or edited.
async fn drop_copies(tx: &mut PgConnection, subject: &Subject) -> Result<()> {
    let sample_texts = format!(
        "UPDATE cohorts SET rehearsal = jsonb_set(rehearsal, '{{messages}}', to_jsonb(ARRAY(
            SELECT message || '{{\"samples\": []}}' FROM jsonb_array_elements(rehearsal -> 'messages') message
        )))
        WHERE rehearsal IS NOT NULL AND campaign_id IN (SELECT id FROM campaigns WHERE tenant_id = $1)
            AND (dry_run OR id IN (SELECT cohort_id FROM (TABLE cohort_members UNION ALL TABLE cancelled_members) member WHERE {OF_COHORTS}))"
    );
    let statements = [
        &sample_texts,
        // A young file that nothing names yet is still arriving.
        "DELETE FROM uploads WHERE tenant_id = $1 AND (
            created_at < now() - interval '10 minutes'
            OR id IN (SELECT upload_id FROM cohorts UNION ALL SELECT upload_id FROM lead_imports)
            OR samples <> '[]'
        )",
        // A session may keep a form that was sent after it had ended.
        r"DELETE FROM tower_sessions.session WHERE position('unsent' IN data) > 0 AND (
            regexp_replace(encode(data, 'escape'), '\\\d{3}', ' ', 'g') ~* $7
            OR EXISTS (SELECT FROM unnest($6::text[]) name WHERE position(convert_to(name, 'UTF8') IN data) > 0)
            OR EXISTS (SELECT FROM unnest($2::uuid[]) lead WHERE position(lead::text::bytea IN data) > 0)
        )",
        "UPDATE once_keys SET location = split_part(location, '?', 1)
        WHERE location ~ '[?&](q|value|number|list)=[^&]' AND user_id IN (SELECT id FROM users WHERE tenant_id = $1)",
        "UPDATE tenants SET business = jsonb_set(business, '{testNumbers}', (business -> 'testNumbers') - $4::text[])
        WHERE id = $1 AND business -> 'testNumbers' ?| $4::text[]",
        // A slip may have given a stranger's lead their investor id for a while. The blank id keeps that span known.
        "UPDATE lead_history SET detail = jsonb_set(detail, '{investor}', '\"00000000-0000-0000-0000-000000000000\"')
        WHERE detail ->> 'investor' = ANY($8::text[]) AND lead_id IN (SELECT id FROM leads WHERE tenant_id = $1)",
        "UPDATE audit_log SET detail = detail - 'investor' WHERE tenant_id = $1 AND detail ? 'investor'
            AND (subject_id = ANY($2) OR detail ->> 'investor' = ANY($8::text[]))",
    ];
    for statement in statements {
        subject.bind(statement).execute(&mut *tx).await?;
    }
    Ok(())
}

/// It goes through `jsonb_populate_record`, so that one statement serves a column of text and one of JSON.
fn redaction(Mention { table, rows, column, with_names }: &Mention) -> String {
    let pattern = if *with_names { "$7" } else { "$5" };
    format!(
        r"UPDATE {table} SET {column} = (
            jsonb_populate_record(NULL::{table}, jsonb_build_object('{column}', redacted(to_jsonb({column}), {pattern})))
        ).{column}
        WHERE {rows} AND replace({column}::text, '\n', ' ') ~* {pattern}"
    )
}
