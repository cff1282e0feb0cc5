//! The marks of a class's finished games.

use serde::{Deserialize, Serialize};

use super::pairing::Meetings;
use super::{Class, Pupil, PupilNo};
use crate::ids::GameId;
use crate::people::Name;
use crate::protocol::{Finish, ResultRow, RoundSeat, RoundTable};
use crate::rules::{Kind, Played, Verdict};
use crate::session::SeatResult;

use crate::words::Word;

/// How many words of each sort are kept for one pupil in one game.
const MAX_WORDS: usize = 100;

/// One finished game of a round. This is a stored format.
#[derive(Serialize, Deserialize)]
pub(super) struct Sheet {
    pub round: usize,
    pub game: GameId,
    /// In the order of play.
    pub marks: Vec<Mark>,
    bots: Vec<(Name, i64)>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Mark {
    pub pupil: PupilNo,
    pub score: i64,
    pub finish: Finish,
    pub words: Vec<(Word, i64)>,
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

impl Class {
    /// Writes down a game of this round, whose first seats were these pupils'.
    pub fn mark(&mut self, game: GameId, pupils: &[PupilNo], seats: &[SeatResult]) {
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
        self.unsaved.push(self.part(format!("game {game}"), &sheet));
        self.sheets.push(sheet);
    }

    pub(super) fn marks(&self) -> impl Iterator<Item = (&Sheet, &Mark)> {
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

    /// A mark's missed words, less those that the teacher has since accepted.
    pub(super) fn still_missed(&self, mark: &Mark) -> impl Iterator<Item = (Word, bool)> {
        let is_forgiven = |(word, unknown): &(Word, bool)| *unknown && self.accepted.contains(word);
        mark.missed.iter().copied().filter(move |miss| !is_forgiven(miss))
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
                missed: self.still_missed(mark).map(|(word, _)| word).collect(),
            })
        };
        let mut rows: Vec<_> = self.marks().filter_map(row).collect();
        rows.sort_by_cached_key(|row| (row.pupil.key(), row.round));
        rows
    }
}
