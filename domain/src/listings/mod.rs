//! What a company offers, and why one of its offers suits a client.

mod fit;
mod from_file;
mod input;

pub use fit::{Fit, FitCode, fit};
pub use from_file::{listing_fields, listing_in_row};
pub use input::ListingInput;
use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::{ids::ListingId, table, text};

pub const MAX_ROOMS: i32 = 1000;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Property {
    pub id: ListingId,
    /// The id as the company writes it.
    pub own_id: String,
    pub title: String,
    pub price: Option<Decimal>,
    pub currency: Option<String>,
    /// 0 is a studio.
    pub rooms: Option<i32>,
    /// In square metres.
    pub area: Option<Decimal>,
    pub city_id: Option<i64>,
    pub city: Option<String>,
    pub project_id: Option<Uuid>,
    pub url: Option<String>,
    pub image_url: Option<String>,
    pub available: bool,
}

impl Property {
    /// The city's name as it is compared.
    pub fn city_key(&self) -> Option<String> {
        self.city.as_deref().map(table::key)
    }

    pub fn search_text(&self) -> String {
        text::fold_name(&format!(
            "{} {} {}",
            self.title,
            self.own_id,
            self.city.as_deref().unwrap_or_default()
        ))
    }
}
