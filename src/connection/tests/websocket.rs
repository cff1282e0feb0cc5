use super::*;
use crate::protocol::Command;

fn html() -> Terminal {
    Terminal { mode: Mode::Html, ..Terminal::default() }
}

fn socket() -> Rig {
    Rig::over(Transport::WebSocket, html())
}

#[test]
fn a_message_is_one_line_whatever_it_holds() {
    let mut rig = socket();
    let long = "a".repeat(rig.limits.line_bytes + 1);
    let too_long = format!("Unreadable(LineTooLong {{ most: {} }})", rig.limits.line_bytes);
    let messages: [(&[u8], &str); 5] = [
        (b"", r#"Text("")"#),
        (b"/say a\r\nb\x1b\x03\xe2\x80\xae\r\n", r#"Say("a b")"#),
        (b"\xff\xfd\x01", "Unreadable(BrokenCharacter)"),
        (long.as_bytes(), &too_long),
        (b"GET / HTTP/1.1", r#"Text("GET / HTTP/1.1")"#),
    ];
    messages.iter().for_each(|(message, _)| rig.connection.receive(message));
    for (_, expected) in messages {
        assert!(matches!(rig.next(), Next::Command(command) if format!("{command:?}") == expected));
        assert!(matches!(rig.next(), Next::Wait(None)));
        rig.answer(&[]);
    }
    rig.connection.end_input();
    assert!(matches!(rig.next(), Next::Command(Command::Quit(Farewell::EndOfInput))));
}

#[test]
fn each_event_is_one_message_with_no_prompt_or_telnet_request() {
    let shown = socket().news(&[chat("one\ntwo"), board(Language::Ru, Some(0))]);
    assert_eq!(shown.lines().count(), 2, "{shown}");
    assert!(shown.ends_with(">\n") && !shown.contains('\r') && !shown.contains("<255>"), "{shown}");
}

#[test]
fn json_mode_gives_one_object_a_message_and_text_mode_goes_back_to_html() {
    let mut rig = socket();
    rig.read("/mode json");
    let answer = rig.answer(&[Event::Settings(json())]);
    assert!(answer.starts_with('{') && answer.ends_with("}\n{\"event\":\"ok\"}\n"), "{answer}");

    assert_eq!(rig.read("/mode text"), "Set(Mode(Html))");
    assert!(rig.answer(&[Event::Settings(html())]).ends_with("{\"event\":\"ok\"}\n"));
    assert!(matches!(rig.next(), Next::Command(Command::Set(Setting::Mode(Mode::Html)))));
    assert!(rig.answer(&[ASK_NAME]).starts_with('<'));
}
