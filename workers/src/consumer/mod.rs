//! Reads storefront activity from Kafka, and hands it to the activity queue in batches.

mod handover;
mod lag;
mod partitions;
mod reader;

pub(crate) use handover::wait_until_written;
pub(crate) use lag::watch_lag;
pub(crate) use reader::Reader;
