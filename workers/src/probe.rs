//! Tries an address without sending it anything, and tells a refused certificate from no answer.

use std::{error::Error, io, time::Duration};

use domain::fault::{Code, Fault};
use tokio::net::TcpStream;
use tokio_native_tls::{TlsConnector, native_tls};
use url::Url;

const TIMEOUT: Duration = Duration::from_secs(5);

#[derive(Debug, thiserror::Error)]
pub enum Unreachable {
    #[error(transparent)]
    NoAnswer(#[from] io::Error),
    #[error("its certificate or its TLS is refused: {0}")]
    Tls(#[from] native_tls::Error),
}

impl Unreachable {
    pub fn fault_or(&self, no_answer: Fault) -> Fault {
        match self {
            Self::NoAnswer(_) => no_answer,
            Self::Tls(error) => certificate_fault(error),
        }
    }
}

/// Whether something listens there, and for `https` whether its certificate is trusted.
pub async fn connect(url: &Url) -> Result<(), Unreachable> {
    let host = url.host_str().unwrap_or_default().trim_matches(['[', ']']);
    let connecting = async {
        let socket = TcpStream::connect((host, url.port_or_known_default().unwrap_or_default())).await?;
        if url.scheme() == "https" {
            TlsConnector::from(native_tls::TlsConnector::new()?).connect(host, socket).await?;
        }
        Ok(())
    };
    tokio::time::timeout(TIMEOUT, connecting).await.map_err(io::Error::from)?
}

/// OpenSSL ends its message with the reason in brackets, as in `(self-signed certificate)`.
pub(crate) fn certificate_fault(error: &native_tls::Error) -> Fault {
    let message = error.to_string();
    let reason = message.strip_suffix(')').and_then(|start| start.rsplit_once('(')).map(|(_, reason)| reason);
    Code::CertificateRefused.fault().text("detail", reason.unwrap_or(&message))
}

/// The fault of a refused certificate among an error's causes.
pub(crate) fn find_certificate_fault(error: &(dyn Error + 'static)) -> Option<Fault> {
    let mut causes = std::iter::successors(Some(error), |&cause| cause.source());
    let tls: &native_tls::Error = causes.find_map(|cause| cause.downcast_ref())?;
    // A connection that is cut during the handshake is a TLS error too.
    tls.to_string().contains("certificate").then(|| certificate_fault(tls))
}
