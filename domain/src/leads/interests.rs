//! What a client seems to want, from their recent activity.

use std::collections::HashMap;

use chrono::{NaiveDate, TimeDelta};
use uuid::Uuid;

use crate::activity::{Event, FilterApplied, Payload, PriceRange};

pub const CHART_DAYS: i64 = 14;
const MOST_VIEWED: usize = 5;
/// Favourites that are not among the most viewed follow them.
const OTHER_FAVOURITES: usize = 3;
/// A record from before the limit on lists may have thousands.
const ROOM_COUNTS_READ: usize = 20;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Interests {
    pub city: Option<String>,
    /// The range that is asked for most often.
    pub price: Option<PriceRange>,
    /// The room counts asked for at least half as often as the most usual one.
    pub rooms: Vec<i32>,
    pub objects: Vec<ObjectInterest>,
    /// Events on each of the last days, oldest first.
    pub days: Vec<(NaiveDate, i64)>,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct ObjectInterest {
    pub id: Uuid,
    pub project_name: Option<String>,
    pub views: i64,
    pub seconds: i64,
    pub favoured: bool,
}

impl Interests {
    /// `events` come newest first, so a tie goes to the more recent wish.
    pub fn of(events: &[Event], daily_counts: &HashMap<NaiveDate, i64>, today: NaiveDate) -> Self {
        let filters: Vec<&FilterApplied> = events
            .iter()
            .filter_map(|event| match &event.payload {
                Payload::Filtered(filter) => Some(filter),
                _ => None,
            })
            .collect();
        let prices = by_frequency(filters.iter().filter_map(|filter| filter.price));
        let room_counts = by_frequency(
            filters.iter().flat_map(|filter| filter.rooms.iter().take(ROOM_COUNTS_READ).copied()),
        );
        let mut rooms: Vec<i32> = room_counts
            .iter()
            .filter(|(_, count)| count * 2 >= room_counts[0].1)
            .map(|(rooms, _)| *rooms)
            .collect();
        rooms.sort_unstable();
        let dates = (0..CHART_DAYS).rev().map(|ago| today - TimeDelta::days(ago));
        Self {
            city: by_frequency(filters.iter().filter_map(|filter| filter.city_name.clone()))
                .into_iter()
                .next()
                .map(|(city, _)| city),
            price: prices.first().map(|&(price, _)| price),
            rooms,
            objects: top_objects(events),
            days: dates.map(|date| (date, daily_counts.get(&date).copied().unwrap_or(0))).collect(),
        }
    }
}

/// Each distinct value with its count, the most frequent first; ties keep their order.
fn by_frequency<T: PartialEq>(values: impl Iterator<Item = T>) -> Vec<(T, usize)> {
    let mut counted: Vec<(T, usize)> = Vec::new();
    for value in values {
        match counted.iter_mut().find(|(seen, _)| *seen == value) {
            Some((_, count)) => *count += 1,
            None => counted.push((value, 1)),
        }
    }
    counted.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    counted
}

fn top_objects(events: &[Event]) -> Vec<ObjectInterest> {
    let mut objects: HashMap<Uuid, ObjectInterest> = HashMap::new();
    for event in events {
        match &event.payload {
            Payload::Viewed(view) => {
                let object = objects.entry(view.property_object_id).or_default();
                object.views += 1;
                object.seconds += i64::from(view.duration_seconds);
                object.project_name = object.project_name.take().or_else(|| view.project_name.clone());
            }
            Payload::Favoured(favourite) => {
                objects.entry(favourite.property_object_id).or_default().favoured = true
            }
            Payload::Filtered(_) => {}
        }
    }
    let mut objects: Vec<ObjectInterest> =
        objects.into_iter().map(|(id, object)| ObjectInterest { id, ..object }).collect();
    objects
        .sort_by_key(|object| std::cmp::Reverse((object.views, object.seconds, object.favoured, object.id)));
    let less_viewed = objects.split_off(MOST_VIEWED.min(objects.len()));
    objects.extend(less_viewed.into_iter().filter(|object| object.favoured).take(OTHER_FAVOURITES));
    objects
}
