//! The contents of the larger events: lists, records and a class's reports.

use serde::{Deserialize, Serialize};

use super::{Material, Moved, Notice};
use crate::bots::ReviewTurn;
use crate::class::ClassCode;
use crate::ids::GameId;
use crate::people::Name;
use crate::rules::Kind;
use crate::words::files::Skipped;
use crate::words::{Language, Question, Word};

/// One page of a list.
#[derive(Clone, Debug, Serialize)]
pub struct Paged<T> {
    pub items: Vec<T>,
    pub total: usize,
    pub page: usize,
    pub pages: usize,
}

/// Which page is wanted, counting from 1, and how many items a page holds.
#[derive(Clone, Copy, Debug)]
pub struct Leaf {
    pub page: usize,
    pub size: usize,
}

impl Leaf {
    /// How many items come before this page.
    pub fn skipped(self) -> usize {
        self.page.saturating_sub(1).saturating_mul(self.size)
    }

    /// This page of a list of `total` items. Only its own items are `shown`.
    pub fn of<T, U>(
        self,
        total: usize,
        all: impl Iterator<Item = T>,
        shown: impl FnMut(T) -> Option<U>,
    ) -> Paged<U> {
        self.holding(total, all.skip(self.skipped()).take(self.size).filter_map(shown).collect())
    }

    pub fn holding<T>(self, total: usize, items: Vec<T>) -> Paged<T> {
        Paged { items, total, page: self.page, pages: total.div_ceil(self.size).max(1) }
    }
}

#[derive(Clone, Debug, Serialize)]
pub struct Lobby {
    pub name: Name,
    pub games: [Kind; Kind::ALL.len()],
    /// Those connected in the same class, or outside any.
    pub online: usize,
    /// The first few tables that wait for players.
    pub open: Vec<TableInfo>,
    pub class: Option<ClassInfo>,
}

#[derive(Clone, Debug, Serialize)]
pub struct ClassInfo {
    pub teacher: Name,
    pub round_running: bool,
    pub paused: bool,
}

#[derive(Clone, Debug, Serialize)]
pub struct Waiting {
    #[serde(flatten)]
    pub table: TableInfo,
    pub can_start: bool,
    /// The reader has no seat there.
    pub watching: bool,
    /// The first few other tables that wait for players.
    pub others: Vec<TableInfo>,
}

#[derive(Clone, Debug, Serialize)]
pub struct TableInfo {
    pub table: GameId,
    pub name: Option<String>,
    pub kind: Kind,
    pub language: Language,
    /// Those that differ from the defaults, as `name=value`.
    pub options: Vec<String>,
    pub seats: usize,
    pub players: Vec<Name>,
    pub started: bool,
}

#[derive(Clone, Debug, Serialize)]
pub struct Presence {
    pub name: Name,
    pub doing: Doing,
    pub table: Option<GameId>,
    pub ratings: Vec<Rating>,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Doing {
    Lobby,
    Waiting,
    Playing,
    Watching,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Rating {
    pub language: Language,
    pub rating: i64,
    pub deviation: i64,
    pub games: u32,
}

#[derive(Clone, Debug, Serialize)]
pub struct Anagrams {
    pub letters: Word,
    #[serde(flatten)]
    pub words: Paged<Word>,
}

#[derive(Clone, Debug, Serialize)]
pub struct PastGame {
    pub game: GameId,
    pub kind: Kind,
    pub language: Language,
    /// Unix seconds.
    pub ended: i64,
    pub players: Vec<FinalScore>,
}

#[derive(Clone, Debug, Serialize)]
pub struct FinalScore {
    pub name: Name,
    pub score: i64,
    pub won: bool,
}

#[derive(Clone, Debug, Serialize)]
pub struct Review {
    #[serde(flatten)]
    pub game: PastGame,
    #[serde(flatten)]
    pub turns: Paged<ReviewTurn>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Replay {
    #[serde(flatten)]
    pub game: PastGame,
    #[serde(flatten)]
    pub moves: Paged<Happening>,
}

/// Something that was told at a table.
#[derive(Clone, Debug, Serialize)]
#[serde(tag = "event", rename_all = "lowercase")]
pub enum Happening {
    Move(Moved),
    Notice(Notice),
}

#[derive(Clone, Debug, Serialize)]
pub struct Top {
    pub kind: Kind,
    pub language: Language,
    pub scores: Vec<Best>,
    pub words: Vec<Best>,
    pub ratings: Vec<Ranked>,
}

/// A game's score, or the points of one word.
#[derive(Clone, Debug, Serialize)]
pub struct Best {
    pub name: Name,
    pub points: i64,
    pub word: Option<Word>,
    pub game: GameId,
}

#[derive(Clone, Debug, Serialize)]
pub struct Ranked {
    pub name: Name,
    #[serde(flatten)]
    pub rating: Rating,
}

#[derive(Clone, Debug, Serialize)]
pub struct Stats {
    pub name: Name,
    pub kept: bool,
    pub ratings: Vec<Rating>,
    pub games: Vec<GameStats>,
}

#[derive(Clone, Debug, Serialize)]
pub struct GameStats {
    pub kind: Kind,
    pub language: Language,
    pub played: usize,
    pub won: usize,
    pub best_score: i64,
    pub best_word: Option<Word>,
}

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

/// What was understood of a teacher's words or questions.
#[derive(Clone, Debug, Serialize)]
pub struct Lesson {
    pub material: Material,
    pub total: usize,
    /// The first entries, of whichever kind the material has.
    pub words: Vec<Word>,
    pub questions: Vec<Question>,
    pub skipped: Vec<Skipped>,
    pub skipped_total: usize,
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
