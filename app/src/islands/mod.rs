//! The components that run in the browser. Their words arrive already translated, as props.

mod note_form;
mod refresher;
mod sms_preview;

pub use note_form::{NoteForm, NoteLabels};
pub use refresher::Refresher;
pub use sms_preview::{PreviewLabels, SmsPreview};
