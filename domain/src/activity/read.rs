//! Checks one record against the storefront's contract and maps it to a feed event.

use std::collections::BTreeMap;

use uuid::Uuid;

use super::{
    Event, EventType, FavoriteAdded, FilterApplied, Payload, PriceRange, PropertyObjectViewed,
    fields::{Field, Object},
};
use crate::{
    fault::{Code, Fault, Faults},
    ids::{InvestorId, TenantId},
    time::Timestamp,
};

pub const VIEW_TOPIC: &str = "pin.user-activity.property-object-view-ended.v1";
/// The producer's and the consumer's documents name this topic differently.
pub const ACTION_TOPICS: [&str; 2] =
    ["pin.user-activity.action-tracked.v1", "pin.user-activity.action-recorded.v1"];

/// The reader adds it to a customer event, with the time of its record in Kafka.
pub const RECORD_TIME_HEADER: &str = "recordtime";

const ACTIONS_LEFT_OUT: [&str; 4] = ["Search", "ViewPropertyObject", "RemoveFromFavorites", "AddToSelection"];

#[derive(Debug, Clone, Default)]
pub struct Record {
    pub topic: String,
    pub headers: BTreeMap<String, String>,
    pub body: Vec<u8>,
}

impl Record {
    /// Confluent's serialisers put a zero and a schema's id of four bytes before it.
    pub fn json(&self) -> &[u8] {
        match self.body.as_slice() {
            [0, _, _, _, _, json @ ..] => json,
            json => json,
        }
    }

    /// Finds `MessageId` also as `messageId`, `message-id` or `message_id`.
    pub fn header(&self, name: &str) -> Option<&str> {
        let matches = |key: &str| key.replace(['-', '_'], "").eq_ignore_ascii_case(name);
        self.headers.iter().find(|(key, _)| matches(key)).map(|(_, value)| value.as_str())
    }
}

/// Which topic carries what.
#[derive(Debug, Clone)]
pub struct Contract {
    pub view_topics: Vec<String>,
    pub action_topics: Vec<String>,
    /// The producer's `ActionType` enum in order, for producers that write it as a number.
    pub action_types: Vec<String>,
    /// Those of customer events, each with its tenant.
    pub customer_topics: BTreeMap<String, TenantId>,
}

impl Default for Contract {
    fn default() -> Self {
        Self {
            view_topics: vec![VIEW_TOPIC.into()],
            action_topics: ACTION_TOPICS.map(String::from).into(),
            action_types: Vec::new(),
            customer_topics: BTreeMap::new(),
        }
    }
}

/// All that could be read from a record, even an invalid one.
#[derive(Debug, Clone)]
pub struct Reading {
    pub message_id: Option<Uuid>,
    pub aggregate_id: Option<Uuid>,
    pub created_at: Option<Timestamp>,
    pub contract_version: Option<i64>,
    pub investor: Option<InvestorId>,
    pub event_type: Option<EventType>,
    pub content: Content,
}

impl Reading {
    /// For a customer event, of which the feed takes nothing.
    pub fn outside_the_feed(faults: Vec<Fault>) -> Self {
        Self {
            message_id: None,
            aggregate_id: None,
            created_at: None,
            contract_version: None,
            investor: None,
            event_type: None,
            content: if faults.is_empty() {
                Content::Unmapped { known: true }
            } else {
                Content::Invalid(faults)
            },
        }
    }
    /// For an event that did not come as a record.
    pub fn of_event(investor: InvestorId, event: Event) -> Self {
        Self {
            message_id: Some(event.message_id),
            aggregate_id: None,
            created_at: None,
            contract_version: None,
            investor: Some(investor),
            event_type: Some(event.payload.event_type()),
            content: Content::Event(Box::new(event)),
        }
    }
}

#[derive(Debug, Clone)]
pub enum Content {
    Event(Box<Event>),
    /// An action that has no place in the feed. `known` is false for one that the producer added.
    Unmapped {
        known: bool,
    },
    Invalid(Vec<Fault>),
}

impl Contract {
    pub fn topics(&self) -> impl Iterator<Item = &str> {
        self.view_topics
            .iter()
            .chain(&self.action_topics)
            .chain(self.customer_topics.keys())
            .map(String::as_str)
    }

    pub fn read(&self, record: &Record) -> Reading {
        let mut reading = Reading {
            message_id: None,
            aggregate_id: None,
            created_at: None,
            contract_version: None,
            investor: None,
            event_type: None,
            content: Content::Unmapped { known: true },
        };
        reading.content =
            self.read_into(&mut reading, record).unwrap_or_else(|fault| Content::Invalid(vec![fault]));
        reading
    }

