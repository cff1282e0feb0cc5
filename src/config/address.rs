//! Where to listen, as the command line and the configuration spell it.

use std::fmt;
use std::net::{Ipv4Addr, SocketAddr};
use std::str::FromStr;

use serde::Deserializer;
use serde::de::{Error, SeqAccess, Visitor};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ListenAddress {
    /// Every IPv4 and IPv6 address of the machine.
    Everywhere {
        port: u16,
    },
    Only(SocketAddr),
}

impl FromStr for ListenAddress {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (host, port) = text.rsplit_once(':').unwrap_or(("", text));
        match (host, port.parse()) {
            ("" | "*", Ok(port)) => Ok(ListenAddress::Everywhere { port }),
            ("localhost", Ok(port)) => Ok(ListenAddress::Only((Ipv4Addr::LOCALHOST, port).into())),
            _ => text.parse().map(ListenAddress::Only).map_err(|_| {
                format!(
                    "{text:?} is not an address; give a port up to 65535, \
                     as in 4000, 127.0.0.1:4000 or [::1]:4000"
                )
            }),
        }
    }
}

impl fmt::Display for ListenAddress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            ListenAddress::Everywhere { port } => write!(f, "*:{port}"),
            ListenAddress::Only(address) => address.fmt(f),
        }
    }
}

/// Reads a port, an address, or a list of those that is not empty.
pub(super) fn one_or_several<'de, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<Vec<ListenAddress>, D::Error> {
    deserializer.deserialize_any(Addresses)
}

struct Addresses;

impl<'de> Visitor<'de> for Addresses {
    type Value = Vec<ListenAddress>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a port, an address in quotes, or a list of them")
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Self::Value, E> {
        Ok(vec![text.parse().map_err(E::custom)?])
    }

    fn visit_i64<E: Error>(self, port: i64) -> Result<Self::Value, E> {
        self.visit_str(&port.to_string())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Self::Value, A::Error> {
        #[derive(serde::Deserialize)]
        #[serde(transparent)]
        struct Element(#[serde(deserialize_with = "one_or_several")] Vec<ListenAddress>);

        let mut addresses = Vec::new();
        while let Some(Element(more)) = list.next_element()? {
            addresses.extend(more);
        }
        if addresses.is_empty() {
            return Err(Error::invalid_length(0, &"at least one address"));
        }
        Ok(addresses)
    }
}
