//! HiveServer2's Thrift protocol, which Impala speaks too. Its calls block.

use std::{
    sync::{Arc, Mutex, PoisonError},
    time::Duration,
};

use hive::service::rpc::thrift::{
    TCLIServiceSyncClient, TCloseOperationReq, TColumn, TExecuteStatementReq, TFetchOrientation,
    TFetchResultsReq, TOpenSessionReq, TProtocolVersion, TSessionHandle, TStatus, TStatusCode,
    TTCLIServiceSyncClient,
};
use thrift::{
    protocol::{TBinaryInputProtocol, TBinaryOutputProtocol},
    transport::{
        TBufferedReadTransport, TBufferedWriteTransport, TFramedReadTransport, TFramedWriteTransport,
    },
};
use tokio::sync::Semaphore;
use url::Url;

use super::hive_channel::Channel;
use crate::{Error, Result, addresses::is_loopback};

const SESSIONS: usize = 8;
const FETCH_ROWS: i64 = 10_000;

pub struct Hive {
    url: Url,
    /// Just past the service's own, so that a silent server frees its session.
    timeout: Duration,
    idle: Mutex<Vec<Session>>,
    turns: Arc<Semaphore>,
}

struct Session {
    client: Box<dyn TTCLIServiceSyncClient + Send>,
    handle: TSessionHandle,
    timeout: Duration,
}

type Rows = Vec<(String, Option<String>)>;

impl Hive {
    pub fn new(url: &str, timeout: Duration) -> Result<Self> {
        Ok(Self {
            timeout: timeout + Duration::from_secs(1),
            url: url.parse().map_err(Error::internal)?,
            idle: Mutex::default(),
            turns: Arc::new(Semaphore::new(SESSIONS)),
        })
    }

    pub async fn two_columns(self: Arc<Self>, statement: String) -> Result<Rows> {
        let turn = self.turns.clone().acquire_owned().await.map_err(Error::internal)?;
        let query = move || {
            let _turn = turn;
            let idle = || self.idle.lock().unwrap_or_else(PoisonError::into_inner);
            let run = |mut session: Session| session.query(&statement).inspect(|_| idle().push(session));
            // The server ends sessions that have been idle, so a failure on a kept one proves nothing.
            let kept = idle().pop();
            kept.and_then(|session| run(session).ok()).map_or_else(|| run(self.open()?), Ok)
        };
        tokio::task::spawn_blocking(query).await.map_err(Error::internal)?
    }

    fn open(&self) -> Result<Session> {
        let has_option = |name: &str, wanted: &str| {
            self.url.query_pairs().any(|(key, value)| key == name && value.eq_ignore_ascii_case(wanted))
        };
        let host = self.url.host_str().unwrap_or_default();
        let has_password_to_protect = self.url.password().is_some() && !is_loopback(host);
        let uses_tls = has_option("ssl", "true") || (has_password_to_protect && !has_option("ssl", "false"));
        let channel = Channel::open(host, self.url.port().unwrap_or(10_000), uses_tls, self.timeout);
        let mut channel = channel.map_err(failed)?;
        let decoded = |text: &str| {
            Some(percent_encoding::percent_decode_str(text).decode_utf8_lossy().into_owned())
                .filter(|text| !text.is_empty())
        };
        let user = decoded(self.url.username()).unwrap_or_else(|| "leadline".to_owned());
        let mut client: Box<dyn TTCLIServiceSyncClient + Send> = if has_option("auth", "nosasl") {
            Box::new(TCLIServiceSyncClient::new(
                TBinaryInputProtocol::new(TBufferedReadTransport::new(channel.clone()), true),
                TBinaryOutputProtocol::new(TBufferedWriteTransport::new(channel), true),
            ))
        } else {
            // A server that checks no passwords still refuses an empty one.
            let password = self.url.password().and_then(decoded).unwrap_or_else(|| "none".to_owned());
            channel.sign_in(&user, &password).map_err(failed)?;
            Box::new(TCLIServiceSyncClient::new(
                TBinaryInputProtocol::new(TFramedReadTransport::new(channel.clone()), true),
                TBinaryOutputProtocol::new(TFramedWriteTransport::new(channel), true),
            ))
        };
        let opened = client
            .open_session(TOpenSessionReq::new(
                TProtocolVersion::HIVE_CLI_SERVICE_PROTOCOL_V6,
                user,
                None,
                None,
            ))
            .map_err(failed)?;
        let handle = succeeded(&opened.status, opened.session_handle)?;
        let mut session = Session { client, handle, timeout: self.timeout };
        match self.url.path().trim_matches('/') {
            "" => Ok(session),
            database => session.query(&format!("USE `{database}`")).map(|_| session),
        }
    }
}

impl Session {
    fn query(&mut self, statement: &str) -> Result<Rows> {
        let request = TExecuteStatementReq::new(
            self.handle.clone(),
            statement.to_owned(),
            None,
            false,
            self.timeout.as_secs() as i64,
        );
        let executed = self.client.execute_statement(request).map_err(failed)?;
        let operation = succeeded(&executed.status, executed.operation_handle)?;
        let mut rows = Vec::new();
        let mut more = operation.has_result_set;
        while more {
            let fetched = self
                .client
                .fetch_results(TFetchResultsReq::new(
                    operation.clone(),
                    TFetchOrientation::FETCH_NEXT,
                    FETCH_ROWS,
                    None,
                ))
                .map_err(failed)?;
            let before = rows.len();
            match succeeded(
                &fetched.status,
                Some(fetched.results.and_then(|set| set.columns).unwrap_or_default()),
            )?
            .as_slice()
            {
                // A null comes as an empty text, which means the same here.
                [TColumn::StringVal(keys), TColumn::StringVal(values)] => {
                    rows.extend(keys.values.iter().cloned().zip(values.values.iter().cloned().map(Some)))
                }
                [_, _] => return Err(Error::internal("isdn and login_superapp must be strings")),
                _ => {}
            }
            // Hive never says that there is more, and Impala may send nothing while there is.
            more = rows.len() > before || fetched.has_more_rows == Some(true);
        }
        self.client.close_operation(TCloseOperationReq::new(operation)).map_err(failed)?;
        Ok(rows)
    }
}

/// The server's message is left out: it quotes the statement, and so the numbers.
fn succeeded<T>(status: &TStatus, value: Option<T>) -> Result<T> {
    let good = [
        TStatusCode::SUCCESS_STATUS,
        TStatusCode::SUCCESS_WITH_INFO_STATUS,
        TStatusCode::STILL_EXECUTING_STATUS,
    ]
    .contains(&status.status_code);
    value.filter(|_| good).ok_or_else(|| {
        Error::internal(format!(
            "Hive refused the query with SQL state {}",
            status.sql_state.as_deref().unwrap_or("unknown")
        ))
    })
}

fn failed(error: impl std::fmt::Display) -> Error {
    Error::internal(format!("Hive cannot be reached: {error}"))
}
