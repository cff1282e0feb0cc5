//! Crossword over TCP.

use serde_json::{Value, json};

use crate::harness::{JsonClient, Server, each, news, only, pipe, position, string, type_in};

const TIGER: [&str; 6] = ["5", "T", "I", "G", "E", "R"];

fn alone(server: &Server, options: &str) -> JsonClient {
    let [player] = server.table(["Ann"], &format!("crossword question=1 {options}"));
    player
}

/// The rules that a word is refused for.
#[track_caller]
fn broken_by(player: &mut JsonClient, word: &str) -> Value {
    player.send(word).end["broken"].clone()
}

#[track_caller]
fn score_after(player: &mut JsonClient, lines: &[&str]) -> Value {
    type_in(player, lines)["players"][0]["score"].clone()
}

#[test]
fn the_classic_example() {
    let server = Server::start();
    let mut ann = alone(&server, "cap=6");
    assert_eq!(ann.state["question"], "What is the national animal of India?");
    assert_eq!(score_after(&mut ann, &TIGER), 0);
    assert_eq!(score_after(&mut ann, &["I", "Injection"]), 7);
    assert_eq!(score_after(&mut ann, &["yes", "N", "Nation"]), 12);
    type_in(&mut ann, &["yes", "A"]);
    let refusal = ann.send("Ant").end;
    assert_eq!(refusal["broken"], json!(["too_short", "no_new_letter"]));
    assert!(string(&refusal["message"]).contains("at least 6 letters"));
    assert_eq!(score_after(&mut ann, &["Another"]), 17);

    let end = type_in(&mut ann, &["no"]);
    assert_eq!(end["words"], json!(["TIGER", "INJECTION", "NATION", "ANOTHER"]));
    assert_eq!((&end["over"], &end["winners"]), (&json!(true), &json!([])));
}

#[test]
fn the_classic_example_as_a_person_sees_it() {
    let script = "Ann\n/play crossword question=1 cap=6\n5\nT\nI\nG\nE\nR\n\
                  I\nInjection\nyes\nN\nNation\nyes\nA\nAnt\nAnother\nno\n";
    let output = pipe(&Server::start(), script);
    let mut rest = output.as_str();
    for part in ["TIGER", "7", "12", "at least 6 letters", "17", "TIGER", "INJECTION", "ANOTHER"] {
        let Some((_, after)) = rest.split_once(part) else {
            panic!("no {part:?} in its place in:\n{output}");
        };
        rest = after;
    }
}

#[test]
fn without_a_cap_nation_is_too_short() {
    let server = Server::start();
    let mut ann = alone(&server, "");
    type_in(&mut ann, &TIGER);
    type_in(&mut ann, &["I", "Injection", "yes", "N"]);
    let refusal = ann.send("Nation").end;
    assert_eq!(refusal["broken"], json!(["too_short"]));
    assert!(string(&refusal["message"]).contains("at least 9 letters"));
}

#[test]
fn a_whole_game_in_russian() {
    let server = Server::start();
    let mut ann = alone(&server, "lang=ru dict=on");
    assert_eq!(score_after(&mut ann, &["4", "т", "и", "г", "р"]), 0);
    assert_eq!(score_after(&mut ann, &["р", "берёза"]), 7);
    assert_eq!(score_after(&mut ann, &["д", "ё", "ребе\u{308}нок"]), 12);
    let end = type_in(&mut ann, &["нет"]);
    assert_eq!(end["words"], json!(["ТИГР", "БЕРЕЗА", "РЕБЕНОК"]));
    assert_eq!((&end["over"], &end["answer"]), (&json!(true), &json!("ТИГР")));
}

