//! Whatever the people at a table do, its bots keep to the rules and stop.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::*;
use crate::rules::crossword::Step;
use crate::rules::{MAX_TURNS, Verdict, keyboard};
use crate::words::{Blocklist, Usage};

fn lexicons() -> impl Strategy<Value = Lexicon> {
    (select(&Language::ALL), any::<bool>()).prop_map(|(language, use_built_in)| {
        let blocked = ["was", "at", "tea", "ti", "ти", "кот", "пар"].map(String::from);
        let extra = ["qa", "zq", "qwe", "йцу", "щъ"].map(word);
        Lexicon::new(language, Arc::new(Blocklist::new(use_built_in, &blocked)))
            .with(Arc::new(extra.to_vec().into()))
    })
}

/// A person who types anything at all, and whose seat a bot may take at any step.
fn fumble(table: &mut Table, dice: &mut Dice) {
    let Some(seat) = table.game.turn() else {
        return;
    };
    let letter = table.lexicon.language().alphabet().choose(dice).unwrap();
    let others = [Action::Skip, Action::Back, Action::TimeOut, line(dice.random_range(3..7))];
    let action = if dice.random_bool(0.8) { &line(letter) } else { others.choose(dice).unwrap() };
    table.attempt(seat, action);
}

/// Makes a bot's move, which must be accepted, and be a fit word if it is one.
fn check_move(table: &mut Table, level: Level) -> Action {
    let action = table.choice(level);
    if let Some(played) = table.act(&action).word() {
        assert_eq!(played.verdict, Verdict::Good, "{action:?}");
        assert!(table.lexicon.usage(&played.word) > Some(Usage::Withheld), "{action:?}");
    }
    action
}

fn is_asked_to_go_on(table: &Table) -> bool {
    matches!(table.game.view(), View::Crossword(view) if view.step == Some(Step::Continue))
}

fn play_out(mut table: Table, levels: &[Level]) {
    let dice = &mut Dice::seed_from_u64(table.seed);
    while let Some(seat) = table.game.turn() {
        if seat == 0 && dice.random_bool(0.4) {
            fumble(&mut table, dice);
        } else if seat == 0 && is_asked_to_go_on(&table) && dice.random_bool(0.9) {
            table.act(&line("yes"));
        } else {
            check_move(&mut table, levels[seat]);
        }
        assert!(table.steps.len() < 400, "no end to {:?}", table.game);
    }
    assert!(table.game.turns() < MAX_TURNS);
}

fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(6),
        failure_persistence: None,
        max_shrink_iters: 0,
        ..ProptestConfig::default()
    }
}

proptest! {
    #![proptest_config(config(16))]

    #[test]
    fn erudite_bots_play_valid_words_to_the_end(
        lexicon in lexicons(),
        options in select(&["stall=0", "bank=natural", "bank=natural stall=1"]),
        levels in prop::collection::vec(select(&Level::ALL), 2..=5),
        resigns: bool,
        seed: u64,
    ) {
        let mut table = Table::open(Kind::Erudite, options, levels.len(), lexicon, seed);
        if resigns && levels.len() > 2 {
            table.attempt(1, &Action::Leave);
        }
        play_out(table, &levels);
    }

    #[test]
    fn the_keyboard_bot_never_submits_or_keeps_the_turn(
        lexicon in lexicons(),
        options in select(&["", "doubles=on", "doubles=on", "layout=shuffled"]),
        level in select(&Level::ALL),
        seed: u64,
    ) {
        let mut table = Table::open(Kind::Keyboard, options, 2, lexicon, seed);
        let dice = &mut Dice::seed_from_u64(seed);
        for _ in 0..40 {
            if table.game.turn() == Some(1) {
                let actions = table.bot_turn(level);
                prop_assert!(actions.len() <= 2 && !actions.contains(&line("")), "{actions:?}");
            } else if table.hints(0)[0] == Hint::Submit && dice.random_bool(0.3) {
                let outcome = table.act(&line(""));
                prop_assert!(matches!(outcome, Outcome::Keyboard(keyboard::Outcome::Word { .. })), "{outcome:?}");
            } else if dice.random() {
                fumble(&mut table, dice);
            } else {
                check_move(&mut table, level);
            }
        }
    }
}

proptest! {
    #![proptest_config(config(12))]

    #[test]
    fn crossword_bots_play_real_words_to_the_end(
        lexicon in lexicons(),
        options in select(&["", "spell=off", "dict=off", "scoring=length"]),
        levels in prop::collection::vec(select(&Level::ALL), 1..=3),
        seed: u64,
    ) {
        play_out(Table::open(Kind::Crossword, options, levels.len(), lexicon, seed), &levels);
    }
}
