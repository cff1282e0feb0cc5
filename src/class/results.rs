//! What a class's finished games add up to.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::pairing::Meetings;
use super::{Class, Pupil, PupilNo};
use crate::ids::GameId;
use crate::people::Name;
use crate::protocol::{
    Best, Finish, Misspelling, ResultRow, RoundSeat, RoundTable, Standing, Summary,
};
use crate::rules::{Kind, Played, Verdict};
use crate::session::SeatResult;
use crate::store::Record;
use crate::words::Word;

/// How many words of each sort are kept for one pupil in one game.
const MAX_WORDS: usize = 100;
const SUMMARY_LENGTH: usize = 8;

/// One finished game of a round. This is a stored format.
#[derive(Serialize, Deserialize)]
pub(super) struct Sheet {
    round: usize,
    game: GameId,
    /// In the order of play.
    marks: Vec<Mark>,
    bots: Vec<(Name, i64)>,
}

#[derive(Serialize, Deserialize)]
struct Mark {
    pupil: PupilNo,
    score: i64,
    finish: Finish,
    words: Vec<(Word, i64)>,
    /// Words that did not score, and whether the dictionary lacked each.
    missed: Vec<(Word, bool)>,
}

impl Mark {
    fn of((&pupil, seat): (&PupilNo, &SeatResult)) -> Mark {
        let (good, bad): (Vec<&Played>, Vec<_>) =
            seat.words.iter().partition(|played| played.verdict == Verdict::Good);
        let words = good.iter().map(|played| (played.word, played.points));
        let missed = bad.iter().map(|played| (played.word, played.verdict == Verdict::Unknown));
        Mark {
            pupil,
            score: seat.score,
            finish: seat.finish,
            words: words.take(MAX_WORDS).collect(),
            missed: missed.take(MAX_WORDS).collect(),
        }
    }
}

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
    /// Writes down a game of this round, whose first seats were these pupils'.
    pub fn mark(&mut self, game: GameId, pupils: &[PupilNo], seats: &[SeatResult]) -> Record {
        let mut marks: Vec<_> = pupils.iter().zip(seats).map(Mark::of).collect();
        // A Crossword that never got past its question has no winner, so no losers.
        if !seats.iter().any(|seat| matches!(seat.finish, Finish::Won | Finish::Tied)) {
            for mark in marks.iter_mut().filter(|mark| mark.finish == Finish::Lost) {
                mark.finish = Finish::Played;
            }
        }
        let bots = seats.iter().filter(|seat| seat.person.is_none());
        let sheet = Sheet {
            round: self.round(),
            game,
            marks,
            bots: bots.map(|seat| (seat.name.clone(), seat.score)).collect(),
        };
        let record = self.part(format!("game {game}"), &sheet);
        self.sheets.push(sheet);
        record
    }

    fn marks(&self) -> impl Iterator<Item = (&Sheet, &Mark)> {
        self.sheets.iter().flat_map(|sheet| sheet.marks.iter().map(move |mark| (sheet, mark)))
    }

    fn latest_sheets(&self) -> impl Iterator<Item = &Sheet> {
        self.sheets.iter().rev().take_while(|sheet| sheet.round == self.round())
    }

    /// Whether the pupil had a game in the latest round, and it is over.
    pub fn has_finished(&self, pupil: PupilNo) -> bool {
        self.latest_sheets().any(|sheet| sheet.marks.iter().any(|mark| mark.pupil == pupil))
    }

    pub fn latest_kind(&self) -> Option<Kind> {
        self.head.rounds.last().copied()
    }

    /// The finished tables of the latest round.
    pub fn finished_tables(
        &self,
        is_away: impl Fn(&Pupil) -> bool,
    ) -> impl Iterator<Item = RoundTable> {
        self.latest_sheets().map(move |sheet| {
            let pupils = sheet.marks.iter().map(|mark| RoundSeat {
                name: self.name_of(mark.pupil),
                score: mark.score,
                away: self.pupil(mark.pupil).is_some_and(&is_away),
                left: mark.finish == Finish::Left,
            });
            let bots = sheet.bots.iter().map(|(name, score)| RoundSeat {
                name: name.clone(),
                score: *score,
                away: false,
                left: false,
            });
            RoundTable { table: sheet.game, over: true, players: pupils.chain(bots).collect() }
        })
    }

    pub(super) fn meetings(&self) -> Meetings {
        let mut met = Meetings::default();
        for sheet in &self.sheets {
            met.add(&sheet.marks.iter().map(|mark| mark.pupil).collect::<Vec<_>>());
        }
        met
    }

    /// One for each place on the roster. A win is 2 points and a tie 1. Without
    /// competition, a score is 1 point, and 2 in the round's better half.
    pub(super) fn records(&self) -> Vec<PupilRecord> {
        let mut records = vec![PupilRecord::default(); self.head.pupils.len()];
        for round in self.sheets.chunk_by(|one, next| one.round == next.round) {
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
        let mut ranked: Vec<_> = self.head.pupils.iter().zip(self.records()).collect();
        ranked.retain(|(pupil, _)| !pupil.removed);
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

    /// A row for each finished game of each pupil, by name and then by round.
    pub fn result_rows(&self) -> Vec<ResultRow> {
        let row = |(sheet, mark): (&Sheet, &Mark)| {
            Some(ResultRow {
                pupil: self.name_of(mark.pupil),
                round: sheet.round,
                kind: *self.head.rounds.get(sheet.round.checked_sub(1)?)?,
                score: mark.score,
                finish: mark.finish,
                words: mark.words.iter().map(|(word, _)| *word).collect(),
                missed: mark.missed.iter().map(|(word, _)| *word).collect(),
            })
        };
        let mut rows: Vec<_> = self.marks().filter_map(row).collect();
        rows.sort_by_cached_key(|row| (row.pupil.key(), row.round));
        rows
    }

    pub fn summary(&self) -> Summary {
        Summary { best: self.best_words(), misspelled: self.misspellings() }
    }

    /// Each word once, under whoever first scored the most with it.
    fn best_words(&self) -> Vec<Best> {
        let mut feats = Vec::new();
        for (sheet, mark) in self.marks() {
            let words = mark.words.iter();
            feats.extend(words.map(|&(word, points)| (word, points, mark.pupil, sheet.game)));
        }
        feats.sort_by_key(|(word, points, ..)| Reverse((*points, word.len())));
        let mut listed = BTreeSet::new();
        let feats = feats.into_iter().filter(|(word, ..)| listed.insert(*word));
        let best = feats.map(|(word, points, pupil, game)| Best {
            name: self.name_of(pupil),
            points,
            word: Some(word),
            game,
        });
        best.take(SUMMARY_LENGTH).collect()
    }

    /// A word counts once a game, so that no pupil can fill the list alone, and
    /// not at all once the teacher has accepted it.
    fn misspellings(&self) -> Vec<Misspelling> {
        let mut games = BTreeMap::<Word, BTreeSet<GameId>>::new();
        for (sheet, mark) in self.marks() {
            for (word, unknown) in &mark.missed {
                if *unknown && !self.accepted.contains(word) {
                    games.entry(*word).or_default().insert(sheet.game);
                }
            }
        }
        let count = |(word, games): (Word, BTreeSet<_>)| Misspelling { word, times: games.len() };
        let mut misspelled: Vec<_> = games.into_iter().map(count).collect();
        misspelled.sort_by_key(|misspelling| Reverse(misspelling.times));
        misspelled.truncate(SUMMARY_LENGTH);
        misspelled
    }
}
