//! Doing something at a table, and passing on all that follows from it.

use std::time::Duration;

use super::Lobby;
use super::directory::Directory;
use super::tables::{Broken, Desertion, Ending, Ran};
use crate::ids::{GameId, PersonId};
use crate::protocol::{Event, Notice, Refusal, StateFor};
use crate::session::{News, Table};

const DAY_SECONDS: u64 = 24 * 60 * 60;

impl Lobby {
    /// The one way to change a table. A panic there ends that game and no other.
    pub(super) fn at_table<T>(
        &mut self,
        game: GameId,
        act: impl FnOnce(&mut Table) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        let Ran { outcome, news, ending } = match self.tables.run(&self.cx, game, act) {
            Ok(ran) => ran,
            Err(Broken) => {
                self.scrap_table(game);
                return Err(Refusal::GameBroken);
            }
        };
        for item in news {
            self.pass_on(game, item);
        }
        if let Some(ending) = ending {
            self.finish_game(game, ending);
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
            News::Save(record) => self.cx.save(record),
            News::Tell(event) => self.tell_table(game, &event),
            News::TellApart { person, theirs, others } => self.tell_each(game, |_, reader| {
                let notice = if reader == person { &theirs } else { &others };
                notice.clone().into()
            }),
            News::Show(state) => self.tell_each(game, |table, reader| {
                Event::State(StateFor { state: state.clone(), you: table.seats_of(reader) })
            }),
            News::Work(job) => self.send_table_job(game, job),
            News::Suggested { person, word } => self.pass_to_teacher(person, word),
            News::Rated { person, language, results } => {
                let has_bots = self.tables.get(game).is_ok_and(Table::has_bots);
                if let Some((before, after)) =
                    self.directory.rate(&mut self.cx, person, language, &results, has_bots)
                {
                    let rating = after.round() as i64;
                    self.tell(
                        person,
                        Notice::Rated { rating, change: rating - before.round() as i64 },
                    );
                }
            }
            News::Marked { person, list, marks } => self.keep_marks(game, person, &list, marks),
            News::Gone(person) => {
                self.step_away(person);
                self.note_if_missed(person, game);
                self.show_to(person);
            }
            // The tables have made an `Ending` of it.
            News::Over => {}
        }
    }

    pub(super) fn tell_table(&mut self, game: GameId, event: &Event) {
        self.tell_each(game, |_, _| event.clone());
    }

    fn tell_each(&mut self, game: GameId, event: impl Fn(&Table, PersonId) -> Event) {
        let Ok(table) = self.tables.get(game) else { return };
        for &reader in table.attending() {
            if let Some(conn) = self.directory.conn_of(reader) {
                self.cx.send(conn, event(table, reader));
            }
        }
    }

    /// Brings the timers and the waiting lines in step with a table.
    fn settle_table(&mut self, game: GameId) {
        let (days, unix) = (self.config.abandon_days, self.cx.unix);
        let desertion = |table: &Table| desertion(&self.directory, table, days, unix);
        if !self.tables.settle(&mut self.cx, game, desertion) {
            self.close_table(game, Notice::TableClosed);
        } else if self.tables.get(game).is_ok_and(|table| !table.is_dealing()) {
            self.lines.wake_table(game);
        }
    }

    fn finish_game(&mut self, game: GameId, Ending { record, results }: Ending) {
        self.cx.save(record);
        for id in results.iter().filter_map(|seat| seat.person) {
            if self.directory.conn_of(id).is_none() && self.directory.table_of(id) == Some(game) {
                self.directory.set_table(&mut self.cx, id, None);
                self.note_if_missed(id, game);
            }
        }
        if let Ok(table) = self.tables.get(game) {
            self.close_round_table(table.class, game, Some(&results));
        }
    }

    fn note_if_missed(&mut self, id: PersonId, game: GameId) {
        if self.directory.conn_of(id).is_none() {
            self.directory.remember(&mut self.cx, id, |memory| memory.missed = Some(game));
        }
    }
}

/// A deserted game is charged to whoever was seen last, and is kept for `days`
/// from then, or with 0 for ever.
fn desertion(directory: &Directory, table: &Table, days: u32, unix: i64) -> Desertion {
    let players = table.chairs().iter().filter_map(|chair| directory.person(chair.holder()?).ok());
    let last = players.max_by_key(|person| person.seen);
    let idle = last.map_or(0, |person| unix.saturating_sub(person.seen)).max(0).unsigned_abs();
    let seconds_left = (u64::from(days) * DAY_SECONDS).saturating_sub(idle);
    Desertion {
        leaver: last.and_then(|person| person.memory.network),
        time_left: (days > 0).then(|| Duration::from_secs(seconds_left)),
    }
}
