//! What a client usually searches for.

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::{
    activity::{FilterApplied, PriceRange},
    table,
};

/// A record from before the limit on lists may have thousands.
const ROOM_COUNTS_READ: usize = 20;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Wants {
    pub city_id: Option<i64>,
    pub city: Option<String>,
    /// Only one that most of the searches name.
    pub project_id: Option<Uuid>,
    pub project: Option<String>,
    /// The range that is asked for most often.
    pub price: Option<PriceRange>,
    /// The room counts asked for at least half as often as the most usual one.
    pub rooms: Vec<i32>,
}

impl Wants {
    /// `searches` come newest first, so a tie goes to the more recent wish.
    pub fn of(searches: &[&FilterApplied]) -> Self {
        let cities = searches.iter().map(|search| (search.city_id, search.city_name.clone()));
        let (city_id, city) = by_frequency(cities.filter(|city| *city != (None, None)))
            .into_iter()
            .next()
            .unwrap_or_default()
            .0;
        let projects = by_frequency(searches.iter().filter_map(|search| search.project_id));
        let project_id = projects.first().filter(|(_, count)| count * 2 > searches.len()).map(|&(id, _)| id);
        let mut in_project =
            searches.iter().filter(|search| project_id.is_some() && search.project_id == project_id);
        let room_counts = by_frequency(
            searches.iter().flat_map(|search| search.rooms.iter().take(ROOM_COUNTS_READ).copied()),
        );
        let usual_counts = room_counts.iter().filter(|(_, count)| count * 2 >= room_counts[0].1);
        let mut rooms: Vec<i32> = usual_counts.map(|&(rooms, _)| rooms).collect();
        rooms.sort_unstable();
        Self {
            city_id,
            city,
            project_id,
            project: in_project.find_map(|search| search.project_name.clone()),
            price: by_frequency(searches.iter().filter_map(|search| search.price))
                .first()
                .map(|&(price, _)| price),
            rooms,
        }
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// The city's name as it is compared.
    pub fn city_key(&self) -> Option<String> {
        self.city.as_deref().map(table::key)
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
