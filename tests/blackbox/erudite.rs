//! Erudite over TCP, against a score sheet that the tests keep themselves.

use serde_json::{Value, json};

use crate::harness::{
    JsonClient, Server, best_word, each, news, on_turn, only, pipe, position, spells, string,
    type_in,
};

fn rack(state: &Value, seat: usize) -> String {
    string(&state["players"][seat]["rack"])
}

fn tiles(text: &str) -> usize {
    text.chars().count()
}

fn first_tiles(state: &Value, seat: usize, count: usize) -> String {
    rack(state, seat).chars().take(count).collect()
}

/// Plays the longest common word each turn, and once a word that cannot be valid.
fn play_whole_game<const N: usize>(names: [&str; N], language: &str, bank: usize, junk: &str) {
    let server = Server::start();
    let mut players = server.table(names, &format!("erudite players={N} lang={language}"));
    let (mut scores, mut bank) = ([0_i64; N], bank - 10 * N);
    let (mut chain, mut skips, mut words) = (None, 0, 0);
    let mut state = players[0].board();
    assert!((0..N).all(|seat| tiles(&rack(&state, seat)) == 10));

    for (turn, seat) in (0..N).cycle().enumerate() {
        assert_eq!(state["turn"], names[seat]);
        assert_eq!((&state["bank"], &state["chain"]), (&json!(bank), &json!(chain)));
        let before = rack(&state, seat);
        let line = if turn == 1 { junk } else { best_word(&before).unwrap_or("") };
        let length = tiles(line);
        state = players[seat].ok(&line.to_lowercase()).event("state").clone();

        if line == junk || line.is_empty() {
            scores[seat] -= length as i64;
            chain = None;
            assert_eq!(rack(&state, seat), before);
        } else {
            let factor = if chain == line.chars().next() { 2 } else { 1 };
            scores[seat] += factor * length as i64;
            chain = line.chars().last();
            let drawn = length.min(bank);
            (bank, words) = (bank - drawn, words + 1);
            assert_eq!(tiles(&rack(&state, seat)), tiles(&before) - length + drawn);
            assert!(spells(&(rack(&state, seat) + line), &before));
        }
        assert_eq!(each(&state["players"], "score"), json!(scores.to_vec()));
        skips = if line.is_empty() { skips + 1 } else { 0 };
        assert_eq!(state["over"], skips == N);
        if skips == N {
            break;
        }
    }

    assert!(words >= 3, "only {words} words were played");
    let best = scores.iter().max().unwrap();
    let winners = (0..N).filter(|seat| scores[*seat] == *best);
    let winners: Vec<_> = winners.map(|seat| names[seat]).collect();
    assert_eq!((&state["winners"], &state["turn"]), (&json!(winners), &Value::Null));
    for player in &mut players {
        let seen = player.state_where(|state| state["over"] == true);
        assert_eq!(position(&seen), position(&state));
    }
}

#[test]
fn two_play_a_whole_game_in_english() {
    play_whole_game(["Ann", "Bob"], "en", 104, "QQQ");
}

#[test]
fn five_play_a_whole_game_in_english() {
    play_whole_game(["Ann", "Bob", "Cy", "Di", "Ed"], "en", 104, "QQQ");
}

#[test]
fn two_play_a_whole_game_in_russian() {
    play_whole_game(["Аня", "Боря"], "ru", 132, "ЪЪЪ");
}

#[test]
fn five_play_a_whole_game_in_russian() {
    play_whole_game(["Аня", "Боря", "Вера", "Гоша", "Даша"], "ru", 132, "ЪЪЪ");
}

#[test]
fn a_word_that_follows_the_last_letter_scores_double() {
    let server = Server::start();
    let mut ann = server.player("Ann");
    ann.ok("/play erudite here=Bob");
    // An added word may be any letters, so one tile that both racks have will do.
    let (theirs, mine) = (rack(&ann.state, 0), rack(&ann.state, 1));
    let link = theirs.chars().find(|tile| mine.contains(*tile)).unwrap();
    let word = |rack: &str| rack.replacen(link, "", 1)[..2].to_owned();
    let (first, second) = (format!("{}{link}", word(&theirs)), format!("{link}{}", word(&mine)));
    type_in(&mut ann, &[&format!("/add {first}"), &format!("/add {second}"), &first]);
    let played = ann.ok(&second).event("move").clone();
    assert_eq!((&played["points"], &played["doubled"]), (&json!(6), &json!(true)));
}

#[test]
fn a_slip_costs_nothing_and_changes_nothing() {
    let server = Server::start();
    let [mut ann, mut bob] = server.table(["Ann", "Bob"], "erudite");
    let before = position(&ann.board());
    for (line, code) in [
        ("c4t", "not_a_letter"),
        ("cat!", "not_a_letter"),
        ("ice cream", "several_words"),
        ("catё", "wrong_alphabet"),
        (&"a".repeat(33), "word_too_long"),
        ("/swpa q", "unknown_command"),
        ("/clear", "not_in_this_game"),
        ("help", "command_meant"),
        ("QUIT", "command_meant"),
        ("exit", "command_meant"),
        ("?", "command_meant"),
    ] {
        assert_eq!(ann.refused(line), code, "{line}");
    }
    for line in ["cat", "/skip", "/swap a", "/friend a b"] {
        assert_eq!(bob.refused(line), "not_your_turn", "{line}");
    }
    assert_eq!(position(bob.ok("").event("state")), before);
    assert_eq!(position(&ann.board()), before);
}

