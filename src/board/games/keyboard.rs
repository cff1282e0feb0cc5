//! Keyboard Coop's screen, and where its keys are for the mouse.

use super::parts::{self, spaced, text};
use super::{Button, Cast};
use crate::board::page::{Ink, Page, args};
use crate::rules::keyboard::{GameRefusal, MIN_LETTERS, Outcome, View};
use crate::words::Letter;

/// The first key is below the heading and the frame, and inside the frame.
const FIRST_ROW: usize = 2;
const FIRST_COLUMN: usize = 4;

/// A key is three columns and a space.
const KEY_PITCH: usize = 4;

/// A button is its label, padded to this, inside `[ ` and ` ]`.
const LABEL_COLUMNS: usize = 5;
const BUTTON_GAP: usize = 2;

pub fn outcome(page: &mut Page, outcome: &Outcome, name: &str) {
    match *outcome {
        Outcome::Letter { letter } => {
            page.say("keyboard-letter", args!(name: name, letter: &*text(letter)));
        }
        Outcome::Word { word, points } => {
            page.inked(Ink::Good, |page| {
                page.say(
                    "keyboard-word",
                    args!(word: &*text(word), length: word.len(), points: points),
                );
            });
        }
        Outcome::Unknown { word } => page.say("keyboard-unknown", args!(word: &*text(word))),
        Outcome::Repeated { word } => page.say("keyboard-repeated", args!(word: &*text(word))),
        Outcome::Skip => page.say("game-skip", args!(name: name)),
        Outcome::Clear => page.say("keyboard-clear", args!(name: name)),
        Outcome::Reset => page.say("keyboard-reset", args!(name: name)),
    }
}

pub fn board(page: &mut Page, view: &View, cast: &Cast) {
    let (score, found, total) = (view.score, view.found.len(), view.total);
    let tally = page.phrase("keyboard-tally", args!(score: score, found: found, total: total));
    parts::heading(page, "title-keyboard", &tally);
    keys(page, view, cast);
    parts::score_sheet(page, cast, |_, _, _| {});
    page.gap();
    if cast.turn.is_some() {
        running(page, view, cast);
    } else {
        ended(page, view);
    }
}

fn keys(page: &mut Page, view: &View, cast: &Cast) {
    let running = cast.turn.is_some();
    let inside = inside_columns(view);
    let rule = "-".repeat(inside + 1);
    page.push("  +").push(&rule).push("+").end_line();
    for (row, keys) in view.layout.rows().into_iter().enumerate() {
        page.push("  | ");
        for &letter in keys {
            key(page, view, letter, running);
        }
        page.spaces(inside.saturating_sub(KEY_PITCH * keys.len())).push("|");
        if let Some((id, _)) = button(view, row).filter(|_| cast.buttons && running) {
            let label = page.phrase(id, None);
            page.spaces(BUTTON_GAP).push("[ ").left(&label, LABEL_COLUMNS).push(" ]");
        }
        page.end_line();
    }
    page.push("  +").push(&rule).push("+").end_line();
}

fn key(page: &mut Page, view: &View, letter: Letter, running: bool) {
    let draw = |page: &mut Page, left, right| {
        page.push_char(left).push_char(letter.to_char()).push_char(right);
    };
    match view.last.filter(|_| running) {
        Some(last) if last == letter => {
            page.inked(Ink::Strong, |page| draw(page, '[', ']'));
        }
        Some(_) if view.allowed.contains(letter) => {
            page.inked(Ink::Marked, |page| draw(page, '(', ')'));
        }
        _ => draw(page, ' ', ' '),
    }
    page.push_char(' ');
}

fn inside_columns(view: &View) -> usize {
    KEY_PITCH * view.layout.rows()[0].len()
}

/// The label and the line of the button beside a row of keys.
fn button(view: &View, row: usize) -> Option<(&'static str, &'static str)> {
    match row {
        0 => Some(("keyboard-button-enter", "")),
        2 if view.can_reset => Some(("keyboard-button-reset", "/reset")),
        _ => None,
    }
}

pub fn keypad(view: &View) -> Vec<Button> {
    let mut buttons = Vec::new();
    let beside = FIRST_COLUMN + inside_columns(view) + "|".len() + BUTTON_GAP;
    for (row, keys) in view.layout.rows().into_iter().enumerate() {
        let mut add = |start: usize, columns: usize, line| {
            buttons.push(Button { row: FIRST_ROW + row, columns: start..start + columns, line });
        };
        for (place, letter) in keys.iter().enumerate() {
            add(FIRST_COLUMN + KEY_PITCH * place, KEY_PITCH - 1, letter.to_string());
        }
        if let Some((_, line)) = button(view, row) {
            add(beside, LABEL_COLUMNS + "[  ]".len(), line.to_owned());
        }
    }
    buttons
}

fn running(page: &mut Page, view: &View, cast: &Cast) {
    parts::last_words(page, "keyboard-found", &view.found);
    if view.found.len() == view.total {
        page.say("keyboard-all-found", None);
    }
    let label = page.phrase("keyboard-letters", None);
    page.spaces(2).push(&label).spaces(1).inked(Ink::Strong, |page| {
        page.push(&text(view.word));
    });
    page.push("_").end_line();
    let id = match (cast.is_your_turn(), view.word.length()) {
        _ if cast.you.is_empty() => return parts::waiting(page, cast),
        (true, 0) => "keyboard-type-first",
        (true, ..MIN_LETTERS) => "keyboard-type-next",
        (true, _) => "keyboard-type-or-submit",
        (false, ..MIN_LETTERS) => "keyboard-wait",
        (false, _) => "keyboard-wait-or-submit",
    };
    page.say(id, None);
}

fn ended(page: &mut Page, view: &View) {
    page.inked(Ink::Good, |page| page.say("game-final-score", args!(points: view.score)));
    parts::all_words(page, "keyboard-found", &view.found);
    parts::all_words(page, "keyboard-missed", &view.missed);
    if !view.shuffled {
        page.say("keyboard-try-shuffled", None);
    }
}

pub fn refusal(page: &Page, refusal: &GameRefusal) -> String {
    let GameRefusal::NotANeighbour { letter, last, allowed } = *refusal else {
        return page.describe("keyboard", "code", refusal);
    };
    let id = if letter == last { "keyboard-same-key" } else { "keyboard-not-a-neighbour" };
    let (letter, last, allowed) = (text(letter), text(last), spaced(allowed.iter()));
    page.phrase(id, args!(letter: &*letter, last: &*last, allowed: &*allowed)).into_owned()
}
