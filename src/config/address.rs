//! Where to listen, as the command line and the configuration spell it.

use std::fmt;
use std::marker::PhantomData;
use std::net::{Ipv4Addr, SocketAddr};
use std::str::FromStr;

use serde::de::{Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::Config;

const DEFAULT_LISTEN: ListenAddress = ListenAddress::Everywhere { port: 4000 };
const DEFAULT_WEB: ListenAddress = ListenAddress::Everywhere { port: 4001 };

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

/// One value of `--web`.
#[derive(Clone, Copy, Debug)]
pub enum WebAddress {
    Off,
    At(ListenAddress),
}

impl FromStr for WebAddress {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if text.eq_ignore_ascii_case("off") {
            return Ok(WebAddress::Off);
        }
        text.parse().map(WebAddress::At).map_err(|advice| advice + ", or off")
    }
}

/// Where to listen, once the arguments, the configuration and the defaults are combined.
#[derive(Debug, PartialEq, Eq)]
pub struct Ports {
    pub listen: Vec<ListenAddress>,
    /// Empty if there is no page.
    pub web: Vec<ListenAddress>,
    /// The operator chose `web`. If not, the server can do without it.
    pub web_is_chosen: bool,
}

impl Config {
    /// Arguments override the file. Someone who chose `listen` gets no page unless they ask.
    pub fn ports(&self, listen: &[ListenAddress], web: &[WebAddress]) -> Ports {
        let listen = if listen.is_empty() { self.listen.clone() } else { Some(listen.to_vec()) };
        let web = if web.is_empty() { self.web.clone() } else { Some(unless_off(web)) };
        let default_web = if listen.is_none() { vec![DEFAULT_WEB] } else { Vec::new() };
        Ports {
            listen: listen.unwrap_or_else(|| vec![DEFAULT_LISTEN]),
            web_is_chosen: web.is_some(),
            web: web.unwrap_or(default_web),
        }
    }
}

/// The addresses, or none if `off` is among them.
fn unless_off(values: &[WebAddress]) -> Vec<ListenAddress> {
    let addresses = values.iter().map(|value| match value {
        WebAddress::At(address) => Some(*address),
        WebAddress::Off => None,
    });
    addresses.collect::<Option<_>>().unwrap_or_default()
}

pub(super) fn listen<'de, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<Option<Vec<ListenAddress>>, D::Error> {
    Ok(Some(OneOrSeveral::deserialize(deserializer)?.0))
}

pub(super) fn web<'de, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<Option<Vec<ListenAddress>>, D::Error> {
    Ok(Some(unless_off(&OneOrSeveral::deserialize(deserializer)?.0)))
}

/// A port, an address, or a list of those that is not empty.
struct OneOrSeveral<A>(Vec<A>);

impl<'de, A: FromStr<Err = String>> Deserialize<'de> for OneOrSeveral<A> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Addresses(PhantomData)).map(OneOrSeveral)
    }
}

struct Addresses<A>(PhantomData<A>);

impl<'de, A: FromStr<Err = String>> Visitor<'de> for Addresses<A> {
    type Value = Vec<A>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a port, an address in quotes, or a list of them")
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Self::Value, E> {
        Ok(vec![text.parse().map_err(E::custom)?])
    }

    fn visit_i64<E: Error>(self, port: i64) -> Result<Self::Value, E> {
        self.visit_str(&port.to_string())
    }

    fn visit_seq<S: SeqAccess<'de>>(self, mut list: S) -> Result<Self::Value, S::Error> {
        let mut addresses = Vec::new();
        while let Some(OneOrSeveral::<A>(more)) = list.next_element()? {
            addresses.extend(more);
        }
        if addresses.is_empty() {
            return Err(Error::invalid_length(0, &"at least one address"));
        }
        Ok(addresses)
    }
}
