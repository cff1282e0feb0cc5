//! What a teacher is told.

use serde::{Deserialize, Serialize};

use super::Best;
use crate::ids::GameId;
use crate::people::{ClassCode, Name};
use crate::rules::Kind;
use crate::words::Word;

/// The teacher's view.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Overview {
    pub code: ClassCode,
    /// The round that is running or was played last; 0 before the first.
    pub round: usize,
    pub kind: Option<Kind>,
    pub running: bool,
    pub minutes_left: Option<u64>,
    pub paused: bool,
    pub locked: bool,
    pub chat: bool,
    pub present: usize,
    pub tables: Vec<RoundTable>,
    /// Pupils who are here and at none of `tables`.
    pub unseated: Vec<Name>,
    /// Pupils who are not here and at none of `tables`.
    pub absent: Vec<Name>,
    pub knocking: Vec<Name>,
    pub proposed: Vec<Word>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct RoundTable {
    pub table: GameId,
    pub over: bool,
    pub players: Vec<RoundSeat>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct RoundSeat {
    pub name: Name,
    pub score: i64,
    pub away: bool,
    pub left: bool,
}

#[derive(Clone, Debug, Serialize)]
pub struct Standing {
    pub place: usize,
    pub name: Name,
    pub points: u32,
    pub games: usize,
    pub score: i64,
}

/// How a game ended for one seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Finish {
    Won,
    Tied,
    Lost,
    /// The game had no competition.
    Played,
    Left,
}

/// One pupil in one round.
#[derive(Clone, Debug)]
pub struct ResultRow {
    pub pupil: Name,
    pub round: usize,
    pub kind: Kind,
    pub score: i64,
    pub finish: Finish,
    pub words: Vec<Word>,
    pub missed: Vec<Word>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Summary {
    pub best: Vec<Best>,
    pub misspelled: Vec<Misspelling>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Misspelling {
    pub word: Word,
    pub times: usize,
}