#[test]
fn an_invalid_word_says_whether_the_dictionary_or_the_rack_lacked_something() {
    let server = Server::start();
    let mut ann = server.player("Ann");
    ann.ok("/play erudite here=Bob");
    let lone = first_tiles(&ann.state, 0, 1);
    let unknown = ann.ok(&lone).event("move").clone();
    assert_eq!((&unknown["unknown"], &unknown["missing"]), (&json!(true), &json!("")));
    let unspelled = ann.ok("  Possessiveness ").event("move").clone();
    assert_eq!(unspelled["unknown"], false);
    assert!(string(&unspelled["missing"]).contains('S'));
    assert_eq!(each(&ann.state["players"], "score"), json!([-1, -14]));
}

#[test]
fn any_word_breaks_a_run_of_skips_and_a_tie_is_shared() {
    let server = Server::start();
    let mut ann = server.player("Ann");
    ann.ok("/play erudite here=Bob");
    assert_eq!(type_in(&mut ann, &[""])["skip_ends"], true);
    assert_eq!(type_in(&mut ann, &["qq", "qq", "/skip"])["over"], false);
    assert_eq!(type_in(&mut ann, &[""])["winners"], json!(["Ann", "Bob"]));
}

#[test]
fn a_game_without_valid_words_stalls() {
    let server = Server::start();
    let mut ann = server.player("Ann");
    ann.ok("/play erudite here=Bob stall=2");
    assert_eq!(type_in(&mut ann, &["qq", "", "qq"])["over"], false);
    assert_eq!(type_in(&mut ann, &[""])["winners"], json!(["Bob"]));
}

#[test]
fn fifty_fifty_costs_two_points_once_and_keeps_the_turn() {
    let server = Server::start();
    let [mut ann, _bob] = server.table(["Ann", "Bob"], "erudite");
    let before = ann.board();
    assert_eq!(ann.refused(&format!("/swap {}", first_tiles(&before, 0, 6))), "swap_count");
    assert_eq!(ann.refused("/swap qqqqq"), "not_in_rack");

    let gave = first_tiles(&before, 0, 5);
    let got = string(&ann.ok(&format!("/swap {gave}")).event("move")["got"]);
    let after = ann.board();
    assert!(spells(&(rack(&after, 0) + &gave), &(rack(&before, 0) + &got)));
    assert_eq!((tiles(&got), tiles(&rack(&after, 0))), (5, 10));
    assert_eq!((&after["turn"], &after["bank"]), (&json!("Ann"), &json!(84)));
    assert_eq!(each(&after["players"], "score"), json!([-2, 0]));
    assert_eq!(ann.refused(&format!("/swap {got}")), "swap_used");
}

#[test]
fn friends_help_takes_a_name_or_a_seat_and_tells_the_other_player() {
    let server = Server::start();
    let mut players = server.table(["Ann", "Bob", "Cy"], "erudite players=3");
    for (seat, called) in [(0, "cy"), (1, "3")] {
        let mover = on_turn(&mut players);
        let before = mover.state.clone();
        let (mine, theirs) = (first_tiles(&before, seat, 1), first_tiles(&before, 2, 1));
        assert_eq!(mover.refused(&format!("/friend {mine} {theirs}")), "friend_needed");
        assert_eq!(mover.refused(&format!("/friend {mine} Zed {theirs}")), "no_such_seat");
        let after = type_in(mover, &[&format!("/friend {mine} {called} {theirs}")]);
        assert!(spells(&(rack(&after, seat) + &mine), &(rack(&before, seat) + &theirs)));
        assert!(spells(&(rack(&after, 2) + &theirs), &(rack(&before, 2) + &mine)));
        assert_eq!(each(&after["players"], "score"), json!([0, 0, 0]));
        assert_eq!(mover.refused(&format!("/friend {theirs} 3 {mine}")), "friend_used");
        mover.ok("/skip");
    }
    let told = only("move", &news(&mut players[2]));
    assert_eq!(each(&told, "move"), json!(["friend", "skip", "friend", "skip"]));
}

/// Plays four tiles that are no word, and returns them.
fn play_nonsense(player: &mut JsonClient) -> String {
    let word = first_tiles(&player.board(), 0, 4);
    assert_eq!(player.ok(&word).event("move")["points"], -4);
    word
}

