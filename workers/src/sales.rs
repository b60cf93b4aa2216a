//! Reads a day of the sales database as a table, like an uploaded file.

use chrono::{NaiveDate, TimeDelta};
use chrono_tz::Tz;
use domain::{
    campaigns::ScanSchedule,
    cohorts::OnlineRule,
    columns::{Choices, Expected, Layout},
    connections::SalesPreview,
    fault::{Code, Fault},
    sms::Columns,
    table::Row,
    time::{Timestamp, date_in},
};
use secrecy::{ExposeSecret, SecretString};
use serde::Deserialize;
use store::{
    reach::Reach,
    sales::{ROWS_AT_A_TIME, SalesQuery},
};
use tokio::sync::mpsc;

use crate::files::Table;

const PREVIEWED_ROWS: usize = 10;
const FIXED_COLUMNS: [&str; 3] = ["SALE_TRANS_ID", "SALE_TRANS_DATE", "ISDN"];

#[derive(Clone, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct SalesSettings {
    pub url: Option<SecretString>,
    pub online_rule: OnlineRule,
    /// Each variable with its column.
    pub variables: Columns,
    pub scan_hour: u32,
    /// The tenant's when absent.
    pub timezone: Option<Tz>,
    pub recheck_days: u32,
    #[serde(skip)]
    pub reach: Reach,
}

impl Default for SalesSettings {
    fn default() -> Self {
        Self {
            url: None,
            online_rule: OnlineRule::new(),
            variables: Columns::new(),
            scan_hour: ScanSchedule::USUAL_HOUR,
            timezone: None,
            recheck_days: ScanSchedule::USUAL_RECHECK_DAYS,
            reach: Reach::Anywhere,
        }
    }
}

impl SalesSettings {
    pub fn schedule(&self, tenant_zone: Tz) -> Option<ScanSchedule> {
        self.url.as_ref().map(|_| ScanSchedule {
            hour: self.scan_hour,
            zone: self.timezone.unwrap_or(tenant_zone),
            recheck_days: self.recheck_days,
        })
    }

    /// Runs the real query, on a day without sales.
    pub async fn probe(&self) -> Result<(), Fault> {
        self.query(NaiveDate::default(), Tz::UTC)?.read(mpsc::channel(1).0).await.map_err(failed)
    }

    /// Reads the first chunk of yesterday's sales.
    pub(crate) async fn preview(&self, now: Timestamp, tenant_zone: Tz) -> Result<SalesPreview, Fault> {
        let zone = self.timezone.unwrap_or(tenant_zone);
        let day = date_in(now, zone) - TimeDelta::days(1);
        let query = self.query(day, zone)?;
        let columns = query.columns.clone();
        let (chunks, mut read) = mpsc::channel(1);
        let first_chunk = async move { read.recv().await.unwrap_or_default() };
        let (outcome, mut rows) = tokio::join!(query.read(chunks), first_chunk);
        outcome.map_err(failed)?;
        let count = rows.len();
        rows.truncate(PREVIEWED_ROWS);
        Ok(SalesPreview { day, count, has_more: count == ROWS_AT_A_TIME, columns, rows })
    }

    pub(crate) fn day(&self, day: NaiveDate, zone: Tz, expected: &Expected) -> Result<Table, Fault> {
        let query = self.query(day, zone)?;
        let mut layout = Layout::default();
        layout.propose(&query.columns, &[], expected, &Choices::default());
        let (chunks, mut read) = mpsc::channel::<Vec<Vec<String>>>(1);
        let (sender, rows) = mpsc::channel(1);
        tokio::spawn(async move {
            let number = async {
                let mut lines = 1..;
                while let Some(chunk) = read.recv().await {
                    let _ends_below_if_closed = sender
                        .send(Ok(chunk
                            .into_iter()
                            .zip(&mut lines)
                            .map(|(cells, line)| Row { line, cells, is_hidden: false })
                            .collect()))
                        .await;
                }
            };
            let reading = async { tokio::join!(query.read(chunks), number).0.map_err(failed) };
            tokio::select! {
                result = reading => drop(sender.send(result.map(|()| Vec::new())).await),
                () = sender.closed() => {}
            }
        });
        Ok(Table::of_rows(layout, rows))
    }

    /// Without a rule, every sale of every shop would count as an online one.
    fn query(&self, day: NaiveDate, zone: Tz) -> Result<SalesQuery, Fault> {
        let url =
            self.url.as_ref().ok_or_else(|| Code::SalesNotConfigured.fault())?.expose_secret().to_owned();
        if self.online_rule.is_empty() {
            return Err(Code::SalesRuleMissing.fault());
        }
        let mut columns: Vec<String> = FIXED_COLUMNS
            .into_iter()
            .chain(self.variables.values().map(String::as_str))
            .map(str::to_uppercase)
            .collect();
        columns.sort();
        columns.dedup();
        Ok(SalesQuery {
            url,
            day,
            zone,
            columns,
            online_rule: self.online_rule.clone(),
            reach: self.reach.clone(),
        })
    }
}

pub(crate) fn failed(cause: impl std::fmt::Display) -> Fault {
    Code::SalesSourceFailed.fault().text("detail", cause)
}
