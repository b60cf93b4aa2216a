//! Parts of a page that the browser keeps fresh.
//!
//! `style/live.js` asks for a part again when its doorbell rings, or else every few seconds. So rights are checked
//! each time, it does not matter which process made a change, and a lost connection catches up.

use domain::{
    conversations::Thread,
    filters::{DeadLetterFilter, TimelineFilter},
    ids::{
        CampaignId, CohortId, ConnectionId, DeadLetterId, ImportId, LeadId, NotificationId, RequestId, RunId,
    },
};
use leptos::{prelude::*, server_fn::codec::Json};
use serde::{Deserialize, Serialize};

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
    Thread(Thread),
    Inbox {
        cursor: Option<String>,
    },
    Notifications {
        /// Those that were unread when the page was opened, and the newest then. Any later one is new too.
        #[serde(default)]
        unread: Vec<NotificationId>,
        newest: Option<NotificationId>,
        cursor: Option<String>,
    },
    /// The side bar's links, with their counts.
    Menu {
        section: String,
    },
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
    Connection(ConnectionId),
    Activity,
    Outbox,
    Deliveries(RequestId),
    Readiness {
        campaign: CampaignId,
        /// The one that the page around it shows.
        revision: i32,
    },
    Journey(CampaignId),
    Run(RunId),
    Overview,
}

impl LivePart {
    /// The kinds of topic that ring for it. A part without any is polled.
    pub(crate) fn rung_by(&self) -> Option<&'static str> {
        match self {
            Self::Timeline { .. } => Some("timeline many"),
            Self::Interests(_) => Some("interests many"),
            Self::Thread(Thread::OfLead(_)) => Some("messages"),
            Self::Thread(Thread::OfReply(_)) | Self::Inbox { .. } => Some("inbox"),
            Self::Today { .. } => Some("today"),
            Self::Notifications { .. } => Some("notifications"),
            Self::Menu { .. } => Some("inbox notifications"),
            _ => None,
        }
    }

    /// Between two polls, for as long as no doorbell serves it.
    pub(crate) fn poll_seconds(&self) -> u32 {
        match self {
            Self::Interests(_) | Self::Menu { .. } | Self::Overview => 10,
            Self::Journey(_) | Self::Connection(_) => 2,
            _ if self.rung_by().is_some() => 3,
            _ => 1,
        }
    }

    pub(crate) fn lead(&self) -> Option<LeadId> {
        match self {
            Self::Timeline { lead, .. } | Self::Interests(lead) | Self::Thread(Thread::OfLead(lead)) => {
                Some(*lead)
            }
            _ => None,
        }
    }
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Fragment {
    pub version: String,
    pub html: String,
}

/// `pages` puts this in a server function's context, because it is the one that knows each part's view.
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
