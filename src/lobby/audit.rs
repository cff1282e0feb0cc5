//! What must always hold of the lobby, and a window on it for tests.

use std::collections::BTreeMap;
use std::fmt::Write;

use super::{Lobby, Timer};
use crate::guard::EXPECTS_PANICS;
use crate::ids::{ConnId, GameId, PersonId};
use crate::protocol::{Place, StateFor};
use crate::session::{Chair, Table};
use crate::stopwatch::Moment;
use crate::store::Record;

impl Lobby {
    pub fn audit(&self, timer: impl Fn(Timer) -> Option<Moment>) {
        self.audit_people(&timer);
        self.tables.values().for_each(|table| self.audit_table(table, &timer));
        let live = self.tables.values().filter(|table| !table.is_over()).count();
        let rooms = || self.classes.values().map(|class| &class.room).chain([&self.outside]);
        assert_eq!(live, self.live_tables);
        assert_eq!(live, rooms().map(|room| room.table_count()).sum::<usize>());
        let connected = self.people.values().filter(|person| person.conn.is_some()).count();
        assert_eq!(connected, rooms().map(|room| room.names.len()).sum::<usize>(), "names");
        for game in self.lines.awaited_tables() {
            assert!(self.tables[&game].is_busy(), "a line waits for idle table {game}");
        }
        for class in self.classes.values().map(|room| &room.class) {
            for (game, _) in class.running().iter().flat_map(|round| &round.tables) {
                assert!(self.tables[game].is_running(), "a round waits for table {game}");
            }
            assert_eq!(timer(Timer::Round(class.id)), class.running().and_then(|r| r.ends()));
        }
    }

    fn audit_people(&self, timer: &impl Fn(Timer) -> Option<Moment>) {
        for (conn, visitor) in &self.visitors {
            visitor.person.inspect(|id| assert_eq!(self.people[id].conn, Some(*conn)));
        }
        for person in self.people.values() {
            person.class.inspect(|class| assert!(self.classes.contains_key(class), "{person:?}"));
            if let Some(conn) = person.conn {
                assert_eq!(self.visitors[&conn].person, Some(person.id));
                let listed = self.room(person.class).names.get(&person.name.key());
                assert_eq!(listed, Some(&person.id), "{person:?} shares a name");
            } else if person.table.is_none() && person.class.is_none() {
                assert!(timer(Timer::IdlePerson(person.id)).is_some(), "{person:?} would stay");
            }
            if let Some(game) = person.table {
                let table = &self.tables[&game];
                assert_eq!(table.class, person.class, "{person:?} is in another room");
                assert_eq!(table.attending().contains(&person.id), person.conn.is_some());
                assert!(person.conn.is_some() || table.is_running() && table.holds(person.id));
            }
        }
    }

    fn audit_table(&self, table: &Table, timer: &impl Fn(Timer) -> Option<Moment>) {
        let game = table.id;
        let holders = table.chairs().iter().filter_map(Chair::holder).filter(|_| !table.is_over());
        for id in holders.chain(table.attending().iter().copied()) {
            assert_eq!(self.people[&id].table, Some(game), "person {id} is at two tables");
        }
        assert_eq!(timer(Timer::Table(game)), table.alarm(), "table {game}'s alarm");
        let is_deserted = table.is_running() && table.is_deserted();
        assert_eq!(self.deserted.contains(game), is_deserted);
        assert_eq!(timer(Timer::Abandoned(game)).is_some(), is_deserted);
        let can_go_on = match table.state(self.now) {
            _ if table.is_over() => !table.attending().is_empty() && !table.all_want_rematch(),
            _ if table.is_waiting() => !table.is_full() && !table.is_deserted(),
            Some(state) if !table.is_busy() => {
                let mover = state.turn.map(|seat| &state.players[seat]);
                let can_move = mover.is_some_and(|seat| !seat.away && !seat.left);
                can_move || state.paused || is_deserted || table.alarm().is_some()
            }
            _ => self.jobs_out > 0,
        };
        assert!(can_go_on, "table {game} is stuck");
    }

    /// Whether nothing of any client is left.
    pub fn is_empty(&self) -> bool {
        let maps = [self.visitors.len(), self.people.len(), self.tables.len(), self.classes.len()];
        let counts = [self.deserted.len(), self.jobs_out, self.outside.names.len()];
        maps == [0; 4] && counts == [0; 3] && self.lines.is_empty() && self.quotas.is_empty()
    }

    /// Where a connection is, who is on it, and the game that it sees.
    pub fn peek(&self, conn: ConnId) -> (Place, Option<PersonId>, Option<StateFor>) {
        let person = self.named(conn).ok().map(|person| person.id);
        let seen = self.table_at(conn).ok().zip(person).and_then(|(table, person)| {
            Some(StateFor { state: table.state(self.now)?, you: table.seats_of(person) })
        });
        (self.place(conn), person, seen)
    }

    pub fn is_teacher(&self, conn: ConnId) -> bool {
        self.named(conn).is_ok_and(|person| self.taught_by(person).is_ok())
    }

    /// All that a restart with its connections must bring back, as text.
    pub fn fingerprint(&self) -> String {
        let mut print = String::new();
        let tables: BTreeMap<_, _> = self.tables.iter().filter(|(_, t)| !t.is_over()).collect();
        for (game, table) in tables {
            let state = table.state(self.now).map(|s| (s.turn, s.vote, s.paused, s.view.clone()));
            writeln!(print, "{game} {:?} {:?} {state:?}", table.terms(), table.chairs()).unwrap();
        }
        let people = self.people.iter().filter(|(id, _)| !self.is_idle(**id));
        for (id, person) in people.collect::<BTreeMap<_, _>>() {
            let table = person.table.filter(|game| !self.tables[game].is_over());
            let terminal = person.conn.map(|conn| self.terminal(conn));
            let Record::Person(row) = person.record() else {
                continue;
            };
            let row = (row.name, row.code, row.kept, row.class, row.ratings, row.body);
            writeln!(print, "{id} {row:?} {table:?} {terminal:?}").unwrap();
            if let Ok(class) = self.class(person.class) {
                writeln!(print, "{:?} {:?}", class.record(0), class.standings()).unwrap();
            }
        }
        print
    }

    /// From now on this thread's panics in games are contained, as in a real server.
    pub fn expect_panics() {
        EXPECTS_PANICS.set(true);
    }

    /// Has a game's step panic.
    pub fn break_step(&mut self, game: GameId) {
        self.change_table(game, |_| panic!("planted"));
    }
}
