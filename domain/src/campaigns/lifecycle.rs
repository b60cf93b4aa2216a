use crate::{
    fault::{Code, Fault},
    states::{Transition, transitions},
};

crate::named_enum! {
    pub enum CampaignStatus as "campaign-status" {
        Draft = "DRAFT",
        PendingApproval = "PENDING_APPROVAL",
        Running = "RUNNING",
        Paused = "PAUSED",
        Stopped = "STOPPED",
        Completed = "COMPLETED",
    }
}

transitions! {
    pub enum CampaignTransition of CampaignStatus, starting in [Draft] {
        /// A running campaign's text can be edited, or its approval withdrawn, only until its first cohort.
        Edit: [Draft, PendingApproval, Running, Paused] => Draft,
        Submit: [Draft] => PendingApproval,
        Approve: [PendingApproval] => Running,
        Reject: [PendingApproval] => Draft,
        Pause: [Running] => Paused,
        Resume: [Paused] => Running,
        Stop: [Running, Paused] => Stopped,
        /// A one-time or a replaced campaign has sent all its messages.
        Complete: [Running, Paused] => Completed,
        /// A person orders some messages to be sent again, or its replacement is no longer approved.
        Reopen: [Completed] => Running,
    }
}

impl CampaignStatus {
    pub fn check(self, transition: CampaignTransition) -> Result<(), Fault> {
        if transition.is_allowed_from(self) { Ok(()) } else { Err(self.refusal()) }
    }

    pub fn refusal(self) -> Fault {
        Code::CampaignWrongState.fault().text("status", self)
    }
}
