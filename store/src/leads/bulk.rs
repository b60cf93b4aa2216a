//! One change to the ticked leads, or to all that a filter matches. All change, or none does.

use domain::{
    fault::Code,
    ids::LeadId,
    input::{self, Checked},
    leads::{HistoryKind, LeadStatus, MAX_TAG_CHARS, MAX_TAGS, split_tags},
    text,
};
use serde::Deserialize;
use sqlx::PgConnection;
use utoipa::ToSchema;
use uuid::Uuid;
use validator::Validate;

use super::{
    HistoryDetail, LeadFilter, Locked, assign, authorise, filter::matching, history, lifecycle, lock_all,
    stage,
};
use crate::{Actor, Db, Error, Result};

pub const MAX_BULK_LEADS: i64 = 50_000;

domain::named_enum! {
    pub enum BulkAction as "bulk" {
        Assign = "assign",
        /// Deals the unassigned among them to the available agents.
        Share = "share",
        Stage = "stage",
        Tag = "tag",
        Untag = "untag",
        /// To one lead lifetime from now.
        Extend = "extend",
        Expire = "expire",
        Reopen = "reopen",
    }
}

#[derive(Clone, Default, Deserialize, ToSchema, Validate)]
#[serde(default, rename_all = "camelCase")]
pub struct BulkInput {
    /// `assign` when absent.
    #[schema(value_type = Option<BulkAction>)]
    pub action: Option<String>,
    #[validate(length(max = 500, code = "TOO_MANY"))]
    #[schema(max_items = 500)]
    pub ids: Vec<LeadId>,
    /// Instead of `ids`: all that the options match.
    pub all: bool,
    /// With `all`: it is refused if more than so many match.
    pub expected: Option<i64>,
    /// For `assign`. `none` unassigns them.
    pub agent_email: Option<String>,
    pub stage: Option<String>,
    /// Why they are lost.
    #[serde(deserialize_with = "input::line")]
    #[validate(length(max = 200))]
    pub reason: Option<String>,
    #[serde(deserialize_with = "input::line")]
    pub tag: Option<String>,
}

/// Returns how many leads changed.
pub async fn bulk(db: &Db, actor: &Actor, filter: &LeadFilter, input: &Checked<BulkInput>) -> Result<usize> {
    authorise(actor)?;
    let mut tx = actor.begin_change(db).await?;
    let input = input.valid()?;
    let action = text::optional(input.action.as_deref(), |action| text::choice(action, "/action"))?;
    let ids = match (input.all, &input.ids[..]) {
        (true, _) => all_matching(&mut tx, actor, filter, input.expected).await?,
        (false, []) => return Err(Code::Required.at("/ids").into()),
        (false, ticked) => ticked.to_vec(),
    };
    let leads = lock_all(&mut tx, actor, &ids).await?;
    let active = || leads.iter().filter(|lead| lead.status == LeadStatus::Active);
    let changed = match action.unwrap_or(BulkAction::Assign) {
        BulkAction::Assign => {
            let agent = text::present(input.agent_email.as_deref())
                .ok_or_else(|| Code::Required.at("/agentEmail"))?;
            assign::give_all(&mut tx, actor, &leads, Some(agent.as_str()).filter(|&agent| agent != "none"))
                .await?
        }
        BulkAction::Share => assign::share_out(&mut tx, actor, &leads).await?,
        BulkAction::Stage => {
            let stages = stage::current_stages(&mut tx, &actor.tenant.id).await?;
            stage::move_all(
                &mut tx,
                actor,
                &ids,
                stages.choose(input.stage.as_deref(), "/stage")?,
                input.reason.as_deref(),
            )
            .await?
        }
        BulkAction::Tag => set_tag(&mut tx, actor, &leads, input.tag.as_deref(), true).await?,
        BulkAction::Untag => set_tag(&mut tx, actor, &leads, input.tag.as_deref(), false).await?,
        BulkAction::Extend => {
            let until = actor.now + lifecycle::lifetime(actor);
            let ids: Vec<LeadId> =
                active().filter(|lead| lead.expires_at < until).map(|lead| lead.id).collect();
            lifecycle::set_expiry(&mut tx, actor, &ids, HistoryKind::Extended, Some(until)).await?;
            ids.len()
        }
        BulkAction::Reopen => {
            let ids: Vec<LeadId> =
                leads.iter().filter(|lead| lead.status == LeadStatus::Expired).map(|lead| lead.id).collect();
            lifecycle::set_expiry(
                &mut tx,
                actor,
                &ids,
                HistoryKind::Reopened,
                Some(actor.now + lifecycle::lifetime(actor)),
            )
            .await?;
            ids.len()
        }
        BulkAction::Expire => {
            let ids: Vec<LeadId> = active().map(|lead| lead.id).collect();
            lifecycle::set_expiry(&mut tx, actor, &ids, HistoryKind::Expired, None).await?;
            ids.len()
        }
    };
    actor.commit_with(tx, changed).await
}

async fn all_matching(
    tx: &mut PgConnection,
    actor: &Actor,
    filter: &LeadFilter,
    expected: Option<i64>,
) -> Result<Vec<LeadId>> {
    let (mut query, _) = matching("lead.id", actor, filter)?;
    query.push(" AND erased_at IS NULL LIMIT ").push_bind(MAX_BULK_LEADS + 1);
    let ids: Vec<Uuid> = query.build_query_scalar().persistent(false).fetch_all(tx).await?;
    match ids.len() as i64 {
        count if count > MAX_BULK_LEADS => Err(Code::TooMany.at("/all").number("max", MAX_BULK_LEADS).into()),
        count if expected.is_some_and(|expected| count > expected) => {
            Err(Error::Conflict(Code::LeadsChanged.fault().number("count", count)))
        }
        _ => Ok(ids.into_iter().map(LeadId).collect()),
    }
}

async fn set_tag(
    tx: &mut PgConnection,
    actor: &Actor,
    leads: &[Locked],
    typed: Option<&str>,
    is_added: bool,
) -> Result<usize> {
    let tag = match &split_tags(typed.unwrap_or_default())[..] {
        [] => Err(Code::Required.at("/tag")),
        [tag] if tag.chars().count() > MAX_TAG_CHARS => {
            Err(Code::TooLong.at("/tag").number("max", MAX_TAG_CHARS))
        }
        [tag] => Ok(tag.clone()),
        _ => Err(Code::TooMany.at("/tag").number("max", 1)),
    }?;
    let key = tag.to_lowercase();
    let changing: Vec<&Locked> =
        leads.iter().filter(|lead| lead.extras.tag_keys().contains(&key) != is_added).collect();
    if is_added && changing.iter().any(|lead| lead.extras.tags.len() >= MAX_TAGS) {
        return Err(Code::TooMany.at("/tag").number("max", MAX_TAGS).into());
    }
    let ids: Vec<Uuid> = changing.iter().map(|lead| lead.id.0).collect();
    let update = match is_added {
        true => sqlx::query!("UPDATE leads SET tags = tags || $2::text, tag_keys = tag_keys || $3::text WHERE id = ANY($1)", &ids, tag, key),
        false => sqlx::query!(
            "UPDATE leads SET tags = array_remove(tags, tags[array_position(tag_keys, $2)]), tag_keys = array_remove(tag_keys, $2)
             WHERE id = ANY($1)",
            &ids,
            key
        ),
    };
    update.execute(&mut *tx).await?;
    let changed: Vec<LeadId> = ids.into_iter().map(LeadId).collect();
    history::record(tx, actor, &changed, HistoryKind::Edited, HistoryDetail::default()).await?;
    Ok(changed.len())
}
