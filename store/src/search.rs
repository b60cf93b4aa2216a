//! One search over all that a person may open. Each kind is read with its own rights.

use domain::{
    access::Permission,
    fault::Code,
    leads::search_words,
    phone::Isdn,
    text::{self, fold_name},
};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use uuid::Uuid;

use crate::{
    Actor, Db, Paging, Result,
    access::manage,
    intake::{self, RequestFilter},
    leads::{self, LeadFilter},
    listings::{self, ListingFilter},
};

const MOST_OF_A_KIND: usize = 5;
const MAX_QUERY_CHARS: usize = 200;

domain::named_enum! {
    pub enum FoundKind as "found" {
        Lead = "lead",
        Request = "request",
        Campaign = "campaign",
        Listing = "listing",
        User = "user",
    }
}

#[derive(Clone, Default, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Search {
    /// Words of a name, part of a lead's number or address, or a request's reference.
    #[param(max_length = 200)]
    pub q: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub struct Found {
    pub kind: FoundKind,
    pub id: Uuid,
    pub name: String,
    /// What tells it from others of that name.
    pub detail: Option<String>,
}

/// Whether the name has every word that was typed, whatever their case and accents.
pub fn is_named(name: &str, typed: &str) -> bool {
    let (name, words) = (fold_name(name), search_words(typed));
    !words.is_empty() && words.iter().all(|word| name.contains(word))
}

pub async fn find(db: &Db, actor: &Actor, search: &Search) -> Result<Vec<Found>> {
    let typed = text::present(search.q.as_deref()).unwrap_or_default();
    if typed.chars().count() > MAX_QUERY_CHARS {
        return Err(Code::TooLong.at("/q").number("max", MAX_QUERY_CHARS).into());
    }
    let mut found = Vec::new();
    if search_words(&typed).is_empty() {
        return Ok(found);
    }
    if actor.role.may(Permission::WorkLeads) {
        found.extend(leads_and_requests(db, actor, &typed).await?);
    }
    if actor.role.may(Permission::RunCampaigns) {
        found.extend(campaigns(db, actor, &typed).await?);
    }
    if actor.role.may(Permission::WorkLeads) {
        found.extend(listings(db, actor, &typed).await?);
    }
    if actor.role.may(Permission::Administer) {
        found.extend(users(db, actor, &typed).await?);
    }
    Ok(found)
}

fn first_few() -> Paging {
    Paging::first(MOST_OF_A_KIND as i64)
}

async fn leads_and_requests(db: &Db, actor: &Actor, typed: &str) -> Result<Vec<Found>> {
    let q = Some(typed.to_owned());
    let leads =
        leads::list(db, actor, &LeadFilter { q: q.clone(), ..LeadFilter::default() }, &first_few()).await?;
    let requests =
        intake::list(db, actor, &RequestFilter { q, ..RequestFilter::default() }, &first_few()).await?;
    let leads = leads.items.into_iter().map(|lead| Found {
        kind: FoundKind::Lead,
        id: lead.id.0,
        name: lead.name,
        detail: lead.phone.map(|phone| Isdn::stored(phone).readable()).or(lead.email),
    });
    let requests = requests.items.into_iter().map(|request| Found {
        kind: FoundKind::Request,
        id: request.id.0,
        name: request.name.unwrap_or(request.reference),
        detail: Some(request.opportunity_title),
    });
    Ok(leads.chain(requests).collect())
}

async fn campaigns(db: &Db, actor: &Actor, typed: &str) -> Result<Vec<Found>> {
    let all = sqlx::query!(
        "SELECT id, name FROM campaigns WHERE tenant_id = $1 ORDER BY id DESC",
        actor.tenant.id.0
    );
    let named = all.fetch_all(&db.pool).await?.into_iter().filter(|campaign| is_named(&campaign.name, typed));
    let found = named.map(|campaign| Found {
        kind: FoundKind::Campaign,
        id: campaign.id,
        name: campaign.name,
        detail: None,
    });
    Ok(found.take(MOST_OF_A_KIND).collect())
}

async fn listings(db: &Db, actor: &Actor, typed: &str) -> Result<Vec<Found>> {
    let filter = ListingFilter { q: Some(typed.to_owned()), available: None };
    let named = listings::list(db, actor, &filter, &first_few()).await?.items.into_iter();
    Ok(named
        .map(|listing| Found {
            kind: FoundKind::Listing,
            id: listing.id.0,
            name: listing.title,
            detail: listing.city,
        })
        .collect())
}

async fn users(db: &Db, actor: &Actor, typed: &str) -> Result<Vec<Found>> {
    let named = manage::list(db, actor)
        .await?
        .into_iter()
        .filter(|user| is_named(&format!("{} {}", user.name, user.email), typed));
    let found = named.map(|user| Found {
        kind: FoundKind::User,
        id: user.id.0,
        name: user.name,
        detail: Some(user.email),
    });
    Ok(found.take(MOST_OF_A_KIND).collect())
}
