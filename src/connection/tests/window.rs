//! The window's width, and marks after prompts.

use super::*;

const FORTY_COLUMNS: &[u8] = b"\xff\xfb\x1f\xff\xfa\x1f\x00\x28\x00\x18\xff\xf0";

fn widest_line(rig: &mut Rig) -> usize {
    rig.news(&[chat(&"a".repeat(200))]).lines().map(str::len).max().unwrap()
}

#[test]
fn the_players_own_width_comes_before_the_clients_report() {
    let mut rig = Rig::plain();
    assert_eq!(widest_line(&mut rig), 79);
    rig.read(FORTY_COLUMNS);
    assert_eq!(rig.flush(), "<255><253>\x1f");
    assert_eq!(widest_line(&mut rig), 40);
    rig.restart();
    assert_eq!(widest_line(&mut rig), 40);
    rig.news(&[Event::Settings(Terminal { width: Some(60), ..Terminal::default() })]);
    assert_eq!(widest_line(&mut rig), 60);
}

#[test]
fn a_window_of_one_column_counts_as_the_narrowest_that_is_served() {
    let mut rig = Rig::plain();
    rig.read(b"\xff\xfa\x1f\x00\x01\x00\x01\xff\xf0");
    assert_eq!(widest_line(&mut rig), usize::from(Terminal::LEAST_WIDTH));
}

#[test]
fn only_width_auto_asks_the_client_for_its_size() {
    for (line, asks) in [("/width 40\r\n", false), ("/width auto\r\n", true)] {
        let mut rig = Rig::plain();
        rig.read(line);
        assert_eq!(rig.answer(&[ASK_NAME]).contains("<255><253>\x1f"), asks);
    }
}

#[test]
fn a_client_that_asks_gets_a_mark_after_each_prompt() {
    let mut rig = Rig::plain();
    rig.read(b"\xff\xfd\x19");
    assert_eq!(rig.flush(), "<255><251>\x19<255><239>");
    assert!(rig.news(&[chat("hi")]).ends_with("Your name: <255><239>"));
    rig.read(b"\xff\xfe\x19");
    assert!(rig.news(&[chat("hi")]).ends_with("Your name: "));
}
