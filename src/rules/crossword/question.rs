//! Choosing the question that opens a game.

use std::borrow::Cow;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::{GameRefusal, Options};
use crate::rules::{Deal, Dice};
use crate::words::{Question, Word};

/// Of a longer set only this many questions are looked at, evenly spread.
const QUESTIONS_CONSIDERED: usize = 2000;

/// Takes the numbered question of the game's language, or else one at random that
/// is not recent, if there is any. No question with a blocked answer is asked.
pub(super) fn choose<'a>(options: Options, deal: &Deal<'a>) -> Result<Question, GameRefusal> {
    let language = deal.lexicon.language();
    let asked = |question| {
        let asked =
            if options.flip { Cow::Owned(flipped(question)?) } else { Cow::Borrowed(question) };
        (asked.answer.language() == language).then_some(asked)
    };
    let is_fit = |question: &Cow<Question>| !deal.lexicon.is_blocked(&question.answer);
    let mut dice = Dice::seed_from_u64(deal.seed);
    let step = deal.questions.len().div_ceil(QUESTIONS_CONSIDERED).max(1);
    // Each is drawn afresh, or a set whose languages alternate could give only one of them.
    let one_of = |run: &'a [Question]| if step > 1 { run.choose(&mut dice) } else { run.first() };
    let questions: Vec<_> =
        deal.questions.chunks(step).filter_map(one_of).filter_map(asked).collect();
    if questions.is_empty() {
        return Err(GameRefusal::NoQuestions { language });
    }
    let chosen = if let Some(index) = (options.question as usize).checked_sub(1) {
        // A long set is numbered as a whole, since its languages are not counted.
        let (numbered, most) = match step {
            1 => (questions.get(index).cloned(), questions.len()),
            _ => (deal.questions.get(index).and_then(asked), deal.questions.len()),
        };
        numbered.filter(is_fit).ok_or(GameRefusal::NoSuchQuestion { most })?
    } else {
        let (before, after) = questions.split_at(dice.random_range(0..questions.len()));
        let mut fit = after.iter().chain(before).filter(|question| is_fit(question));
        let fresh = fit.clone().find(|question| !deal.recent.contains(&topic(question)));
        fresh.or_else(|| fit.next()).ok_or(GameRefusal::NoQuestions { language })?.clone()
    };
    Ok(chosen.into_owned())
}

/// The question the other way about, if its text is one word, or several with commas between.
pub(super) fn flipped(question: &Question) -> Option<Question> {
    let words = question.text.split([',', ';', '/']).map(|part| Word::parse_any(part).ok());
    let mut words = words.collect::<Option<Vec<Word>>>()?.into_iter();
    let answer = words.next().filter(|_| question.choices.is_empty())?;
    Some(Question {
        text: question.answer.to_string(),
        answer,
        also: words.filter(|word| word.language() == answer.language()).collect(),
        choices: Vec::new(),
    })
}

/// FNV-1a of the text. Topics are stored, so this must never change.
pub(super) fn topic(question: &Question) -> u32 {
    question
        .text
        .bytes()
        .fold(0x811C_9DC5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}
