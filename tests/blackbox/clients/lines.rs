//! Plain sockets that behave as netcat and telnet do, in English.

use std::net::Shutdown;

use socket2::SockRef;

use super::games::play_all;
use super::{Console, assert_has, assert_plain, named};
use crate::harness::{Server, TextClient};

#[test]
fn english_games_are_plain_ascii_with_no_doubled_empty_lines() {
    let shown = play_all(&mut Server::start().text());
    assert_plain(&shown);
    assert!(!shown.contains("\r\n\r\n\r\n"), "{shown}");
}

/// Takes the colours out of what it is shown, and counts them.
struct ColourBlind(TextClient, usize);

impl Console for ColourBlind {
    fn ask(&mut self, line: &str, awaited: &str) -> String {
        let shown = self.0.ask(line, awaited);
        self.1 += shown.matches("\x1b[").count();
        let mut pieces = shown.split("\x1b[");
        let first = pieces.next().into_iter();
        first.chain(pieces.map(|piece| piece.split_once('m').unwrap().1)).collect()
    }
}

#[test]
fn colour_adds_nothing_but_colour() {
    let [plain, coloured] = ["off", "on"].map(|setting| {
        let server = Server::start();
        let mut client = ColourBlind(server.text(), 0);
        client.ask(&format!("/color {setting}"), "color is");
        let shown = play_all(&mut client);
        assert_eq!(client.1 > 0, setting == "on");
        // The resume code comes before this, and differs.
        shown[shown.find("your choice").unwrap()..].to_owned()
    });
    assert_eq!(coloured, plain);
}

#[test]
fn no_control_character_reaches_another_player() {
    let server = Server::start();
    let (mut ann, mut bob) = (named(&server, "Ann"), server.text());
    bob.ask("B\x1b[31mo\x07b\u{202e}", "Bob, your choice: ");
    bob.send("/say a\x1b[2Jb\x1b]0;title\x07c\x00\x0b\x0c\x0ed\u{9b}\u{85}e\u{202e}\u{2066}f\tg");
    let heard = ann.until("your choice: ");
    assert_has(&heard, "Bob says: abcdef g");
    assert_plain(&heard);
}

#[test]
fn a_message_starts_on_a_fresh_line_and_the_half_typed_one_comes_back() {
    let server = Server::start();
    let (mut ann, mut bob) = (named(&server, "Ann"), named(&server, "Bob"));
    ann.ask("/echo on", "your choice: ");
    ann.send_bytes("/chex\x08");
    ann.until("/chex\x08 \x08");
    bob.send("/say hi");
    assert_eq!(ann.until("/che"), "\r\n  Bob says: hi\r\nAnn, your choice: /che");
    ann.ask("ck cat", "CAT is a valid word");
}

#[test]
fn a_synch_as_urgent_data_costs_no_letter() {
    let server = Server::start();
    // Clients differ in which byte of the Synch they mark.
    for (name, urgent, rest) in [("Ann", &b"\xff"[..], &b"\xf2"[..]), ("Bob", b"\xff\xf2", b"")] {
        let mut client = server.text();
        client.send_bytes(b"oops\xff\xf4");
        let socket = SockRef::from(&client.stream);
        socket.send_out_of_band(urgent).unwrap();
        client.send_bytes([rest, b"\xff\xfd\x06"].concat());
        assert_has(&client.until("/quit"), "Line cleared");
        client.until_bytes(b"\xff\xfc\x06");
        client.ask(name, &format!("Hello, {name}!"));
    }
}

#[test]
fn ctrl_d_says_goodbye() {
    let server = Server::start();
    for (name, key) in [("Ann", &b"\x04"[..]), ("Bob", b"\xff\xec")] {
        let mut client = named(&server, name);
        client.send_bytes(key);
        assert_has(&client.until_closed(), "Goodbye!");
    }
}

#[test]
fn a_half_closed_connection_gets_one_answer_to_each_line() {
    let server = Server::start();
    let mut client = server.text();
    client.send_bytes("/mode json\nAnn\n/check cat");
    client.stream.shutdown(Shutdown::Write).unwrap();
    let shown = client.until_closed();
    assert_has(&shown, r#""word":"CAT""#);
    assert_eq!(shown.matches(r#"{"event":"ok"}"#).count(), 3, "{shown}");
}

#[test]
fn a_client_without_character_mode_is_told_and_carries_on_with_lines() {
    let server = Server::start();
    for (name, reply) in [("Ann", &b"\xff\xfe\x01\xff\xfe\x03"[..]), ("Bob", b"")] {
        let mut client = named(&server, name);
        client.ask("/play keyboard here=Cy", "your letter: ");
        client.send("/mouse on");
        client.until_bytes(b"\xff\xfb\x01\xff\xfb\x03");
        client.send_bytes(reply);
        client.until("can't send single keys");
        assert_plain(&client.ask("w", "Cy, your letter: "));
    }
}
