mod definition;
mod lifecycle;
mod login;
mod runs;
mod scan;
mod validate;
mod window;

pub use definition::{
    ActionInput, CampaignInput, CampaignType, ChainInput, Day, Definition, EventCampaignType, Message,
    SMS_ACTION, SmsData, WindowInput,
};
pub use lifecycle::{CampaignStatus, Transition};
pub use login::{
    LOGIN_STATUS_PATH, LoginAnswer, LoginCounts, LoginReply, LoginRequest, LoginStatus, MAX_LOGIN_BATCH,
    login_status, mostly_unknown,
};
pub use runs::{RunStatus, due_after, occurrence_key};
pub use scan::ScanSchedule;
pub use window::SendWindow;
