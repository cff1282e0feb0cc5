//! What the tests of every module need of words.

use std::cell::Cell;
use std::sync::{Arc, LazyLock};

use super::{Language, Word, WordSet};

pub fn word(text: &str) -> Word {
    Word::parse_any(text).unwrap()
}

thread_local! {
    static WORK: Cell<usize> = const { Cell::new(0) };
}

pub(super) fn count_work() {
    WORK.set(WORK.get() + 1);
}

/// How many times a lexicon looked at a word during `task`.
pub fn work_of<T>(task: impl FnOnce() -> T) -> usize {
    let before = WORK.get();
    task();
    WORK.get() - before
}

/// Made-up English words of seven letters, as many as fit in a file of 16 MiB.
pub fn huge_list() -> Arc<WordSet> {
    const WORDS: u64 = (16 << 20) / 8;
    static LIST: LazyLock<Arc<WordSet>> = LazyLock::new(|| {
        // A word is a number written in base 26.
        let weights = [6, 5, 4, 3, 2, 1, 0].map(|power| 26u64.pow(power));
        let spell = |number: u64| -> Word {
            weights.iter().map(|weight| Language::En.letter((number / weight % 26) as u8)).collect()
        };
        let step = 26u64.pow(7) / WORDS;
        Arc::new((0..WORDS).map(|index| spell(index * step)).collect::<Vec<_>>().into())
    });
    LIST.clone()
}
