//! A tenant's outside systems, one row each. `workers::connections` opens a client for each row.

mod declared;
mod draft;
pub mod edit;
pub mod gateways;
pub mod health;
mod read;
mod rows;
pub(crate) mod streak;
pub mod testing;

pub use declared::DeclaredConnection;
pub(crate) use declared::declare;
pub use read::{Connection, get, list};
pub use rows::{ConnectionRow, called_back, list_enabled, sales_made_on_page};
