//! Tenants, users, and the two ways in: a password and an API token.

mod actor;
mod keyring;
mod sign_in;
pub mod tenants;
mod tokens;
mod users;

pub use actor::Actor;
pub use keyring::Keyring;
pub use sign_in::{SignedIn, resume_session, session_store, sign_in};
pub use tokens::{add_token, use_token};
pub use users::{NewUser, act_as, add_user, set_preferences};
