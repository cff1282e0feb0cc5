//! Erudite's bots.

mod coach;
mod endgame;
mod expert;
mod keeping;
mod position;

use rand::seq::IndexedRandom;

pub(super) use coach::{hint, refund, review};

use self::keeping::Keeping;
use self::position::{Move, Position};
use super::Level;
use super::review::Candidate;
use crate::rules::erudite::View;
use crate::rules::{Action, Dice, Seat};
use crate::words::Lexicon;

/// The easy bot's words are no longer than this, while it has such a word.
const EASY_LETTERS: usize = 4;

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
        Level::Easy => easy(&position, dice),
        Level::Medium => highest(common_words(&position), dice),
        Level::Hard => highest(position.words(), dice).or_else(|| swap_worst(&position)),
        Level::Expert => Some(expert::choose(&position, dice)),
    };
    chosen.unwrap_or(Move::Skip).into()
}

fn common_words(position: &Position) -> Vec<Candidate> {
    let mut words = position.words();
    words.retain(|candidate| candidate.common);
    words
}

/// Any short common word, whatever it scores.
fn easy(position: &Position, dice: &mut Dice) -> Option<Move> {
    let mut words = common_words(position);
    let shortest = words.iter().map(|candidate| candidate.word.len()).min()?;
    words.retain(|candidate| candidate.word.len() <= EASY_LETTERS.max(shortest));
    words
        .choose(dice)
        .map(|candidate| Move::Play(candidate.word))
}

fn highest(mut words: Vec<Candidate>, dice: &mut Dice) -> Option<Move> {
    let most = words.iter().map(|candidate| candidate.points).max()?;
    words.retain(|candidate| candidate.points == most);
    words
        .choose(dice)
        .map(|candidate| Move::Play(candidate.word))
}

/// A 50-50 of as many of the worst tiles as it may take.
fn swap_worst(position: &Position) -> Option<Move> {
    Keeping::new(position)
        .discards(position)
        .pop()
        .map(Move::Swap)
}
