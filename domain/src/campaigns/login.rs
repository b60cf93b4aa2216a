//! The OCS API: has a subscriber ever logged in to the app?

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

pub const LOGIN_STATUS_PATH: &str = "/api/v1/internal/subscribers/super-app-login-status";
pub const MAX_LOGIN_BATCH: usize = 1000;

crate::named_enum! {
    pub enum LoginStatus as "login" {
        LoggedIn = "LOGGED_IN",
        NotLoggedIn = "NOT_LOGGED_IN",
        Unknown = "UNKNOWN",
        NotFound = "NOT_FOUND",
    }
}

pub type LoginCounts = BTreeMap<LoginStatus, i64>;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct LoginRequest {
    pub request_id: Option<String>,
    pub isdns: Vec<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct LoginReply {
    pub request_id: Option<String>,
    pub results: Vec<LoginAnswer>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct LoginAnswer {
    pub isdn: String,
    pub status: LoginStatus,
    pub login_count: Option<i64>,
}

/// The status and count of a subscriber whose rows hold these `login_superapp` values.
pub fn login_status(values: &[Option<String>]) -> (LoginStatus, Option<i64>) {
    let numeric = values
        .iter()
        .flatten()
        .map(|value| value.trim())
        .filter(|value| !value.is_empty() && value.bytes().all(|b| b.is_ascii_digit()));
    // Digits fail to parse only by overflowing.
    let count = numeric.map(|value| value.parse().unwrap_or(i64::MAX)).max();
    let status = match count {
        Some(0) => LoginStatus::NotLoggedIn,
        Some(_) => LoginStatus::LoggedIn,
        None if values.is_empty() => LoginStatus::NotFound,
        None => LoginStatus::Unknown,
    };
    (status, count)
}

/// When OCS knows almost nobody in a sizeable group, the number format is probably wrong.
pub fn mostly_unknown(counts: &LoginCounts) -> bool {
    let total: i64 = counts.values().sum();
    let unknown: i64 =
        [LoginStatus::Unknown, LoginStatus::NotFound].iter().filter_map(|status| counts.get(status)).sum();
    total >= 100 && unknown * 10 > total * 9
}
