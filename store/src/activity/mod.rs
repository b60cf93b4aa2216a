//! Storefront activity on its way into the feeds. Kafka, HTTP and reprocessed dead
//! letters all end in [`feed::append`].

mod batches;
mod customer_records;
pub(crate) mod feed;
mod invalid;
pub mod replays;
pub mod status;

pub use batches::{KafkaOrigin, MAX_HTTP_BATCH, is_pending, queue_from_kafka, receive, write_batch};
pub use feed::{Processed, Written};
