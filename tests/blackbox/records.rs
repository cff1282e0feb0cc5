//! Codes, kept names, ratings and past games.

use serde_json::{Value, json};

use crate::harness::{JsonClient, Server, each, position, string, type_in};

/// The first player wins with one word, which is returned.
fn win(winner: &mut JsonClient, loser: &mut JsonClient, options: &str) -> String {
    winner.ok(&format!("/play erudite {options}"));
    loser.ok(&format!("/play erudite {options}"));
    winner.board();
    let word = string(&winner.play().event("move")["word"]);
    loser.ok("");
    assert_eq!(type_in(winner, &[""])["winners"], json!([winner.name]));
    word
}

fn keeper(server: &Server, name: &str) -> JsonClient {
    let mut player = server.player(name);
    player.ok("/keep");
    player
}

fn ask(player: &mut JsonClient, line: &str, event: &str) -> Value {
    player.ok(line).event(event).clone()
}

#[test]
fn a_code_takes_the_seat_and_closes_the_old_connection() {
    let server = Server::start();
    let [mut old, _bob] = server.table(["Ann", "Bob"], "erudite");
    let mut new = server.player(&old.code.replace('-', " "));
    assert_eq!(position(&new.state), position(&old.state));
    assert_eq!(old.event("bye")["reason"], "replaced");
    assert_eq!(old.wire.until_closed(), "");
    new.play();
}

#[test]
fn a_new_code_replaces_the_old_one() {
    let server = Server::start();
    let mut ann = server.player("Ann");
    let old = ann.code.clone();
    assert_eq!(ask(&mut ann, "/code", "notice")["resume_code"], old);
    ann.ok("/code new");
    assert_eq!(server.json().refused(&old), "wrong_code");
    assert_eq!(server.player(&ann.code).name, "Ann");
    assert!(!server.log.so_far().contains(&old));
}

#[test]
fn a_guests_name_is_free_at_once_and_their_game_stays_under_their_code() {
    let server = Server::start();
    let [mut first] = server.table(["Ann"], "crossword question=1");
    type_in(&mut first, &["5", "t"]);
    first.ok("/quit");
    let mut second = server.player("ann");
    assert_eq!(second.refused("/board"), "not_at_table");

    let mut back = server.player(&first.code);
    assert_eq!(back.state["spelled"], "T");
    assert_ne!(back.name.to_lowercase(), "ann");
    assert_eq!(type_in(&mut back, &["i"])["spelled"], "TI");
    assert_eq!(ask(&mut second, "/who", "who")["total"], 2);
}

#[test]
fn a_kept_name_belongs_to_its_code_even_after_a_restart() {
    let mut server = Server::start();
    let mut guest = server.player("Ann");
    guest.ok("/quit");
    let mut ann = keeper(&server, "Ann");
    assert_eq!(ann.refused("/name Anna"), "name_is_kept");
    ann.ok("/quit");
    server.restart();
    assert_eq!(server.json().refused("ANN"), "name_reserved");
    let guest = server.player(&guest.code);
    assert_ne!(guest.name, "Ann");
    assert_eq!(server.player(&ann.code).name, "Ann");
}

#[test]
fn kept_names_are_rated_by_language_in_who_top_and_stats() {
    let server = Server::start();
    let [mut ann, mut bob] = ["Ann", "Bob"].map(|name| keeper(&server, name));
    win(&mut ann, &mut bob, "");

    // Glicko-2 moves two newcomers, at 1500 with a deviation of 350, by 162.
    let top = ask(&mut ann, "/top", "top");
    assert_eq!(each(&top["ratings"], "name"), json!(["Ann", "Bob"]));
    assert_eq!(each(&top["ratings"], "rating"), json!([1662, 1338]));
    let rating = json!([{"language": "en", "rating": 1338, "deviation": 290, "games": 1}]);
    assert_eq!(ask(&mut ann, "/stats bob", "stats")["ratings"], rating);
    assert_eq!(ask(&mut ann, "/who", "who")["items"][1]["ratings"], rating);
    assert_eq!(ask(&mut ann, "/top ru", "top")["ratings"], json!([]));
}

#[test]
fn a_guest_has_records_but_no_rating() {
    let server = Server::start();
    let [mut ann, mut bob] = ["Ann", "Bob"].map(|name| server.player(name));
    let word = win(&mut ann, &mut bob, "");
    let top = ask(&mut bob, "/top erudite en", "top");
    assert_eq!(top["ratings"], json!([]));
    assert_eq!(each(&top["words"], "word"), json!([word]));
    assert_eq!(top["scores"][0]["points"], word.len());
    let tally = ask(&mut ann, "/stats", "stats")["games"][0].take();
    assert_eq!((&tally["played"], &tally["won"]), (&json!(1), &json!(1)));
    assert_eq!(ann.refused("/stats Nobody"), "no_such_player");
}

#[test]
fn a_hint_or_a_word_added_unasked_keeps_a_game_out_of_the_records() {
    for (help, counted) in [("/hint", 0), ("/add zzq", 0), ("/board", 1)] {
        let server = Server::start();
        let mut ann = keeper(&server, "Ann");
        type_in(&mut ann, &["/play erudite bots=easy", help]);
        while ann.board()["over"] == false {
            ann.play();
        }
        let top = ask(&mut ann, "/top", "top");
        for list in ["scores", "words", "ratings"] {
            assert_eq!(top[list].as_array().unwrap().len(), counted, "{help}: {top}");
        }
    }
}

#[test]
fn only_a_crossword_with_the_dictionary_makes_a_record() {
    let server = Server::start();
    let mut ann = server.player("Ann");
    for (dict, records) in [("off", json!([])), ("on", json!([7]))] {
        let play = format!("/play crossword question=1 spell=off dict={dict}");
        type_in(&mut ann, &[&play, "tiger", "t", "teacher", "no"]);
        let top = ask(&mut ann, "/top crossword", "top");
        assert_eq!(each(&top["scores"], "points"), records);
    }
}

#[test]
fn history_lists_the_newest_first_and_a_replay_has_each_move() {
    let mut server = Server::start();
    let [mut ann, mut bob] = ["Ann", "Bob"].map(|name| server.player(name));
    let word = win(&mut ann, &mut bob, "");
    let first = ann.state["game"].clone();
    let second = type_in(&mut ann, &["/play crossword"])["game"].take();
    assert_eq!(bob.refused(&format!("/replay {second}")), "no_such_game");
    ann.ok("/leave");
    server.restart();

    let mut ann = server.player(&ann.code);
    let games = ask(&mut ann, "/history", "history")["items"].take();
    assert_eq!(each(&games, "game"), json!([second, first]));
    assert_eq!(each(&games[1]["players"], "won"), json!([true, false]));
    let moves = ask(&mut ann, &format!("/replay {first}"), "replay")["items"].take();
    assert_eq!(each(&moves, "player"), json!(["Ann", "Bob", "Ann"]));
    assert_eq!(each(&moves, "word"), json!([word, null, null]));
}
