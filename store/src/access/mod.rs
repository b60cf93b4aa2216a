//! Tenants, users, and the ways in: a password, OIDC and an API token.

pub(crate) mod hashing;
pub mod manage;
pub mod oidc;
pub mod passwords;
pub(crate) mod secret;
pub mod sessions;
mod sign_in;
pub mod tenants;
pub mod tokens;
pub mod two_step;
pub(crate) mod users;

pub(crate) use sign_in::start_session;
pub use sign_in::{
    Admission, AwaitsCode, SignedIn, admit_unsent_form, finish_sign_in, resume_session, session_store,
    sign_in,
};
pub use tokens::{add_token, use_token};
pub use users::{NewUser, act_as_sandbox_user, add_user, set_preferences};
