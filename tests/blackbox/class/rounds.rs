//! Seating, the same deal for all, and what keeps a round going.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::{Class, list, names, news, notices, quit, seat, text};
use crate::harness::{JsonClient, Server};

/// Starts a round with Ann and Bob at one table, and the rest at others.
fn start(class: &mut Class, game: &str) -> Value {
    class.command("pair Ann Bob");
    class.ask(&format!("start {game}"), "overview")
}

/// The one value that `deal` finds in every pupil's game.
#[track_caller]
fn shared(pupils: &mut [JsonClient], deal: impl Fn(&Value) -> Value) -> Value {
    let deals: Vec<_> = pupils.iter_mut().map(|pupil| deal(&pupil.board())).collect();
    assert!(deals.iter().all(|deal| *deal == deals[0]), "{deals:?}");
    deals[0].clone()
}

fn first_racks(state: &Value) -> Value {
    json!([state["players"][0]["rack"], state["players"][1]["rack"]])
}

#[test]
fn every_table_draws_the_same_tiles_and_the_next_round_others() {
    let server = Server::start();
    let mut class = Class::open(&server);
    let mut pupils = class.pupils(&server, ["Ann", "Bob", "Cid", "Dee"]);
    class.command("start erudite");
    let dealt = shared(&mut pupils, first_racks);
    for pupil in pupils.iter_mut().filter(|pupil| pupil.state["turn"] == pupil.name) {
        pupil.play();
    }
    assert_ne!(shared(&mut pupils, first_racks), dealt);

    class.command("stop");
    let mut pupils = Vec::from(pupils);
    pupils.extend(class.pupils(&server, ["Eve"]));
    class.command("start erudite");
    assert_ne!(shared(&mut pupils, first_racks), dealt);
}

#[test]
fn every_table_gets_the_same_shuffled_keyboards() {
    let server = Server::start();
    let mut class = Class::open(&server);
    let mut pupils = class.pupils(&server, ["Ann", "Bob", "Cid", "Dee", "Eve"]);
    class.command("pair Cid Dee");
    start(&mut class, "keyboard layout=shuffled");
    let rows = shared(&mut pupils, |state| state["rows"].clone());
    assert_ne!(rows[0], "QWERTYUIOP");
    assert!(pupils[4].state["players"][1]["bot"].is_string());

    // The tables score with different words, and still get one next keyboard.
    for (table, row) in pupils.chunks_exact_mut(2).zip(list(&rows)) {
        let word = &text(row)[..4];
        class.command(&format!("accept {word}"));
        for (turn, letter) in word.chars().enumerate() {
            table[turn % 2].ok(&letter.to_string());
        }
        table[0].ok("");
    }
    assert_ne!(shared(&mut pupils[..4], |state| state["rows"].clone()), rows);
    assert_eq!(pupils[0].refused("/reset"), "no_reset");
}

#[test]
fn every_table_gets_the_same_question_whatever_its_pupils_had_before() {
    let server = Server::start();
    let mut class = Class::open(&server);
    let mut pupils = class.pupils(&server, ["Ann", "Bob", "Cid", "Dee", "Eve"]);
    class.paste("questions", &["One?,one", "Two?,two", "Three?,three"]);
    let question = |state: &Value| state["question"].clone();
    pupils[0].ok("/play crossword");
    let mut asked = Vec::new();
    for _ in 0..3 {
        class.command("start crossword");
        asked.push(shared(&mut pupils, question));
        class.command("stop");
    }
    assert_eq!(asked.iter().map(text).collect::<BTreeSet<_>>().len(), 3);
}

#[test]
fn a_table_that_misses_the_question_is_told_and_plays_on_under_a_cap_of_six() {
    let server = Server::start();
    let mut class = Class::open(&server);
    let [mut ann, mut bob] = class.pupils(&server, ["Ann", "Bob"]);
    start(&mut class, "crossword question=1 spell=off");
    ann.ok("lion");
    assert_eq!(bob.ok("bear").event("move")["answer"], "TIGER");
    for line in ["i", "injection", "yes"] {
        ann.ok(line);
    }
    bob.ok("n");
    assert_eq!(bob.ok("nation").event("move")["points"], 5);
}

