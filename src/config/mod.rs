//! The operator's settings. Every key has a default, so no file is needed.

mod address;
mod file;
mod limits;
#[cfg(test)]
mod tests;

use std::path::PathBuf;

use serde::de::Error;
use serde::{Deserialize, Deserializer};

use crate::words::{Language, Word};

pub use address::ListenAddress;
pub use file::ConfigError;
pub use limits::{Limits, reaches};

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Config {
    #[serde(deserialize_with = "address::one_or_several")]
    pub listen: Vec<ListenAddress>,
    /// The data directory. In a file it is relative to that file.
    pub data: Option<PathBuf>,
    /// The language in which players are greeted.
    pub language: Language,
    pub block_words: bool,
    /// Blocked beside the built-in lists.
    #[serde(deserialize_with = "single_words")]
    pub blocked_words: Vec<String>,
    /// How long a game that nobody returns to is kept open. 0 is for ever.
    pub abandon_days: u32,
    /// How long a guest is remembered after their last visit. 0 is for ever.
    pub guest_days: u32,
    /// How long a class is kept after its last use. 0 is for ever.
    pub class_days: u32,
    pub limits: Limits,
}

impl Default for Config {
    fn default() -> Self {
        Config {
            listen: vec![ListenAddress::Everywhere { port: 4000 }],
            data: None,
            language: Language::En,
            block_words: true,
            blocked_words: Vec::new(),
            abandon_days: 30,
            guest_days: 30,
            class_days: 180,
            limits: Limits::default(),
        }
    }
}

impl Config {
    /// Every key and its value in force, with limits as `limits.KEY`.
    pub fn entries(&self) -> Vec<(String, String)> {
        let listen: Vec<_> = self.listen.iter().map(ToString::to_string).collect();
        let data = self.data.as_ref().map(|path| path.display().to_string());
        let general = [
            ("listen", listen.join(", ")),
            ("data", data.unwrap_or_default()),
            ("language", self.language.code().to_owned()),
            ("block_words", self.block_words.to_string()),
            ("blocked_words", self.blocked_words.join(", ")),
            ("abandon_days", self.abandon_days.to_string()),
            ("guest_days", self.guest_days.to_string()),
            ("class_days", self.class_days.to_string()),
        ];
        let general = general.map(|(key, value)| (key.to_owned(), value));
        let limits = self.limits.entries();
        let limits = limits.map(|(key, value)| (format!("limits.{key}"), value.to_string()));
        general.into_iter().chain(limits).collect()
    }
}

/// Only whole words are ever matched, so any other entry would block nothing.
fn single_words<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<String>, D::Error> {
    let words = Vec::<String>::deserialize(deserializer)?;
    match words.iter().find(|word| Word::parse_any(word).is_err()) {
        Some(entry) => {
            Err(D::Error::custom(format!("{entry:?} is not one English or Russian word")))
        }
        None => Ok(words),
    }
}
