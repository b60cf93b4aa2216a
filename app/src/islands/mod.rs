//! The components that run in the browser. Their words arrive already translated, as props.

mod refresher;
mod sms_preview;

pub use refresher::Refresher;
pub use sms_preview::{PreviewLabels, SmsPreview};