    fn read_into(&self, reading: &mut Reading, record: &Record) -> Result<Content, Fault> {
        let not_json =
            |detail: &dyn ToString| Code::ActivityNotJson.fault().text("detail", detail.to_string());
        let text = std::str::from_utf8(record.json()).map_err(|error| not_json(&error))?;
        let envelope =
            Object::parse(text.trim_start_matches('\u{feff}')).map_err(|error| not_json(&error))?;
        let metadata = |name: &'static str| envelope.field(name).or_header(record.header(name));

        let mut faults = Faults::default();
        reading.message_id = faults.check(metadata("MessageId").required(Field::uuid));
        reading.aggregate_id = metadata("AggregateId").uuid().ok().flatten();
        reading.created_at = metadata("CreatedAt").timestamp().ok().flatten();
        reading.contract_version = metadata("ContractVersion").integer().ok().flatten();

        let nested = envelope.field("Payload");
        let payload = if nested.is_present() { nested.object()? } else { envelope.clone() };
        reading.investor = faults.check(payload.field("UserId").uuid()).flatten().map(InvestorId);

        let event_type = if self.view_topics.contains(&record.topic) {
            EventType::PropertyObjectViewed
        } else if self.action_topics.contains(&record.topic) {
            match self.action(&payload)? {
                action if action.eq_ignore_ascii_case("ApplyFilter") => EventType::FilterApplied,
                action if action.eq_ignore_ascii_case("AddToFavorites") => EventType::FavoriteAdded,
                action => {
                    let known = ACTIONS_LEFT_OUT.iter().any(|name| name.eq_ignore_ascii_case(&action));
                    return Ok(Content::Unmapped { known });
                }
            }
        } else {
            return Err(Code::ActivityTopicUnknown.fault().text("topic", &record.topic));
        };
        reading.event_type = Some(event_type);

        let (time_field, mapped) = match event_type {
            EventType::PropertyObjectViewed => ("ViewedAt", view(&payload, &mut faults)),
            EventType::FilterApplied => ("OccurredAt", filter(&payload, &mut faults)),
            EventType::FavoriteAdded => ("OccurredAt", favourite(&payload, &mut faults)),
        };
        let occurred_at = faults.check(payload.field(time_field).required(Field::timestamp));
        let event = || {
            Some(Box::new(Event {
                message_id: reading.message_id?,
                occurred_at: occurred_at?,
                payload: mapped?,
            }))
        };
        Ok(faults.finish(event()).map_or_else(Content::Invalid, Content::Event))
    }

    fn action(&self, payload: &Object<'_>) -> Result<String, Fault> {
        let field = payload.field("ActionType");
        let Ok(Some(number)) = field.integer::<i64>() else {
            return Ok(field.required(Field::text)?.trim().to_owned());
        };
        // Guessing the enum's order would drop events in silence.
        let name = usize::try_from(number).ok().and_then(|index| self.action_types.get(index));
        name.cloned().ok_or_else(|| field.fault(Code::ActivityActionNumeric).text("value", number))
    }
}

fn view(payload: &Object<'_>, faults: &mut Faults) -> Option<Payload> {
    let object = faults.check(payload.field("PropertyObjectId").required(Field::uuid));
    let duration_field = payload.field("DurationSeconds");
    let duration =
        faults.check(duration_field.required(Field::integer::<i32>).and_then(|seconds| match seconds {
            0.. => Ok(seconds),
            _ => Err(duration_field.fault(Code::ActivityDurationNegative).text("value", seconds)),
        }));
    let session = faults.check(payload.field("SessionId").required(Field::uuid));
    let project = faults.check(
        payload.field("FilterSnapshot").object().and_then(|filter| filter.field("Project").object()),
    )?;
    // The name only decorates a view, so one of the wrong kind is left out.
    let project_name = match project.field("ProjectName").text() {
        Err(fault) if fault.code != Code::ActivityFieldTooLong => None,
        name => faults.check(name)?,
    };
    Some(Payload::Viewed(PropertyObjectViewed {
        project_id: faults.check(project.field("ProjectId").uuid())?,
        project_name,
        property_object_id: object?,
        duration_seconds: duration?,
        session_id: session?,
    }))
}

fn favourite(payload: &Object<'_>, faults: &mut Faults) -> Option<Payload> {
    let property_object_id = faults.check(payload.field("PropertyObjectId").required(Field::uuid))?;
    Some(Payload::Favoured(FavoriteAdded { property_object_id }))
}

fn filter(payload: &Object<'_>, faults: &mut Faults) -> Option<Payload> {
    faults
        .check(filter_snapshot(&payload.field("FilterSnapshot")))
        .map(|filter| Payload::Filtered(Box::new(filter)))
}

fn filter_snapshot(field: &Field<'_, '_>) -> Result<FilterApplied, Fault> {
    let snapshot = field.object()?;
    let part = |name: &'static str| snapshot.field(name).object();
    let city = part("City")?;
    let developer = part("Developer")?;
    let project = part("Project")?;
    let price = part("Price")?;
    let price = PriceRange { min: price.field("Min").decimal()?, max: price.field("Max").decimal()? };
    let rooms = snapshot.field("Rooms").integers()?;
    let filter = FilterApplied {
        city_id: city.field("CityId").integer()?,
        city_name: city.field("CityName").text()?,
        developer_company_id: developer.field("DeveloperId").uuid()?,
        developer_name: developer.field("DeveloperName").text()?,
        project_id: project.field("ProjectId").uuid()?,
        project_name: project.field("ProjectName").text()?,
        price: price.min.or(price.max).map(|_| price),
        rooms,
        ..FilterApplied::default()
    };
    filter.completed().ok_or_else(|| field.fault(Code::ActivityFilterEmpty))
}
