//! Players' names, and the form in which they are compared.

use std::fmt;
use std::ops::Deref;

use compact_str::{CompactString, format_compact};
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// A letter and then up to 15 letters, digits, `-` or `_`, in any script. So it
/// is safe in a terminal, in the log and in a spreadsheet's cell.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Name(CompactString);

/// A name without its case. Two names clash when their keys are equal.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct NameKey(CompactString);

/// Unicode calls these letters, yet they show as nothing.
const BLANK_LETTERS: [char; 4] = ['\u{115f}', '\u{1160}', '\u{3164}', '\u{ffa0}'];

impl Name {
    pub const MAX_CHARS: usize = 16;

    pub fn parse(text: &str) -> Option<Name> {
        let name: CompactString = text.trim().nfc().take(Name::MAX_CHARS + 1).collect();
        let starts_well = name.starts_with(|c: char| c.is_alphabetic() && !is_combining_mark(c));
        let fits = name.chars().count() <= Name::MAX_CHARS;
        (starts_well && fits && name.chars().all(is_name_char)).then_some(Name(name))
    }

    /// A name that the server made or stored.
    pub fn trusted(name: &str) -> Name {
        Name(name.into())
    }

    /// What stands in for the name of someone who has been erased.
    pub fn forgotten() -> Name {
        Name::trusted("?")
    }

    pub fn key(&self) -> NameKey {
        NameKey::of(&self.0)
    }

    /// This name, or the first of `Name2`, `Name3`... that is free.
    pub fn or_numbered(&self, is_free: impl Fn(&Name) -> bool) -> Name {
        let numbered = (2u32..).map(|number| {
            let number = number.to_string();
            let stem: String = self.0.chars().take(Name::MAX_CHARS - number.len()).collect();
            Name(format_compact!("{stem}{number}"))
        });
        std::iter::once(self.clone()).chain(numbered).find(is_free).unwrap_or_default()
    }
}

/// Whether a name, of a player or of a table, may hold this character.
pub fn is_name_char(c: char) -> bool {
    (c.is_alphanumeric() || is_combining_mark(c) || c == '-' || c == '_')
        && !BLANK_LETTERS.contains(&c)
}

impl NameKey {
    pub fn of(text: &str) -> NameKey {
        if text.is_ascii() {
            return NameKey(CompactString::from(text).to_ascii_lowercase());
        }
        // Going through upper case makes one of ß and ss, and of σ and ς.
        let folded = text.nfkc().flat_map(char::to_uppercase).flat_map(char::to_lowercase);
        NameKey(folded.map(|c| if c == 'ё' { 'е' } else { c }).collect())
    }
}

impl Deref for Name {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl Deref for NameKey {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_of_any_script_are_taken() {
        for name in ["A", "Ann-Marie_2", "Пётр", "小明", "प्रिया", "abcdefghijklmnop"]
        {
            assert_eq!(Name::parse(name).as_deref(), Some(name));
        }
    }

    #[test]
    fn other_text_is_no_name() {
        let long = "abcdefghijklmnopq";
        for text in ["", "2pac", "-a", "=A1", "Ann Lee", "a\x1b[2J", "\u{3164}", "a\u{202e}", long]
        {
            assert_eq!(Name::parse(text), None, "{text:?}");
        }
    }

    #[test]
    fn case_and_form_do_not_tell_names_apart() {
        for (one, other) in [("ANN", "ann"), ("ПЁТР", "петр"), ("Ａnn", "Ann"), ("Weiß", "WEISS")]
        {
            assert_eq!(NameKey::of(one), NameKey::of(other));
        }
    }

    #[test]
    fn a_numbered_name_still_fits() {
        let long = Name::trusted("abcdefghijklmnop");
        assert_eq!(&*long.or_numbered(|name| name.ends_with("10")), "abcdefghijklmn10");
    }
}
