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
    let news = rig.news(&[board(Language::Ru, Some(0))]);
    assert!(news.ends_with("da: ") && !news.contains(DO_BINARY));
    assert_eq!(rig.read(b"\xa4\xa0\r\n"), "Set(Charset(Cp866))");
}

#[test]
fn a_line_that_brings_a_screen_ends_the_question() {
    let mut rig = asked();
    assert_eq!(rig.read("\r\n"), r#"Text("")"#);
    assert!(rig.answer(&[ASK_NAME]).contains("Ваше имя"));
    assert_eq!(rig.read("да\r\n"), r#"Text("да")"#);
}

#[test]
fn an_open_question_is_asked_again_after_a_restart() {
    let mut rig = asked();
    rig.restart();
    let settings = Event::Settings(russian(Charset::Utf8));
    assert!(!rig.news(&[settings, ASK_NAME]).contains(DO_BINARY));
    assert_eq!(rig.read(b"\xa4\xa0\r\n"), "Set(Language(Ru))");
    assert!(rig.answer(&[Event::Ask(Ask::Charset)]).ends_with("da: "));
    assert_eq!(rig.read(""), "Set(Charset(Cp866))");
}

#[test]
fn the_character_set_holds_from_the_first_byte_after_a_restart() {
    let mut rig = Rig::new(russian(Charset::Cp866));
    rig.restart();
    assert_eq!(rig.read(b"\xe1\xe2\xe3\xab\r\n"), r#"Text("стул")"#);
}
