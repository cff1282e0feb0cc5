//! A lesson's own words and questions, and the words that pupils propose.

use serde_json::{Value, json};

use super::{Class, list, notices, seat, text};
use crate::harness::{JsonClient, Server, Setup, spells};

fn is_valid(client: &mut JsonClient, word: &str) -> bool {
    client.ok(&format!("/check {word}")).event("word")["valid"] == true
}

#[track_caller]
fn assert_every_rack_spells_one_of(words: &[&str], pupils: &mut [JsonClient]) {
    for pupil in pupils {
        let state = pupil.board();
        let rack = text(&seat(&state, &pupil.name)["rack"]);
        assert!(words.iter().any(|word| spells(rack, word)), "{rack}");
    }
}

#[test]
fn a_pasted_list_is_shown_back_and_is_valid_in_that_class_alone() {
    let mut server = Server::start();
    let mut class = Class::open(&server);
    let lesson = class.paste("words", &["1. blorp", "", "r2d2", "help", "- Snerk"]);
    assert_eq!(lesson["words"], json!(["BLORP", "HELP", "SNERK"]));
    assert_eq!(lesson["skipped"][0]["line"], 3);
    assert_eq!(class.paste("words", &["Spellings, week 3"])["total"], 0);
    server.restart();

    let [mut ann] = class.pupils(&server, ["Ann"]);
    assert!(is_valid(&mut ann, "blorp"));
    assert!(!is_valid(&mut server.player("Eve"), "blorp"));
    assert!(!is_valid(&mut Class::open(&server).teacher, "blorp"));
    server.player(&class.teacher.code).ok("/class words off");
    assert!(!is_valid(&mut ann, "blorp"));
}

#[test]
fn a_teacher_who_forgets_to_end_a_paste_is_reminded_and_loses_nothing() {
    let server = Server::start();
    let mut class = Class::open(&server);
    class.command("words");
    class.teacher.ok("blorp");
    assert_eq!(class.teacher.refused("/class start erudite"), "paste_open");
    assert_eq!(class.teacher.ok("/done").event("lesson")["total"], 1);
}

#[test]
fn pastes_of_1000_lines_are_not_slowed() {
    let server = Server::start();
    let mut class = Class::open(&server);
    let word = |number: usize| -> String {
        let letter = |digit| char::from(digit - b'0' + b'g');
        format!("{number:05}").bytes().map(letter).collect()
    };
    let words: Vec<_> = (0..1000).map(word).collect();
    let questions = words.iter().map(|word| format!("What is {word}?\t{word}"));
    for (material, lines) in [("questions", questions.collect()), ("words", words.clone())] {
        let paste = format!("/class {material}\r\n{}\r\n/done", lines.join("\r\n"));
        class.teacher.wire.send(&paste);
        let answers = (0..1002).map(|_| class.teacher.try_answer().unwrap());
        let events: Vec<_> = answers.flat_map(|answer| answer.events).collect();
        assert_eq!(notices(&events), [""; 0]);
        assert_eq!(events.last().unwrap()["total"], 1000);
    }
}

#[test]
fn with_deal_lesson_every_first_rack_spells_a_lesson_word() {
    let server = Server::start();
    let mut class = Class::open(&server);
    let mut pupils = class.pupils(&server, ["Ann", "Bob", "Cid", "Dee", "Eve"]);
    assert_eq!(class.teacher.refused("/class start erudite deal=lesson"), "no_lesson_word");
    let words = ["BLORPING", "SNERKED", "QUAVZY"];
    class.paste("words", &words);
    for _ in 0..3 {
        class.command("start erudite deal=lesson");
        assert_every_rack_spells_one_of(&words, &mut pupils);
        let first = pupils.iter_mut().find(|pupil| pupil.state["turn"] == pupil.name).unwrap();
        let rack = text(&first.state["players"][0]["rack"]);
        let word = words.iter().find(|word| spells(rack, word)).unwrap();
        assert_eq!(first.ok(word).event("move")["points"], word.len());
        class.command("stop");
    }
}

