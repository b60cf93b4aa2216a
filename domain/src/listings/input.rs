use serde::{Deserialize, Serialize};
use url::Url;
use utoipa::ToSchema;
use validator::Validate;

use super::{MAX_ROOMS, Property};
use crate::{
    fault::{Code, Fault},
    ids::{ListingId, TenantId},
    input::{self, Checked},
    text,
    website_ids::{IdOf, website_id},
};

/// Ids and numbers may be written as JSON strings or numbers.
#[derive(Debug, Clone, Default, Serialize, Deserialize, ToSchema, Validate)]
#[serde(default, rename_all = "camelCase")]
pub struct ListingInput {
    /// The storefront's `PropertyObjectId`, or the website's own id.
    #[serde(deserialize_with = "input::scalar")]
    #[validate(required)]
    #[schema(value_type = String, required, max_length = 200)]
    pub id: Option<String>,
    #[serde(deserialize_with = "input::scalar")]
    #[validate(required, length(max = 200))]
    #[schema(value_type = String, required, max_length = 200)]
    pub title: Option<String>,
    #[serde(deserialize_with = "input::scalar")]
    #[schema(value_type = Option<f64>)]
    pub price: Option<String>,
    #[serde(deserialize_with = "input::scalar")]
    #[validate(length(max = 10))]
    pub currency: Option<String>,
    /// 0 is a studio.
    #[serde(deserialize_with = "input::scalar")]
    #[schema(value_type = Option<i32>)]
    pub rooms: Option<String>,
    /// In square metres.
    #[serde(deserialize_with = "input::scalar")]
    #[schema(value_type = Option<f64>)]
    pub area: Option<String>,
    #[serde(deserialize_with = "input::scalar")]
    #[schema(value_type = Option<i64>)]
    pub city_id: Option<String>,
    /// Its name, which is compared where a search or the listing has no `cityId`.
    #[serde(deserialize_with = "input::scalar")]
    #[validate(length(max = 200))]
    pub city: Option<String>,
    #[serde(deserialize_with = "input::scalar")]
    pub project_id: Option<String>,
    #[serde(deserialize_with = "input::scalar")]
    #[validate(length(max = 2000))]
    pub url: Option<String>,
    #[serde(deserialize_with = "input::scalar")]
    #[validate(length(max = 2000))]
    pub image_url: Option<String>,
    /// True when absent.
    #[serde(deserialize_with = "input::scalar")]
    #[schema(value_type = Option<bool>)]
    pub available: Option<String>,
}

impl ListingInput {
    pub fn read(self, tenant: &TenantId) -> Result<Property, Vec<Fault>> {
        let checked = Checked::new(self);
        let (sent, mut faults) = checked.with_faults();
        let id = faults
            .check(text::optional(sent.id.as_deref(), |id| website_id(tenant, IdOf::Listing, id, "/id")));
        let price =
            faults.check(text::optional(sent.price.as_deref(), |price| text::amount(price, "/price")));
        let rooms = faults.check(text::optional(sent.rooms.as_deref(), |rooms| {
            text::number(rooms, "/rooms", 0..=MAX_ROOMS)
        }));
        let area = faults.check(text::optional(sent.area.as_deref(), |area| text::amount(area, "/area")));
        let city_id = faults
            .check(text::optional(sent.city_id.as_deref(), |id| text::number(id, "/cityId", 0..=i64::MAX)));
        let project_id = faults.check(text::optional(sent.project_id.as_deref(), |id| {
            website_id(tenant, IdOf::Project, id, "/projectId")
        }));
        let url = faults.check(text::optional(sent.url.as_deref(), |url| web_address(url, "/url")));
        let image_url = faults.check(text::optional(sent.image_url.as_deref(), picture_address));
        let available = faults.check(text::optional(sent.available.as_deref(), |answer| {
            answer.parse().map_err(|_| Code::ChoiceInvalid.at("/available").text("choices", "true, false"))
        }));
        let property = || {
            Some(Property {
                id: ListingId(id??),
                own_id: sent.id.clone()?,
                title: sent.title.clone()?,
                // Catalogues write 0 for "price on request", which must not pass for a price drop.
                price: price?.filter(|price| !price.is_zero()),
                currency: sent.currency.as_deref().map(str::to_uppercase),
                rooms: rooms?,
                area: area?,
                city_id: city_id?,
                city: sent.city.clone(),
                project_id: project_id?,
                url: url?,
                image_url: image_url?,
                available: available?.unwrap_or(true),
            })
        };
        faults.finish(property())
    }
}

impl From<Property> for ListingInput {
    fn from(listing: Property) -> Self {
        Self {
            id: Some(listing.own_id),
            title: Some(listing.title),
            price: listing.price.map(|price| price.to_string()),
            currency: listing.currency,
            rooms: listing.rooms.map(|rooms| rooms.to_string()),
            area: listing.area.map(|area| area.to_string()),
            city_id: listing.city_id.map(|id| id.to_string()),
            city: listing.city,
            project_id: listing.project_id.map(String::from),
            url: listing.url,
            image_url: listing.image_url,
            available: Some(listing.available.to_string()),
        }
    }
}

/// It becomes a link, so no other scheme will do.
fn web_address(text: &str, pointer: &str) -> Result<String, Fault> {
    let url = Url::parse(text).ok().filter(|url| ["http", "https"].contains(&url.scheme()));
    url.map(String::from).ok_or_else(|| Code::WebAddressInvalid.at(pointer))
}

/// The demo's pictures are among Leadline's own files.
fn picture_address(text: &str) -> Result<String, Fault> {
    let own_file = text
        .strip_prefix("/assets/demo/")
        .filter(|name| !name.contains(['/', '\\']) && name.ends_with(".svg"));
    own_file.map_or_else(|| web_address(text, "/imageUrl"), |_| Ok(text.to_owned()))
}
