//! Which of a lesson's words `deal=lesson` deals.

use rand::RngExt;

use super::{GameRefusal, RACK_SIZE};
use crate::rules::{Deal, Dice, MAX_SEATS};
use crate::words::Word;

/// How many words of a lesson are looked at, evenly spread, since it may be huge.
const WORDS_CONSIDERED: usize = 500;
/// How many words a game remembers beyond those that it deals.
const WORDS_KEPT: usize = 100;

/// A word for each of [`MAX_SEATS`] racks, and then others of the lesson.
/// `in_turn` goes on from the words that earlier rounds dealt.
pub(super) fn words(deal: &Deal, in_turn: bool, dice: &mut Dice) -> Result<Vec<Word>, GameRefusal> {
    let spread = deal.lesson.iter().step_by(deal.lesson.len().div_ceil(WORDS_CONSIDERED).max(1));
    let valid: Vec<Word> = spread
        .filter(|word| word.language() == deal.lexicon.language() && !deal.lexicon.is_blocked(word))
        .copied()
        .collect();
    let fitting: Vec<&Word> =
        valid.iter().filter(|word| (2..=RACK_SIZE).contains(&word.len())).collect();
    let count = fitting.len();
    if count == 0 {
        return Err(GameRefusal::NoLessonWord);
    }
    let first = if in_turn { deal.lesson_dealt } else { dice.random_range(0..count) };
    // Each pass through the list starts one word later, so that a seat gets new ones.
    let shift = first / count;
    let dealt = (0..MAX_SEATS).map(|seat| *fitting[(first + shift + seat) % count]);
    Ok(dealt.chain(valid.iter().copied().take(WORDS_KEPT)).collect())
}
