//! A whole English game of each kind, for any console whose player is Ann.

use super::{Console, assert_has};
use crate::harness::best_word;

/// Plays all three, reading the help too, and returns what was shown.
pub fn play_all(console: &mut impl Console) -> String {
    let mut shown = String::new();
    let mut ask = |line: &str, awaited: &str| {
        let answer = console.ask(line, awaited);
        shown += &answer;
        answer
    };
    ask("Ann", "Ann, your choice: ");
    for topic in ["", "commands", "options", "class", "charset"] {
        ask(&format!("/help {topic}"), "Ann, your choice: ");
    }
    erudite(&mut ask);
    keyboard(&mut ask);
    crossword(&mut ask);
    ask("/quit", "Goodbye!");
    shown
}

/// The tiles of the player on turn.
pub fn rack(board: &str) -> String {
    let row = board.lines().rfind(|row| row.starts_with("  > ")).unwrap();
    let is_tile = |cell: &&str| cell.chars().count() == 1 && cell.starts_with(char::is_uppercase);
    row.split(' ').filter(is_tile).collect()
}

fn erudite(ask: &mut impl FnMut(&str, &str) -> String) {
    let board = ask("/play erudite here=Bob", "Ann, your word: ");
    ask("/help erudite", "Ann, your word: ");
    let word = best_word(&rack(&board)).unwrap();
    let played = ask(&word.to_lowercase(), "Bob, your word: ");
    assert_has(&played, &format!("{word}: {} points", word.len()));
    // Were Enter read as two lines, this would end the game.
    assert_has(&ask("", "Ann, your word: "), "Bob skipped");
    ask("/help", "Ann, your word: ");
    assert_has(&ask("", "Your choice: "), "Ann wins");
}

fn keyboard(ask: &mut impl FnMut(&str, &str) -> String) {
    ask("/play keyboard here=Bob", "your letter: ");
    for line in ["/help keyboard", "w", "e", "r", "e"] {
        ask(line, "your letter: ");
    }
    assert_has(&ask("", "your letter: "), "WERE has 4 letters: 4 points");
    assert_has(&ask("/leave", "hoice: "), "Final score: 4");
}

fn crossword(ask: &mut impl FnMut(&str, &str) -> String) {
    ask("/play crossword question=1", "how many letters: ");
    ask("/help crossword", "how many letters: ");
    for line in ["5", "t", "i", "g", "e"] {
        ask(line, "next letter: ");
    }
    ask("r", "your letter: ");
    ask("i", "your word: ");
    assert_has(&ask("injection", "(yes/no): "), "Total: 7");
    assert_has(&ask("no", "Your choice: "), "Final score: 7");
}
