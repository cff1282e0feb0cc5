//! Keyboard Coop over TCP, against the tests' own idea of which keys touch.

use serde_json::{Value, json};

use crate::harness::{
    JsonClient, Server, each, on_turn, pipe, position, string, type_in, word_list,
};

/// The words of a list that the state's keyboard allows.
fn typeable(state: &Value, list: &[String]) -> Vec<String> {
    let rows: Vec<String> = serde_json::from_value(state["rows"].clone()).unwrap();
    let place = |key| {
        let in_row = |(y, row): (usize, &String)| Some((row.chars().position(|c| c == key)?, y));
        rows.iter().enumerate().find_map(in_row).unwrap()
    };
    let touch = |(a, b): (char, char)| {
        let (a, b) = (place(a), place(b));
        a.0.abs_diff(b.0).max(a.1.abs_diff(b.1)) == 1
    };
    let fits = |word: &&String| {
        word.chars().nth(2).is_some() && word.chars().zip(word.chars().skip(1)).all(touch)
    };
    list.iter().filter(fits).cloned().collect()
}

fn spell(players: &mut [JsonClient], word: &str) {
    for letter in word.chars() {
        on_turn(players).ok(&letter.to_string());
    }
}

fn play_whole_game(language: &str, rows: [&str; 3]) {
    let server = Server::start();
    let names = ["Ann", "Bob"];
    let mut players = server.table(names, &format!("keyboard lang={language}"));
    let start = players[0].board();
    assert_eq!(start["rows"], json!(rows));
    let possible = typeable(&start, &word_list(language, "full"));
    assert_eq!(start["total"], possible.len());

    let (mut score, mut letters) = (0, 0);
    for (count, word) in possible[..4].iter().enumerate() {
        spell(&mut players, word);
        score += 1 << (word.chars().count() - 2);
        letters += word.chars().count();
        let state = type_in(&mut players[count % 2], &[""]);
        assert_eq!((&state["score"], &state["word"]), (&json!(score), &json!("")));
        assert_eq!(each(&state["players"], "score"), json!([score, score]));
        assert_eq!(state["turn"], names[letters % 2]);
    }

    players[1].ok("/leave");
    let end = players[0].state_where(|state| state["over"] == true);
    assert_eq!((&end["found"], &end["winners"]), (&json!(possible[..4]), &json!([])));
    let missed = end["missed"].as_array().unwrap();
    assert!(!missed.is_empty());
    assert!(missed.iter().all(|word| possible[4..].contains(&string(word))));
}

#[test]
fn a_whole_game_in_english() {
    play_whole_game("en", ["QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"]);
}

#[test]
fn a_whole_game_in_russian() {
    play_whole_game("ru", ["ЙЦУКЕНГШЩЗХЪ", "ФЫВАПРОЛДЖЭ", "ЯЧСМИТЬБЮ"]);
}

#[test]
fn only_a_neighbour_may_follow_and_the_same_player_tries_again() {
    let server = Server::start();
    let [mut ann, mut bob] = server.table(["Ann", "Bob"], "keyboard");
    let after_s = type_in(&mut ann, &["s"]);
    assert_eq!(after_s["allowed"], "ACDEQWXZ");
    assert_eq!(ann.refused("a"), "not_your_turn");
    assert_eq!(ann.refused(""), "too_short");
    assert_eq!(bob.refused("s"), "not_a_neighbour");
    assert_eq!(bob.refused("p"), "not_a_neighbour");
    assert_eq!(bob.refused("ad"), "one_letter");
    assert_eq!(position(&bob.board()), position(&after_s));
    ann.ok("/clear");
    assert_eq!(type_in(&mut bob, &["f"])["allowed"], "BCDEGRTV");
}

#[test]
fn an_unknown_or_repeated_word_scores_nothing_and_clears_the_letters() {
    let server = Server::start();
    let mut players = server.table(["Ann", "Bob"], "keyboard");
    for (word, verdict) in [("WERE", "word"), ("WERE", "repeated"), ("QWQ", "unknown")] {
        spell(&mut players, word);
        let answer = players[0].ok("");
        assert_eq!(answer.event("move")["move"], verdict);
        let state = answer.event("state");
        assert_eq!((&state["score"], &state["word"]), (&json!(4), &json!("")));
    }
}

#[test]
fn a_reset_needs_the_consent_of_a_partner_on_another_connection() {
    let server = Server::start();
    let mut players = server.table(["Ann", "Bob"], "keyboard");
    spell(&mut players, "RED");
    let [mut ann, mut bob] = players;
    assert_eq!(type_in(&mut ann, &["", "/reset"])["score"], 2);
    assert_eq!(type_in(&mut bob, &["/no", "/reset"])["score"], 2);
    let state = type_in(&mut ann, &["/yes"]);
    assert_eq!((&state["score"], &state["found"]), (&json!(0), &json!([])));

    let [mut cy] = server.table(["Cy"], "keyboard here=Di");
    assert_eq!(type_in(&mut cy, &["r", "e", "d", "", "/reset"])["score"], 0);
}

#[test]
fn doubles_let_a_key_follow_itself() {
    let server = Server::start();
    let [mut ann] = server.table(["Ann"], "keyboard here=Bob doubles=on");
    assert_eq!(type_in(&mut ann, &["t", "r", "e", "e", ""])["score"], 4);
}

#[test]
fn a_shuffled_keyboard_has_thirty_common_words_and_changes_when_one_scores() {
    let server = Server::start();
    for (language, name) in [("en", "Ann"), ("ru", "Аня")] {
        let [mut player] =
            server.table([name], &format!("keyboard here=Bob layout=shuffled lang={language}"));
        let (common, mut keyboards) = (word_list(language, "common"), Vec::new());
        for _ in 0..2 {
            let state = player.board();
            assert!(!keyboards.contains(&state["rows"]));
            keyboards.push(state["rows"].clone());
            let mut words = typeable(&state, &common);
            assert!(words.len() >= 30, "{words:?}");
            words.retain(|word| state["found"][0] != **word);
            for letter in words[0].chars() {
                player.ok(&letter.to_string());
            }
            assert_eq!(player.ok("").event("move")["move"], "word");
        }
    }
}

#[test]
fn the_text_board_marks_the_keys_counts_the_words_and_offers_the_shuffled_game() {
    let script = "Ann\n/play keyboard here=Bob\nr\ne\nd\n\ns\n/leave\n";
    let output = pipe(&Server::start(), script).to_lowercase();
    for part in ["(a) [s] (d)  f ", "found 1 of ", "bob, your letter", "layout=shuffled"] {
        assert!(output.contains(part), "no {part:?} in:\n{output}");
    }
}

#[test]
fn the_menu_offers_the_shuffled_keyboard() {
    let server = Server::start();
    assert_eq!(type_in(&mut server.player("Ann"), &["2", "2 shuffled"])["shuffled"], true);
}
