//! One entry of a lesson.

use serde::{Deserialize, Serialize};

/// A word or an answer as the teacher wrote it, with what goes with it. This is
/// a stored format.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Entry {
    /// In NFC, with its capitals, accents, spaces, apostrophes and hyphens.
    pub text: String,
    /// Its question, meaning, translation or sentence with a gap.
    pub clue: Option<String>,
    /// Further accepted answers.
    pub also: Vec<String>,
    /// All the choices of a multiple-choice question, in order.
    pub choices: Vec<String>,
}