#[test]
fn each_step_refuses_what_is_not_its_own_at_no_cost() {
    let server = Server::start();
    let mut ann = alone(&server, "");
    for (step, wrong, code, right) in [
        ("length", "33", "bad_length", &["4"][..]),
        ("answer", "ti", "one_letter", &["t", "/back"]),
        ("length", "0", "bad_length", &TIGER),
        ("letter", "z", "not_in_word", &["g"]),
        ("word", "g00se", "not_a_letter", &["/back", "t", "table"]),
        ("continue", "maybe", "yes_or_no", &["y"]),
        ("letter", "/back", "no_way_back", &["t"]),
    ] {
        let before = position(&ann.board());
        assert_eq!(before["step"], step);
        assert_eq!(before.get("answer"), None);
        assert_eq!(ann.refused(wrong), code);
        assert_eq!(position(&ann.board()), before);
        type_in(&mut ann, right);
    }
    assert_eq!(broken_by(&mut ann, "tiger"), json!(["repeated"]));
    let all = json!(["lacks_letter", "too_short", "no_new_letter"]);
    assert_eq!(broken_by(&mut ann, "ale"), all);
}

#[test]
fn a_wrong_answer_ends_a_lone_game_and_shows_the_right_one() {
    let server = Server::start();
    let end = type_in(&mut alone(&server, ""), &["3", "c", "o", "w"]);
    assert_eq!((&end["over"], &end["answer"]), (&json!(true), &json!("TIGER")));
    assert_eq!((&end["word"], &end["words"]), (&Value::Null, &json!([])));
}

#[test]
fn length_scoring_without_spelling_or_a_dictionary() {
    let server = Server::start();
    let mut ann = alone(&server, "spell=off scoring=length");
    assert_eq!(ann.state["step"], "answer");
    assert_eq!(score_after(&mut ann, &["tiger", "t", "tttttx"]), 8);
    assert_eq!(score_after(&mut ann, &["y", "x", "exchange"]), 8 + 10 + 5);
}

#[test]
fn three_share_a_chain_and_one_who_drops_out_can_win() {
    let server = Server::start();
    let options = "crossword players=3 question=1 spell=off";
    let [mut ann, mut bob, mut cy] = server.table(["Ann", "Bob", "Cy"], options);
    ann.ok("lion");
    assert!(!json!(news(&mut cy)).to_string().contains("TIGER"));
    assert_eq!(type_in(&mut bob, &["tiger", "t"])["turn"], "Bob");
    assert_eq!(broken_by(&mut bob, "tttttx"), json!(["unknown"]));
    type_in(&mut bob, &["teacher", "no"]);
    type_in(&mut cy, &["c", "chicken", "yes"]);
    assert_eq!(type_in(&mut ann, &["/skip"])["turn"], "Cy");
    let end = type_in(&mut cy, &["/skip"]);
    assert_eq!(each(&end["players"], "score"), json!([0, 7, 5]));
    assert_eq!(end["winners"], json!(["Bob"]));
}

#[test]
fn the_answer_is_told_once_all_have_missed() {
    let server = Server::start();
    let options = "crossword players=2 question=1 spell=off";
    let [mut ann, mut bob] = server.table(["Ann", "Bob"], options);
    ann.ok("lion");
    let misses = only("move", &bob.ok("bear").events);
    assert_eq!(each(&misses, "answer"), json!([null, "TIGER"]));
    assert_eq!((&bob.state["over"], &bob.state["winners"]), (&json!(true), &json!([])));
}

#[test]
fn a_player_gets_questions_that_they_have_not_had_lately() {
    let server = Server::start();
    let (mut ann, mut asked) = (server.player("Ann"), Vec::new());
    for _ in 0..20 {
        let question = type_in(&mut ann, &["/play crossword", "/leave"])["question"].take();
        assert!(!asked.contains(&question), "{question} came twice");
        asked.push(question);
    }
    assert_eq!(ann.refused("/play crossword question=9999"), "no_such_question");
}

#[test]
fn the_menu_offers_a_capped_chain() {
    let server = Server::start();
    let mut ann = server.player("Ann");
    type_in(&mut ann, &["3", "1 capped"]);
    let tables = server.player("Bob").ok("/tables").event("tables").clone();
    assert_eq!(tables["items"][0]["options"], json!(["cap=6"]));
}
