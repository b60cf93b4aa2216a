//! Tenants, users, and the ways in: a password, OIDC and an API token.

mod actor;
mod keyring;
pub mod oidc;
pub mod passwords;
pub mod people;
mod secret;
mod sign_in;
pub mod tenants;
pub mod tokens;
mod users;

pub use actor::Actor;
pub use keyring::Keyring;
pub use sign_in::{SignedIn, resume_session, session_store, sign_in};
pub use tokens::{add_token, use_token};
pub use users::{NewUser, act_as, add_user, set_preferences};
