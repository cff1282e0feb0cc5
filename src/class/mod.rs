//! A class: its roster, lesson, rounds and standings. It returns seatings and
//! policies, and leaves tables and connections to the lobby.

mod lesson;
mod pairing;
mod results;
mod roster;
mod round;
mod standings;
mod summary;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use lesson::{Lesson, Source};
pub use roster::{Pupil, PupilNo};
pub use round::Running;

use crate::ids::{ClassId, PersonId};
use crate::people::{ClassCode, Name, Person};
use crate::records::{self, ClassRow, Record, SavedClass};
use crate::rules::Kind;
use crate::session::Policy;
use crate::words::{Language, WordSet};
use lesson::Proposal;
use results::Sheet;

/// For a game that pupils start by themselves.
pub const FREE_PLAY: Policy = Policy { supervised: true, graded: false };
/// For a game of a round.
pub const ROUND: Policy = Policy { supervised: true, graded: true };

const LESSON_KEY: &str = "lesson";

pub struct Class {
    pub id: ClassId,
    pub code: ClassCode,
    pub head: Head,
    lesson: Lesson,
    /// The words that the teacher accepted, as a lexicon takes them.
    accepted: Arc<WordSet>,
    /// One for each finished game of a round.
    sheets: Vec<Sheet>,
    /// The parts that have changed since [`Class::take_records`].
    unsaved: Vec<Record>,
}

/// The part of a class that is saved whole at each change. This is a stored format.
#[derive(Serialize, Deserialize)]
pub struct Head {
    pub teacher: PersonId,
    pub teacher_name: Name,
    /// The teacher's, for the exported file.
    pub language: Language,
    pub locked: bool,
    pub chat: bool,
    pub paused: bool,
    /// Only its results are left.
    pub ended: bool,
    pupils: Vec<Pupil>,
    /// The game of each round so far.
    rounds: Vec<Kind>,
    running: Option<Running>,
    /// Tables that the teacher set for the next round.
    fixed: Vec<Vec<PupilNo>>,
    proposals: Vec<Proposal>,
    accepted: WordSet,
}

impl Class {
    pub fn new(id: ClassId, code: ClassCode, teacher: &Person, language: Language) -> Class {
        let head = Head {
            teacher: teacher.id,
            teacher_name: teacher.name.clone(),
            language,
            locked: false,
            chat: false,
            paused: false,
            ended: false,
            pupils: Vec::new(),
            rounds: Vec::new(),
            running: None,
            fixed: Vec::new(),
            proposals: Vec::new(),
            accepted: WordSet::default(),
        };
        Class::from_head(id, code, head)
    }

    fn from_head(id: ClassId, code: ClassCode, head: Head) -> Class {
        let accepted = Arc::new(head.accepted.clone());
        Class {
            id,
            code,
            head,
            lesson: Lesson::default(),
            accepted,
            sheets: Vec::new(),
            unsaved: Vec::new(),
        }
    }

    /// None if it can't be read.
    pub fn restore(saved: &SavedClass) -> Option<Class> {
        let row = &saved.row;
        let mut class = Class::from_head(row.id, ClassCode(row.code), records::decode(&row.body)?);
        for (key, body) in &saved.parts {
            match key.as_str() {
                LESSON_KEY => class.lesson = records::decode(body)?,
                _ => class.sheets.push(records::decode(body)?),
            }
        }
        Some(class)
    }

    /// The record of the head, as of a Unix time.
    pub fn record(&self, used: i64) -> Record {
        Record::Class(ClassRow {
            id: self.id,
            code: self.code.0,
            in_round: self.head.running.is_some(),
            used,
            body: records::encode(&self.head),
        })
    }

    /// What to save after a change: the head, and the parts that changed.
    pub fn take_records(&mut self, unix: i64) -> impl Iterator<Item = Record> {
        std::iter::once(self.record(unix)).chain(self.unsaved.drain(..))
    }

    fn part(&self, key: String, body: &impl Serialize) -> Record {
        Record::ClassPart { class: self.id, key, body: records::encode(body) }
    }
}
