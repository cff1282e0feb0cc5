//! What the journal holds and the other tables do not yet, sorted by game. It
//! saves reading the journal back, and is as bounded as the journal is.
//!
//! To *fold* a game is to move its entries from the journal into those tables.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use super::{GameRow, TableRow};
use crate::ids::GameId;

/// What a row of the journal takes beside its entries.
const ROW_BYTES: usize = 32;
/// Games are folded in runs of this many ids, whose rows share a few pages.
const NEIGHBOURS: u64 = 32;

#[derive(Default)]
pub struct Backlog {
    last_seq: i64,
    /// The seq and size of each row in the journal.
    rows: VecDeque<(i64, usize)>,
    bytes: usize,
    playing: FxHashMap<GameId, Changes>,
    /// The games of `playing`, each with the first row that it needs, oldest
    /// first. One that has since ended or been folded is skipped at the front.
    by_age: VecDeque<(i64, GameId)>,
    endings: Vec<Ending>,
}

/// What has happened at a table since it was last folded.
#[derive(Default)]
pub struct Changes {
    /// The first row that holds any of it.
    since: i64,
    pub table: Option<Box<TableRow>>,
    /// Each step, followed by a line feed.
    pub steps: String,
}

pub struct Ending {
    pub game: GameId,
    pub steps: String,
    /// None if the table was dropped.
    pub row: Option<Box<GameRow>>,
}

impl Backlog {
    pub fn last_seq(&self) -> i64 {
        self.last_seq
    }

    /// The oldest row that has entries in the journal.
    pub fn first_seq(&self) -> i64 {
        self.rows.front().map_or(self.last_seq + 1, |row| row.0)
    }

    pub fn journal_bytes(&self) -> usize {
        self.bytes
    }

    pub fn playing(&self) -> impl Iterator<Item = (GameId, &Changes)> {
        self.playing.iter().map(|(game, changes)| (*game, changes))
    }

    pub fn endings(&self) -> &[Ending] {
        &self.endings
    }

    pub fn begin_row(&mut self, seq: i64) {
        self.last_seq = seq;
    }

    pub fn end_row(&mut self, entry_bytes: usize) {
        let bytes = entry_bytes + ROW_BYTES;
        self.rows.push_back((self.last_seq, bytes));
        self.bytes += bytes;
    }

    pub fn set_table(&mut self, row: TableRow) {
        let changes = self.changes(row.id);
        changes.table = Some(Box::new(row));
    }

    pub fn add_step(&mut self, game: GameId, step: &str) {
        let steps = &mut self.changes(game).steps;
        steps.reserve(step.len() + 1);
        steps.push_str(step);
        steps.push('\n');
    }

    pub fn end(&mut self, game: GameId, row: Option<Box<GameRow>>) {
        let steps = self.playing.remove(&game).unwrap_or_default().steps;
        self.endings.push(Ending { game, steps, row });
    }

    /// Forgets a game whose ending was folded already.
    pub fn discard(&mut self, game: GameId) {
        self.playing.remove(&game);
    }

    pub fn take_endings(&mut self) -> Vec<Ending> {
        std::mem::take(&mut self.endings)
    }

    /// The game in play that holds on to the oldest row, and its neighbours.
    pub fn take_oldest(&mut self) -> Vec<(GameId, Changes)> {
        let Some((_, GameId(oldest))) = self.oldest() else {
            return Vec::new();
        };
        let first = oldest - oldest % NEIGHBOURS;
        let neighbours = (0..NEIGHBOURS).map(|offset| GameId(first + offset));
        neighbours.filter_map(|game| self.playing.remove_entry(&game)).collect()
    }

    fn oldest(&mut self) -> Option<(i64, GameId)> {
        let is_gone = |&mut (seq, game): &mut (i64, GameId)| {
            self.playing.get(&game).is_none_or(|changes| changes.since != seq)
        };
        while self.by_age.pop_front_if(is_gone).is_some() {}
        self.by_age.front().copied()
    }

    /// Returns the first seq that a game in play still needs, and stops
    /// counting the rows before it. The endings must have been taken.
    pub fn release_folded_rows(&mut self) -> i64 {
        debug_assert!(self.endings.is_empty());
        let needed = self.oldest().map_or(self.last_seq + 1, |(seq, _)| seq);
        let released = self.rows.partition_point(|row| row.0 < needed);
        self.bytes -= self.rows.drain(..released).map(|row| row.1).sum::<usize>();
        needed
    }

    fn changes(&mut self, game: GameId) -> &mut Changes {
        self.playing.entry(game).or_insert_with(|| {
            self.by_age.push_back((self.last_seq, game));
            Changes { since: self.last_seq, ..Changes::default() }
        })
    }
}
