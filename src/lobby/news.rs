//! The way in to a table, and seeing to all that follows from what is done there.

use std::time::Duration;

use super::{Lobby, Timer};
use crate::guard::guarded;
use crate::ids::{GameId, PersonId};
use crate::protocol::{Event, Notice, Refusal, StateFor};
use crate::session::{News, Table};

const DAY_SECONDS: u64 = 24 * 60 * 60;

impl Lobby {
    /// The one way in to a table. A panic there ends that game and no other.
    pub(super) fn at_table<T>(
        &mut self,
        game: GameId,
        act: impl FnOnce(&mut Table) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        let (table, now) = (self.tables.get_mut(&game).ok_or(Refusal::NoSuchTable)?, self.now);
        let Some((outcome, news)) = guarded(|| (act(table), table.news(now))) else {
            self.scrap_table(game);
            return Err(Refusal::GameBroken);
        };
        for item in news {
            self.pass_on(game, item);
        }
        self.settle_table(game);
        outcome
    }

    /// [`Lobby::at_table`], for what can't be refused.
    pub(super) fn change_table(&mut self, game: GameId, change: impl FnOnce(&mut Table)) {
        let _ = self.at_table(game, |table| {
            change(table);
            Ok(())
        });
    }

    fn pass_on(&mut self, game: GameId, news: News) {
        match news {
            News::Save(record) => self.out.records.push(record),
            News::Tell(event) => self.tell_table(game, &event),
            News::TellApart { person, theirs, others } => self.tell_each(game, |_, reader| {
                if reader == person { &theirs } else { &others }.clone().into()
            }),
            News::Show(state) => self.tell_each(game, |table, reader| {
                Event::State(StateFor { state: state.clone(), you: table.seats_of(reader) })
            }),
            News::Work(job) => self.send_table_job(game, job),
            News::Suggested { person, word } => self.pass_to_teacher(person, word),
            News::Marked { person, list, marks } => {
                tracing::debug!(?person, list, answers = marks.len(), "answers were marked");
            }
            News::Rated { person, language, results } => {
                if self.person(person).is_ok_and(|person| person.kept.is_some()) {
                    let mut rated = (0.0, 0.0);
                    self.change_person(person, |person| rated = person.rate(language, &results));
                    let (before, rating) = (rated.0.round() as i64, rated.1.round() as i64);
                    self.tell(person, Notice::Rated { rating, change: rating - before });
                }
            }
            News::Gone(person) => {
                self.step_away(person);
                self.note_if_missed(person, game);
                self.show_to(person);
            }
            News::Over => self.finish_game(game),
        }
    }

    pub(super) fn tell_table(&mut self, game: GameId, event: &Event) {
        self.tell_each(game, |_, _| event.clone());
    }

    fn tell_each(&mut self, game: GameId, event: impl Fn(&Table, PersonId) -> Event) {
        let Some(table) = self.tables.get(&game) else {
            return;
        };
        for &reader in table.attending() {
            if let Some(conn) = self.people.get(&reader).and_then(|person| person.conn) {
                self.out.send(conn, event(table, reader));
            }
        }
    }

    /// Brings the timers and the waiting lines in step with a table.
    fn settle_table(&mut self, game: GameId) {
        let Some(table) = self.tables.get(&game) else {
            return;
        };
        self.out.set(Timer::Table(game), table.alarm());
        let (is_deserted, is_dealing) = (table.is_deserted(), table.is_dealing());
        if table.is_waiting() && is_deserted || table.is_over() && table.attending().is_empty() {
            self.close_table(game, Notice::TableClosed);
        } else if table.all_want_rematch() {
            self.agreed.push(game);
        } else if !(table.is_running() && is_deserted) {
            if self.deserted.remove(game) {
                self.out.set(Timer::Abandoned(game), None);
            }
        } else if !self.deserted.contains(game) {
            let left = self.time_to_abandon(table);
            self.deserted.insert(game, None);
            self.out.set(Timer::Abandoned(game), left.map(|left| self.now + left));
        }
        if !is_dealing {
            self.wake_table(game);
        }
    }

    fn time_to_abandon(&self, table: &Table) -> Option<Duration> {
        let players = table.chairs().iter().filter_map(|chair| self.person(chair.holder()?).ok());
        let last_seen = players.map(|person| person.seen).max().unwrap_or(self.unix);
        let idle = u64::try_from(self.unix.saturating_sub(last_seen)).unwrap_or(0);
        let days = Some(u64::from(self.config.abandon_days)).filter(|days| *days > 0)?;
        Some(Duration::from_secs((days * DAY_SECONDS).saturating_sub(idle)))
    }

    fn finish_game(&mut self, game: GameId) {
        let Some(table) = self.tables.get(&game) else {
            return;
        };
        self.out.records.push(table.final_record(self.unix));
        let (class, results) = (table.class, table.results());
        self.unlist_table(game);
        for person in results.iter().filter_map(|seat| seat.person) {
            if self.person(person).is_ok_and(|p| p.conn.is_none() && p.table == Some(game)) {
                self.unseat(person);
                self.note_if_missed(person, game);
            }
        }
        self.close_round_table(class, game, Some(&results));
    }

    fn note_if_missed(&mut self, id: PersonId, game: GameId) {
        if self.conn_of(id).is_none() {
            self.change_person(id, |person| person.memory.missed = Some(game));
        }
    }
}
