//! Who is at the other end, past the operator's own proxies.

use std::{
    net::{IpAddr, SocketAddr},
    sync::Arc,
};

use app::web::{ClientAddress, Forwarding};
use axum::{
    extract::{ConnectInfo, Request, State},
    http::{HeaderValue, header::SET_COOKIE},
    middleware::Next,
    response::Response,
};

use crate::settings::Network;

/// `X-Forwarded-For` is read from the right, and only as far as trusted proxies wrote it.
pub async fn identify(
    State(proxies): State<Arc<[Network]>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    mut request: Request,
    next: Next,
) -> Response {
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
    let scheme = request.headers().get("x-forwarded-proto").map(HeaderValue::as_bytes).unwrap_or_default();
    let is_forwarded = request.headers().contains_key("x-forwarded-for");
    let forwarding = Forwarding {
        is_https: is_proxy(peer.ip()) && scheme.to_ascii_lowercase().starts_with(b"https"),
        untrusted_proxy: (is_forwarded && !is_proxy(peer.ip())).then_some(peer.ip()),
    };
    request.extensions_mut().insert(ClientAddress(client));
    request.extensions_mut().insert(forwarding);
    let mut response = next.run(request).await;
    if forwarding.is_https {
        make_cookie_secure(&mut response);
    }
    response
}

/// The session's layer can only do this for all requests or for none.
fn make_cookie_secure(response: &mut Response) {
    let cookie = response.headers().get(SET_COOKIE).and_then(|cookie| cookie.to_str().ok());
    let secure =
        cookie.filter(|cookie| !cookie.contains("; Secure")).map(|cookie| format!("{cookie}; Secure"));
    if let Some(secure) = secure.and_then(|cookie| cookie.parse().ok()) {
        response.headers_mut().insert(SET_COOKIE, secure);
    }
}
