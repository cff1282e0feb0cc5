//! A list to practise, and what comes of practising it. The lobby and the class
//! use these without knowing which game does the asking.

use crate::words::Entry;

/// The most entries that one game asks. Any further ones are left out.
pub const MAX_STUDY_ENTRIES: usize = 200;

/// What one player is to practise.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Study {
    /// The list's name, which goes with each mark.
    pub list: String,
    /// With none, the game takes some from a built-in list.
    pub entries: Vec<Entry>,
    /// Earlier wrong answers in this class: an entry's text, and what was written.
    pub slips: Vec<(String, String)>,
    /// The player gets easier tasks.
    pub support: bool,
}

/// The options that decide which [`Study`] a player gets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StudyOptions {
    /// The class's questions are wanted, even if it has words.
    pub from_questions: bool,
    /// Only the entries that the player does not know yet are wanted.
    pub missed_only: bool,
    /// The teacher reads the list out, and the marks come when the game is stopped.
    pub dictation: bool,
}

/// An answer that was marked. A copy of the right spelling is not one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Marked {
    /// As it was asked: with `flip=on`, its text is the list's clue.
    pub entry: Entry,
    /// Blocked words are stars.
    pub wrote: String,
    /// False after a hint, even if `wrote` is the right spelling.
    pub right: bool,
}

/// How far a player has got, for the teacher.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StudyProgress {
    pub done: usize,
    pub total: usize,
    /// The text of each entry that has had a wrong answer.
    pub missed: Vec<String>,
}
