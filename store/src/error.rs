use std::fmt;

use domain::fault::{Code, Fault};

use crate::pool_health;

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("not signed in")]
    Unauthenticated,
    #[error("forbidden: {}", .0.code)]
    Forbidden(Fault),
    /// Also for what exists but is someone else's.
    #[error("not found")]
    NotFound,
    #[error("conflict: {}", .0.code)]
    Conflict(Fault),
    #[error("invalid input: {:?}", .0.iter().map(|fault| fault.code).collect::<Vec<_>>())]
    Invalid(Vec<Fault>),
    /// Someone has changed the thing since the caller read it.
    #[error("changed meanwhile")]
    Stale(Vec<Fault>),
    /// The same form or call has been carried out. It holds the id or the count that came of it, if any.
    #[error("already done")]
    Repeated(serde_json::Value),
    #[error("too large: {}", .0.code)]
    TooLarge(Fault),
    #[error("gone: {}", .0.code)]
    Gone(Fault),
    #[error("too many requests")]
    RateLimited { retry_after_seconds: i64 },
    #[error("another worker has taken this work over")]
    LeaseLost,
    #[error("the database is unavailable")]
    Unavailable(#[source] sqlx::Error),
    #[error(transparent)]
    Internal(Box<dyn std::error::Error + Send + Sync>),
}

/// Writes an error with each of its sources, for a log line or a fault's detail.
pub struct WithCauses<'a>(pub &'a (dyn std::error::Error + 'static));

impl fmt::Display for WithCauses<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = self.0.to_string();
        for cause in std::iter::successors(self.0.source(), |cause| cause.source()) {
            // Many errors already quote their source.
            let cause = cause.to_string();
            if !text.contains(&cause) {
                text = format!("{text}: {cause}");
            }
        }
        f.write_str(&text)
    }
}

impl Error {
    /// What the person who asked may be told.
    pub fn faults(&self) -> Vec<Fault> {
        let code = match self {
            Self::Invalid(faults) | Self::Stale(faults) => return faults.clone(),
            Self::Forbidden(fault) | Self::Conflict(fault) | Self::TooLarge(fault) | Self::Gone(fault) => {
                return vec![fault.clone()];
            }
            Self::RateLimited { retry_after_seconds } => {
                return vec![Code::RateLimited.fault().number("seconds", *retry_after_seconds)];
            }
            Self::Unauthenticated => Code::Unauthenticated,
            Self::NotFound => Code::NotFound,
            Self::Repeated(_) => Code::AlreadyDone,
            Self::Unavailable(_) => Code::DatabaseUnavailable,
            Self::LeaseLost | Self::Internal(_) => Code::Internal,
        };
        vec![code.fault()]
    }

    pub fn internal(cause: impl Into<Box<dyn std::error::Error + Send + Sync>>) -> Self {
        Self::Internal(cause.into())
    }
}

impl From<sqlx::Error> for Error {
    fn from(error: sqlx::Error) -> Self {
        let sqlx::Error::Database(refusal) = &error else {
            return match error {
                sqlx::Error::Io(_) | sqlx::Error::PoolTimedOut | sqlx::Error::PoolClosed => {
                    Self::Unavailable(error)
                }
                other => Self::internal(other),
            };
        };
        match (refusal.constraint(), refusal.code().as_deref().unwrap_or_default()) {
            (Some("users_email_taken"), _) => Self::Conflict(Code::EmailTaken.at("/email")),
            (Some("leads_one_active_per_agent"), _) => {
                Self::Conflict(Code::LeadDuplicate.at("/investorUserId"))
            }
            (Some("saved_replies_name_taken" | "connections_title_taken"), _) => {
                Self::Conflict(Code::NameTaken.at("/name"))
            }
            (Some("replays_one_at_a_time"), _) => Self::Conflict(Code::ReplayRunning.fault()),
            // Text is cleaned on its way in; this catches any path that forgets.
            (_, "22021" | "22P05") => Code::TextHasNul.fault().into(),
            // A time that is beyond PostgreSQL's calendar.
            (_, "22008") => Code::ValueInvalid.fault().into(),
            (_, "25006") => {
                pool_health::report_read_only();
                Self::Unavailable(error)
            }
            // Shutting down, starting up, out of connections or disk, or in another transaction's way.
            (_, "57P01" | "57P02" | "57P03" | "25P03" | "53300" | "53100" | "55P03" | "40P01") => {
                Self::Unavailable(error)
            }
            _ => Self::internal(error),
        }
    }
}

/// For a write that a page can do without, so that the page opens while the database is read-only.
pub(crate) fn unless_unavailable<T>(written: sqlx::Result<T>) -> Result<()> {
    match written.map_err(Error::from) {
        Ok(_) | Err(Error::Unavailable(_)) => Ok(()),
        Err(error) => Err(error),
    }
}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Self {
        Self::Invalid(vec![fault])
    }
}

impl From<Vec<Fault>> for Error {
    fn from(faults: Vec<Fault>) -> Self {
        Self::Invalid(faults)
    }
}

impl From<strum::ParseError> for Error {
    fn from(error: strum::ParseError) -> Self {
        Self::internal(error)
    }
}

impl From<serde_json::Error> for Error {
    fn from(error: serde_json::Error) -> Self {
        Self::internal(error)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_error_keeps_its_causes_and_writes_each_once() {
        let reset = std::io::Error::other("connection reset");
        assert_eq!(
            WithCauses(&Error::from(sqlx::Error::Io(reset))).to_string(),
            "the database is unavailable: error communicating with database: connection reset"
        );
    }
}
