//! Crossword's questions.

use serde::{Deserialize, Serialize};

use super::Word;

/// A question with a one-word answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Question {
    /// One line, safe to show in a terminal.
    pub text: String,
    pub answer: Word,
    /// Further accepted answers, in the language of `answer`.
    pub also: Vec<Word>,
    /// All the choices of a multiple-choice question, in order. They are shown with the text.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub choices: Vec<String>,
}
