//! HiveServer2's Thrift protocol, which Impala speaks too. Its calls block.

use std::{
    net::{TcpStream, ToSocketAddrs},
    sync::{Arc, Mutex, PoisonError},
    time::Duration,
};

use hive::service::rpc::thrift::{
    TCLIServiceSyncClient, TCloseOperationReq, TColumn, TExecuteStatementReq, TFetchOrientation,
    TFetchResultsReq, TOpenSessionReq, TProtocolVersion, TSessionHandle, TStatus, TStatusCode,
    TTCLIServiceSyncClient, transport::TSaslClientTransport,
};
use thrift::{
    protocol::{TBinaryInputProtocol, TBinaryOutputProtocol},
    transport::{TBufferedReadTransport, TBufferedWriteTransport, TIoChannel, TTcpChannel},
};
use tokio::sync::Semaphore;
use url::Url;

use crate::{Error, Result};

const SESSIONS: usize = 8;
/// Just past the service's own timeout, so that a silent server frees its session.
const TIMEOUT: Duration = Duration::from_secs(13);
const FETCH_ROWS: i64 = 10_000;

pub struct Hive {
    url: Url,
    idle: Mutex<Vec<Session>>,
    turns: Arc<Semaphore>,
}

struct Session {
    client: Box<dyn TTCLIServiceSyncClient + Send>,
    handle: TSessionHandle,
}

type Rows = Vec<(String, Option<String>)>;

impl Hive {
    pub fn new(url: &str) -> Result<Self> {
        Ok(Self {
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
        let address = (self.url.host_str().unwrap_or_default(), self.url.port().unwrap_or(10_000))
            .to_socket_addrs()
            .map_err(Error::internal)?
            .next();
        let stream = TcpStream::connect_timeout(
            &address.ok_or_else(|| Error::internal("its host is unknown"))?,
            TIMEOUT,
        )
        .map_err(Error::internal)?;
        stream.set_read_timeout(Some(TIMEOUT)).and(stream.set_nodelay(true)).map_err(Error::internal)?;
        let channel = TTcpChannel::with_stream(stream);
        let decoded = |text: &str| {
            Some(percent_encoding::percent_decode_str(text).decode_utf8_lossy().into_owned())
                .filter(|text| !text.is_empty())
        };
        let user = decoded(self.url.username()).unwrap_or_else(|| "leadline".to_owned());
        let mut client: Box<dyn TTCLIServiceSyncClient + Send> = if self
            .url
            .query_pairs()
            .any(|(key, value)| key == "auth" && value.eq_ignore_ascii_case("nosasl"))
        {
            let (input, output) = channel.split().map_err(failed)?;
            Box::new(TCLIServiceSyncClient::new(
                TBinaryInputProtocol::new(TBufferedReadTransport::new(input), true),
                TBinaryOutputProtocol::new(TBufferedWriteTransport::new(output), true),
            ))
        } else {
            // A server that checks no passwords still refuses an empty one.
            let password = self.url.password().and_then(decoded).unwrap_or_else(|| "none".to_owned());
            let (input, output) = TSaslClientTransport::new(channel, user.clone(), password.into_bytes())
                .open()
                .and_then(TSaslClientTransport::split)
                .map_err(Error::internal)?;
            Box::new(TCLIServiceSyncClient::new(
                TBinaryInputProtocol::new(input, true),
                TBinaryOutputProtocol::new(output, true),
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
        let mut session = Session { client, handle: succeeded(&opened.status, opened.session_handle)? };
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
            TIMEOUT.as_secs() as i64,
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

fn failed(error: thrift::Error) -> Error {
    Error::internal(format!("Hive cannot be reached: {error}"))
}
