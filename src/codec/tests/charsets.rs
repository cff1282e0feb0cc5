use super::*;

#[test]
fn names_are_read_leniently_and_saved_exactly() {
    for charset in Charset::ALL {
        assert_eq!(Charset::from_name(charset.name()), Some(charset));
        assert_eq!(serde_json::to_value(charset).unwrap(), charset.name());
    }
    assert_eq!(Charset::from_name("Windows-1251"), Some(Charset::Cp1251));
    assert_eq!(Charset::from_name("latin1"), None);
}

#[test]
fn the_answer_gives_the_set_in_any_case() {
    use encoding_rs::{IBM866, KOI8_R, UTF_8, WINDOWS_1251};
    for (charset, encoding) in Charset::ALL.into_iter().zip([UTF_8, IBM866, WINDOWS_1251, KOI8_R]) {
        for answer in ["да", "ДА", "Да", " \"дА\" "] {
            let mut codec = codec_with(Codec::ask_charset);
            let frames = feed(&mut codec, encoding.encode(&format!("{answer}\r\nстул\r\n")).0);
            assert_eq!(frames, [Frame::Charset(charset), line("стул")]);
            assert_eq!(replies(&mut codec) == DO_BINARY, charset == Charset::Utf8);
        }
    }
}

#[test]
fn any_other_answer_is_a_line_of_utf8() {
    for (answer, request) in [("Нина", DO_BINARY), ("", DO_BINARY), ("/mode json", b"")] {
        let mut codec = codec_with(|codec| codec.set_charset(Charset::Cp866));
        codec.ask_charset();
        assert_eq!(feed(&mut codec, format!("{answer}\n")), [line(answer)]);
        assert_eq!(replies(&mut codec), request);
        assert_eq!(feed(&mut codec, "да\n"), [line("да")]);
    }
}

#[test]
fn binary_is_requested_once_at_the_first_cyrillic_even_if_broken() {
    for first in ["кот\n".as_bytes(), b"\xd1\xd0\xbe\n", b"\xd1\n"] {
        let mut codec = Codec::new(64);
        feed(&mut codec, "café\n");
        assert_eq!(replies(&mut codec), b"");
        feed(&mut codec, first);
        assert_eq!(replies(&mut codec), DO_BINARY);
        feed(&mut codec, b"\xff\xfb\x00\xd0\xb0\n");
        assert_eq!(replies(&mut codec), b"");
    }
}

#[test]
fn in_cp866_binary_is_requested_only_of_a_client_that_sends_a_timing_mark() {
    let mut codec = codec_with(|codec| codec.set_charset(Charset::Cp866));
    codec.expect_russian();
    feed(&mut codec, b"\xa4\xa0\r\n");
    assert_eq!(replies(&mut codec), b"");
    feed(&mut codec, b"\xff\xf4\xff\xfd\x06");
    assert_eq!(replies(&mut codec), [b"\xff\xfc\x06", DO_BINARY].concat());
}

#[test]
fn a_line_that_lost_cp866_capitals_is_broken_and_the_next_is_whole() {
    let mut codec = codec_with(|codec| codec.set_charset(Charset::Cp866));
    let guest = b"\xff\xf4\xff\xfd\x06\x8e\x91\x92\xff\xf3\xff\xfd\x06\r\n";
    assert_eq!(feed(&mut codec, guest), [Interrupt, Broken]);
    let again = b"\xff\xfb\x00\xff\xf4\xff\xfd\x06\x83\x8e\x91\x92\x9c\n";
    assert_eq!(feed(&mut codec, again), [Interrupt, line("ГОСТЬ")]);
}

#[test]
fn every_letter_makes_the_round_trip_through_telnet() {
    let letters: String = ('А'..='я').chain(['Ё', 'ё']).collect();
    for charset in Charset::ALL {
        let mut codec = codec_with(|codec| codec.set_charset(charset));
        codec.options.state.telnet = true;
        let bytes = encode(&mut codec, &format!("{letters}\n"));
        assert_eq!(feed(&mut codec, bytes), [line(&letters)]);
    }
}

