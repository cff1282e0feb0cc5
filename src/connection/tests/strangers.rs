use super::*;

const OPENINGS: [&[u8]; 10] = [
    b"POST / HTTP/1.1\r\nHost: school\r\n\r\nWebby\r\n/say hello\r\n",
    b"PROPFIND /x HTTP/1.1\r\n\r\nWebby\r\n",
    b"\r\nCONNECT school:80 HTTP/1.0\r\n\r\nWebby\r\n",
    b"\x16\x03\x01\x02\x00\x01\nWebby\n",
    b"SSH-2.0-OpenSSH_9.2\r\n",
    b"PROXY TCP4 192.0.2.1 192.0.2.2 5000 4000\r\nWebby\r\n",
    b"PROXY UNKNOWN\r\nWebby\r\n",
    b"\r\n\r\n\0\r\nQUIT\n\x21\x11\x00\x0c",
    b"MSSP-REQUEST\r\n",
    b"\xff\xfd\x46mssp-request\r\n",
];

/// Sends the packets, and returns what the client is told. No line but an empty one may run.
fn told(rig: &mut Rig, packets: std::slice::Chunks<u8>) -> String {
    let mut shown = String::new();
    for packet in packets {
        let mut read = rig.read(packet);
        while read != "nothing" || !rig.connection.output().is_empty() {
            assert!(["nothing", r#"Text("")"#].contains(&read.as_str()), "{read}");
            shown += &if read == "nothing" { rig.flush() } else { rig.answer(&[]) };
            read = rig.read("");
        }
    }
    shown
}

#[test]
fn another_protocols_client_is_told_where_the_page_is_however_its_bytes_are_split() {
    for (opening, packet) in OPENINGS.into_iter().flat_map(|bytes| [(bytes, 1), (bytes, 100)]) {
        let mut rig = Rig::plain();
        rig.connection.set_page_address("192.0.2.7:4001".parse().unwrap());
        let shown = told(&mut rig, opening.chunks(packet));
        assert!(shown.ends_with("open http://192.0.2.7:4001/\r\n"), "{opening:?}: {shown}");
        assert_eq!(rig.connection.status(), Status::Closing);
        assert!(!rig.connection.goodbye_was_unasked());
    }
}

#[test]
fn a_request_too_long_to_be_a_line_is_turned_away_too() {
    let request = format!("POST /{} HTTP/1.1\r\n\r\nWebby\r\n", "a".repeat(5000));
    let shown = told(&mut Rig::plain(), request.as_bytes().chunks(512));
    assert!(shown.contains("no web page"), "{shown}");
}

#[test]
fn a_player_may_type_what_looks_like_another_protocol() {
    for line in ["POST", "SSH", "PROXY", "Get", "/say HTTP/1.1 HTTP/2"] {
        assert_ne!(Rig::plain().read(format!("{line}\r\n")), "nothing");
    }
    let mut rig = Rig::plain();
    rig.read("Ann\r\n");
    rig.answer(&[Event::Welcome { name: Name::trusted("Ann"), code: None, returning: false }]);
    assert_eq!(rig.read("GET / HTTP/1.1\r\n"), r#"Text("GET / HTTP/1.1")"#);
}

#[test]
fn only_a_person_who_did_not_ask_to_leave_needs_time_to_read_the_goodbye() {
    for (terminal, reason, unasked) in [
        (Terminal::default(), Farewell::Kicked, true),
        (Terminal::default(), Farewell::Quit, false),
        (json(), Farewell::Kicked, false),
    ] {
        let mut rig = Rig::new(terminal);
        rig.news(&[bye(reason)]);
        assert_eq!(rig.connection.goodbye_was_unasked(), unasked);
    }
}
