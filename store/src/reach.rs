//! Which addresses a connection may dial. An admin is not the operator, so one that is made on a page
//! gets no further into the server's own networks than `allowed_networks` lets it.

use std::{
    error::Error,
    io,
    net::{IpAddr, Ipv4Addr, SocketAddr},
    sync::{Arc, LazyLock},
    time::Duration,
};

use ipnet::IpNet;

/// A host that takes longer to look up can still be saved, and is judged when it is dialled.
const SAVING_LOOKUP: Duration = Duration::from_secs(3);

/// This host, private and shared networks, link-local addresses, Azure's host agent, multicast, and the tunnels of IPv6.
static NOT_PUBLIC: LazyLock<Vec<IpNet>> = LazyLock::new(|| {
    let networks = "0.0.0.0/8 10.0.0.0/8 100.64.0.0/10 127.0.0.0/8 168.63.129.16/32 169.254.0.0/16 172.16.0.0/12 192.0.0.0/24 \
        192.168.0.0/16 198.18.0.0/15 224.0.0.0/3 ::/3 2001::/32 2002::/16 4000::/2 8000::/1";
    networks.split_whitespace().filter_map(|network| network.parse().ok()).collect()
});

#[derive(Debug, Clone, Default)]
pub enum Reach {
    /// For what the operator has put in the settings.
    #[default]
    Anywhere,
    PublicAnd(Arc<[IpNet]>),
    /// For the demo, from which nothing leaves the machine.
    Only(Arc<[IpNet]>),
}

#[derive(Debug, thiserror::Error)]
#[error("the address is not among `allowed_networks`")]
pub struct AddressRefused;

impl AddressRefused {
    pub fn is_cause_of(error: &(dyn Error + 'static)) -> bool {
        let mut causes = std::iter::successors(Some(error), |&cause| cause.source());
        causes.any(|cause| {
            cause.downcast_ref().and_then(io::Error::get_ref).is_some_and(|inner| inner.is::<Self>())
        })
    }
}

impl From<AddressRefused> for io::Error {
    fn from(refused: AddressRefused) -> Self {
        Self::new(io::ErrorKind::PermissionDenied, refused)
    }
}

/// An IPv6 address can stand for one of IPv4, as a mapped one or through NAT64.
fn as_reached(address: IpAddr) -> IpAddr {
    match address {
        IpAddr::V6(own) if own.segments()[..6] == [0x64, 0xff9b, 0, 0, 0, 0] => {
            Ipv4Addr::from_bits(own.to_bits() as u32).into()
        }
        other => other.to_canonical(),
    }
}

fn literal(host: &str) -> Option<IpAddr> {
    host.trim_matches(['[', ']']).parse().ok()
}

impl Reach {
    pub fn is_guarded(&self) -> bool {
        !matches!(self, Self::Anywhere)
    }

    fn allows(&self, address: IpAddr) -> bool {
        let address = as_reached(address);
        let is_in = |networks: &[IpNet]| networks.iter().any(|network| network.contains(&address));
        match self {
            Self::Anywhere => true,
            Self::PublicAnd(allowed) => is_in(allowed) || !is_in(&NOT_PUBLIC),
            Self::Only(allowed) => is_in(allowed),
        }
    }

    /// For a client that looks names up through [`Self::resolve`], and dials a bare address by itself.
    pub fn check_literal(&self, host: &str) -> Result<(), AddressRefused> {
        if literal(host).is_none_or(|address| self.allows(address)) { Ok(()) } else { Err(AddressRefused) }
    }

    /// The caller dials these very addresses, because a second look-up could give others.
    pub async fn resolve(&self, host: &str, port: u16) -> io::Result<Vec<SocketAddr>> {
        if matches!(self, Self::Only(_)) && literal(host).is_none() && host != "localhost" {
            return Err(AddressRefused.into());
        }
        let found = tokio::net::lookup_host((host.trim_matches(['[', ']']), port)).await?;
        let allowed: Vec<SocketAddr> = found.filter(|address| self.allows(address.ip())).collect();
        if allowed.is_empty() { Err(AddressRefused.into()) } else { Ok(allowed) }
    }

    /// Tells someone who saves a connection what every dial would find.
    pub(crate) async fn refuses(&self, host: &str) -> bool {
        let resolved = tokio::time::timeout(SAVING_LOOKUP, self.resolve(host, 0)).await;
        matches!(resolved, Ok(Err(error)) if AddressRefused::is_cause_of(&error))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn allowed<'a>(reach: &Reach, addresses: &'a str) -> Vec<&'a str> {
        addresses.split(' ').filter(|address| reach.allows(address.parse().unwrap())).collect()
    }

    #[test]
    fn only_public_addresses_are_within_reach_in_any_spelling() {
        let reach = Reach::PublicAnd(Arc::new([]));
        let closed = "127.0.0.1 0.0.0.0 10.1.2.3 172.31.0.1 192.168.1.1 169.254.169.254 100.100.100.200 224.0.0.1 255.255.255.255 \
            :: ::1 ::ffff:127.0.0.1 ::10.0.0.1 64:ff9b::a00:1 2002:7f00:1:: fd00:ec2::254 fe80::1 fec0::1 ff02::1";
        assert_eq!(allowed(&reach, closed), [""; 0]);
        let open = "203.0.113.7 172.32.0.1 ::ffff:203.0.113.7 64:ff9b::cb00:7107 2001:db8::1";
        assert_eq!(allowed(&reach, open).join(" "), open);
    }

    #[test]
    fn the_operator_opens_whole_networks_and_the_demo_has_no_others() {
        let networks: Arc<[IpNet]> = Arc::new(["10.20.0.0/16".parse().unwrap()]);
        let addresses = "10.20.3.4 ::ffff:10.20.3.4 10.21.0.1 203.0.113.7";
        assert_eq!(
            allowed(&Reach::PublicAnd(networks.clone()), addresses),
            ["10.20.3.4", "::ffff:10.20.3.4", "203.0.113.7"]
        );
        assert_eq!(allowed(&Reach::Only(networks), addresses), ["10.20.3.4", "::ffff:10.20.3.4"]);
    }
}
