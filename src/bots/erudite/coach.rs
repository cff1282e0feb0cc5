//! Erudite's hints and review.

use std::cmp::Reverse;

use super::position::{Move, Position, Trade};
use super::swap_worst;
use crate::bots::review::Candidate;
use crate::bots::{Hint, ReviewTurn};
use crate::rules::erudite::{self, View};
use crate::rules::{Fact, Outcome, Seat, Shown};
use crate::words::Lexicon;

pub(in crate::bots) fn hint(
    view: &View,
    seat: Seat,
    on_turn: bool,
    reveal: bool,
    lexicon: &Lexicon,
) -> Hint {
    let Some(mut position) = Position::new(view, seat, lexicon) else {
        return Hint::Nothing;
    };
    // Out of turn, the letter to follow will have changed.
    position.chain = view.chain.filter(|_| on_turn);
    let best = view.lesson_word(seat).or_else(|| best_to_suggest(&position).map(|best| best.word));
    let Some(word) = best else {
        return hint_without_word(&position);
    };
    let points = erudite::points(&word, position.chain);
    match word.first() {
        Some(&letter) if !reveal => Hint::Start { letter, length: word.len() },
        _ => Hint::Word { word, points },
    }
}

/// The best common word, or failing that the best of all.
fn best_to_suggest(position: &Position) -> Option<Candidate> {
    let fit = position.words().into_iter().filter(|word| position.lexicon.may_suggest(&word.word));
    fit.min_by_key(|word| Reverse((word.common, word.points)))
}

/// The bonus that best helps a rack with no word. Friend's Help is free and
/// sure, so it comes first.
fn hint_without_word(position: &Position) -> Hint {
    let trades = position.trades();
    let helpful =
        trades.filter_map(|trade| Some((best_to_suggest(&position.after(trade))?, trade)));
    match (helpful.max_by_key(|(word, _)| (word.common, word.points)), swap_worst(position)) {
        (Some((_, Trade { mine, from, theirs })), _) => {
            Hint::Friend { mine, player: from + 1, theirs }
        }
        (None, Some(Move::Swap(letters))) => Hint::Swap { letters },
        (None, _) => Hint::Skip,
    }
}

/// Reviews a word or a skip, against the rack as it stood after any bonus.
pub(in crate::bots) fn review(
    view: &View,
    seat: Seat,
    fact: &Fact,
    outcome: &Outcome,
    lexicon: &Lexicon,
) -> Option<ReviewTurn> {
    use erudite::Fact::{Skip, TimeOut};
    use erudite::Outcome::{Invalid, Word};
    let (played, points) = match (outcome, fact) {
        (&Outcome::Erudite(Word { word, points, .. }), _) => (Some(Shown::Plain(word)), points),
        (&Outcome::Erudite(Invalid { word, points, .. }), _) => (Some(word), points),
        (_, Fact::Erudite(Skip | TimeOut)) => (None, 0),
        _ => return None,
    };
    let position = Position::new(view, seat, lexicon)?;
    let (letters, chain) = (position.hand.rack, view.chain);
    let turn = ReviewTurn { letters, chain, played, points, ..ReviewTurn::default() };
    Some(turn.with_best(&position.words()))
}

/// Takes out of `turns` a penalty that was given back.
pub(in crate::bots) fn refund(outcome: &Outcome, turns: &mut [ReviewTurn]) {
    if let Outcome::Erudite(erudite::Outcome::Refund { points, seats, .. }) = outcome {
        for seat in seats.iter() {
            if let Some(turn) = turns.iter_mut().rfind(|turn| turn.seat == seat) {
                turn.points += points;
            }
        }
    }
}
