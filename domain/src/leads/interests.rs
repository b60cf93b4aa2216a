//! What a client seems to want, from their recent activity.

use std::collections::HashMap;

use chrono::{NaiveDate, TimeDelta};
use uuid::Uuid;

use crate::{
    activity::{Event, FilterApplied, Payload},
    wants::Wants,
};

pub const CHART_DAYS: i64 = 14;
const MOST_VIEWED: usize = 5;
/// Favourites that are not among the most viewed follow them.
const OTHER_FAVOURITES: usize = 3;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Interests {
    pub wants: Wants,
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
                Payload::Filtered(filter) => Some(filter.as_ref()),
                _ => None,
            })
            .collect();
        let dates = (0..CHART_DAYS).rev().map(|ago| today - TimeDelta::days(ago));
        Self {
            wants: Wants::of(&filters),
            objects: top_objects(events),
            days: dates.map(|date| (date, daily_counts.get(&date).copied().unwrap_or(0))).collect(),
        }
    }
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
