//! Keyboard Coop's partner, hints and review.

use std::cmp::Reverse;

use rand::seq::IndexedRandom;

use super::review::Candidate;
use super::{Hint, Level, ReviewTurn, line};
use crate::rules::keyboard::{self, MIN_LETTERS, View, points};
use crate::rules::{Action, Dice, Outcome, Shown};
use crate::words::{Letter, Lexicon, Usage, Word};

/// Presses a key toward a new word, and leaves the submitting to the person.
pub(super) fn choose(view: &View, level: Level, lexicon: &Lexicon, dice: &mut Dice) -> Action {
    let ready = is_ready(view, lexicon);
    // A finished word is left for the person to submit. If they skip, they want a longer one.
    if ready && !view.passed {
        return Action::Skip;
    }
    let weight = |target: &Candidate| match level {
        Level::Easy => 1.0 / target.points as f64,
        Level::Medium => 1.0,
        Level::Hard => target.points as f64,
        Level::Expert => (target.points as f64).powi(2),
    };
    let targets = targets(view, lexicon);
    let target = targets.choose_weighted(dice, weight).ok();
    match target.and_then(|target| next_key(view, &target.word)) {
        Some(key) => line(key),
        None if ready || view.letters.is_empty() => Action::Skip,
        None => Action::Clear,
    }
}

pub(super) fn hint(view: &View, reveal: bool, lexicon: &Lexicon) -> Hint {
    if is_ready(view, lexicon) {
        return Hint::Submit;
    }
    let targets = targets(view, lexicon);
    let best = targets.iter().min_by_key(|target| Reverse(target.points));
    match best.and_then(|target| Some((target, next_key(view, &target.word)?))) {
        Some((&Candidate { word, points, .. }, _)) if reveal => Hint::Keys { word, points },
        Some((target, letter)) => Hint::Key { letter, length: target.word.len() },
        None if view.letters.is_empty() => Hint::AllFound,
        None => Hint::DeadEnd,
    }
}

/// A submitted word, beside the best that started on the same key.
pub(super) fn review(view: &View, outcome: &Outcome, lexicon: &Lexicon) -> Option<ReviewTurn> {
    use keyboard::Outcome::{Repeated, Unknown, Word};
    let (played, points) = match *outcome {
        Outcome::Keyboard(Word { word, points }) => (Shown::Plain(word), points),
        Outcome::Keyboard(Repeated { word }) => (Shown::Plain(word), 0),
        Outcome::Keyboard(Unknown { word }) => (word, 0),
        _ => return None,
    };
    let letters = view.letters.iter().copied().take(1).collect();
    let turn = ReviewTurn { letters, played: Some(played), points, ..ReviewTurn::default() };
    Some(turn.with_best(&new_words(view, &letters, lexicon)))
}

/// Whether the letters would score if they were submitted.
fn is_ready(view: &View, lexicon: &Lexicon) -> bool {
    view.letters.len() >= MIN_LETTERS
        && lexicon.contains(&view.letters)
        && !view.found.contains(&view.letters)
}

fn next_key(view: &View, target: &Word) -> Option<Letter> {
    target.get(view.letters.len()).copied()
}

/// The new words that more keys can reach: the common ones, if there are any.
fn targets(view: &View, lexicon: &Lexicon) -> Vec<Candidate> {
    let mut words = new_words(view, &view.letters, lexicon);
    words.retain(|target| target.word != view.letters && lexicon.may_suggest(&target.word));
    if words.iter().any(|target| target.common) {
        words.retain(|target| target.common);
    }
    words
}

fn new_words(view: &View, prefix: &Word, lexicon: &Lexicon) -> Vec<Candidate> {
    let mut words = Vec::new();
    let neighbours = |word: &Word| view.layout.allowed_after(word.last().copied());
    lexicon.abridged().walk(prefix, neighbours, |word, usage| {
        if word.len() >= MIN_LETTERS && usage != Usage::Withheld && !view.found.contains(&word) {
            words.push(Candidate { word, points: points(&word), common: usage == Usage::Common });
        }
    });
    words
}
