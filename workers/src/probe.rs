//! Dials an address within its connection's reach, and says why that failed.

use std::{error::Error, io, sync::Arc, time::Duration};

use domain::fault::{Code, Fault};
use reqwest::{
    ClientBuilder,
    dns::{Addrs, Name, Resolve, Resolving},
    redirect,
};
use store::reach::{AddressRefused, Reach};
use tokio::net::TcpStream;
use tokio_native_tls::{TlsConnector, native_tls};
use url::Url;

const TIMEOUT: Duration = Duration::from_secs(5);

struct GuardedResolver(Reach);

impl Resolve for GuardedResolver {
    fn resolve(&self, name: Name) -> Resolving {
        let reach = self.0.clone();
        Box::pin(async move { Ok(Box::new(reach.resolve(name.as_str(), 0).await?.into_iter()) as Addrs) })
    }
}

/// It follows no redirect. A guarded one takes no proxy from the environment, which would dial in its place.
/// A bare address needs no look-up, so `connections::settings` checks that before a client is made.
pub(crate) fn http_client(reach: &Reach) -> ClientBuilder {
    let builder = reqwest::Client::builder().redirect(redirect::Policy::none());
    if reach.is_guarded() {
        builder.no_proxy().dns_resolver(Arc::new(GuardedResolver(reach.clone())))
    } else {
        builder
    }
}

pub(crate) async fn dial(host: &str, port: u16, reach: &Reach) -> io::Result<TcpStream> {
    TcpStream::connect(reach.resolve(host, port).await?.as_slice()).await
}

/// Whether something listens there, and for `https` whether its certificate is trusted. It sends nothing.
pub(crate) async fn connect(url: &Url, reach: &Reach) -> Result<(), Fault> {
    let host = url.host_str().unwrap_or_default().trim_matches(['[', ']']);
    let connecting = async {
        let socket = dial(host, url.port_or_known_default().unwrap_or_default(), reach)
            .await
            .map_err(|error| why(&error))?;
        if url.scheme() == "https" {
            let connector = TlsConnector::from(native_tls::TlsConnector::new().map_err(|error| why(&error))?);
            connector.connect(host, socket).await.map_err(|error| why(&error))?;
        }
        Ok(())
    };
    tokio::time::timeout(TIMEOUT, connecting)
        .await
        .unwrap_or_else(|elapsed| Err(why(&io::Error::from(elapsed))))
}

/// OpenSSL ends its message with the reason in brackets, as in `(self-signed certificate)`.
fn certificate_fault(error: &native_tls::Error) -> Fault {
    let message = error.to_string();
    let reason = message.strip_suffix(')').and_then(|start| start.rsplit_once('(')).map(|(_, reason)| reason);
    Code::CertificateRefused.fault().text("detail", reason.unwrap_or(&message))
}

fn causes<'a>(error: &'a (dyn Error + 'static)) -> impl Iterator<Item = &'a (dyn Error + 'static)> {
    std::iter::successors(Some(error), |&cause| cause.source())
}

/// The fault of a refused certificate among an error's causes.
pub(crate) fn find_certificate_fault(error: &(dyn Error + 'static)) -> Option<Fault> {
    let tls: &native_tls::Error = causes(error).find_map(|cause| cause.downcast_ref())?;
    // A connection that is cut during the handshake is a TLS error too.
    tls.to_string().contains("certificate").then(|| certificate_fault(tls))
}

/// If Leadline itself would not go on: the address is out of reach, or its certificate is not trusted.
pub(crate) fn find_refusal(error: &(dyn Error + 'static)) -> Option<Fault> {
    AddressRefused::is_cause_of(error)
        .then(|| Code::AddressNotAllowed.fault())
        .or_else(|| find_certificate_fault(error))
}

/// Only the innermost cause is quoted, because an outer one may name the whole address, with its password.
pub(crate) fn why(error: &(dyn Error + 'static)) -> Fault {
    let innermost =
        causes(error).last().filter(|cause| !cause.is::<reqwest::Error>()).map(ToString::to_string);
    let is_of_tls = causes(error).any(|cause| cause.is::<native_tls::Error>());
    find_refusal(error).or(is_of_tls.then(|| Code::TlsNotSpoken.fault())).unwrap_or_else(|| {
        Code::AddressUnreachable.fault().text("detail", innermost.as_deref().unwrap_or("no answer"))
    })
}
