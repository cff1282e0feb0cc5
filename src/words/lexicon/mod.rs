//! The words that are valid at one table.

use std::fmt;
use std::sync::Arc;

use super::compiled::{Compiled, Listing};
use super::layout::RACK_LETTERS;
use super::letter_counts::LetterCounts;
use super::{Blocklist, Language, Letter, LetterSet, Word, WordSet};

/// Almost any shorter run of letters is one slip from some word.
const SHORTEST_MISSPELLING: usize = 4;

/// The built-in dictionary of one language and any extra words, less those
/// that are blocked. It is cheap to clone.
#[derive(Clone)]
pub struct Lexicon {
    language: Language,
    blocked: Arc<Blocklist>,
    extras: Vec<Arc<WordSet>>,
}

/// How readily a valid word is offered to a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Usage {
    /// Valid only because the built-in blocklist is off. Never offer it.
    Withheld,
    Rare,
    /// On the list of common words, or an extra word.
    Common,
}

impl Lexicon {
    pub fn new(language: Language, blocked: Arc<Blocklist>) -> Self {
        Lexicon { language, blocked, extras: Vec::new() }
    }

    /// The dictionary as it ships.
    pub fn plain(language: Language) -> Self {
        Lexicon::new(language, Arc::new(Blocklist::built_in()))
    }

    /// Adds the words of `extra` that are in this language.
    pub fn with(mut self, extra: Arc<WordSet>) -> Self {
        if !extra.words().is_empty() {
            self.extras.push(extra);
        }
        self
    }

    pub fn language(&self) -> Language {
        self.language
    }

    pub fn contains(&self, word: &Word) -> bool {
        self.usage(word).is_some()
    }

    #[cfg(test)]
    pub fn is_common(&self, word: &Word) -> bool {
        self.usage(word) == Some(Usage::Common)
    }

    pub fn is_blocked(&self, word: &Word) -> bool {
        self.blocked.contains(word)
    }

    /// `None` for a word that is not valid.
    pub fn usage(&self, word: &Word) -> Option<Usage> {
        self.judge(word, self.built_in().look_up(word))
    }

    /// Visits once each valid word that starts with `prefix`, itself included,
    /// and goes on by allowed letters. `next` is given the letters so far,
    /// perhaps none, and says which may follow. Built-in words come first, in
    /// alphabetical order, and then those of each extra set.
    pub fn walk(
        &self,
        prefix: &Word,
        mut next: impl FnMut(&Word) -> LetterSet,
        mut visit: impl FnMut(Word, Usage),
    ) {
        self.built_in().walk(prefix, &mut next, &mut |word, listing| {
            if let Some(usage) = self.judge(&word, listing) {
                visit(word, usage);
            }
        });
        self.walk_extras(prefix, &mut next, &mut visit);
    }

    /// Visits once each word that `letters` can spell, and says whether it is
    /// common. Withheld words are left out. Ten letters take microseconds, and
    /// no letters take longer than one pass over the words.
    pub fn anagrams(&self, letters: &Word, mut visit: impl FnMut(Word, bool)) {
        if letters.language() != self.language {
            return;
        }
        let available = LetterCounts::of(letters);
        let mut unused = |word: &Word| available.left_after(word);
        let mut offer = |word, usage| {
            if usage != Usage::Withheld {
                visit(word, usage == Usage::Common);
            }
        };
        if letters.len() > RACK_LETTERS {
            return self.walk(&Word::EMPTY, unused, offer);
        }
        self.built_in().anagrams(available, &mut |word, listing| {
            if let Some(usage) = self.judge(&word, listing) {
                offer(word, usage);
            }
        });
        self.walk_extras(&Word::EMPTY, &mut unused, &mut offer);
    }

    /// The common word that one slip would turn into `word`: a letter added,
    /// dropped or changed, or two swapped. A valid word has none.
    pub fn nearest(&self, word: &Word) -> Option<Word> {
        if word.len() < SHORTEST_MISSPELLING || self.contains(word) {
            return None;
        }
        let splice = |from: usize, to: usize, middle: &[Letter]| -> Word {
            word[..from].iter().chain(middle).chain(&word[to..]).copied().collect()
        };
        let letters = || self.language.alphabet();
        let swapped = (1..word.len()).map(|at| splice(at - 1, at + 1, &[word[at], word[at - 1]]));
        let added = (0..=word.len()).flat_map(|at| letters().map(move |l| splice(at, at, &[l])));
        let changed =
            (0..word.len()).flat_map(|at| letters().map(move |l| splice(at, at + 1, &[l])));
        let dropped = (0..word.len()).map(|at| splice(at, at + 1, &[]));
        let mut edits = swapped.chain(added).chain(changed).chain(dropped);
        edits.find(|edit| self.usage(edit) == Some(Usage::Common))
    }

    fn built_in(&self) -> &'static Compiled {
        Compiled::of(self.language)
    }

    fn judge(&self, word: &Word, listing: Listing) -> Option<Usage> {
        let is_extra = || {
            word.len() > 1
                && word.language() == self.language
                && self.extras.iter().any(|extra| extra.contains(word))
        };
        let usage = if (listing.is_word() && listing.is_common()) || is_extra() {
            Usage::Common
        } else if listing.is_word() {
            Usage::Rare
        } else {
            return None;
        };
        if self.blocked.blocks(word, listing) {
            None
        } else if listing.is_blocked() {
            Some(Usage::Withheld)
        } else {
            Some(usage)
        }
    }

    /// The part of a walk that only the extra sets can give.
    fn walk_extras(
        &self,
        prefix: &Word,
        next: &mut dyn FnMut(&Word) -> LetterSet,
        visit: &mut dyn FnMut(Word, Usage),
    ) {
        for (number, extra) in self.extras.iter().enumerate() {
            let words = extra.words();
            let words = &words[words.partition_point(|word| word < prefix)..];
            let words = &words[..words.partition_point(|word| word.starts_with(prefix))];
            walk_sorted(words, *prefix, next, &mut |word| {
                let listing = self.built_in().look_up(&word);
                let mut earlier = self.extras.iter().take(number);
                let seen = listing.is_word() || earlier.any(|set| set.contains(&word));
                if let Some(usage) = self.judge(&word, listing).filter(|_| !seen) {
                    visit(word, usage);
                }
            });
        }
    }
}

/// Walks sorted words, which all start with `prefix`, as if they were a trie.
fn walk_sorted(
    mut words: &[Word],
    prefix: Word,
    next: &mut dyn FnMut(&Word) -> LetterSet,
    visit: &mut dyn FnMut(Word),
) {
    if words.first() == Some(&prefix) {
        visit(prefix);
        words = &words[1..];
    }
    if words.is_empty() {
        return;
    }
    let depth = prefix.len();
    for letter in next(&prefix).iter() {
        words = &words[words.partition_point(|word| word[depth] < letter)..];
        let branch = &words[..words.partition_point(|word| word[depth] == letter)];
        if let Some(longer) = prefix.with(letter).filter(|_| !branch.is_empty()) {
            walk_sorted(branch, longer, next, visit);
        }
    }
}

impl fmt::Debug for Lexicon {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Lexicon({})", self.language.code())
    }
}

#[cfg(test)]
mod tests;