#[test]
fn a_word_that_is_voted_in_is_refunded_and_valid_at_that_table_alone() {
    let server = Server::start();
    let [mut ann, mut bob, mut cy] = server.table(["Ann", "Bob", "Cy"], "erudite players=3");
    let word = play_nonsense(&mut ann);
    ann.ok(&format!("/add {word}"));
    assert_eq!(bob.refused("/add other"), "vote_running");
    assert_eq!(ann.refused("/yes"), "already_voted");
    assert_eq!(type_in(&mut bob, &["/yes", "/skip"])["players"][0]["score"], -4);
    assert_eq!(type_in(&mut cy, &["/yes", "/skip"])["players"][0]["score"], 0);
    assert_eq!(ann.ok(&word).event("move")["points"], 4);

    let check = server.player("Di").ok(&format!("/check {word}"));
    assert_eq!(check.event("word")["valid"], false);
    assert!(server.admin(&["words"]).ok().contains(&word));
}

#[test]
fn an_added_word_lasts_into_the_rematch() {
    let server = Server::start();
    let mut ann = server.player("Ann");
    type_in(&mut ann, &["/play erudite here=Bob", "/add qqqqq", "", "", "/again"]);
    assert_eq!(ann.ok("qqqqq").event("move")["unknown"], false);
}

#[test]
fn a_known_word_is_voted_on_like_any_and_three_lost_votes_are_the_last() {
    let server = Server::start();
    let [mut ann, mut bob, mut cy] = server.table(["Ann", "Bob", "Cy"], "erudite players=3");
    assert_eq!(bob.refused("/add crap"), "word_not_allowed");
    for word in ["CAT", "ZZQ", "DOG"] {
        bob.ok(&format!("/add {word}"));
        assert_eq!(ann.notice("word_proposed")["word"], word);
        ann.ok("/yes");
        cy.ok("/no");
        bob.notice("vote_lost");
    }
    assert_eq!(bob.refused("/add cow"), "no_more_proposals");
    cy.ok("/add cow");
}

#[test]
fn at_a_shared_keyboard_a_word_is_added_at_once_for_anyone_there() {
    let server = Server::start();
    let mut ann = server.player("Ann");
    ann.ok("/play erudite here=Bob,Cy");
    let word = play_nonsense(&mut ann);
    let state = type_in(&mut ann, &[&format!("/add {word}")]);
    assert_eq!(each(&state["players"], "score"), json!([0, 0, 0]));
    assert_eq!(state["turn"], "Bob");
}

#[test]
fn a_leaver_returns_the_tiles_stays_on_the_sheet_and_cannot_win() {
    let server = Server::start();
    let [mut ann, mut bob, mut cy] = server.table(["Ann", "Bob", "Cy"], "erudite players=3");
    ann.ok("/leave").event("lobby");
    let state = bob.board();
    assert_eq!((&state["bank"], &state["turn"]), (&json!(84), &json!("Bob")));
    bob.ok("qq");
    let state = type_in(&mut cy, &["/leave"]);
    assert_eq!(each(&state["players"], "score"), json!([0, -2, 0]));
    assert_eq!(state["winners"], json!(["Bob"]));
}

#[test]
fn the_clock_runs_by_default_only_where_connections_compete() {
    let server = Server::start();
    let has_clock = |player: &mut JsonClient| player.board()["clock"].is_u64();
    assert!(has_clock(&mut server.table(["A", "B"], "erudite")[0]));
    assert!(has_clock(&mut server.table(["C"], "erudite here=D clock=60")[0]));
    assert!(!has_clock(&mut server.table(["E", "F"], "erudite clock=0")[0]));
    assert!(!has_clock(&mut server.table(["G"], "erudite here=H")[0]));
    assert!(!has_clock(&mut server.table(["I", "J"], "keyboard")[0]));
}

#[test]
fn a_clogged_game_offers_the_natural_bank_which_has_records_of_its_own() {
    let server = Server::start();
    let offer = "/again bank=natural";
    assert!(pipe(&server, "Cy\n/play erudite here=Di\n\n\n").contains(offer));

    let [mut ann, mut bob] = server.table(["Ann", "Bob"], "erudite");
    ann.ok("");
    assert_eq!(type_in(&mut bob, &[""])["clogged"], true);
    ann.ok(offer);
    assert_eq!(type_in(&mut bob, &["/again"])["turn"], "Bob");
    let points = bob.play().event("move")["points"].clone();
    ann.ok("");
    assert_eq!(type_in(&mut bob, &[""])["clogged"], false);
    assert_eq!(bob.ok("/top erudite").event("top")["scores"], json!([]));
    assert_eq!(
        each(&bob.ok("/top erudite natural").event("top")["scores"], "points"),
        json!([points])
    );
}

#[test]
fn accents_and_stress_marks_are_dropped_from_a_move() {
    let server = Server::start();
    let mut ann = server.player("Ann");
    for (language, typed, word) in [("en", "café", "CAFE"), ("ru", "доро\u{301}га", "ДОРОГА")]
    {
        ann.ok(&format!("/play erudite here=Bob lang={language}"));
        assert_eq!(ann.ok(typed).event("move")["word"], word);
        ann.ok("/leave");
    }
}
