//! Interest requests from the public, and the opportunities that they are about.

mod consent;
mod handled;
pub mod opportunities;
mod read;
mod submit;

pub use consent::{erase, withdraw_consent};
pub use handled::mark_handled;
pub use read::{Request, RequestDelivery, RequestFilter, get, get_all, get_while_consented, list};
pub use submit::{Intake, IntentKey};
