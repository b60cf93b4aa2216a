//! New leads, whether typed, imported or made by a request.

use domain::{
    ids::LeadId,
    input::Checked,
    leads::{LeadDetails, LeadExtras, LeadInput, search_text},
    phone::Isdn,
    time::date_in,
};
use serde_json::json;
use sqlx::PgConnection;
use uuid::Uuid;

use super::{
    Agent, HistoryDetail,
    assign::{agents_in, tell_new_agent},
    authorise, edit,
};
use crate::{
    Actor, Db, Result, erased_numbers,
    person::{self, Known},
    sms::opt_outs,
    tenant::Tenant,
};

pub(crate) struct NewLead<'a> {
    pub details: LeadDetails,
    pub extras: LeadExtras,
    pub agent: Option<&'a Agent>,
    pub do_not_contact: bool,
}

/// An agent who names nobody gets the lead; an admin's stays unassigned.
pub async fn create(db: &Db, actor: &Actor, input: &Checked<LeadInput>) -> Result<LeadId> {
    authorise(actor)?;
    let mut tx = actor.begin_change(db).await?;
    let agents = agents_in(&mut tx, actor).await?;
    let lead = validate(actor, &agents, input)?;
    let known = person::known_by(&mut tx, &actor.tenant.id, &[&lead.details]).await?;
    let ids = insert_all(db, &mut tx, &actor.tenant, Some(actor), &[&lead], &known).await?;
    tell_new_agent(&mut tx, actor, &ids, lead.agent).await?;
    actor.commit_with(tx, ids[0]).await
}

pub(crate) fn validate<'a>(
    actor: &Actor,
    agents: &'a [Agent],
    input: &Checked<LeadInput>,
) -> Result<NewLead<'a>> {
    let own = authorise(actor)?.map(|_| actor.email.as_str());
    let agent_email = input.with_faults().0.agent_email.as_deref().or(own);
    edit::validate(actor, agents, input, agent_email, &LeadExtras::default())
}

/// Whoever has said no under a lead among `known` is do-not-contact from the start.
/// There is no `author` behind a public form.
pub(crate) async fn insert_all(
    db: &Db,
    tx: &mut PgConnection,
    tenant: &Tenant,
    author: Option<&Actor>,
    leads: &[&NewLead<'_>],
    known: &[Known],
) -> Result<Vec<LeadId>> {
    let number = |lead: &NewLead<'_>| lead.details.phone.as_ref().map(|phone| phone.digits().to_owned());
    let numbers: Vec<String> = leads.iter().filter_map(|lead| number(lead)).collect();
    // An erased number is in plain sight again, so its opt-out can be too.
    for number in erased_numbers::opted_out(db, tx, &tenant.id, &numbers).await? {
        opt_outs::add(tx, &tenant.id, None, &Isdn::stored(number)).await?;
    }
    let ids: Vec<LeadId> = leads.iter().map(|_| LeadId(Uuid::now_v7())).collect();
    let rows = leads.iter().zip(&ids).map(|(lead, id)| {
        let NewLead { details, extras, agent, do_not_contact } = lead;
        let has_said_no = person::has_said_no(known, details);
        let entry = HistoryDetail { agent: agent.map(|agent| agent.name.clone()), investor: details.investor, ..Default::default() };
        json!({
            "id": id, "name": details.name, "phone": number(lead), "email": details.email, "investor": details.investor,
            "agent": agent.map(|agent| agent.id), "source": extras.source, "tags": extras.tags, "tag_keys": extras.tag_keys(), "fields": extras.fields,
            "do_not_contact": *do_not_contact || has_said_no, "search_text": search_text(details), "entry": entry,
        })
    });
    let now = sqlx::query_scalar!(r#"SELECT business_now() AS "now!""#).fetch_one(&mut *tx).await?;
    sqlx::query_file!(
        "src/leads/create.sql",
        serde_json::Value::from_iter(rows),
        tenant.id.0,
        tenant.business.lead_lifetime_days,
        author.map(|author| author.id.0),
        date_in(now, tenant.zone),
        author.is_some_and(|author| !author.is_importing)
    )
    .execute(tx)
    .await?;
    Ok(ids)
}
