use super::*;

const OK: &str = "{\"event\":\"ok\"}\r\n";

#[test]
fn a_line_waits_until_the_last_is_answered_and_the_answer_sent() {
    let mut rig = Rig::plain();
    assert_eq!(rig.read("one\r\ntwo\r\n"), r#"Text("one")"#);
    assert_eq!(rig.read(""), "nothing");
    rig.deliver(&[Event::Ok], true);
    assert_eq!(rig.read(""), "nothing");
    assert_eq!(rig.connection.status(), Status::Busy);
    rig.flush();
    assert_eq!(rig.read(""), r#"Text("two")"#);
    rig.answer(&[]);
    assert_eq!(rig.connection.status(), Status::Reading);
}

#[test]
fn an_idle_connection_holds_no_buffer() {
    let mut rig = Rig::plain();
    rig.read("one\r\n");
    rig.answer(&[board(Language::En, Some(0))]);
    rig.read(b"\xff\xf1");
    assert!(matches!(&rig.connection.framing, Framing::Telnet(s) if s.input_capacity() == 0));
    assert_eq!(rig.connection.queue.capacity(), 0);
}

#[test]
fn news_starts_on_a_fresh_line_and_gives_back_the_half_typed_one() {
    let mut rig = Rig::plain();
    rig.read("An");
    assert_eq!(
        rig.news(&[chat("hi"), chat("all")]),
        "\r\n  Bob says: hi\r\n  Bob says: all\r\nYour name: An"
    );
    assert_eq!(rig.read("n\r\n"), r#"Text("Ann")"#);
}

#[test]
fn no_prompt_is_shown_while_an_answer_is_due() {
    let mut rig = Rig::plain();
    rig.read("Ann\r\n");
    assert_eq!(rig.news(&[chat("hi")]), "\r\n  Bob says: hi\r\n");
    assert_eq!(rig.answer(&[]), "Your name: ");
}

#[test]
fn ctrl_c_clears_the_line_and_ctrl_d_quits_only_on_an_empty_one() {
    let mut rig = Rig::plain();
    assert_eq!(rig.read("oops\x04"), "nothing");
    assert_eq!(rig.read("\x03"), "Interrupted");
    assert_eq!(rig.read("\x04"), "Quit(Quit)");
}

#[test]
fn the_timing_mark_of_ctrl_c_is_answered_before_anything_is_said() {
    let mut rig = Rig::plain();
    assert_eq!(rig.read(b"\xff\xf4\xff\xfd\x06"), "Interrupted");
    assert_eq!(rig.flush(), "<255><252>\x06");
}

#[test]
fn at_the_end_of_input_every_line_runs_and_then_it_quits() {
    let mut rig = Rig::new(json());
    rig.connection.receive(b"one\ntwo");
    rig.connection.end_input();
    for line in [r#"Text("one")"#, r#"Text("two")"#] {
        assert_eq!(rig.read(""), line);
        assert_eq!(rig.answer(&[]), OK);
    }
    assert_eq!(rig.read(""), "Quit(EndOfInput)");
    let last = rig.answer(&[bye(Farewell::EndOfInput)]);
    assert!(last.contains("bye") && !last.contains(OK), "{last}");
    assert_eq!(rig.connection.status(), Status::Closing);
}

#[test]
fn quit_is_answered_and_nothing_follows() {
    let mut rig = Rig::new(json());
    rig.read("/quit\nmore\n");
    let last = rig.answer(&[bye(Farewell::Quit), chat("late")]);
    assert!(last.ends_with(OK) && !last.contains("late"), "{last}");
    assert_eq!(rig.read(""), "nothing");
}

#[test]
fn both_changes_of_mode_are_answered_in_json() {
    let mut rig = Rig::plain();
    rig.read("/mode json\n");
    let answer = rig.answer(&[Event::Settings(json())]);
    assert!(answer.starts_with("\r\n{") && answer.ends_with(OK));

    rig.read("/mode text\nAnn\n");
    let answer = rig.answer(&[Event::Settings(Terminal::default())]);
    assert!(answer.ends_with(OK), "{answer}");
    assert_eq!(rig.read(""), "Set(Mode(Text))");
    assert_eq!(rig.answer(&[ASK_NAME]), "\r\nYour name: ");
    assert_eq!(rig.read(""), r#"Text("Ann")"#);
}

#[test]
fn the_rest_of_a_line_that_a_restart_cut_is_no_move() {
    let mut rig = Rig::plain();
    rig.read("sto");
    rig.restart();
    assert_eq!(rig.read("rm\n"), "Unreadable(LineInterrupted)");
    rig.answer(&[]);
    assert_eq!(rig.read("storm\n"), r#"Text("storm")"#);
}
