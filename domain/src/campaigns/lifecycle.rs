use crate::fault::{Code, Fault};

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

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Transition {
    Edit,
    Submit,
    Approve,
    Reject,
    Pause,
    Resume,
    Stop,
}

impl CampaignStatus {
    pub fn after(self, transition: Transition) -> Result<Self, Fault> {
        use CampaignStatus::*;
        use Transition::*;
        match (self, transition) {
            (Draft | PendingApproval | Running | Paused, Edit) | (PendingApproval, Reject) => Ok(Draft),
            (Draft, Submit) => Ok(PendingApproval),
            (PendingApproval, Approve) | (Paused, Resume) => Ok(Running),
            (Running, Pause) => Ok(Paused),
            (Running | Paused, Stop) => Ok(Stopped),
            _ => Err(self.refusal()),
        }
    }

    pub fn refusal(self) -> Fault {
        Code::CampaignWrongState.fault().text("status", self)
    }
}
