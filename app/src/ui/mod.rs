//! The small set of parts that every page is made of.

mod buttons;
mod charts;
mod fields;
mod live;
pub mod menu;
mod parts;
mod periods;
mod render;
mod shell;

pub use buttons::{Affecting, AskReason, Confirm, PostButton};
pub use charts::{Bar, DayChart, Shares, Sparkline, Tile, TrendCard};
pub use fields::{
    Back, Checkbox, Choices, Expects, FaultsAt, FormFaults, HiddenField, Input, Once, Select, TextArea,
    once_in_address, options, text_area_html, zone_options,
};
pub use live::KeptFresh;
pub use parts::{
    Ago, Badge, CampaignTabs, Difference, Empty, Fact, Icon, Notice, Pager, Secret, Table, Tabs, Time, Why,
    cost, day_name, label, percent, step_name,
};
pub use periods::{QuickPeriods, change};
pub use shell::Screen;
