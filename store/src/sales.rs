//! The telecom's table `sale_trans`, in MySQL, MariaDB or PostgreSQL. It is not Leadline's database.

use std::{net::IpAddr, time::Duration};

use chrono::{NaiveDate, NaiveTime, Offset, TimeDelta};
use chrono_tz::Tz;
use domain::{cohorts::OnlineRule, time::start_of_day};
use futures::{Stream, TryStreamExt};
use sqlx::{ConnectOptions, MySql, Postgres, QueryBuilder, Row, mysql::MySqlSslMode};
use tokio::sync::mpsc;

use crate::{addresses, reach::Reach};

pub const ROWS_AT_A_TIME: usize = 5000;
const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);

/// One day's online sales. The settings allow only plain names for its columns; every value is bound.
pub struct SalesQuery {
    pub url: String,
    pub day: NaiveDate,
    pub zone: Tz,
    pub columns: Vec<String>,
    pub online_rule: OnlineRule,
    pub reach: Reach,
}

type Rows = Vec<Vec<String>>;

/// The same statement in either dialect, which differ in the name of the text type.
macro_rules! select {
    ($query:expr, $dialect:ty, $text:literal) => {{
        let columns: Vec<String> =
            $query.columns.iter().map(|column| format!("CAST({column} AS {})", $text)).collect();
        let start = $query.day.and_time(NaiveTime::MIN);
        let mut select = QueryBuilder::<$dialect>::new(format!(
            "SELECT {} FROM sale_trans WHERE SALE_TRANS_DATE >= ",
            columns.join(", ")
        ));
        select.push_bind(start).push(" AND SALE_TRANS_DATE < ").push_bind(start + TimeDelta::days(1));
        for (column, values) in &$query.online_rule {
            let mut list = select.push(format_args!(" AND CAST({column} AS {}) IN (", $text)).separated(", ");
            for value in values {
                list.push_bind(value);
            }
            select.push(")");
        }
        select
    }};
}

impl SalesQuery {
    /// `None` if it may dial anything.
    async fn allowed_address(&self, host: &str) -> sqlx::Result<Option<IpAddr>> {
        if !self.reach.is_guarded() {
            return Ok(None);
        }
        let addresses = self.reach.resolve(host, 0).await?;
        Ok(addresses.iter().map(|address| address.ip()).min_by_key(IpAddr::is_ipv6))
    }
    /// Streams the rows in chunks, as text. It ends early if the receiver goes away.
    pub async fn read(self, chunks: mpsc::Sender<Rows>) -> sqlx::Result<()> {
        if self.url.starts_with("postgres") {
            let mut options = addresses::postgres(&self.url)?.disable_statement_logging();
            if let Some(address) = self.allowed_address(options.get_host()).await? {
                options = options.hostaddr(address);
            }
            let mut source = connected(options.connect()).await?;
            sqlx::query("SELECT set_config('TimeZone', $1, false)")
                .bind(self.zone.name())
                .execute(&mut source)
                .await?;
            let mut select = select!(self, Postgres, "text");
            let rows = select.build().fetch(&mut source);
            forward(
                rows,
                |row, column| Ok(row.try_get::<Option<String>, _>(column)?.unwrap_or_default()),
                chunks,
            )
            .await
        } else {
            // An offset, because a server need not have the tables of zones.
            let offset =
                start_of_day(self.day, self.zone).with_timezone(&self.zone).offset().fix().to_string();
            let mut options = addresses::mysql(&self.url)?.timezone(offset).disable_statement_logging();
            // The driver verifies the name that it dials. A second look-up may then differ, but its host gets nothing without that certificate.
            let verifies_name = matches!(options.get_ssl_mode(), MySqlSslMode::VerifyIdentity);
            if let Some(address) = self.allowed_address(options.get_host()).await?.filter(|_| !verifies_name)
            {
                options = options.host(&address.to_string());
            }
            let mut source = connected(options.connect()).await?;
            let mut select = select!(self, MySql, "CHAR");
            let rows = select.build().fetch(&mut source);
            forward(
                rows,
                |row, column| {
                    Ok(String::from_utf8_lossy(row.try_get::<Option<&[u8]>, _>(column)?.unwrap_or_default())
                        .into_owned())
                },
                chunks,
            )
            .await
        }
    }
}

async fn connected<C>(connect: impl Future<Output = sqlx::Result<C>>) -> sqlx::Result<C> {
    tokio::time::timeout(CONNECT_TIMEOUT, connect)
        .await
        .map_err(std::io::Error::from)?
        .map_err(addresses::with_tls_advice)
}

async fn forward<R: Row>(
    rows: impl Stream<Item = sqlx::Result<R>> + Unpin,
    cell: fn(&R, usize) -> sqlx::Result<String>,
    chunks: mpsc::Sender<Rows>,
) -> sqlx::Result<()> {
    let mut rows = rows.try_chunks(ROWS_AT_A_TIME);
    while let Some(chunk) = rows.try_next().await.map_err(|error| error.1)? {
        let texts = chunk
            .iter()
            .map(|row| (0..row.len()).map(|column| cell(row, column)).collect())
            .collect::<sqlx::Result<Rows>>()?;
        if chunks.send(texts).await.is_err() {
            break;
        }
    }
    Ok(())
}
