use std::{num::NonZeroU32, time::Duration};

use tokio::{sync::Mutex, time::Instant};

/// Messages leave in bursts of a tenth of a second's worth.
const BURSTS_PER_SECOND: usize = 10;

/// Holds a tenant's runs in this process to a number of parts a second.
pub struct Pace {
    parts_per_second: NonZeroU32,
    free_at: Mutex<Instant>,
}

impl Pace {
    pub fn new(parts_per_second: NonZeroU32) -> Self {
        Self { parts_per_second, free_at: Mutex::new(Instant::now()) }
    }

    /// Waits for the next burst, and returns how many messages of `parts` parts it holds.
    pub async fn admit(&self, parts: usize, at_most: usize) -> usize {
        let rate = self.parts_per_second.get();
        let messages = (rate as usize / BURSTS_PER_SECOND / parts).clamp(1, at_most);
        let mut free_at = self.free_at.lock().await;
        tokio::time::sleep_until(*free_at).await;
        *free_at = Instant::now() + Duration::from_secs((messages * parts) as u64) / rate;
        messages
    }
}
