//! A table's life in the lobby: opened, started, given its words, and closed.

use super::Lobby;
use super::directory::{AtTable, Room};
use crate::class::Class;
use crate::ids::{GameId, PersonId};
use crate::protocol::{Notice, Refusal};
use crate::rules::Study;
use crate::session::{Chair, Policy, Table, TableWords, Terms};

impl Lobby {
    /// `sees_all` is as for [`Lobby::table_words`].
    pub(super) fn new_table(
        &mut self,
        room: Room,
        terms: Terms,
        name: Option<String>,
        policy: Policy,
        seed: u64,
        sees_all: bool,
    ) -> Table {
        let words = self.table_words(&terms, room, sees_all);
        Table::open(self.cx.counters.next_game(), room, terms, name, policy, seed, words)
    }

    /// Puts a new table in its room, and moves those who attend it there.
    pub(super) fn open_table(&mut self, table: Table) -> GameId {
        let (game, attending) = (table.id, table.attending().to_vec());
        for &person in &attending {
            self.step_away(person);
        }
        self.insert_table(table);
        for &person in &attending {
            self.place_at(person, game);
        }
        game
    }

    pub(super) fn insert_table(&mut self, mut table: Table) {
        table.set_paused(self.classes.get(table.class).is_ok_and(Class::is_paused));
        self.tables.insert(table);
    }

    /// Notes that a person is at a table, which has them in a seat or watching.
    pub(super) fn place_at(&mut self, id: PersonId, game: GameId) {
        let has_seat = self.tables.get(game).is_ok_and(|table| table.holds(id));
        let at = if has_seat { AtTable::Seated(game) } else { AtTable::Watching(game) };
        self.directory.set_table(&mut self.cx, id, Some(at));
        if let Some(conn) = self.directory.conn_of(id) {
            self.end_dialogue(conn);
        }
    }

    /// Ends deserted games, if that is what it takes to open `count` more.
    pub(super) fn make_room(&mut self, count: usize) -> Result<(), Refusal> {
        for _ in 0..self.tables.excess(count, self.config.limits.games)? {
            if let Some(game) = self.tables.most_expendable() {
                self.change_table(game, Table::stop);
            }
        }
        Ok(())
    }

    /// Starts a game, with a question that neither its players had lately nor
    /// is among `avoided`. A round's tables go by `avoided` alone, to get one deal.
    pub(super) fn start_table(&mut self, game: GameId, avoided: &[u32], study: &Study) {
        let Ok(table) = self.tables.get(game) else { return };
        let players: Vec<_> = table.chairs().iter().filter_map(Chair::keyboard).collect();
        let mut recent = avoided.to_vec();
        let mut strengths = Vec::new();
        for person in players.iter().filter_map(|id| self.directory.person(*id).ok()) {
            if !table.is_graded() {
                recent.extend(&person.memory.topics);
            }
            if person.kept.is_some() {
                strengths.push((person.id, person.strength(table.terms().language)));
            }
        }
        let class = self.classes.get(table.class).ok();
        let has_support = |id: &PersonId| {
            class.and_then(|class| class.pupil_who_is(*id)).is_some_and(|(_, pupil)| pupil.support)
        };
        let supported: Vec<_> = players.iter().copied().filter(has_support).collect();
        let start = |table: &mut Table| {
            supported.into_iter().for_each(|person| table.set_support(person));
            table.start(&strengths, &recent, study)
        };
        match self.at_table(game, start) {
            Ok(Some(topic)) => {
                for id in players {
                    self.directory.remember(&mut self.cx, id, |memory| memory.add_topic(topic));
                }
            }
            Ok(None) => {}
            // Its files have changed since it was opened.
            Err(_) => self.close_table(game, Notice::TableClosed),
        }
    }

    /// `sees_all` gives all of a class's questions, and is for a round or a teacher's own game.
    pub(super) fn table_words(&self, terms: &Terms, room: Room, sees_all: bool) -> TableWords {
        self.vocabulary.table_words(terms, self.classes.get(room).ok(), sees_all)
    }

    /// Whether a person teaches the class that they are in.
    pub(super) fn teaches(&self, id: PersonId) -> bool {
        self.directory.person(id).is_ok_and(|person| self.classes.taught_by(person).is_ok())
    }

    /// Gives a room's tables the words and questions as they now are.
    pub(super) fn refresh_words(&mut self, room: Room) {
        self.refresh_words_at(self.tables.in_room(room).collect());
    }

    pub(super) fn refresh_all_words(&mut self) {
        self.refresh_words_at(self.tables.iter().map(|table| table.id).collect());
    }

    pub(super) fn refresh_words_at(&mut self, games: Vec<GameId>) {
        for game in games {
            if let Ok(table) = self.tables.get(game) {
                let mut players = table.chairs().iter().filter_map(Chair::keyboard);
                let sees_all = table.is_graded() || players.all(|id| self.teaches(id));
                self.tables.set_words(game, self.table_words(table.terms(), table.class, sees_all));
            }
        }
    }

    /// Ends a game whose own code has panicked, with an apology.
    pub fn scrap_table(&mut self, game: GameId) {
        tracing::error!(%game, "a game failed, and was ended");
        self.close_table(game, Notice::GameBroken);
    }

    /// Removes a table without running any of its game's code, and tells those at it why.
    pub(super) fn close_table(&mut self, game: GameId, why: Notice) {
        let Some(table) = self.tables.close(&mut self.cx, game) else { return };
        self.lines.wake_table(game);
        let seated = table.chairs().iter().filter_map(Chair::keyboard);
        for id in seated.chain(table.attending().iter().copied()) {
            if self.directory.table_of(id) == Some(game) {
                self.directory.set_table(&mut self.cx, id, None);
                self.tell(id, why.clone());
                self.show_to(id);
            }
        }
        self.close_round_table(table.class, game, None);
    }
}