#[test]
fn every_game_has_a_clock_that_no_option_takes_away() {
    let server = Server::start();
    let mut class = Class::open(&server);
    let [mut ann] = class.pupils(&server, ["Ann"]);
    for game in ["erudite", "keyboard", "crossword", "crossword players=1"] {
        let refusal = class.teacher.refused(&format!("/class start {game} clock=0"));
        assert_eq!(refusal, "option_range");
        class.command(&format!("start {game}"));
        assert_eq!(ann.notice("started")["clock"], 90);
        assert_eq!(ann.refused("/hint"), "hints_off");
        class.command("stop");
    }
}

#[test]
fn a_bot_plays_on_for_a_leaver_who_keeps_their_own_score() {
    let server = Server::start();
    let mut class = Class::open(&server);
    let [mut ann, mut bob] = class.pupils(&server, ["Ann", "Bob"]);
    start(&mut class, "erudite");
    ann.ok("zzz");
    ann.ok("/leave");
    assert!(notices(&news(&mut bob)).contains(&"stand_in"));
    bob.ok("zzzzz");
    assert_eq!(bob.board()["turn"], "Bob");
    assert_eq!(seat(&class.view()["tables"][0], "Ann")["left"], true);
    class.command("stop");
    assert_eq!(class.results(), ["Ann,1,erudite,-3,left,,ZZZ", "Bob,1,erudite,-5,won,,ZZZZZ"]);
}

#[test]
fn a_pupil_who_said_no_may_leave_and_still_win() {
    let server = Server::start();
    let mut class = Class::open(&server);
    let [mut ann, _bob] = class.pupils(&server, ["Ann", "Bob"]);
    start(&mut class, "crossword question=1 spell=off");
    for line in ["tiger", "i", "injection", "no", "/leave"] {
        ann.ok(line);
    }
    class.command("stop");
    assert_eq!(class.results()[0], "Ann,1,crossword,7,won,TIGER INJECTION,");
}

#[test]
fn nobody_loses_a_crossword_that_was_stopped_at_its_question() {
    let server = Server::start();
    let mut class = Class::open(&server);
    let _pupils = class.pupils(&server, ["Ann", "Bob"]);
    class.command("start crossword");
    class.command("stop");
    assert_eq!(class.results(), ["Ann,1,crossword,0,played,,", "Bob,1,crossword,0,played,,"]);
}

#[test]
fn the_last_game_is_shown_before_the_round_is_called_over() {
    let server = Server::start();
    let mut class = Class::open(&server);
    let [mut ann, mut bob] = class.pupils(&server, ["Ann", "Bob"]);
    start(&mut class, "erudite");
    ann.board();
    ann.play();
    for line in ["", "/board"] {
        bob.ok(line);
    }
    let events = ann.ok("").events;
    let [.., board, place] = &events[..] else {
        panic!("{events:?}");
    };
    assert_eq!(board["winners"], json!(["Ann"]));
    assert_eq!((text(&place["code"]), &place["place"]), ("round_over", &json!(1)));
    assert_eq!(bob.notice("round_over")["place"], 2);
    assert_eq!(names(&class.teacher.event("standings")["pupils"]), ["Ann", "Bob"]);
    class.teacher.notice("round_finished");
}

#[test]
fn a_round_takes_pupils_from_whatever_they_are_doing() {
    let server = Server::start();
    let mut class = Class::open(&server);
    let mut pupils = class.pupils(&server, ["Ann", "Bob", "Cid", "Dee", "Eve", "Fay"]);
    let pastimes = ["/play erudite", "/play erudite", "/play keyboard", "1", "/watch 1", "/bot"];
    for (pupil, line) in pupils.iter_mut().zip(pastimes) {
        pupil.ok(line);
    }
    pupils[0].board();
    pupils[0].play();
    class.command("start crossword");
    assert_eq!(shared(&mut pupils, |state| state["step"].clone()), "length");
    assert_eq!(class.teacher.ok("/tables").event("tables")["total"], 3);
    // Nobody is made to resign a game that the teacher broke off.
    let history = pupils[0].ok("/history");
    assert_eq!(seat(&history.event("history")["items"][0], "Ann")["won"], true);
}

