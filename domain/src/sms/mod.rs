//! SMS rules. The editor runs the same code in the browser.

#[cfg(feature = "backend")]
mod delivery;
mod parts;
mod template;

#[cfg(feature = "backend")]
pub use delivery::{DeliveryReason, DeliveryState, Submission};
pub use parts::{Analysis, Encoding, analyse, non_gsm_characters, split};
pub use template::{MAX_PARTS, TemplateProblem, Variables, check_template, render};
