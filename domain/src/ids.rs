use std::fmt;

use serde::{Deserialize, Serialize};

use uuid::Uuid;

macro_rules! ids {
    ($($(#[$attribute:meta])* $name:ident),+) => {$(
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(Serialize, Deserialize)]
        #[cfg_attr(feature = "backend", derive(utoipa::ToSchema))]
        $(#[$attribute])*
        pub struct $name(pub Uuid);

        impl From<Uuid> for $name {
            fn from(id: Uuid) -> Self {
                Self(id)
            }
        }

        impl std::str::FromStr for $name {
            type Err = uuid::Error;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                text.parse().map(Self)
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }
    )+};
}

ids!(
    BatchId,
    CampaignId,
    CohortId,
    ConnectionId,
    ConnectionTestId,
    DeadLetterId,
    HoldId,
    ImportId,
    InvestorId,
    LeadId,
    ListingId,
    #[cfg_attr(feature = "backend", schema(as = DeliveryId))]
    MessageId,
    NotificationId,
    OpportunityId,
    ReplayId,
    RequestId,
    RetryId,
    RunId,
    SavedFilterId,
    SavedListId,
    SavedReplyId,
    SessionId,
    SnapshotId,
    TaskId,
    TokenId,
    UploadId,
    UserId
);

/// A tenant's key in the settings.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct TenantId(pub String);

impl fmt::Display for TenantId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
