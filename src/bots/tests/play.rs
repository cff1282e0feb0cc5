//! How each bot plays, by example.

use super::*;
use crate::words::Blocklist;

const STUCK: &str = "JJJJQQQQVV";

impl Table {
    /// Trades a Q for a Q.
    fn spend_friend(&mut self) {
        self.act(&Action::Friend { mine: "Q".into(), from: None, theirs: "Q".into() });
    }
}

#[test]
fn each_erudite_level_has_its_words() {
    let table = Table::erudite(&format!("SYZYGYQQVV {STUCK}"));
    assert_eq!(table.choice(Level::Medium), Action::Skip);
    assert_eq!(table.choice(Level::Hard), line("SYZYGY"));

    let table = Table::erudite("JUMPINGQQQ CATQQQQQQQ");
    assert_eq!(table.choice(Level::Medium), line("JUMPING"));
    assert!(matches!(table.choice(Level::Easy), Action::Line(word) if word.len() <= 3));
}

#[test]
fn the_easy_bot_waits_for_a_rival_who_is_stuck() {
    let table = Table::erudite(&format!("JUMPINGQQQ {STUCK}"));
    assert_eq!(table.choice(Level::Easy), Action::Skip);
}

#[test]
fn the_hard_bot_swaps_once_when_it_has_no_word() {
    let mut table = Table::erudite(&format!("{STUCK} {STUCK} QQQ"));
    let actions = table.bot_turn(Level::Hard);
    assert!(matches!(&actions[..], [Action::Swap(tiles), Action::Skip] if tiles.len() == 3));
}

#[test]
fn no_bot_knows_the_order_of_the_bank() {
    let tables = ["AEIOUSTRBCDFGHKLMNPW", "WPNMLKHGFDCBRTSUOIEA"]
        .map(|bank| Table::erudite(&format!("ABDEFHKLRU CEGIMNOTWY {bank}")));
    for level in Level::ALL {
        assert_eq!(tables[0].choice(level), tables[1].choice(level));
    }
}

#[test]
fn the_expert_leaves_no_letter_to_double_on() {
    // WOLF, FLOW and FOWL score alike, but WOLF would double FUZZY.
    let mut table = Table::erudite("WOLFQQQQQQ FUZZYQQQQQ");
    table.spend_friend();
    assert!([line("FLOW"), line("FOWL")].contains(&table.choice(Level::Expert)));
}

#[test]
fn the_expert_takes_the_tile_that_doubles() {
    let mut table = Table::erudite("HAMMQQQQQQ USICALQQQQ QQQQ");
    let actions = table.types("ham").bot_turn(Level::Expert);
    assert!(matches!(&actions[0], Action::Friend { theirs, .. } if theirs == "M"));
    assert_eq!(actions[1..], [line("MUSICAL")]);
}

/// The most that the seat on turn can gain on the other, by trying every line.
fn best_spread(game: &Game, lexicon: &Lexicon) -> i64 {
    let (Some(seat), View::Erudite(view)) = (game.turn(), game.view()) else {
        return 0;
    };
    let words = anagrams(&view.hands[seat].rack, lexicon).into_iter().map(line);
    let spreads = words.chain([Action::Skip]).map(|action| spread_of(game, &action, lexicon));
    spreads.max().unwrap()
}

fn spread_of(game: &Game, action: &Action, lexicon: &Lexicon) -> i64 {
    let (seat, mut next) = (game.turn().unwrap(), game.clone());
    next.apply(seat, &game.decide(seat, action, lexicon, 0).unwrap());
    next.score(seat) - game.score(seat) - best_spread(&next, lexicon)
}

#[test]
fn the_expert_plays_the_endgame_perfectly() {
    let mut greed_fails = false;
    for racks in [
        "HOTDIGQQQQ GUMPYQQQQQ",
        "BOXFUNQQQQ NIGHTQQQQQ",
        "WALKBYQQQQ KNOTQQQQQQ",
        "TOOTHQQQQQ HYMNSQQQQQ",
    ] {
        let mut table = Table::erudite(racks);
        table.spend_friend();
        let spread = |level| spread_of(&table.game, &table.choice(level), &table.lexicon);
        assert_eq!(spread(Level::Expert), best_spread(&table.game, &table.lexicon), "{racks}");
        greed_fails |= spread(Level::Hard) < spread(Level::Expert);
    }
    assert!(greed_fails);
}

#[test]
fn the_expert_ends_a_game_that_it_is_winning() {
    let mut table = Table::erudite(&format!("CATDOGQQQQ {STUCK}"));
    assert_eq!(table.types("cat -").choice(Level::Expert), Action::Skip);
    assert_ne!(table.choice(Level::Hard), Action::Skip);
}

#[test]
fn the_keyboard_bot_hands_over_a_word_and_extends_one_handed_back() {
    let mut table = Table::english(Kind::Keyboard, "");
    assert_eq!(table.types("q w q").choice(Level::Easy), Action::Clear);
    table.act(&Action::Clear);
    assert_eq!(table.types("w e r e").choice(Level::Easy), Action::Skip);
    assert_eq!(table.types("- -").choice(Level::Easy), Action::Skip);
    assert_eq!(table.types(". s e w").choice(Level::Easy), Action::Skip);
    assert!([line("E"), line("S")].contains(&table.types("- -").choice(Level::Easy)));
}

#[test]
fn the_keyboard_bot_and_a_person_find_every_word() {
    let mut table = Table::english(Kind::Keyboard, "");
    while table.hints(0)[0] != Hint::AllFound {
        let submits = table.game.turn() == Some(0) && table.hints(0)[0] == Hint::Submit;
        table.act(&if submits { line("") } else { table.choice(Level::Medium) });
    }
    let View::Keyboard(view) = table.game.view() else { panic!() };
    assert_eq!(view.found.len(), view.total);
    assert!(view.found[..10].iter().all(|word| table.lexicon.is_common(word)));
    assert_eq!(table.choice(Level::Medium), Action::Skip);
}

#[test]
fn the_crossword_bot_knows_only_the_questions_it_is_given() {
    let mut table = Table::english(Kind::Crossword, "");
    assert_eq!(table.types("-").choice(Level::Expert), line(5));
    table.questions.clear();
    assert_eq!(table.choice(Level::Expert), Action::Skip);
}

#[test]
fn the_crossword_bot_mends_an_answer_that_it_takes_over() {
    let blocked = Arc::new(Blocklist::new(true, &["tig".into()]));
    let mut table = Table::open(Kind::Crossword, "", 2, Lexicon::new(Language::En, blocked), 1);
    let actions = table.types("5 l").bot_turn(Level::Expert);
    assert_eq!(actions[0], Action::Back);
    assert_eq!(actions[1..7], ["5", "T", "I", "G", "E", "R"].map(line));
}

#[test]
fn the_crossword_bot_stops_soon_after_the_person() {
    let start = || {
        let mut table = Table::english(Kind::Crossword, "spell=off cap=5");
        table.types("tiger t table");
        table
    };
    let mut table = start();
    assert_eq!(table.types("no").bot_turn(Level::Easy).last(), Some(&line("no")));
    assert!(table.game.is_over());

    let mut table = start();
    table.types("yes");
    for _ in 0..3 {
        table.bot_turn(Level::Easy);
        if !table.game.is_over() {
            table.types("-");
        }
    }
    assert!(table.game.is_over());
    assert_eq!([0, 1].map(|seat| table.game.score(seat)), [5, 10]);
}
