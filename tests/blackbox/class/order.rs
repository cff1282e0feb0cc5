//! How a teacher keeps order.

use super::{Class, names, news, notices, seat};
use crate::harness::{Server, position};

#[test]
fn a_pause_stops_every_move_and_outlives_a_restart() {
    let mut server = Server::start();
    let mut class = Class::open(&server);
    let [mut ann, _bob] = class.pupils(&server, ["Ann", "Bob"]);
    class.command("pair Ann Bob");
    class.command("start erudite");
    let before = position(&ann.board());
    class.command("pause");
    ann.notice("class_paused");
    server.restart();

    let mut ann = server.player(&ann.code);
    for line in ["cat", "", "/swap a", "/add blorp", "/leave", "/class leave"] {
        assert_eq!(ann.refused(line), "paused", "{line}");
    }
    let mut latecomer = class.enter(server.json(), "Cid");
    latecomer.ok("/bot");
    assert_eq!(latecomer.refused("cat"), "paused");
    server.player(&class.teacher.code).ok("/class go");
    assert_eq!(position(&ann.board()), before);
    ann.play();
    latecomer.ok("/skip");
}

#[test]
fn chat_is_off_until_the_teacher_turns_it_on_and_a_mute_sticks() {
    let server = Server::start();
    let mut class = Class::open(&server);
    let [mut ann, mut bob] = class.pupils(&server, ["Ann", "Bob"]);
    assert_eq!(ann.refused("/say hello"), "chat_off");
    class.command("chat on");
    ann.ok("/say hello");
    assert_eq!(bob.event("chat")["text"], "hello");

    class.command("mute ann");
    ann.ok("/class leave");
    ann.ok("/name Anna");
    ann.ok(&class.code);
    assert_eq!(ann.refused("/say hello"), "muted");
    bob.ok("/say still here");
    class.command("unmute Ann");
    ann.ok("/say sorry");
    class.command("chat off");
    assert_eq!(bob.refused("/say hello"), "chat_off");
}

#[test]
fn an_announcement_reaches_the_tables_and_the_lobby() {
    let server = Server::start();
    let mut class = Class::open(&server);
    let [ann] = class.pupils(&server, ["Ann"]);
    class.command("start erudite");
    let [latecomer] = class.pupils(&server, ["Bob"]);
    class.command("say Two minutes left");
    for mut pupil in [ann, latecomer] {
        assert_eq!(pupil.event("chat")["text"], "Two minutes left");
    }
}

#[test]
fn a_new_name_shows_at_the_table_and_in_earlier_results() {
    let server = Server::start();
    let mut class = Class::open(&server);
    let [mut silly, mut bob] = class.pupils(&server, ["Silly", "Bob"]);
    assert_eq!(silly.refused("/name Sillier"), "not_for_class");
    for command in ["start erudite", "stop", "start erudite"] {
        class.command(command);
    }
    assert_eq!(class.teacher.refused("/class rename Silly BOB"), "name_taken");
    assert_eq!(class.teacher.refused("/class rename Silly =SUM"), "bad_name");
    class.command("rename silly Ann");
    assert_eq!(silly.notice("name_changed")["name"], "Ann");
    assert!(names(&bob.board()["players"]).contains(&"Ann"));
    assert!(class.results()[0].starts_with("Ann,1,"));
}

#[test]
fn a_removal_during_a_pause_leaves_a_bot_that_waits_too_and_can_be_undone() {
    let server = Server::start();
    let mut class = Class::open(&server);
    let [mut ann, mut bob] = class.pupils(&server, ["Ann", "Bob"]);
    for command in ["pair Ann Bob", "start erudite", "pause", "remove Ann"] {
        class.command(command);
    }
    assert!(notices(&news(&mut ann)).contains(&"pupil_removed"));
    assert_eq!(ann.refused(&class.code), "removed_from_class");
    let mut second_window = server.json();
    second_window.ok(&class.code);
    assert_eq!(second_window.refused("Ann"), "removed_from_class");
    assert_eq!(names(&class.ask("standings", "standings")["pupils"]), ["Bob"]);

    let state = bob.board();
    assert!(state["turn"] == "Ann" && seat(&state, "Ann")["bot"].is_string());
    class.command("go");
    assert_eq!(bob.board()["turn"], "Bob");

    class.command("restore Ann");
    assert_eq!(ann.event("class")["code"], class.code);
    class.command("stop");
    class.command("start keyboard");
    assert_eq!(ann.board()["game"], bob.board()["game"]);
}

#[test]
fn the_end_of_a_class_frees_everyone_and_keeps_the_results() {
    let mut server = Server::start();
    let mut class = Class::open(&server);
    let [mut ann] = class.pupils(&server, ["Ann"]);
    let _namesake = server.player("Ann");
    class.command("start erudite");
    ann.ok("zzz");
    ann.board();
    let ending = class.teacher.ok("/class end");
    assert_eq!(notices(&ending.events), ["class_ended"]);
    assert_eq!(notices(&news(&mut ann)), ["class_ended", "name_changed"]);
    ann.ok("/say free at last");
    ann.ok("/check cat");
    assert_eq!(class.teacher.refused("/class view"), "teacher_only");

    server.restart();
    assert_eq!(server.json().refused(&class.code), "wrong_code");
    let file = server.admin(&["export", &class.code]).ok();
    assert!(file.contains("Ann,1,erudite,-3,lost,,ZZZ"), "{file}");
    assert_eq!(ending.event("results")["csv"], file.replace(['\u{feff}', '\r'], ""));
}
