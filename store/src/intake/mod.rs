//! Interest requests from the public, and the opportunities that they are about.

mod consent;
pub mod opportunities;
mod read;
mod submit;

pub use consent::{erasable, erase, withdraw_consent};
pub use read::{Disclosure, Request, RequestFilter, disclose, get, list};
pub use submit::{Confirmation, Intake, IntentKey};