#[test]
fn only_a_table_that_someone_still_plays_at_holds_up_the_next_round() {
    let server = Server::start();
    let mut class = Class::open(&server);
    let [ann, bob, mut cid, mut dee] = class.pupils(&server, ["Ann", "Bob", "Cid", "Dee"]);
    start(&mut class, "erudite");
    cid.ok("/leave");
    dee.ok("/leave");
    quit(ann);
    let view = class.view();
    assert_eq!(seat(&view["tables"][0], "Ann")["away"], true);
    assert_eq!(view["tables"][1]["over"], true);
    assert_eq!(class.teacher.refused("/class start keyboard"), "round_running");
    quit(bob);
    let view = class.ask("start keyboard", "overview");
    assert_eq!((&view["round"], &view["absent"]), (&json!(2), &json!(["Ann", "Bob"])));
    assert_eq!(class.results().len(), 4);
}

#[test]
fn a_pupil_sees_other_tables_only_after_their_own_game() {
    let server = Server::start();
    let mut class = Class::open(&server);
    let [mut ann, mut bob, mut cid, _dee, _eve] =
        class.pupils(&server, ["Ann", "Bob", "Cid", "Dee", "Eve"]);
    let view = start(&mut class, "erudite");
    let [finished, running] = [0, 1].map(|table| view["tables"][table]["table"].clone());
    let watch = format!("/watch {running}");
    assert_eq!(class.teacher.ok(&watch).event("state")["game"], running);
    assert_eq!(ann.refused(&watch), "already_playing");
    ann.ok("");
    bob.ok("");
    assert_eq!(ann.ok(&watch).event("state")["game"], running);

    cid.ok("/leave");
    let mut latecomer = class.enter(server.json(), "Fay");
    for pupil in [&mut cid, &mut latecomer] {
        for line in ["/watch", "/replay", "/review"] {
            assert_eq!(pupil.refused(&format!("{line} {finished}")), "own_game_first");
        }
    }
}

/// Only Linux answers on all of 127.0.0.0/8 unasked.
#[cfg(target_os = "linux")]
#[test]
fn look_ups_are_off_at_every_address_that_a_pupil_is_on() {
    use socket2::{Domain, Socket, Type};
    let server = Server::start();
    let from = |host: u8| {
        let socket = Socket::new(Domain::IPV4, Type::STREAM, None).unwrap();
        let source = std::net::SocketAddr::from(([127, 0, 0, host], 0));
        socket.bind(&source.into()).unwrap();
        socket.connect(&server.address.into()).unwrap();
        socket.set_read_timeout(Some(crate::harness::PATIENCE)).unwrap();
        let mut wire = server.text();
        wire.stream = socket.into();
        JsonClient::over(wire)
    };
    let may_look_up = |host| {
        let mut window = from(host);
        let answers = ["/check cat", "/anagram tac"].map(|line| window.send(line).is_ok());
        assert_eq!(answers[0], answers[1]);
        answers[0]
    };
    let mut class = Class::open(&server);
    let _pupils = [class.enter(from(1), "Ann"), class.enter(from(2), "Bob")];
    assert_eq!([1, 2, 3].map(may_look_up), [true; 3]);
    class.command("start erudite");
    assert_eq!([1, 2, 3].map(may_look_up), [false, false, true]);
    class.teacher.ok("/check cat");
    assert_eq!(Class::open(&server).teacher.refused("/check cat"), "no_look_ups");

    // Hanging up for a moment is no way round it.
    quit(class.enter(from(3), "Late"));
    assert!(!may_look_up(3));
    class.command("stop");
    assert_eq!([1, 2, 3].map(may_look_up), [true; 3]);
}

#[test]
fn a_round_that_all_have_left_keeps_nobody_from_look_ups() {
    let server = Server::start();
    let mut class = Class::open(&server);
    let [ann] = class.pupils(&server, ["Ann"]);
    class.command("start keyboard");
    let code = ann.code.clone();
    quit(ann);
    let mut outsider = server.player("Eve");
    outsider.ok("/check cat");
    let _ann = server.player(&code);
    assert_eq!(outsider.refused("/check cat"), "no_look_ups");
}
