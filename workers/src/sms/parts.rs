use std::time::Duration;

use domain::sms::{Encoding, Outgoing, split_as};

/// No further part is started after this, so that a message ends within its lease and a shutdown.
pub const LAST_PART_WITHIN: Duration = Duration::from_secs(7);

/// Each part with its header, which a lone part does not have. The reference comes from the
/// message's id, so it is the same in every attempt.
pub fn with_headers(message: &Outgoing, encoding: Encoding) -> Option<Vec<(Vec<u8>, &str)>> {
    let parts = split_as(&message.text, encoding);
    let count = u8::try_from(parts.len()).ok()?;
    let header = |number: u8| {
        if count > 1 { vec![5, 0, 3, message.id.0.as_bytes()[15], count, number] } else { Vec::new() }
    };
    Some((1..=count).map(header).zip(parts).collect())
}
