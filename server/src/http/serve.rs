//! Accepts connections, and keeps slow or silent ones from taking the files that the workers need.

use std::{net::SocketAddr, sync::Arc, time::Duration};

use anyhow::Result;
use axum::{Router, extract::ConnectInfo, serve::Listener};
use hyper::{
    Request,
    body::Incoming,
    server::conn::http1,
    service::{Service, service_fn},
};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use nix::sys::{
    resource::{Resource, getrlimit, setrlimit},
    socket::{setsockopt, sockopt::TcpUserTimeout},
};
use tokio::{
    net::{TcpListener, TcpStream},
    sync::Semaphore,
};
use tokio_util::sync::CancellationToken;
use tower_http::timeout::RequestBodyTimeoutLayer;

/// For a request's headers, and so also for a connection that is idle between requests.
const HEADER_TIMEOUT: Duration = Duration::from_secs(20);
/// Between two pieces of a body, in either direction.
const BODY_TIMEOUT: Duration = Duration::from_secs(30);
const MAX_CONNECTIONS: u64 = 10_000;
/// For the requests in hand at a shutdown.
const REQUEST_DEADLINE: Duration = Duration::from_secs(5);

pub async fn serve(router: Router, mut listener: TcpListener, shutdown: CancellationToken) -> Result<()> {
    let router = router.layer(RequestBodyTimeoutLayer::new(BODY_TIMEOUT)).with_state(());
    let capacity = connection_limit()?;
    let places = Arc::new(Semaphore::new(capacity as usize));
    loop {
        let accept = async { (places.clone().acquire_owned().await, Listener::accept(&mut listener).await) };
        let Some((place, (socket, peer))) = shutdown.run_until_cancelled(accept).await else { break };
        let serving = serve_connection(router.clone(), socket, peer, shutdown.clone());
        tokio::spawn(async move {
            serving.await;
            drop(place);
        });
    }
    drop(listener);
    let _the_rest_are_cut_off = tokio::time::timeout(REQUEST_DEADLINE, places.acquire_many(capacity)).await;
    Ok(())
}

/// Half of the files that the process may open.
pub(super) fn connection_limit() -> Result<u32> {
    let (soft, hard) = getrlimit(Resource::RLIMIT_NOFILE)?;
    let files = soft.max(hard.min(2 * MAX_CONNECTIONS));
    setrlimit(Resource::RLIMIT_NOFILE, files, hard)?;
    Ok((files / 2).min(MAX_CONNECTIONS).try_into()?)
}

async fn serve_connection(router: Router, socket: TcpStream, peer: SocketAddr, shutdown: CancellationToken) {
    // Without it, a reply in two writes waits for the other side's delayed acknowledgement.
    let _client_may_be_gone = socket.set_nodelay(true);
    let _client_may_be_gone = setsockopt(&socket, TcpUserTimeout, &(BODY_TIMEOUT.as_millis() as u32));
    let router = TowerToHyperService::new(router);
    let service = service_fn(move |mut request: Request<Incoming>| {
        request.extensions_mut().insert(ConnectInfo(peer));
        router.call(request)
    });
    let mut builder = http1::Builder::new();
    builder.timer(TokioTimer::new()).header_read_timeout(HEADER_TIMEOUT);
    let mut connection = std::pin::pin!(builder.serve_connection(TokioIo::new(socket), service));
    if shutdown.run_until_cancelled(connection.as_mut()).await.is_none() {
        connection.as_mut().graceful_shutdown();
        let _client_may_be_gone = connection.await;
    }
}
