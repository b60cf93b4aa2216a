//! The components that run in the browser. Their words arrive already translated, as props.

mod known_person;
mod note_form;
mod sms_preview;

#[cfg(feature = "ssr")]
pub(crate) use known_person::acquaintances;
pub use known_person::{Acquaintance, Acquaintances, KnownPerson};
pub use note_form::{NoteForm, NoteLabels};
pub use sms_preview::{PreviewLabels, SmsPreview};

/// The body of a server function's reply when the session has ended.
pub const SIGNED_OUT: &str = "signed out";
