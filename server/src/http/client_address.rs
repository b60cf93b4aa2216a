//! Who is at the other end, past the operator's own proxies.

use std::{
    net::{IpAddr, SocketAddr},
    sync::Arc,
};

use app::web::ClientAddress;
use axum::extract::{ConnectInfo, Request, State};

use crate::settings::Network;

/// `X-Forwarded-For` is read from the right, and only as far as trusted proxies wrote it.
pub async fn identify(
    State(proxies): State<Arc<[Network]>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    mut request: Request,
) -> Request {
    let is_proxy =
        |address: IpAddr| proxies.iter().any(|network| network.0.contains(&address.to_canonical()));
    let mut client = peer.ip();
    let headers = request.headers().get_all("x-forwarded-for").iter().rev();
    for hop in headers.flat_map(|header| header.as_bytes().rsplit(|&byte| byte == b',')) {
        let hop = String::from_utf8_lossy(hop.trim_ascii());
        match hop.parse().or_else(|_| hop.parse::<SocketAddr>().map(|address| address.ip())) {
            Ok(address) if is_proxy(client) => client = address,
            _ => break,
        }
    }
    request.extensions_mut().insert(ClientAddress(client));
    request
}
