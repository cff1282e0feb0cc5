//! What the tests of every module need of words.

use super::Word;

pub fn word(text: &str) -> Word {
    Word::parse_any(text).unwrap()
}
