//! Views, searches and favourites as any website can send them.

use serde::Deserialize;
use utoipa::ToSchema;
use uuid::Uuid;
use validator::Validate;

use crate::{
    activity::{Event, FavoriteAdded, FilterApplied, Payload, PriceRange, PropertyObjectViewed},
    fault::{Code, Fault, Faults},
    ids::{InvestorId, TenantId},
    input::{self, Checked},
    listings::MAX_ROOMS,
    text,
    time::Timestamp,
    website_ids::{IdOf, website_id},
};

/// So long, activity that matches no lead waits for one.
pub const WAITING_DAYS: i32 = 30;
const MAX_DURATION_SECONDS: i32 = 86_400;

crate::named_enum! {
    pub enum WebsiteEventType as "website-event" {
        View = "view",
        Search = "search",
        Favorite = "favorite",
    }
}

/// Ids and numbers may be written as JSON strings or numbers.
#[derive(Clone, Default, Deserialize, ToSchema, Validate)]
#[serde(default, rename_all = "camelCase")]
pub struct WebsiteEvent {
    /// An event with an id that has come before is dropped.
    #[serde(deserialize_with = "input::scalar")]
    pub id: Option<String>,
    #[serde(rename = "type", deserialize_with = "input::scalar")]
    #[schema(value_type = WebsiteEventType, required)]
    pub event_type: Option<String>,
    #[serde(deserialize_with = "input::scalar")]
    #[schema(value_type = String, required, max_length = 200)]
    pub visitor_id: Option<String>,
    /// With its offset. Now when absent.
    #[serde(deserialize_with = "input::scalar")]
    #[schema(format = DateTime)]
    pub occurred_at: Option<String>,
    /// Required for a view and a favourite.
    #[serde(deserialize_with = "input::scalar")]
    pub listing_id: Option<String>,
    #[serde(deserialize_with = "input::scalar")]
    #[schema(value_type = Option<i32>)]
    pub duration_seconds: Option<String>,
    /// Without it, a visitor's views within one clock hour are one visit.
    #[serde(deserialize_with = "input::scalar")]
    pub session_id: Option<String>,
    /// A search needs at least one of this and the following fields.
    #[serde(deserialize_with = "input::scalar")]
    #[validate(length(max = 200))]
    pub city: Option<String>,
    #[serde(deserialize_with = "input::scalar")]
    #[schema(value_type = Option<i64>)]
    pub city_id: Option<String>,
    #[serde(deserialize_with = "input::scalar")]
    pub project_id: Option<String>,
    #[serde(deserialize_with = "input::scalar")]
    #[schema(value_type = Option<f64>)]
    pub price_min: Option<String>,
    #[serde(deserialize_with = "input::scalar")]
    #[schema(value_type = Option<f64>)]
    pub price_max: Option<String>,
    /// One count, or a list of them.
    #[serde(deserialize_with = "input::scalar")]
    #[validate(length(max = 200))]
    #[schema(value_type = Option<Vec<i32>>)]
    pub rooms: Option<String>,
}

impl WebsiteEvent {
    /// `fallback_id` serves an event that has none of its own.
    pub fn read(
        self,
        tenant: &TenantId,
        fallback_id: &str,
        now: Timestamp,
    ) -> Result<(InvestorId, Event), Vec<Fault>> {
        let checked = Checked::new(self);
        let (sent, mut faults) = checked.with_faults();
        let message_id =
            faults.check(website_id(tenant, IdOf::Event, sent.id.as_deref().unwrap_or(fallback_id), "/id"));
        let visitor = faults.check(required_id(tenant, IdOf::Visitor, &sent.visitor_id, "/visitorId"));
        let occurred_at = faults.check(text::optional(sent.occurred_at.as_deref(), instant));
        let occurred_at = occurred_at.flatten().unwrap_or(now);
        let listing = |faults: &mut Faults| {
            faults.check(required_id(tenant, IdOf::Listing, &sent.listing_id, "/listingId"))
        };
        let event_type = sent.event_type.as_deref().unwrap_or_default().replace("favourite", "favorite");
        let payload = match faults.check(text::choice(&event_type, "/type")) {
            Some(WebsiteEventType::View) => {
                let object = listing(&mut faults);
                sent.view(tenant, object, occurred_at, &mut faults)
            }
            Some(WebsiteEventType::Favorite) => listing(&mut faults)
                .map(|property_object_id| Payload::Favoured(FavoriteAdded { property_object_id })),
            Some(WebsiteEventType::Search) => sent.search(tenant, &mut faults),
            None => None,
        };
        let event = || {
            Some((InvestorId(visitor?), Event { message_id: message_id?, occurred_at, payload: payload? }))
        };
        faults.finish(event())
    }

    fn view(
        &self,
        tenant: &TenantId,
        object: Option<Uuid>,
        at: Timestamp,
        faults: &mut Faults,
    ) -> Option<Payload> {
        // A browser's clock counts fractions of a second.
        let whole_seconds = self.duration_seconds.as_deref().and_then(|seconds| seconds.split('.').next());
        let duration = faults.check(text::optional(whole_seconds, |seconds| {
            text::number(seconds, "/durationSeconds", 0..=MAX_DURATION_SECONDS)
        }));
        let hour = format!("hour {}", at.timestamp() / 3600);
        let session = faults.check(website_id(
            tenant,
            IdOf::Session,
            self.session_id.as_ref().unwrap_or(&hour),
            "/sessionId",
        ));
        Some(Payload::Viewed(PropertyObjectViewed {
            property_object_id: object?,
            project_id: None,
            project_name: None,
            duration_seconds: duration?.unwrap_or(0),
            session_id: session?,
        }))
    }

    fn search(&self, tenant: &TenantId, faults: &mut Faults) -> Option<Payload> {
        let city_id = faults
            .check(text::optional(self.city_id.as_deref(), |id| text::number(id, "/cityId", 0..=i64::MAX)));
        let project_id = faults.check(text::optional(self.project_id.as_deref(), |id| {
            website_id(tenant, IdOf::Project, id, "/projectId")
        }));
        let min =
            faults.check(text::optional(self.price_min.as_deref(), |price| text::amount(price, "/priceMin")));
        let max =
            faults.check(text::optional(self.price_max.as_deref(), |price| text::amount(price, "/priceMax")));
        let counts = self
            .rooms
            .as_deref()
            .unwrap_or_default()
            .split(['[', ']', ',', '"'])
            .filter(|count| !count.trim().is_empty());
        let rooms: Vec<i32> =
            faults.check(counts.map(|count| text::number(count, "/rooms", 0..=MAX_ROOMS)).collect())?;
        let price = PriceRange { min: min?, max: max? };
        let filter = FilterApplied {
            city_id: city_id?,
            city_name: self.city.clone(),
            project_id: project_id?,
            price: price.min.or(price.max).map(|_| price),
            rooms,
            ..FilterApplied::default()
        };
        faults
            .check(filter.completed().ok_or_else(|| Code::SearchEmpty.fault()))
            .map(|filter| Payload::Filtered(Box::new(filter)))
    }
}

fn required_id(tenant: &TenantId, of: IdOf, text: &Option<String>, pointer: &str) -> Result<Uuid, Fault> {
    website_id(tenant, of, text.as_deref().ok_or_else(|| Code::Required.at(pointer))?, pointer)
}

/// A time without an offset names no instant.
fn instant(text: &str) -> Result<Timestamp, Fault> {
    chrono::DateTime::parse_from_rfc3339(text).map_err(|_| Code::InstantInvalid.at("/occurredAt"))?;
    text::time(text, chrono_tz::UTC, "/occurredAt")
}
