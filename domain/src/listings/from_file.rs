//! A listing as a row of a spreadsheet has it.

use std::collections::BTreeMap;

use crate::{
    columns::{ColumnUse, Layout, yes_or_no},
    table::{self, Row, cell, unguarded},
    text,
};

/// Longer than any valid value, so a cut one is still refused.
const MAX_CELL_CHARS: usize = 2001;
/// These are folded.
const STUDIO: &str = "studio|studio flat|студия|estudio|kitnet|ສະຕູດິໂອ";
const ON_OFFER: &str =
    "available|active|for sale|for rent|в продаже|свободна|disponivel|ativo|con hang|dang ban|ວ່າງ";
const GONE: &str =
    "sold|rented|let|reserved|withdrawn|inactive|продано|продана|бронь|vendido|reservado|da ban|ຂາຍແລ້ວ";
const NO_PRICE: &str =
    "-|on request|price on request|poa|по запросу|договорная|sob consulta|lien he|thoa thuan";
const CURRENCY_SIGNS: &str =
    "$=USD|€=EUR|£=GBP|₽=RUB|руб=RUB|₭=LAK|ກີບ=LAK|₫=VND|đ=VND|฿=THB|R$=BRL|US$=USD|MT=MZN";

const FIELDS: [(ColumnUse, &str); 12] = [
    (ColumnUse::ListingId, "id"),
    (ColumnUse::Title, "title"),
    (ColumnUse::Price, "price"),
    (ColumnUse::Currency, "currency"),
    (ColumnUse::Rooms, "rooms"),
    (ColumnUse::Area, "area"),
    (ColumnUse::City, "city"),
    (ColumnUse::CityId, "cityId"),
    (ColumnUse::ProjectId, "projectId"),
    (ColumnUse::Url, "url"),
    (ColumnUse::ImageUrl, "imageUrl"),
    (ColumnUse::Available, "available"),
];

/// The names of the fields that the file gives. Each also serves as a heading.
pub fn listing_fields(layout: &Layout) -> Vec<&'static str> {
    let has = |usage: ColumnUse| layout.columns_of(usage).next().is_some();
    let given = FIELDS
        .into_iter()
        .filter(|&(usage, _)| has(usage) || usage == ColumnUse::Currency && has(ColumnUse::Price));
    given.map(|(_, name)| name).collect()
}

/// The fields of a `ListingInput` whose cells are filled. What cannot be read stays as typed, to be refused.
pub fn listing_in_row(layout: &Layout, row: &Row) -> BTreeMap<String, String> {
    let mut fields = BTreeMap::new();
    for (usage, name) in FIELDS {
        let Some(column) = layout.columns_of(usage).next() else { continue };
        let typed: String =
            text::clean(&unguarded(cell(&row.cells, Some(column)))).chars().take(MAX_CELL_CHARS).collect();
        let value = match usage {
            _ if typed.is_empty() => continue,
            ColumnUse::Price if text::is_one_of(&typed, NO_PRICE) => Some("0".to_owned()),
            ColumnUse::Price => price(&typed).map(|(price, currency)| {
                fields.extend(currency.map(|currency| ("currency".to_owned(), currency)));
                price
            }),
            ColumnUse::Rooms if text::is_one_of(&typed, STUDIO) => Some("0".to_owned()),
            // Portuguese writes T2 for two bedrooms.
            ColumnUse::Rooms => split_number(&typed).map(|(count, _)| count.to_owned()),
            ColumnUse::Area => area(&typed),
            ColumnUse::Available => availability(&typed).map(|is_available| is_available.to_string()),
            ColumnUse::ImageUrl => {
                typed.split(['|', '\n']).next().and_then(|first| first.split(", ").next()).map(String::from)
            }
            _ => None,
        };
        fields.insert(name.to_owned(), value.unwrap_or(typed));
    }
    fields
}

/// The digits with their separators, and the words around them.
fn split_number(typed: &str) -> Option<(&str, String)> {
    let start = typed.find(|c: char| c.is_ascii_digit() || c == '-')?;
    let end = typed.rfind(|c: char| c.is_ascii_digit()).filter(|&end| end >= start)? + 1;
    Some((
        &typed[start..end],
        format!("{}{}", &typed[..start], &typed[end..]).trim().trim_end_matches('.').to_owned(),
    ))
}

/// No price has three decimals, so `120,000` and `120.000` are the same. A word such as `million` is not guessed at.
fn price(typed: &str) -> Option<(String, Option<String>)> {
    let (digits, around) = split_number(typed)?;
    let signed =
        CURRENCY_SIGNS.split('|').find_map(|pair| pair.strip_prefix(around.as_str())?.strip_prefix('='));
    let code = Some(around.as_str())
        .filter(|code| code.len() == 3 && code.bytes().all(|letter| letter.is_ascii_uppercase()));
    let currency = if around.is_empty() { None } else { Some(signed.or(code)?.to_owned()) };
    let ungrouped = || (digits.matches(['.', ',']).count() == 1).then(|| digits.replace(['.', ','], ""));
    Some((table::plain_number(digits).or_else(ungrouped)?, currency))
}

fn area(typed: &str) -> Option<String> {
    let in_metres = typed.trim_end_matches('.');
    let units = ["m²", "m2", "м²", "м2", "sqm", "sq m", "кв. м", "кв.м"];
    table::plain_number(units.iter().find_map(|unit| in_metres.strip_suffix(unit)).unwrap_or(typed))
}

fn availability(typed: &str) -> Option<bool> {
    yes_or_no(typed)
        .or(text::is_one_of(typed, ON_OFFER).then_some(true))
        .or(text::is_one_of(typed, GONE).then_some(false))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_price_is_read_as_people_write_it_and_a_word_is_never_guessed() {
        for (typed, currency) in [
            ("120000", None),
            ("120,000", None),
            ("120.000 €", Some("EUR")),
            ("$120,000", Some("USD")),
            ("120 000 LAK", Some("LAK")),
        ] {
            assert_eq!(price(typed), Some(("120000".to_owned(), currency.map(String::from))), "{typed}");
        }
        assert_eq!(["1.2 million", "120k", "2 tỷ"].map(price), [None, None, None]);
    }
}
