use std::time::{Duration, Instant};

/// A claim on one piece of work. Every write names the token, and each new claim raises
/// it, so a node that stalled cannot write after its work was taken over.
#[derive(Debug, Clone, Copy)]
pub struct Lease {
    pub(crate) token: i64,
    deadline: Instant,
}

impl Lease {
    /// Longer than any one outside call, and short enough to resume within 30 s of a node's death.
    pub(crate) const SECONDS: f64 = 20.0;

    /// `asked_at` is from before the query, so this node's deadline is never later than the database's.
    pub(crate) fn granted(token: i64, asked_at: Instant) -> Self {
        Self { token, deadline: asked_at + Duration::from_secs_f64(Self::SECONDS) }
    }

    /// To be checked before each outside call.
    pub fn is_live(&self) -> bool {
        Instant::now() < self.deadline
    }
}
