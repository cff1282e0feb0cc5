//! Choosing the question that opens a game.

use rand::{RngExt, SeedableRng};

use super::GameRefusal;
use crate::rules::{Deal, Dice};
use crate::words::Question;

/// Takes question `number` of the game's language, or for 0 one at random that
/// is not recent, if there is any. No question with a blocked answer is asked.
pub(super) fn choose<'a>(number: usize, deal: &Deal<'a>) -> Result<&'a Question, GameRefusal> {
    let language = deal.lexicon.language();
    let in_language = |question: &&Question| question.answer.language() == language;
    let is_fit = |question: &&Question| !deal.lexicon.is_blocked(&question.answer);
    let mut questions = deal.questions.iter().filter(in_language);
    let most = questions.clone().count();
    if most == 0 {
        return Err(GameRefusal::NoQuestions { language });
    }
    if let Some(index) = number.checked_sub(1) {
        return questions.nth(index).filter(is_fit).ok_or(GameRefusal::NoSuchQuestion { most });
    }
    let start = Dice::seed_from_u64(deal.seed).random_range(0..most);
    let mut round = questions.cycle().skip(start).take(most).filter(is_fit);
    let fresh = round.clone().find(|question| !deal.recent.contains(&topic(question)));
    fresh.or_else(|| round.next()).ok_or(GameRefusal::NoQuestions { language })
}

/// FNV-1a of the text. Topics are stored, so this must never change.
pub(super) fn topic(question: &Question) -> u32 {
    question
        .text
        .bytes()
        .fold(0x811C_9DC5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}
