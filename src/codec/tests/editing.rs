use super::*;

#[test]
fn erasing_keys_take_a_character_a_word_or_the_line() {
    assert_eq!(read(b"cax\xff\xf7t\n"), [line("cat")]);
    assert_eq!(read("cae\u{301}\x7ft\n"), [line("cat")]);
    assert_eq!(read("big red  \x17cat\n"), [line("big cat")]);
    assert_eq!(read("big dog\x15cat\n"), [line("cat")]);
}

#[test]
fn erasing_a_broken_character_mends_the_line() {
    assert_eq!(read(b"ca\xd1t\n"), [Broken]);
    assert_eq!(read(b"ca\xd1\x08t\n"), [line("cat")]);
    assert_eq!(read("ca\u{fffd}\n"), [Broken]);
}

#[test]
fn ctrl_c_clears_and_ctrl_d_quits_only_on_an_empty_line() {
    assert_eq!(read("do\x03cat\n"), [Interrupt, line("cat")]);
    assert_eq!(read("ca\x04t\n\x04"), [line("cat"), Quit]);
    assert_eq!(read(b"x\x08\xff\xec"), [Quit]);
}

#[test]
fn nothing_invisible_but_a_tab_survives() {
    let typed = "a\x07\u{9b}\u{202e}\u{2066}\u{200b}\u{ad}\u{2028}\u{e0041}\tb\0\n";
    assert_eq!(read(typed), [line("a\tb")]);
}

#[test]
fn special_keys_are_dropped_whole() {
    for key in [
        "\x1b[1;5C",
        "\x1b[[A",
        "\x1b[2$",
        "\x1bO2P",
        "\x1b\x1b[A",
        "\x1b[200~",
        "\x1b(B",
        "\x1b]0;title\x07",
        "\x1b]0;title\x1b\\",
        "\x1b[<0;10;5M",
        "\x1b[M ab",
    ] {
        assert_eq!(read(format!("ca{key}t\n")), [line("cat")], "{key:?}");
    }
}

#[test]
fn an_unfinished_sequence_costs_no_letter_and_no_line() {
    assert_eq!(read("\x1bcat\n\x1bкот\n"), [line("cat"), line("кот")]);
    for start in ["\x1b", "\x1b[", "\x1b[1;", "\x1b]0;x", "\x1b[M ", "\x1b[<0"] {
        assert_eq!(read(format!("a{start}\r\nb\n")), [line("a"), line("b")]);
    }
}

#[test]
fn a_command_inside_a_line_end_makes_no_second_line() {
    assert_eq!(read(b"a\r\xff\xf1\nb\n"), [line("a"), line("b")]);
}

#[test]
fn the_echo_shows_what_the_line_holds() {
    let mut codec = codec_with(|codec| codec.set_echo(true));
    feed(&mut codec, "a\x1b[A字\x7f\tb");
    assert_eq!(codec.typed(), "a b");
    assert!(codec.is_mid_line());
    assert_eq!(replies(&mut codec), "a字\x08 \x08\x08 \x08 b".as_bytes());
    feed(&mut codec, "\x15\x7f\r\n");
    assert_eq!(replies(&mut codec), b"\x08 \x08\x08 \x08\x08 \x08\r\n");
}

#[test]
fn the_end_of_input_ends_a_line_once() {
    for (bytes, expected) in [("a\nb", vec![line("a"), line("b")]), ("a\r\n", vec![line("a")])] {
        let (mut codec, mut input) = (Codec::new(8), BytesMut::from(bytes));
        let frames = std::iter::from_fn(|| codec.decode_eof(&mut input).unwrap());
        assert_eq!(frames.collect::<Vec<_>>(), expected);
    }
}
