use super::*;

fn russian(charset: Charset) -> Terminal {
    Terminal { language: Language::Ru, charset, ..Terminal::default() }
}

fn asked() -> Rig {
    let mut rig = Rig::plain();
    rig.read("/lang ru\r\n");
    let question = rig.answer(&[Event::Settings(russian(Charset::Utf8)), Event::Ask(Ask::Charset)]);
    assert!(question.is_ascii() && !question.contains('<'), "{question}");
    rig
}

#[test]
fn binary_mode_is_requested_before_the_first_russian_prompt_only_in_utf8() {
    for charset in Charset::ALL {
        let mut rig = asked();
        rig.read(format!("/charset {}\r\n", charset.name()));
        let answer = rig.answer(&[Event::Settings(russian(charset)), ASK_NAME]);
        assert_eq!(answer.contains(DO_BINARY), charset == Charset::Utf8);
    }
}

#[test]
fn a_russian_game_requests_binary_mode_once_on_a_line_of_its_own() {
    let mut rig = Rig::plain();
    assert!(!rig.news(&[board(Language::En, Some(0))]).contains('<'));
    let game = [board(Language::Ru, Some(0))];
    assert!(rig.news(&game).starts_with(&format!("\r\n{DO_BINARY}")));
    assert!(!rig.news(&game).contains(DO_BINARY));
}

#[test]
fn the_question_stands_for_as_long_as_its_prompt() {
    let mut rig = asked();
    assert_eq!(rig.read(b"\xad\xa5\xe2\r\n"), "Unreadable(BrokenCharacter)");
    let refusal = rig.answer(&[Event::Error(Refusal::BrokenCharacter)]);
    assert!(refusal.ends_with("da: "), "{refusal}");
    assert!(refusal.is_ascii(), "{refusal}");
    let news = rig.news(&[board(Language::Ru, Some(0)), chat("Ещё щи")]);
    assert_eq!(news, "\r\n  Bob govorit: Eschyo schi\r\nda: ");
    assert_eq!(rig.read(b"\xa4\xa0\r\n"), "Set(Charset(Cp866))");
}

#[test]
fn a_line_that_brings_a_screen_ends_the_question() {
    let mut rig = asked();
    assert_eq!(rig.read("\r\n"), r#"Text("")"#);
    assert!(rig.answer(&[ASK_NAME]).contains("Ваше имя"));
    rig.read("Нина\r\n");
    rig.answer(&[]);
    assert_eq!(rig.read("да\r\n"), r#"Text("да")"#);
}

#[test]
fn an_open_question_is_asked_again_after_a_restart() {
    let mut rig = asked();
    rig.restart();
    let settings = Event::Settings(russian(Charset::Utf8));
    let shown = rig.news(&[settings, ASK_NAME]);
    assert!(shown.ends_with("da: ") && !shown.contains(DO_BINARY), "{shown}");
    assert_eq!(rig.read(b"\xa4\xa0\r\n"), "Set(Charset(Cp866))");
}

#[test]
fn the_character_set_holds_from_the_first_byte_after_a_restart() {
    let mut rig = Rig::new(russian(Charset::Cp866));
    rig.restart();
    assert_eq!(rig.read(b"\xe1\xe2\xe3\xab\r\n"), r#"Text("стул")"#);
}

#[test]
fn a_code_is_run_and_the_question_is_asked_again() {
    for line in ["123456\r\n", "/resume 1234\r\n", "/class join 123456\r\n"] {
        let mut rig = asked();
        rig.read(line);
        let welcome =
            Event::Welcome { name: Name::trusted("Нина"), code: None, returning: true };
        let shown = rig.answer(&[welcome, board(Language::Ru, Some(0))]);
        assert!(shown.is_ascii() && !shown.contains('<'), "{shown}");
        assert!(shown.contains("Nina") && shown.ends_with("da: "), "{shown}");
        assert_eq!(rig.read(b"\xa4\xa0\r\n"), "Set(Charset(Cp866))");
    }
}

#[test]
fn russian_in_an_assumed_character_set_comes_with_the_question_once() {
    let game = [board(Language::Ru, Some(0))];
    let mut rig = Rig::plain();
    assert!(rig.news(&game).contains("answer da: "));
    assert!(!rig.news(&game).contains("answer da: "));
    assert_eq!(rig.read("да\r\n"), "Set(Charset(Utf8))");

    for proof in ["/charset utf-8\r\n", "/say привет\r\n"] {
        let mut rig = Rig::plain();
        rig.read(proof);
        assert!(!rig.answer(&game).contains("answer da: "));
    }
}

#[test]
fn a_broken_line_gets_advice_in_ascii_that_works() {
    let mut rig = Rig::new(russian(Charset::Utf8));
    assert_eq!(rig.read(b"\xe1\xe2\xe3\xab\r\n"), "Unreadable(BrokenCharacter)");
    let shown = rig.answer(&[Event::Error(Refusal::BrokenCharacter)]);
    assert!(shown.lines().any(|line| line.is_ascii() && line.contains(r#""da""#)), "{shown}");
    assert_eq!(rig.read(b"\xa4\xa0\r\n"), "Set(Charset(Cp866))");
}
