use std::{io, time::Duration};

use tokio::net::TcpStream;
use url::Url;

const TIMEOUT: Duration = Duration::from_secs(5);

/// Whether something listens there. Nothing is sent to it.
pub async fn connect(url: &Url) -> io::Result<()> {
    let host = url.host_str().unwrap_or_default().trim_matches(['[', ']']);
    tokio::time::timeout(TIMEOUT, TcpStream::connect((host, url.port_or_known_default().unwrap_or_default())))
        .await?
        .map(|_| ())
}
