//! Parts of a page that the browser keeps fresh.
//!
//! The browser asks again every few seconds instead of holding a stream. So rights are checked
//! each time, it does not matter which process made a change, and a lost connection catches up.

use domain::{
    filters::{DeadLetterFilter, TimelineFilter},
    ids::{CampaignId, CohortId, DeadLetterId, ImportId, LeadId, RequestId, RunId},
};
use leptos::{prelude::*, server_fn::codec::Json};
use serde::{Deserialize, Serialize};

/// The body of a server function's reply when the session has ended.
pub const SIGNED_OUT: &str = "signed out";

/// Names a live part, with all that is needed to render it. A `cursor` names a later page of its list.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub enum LivePart {
    Timeline {
        lead: LeadId,
        /// What the reader had seen when they opened the page. Later entries are marked as new.
        seen: i64,
        filter: TimelineFilter,
        cursor: Option<String>,
    },
    Interests(LeadId),
    Today {
        agent: Option<String>,
        cursor: Option<String>,
    },
    Cohorts {
        campaign: CampaignId,
        cursor: Option<String>,
    },
    CohortReport {
        campaign: CampaignId,
        cohort: CohortId,
        cursor: Option<String>,
    },
    DeadLetters {
        filter: DeadLetterFilter,
        cursor: Option<String>,
    },
    DeadLetter(DeadLetterId),
    Handset {
        number: Option<String>,
    },
    Import(ImportId),
    Activity,
    Outbox,
    Deliveries(RequestId),
    Readiness {
        campaign: CampaignId,
        /// The one that the page around it shows.
        revision: i32,
    },
    Run(RunId),
    Overview,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Fragment {
    pub version: String,
    pub html: String,
}

/// `pages` puts this in a server function's context, because it is the one that knows each part's view.
#[cfg(feature = "ssr")]
#[derive(Clone, Copy)]
pub(crate) struct LiveRenderer(
    pub fn(crate::web::Page, LivePart) -> futures::future::BoxFuture<'static, crate::web::Reply<Fragment>>,
);

/// The part as it is now, unless that is still the `shown` version.
#[server(prefix = "/fn", endpoint = "refresh", input = Json)]
pub async fn refresh(part: LivePart, shown: String) -> Result<Option<Fragment>, ServerFnError> {
    let call: crate::web::ServerCall = expect_context();
    let LiveRenderer(render) = expect_context();
    let fragment = call.reply(render(call.page.clone(), part).await)?;
    Ok((fragment.version != shown).then_some(fragment))
}
