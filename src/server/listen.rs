//! Binds the ports, and tells the operator how players reach them.

use std::fmt::Write;
use std::io::{self, ErrorKind};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, TcpListener};

use socket2::{Domain, Socket, Type};

use crate::config::ListenAddress;

/// Room for a whole school at once. The kernel lowers it to its own most.
const BACKLOG: i32 = 65_535;

#[derive(Debug, thiserror::Error)]
#[error("cannot listen on {address}: {cause}{}", advice(.cause))]
pub struct ListenError {
    address: ListenAddress,
    cause: io::Error,
}

fn advice(cause: &io::Error) -> &'static str {
    match cause.kind() {
        ErrorKind::AddrInUse => "; stop the program that has the port, or choose one with --listen",
        ErrorKind::PermissionDenied => "; choose a port above 1023 with --listen",
        ErrorKind::AddrNotAvailable => "; give --listen an address that this machine has",
        _ => "",
    }
}

pub fn bind(addresses: &[ListenAddress]) -> Result<Vec<TcpListener>, ListenError> {
    let has_ipv4 = |port| {
        let ipv4 = |a: &_| matches!(a, ListenAddress::Only(SocketAddr::V4(a)) if a.port() == port);
        addresses.iter().any(ipv4)
    };
    let bind_one = |&address| {
        let bound = match address {
            ListenAddress::Only(only) => listen(only, has_ipv4(only.port())),
            ListenAddress::Everywhere { port } => everywhere(port),
        };
        bound.map_err(|cause| ListenError { address, cause })
    };
    addresses.iter().map(bind_one).collect()
}

/// One socket for both families, or IPv4 alone on a machine without IPv6.
fn everywhere(port: u16) -> io::Result<TcpListener> {
    match listen((Ipv6Addr::UNSPECIFIED, port).into(), false) {
        Err(error) if error.kind() != ErrorKind::AddrInUse => {
            listen((Ipv4Addr::UNSPECIFIED, port).into(), false)
        }
        bound => bound,
    }
}

fn listen(address: SocketAddr, only_v6: bool) -> io::Result<TcpListener> {
    let socket = Socket::new(Domain::for_address(address), Type::STREAM, None)?;
    if address.is_ipv6() {
        socket.set_only_v6(only_v6)?;
    }
    socket.set_reuse_address(true)?;
    socket.set_nonblocking(true)?;
    socket.bind(&address.into())?;
    socket.listen(BACKLOG)?;
    Ok(socket.into())
}

/// What is printed at start. Under socket activation the service may have a
/// network of its own, whose interfaces would mislead, so none are listed.
pub fn banner(listeners: &[TcpListener], list_interfaces: bool) -> io::Result<String> {
    let bound = listeners.iter().map(TcpListener::local_addr);
    let bound = bound.collect::<io::Result<Vec<_>>>()?;
    let mut text: String = bound.iter().map(|at| format!("listening on {at}\n")).collect();
    if list_interfaces {
        let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
        let up = interfaces.iter().filter(|i| i.is_oper_up() && !i.is_link_local());
        text += &invitation(&bound, &Vec::from_iter(up.map(if_addrs::Interface::ip)));
    }
    Ok(text)
}

fn invitation(bound: &[SocketAddr], interfaces: &[IpAddr]) -> String {
    let mut doors = Vec::new();
    for at in bound {
        if at.ip().is_unspecified() {
            let served = interfaces.iter().filter(|ip| at.is_ipv6() || ip.is_ipv4());
            doors.extend(served.map(|&ip| SocketAddr::new(ip, at.port())));
        } else {
            doors.push(*at);
        }
    }
    // IPv4 addresses are the ones that can be copied from a blackboard.
    doors.sort_by_key(|door| (door.is_ipv6(), *door));
    doors.dedup();
    let (local, remote): (Vec<_>, Vec<_>) = doors.into_iter().partition(|d| d.ip().is_loopback());

    let mut text = String::new();
    for (who, doors) in [("On this computer", local), ("Others on the network", remote)] {
        let Some(first) = doors.first() else { continue };
        let _ = writeln!(text, "{who}, type:");
        for door in doors.iter().filter(|door| door.is_ipv4() == first.is_ipv4()) {
            let _ = writeln!(text, "    telnet {} {}", door.ip(), door.port());
        }
    }
    text + "Ctrl-C stops the server. Games are saved.\n"
}

#[cfg(test)]
mod tests {
    use super::*;

    fn commands(bound: &str, interfaces: &[&str]) -> Vec<String> {
        let interfaces = Vec::from_iter(interfaces.iter().map(|ip| ip.parse().unwrap()));
        let text = invitation(&[bound.parse().unwrap()], &interfaces);
        text.lines().filter_map(|line| Some(line.strip_prefix("    telnet ")?.into())).collect()
    }

    #[test]
    fn players_are_shown_the_addresses_that_they_can_reach() {
        let machine = ["::1", "2001:db8::7", "192.0.2.7", "127.0.0.1"];
        assert_eq!(commands("[::]:4000", &machine), ["127.0.0.1 4000", "192.0.2.7 4000"]);
        assert_eq!(commands("[::]:23", &machine[..2]), ["::1 23", "2001:db8::7 23"]);
        assert_eq!(commands("0.0.0.0:23", &machine[1..3]), ["192.0.2.7 23"]);
        assert_eq!(commands("127.0.0.1:23", &machine), ["127.0.0.1 23"]);
    }
}
