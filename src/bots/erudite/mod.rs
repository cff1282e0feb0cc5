//! Erudite's bots.

mod coach;
mod endgame;
mod expert;
mod judge;
mod keeping;
mod position;

use rand::seq::IndexedRandom;

pub(super) use coach::{hint, refund, review};

use self::judge::Judge;
use self::keeping::Keeping;
use self::position::{Move, Position};
use super::Level;
use super::review::Candidate;
use crate::rules::erudite::View;
use crate::rules::{Action, Dice, Seat};
use crate::words::Lexicon;

/// The easy bot's words are no longer than this, while it has such a word.
const EASY_LETTERS: usize = 3;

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
        Level::Medium => medium(&position, dice),
        Level::Hard => hard(&position).or_else(|| swap_worst(&position)),
        Level::Expert => Some(expert::choose(&position, dice)),
    };
    chosen.unwrap_or(Move::Skip).into()
}

fn common_words(position: &Position) -> Vec<Candidate> {
    let mut words = position.words();
    words.retain(|candidate| candidate.common);
    words
}

fn highest_scoring(mut words: Vec<Candidate>) -> Vec<Candidate> {
    let most = words.iter().map(|candidate| candidate.points).max();
    words.retain(|candidate| Some(candidate.points) == most);
    words
}

/// Any short common word, whatever it scores. It waits while no rival has a
/// common word, so as not to run up the score on a beginner who is stuck.
fn easy(position: &Position, dice: &mut Dice) -> Option<Move> {
    let mut rivals_can_play = false;
    for (_, hand) in &position.rivals {
        position.lexicon.anagrams(&hand.rack, |_, common| rivals_can_play |= common);
    }
    if !rivals_can_play {
        return None;
    }
    let mut words = common_words(position);
    let shortest = words.iter().map(|candidate| candidate.word.len()).min()?;
    words.retain(|candidate| candidate.word.len() <= EASY_LETTERS.max(shortest));
    words.choose(dice).map(|candidate| Move::Play(candidate.word))
}

/// Any of the common words that score most.
fn medium(position: &Position, dice: &mut Dice) -> Option<Move> {
    let words = highest_scoring(common_words(position));
    words.choose(dice).map(|candidate| Move::Play(candidate.word))
}

/// Of the words that score most, the one that looks best at a glance.
fn hard(position: &Position) -> Option<Move> {
    let keeping = Keeping::new(position);
    let judge = Judge::new(position, &keeping);
    let value = |candidate: &Candidate| judge.value(&position.hand.rack, &candidate.word);
    let words = highest_scoring(position.words()).into_iter();
    words.max_by(|a, b| value(a).total_cmp(&value(b))).map(|best| Move::Play(best.word))
}

/// A 50-50 of as many of the worst tiles as it may take.
fn swap_worst(position: &Position) -> Option<Move> {
    Keeping::new(position).discards(position).pop().map(Move::Swap)
}
