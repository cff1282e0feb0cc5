//! Clients of the web port that send too much, or too little.

use std::io::Write;

use socket2::SockRef;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::frame::Frame;
use tokio_tungstenite::tungstenite::protocol::frame::coding::{Data, OpCode};

use crate::harness::{Site, TextClient};

#[test]
fn an_endless_header_is_refused() {
    let site = Site::start();
    for piece in ["a".repeat(1000), "\r\nX-More: a".repeat(100)] {
        let mut client = TextClient::connect(site.address);
        client.send_bytes(format!("GET / HTTP/1.1\r\nX-Long: {}", piece.repeat(40)));
        assert!(client.until_closed().starts_with("HTTP/1.1 431"));
    }
}

#[test]
fn a_connection_that_sends_no_request_counts_and_is_then_closed() {
    let site = Site::with_config("[limits]\nconnections_per_address = 1");
    let mut slow = TextClient::connect(site.address);
    slow.send("GET / HTTP/1.1");
    let refusal = site.get("/");
    assert!(refusal.starts_with("HTTP/1.1 503"));
    assert!(refusal.contains(site.server.text().until("\n").trim()), "{refusal}");
    assert_eq!(slow.until_closed(), "");
    site.player("Ann");
}

#[test]
fn silent_connections_make_way_and_do_not_use_up_their_address() {
    let site = Site::with_config("[limits]\nconnections_per_address = 24");
    let mut silent = Vec::new();
    for _ in 0..40 {
        silent.push(TextClient::connect(site.address));
        assert!(site.get("/").starts_with("HTTP/1.1 200"));
    }
    assert_eq!(silent[0].until_closed(), "");
    site.player("Ann");
}

#[test]
fn empty_fragments_without_end_close_the_connection() {
    let site = Site::start();
    let mut ann = site.player("Ann");
    let fragment = |kind| Message::Frame(Frame::message(Vec::new(), OpCode::Data(kind), false));
    ann.0.send(fragment(Data::Text)).unwrap();
    let sent = (0..10_000_000).take_while(|_| ann.0.send(fragment(Data::Continue)).is_ok());
    assert!(sent.count() < 10_000_000);
}

#[test]
fn a_long_line_gets_an_error_and_an_oversized_message_ends_the_connection() {
    let site = Site::start();
    let mut ann = site.player("Ann");
    assert_eq!(ann.ask(&"a".repeat(2000), "error")["code"], "line_too_long");
    // Only the header of a frame of 4 GiB.
    ann.0.get_mut().write_all(&[0x81, 0xff, 0, 0, 0, 1, 0, 0, 0, 0, 1, 2, 3, 4]).unwrap();
    assert_eq!(ann.close_code(), Some(1009));

    let mut bob = site.player("Bob");
    for kind in [Data::Text, Data::Continue, Data::Continue] {
        let fragment = Frame::message(vec![b'a'; 8000], OpCode::Data(kind), false);
        bob.0.send(Message::Frame(fragment)).unwrap();
    }
    assert_eq!(bob.close_code(), Some(1009));
}

#[test]
fn what_is_not_a_line_ends_the_connection_with_its_code() {
    let site = Site::start();
    let broken = Message::Frame(Frame::message(vec![0xff], OpCode::Data(Data::Text), true));
    for (message, times, code) in [
        (Message::binary("Ann"), 1, 1003),
        (broken, 1, 1007),
        (Message::binary(""), 250, 1008),
        (Message::Ping("".into()), 250, 1008),
    ] {
        let mut client = site.socket();
        (0..times).for_each(|_| client.0.write(message.clone()).unwrap());
        client.0.flush().unwrap();
        let closed = std::iter::from_fn(|| client.0.read().ok()).find(Message::is_close);
        let Some(Message::Close(Some(frame))) = closed else { panic!("no close for {message:?}") };
        assert_eq!(u16::from(frame.code), code);
    }
}

#[test]
fn a_watcher_that_never_reads_is_cut_off_while_the_game_goes_on() {
    let site = Site::with_config("[limits]\nlines_per_second = 0");
    let mut host = site.server.player("Host");
    host.ok("/play keyboard here=Twin");
    let mut deaf = site.player("Deaf");
    SockRef::from(deaf.0.get_ref()).set_recv_buffer_size(1).unwrap();
    deaf.ask(&format!("/watch {}", host.state["game"]), "ok");
    while host.ok("/who").event("who")["total"] != 1 {
        for _ in 0..20 {
            assert_eq!(host.state["over"], false, "the watcher outlasted the game");
            host.play();
        }
    }
}

#[test]
fn a_ban_holds_for_the_page_and_its_sockets() {
    let site = Site::start();
    let mut ann = site.player("Ann");
    site.server.admin(&["ban", "Ann"]).ok();
    assert_eq!(ann.event("bye")["reason"], "kicked");
    assert!(site.get("/").starts_with("HTTP/1.1 403"));
    assert_eq!(site.try_socket(&[("x-forwarded-for", "192.0.2.1")]).err(), Some(403));
}

#[test]
fn behind_a_trusted_proxy_bans_and_limits_go_by_the_forwarded_address() {
    let site =
        Site::with_config("trusted_proxies = ['127.0.0.1']\n[limits]\nconnections_per_address = 1");
    let from = |address| site.try_socket(&[("x-forwarded-for", address)]);
    let _first = from("192.0.2.1").unwrap().in_json();
    let _second = from("192.0.2.2").unwrap().in_json();
    assert!(site.server.admin(&["who"]).ok().contains("192.0.2.2"));
    assert_eq!(from("192.0.2.1").err(), Some(503));
    site.server.admin(&["ban", "192.0.2.3"]).ok();
    assert_eq!(from("192.0.2.4, 192.0.2.3").err(), Some(403));
}