#[test]
fn byte_255_is_never_sent_to_a_client_not_known_as_telnet() {
    for (charset, text, expected) in [
        (Charset::Cp1251, "я", 0xdf),
        (Charset::Koi8r, "Ъ", 0xdf),
        (Charset::Cp866, "\u{a0}", b' '),
    ] {
        let mut codec = codec_with(|codec| codec.set_charset(charset));
        assert_eq!(encode(&mut codec, text), [expected]);
    }
}

#[test]
fn output_has_crlf_and_a_stand_in_for_each_missing_character() {
    let mut codec = codec_with(|codec| codec.set_charset(Charset::Cp866));
    assert_eq!(encode(&mut codec, "«é»—\n\r\n> "), b"\"?\"-\r\n\r\n> ");
}

#[test]
fn letters_that_look_like_commands_stay_letters_through_netcat() {
    let mut codec = codec_with(|codec| codec.set_charset(Charset::Cp1251));
    let frames = feed(&mut codec, b"\xe3\xf3\xeb\xff\xfe\n\xff\xf4\xff\n");
    assert_eq!(frames, [line("гуляю"), line("яфя")]);
}

#[test]
fn a_silent_telnet_in_cp1251_is_still_answered() {
    let mut codec = codec_with(|codec| codec.set_charset(Charset::Cp1251));
    let frames = feed(&mut codec, b"\xff\xf4\xff\xfd\x06cat\n");
    assert_eq!(frames, [Interrupt, line("cat")]);
    assert_eq!(replies(&mut codec), b"\xff\xfc\x06");

    let mut codec = codec_with(|codec| codec.set_charset(Charset::Cp1251));
    codec.request_character_mode();
    codec.set_keys(true);
    let frames = feed(&mut codec, b"\xff\xfd\x01\xff\xfd\x03\xff\xff");
    assert_eq!(frames, [CharacterMode(true), Key('я')]);
}

#[test]
fn an_answer_that_lost_its_top_bits_means_utf8_and_binary_mode() {
    for answer in ["да", "Да", "дА", "ДА"] {
        let mut codec = codec_with(Codec::ask_charset);
        let stripped: Vec<_> = format!("{answer}\r\n").bytes().map(|byte| byte & 0x7f).collect();
        assert_eq!(feed(&mut codec, stripped), [Frame::Charset(Charset::Utf8)], "{answer}");
        assert_eq!(replies(&mut codec), DO_BINARY);
        assert_eq!(feed(&mut codec, "P4P0\n"), [line("P4P0")]);
    }
}

#[test]
fn a_client_that_can_only_send_ascii_gets_binary_mode_both_ways() {
    let mut codec = codec_with(Codec::ask_charset);
    assert_eq!(feed(&mut codec, "??\r\n"), [Frame::Charset(Charset::Utf8)]);
    assert_eq!(replies(&mut codec), [DO_BINARY, b"\xff\xfb\x00\r   \r"].concat());
    feed(&mut codec, b"\xff\xfb\x00\xff\xfd\x00");
    assert_eq!(replies(&mut codec), b"");
}

#[test]
fn an_answer_in_latin_letters_leaves_the_question_open() {
    let mut codec = codec_with(Codec::ask_charset);
    let frames = feed(&mut codec, b"da\nlf\n\xa4\xa0\n");
    assert_eq!(frames, [Frame::NoCharset, Frame::NoCharset, Frame::Charset(Charset::Cp866)]);
}

#[test]
fn the_answer_in_a_one_byte_set_needs_no_question() {
    assert_eq!(read(b"\xe4\xe0\n\xe4\xe0\n"), [Frame::Charset(Charset::Cp1251), line("да")]);
    assert_eq!(read("да\n"), [line("да")]);
}

#[test]
fn an_offered_check_stands_until_the_player_types_russian() {
    for (first, then) in [("/help", Frame::Charset(Charset::Utf8)), ("кот", line("да"))] {
        let mut codec = Codec::new(64);
        assert!(codec.offer_charset_check() && !codec.offer_charset_check());
        let frames = feed(&mut codec, format!("{first}\nда\nда\n"));
        assert_eq!(frames, [line(first), then, line("да")]);
    }
}
