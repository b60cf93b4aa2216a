//! Keyset paging: a cursor is the sort key of the last row that was seen.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use chrono_tz::Tz;
use domain::{
    fault::{Code, Fault},
    text,
    time::Timestamp,
};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use utoipa::{IntoParams, ToSchema};

use crate::Result;

const DEFAULT_LIMIT: i64 = 50;

#[derive(Debug, Clone, Default, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Paging {
    /// From 1 to 500; 50 when absent.
    #[param(minimum = 1, maximum = 500)]
    pub limit: Option<i64>,
    /// The `nextCursor` of the page before.
    pub cursor: Option<String>,
    /// For the lists that take [`UpdatedSince`].
    #[serde(skip)]
    #[param(ignore)]
    pub since: Option<Timestamp>,
}

#[derive(Debug, Clone, Default, Deserialize, IntoParams)]
#[serde(rename_all = "camelCase")]
#[into_params(parameter_in = Query)]
pub struct UpdatedSince {
    /// Only those that were made or changed since this time.
    pub updated_since: Option<String>,
}

impl UpdatedSince {
    pub fn narrow(&self, paging: Paging, zone: Tz) -> Result<Paging> {
        Ok(Paging { since: time_of_update(self.updated_since.as_deref(), zone)?, ..paging })
    }
}

/// A `+` that is not encoded arrives as a space.
pub(crate) fn time_of_update(typed: Option<&str>, zone: Tz) -> std::result::Result<Option<Timestamp>, Fault> {
    text::optional(typed, |typed| {
        let restored = if typed.contains('T') { typed.replace(' ', "+") } else { typed.to_owned() };
        text::time(&restored, zone, "/updatedSince")
    })
}

#[derive(Debug, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Listing<T> {
    pub items: Vec<T>,
    pub next_cursor: Option<String>,
}

impl Paging {
    pub const MAX_LIMIT: i64 = 500;

    pub fn first(limit: i64) -> Self {
        Self::at(Some(limit), None)
    }

    pub fn at(limit: Option<i64>, cursor: Option<String>) -> Self {
        Self { limit, cursor, since: None }
    }

    /// One row more than a page, to learn whether another follows.
    pub(crate) fn rows(&self) -> Result<i64> {
        Ok(text::within(self.limit.unwrap_or(DEFAULT_LIMIT), "/limit", 1..=Self::MAX_LIMIT)? + 1)
    }

    pub(crate) fn after<K: DeserializeOwned>(&self) -> Result<Option<K>> {
        let Some(cursor) = self.cursor.as_deref().filter(|cursor| !cursor.is_empty()) else {
            return Ok(None);
        };
        let key = URL_SAFE_NO_PAD.decode(cursor).ok().and_then(|json| serde_json::from_slice(&json).ok());
        Ok(Some(key.ok_or_else(|| Code::CursorInvalid.at("/cursor"))?))
    }

    pub(crate) fn page<R, K: Serialize, T>(
        &self,
        mut rows: Vec<R>,
        key: impl Fn(&R) -> K,
        item: impl FnMut(R) -> Result<T>,
    ) -> Result<Listing<T>> {
        let has_more = rows.len() as i64 == self.rows()? && rows.pop().is_some();
        let next_cursor = rows.last().filter(|_| has_more).map(|row| cursor(&key(row))).transpose()?;
        Ok(Listing { items: rows.into_iter().map(item).collect::<Result<_>>()?, next_cursor })
    }
}

pub(crate) fn cursor(key: &impl Serialize) -> Result<String> {
    Ok(URL_SAFE_NO_PAD.encode(serde_json::to_vec(key)?))
}

impl<T> Listing<T> {
    pub fn map<U>(self, convert: impl FnMut(T) -> U) -> Listing<U> {
        Listing { items: self.items.into_iter().map(convert).collect(), next_cursor: self.next_cursor }
    }
}
