//! The small set of parts that every page is made of.

mod fields;
mod parts;
mod shell;

pub use fields::{Checkbox, FaultsAt, FormFaults, Input, Select, TextArea, options};
pub use parts::{
    ago, badge, confirm, cost, difference, empty, fact, icon, label, live, notice, pager, post_button,
    secret, table, when,
};
pub use shell::{Screen, document};
