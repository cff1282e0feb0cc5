//! A table's life in the lobby: set, started, and taken away.

use super::{Lobby, Timer};
use crate::ids::{ClassId, GameId};
use crate::protocol::{Notice, Refusal};
use crate::rules::Study;
use crate::session::{Chair, Policy, Table, Terms};
use crate::store::Record;

impl Lobby {
    pub(super) fn new_table(
        &mut self,
        class: Option<ClassId>,
        terms: Terms,
        name: Option<String>,
        policy: Policy,
        seed: u64,
    ) -> Table {
        let words = self.table_words(&terms, class);
        Table::open(self.counters.next_game(), class, terms, name, policy, seed, words)
    }

    /// Puts a new table in its room, and moves those who attend it there.
    pub(super) fn set_table(&mut self, table: Table) -> GameId {
        let (game, attending) = (table.id, table.attending().to_vec());
        attending.iter().for_each(|person| self.step_away(*person));
        self.insert_table(table);
        attending.iter().for_each(|person| self.place_at(*person, game));
        game
    }

    /// Closes deserted games, if that is what it takes to open `count` more.
    pub(super) fn make_room(&mut self, count: usize) -> Result<(), Refusal> {
        let limit = self.config.limits.games;
        let excess = if limit == 0 { 0 } else { (self.live_tables + count).saturating_sub(limit) };
        if excess > self.deserted.len() {
            return Err(Refusal::LimitReached { limit: "games" });
        }
        for _ in 0..excess {
            if let Some(game) = self.deserted.most_expendable() {
                self.change_table(game, Table::stop);
            }
        }
        Ok(())
    }

    /// Starts a game, with a question that neither its players had lately nor
    /// is among `avoided`. A round's tables go by `avoided` alone, to get one deal.
    pub(super) fn start_table(&mut self, game: GameId, avoided: &[u32]) {
        let Ok(table) = self.table(game) else { return };
        let people: Vec<_> = table.chairs().iter().filter_map(Chair::keyboard).collect();
        let mut recent = avoided.to_vec();
        let language = table.terms().language;
        let mut strengths = Vec::new();
        for person in people.iter().filter_map(|id| self.person(*id).ok()) {
            recent.extend(person.memory.topics.iter().filter(|_| !table.is_graded()));
            strengths.extend(person.kept.is_some().then(|| (person.id, person.strength(language))));
        }
        let started =
            self.at_table(game, |table| table.start(&strengths, &recent, &Study::default()));
        match started {
            Ok(topic) => {
                for (id, topic) in people.into_iter().filter_map(|id| Some((id, topic?))) {
                    self.change_person(id, |person| person.remember_topic(topic));
                }
                self.relist_table(game);
            }
            // Its files have changed since it was opened.
            Err(_) => self.close_table(game, Notice::TableClosed),
        }
    }

    pub(super) fn insert_table(&mut self, mut table: Table) {
        table.set_paused(self.class(table.class).is_ok_and(|class| class.head.paused));
        self.room_mut(table.class).list(&table);
        self.live_tables += 1;
        self.tables.insert(table.id, Box::new(table));
    }

    /// Lists a table that has started among the running ones.
    fn relist_table(&mut self, game: GameId) {
        if let Some(table) = self.tables.remove(&game) {
            if table.is_running() {
                self.room_mut(table.class).list(&table);
            }
            self.tables.insert(game, table);
        }
    }

    pub(super) fn unlist_table(&mut self, game: GameId) -> bool {
        let Some(table) = self.tables.remove(&game) else {
            return false;
        };
        let was_live = self.room_mut(table.class).unlist(&table);
        self.live_tables -= usize::from(was_live);
        self.tables.insert(game, table);
        was_live
    }

    /// Ends a game whose own code has panicked, with an apology.
    pub fn scrap_table(&mut self, game: GameId) {
        tracing::error!(%game, "a game failed, and was ended");
        self.close_table(game, Notice::GameBroken);
    }

    /// Removes a table without running any of its game's code. If it had not
    /// finished, the store forgets it too.
    pub(super) fn close_table(&mut self, game: GameId, why: Notice) {
        if self.unlist_table(game) {
            self.out.records.push(Record::TableDropped(game));
        }
        let Some(table) = self.tables.remove(&game) else {
            return;
        };
        self.deserted.remove(game);
        self.out.set(Timer::Table(game), None);
        self.out.set(Timer::Abandoned(game), None);
        self.wake_table(game);
        let seated = table.chairs().iter().filter_map(Chair::keyboard);
        for id in seated.chain(table.attending().iter().copied()) {
            if self.person(id).is_ok_and(|person| person.table == Some(game)) {
                self.unseat(id);
                self.tell(id, why.clone());
                self.show_to(id);
            }
        }
        self.close_round_table(table.class, game, None);
    }
}
