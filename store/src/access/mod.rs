//! Tenants, users, and the ways in: a password, OIDC and an API token.

mod hashing;
pub mod manage;
pub mod oidc;
pub mod passwords;
pub(crate) mod secret;
mod sign_in;
pub mod tenants;
pub mod tokens;
mod users;

pub use sign_in::{SignedIn, admit_unsent_form, resume_session, session_store, sign_in};
pub use tokens::{add_token, use_token};
pub use users::{NewUser, act_as_sandbox_user, add_user, set_preferences};
