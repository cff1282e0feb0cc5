//! A multiset of letters, such as a rack's.

use super::{ByLetter, Letter, LetterSet};

/// Letters of one alphabet, each as often as it was put in.
#[derive(Clone, Copy, Default)]
pub struct LetterCounts {
    counts: ByLetter<u8>,
    letters: LetterSet,
}

impl LetterCounts {
    pub fn of(letters: &[Letter]) -> LetterCounts {
        let mut available = LetterCounts::default();
        letters.iter().for_each(|&letter| available.put(letter));
        available
    }

    pub fn letters(&self) -> LetterSet {
        self.letters
    }

    pub fn put(&mut self, letter: Letter) {
        let count = &mut self.counts[letter];
        *count = count.saturating_add(1);
        self.letters.insert(letter);
    }

    pub fn take(&mut self, letter: Letter) {
        let count = &mut self.counts[letter];
        *count = count.saturating_sub(1);
        if *count == 0 {
            self.letters.remove(letter);
        }
    }

    /// The letters that remain once `used` is spelled, and how many of its
    /// letters were not available.
    pub fn left_after(mut self, used: &[Letter]) -> (LetterSet, usize) {
        let mut missing = 0;
        for &letter in used {
            missing += usize::from(!self.letters.contains(letter));
            self.take(letter);
        }
        (self.letters, missing)
    }
}
