//! Questions about what the core does not hold in memory, and their answers.

use std::sync::Arc;

use super::{
    AnswerRow, ClassRow, CodeHash, GameRow, HighScore, PersonRow, RatingRow, SavedClass, Tally,
};
use crate::ids::{ClassId, GameId, PersonId};
use crate::words::{Language, Word};

/// A question whose answer has a type of its own.
pub trait Lookup: Into<Query> {
    type Answer;

    /// None if the store could not be read.
    fn answer(found: &Found) -> Option<&Self::Answer>;
}

/// Makes a [`Lookup`] of each question, and the two enums that carry them to
/// the store and back.
macro_rules! queries {
    ($($(#[$doc:meta])* $name:ident { $($field:ident: $type:ty),* } -> $answer:ty;)*) => {
        #[derive(Clone, Debug, PartialEq)]
        pub enum Query {
            $($name($name),)*
        }

        #[derive(Clone, Debug, PartialEq)]
        pub enum Found {
            $($name($answer),)*
            /// The query failed. The cause is in the log.
            Unreadable,
        }

        $(
            $(#[$doc])*
            #[derive(Clone, Debug, PartialEq)]
            pub struct $name {
                $(pub $field: $type,)*
            }

            impl From<$name> for Query {
                fn from(query: $name) -> Query {
                    Query::$name(query)
                }
            }

            impl Lookup for $name {
                type Answer = $answer;

                fn answer(found: &Found) -> Option<&$answer> {
                    if let Found::$name(answer) = found { Some(answer) } else { None }
                }
            }
        )*
    };
}

queries! {
    /// Which of these names are kept, and by whom.
    Keepers { name_keys: Vec<String> } -> Vec<(String, PersonId)>;
    /// How full the store is, and whether a class has this code.
    Totals { class_code: u32 } -> Counts;
    People { whose: Whose } -> Matches;
    Class { code: u32 } -> Option<SavedClass>;
    /// The class that a projector's code is for.
    Screen { code: CodeHash } -> Option<SavedClass>;
    /// The classes that a person teaches, oldest first.
    Teaching { person: PersonId } -> Vec<ClassRow>;
    /// The latest classes that a person has been in.
    Memberships { person: PersonId } -> Vec<SavedClass>;
    /// The saved lists of these people, and the one of this name.
    Lists { people: Vec<PersonId>, name: Option<String> } -> SavedLists;
    /// A class's answers or one pupil's, grouped by pupil, oldest first.
    Answers { class: ClassId, pupil: Option<usize> } -> Arc<[AnswerRow]>;
    /// A class's latest wrong answers: each entry's text, and what was written.
    Slips { class: ClassId } -> Vec<(String, String)>;
    /// A person's finished games, newest first.
    History { person: PersonId, skip: usize, take: usize } -> PastGames;
    /// A finished game and its steps.
    Game { id: GameId } -> Option<(GameRow, Vec<String>)>;
    Top { kind: String, language: Language, take: usize } -> HighScores;
    /// A name stands for the person who keeps it.
    Stats { whose: Whose } -> Option<(PersonRow, Vec<Tally>)>;
    /// Words and how often each was voted in, the most wanted first.
    Proposals {} -> Vec<(Word, u32)>;
}

#[derive(Clone, Debug, PartialEq)]
pub enum Whose {
    Id(PersonId),
    Code(CodeHash),
    NameKey(String),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Counts {
    pub kept_names: usize,
    pub classes: usize,
    pub code_taken: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Matches {
    /// At most 20, most recently seen first.
    pub people: Vec<PersonRow>,
    /// The class of the first.
    pub class: Option<SavedClass>,
    /// Someone else keeps the name of the first.
    pub name_reserved: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PastGames {
    pub games: Vec<GameRow>,
    pub total: usize,
}

/// Best first, from seats that count, with each person once in a list.
#[derive(Clone, Debug, PartialEq)]
pub struct HighScores {
    pub scores: Vec<HighScore>,
    pub words: Vec<HighScore>,
    pub ratings: Vec<(String, RatingRow)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SavedLists {
    pub names: Vec<String>,
    pub body: Option<Arc<str>>,
}