#[test]
fn a_lesson_in_the_other_language_is_played_in_that_language() {
    let server = Server::start();
    let mut class = Class::open(&server);
    let mut pupils = class.pupils(&server, ["Ann", "Bob"]);
    class.paste("words", &["ёжик", "кошка"]);
    class.paste("questions", &["Кто мяукает?;кошка"]);
    let refusal = class.teacher.refused("/class start erudite deal=lesson lang=en");
    assert_eq!(refusal, "no_lesson_word");
    class.command("start erudite deal=lesson");
    assert_every_rack_spells_one_of(&["ЕЖИК", "КОШКА"], &mut pupils);
    class.command("stop");
    class.command("start crossword");
    assert_eq!(pupils[0].board()["question"], "Кто мяукает?");
}

#[test]
fn the_teacher_can_name_files_that_the_server_has_loaded() {
    let setup = Setup::new().file("lists/odd.txt", "blorp\n");
    let server = setup.file("questions/pets.csv", "Who purrs?,cat\n").start();
    let mut class = Class::open(&server);
    let [mut ann] = class.pupils(&server, ["Ann"]);
    assert_eq!(class.teacher.send("/class words even").end["known"], json!(["odd"]));
    assert_eq!(class.ask("words odd", "lesson")["words"], json!(["BLORP"]));
    assert!(is_valid(&mut ann, "blorp"));
    assert_eq!(class.ask("questions Pets", "lesson")["total"], 1);
    class.command("start crossword");
    assert_eq!(ann.board()["question"], "Who purrs?");
}

/// Starts Erudite, and has Ann play and propose her whole rack, which is no word.
fn propose_rack(server: &Server) -> (Class, [JsonClient; 2], String) {
    let mut class = Class::open(server);
    let [mut ann, bob] = class.pupils(server, ["Ann", "Bob"]);
    class.command("pair Ann Bob");
    class.command("start erudite");
    let word = text(&seat(&ann.board(), "Ann")["rack"]).to_owned();
    assert_eq!(ann.ok(&word).event("move")["points"], -10);
    assert_eq!(notices(&ann.ok(&format!("/add {word}")).events), ["word_sent"]);
    assert_eq!(class.teacher.notice("word_requested")["word"], word);
    (class, [ann, bob], word)
}

#[test]
fn the_teacher_accepts_a_word_while_the_table_plays_on() {
    let server = Server::start();
    let (mut class, [mut ann, mut bob], word) = propose_rack(&server);
    assert_eq!(bob.refused("/yes"), "no_vote");
    assert!(bob.board()["clock"].is_number());
    bob.play();
    class.command(&format!("accept {word}"));
    assert_eq!(seat(&ann.board(), "Ann")["score"], 0);
    assert_eq!(ann.ok(&word).event("move")["move"], "word");
    class.command("stop");
    assert!(is_valid(&mut bob, &word));
    assert!(!is_valid(&mut server.player("Eve"), &word));
    assert_eq!(class.ask("summary", "summary")["misspelled"], json!([]));
    let csv = class.ask("results", "results")["csv"].clone();
    assert!(text(&csv).contains(&format!(",{word},\n")), "played, and not missed: {csv}");
}

#[test]
fn a_pupil_who_is_admitted_again_keeps_their_waiting_words() {
    let server = Server::start();
    let (mut class, [ann, _bob], word) = propose_rack(&server);
    super::quit(ann);
    let mut ann = server.json();
    ann.ok(&class.code);
    ann.ok("Ann");
    class.command("admit");
    assert_eq!(list(&class.view()["proposed"]), [word.as_str()]);
    class.command(&format!("accept {word}"));
    assert_eq!(seat(&ann.board(), "Ann")["score"], 0);
}

#[test]
fn a_word_accepted_turns_later_is_still_refunded() {
    let server = Server::start();
    let (mut class, [mut ann, mut bob], word) = propose_rack(&server);
    bob.board();
    bob.play();
    ann.ok("/skip");
    class.command(&format!("accept {word}"));
    assert_eq!(seat(&ann.board(), "Ann")["score"], 0);
}

#[test]
fn a_rejected_word_keeps_its_penalty_and_a_pupil_has_few_waiting() {
    let server = Server::start();
    let (mut class, [mut ann, _bob], word) = propose_rack(&server);
    ann.ok("/add blorp");
    ann.ok("/add snerk");
    assert_eq!(ann.refused("/add quavzy"), "no_more_proposals");
    class.command(&format!("reject {word}"));
    assert_eq!(ann.notice("word_judged")["accepted"], Value::Bool(false));
    assert_eq!(seat(&ann.board(), "Ann")["score"], -10);
    assert_eq!(list(&class.view()["proposed"]), ["BLORP", "SNERK"]);
}
