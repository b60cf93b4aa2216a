mod definition;
mod lifecycle;
mod login;
mod of_journey;
mod runs;
mod scan;
mod validate;

pub use crate::send_window::{SendWindow, WindowInput};
pub use definition::{
    ActionInput, CampaignInput, CampaignType, ChainInput, Day, Definition, EventCampaignType, RejectionInput,
    SMS_ACTION, SmsData, Step,
};
pub use lifecycle::{CampaignStatus, CampaignTransition};
pub use login::{
    LOGIN_STATUS_PATH, LoginAnswer, LoginCounts, LoginReply, LoginRequest, LoginStatus, MAX_LOGIN_BATCH,
    login_status, mostly_unknown,
};
pub use runs::{ResendOrder, RunStatus, RunTransition, due_after, occurrence_key, too_late_at};
pub use scan::ScanSchedule;
