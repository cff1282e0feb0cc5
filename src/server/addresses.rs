//! Where players reach the server, and the banner that tells the operator so.

use std::fmt::Write;
use std::io;
use std::net::{IpAddr, SocketAddr, TcpListener};

use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;

use super::listen::Listeners;

/// Scanners need dark modules on a light ground, whatever the terminal's colours.
const BLACK_ON_WHITE: &str = "\x1b[38;5;16;48;5;231m";
const PLAIN: &str = "\x1b[0m";

/// What the listeners are bound to.
pub struct Addresses {
    pub telnet: Vec<SocketAddr>,
    pub web: Vec<SocketAddr>,
}

impl Addresses {
    pub fn of(listeners: &Listeners) -> io::Result<Addresses> {
        let bound = |list: &[TcpListener]| -> io::Result<Vec<_>> {
            list.iter().map(TcpListener::local_addr).collect()
        };
        Ok(Addresses { telnet: bound(&listeners.telnet)?, web: bound(&listeners.web)? })
    }

    /// One line for each listener. Scripts rely on telnet being first and the page second.
    pub fn announcement(&self) -> String {
        let telnet = self.telnet.iter().map(|at| format!("listening on {at}\n"));
        let web = self.web.iter().map(|at| format!("web on {at}\n"));
        let mut lines = Vec::from_iter(telnet);
        let other_telnet = lines.split_off(lines.len().min(1));
        lines.into_iter().chain(web).chain(other_telnet).collect()
    }

    /// The lines for the person who started the server.
    pub fn instructions(&self, interfaces: &[IpAddr], with_qr_code: bool) -> String {
        let mut text = String::new();
        for (who, is_local) in [("On this computer", true), ("Others on the network", false)] {
            let pages = reachable(&self.web, interfaces, is_local);
            let ports = reachable(&self.telnet, interfaces, is_local);
            if !pages.is_empty() {
                let _ = writeln!(text, "{who}, open:");
                text.extend(pages.iter().map(|at| format!("    http://{at}/\n")));
            }
            if !ports.is_empty() {
                let _ = writeln!(text, "{}, type:", if pages.is_empty() { who } else { "Or" });
                text.extend(
                    ports.iter().map(|at| format!("    telnet {} {}\n", at.ip(), at.port())),
                );
            }
        }
        if with_qr_code && let Some(at) = self.page_for_others(interfaces) {
            let _ = writeln!(text, "A phone or tablet can scan this for http://{at}/");
            text += &qr_code(&format!("http://{at}/"));
        }
        text + "Ctrl-C stops the server. Games are saved.\n"
    }

    /// The page's address for other machines, if they can reach it.
    pub fn page_for_others(&self, interfaces: &[IpAddr]) -> Option<SocketAddr> {
        reachable(&self.web, interfaces, false).first().copied()
    }
}

/// The machine's addresses in the system's order, which has real network cards
/// before the bridges of containers.
pub fn interfaces() -> Vec<IpAddr> {
    let all = if_addrs::get_if_addrs().unwrap_or_default();
    let up = all.iter().filter(|interface| interface.is_oper_up() && !interface.is_link_local());
    up.map(if_addrs::Interface::ip).collect()
}

/// The loopback addresses, or the others, at which the `bound` listeners answer.
fn reachable(bound: &[SocketAddr], interfaces: &[IpAddr], is_local: bool) -> Vec<SocketAddr> {
    let mut found = Vec::new();
    for at in bound {
        let ips = if at.ip().is_unspecified() { interfaces } else { &[at.ip()] };
        for &ip in ips.iter().filter(|ip| at.is_ipv6() || ip.is_ipv4()) {
            let address = SocketAddr::new(ip, at.port());
            if ip.is_loopback() == is_local && !found.contains(&address) {
                found.push(address);
            }
        }
    }
    // IPv4 addresses are the ones that can be copied from a blackboard.
    if found.iter().any(SocketAddr::is_ipv4) {
        found.retain(SocketAddr::is_ipv4);
    }
    found
}

fn qr_code(link: &str) -> String {
    let Ok(code) = QrCode::new(link) else { return String::new() };
    let picture = code.render::<Dense1x2>().build();
    picture.lines().map(|row| format!("    {BLACK_ON_WHITE}{row}{PLAIN}\n")).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parsed<T: std::str::FromStr<Err: std::fmt::Debug>>(texts: &[&str]) -> Vec<T> {
        texts.iter().map(|text| text.parse().unwrap()).collect()
    }

    fn commands(bound: &str, interfaces: &[&str]) -> Vec<String> {
        let addresses = Addresses { telnet: parsed(&[bound]), web: Vec::new() };
        let text = addresses.instructions(&parsed(interfaces), true);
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

    #[test]
    fn the_page_is_announced_second() {
        let telnet = parsed(&["127.0.0.1:1", "127.0.0.1:2"]);
        let text = Addresses { telnet, web: parsed(&["[::]:3"]) }.announcement();
        assert_eq!(text, "listening on 127.0.0.1:1\nweb on [::]:3\nlistening on 127.0.0.1:2\n");
    }

    #[test]
    fn the_qr_code_is_of_an_address_that_another_machine_can_reach() {
        let machine = parsed(&["127.0.0.1", "192.168.1.7", "172.17.0.1"]);
        let text = |bound, on_terminal| {
            let addresses = Addresses { telnet: Vec::new(), web: parsed(&[bound]) };
            addresses.instructions(&machine, on_terminal)
        };
        assert!(text("[::]:4001", true).contains(&qr_code("http://192.168.1.7:4001/")));
        assert!(text("[::]:4001", true).contains('█'));
        assert!(text("[::]:4001", false).is_ascii());
        assert!(text("127.0.0.1:4001", true).is_ascii());
    }
}
