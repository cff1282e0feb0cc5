//! Words that are never valid, and never shown to others.

use unicode_normalization::UnicodeNormalization;

use super::compiled::{Compiled, Listing};
use super::{Word, WordSet};

/// The blocked words of both languages. Only whole words match.
#[derive(Debug)]
pub struct Blocklist {
    use_built_in: bool,
    extra: WordSet,
}

impl Blocklist {
    pub fn built_in() -> Self {
        Blocklist::new(true, &[])
    }

    /// An entry of `extra` that is not a single word matches nothing.
    pub fn new(use_built_in: bool, extra: &[String]) -> Self {
        let words = extra.iter().filter_map(|text| Word::parse_any(text).ok());
        Blocklist { use_built_in, extra: words.collect::<Vec<_>>().into() }
    }

    pub fn contains(&self, word: &Word) -> bool {
        self.blocks(word, Compiled::of(word.language()).look_up(word))
    }

    /// [`Blocklist::contains`], for a word that has been looked up already.
    pub(super) fn blocks(&self, word: &Word, listing: Listing) -> bool {
        (self.use_built_in && listing.is_blocked()) || self.extra.contains(word)
    }

    /// The text in NFC, with an asterisk for each letter of a blocked word.
    pub fn mask(&self, text: &str) -> String {
        let chars: Vec<char> = text.nfc().collect();
        chars
            .chunk_by(|a, b| a.is_alphabetic() == b.is_alphabetic())
            .map(|run| match String::from_iter(run) {
                text if self.contains_text(&text) => "*".repeat(run.len()),
                text => text,
            })
            .collect()
    }

    /// Whether the name, or a part of it between digits and signs, is blocked.
    pub fn forbids_name(&self, name: &str) -> bool {
        let name: String = name.nfc().collect();
        name.split(|c: char| !c.is_alphabetic()).any(|part| self.contains_text(part))
    }

    fn contains_text(&self, text: &str) -> bool {
        Word::parse_any(text).is_ok_and(|word| self.contains(&word))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn animals() -> Blocklist {
        Blocklist::new(false, &["cat".into(), "ЁЖ".into(), "попугай".into()])
    }

    #[test]
    fn only_whole_words_are_masked() {
        assert_eq!(
            animals().mask("CaT, cats, scat; cat5 еж Е\u{308}ж попугаи\u{306}!"),
            "***, cats, scat; ***5 ** ** *******!"
        );
    }

    #[test]
    fn a_name_is_judged_by_its_parts() {
        for name in ["Cat", "big_cat", "cat-7", "2Ёж2"] {
            assert!(animals().forbids_name(name), "{name}");
        }
        for name in ["Catherine", "Ca_T", "Серёжа"] {
            assert!(!animals().forbids_name(name), "{name}");
        }
    }
}
