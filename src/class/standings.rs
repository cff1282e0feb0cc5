//! Points and places.

use std::cmp::Reverse;
use std::sync::Arc;

use super::sheets::Sheet;
use super::{Class, Pupil};
use crate::protocol::{Finish, Standing};

/// One pupil's rounds so far.
#[derive(Clone, Default)]
pub(super) struct PupilRecord {
    points: u32,
    score: i64,
    pub games: usize,
    pub games_alone: usize,
    pub first_moves: usize,
    pub opened_last: bool,
}

impl PupilRecord {
    pub fn merit(&self) -> (u32, i64) {
        (self.points, self.score)
    }
}

impl Class {
    /// One for each place on the roster. A win is 2 points and a tie 1. Without
    /// competition, a score is 1 point, and 2 in the round's better half.
    pub(super) fn records(&self) -> Vec<PupilRecord> {
        self.records_of(&self.sheets)
    }

    fn records_of(&self, sheets: &[Arc<Sheet>]) -> Vec<PupilRecord> {
        let mut records = vec![PupilRecord::default(); self.head.pupils.len()];
        for round in sheets.chunk_by(|one, next| one.round == next.round) {
            let mut scores: Vec<_> = round.iter().flat_map(|s| &s.marks).map(|m| m.score).collect();
            scores.sort_unstable();
            let median = scores.get(scores.len() / 2).copied().unwrap_or_default();
            for sheet in round {
                for (seat, mark) in sheet.marks.iter().enumerate() {
                    let Some(record) = records.get_mut(mark.pupil) else {
                        continue;
                    };
                    record.points += match mark.finish {
                        Finish::Won => 2,
                        Finish::Tied => 1,
                        Finish::Played if mark.score > 0 => 1 + u32::from(mark.score >= median),
                        Finish::Played | Finish::Lost | Finish::Left => 0,
                    };
                    record.score = record.score.saturating_add(mark.score);
                    record.games += 1;
                    record.games_alone += usize::from(sheet.marks.len() == 1);
                    record.first_moves += usize::from(seat == 0);
                    record.opened_last = seat == 0;
                }
            }
        }
        records
    }

    /// By points and then by total score. Equals share a place.
    pub fn standings(&self) -> Vec<Standing> {
        self.standings_of(&self.sheets)
    }

    /// The standings of the games that have ended since a Unix time, and of how many rounds those are.
    pub fn standings_since(&self, unix: i64) -> (usize, Vec<Standing>) {
        let count = self.sheets.iter().rev().take_while(|sheet| sheet.ended >= unix).count();
        let sheets = &self.sheets[self.sheets.len() - count..];
        (sheets.chunk_by(|one, next| one.round == next.round).count(), self.standings_of(sheets))
    }

    fn standings_of(&self, sheets: &[Arc<Sheet>]) -> Vec<Standing> {
        let records = self.records_of(sheets);
        let mut ranked: Vec<_> =
            self.enrolled().map(|(number, pupil)| (pupil, records[number].clone())).collect();
        ranked.sort_by_cached_key(|(pupil, record)| (Reverse(record.merit()), pupil.name.key()));
        let standing = |(pupil, record): &(&Pupil, PupilRecord)| Standing {
            place: 1 + ranked.partition_point(|(_, other)| other.merit() > record.merit()),
            name: pupil.name.clone(),
            points: record.points,
            games: record.games,
            score: record.score,
        };
        ranked.iter().map(standing).collect()
    }
}
