//! The components that run in the browser. Their words arrive already translated, as props.

mod known_person;
mod note_form;
mod refresher;
mod sms_preview;

#[cfg(feature = "ssr")]
pub(crate) use known_person::acquaintances;
pub use known_person::{Acquaintance, Acquaintances, KnownPerson};
pub use note_form::{NoteForm, NoteLabels};
pub use refresher::Refresher;
pub use sms_preview::{PreviewLabels, SmsPreview};
