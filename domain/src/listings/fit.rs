//! Why a listing suits a client. The SQL function `fits` finds the pairs.

use super::Property;
use crate::wants::Wants;

crate::named_enum! {
    /// The strongest come first.
    pub enum FitCode as "fit" {
        Favorite = "FAVORITE",
        Viewed = "VIEWED",
        Project = "PROJECT",
        City = "CITY",
        Rooms = "ROOMS",
        Price = "PRICE",
    }
}

#[derive(Debug, Clone)]
pub struct Fit {
    pub codes: Vec<FitCode>,
    /// What the codes refer to.
    pub wants: Wants,
}

impl Fit {
    /// Higher is better.
    pub fn rank(&self) -> (bool, usize, bool) {
        (self.codes.contains(&FitCode::Favorite), self.codes.len(), self.codes.contains(&FitCode::Viewed))
    }
}

pub fn fit(listing: &Property, wants: &Wants, is_favourite: bool, was_viewed: bool) -> Fit {
    let same_city = match (listing.city_id.zip(wants.city_id), listing.city_key()) {
        (Some((offered, wanted)), _) => offered == wanted,
        (None, key) => key.is_some() && key == wants.city_key(),
    };
    let in_budget = listing.price.zip(wants.price).is_some_and(|(price, range)| {
        range.min.is_none_or(|min| price >= min) && range.max.is_none_or(|max| price <= max)
    });
    let checks = [
        (FitCode::Favorite, is_favourite),
        (FitCode::Viewed, was_viewed),
        (FitCode::Project, listing.project_id.is_some() && listing.project_id == wants.project_id),
        (FitCode::City, same_city),
        (FitCode::Rooms, listing.rooms.is_some_and(|rooms| wants.rooms.contains(&rooms))),
        (FitCode::Price, in_budget),
    ];
    Fit {
        codes: checks.into_iter().filter_map(|(code, holds)| holds.then_some(code)).collect(),
        wants: wants.clone(),
    }
}
