//! Finding a word that may follow the chain.

use std::cell::OnceCell;

use crate::rules::crossword::View;
use crate::words::{Letter, LetterSet, Lexicon, Usage, Word};

/// The dictionary by length, sorted out on first use in one pass over it.
pub(in crate::bots) struct Links<'a> {
    lexicon: &'a Lexicon,
    by_length: OnceCell<Vec<Vec<(Word, Usage)>>>,
}

/// What a word must be, beyond what the rules ask.
#[derive(Clone, Copy)]
pub(super) struct Wish {
    /// `None` takes any letter of the chain's last word.
    pub letter: Option<Letter>,
    pub at_least: Usage,
    /// Where among the words of one length the search begins.
    pub start: usize,
}

impl<'a> Links<'a> {
    pub fn new(lexicon: &'a Lexicon) -> Self {
        Links { lexicon, by_length: OnceCell::new() }
    }

    /// A word of the first of `lengths` that has one, and the letter to choose
    /// for it.
    pub(super) fn find(
        &self,
        view: &View,
        lengths: impl IntoIterator<Item = usize>,
        wish: Wish,
    ) -> Option<(Word, Letter)> {
        let previous = view.word?.letter_set();
        let link = |&(word, usage): &(Word, Usage)| {
            let shared = || word.iter().copied().find(|&letter| previous.contains(letter));
            let letter = wish.letter.or_else(shared)?;
            let faults = || view.options.faults(&view.words, letter, &word, self.lexicon);
            (usage >= wish.at_least && faults().is_empty()).then_some((word, letter))
        };
        let mut lengths = lengths.into_iter().filter(|&length| Some(length) >= view.least);
        lengths.find_map(|length| {
            let words = self.by_length().get(length)?;
            let (before, after) = words.split_at(wish.start.checked_rem(words.len())?);
            after.iter().chain(before).find_map(link)
        })
    }

    fn by_length(&self) -> &[Vec<(Word, Usage)>] {
        self.by_length.get_or_init(|| {
            let alphabet: LetterSet = self.lexicon.language().alphabet().collect();
            let mut by_length = vec![Vec::new(); Word::MAX_LETTERS + 1];
            let file = |word: Word, usage| by_length[word.len()].push((word, usage));
            self.lexicon.walk(&Word::EMPTY, |_| alphabet, file);
            by_length
        })
    }
}

/// Every length up to `longest`: `aim` first, then the shorter, then the longer.
pub(super) fn lengths_near(aim: usize, longest: usize) -> impl Iterator<Item = usize> {
    let aim = aim.min(longest);
    (1..=aim).rev().chain(aim + 1..=longest)
}
