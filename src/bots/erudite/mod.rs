//! Erudite's bots.

mod coach;
mod endgame;
mod expert;
mod gentle;
mod judge;
mod position;
mod rack_value;

pub(super) use coach::{hint, refund, review};

use self::judge::Judge;
use self::position::{Move, Position};
use self::rack_value::RackValue;
use super::Level;
use super::review::Candidate;
use crate::rules::erudite::View;
use crate::rules::{Action, Dice, Seat};
use crate::words::Lexicon;

pub(super) fn choose(
    view: &View,
    seat: Seat,
    level: Level,
    lexicon: &Lexicon,
    dice: &mut Dice,
) -> Action {
    let Some(position) = Position::new(view, seat, lexicon) else {
        return Action::Skip;
    };
    let chosen = match level {
        Level::Easy => gentle::easy(&position, dice),
        Level::Medium => gentle::medium(&position, dice),
        Level::Hard => hard(&position).or_else(|| swap_worst(&position)),
        Level::Expert => Some(expert::choose(&position, dice)),
    };
    chosen.unwrap_or(Move::Skip).into()
}

fn highest_scoring(mut words: Vec<Candidate>) -> Vec<Candidate> {
    let most = words.iter().map(|candidate| candidate.points).max();
    words.retain(|candidate| Some(candidate.points) == most);
    words
}

/// Of the words that score most, the one that [`Judge`] values highest.
fn hard(position: &Position) -> Option<Move> {
    let rack_value = RackValue::new(position);
    let judge = Judge::new(position, &rack_value);
    let value = |candidate: &Candidate| judge.value(&position.hand.rack, &candidate.word);
    let words = highest_scoring(position.words()).into_iter();
    words.max_by(|a, b| value(a).total_cmp(&value(b))).map(|best| Move::Play(best.word))
}

/// A 50-50 of as many of the worst tiles as it may take.
fn swap_worst(position: &Position) -> Option<Move> {
    RackValue::new(position).discards(position).pop().map(Move::Swap)
}
