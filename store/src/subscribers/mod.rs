//! The telecom's subscriber report, which `leadline ocs` reads. It is not Leadline's database.

mod hive;
mod hive_channel;

use std::{sync::Arc, time::Duration};

use sqlx::{
    ConnectOptions, MySql, MySqlPool, PgPool, QueryBuilder, mysql::MySqlPoolOptions, postgres::PgPoolOptions,
};

use crate::{Error, Result, addresses};

const SELECT: &str = "SELECT isdn, login_superapp FROM all_report_stl_new WHERE isdn";
const ACQUIRE_TIMEOUT: Duration = Duration::from_secs(5);

#[derive(Clone)]
pub enum SubscriberReport {
    Postgres(PgPool),
    MySql(MySqlPool),
    Hive(Arc<hive::Hive>),
}

impl SubscriberReport {
    /// Connects on first use, so the service can start before its source.
    pub fn open(url: &str, timeout: Duration) -> Result<Self> {
        match url.split_once("://").map(|(scheme, _)| scheme) {
            Some("postgres" | "postgresql") => {
                let options = addresses::postgres(url)?.disable_statement_logging();
                Ok(Self::Postgres(
                    PgPoolOptions::new().acquire_timeout(ACQUIRE_TIMEOUT).connect_lazy_with(options),
                ))
            }
            Some("mysql" | "mariadb") => {
                let options = addresses::mysql(url)?.disable_statement_logging();
                Ok(Self::MySql(
                    MySqlPoolOptions::new().acquire_timeout(ACQUIRE_TIMEOUT).connect_lazy_with(options),
                ))
            }
            Some("hive") => Ok(Self::Hive(Arc::new(hive::Hive::new(url, timeout)?))),
            _ => Err(Error::internal("it must start with hive://, mysql:// or postgres://")),
        }
    }

    /// Every row of these numbers, in one query. The values are judged in `domain`, because
    /// casting a 20-digit count in SQL would fail the whole batch.
    pub async fn login_values(&self, numbers: &[String]) -> Result<Vec<(String, Option<String>)>> {
        if numbers.is_empty() {
            return Ok(Vec::new());
        }
        Ok(match self {
            Self::Hive(hive) => {
                // The protocol has no parameters, so nothing but digits goes into the text.
                let quoted: Vec<String> = numbers
                    .iter()
                    .map(|number| format!("'{}'", number.replace(|c: char| !c.is_ascii_digit(), "")))
                    .collect();
                hive.clone().two_columns(format!("{SELECT} IN ({})", quoted.join(", "))).await?
            }
            Self::Postgres(pool) => {
                QueryBuilder::new(SELECT)
                    .push(" = ANY(")
                    .push_bind(numbers)
                    .push(")")
                    .build_query_as()
                    .fetch_all(pool)
                    .await?
            }
            Self::MySql(pool) => {
                let mut query = QueryBuilder::<MySql>::new(SELECT);
                let mut list = query.push(" IN (").separated(", ");
                for number in numbers {
                    list.push_bind(number);
                }
                // A column with a binary collation comes back as bytes.
                let rows: Vec<(Vec<u8>, Option<Vec<u8>>)> =
                    query.push(")").build_query_as().persistent(false).fetch_all(pool).await?;
                let text = |bytes: Vec<u8>| String::from_utf8_lossy(&bytes).into_owned();
                rows.into_iter().map(|(isdn, value)| (text(isdn), value.map(text))).collect()
            }
        })
    }
}
