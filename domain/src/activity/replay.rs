//! Which old records to read again.

use chrono_tz::Tz;
use serde::{Deserialize, Serialize};

use super::Contract;
use crate::{
    fault::{Code, Fault, Faults},
    text,
    time::Timestamp,
};

crate::named_enum! {
    pub enum ReplayStatus as "replay-status" {
        Running = "RUNNING",
        Completed = "COMPLETED",
        Cancelled = "CANCELLED",
        Failed = "FAILED",
    }
}

crate::states::transitions! {
    pub enum ReplayTransition of ReplayStatus, starting in [Running] {
        Complete: [Running] => Completed,
        Cancel: [Running] => Cancelled,
        Fail: [Running] => Failed,
    }
}

/// It has either `from` or `offset`.
#[derive(Debug, Clone, Default, Deserialize, utoipa::ToSchema)]
pub struct ReplayInput {
    pub from: Option<String>,
    #[serde(default, deserialize_with = "crate::input::scalar")]
    pub offset: Option<String>,
    pub topic: Option<String>,
    #[serde(default, deserialize_with = "crate::input::scalar")]
    pub partition: Option<String>,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum ReplayStart {
    Time(Timestamp),
    Offset(i64),
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct ReplayScope {
    pub start: ReplayStart,
    pub topic: Option<String>,
    pub partition: Option<i32>,
}

/// How far a reader has come in one partition. `end` is past the last record.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct OffsetRange {
    pub topic: String,
    pub partition: i32,
    pub first: i64,
    pub next: i64,
    pub end: i64,
}

impl OffsetRange {
    pub fn remaining(&self) -> i64 {
        (self.end - self.next).max(0)
    }
}

impl ReplayInput {
    /// A time without an offset is read in `zone`.
    pub fn scope(&self, contract: &Contract, zone: Tz) -> Result<ReplayScope, Vec<Fault>> {
        let mut faults = Faults::default();
        let from =
            faults.check(text::optional(self.from.as_deref(), |typed| text::time(typed, zone, "/from")));
        let offset = faults.check(text::optional(self.offset.as_deref(), |typed| {
            text::number(typed, "/offset", 0..=i64::MAX)
        }));
        let partition = faults.check(text::optional(self.partition.as_deref(), |typed| {
            text::number(typed, "/partition", 0..=i32::MAX)
        }));
        let topic = text::present(self.topic.as_deref());
        if let Some(topic) = topic.as_deref().filter(|&topic| !contract.topics().any(|known| known == topic))
        {
            faults.push(Code::ActivityTopicUnknown.at("/topic").text("topic", topic));
        }
        let start = from.zip(offset).and_then(|start| {
            faults.check(match start {
                (Some(time), None) => Ok(ReplayStart::Time(time)),
                (None, Some(offset)) => Ok(ReplayStart::Offset(offset)),
                _ => Err(Code::ReplayStartUnclear.at("/from")),
            })
        });
        faults.finish(start.zip(partition).map(|(start, partition)| ReplayScope { start, topic, partition }))
    }
}
