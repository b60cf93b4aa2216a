//! The small set of parts that every page is made of.

mod buttons;
mod fields;
mod parts;
mod shell;

pub use buttons::{affecting, ask_reason, confirm, post_button};
pub use fields::{Checkbox, FaultsAt, FormFaults, Input, Select, TextArea, kept, options};
pub use parts::{
    ago, badge, cost, day_name, difference, empty, fact, icon, label, live, notice, pager, secret, table,
    when, why,
};
pub use shell::{Screen, document};
