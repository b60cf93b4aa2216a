use crate::{activity::Outcome, fault::Fault};

crate::named_enum! {
    pub enum DeadLetterState as "dead-letter-state" {
        Open = "open",
        Retrying = "retrying",
        Resolved = "resolved",
        Discarded = "discarded",
    }
}

crate::states::transitions! {
    pub enum DeadLetterTransition of DeadLetterState, starting in [Open] {
        Retry: [Open] => Retrying,
        Resolve: [Retrying] => Resolved,
        /// The retry failed, or was cancelled before its turn.
        Reopen: [Retrying] => Open,
        Discard: [Open] => Discarded,
        BringBack: [Discarded] => Open,
    }
}

/// What the console groups an invalid record by: the code and the field of its first fault.
pub fn cause_of_record(faults: &[Fault]) -> Option<String> {
    faults.first().map(|fault| format!("{}{}", fault.code, fault.pointer))
}

crate::named_enum! {
    pub enum DeadLetterSource as "dead-letter-source" {
        Activity = "activity",
        Outbox = "outbox",
        Job = "job",
    }
}

crate::named_enum! {
    /// What came of one attempt.
    pub enum AttemptOutcome as "outcome" {
        Appended = "appended",
        Duplicate = "skipped-duplicate",
        UnmappedAction = "skipped-unmapped-action",
        NoInvestor = "skipped-no-investor",
        NoActiveLead = "skipped-no-active-lead",
        DeadLettered = "dead-lettered",
        Failed = "failed",
        Delivered = "delivered",
        Suppressed = "suppressed",
        Completed = "completed",
    }
}

impl AttemptOutcome {
    /// A correction exists nowhere else, so its letter stays open until a lead can take the event.
    pub fn leaves_open(self) -> bool {
        matches!(self, Self::DeadLettered | Self::NoActiveLead | Self::Failed)
    }
}

impl From<Outcome> for AttemptOutcome {
    fn from(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Appended => Self::Appended,
            Outcome::Duplicate => Self::Duplicate,
            Outcome::UnmappedAction => Self::UnmappedAction,
            Outcome::NoInvestor => Self::NoInvestor,
            Outcome::NoActiveLead => Self::NoActiveLead,
            Outcome::DeadLettered => Self::DeadLettered,
        }
    }
}
