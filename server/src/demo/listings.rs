//! The demo's listings. All are made up.

use anyhow::Result;
use domain::listings::ListingInput;
use serde_json::json;
use store::{Actor, Db, listings};
use uuid::Uuid;

use super::clients::stable_id;

/// Each with its two projects.
pub const CITIES: [(&str, [&str; 2]); 3] = [
    ("Vientiane", ["Mekong Riverside", "That Luang Gardens"]),
    ("Luang Prabang", ["Phousi View", "Nam Khan Terraces"]),
    ("Pakse", ["Bolaven Court", "Sedone Park"]),
];
/// Those that are on offer from the start.
pub const IN_A_CITY: usize = 8;
const PICTURES: usize = 4;

pub fn id(city: usize, number: usize) -> Uuid {
    stable_id(2, city * 100 + number)
}

pub fn project_id(city: usize, number: usize) -> Uuid {
    stable_id(3, city * 2 + number % 2)
}

fn listing(city: usize, number: usize, discount: usize) -> Result<ListingInput> {
    let rooms = 1 + number % 3;
    Ok(serde_json::from_value(json!({
        "id": id(city, number),
        "title": format!("{} {}{}", CITIES[city].1[number % 2], 2 + number * 5 % 13, ["A", "B", "C"][rooms - 1]),
        "price": 32_000 + rooms * 21_000 + number * 3_500 - city * 4_000 - discount,
        "currency": "USD",
        "rooms": rooms,
        "area": 16 + rooms * 22 + number,
        "cityId": city + 1,
        "city": CITIES[city].0,
        "projectId": project_id(city, number),
        "url": format!("https://storefront.example/{}", id(city, number)),
        "imageUrl": format!("/assets/demo/home-{}.svg", 1 + (city + number) % PICTURES),
    }))?)
}

pub async fn load(db: &Db, admin: &Actor) -> Result<()> {
    let all = (0..CITIES.len()).flat_map(|city| (0..IN_A_CITY).map(move |number| listing(city, number, 0)));
    listings::save(db, admin, all.collect::<Result<_>>()?).await?;
    Ok(())
}

/// One gets cheaper, one is new, and one is sold.
pub async fn change(db: &Db, admin: &Actor) -> Result<()> {
    let sold = ListingInput { available: Some(false.to_string()), ..listing(2, 0, 0)? };
    listings::save(db, admin, vec![listing(0, 3, 6_000)?, listing(1, IN_A_CITY + 2, 20_000)?, sold]).await?;
    Ok(())
}
