//! Storefront activity on its way into the feeds. Kafka, HTTP and reprocessed dead
//! letters all end in [`feed::append`].

mod arrival;
mod batches;
mod customer_records;
pub(crate) mod feed;
mod invalid;
pub mod replays;
pub mod status;
mod write;

pub(crate) use arrival::Arrival;
pub use batches::{Batch, KafkaOrigin, MAX_HTTP_BATCH, is_pending, queue_from_kafka, receive};
pub use feed::{Processed, Written};
pub use write::write_batch;
