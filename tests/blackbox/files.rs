//! Teachers' files, on the server and under `wordhall check`.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use rustix::process::Signal;
use serde_json::json;

use crate::harness::{Outcome, Setup, type_in, wordhall};

fn check(path: &Path) -> Outcome {
    Outcome::of(wordhall().arg("check").arg(path))
}

fn check_text(name: &str, content: &str) -> Outcome {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join(name), content).unwrap();
    check(&home.path().join(name))
}

fn samples(folder: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/files").join(folder)
}

#[test]
fn check_reads_every_saved_form_as_the_clean_file() {
    for (folder, clean) in [
        ("words-en", "clean.txt"),
        ("words-ru", "clean.txt"),
        ("questions-en", "clean.csv"),
        ("questions-ru", "clean.csv"),
    ] {
        let expected = check(&samples(folder).join(clean)).ok();
        assert!(expected.lines().count() >= 3);
        for file in fs::read_dir(samples(folder)).unwrap() {
            let path = file.unwrap().path();
            assert_eq!(check(&path).ok(), expected, "{path:?}");
        }
    }
}

#[test]
fn check_prints_entries_in_file_order_and_warns_of_skipped_lines() {
    let list = check_text("pets.txt", "My own pets\n1. zebra, Ёж\nr2d2\ncat\nZEBRA");
    let warnings: Vec<_> = list.stderr.lines().collect();
    assert!(warnings[0].contains("line 1") && warnings[0].contains("more than one word"));
    assert!(warnings[1].contains("line 3") && warnings[1].contains("digits"));
    assert_eq!(warnings.len(), 2);
    assert_eq!(list.ok(), "ZEBRA\nЕЖ\nCAT\n");

    let set = check_text("quiz.csv", "Question;Answer\n\"Ash; its colour?\";grey;Gray\n");
    assert_eq!(set.ok(), "Ash; its colour?\tGREY\tGRAY\n");
}

#[test]
fn check_fails_on_a_file_with_nothing_usable() {
    for (name, content) in [
        ("empty.txt", ""),
        ("phrases.txt", "ice cream\n42\n"),
        ("header.csv", "question,answer\n"),
        ("typo.toml", "[limits]\nline_byte = 5\n"),
    ] {
        assert!(check_text(name, content).failure().contains(name));
    }
    let home = tempfile::tempdir().unwrap();
    let huge = home.path().join("huge.txt");
    assert!(check(&huge).failure().contains("huge.txt"));
    File::create(&huge).unwrap().set_len((16 << 20) + 1).unwrap();
    assert!(check(&huge).failure().contains("16 MiB"));
}

#[test]
fn check_reads_a_configuration() {
    let settings = check_text("wordhall.toml", "[limits]\nline_bytes = 777\n").ok();
    assert!(settings.lines().any(|line| line.ends_with("line_bytes\t777")), "{settings}");
}

#[test]
fn a_list_is_valid_beside_the_dictionary_at_its_table_alone() {
    let server = Setup::new().file("lists/Week 3.txt", "qwas\n").start();
    let mut ann = server.player("Ann");
    for (option, score) in [("words=week-3", 6), ("", 2)] {
        ann.ok(&format!("/play keyboard here=Bob {option}"));
        let lines = ["q", "w", "a", "s", "", "r", "e", "d", "", "/leave"];
        assert_eq!(type_in(&mut ann, &lines)["score"], score);
    }
    ann.ok("/play erudite here=Bob words=week-3");
    assert_eq!(ann.ok("qwas").event("move")["unknown"], false);
}

#[test]
fn a_question_set_is_asked_with_its_further_answers() {
    let server = Setup::new()
        .file("questions/colours.tsv", "Of grass?\tgreen\nOf ash?\tgrey\tgray\n")
        .file("questions/лес.csv", "Кто колючий?;ёжик\n")
        .start();
    let mut ann = server.player("Ann");
    let state =
        type_in(&mut ann, &["/play crossword questions=colours question=2 spell=off", "Gray"]);
    assert_eq!((&state["question"], &state["step"]), (&json!("Of ash?"), &json!("letter")));
    let state = type_in(&mut ann, &["/leave", "/play crossword questions=лес spell=off", "ежик"]);
    assert_eq!(state["words"], json!(["ЕЖИК"]));
}

#[test]
fn a_bad_file_is_logged_and_hides_no_other() {
    let server =
        Setup::new().file("lists/bad.txt", "ice cream\n").file("lists/good.txt", "qwas\n").start();
    let warning = server.log.wait_for("bad.txt");
    assert!(warning.contains("line 1") && warning.contains("more than one word"), "{warning}");
    let refusal = server.player("Ann").send("/play erudite words=bad").end;
    assert_eq!((&refusal["code"], &refusal["known"]), (&json!("no_such_file"), &json!(["good"])));
}

#[test]
fn a_reload_takes_new_files_and_keeps_one_that_turned_bad() {
    let server = Setup::new().file("questions/old.csv", "Of grass?,green\n").start();
    server.setup.write("questions/old.csv", "");
    server.setup.write("questions/new.csv", "Of snow?,white\n");
    server.signal(Signal::HUP);
    server.log.wait_for("reloaded");
    let mut ann = server.player("Ann");
    for (set, question) in [("old", "Of grass?"), ("new", "Of snow?")] {
        let play = format!("/play crossword questions={set}");
        assert_eq!(type_in(&mut ann, &[&play, "/leave"])["question"], question);
    }
}
