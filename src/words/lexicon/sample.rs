//! Searching a sorted list of words, or an evenly spread part of it.

use std::ops::Range;

use crate::words::{LetterSet, Word};

/// Every `step`th word of a sorted list. It copies nothing.
#[derive(Clone, Copy)]
pub(super) struct Sample<'a> {
    words: &'a [Word],
    step: usize,
}

impl<'a> Sample<'a> {
    /// At most `most` of the sorted `words` that start with `prefix`.
    pub fn new(words: &'a [Word], prefix: &Word, most: usize) -> Self {
        let words = &words[words.partition_point(|word| word < prefix)..];
        let words = &words[..words.partition_point(|word| word.starts_with(prefix))];
        Sample { words, step: words.len().div_ceil(most).max(1) }
    }

    pub fn iter(self) -> impl Iterator<Item = &'a Word> {
        (0..self.len()).map(move |index| self.get(index))
    }

    /// Walks the words as if they were a trie. `prefix` is the one that the
    /// sample was made with, and `next` says which letters may follow.
    pub fn walk(
        self,
        prefix: Word,
        next: &mut dyn FnMut(&Word) -> LetterSet,
        visit: &mut dyn FnMut(Word),
    ) {
        self.walk_range(0..self.len(), prefix, next, visit);
    }

    /// Every word in `range` starts with `prefix`.
    fn walk_range(
        self,
        mut range: Range<usize>,
        prefix: Word,
        next: &mut dyn FnMut(&Word) -> LetterSet,
        visit: &mut dyn FnMut(Word),
    ) {
        let depth = prefix.len();
        if !range.is_empty() && self.get(range.start).len() == depth {
            visit(prefix);
            range.start += 1;
        }
        if range.is_empty() {
            return;
        }
        let allowed = next(&prefix);
        while !range.is_empty() {
            let letter = self.get(range.start)[depth];
            let end = self.partition_point(range.clone(), |word| word[depth] == letter);
            if let Some(longer) = prefix.with(letter).filter(|_| allowed.contains(letter)) {
                self.walk_range(range.start..end, longer, next, visit);
            }
            range.start = end;
        }
    }

    /// The first index in `range` whose word fails `test`, by binary search.
    fn partition_point(self, mut range: Range<usize>, test: impl Fn(&Word) -> bool) -> usize {
        while !range.is_empty() {
            let middle = range.start.midpoint(range.end);
            if test(self.get(middle)) {
                range.start = middle + 1;
            } else {
                range.end = middle;
            }
        }
        range.start
    }

    fn len(self) -> usize {
        self.words.len().div_ceil(self.step)
    }

    fn get(self, index: usize) -> &'a Word {
        #[cfg(test)]
        crate::words::testing::count_work();
        &self.words[index * self.step]
    }
}
