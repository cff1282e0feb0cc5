//! Negotiation as RFC 1143 has it, the window's size, and marks after prompts.

use super::*;

const WILL: u8 = 251;
const WONT: u8 = 252;
const DO: u8 = 253;
const DONT: u8 = 254;

fn answer(codec: &mut Codec, verb: u8, option: u8) -> Vec<u8> {
    feed(codec, [255, verb, option]);
    replies(codec)
}

#[test]
fn a_change_is_answered_once_and_a_repeat_never() {
    for (option, [on, agreed, off, ended]) in [
        (0, [DO, WILL, DONT, WONT]),
        (25, [DO, WILL, DONT, WONT]),
        (0, [WILL, DO, WONT, DONT]),
        (31, [WILL, DO, WONT, DONT]),
    ] {
        let mut codec = Codec::new(8);
        for (verb, reply) in [(on, agreed), (off, ended), (on, agreed)] {
            assert_eq!(answer(&mut codec, verb, option), [255, reply, option]);
            assert_eq!(answer(&mut codec, verb, option), b"");
        }
    }
}

/// Such a client breaks the RFC, and would loop for ever with a server that did the same.
#[test]
fn an_exchange_ends_even_with_a_client_that_answers_every_answer() {
    let agreeing = |verb| [DO, DONT, WILL, WONT][usize::from(verb - WILL)];
    let refusing = |verb| if verb <= WONT { DONT } else { WONT };
    for client in [agreeing, refusing] {
        for steps in 0..1 << 6 {
            let mut codec = Codec::new(8);
            feed(&mut codec, b"\xff\xf1");
            codec.request_binary();
            codec.request_window_size();
            let mut unanswered = Vec::new();
            for step in 0..6 {
                match steps >> step & 1 {
                    1 => codec.request_character_mode(),
                    _ => codec.leave_character_mode(),
                }
                for _ in 0..if step == 5 { 4 } else { step % 2 } {
                    unanswered = replies(&mut codec);
                    for request in unanswered.windows(3).filter(|bytes| bytes[0] == 255) {
                        feed(&mut codec, [255, client(request[1]), request[2]]);
                    }
                }
            }
            assert_eq!(unanswered, b"", "{steps:06b}");
            let agrees = client(WILL) == DO;
            assert_eq!(codec.in_character_mode(), agrees && steps >> 5 == 1, "{steps:06b}");
        }
    }
}

#[test]
fn agreeing_to_only_one_option_of_character_mode_refuses_it() {
    for (bytes, withdrawn) in [(b"\xff\xfd\x01\xff\xfe\x03", 1), (b"\xff\xfe\x01\xff\xfd\x03", 3)] {
        let mut codec = codec_with(Codec::request_character_mode);
        replies(&mut codec);
        assert_eq!(feed(&mut codec, bytes), [CharacterMode(false)]);
        assert_eq!(replies(&mut codec), [255, WONT, withdrawn]);
        assert_eq!(feed(&mut codec, "w\r\n"), [line("w")]);
        assert_eq!(replies(&mut codec), b"");
    }
}

#[test]
fn the_window_is_as_wide_as_the_last_whole_report() {
    let mut codec = Codec::new(8);
    let reports: [(&[u8], _); 8] = [
        (b"\x1f\x00\x28\x00\x18", Some(40)),
        (b"\x1f\x00\x20\x00", Some(40)),
        (b"\x18\x00\x20\x00\x18", Some(40)),
        (b"\x1f\x00\xff\xff\x00\x18", Some(80)),
        (b"\x1f\x00\x20\x00\x0d", Some(32)),
        (b"\x1f\x01\x10\x00\x18", Some(80)),
        (b"\x1f\x00\x00\x00\x00", None),
        (b"\x1f\x00\x28\x00\xff\xff", Some(40)),
    ];
    for (report, columns) in reports {
        assert_eq!(feed(&mut codec, [b"\xff\xfa", report, b"\xff\xf0"].concat()), []);
        assert_eq!(codec.columns(), columns, "{report:?}");
    }
    assert_eq!(Codec::resume(8, codec.state()).columns(), Some(40));
    answer(&mut codec, WONT, 31);
    assert_eq!(codec.columns(), None);
}

#[test]
fn the_state_that_the_first_release_stored_is_still_read() {
    let stored = r#"{"telnet":true,"ends_with_cr":false,"owes_charset":false,
        "binary_requested":true,"echo":"accepted","suppress_go_ahead":"accepted"}"#;
    let mut codec = Codec::resume(8, serde_json::from_str(stored).unwrap());
    assert!(codec.in_character_mode());
    codec.expect_russian();
    assert_eq!(replies(&mut codec), b"");
}
