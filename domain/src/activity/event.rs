//! A feed entry as it is stored and as the API returns it.

use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};
use utoipa::{
    PartialSchema, ToSchema,
    openapi::{Ref, RefOr, Schema, schema::AnyOfBuilder},
};
use uuid::Uuid;

use crate::time::Timestamp;

crate::named_enum! {
    pub enum EventType as "event-type" {
        PropertyObjectViewed = "PropertyObjectViewed",
        FilterApplied = "FilterApplied",
        FavoriteAdded = "FavoriteAdded",
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Event {
    pub message_id: Uuid,
    pub occurred_at: Timestamp,
    pub payload: Payload,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Payload {
    Viewed(PropertyObjectViewed),
    /// Boxed, because it is several times the size of the others.
    Filtered(Box<FilterApplied>),
    Favoured(FavoriteAdded),
}

/// A view has all the fields of a favourite, so the derived `oneOf` would refuse it.
impl PartialSchema for Payload {
    fn schema() -> RefOr<Schema> {
        let kinds = [PropertyObjectViewed::name(), FilterApplied::name(), FavoriteAdded::name()];
        kinds.into_iter().map(Ref::from_schema_name).fold(AnyOfBuilder::new(), AnyOfBuilder::item).into()
    }
}

impl ToSchema for Payload {
    fn schemas(schemas: &mut Vec<(String, RefOr<Schema>)>) {
        fn add<T: ToSchema>(schemas: &mut Vec<(String, RefOr<Schema>)>) {
            schemas.push((T::name().into(), T::schema()));
            T::schemas(schemas);
        }
        add::<PropertyObjectViewed>(schemas);
        add::<FilterApplied>(schemas);
        add::<FavoriteAdded>(schemas);
    }
}

impl Payload {
    pub fn event_type(&self) -> EventType {
        match self {
            Self::Viewed(_) => EventType::PropertyObjectViewed,
            Self::Filtered(_) => EventType::FilterApplied,
            Self::Favoured(_) => EventType::FavoriteAdded,
        }
    }

    /// What was viewed or favoured.
    pub fn object(&self) -> Option<Uuid> {
        match self {
            Self::Viewed(view) => Some(view.property_object_id),
            Self::Favoured(favourite) => Some(favourite.property_object_id),
            Self::Filtered(_) => None,
        }
    }

    pub fn from_stored(event_type: EventType, json: serde_json::Value) -> serde_json::Result<Self> {
        match event_type {
            EventType::PropertyObjectViewed => serde_json::from_value(json).map(Self::Viewed),
            EventType::FilterApplied => serde_json::from_value(json).map(Self::Filtered),
            EventType::FavoriteAdded => serde_json::from_value(json).map(Self::Favoured),
        }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct PropertyObjectViewed {
    pub property_object_id: Uuid,
    pub project_id: Option<Uuid>,
    pub project_name: Option<String>,
    pub duration_seconds: i32,
    pub session_id: Uuid,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct FilterApplied {
    pub city_id: Option<i64>,
    pub city_name: Option<String>,
    pub developer_company_id: Option<Uuid>,
    pub developer_name: Option<String>,
    pub project_id: Option<Uuid>,
    pub project_name: Option<String>,
    pub price: Option<PriceRange>,
    /// Set only when exactly one count was chosen.
    pub rooms_count: Option<i32>,
    pub rooms: Vec<i32>,
    /// A summary in no particular language. Pages render the fields instead.
    pub raw_query: String,
}

/// The bounds are decimal strings, because JSON readers round long numbers.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct PriceRange {
    #[schema(value_type = Option<String>)]
    pub min: Option<Decimal>,
    #[schema(value_type = Option<String>)]
    pub max: Option<Decimal>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct FavoriteAdded {
    pub property_object_id: Uuid,
}

impl FilterApplied {
    /// With the fields that follow from the others. `None` if it asks for nothing.
    pub fn completed(self) -> Option<Self> {
        (self != Self::default()).then(|| Self {
            rooms_count: self.rooms.first().copied().filter(|_| self.rooms.len() == 1),
            raw_query: self.summary(),
            ..self
        })
    }

    fn summary(&self) -> String {
        let bound = |bound: Option<Decimal>| bound.map(|bound| bound.to_string()).unwrap_or_default();
        let named = |name: &Option<String>, id: Option<String>| name.clone().or(id);
        let rooms: Vec<String> = self.rooms.iter().map(i32::to_string).collect();
        let parts = [
            ("city", named(&self.city_name, self.city_id.map(|id| id.to_string()))),
            ("developer", named(&self.developer_name, self.developer_company_id.map(String::from))),
            ("project", named(&self.project_name, self.project_id.map(String::from))),
            ("price", self.price.map(|price| format!("{}..{}", bound(price.min), bound(price.max)))),
            ("rooms", (!rooms.is_empty()).then(|| rooms.join(","))),
        ];
        let parts: Vec<String> =
            parts.into_iter().filter_map(|(key, value)| Some(format!("{key}={}", value?))).collect();
        parts.join("; ")
    }
}
