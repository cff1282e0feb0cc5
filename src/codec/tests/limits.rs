use super::*;

#[test]
fn a_line_may_reach_the_limit_and_is_refused_once_past_it() {
    let mut codec = Codec::new(4);
    assert_eq!(feed(&mut codec, "abcd\r\nда\n"), [line("abcd"), line("да")]);
    assert_eq!(feed(&mut codec, "abcde"), [TooLong]);
    assert_eq!(feed(&mut codec, "more\x15\x08\x04да"), []);
    assert!(codec.line.bytes().is_empty());
    assert_eq!(feed(&mut codec, "\r\nok\n"), [line("ok")]);
}

#[test]
fn no_limit_is_a_mebibyte() {
    let mut codec = Codec::new(0);
    assert_eq!(feed(&mut codec, vec![b'a'; 1 << 20]), []);
    assert_eq!(feed(&mut codec, "a"), [TooLong]);
}

#[test]
fn endless_sequences_are_not_kept() {
    let cases: [(&[u8], &[u8]); 4] =
        [(b"\xff\xfa\x18", b"\xff\xf0"), (b"\x1b[", b"m"), (b"\x1b[<", b"M"), (b"\x1b]", b"\x07")];
    for (start, end) in cases {
        let mut codec = Codec::new(8);
        assert_eq!(feed(&mut codec, [start, &[b'1'; 10_000]].concat()), []);
        assert!(!codec.is_mid_line());
        assert_eq!(feed(&mut codec, [end, b"cat\n"].concat()), [line("cat")]);
    }
}

#[test]
fn a_stray_subnegotiation_is_given_up_and_reported() {
    let frames = read([b"\xff\xfa", "elephant\r\n".repeat(5).as_bytes()].concat());
    assert_eq!(frames, [Broken, line("elephant")]);
    assert_eq!(read(b"\xff\xfaab\xff\xf4cat\n"), [Interrupt, line("cat")]);
}

#[test]
fn a_stray_byte_255_breaks_only_its_own_line() {
    let mut codec = Codec::new(8);
    assert_eq!(feed(&mut codec, b"a\xff\nb\n"), [Broken, line("b")]);
    assert!(!codec.state().telnet);
}

#[test]
fn a_flood_of_options_waits_for_its_answers_to_be_taken() {
    let mut codec = Codec::new(8);
    let mut input = BytesMut::from(&b"\xff\xfd\x06".repeat(5000)[..]);
    let mut answers = Vec::new();
    while !input.is_empty() {
        assert_eq!(codec.decode(&mut input).unwrap(), None);
        assert!(codec.replies.len() < REPLY_BYTES + 3);
        answers.extend(replies(&mut codec));
    }
    assert_eq!(answers, b"\xff\xfc\x06".repeat(5000));
    assert_eq!(codec.replies.capacity(), 0);
}

#[test]
fn a_flood_does_not_hide_the_last_line() {
    let mut input = BytesMut::from(&b"\xff\xfd\x06".repeat(5000)[..]);
    input.extend_from_slice(b"cat");
    let frame = Codec::new(8).decode_eof(&mut input).unwrap();
    assert_eq!(frame, Some(line("cat")));
}

#[test]
fn a_codec_is_small() {
    assert!(size_of::<Codec>() <= 104, "{}", size_of::<Codec>());
}
