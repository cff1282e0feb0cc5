//! Letters to spell with.

use super::{Letter, LetterSet};

/// Letters of one alphabet, each as often as it was put in.
#[derive(Clone, Copy, Default)]
pub struct LetterCounts {
    counts: [u8; 32],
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
        let count = &mut self.counts[letter.index()];
        *count = count.saturating_add(1);
        self.letters.insert(letter);
    }

    pub fn take(&mut self, letter: Letter) {
        let count = &mut self.counts[letter.index()];
        *count = count.saturating_sub(1);
        if *count == 0 {
            self.letters.remove(letter);
        }
    }

    /// The letters of which one is left once `used` is spelled.
    pub fn left_after(mut self, used: &[Letter]) -> LetterSet {
        used.iter().for_each(|&letter| self.take(letter));
        self.letters
    }
}
