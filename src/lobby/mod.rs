//! Routes commands to people, tables and classes, and pairs players.
//!
//! The lobby is a state machine with one owner. Inputs and the time go in, and
//! all that follows from them is left in the [`Outbox`].
//!
//! It holds only what is in use: connections, games in progress, and their
//! people and classes. A command that needs more asks the store and is run
//! again with the answer; [`line`] has the details.

#[cfg(test)]
mod audit;
mod chat;
mod classroom;
mod coach;
mod codes;
mod deserted;
mod jobs;
mod line;
mod lists;
mod menu;
mod names;
mod news;
mod operator;
mod outbox;
mod playing;
mod presence;
mod quota;
mod records;
mod rematch;
mod restore;
mod room;
mod route;
mod screens;
mod seating;
mod tables;
mod visitor;
mod vocabulary;

use std::collections::{BTreeMap, BTreeSet};
use std::net::IpAddr;

use rand::SeedableRng;
use rand::rngs::StdRng;
use rustc_hash::FxHashMap;

pub use jobs::{Job, JobResult};
pub use outbox::{Delivery, Outbox, Timer};

use crate::config::Config;
use crate::ids::{ClassId, ConnId, Counters, GameId, PersonId};
use crate::people::Person;
use crate::protocol::{Event, Farewell, Refusal};
use crate::session::Table;
use crate::stopwatch::Moment;
use crate::words::Library;
use classroom::Classroom;
use deserted::Deserted;
use line::Lines;
use quota::Quotas;
use room::Room;
use visitor::Visitor;
use vocabulary::Vocabulary;

/// Where all chance comes from.
#[derive(Clone, Copy)]
pub struct Seeds {
    pub deals: u64,
    /// For codes. It never comes from `--seed`.
    pub secrets: [u8; 32],
}

pub struct Lobby {
    pub out: Outbox,
    pub counters: Counters,
    /// The owner sets these two before each input.
    pub now: Moment,
    pub unix: i64,
    pub storage_failing: bool,

    config: Config,
    vocabulary: Vocabulary,
    visitors: FxHashMap<ConnId, Box<Visitor>>,
    people: FxHashMap<PersonId, Box<Person>>,
    tables: FxHashMap<GameId, Box<Table>>,
    /// How many of the tables are waiting or playing.
    live_tables: usize,
    classes: BTreeMap<ClassId, Classroom>,
    /// Everyone and everything that is in no class.
    outside: Room,
    /// Finished tables whose players all want a rematch. One that a departure
    /// brings about must not start in the middle of that person's command.
    agreed: Vec<GameId>,
    lines: Lines,
    deserted: Deserted,
    quotas: Quotas,
    bans: BTreeSet<IpAddr>,
    jobs_out: usize,
    deals: StdRng,
    secrets: StdRng,
}

impl Lobby {
    /// An empty lobby. [`Lobby::restore`] fills it from the store.
    pub fn new(config: &Config, library: Library, seeds: Seeds) -> Lobby {
        Lobby {
            out: Outbox::default(),
            counters: Counters::default(),
            now: Moment::ZERO,
            unix: 0,
            storage_failing: false,
            config: config.clone(),
            vocabulary: Vocabulary::new(config, library),
            visitors: FxHashMap::default(),
            people: FxHashMap::default(),
            tables: FxHashMap::default(),
            live_tables: 0,
            classes: BTreeMap::new(),
            outside: Room::default(),
            agreed: Vec::new(),
            lines: Lines::default(),
            deserted: Deserted::default(),
            quotas: Quotas::default(),
            bans: BTreeSet::new(),
            jobs_out: 0,
            deals: StdRng::seed_from_u64(seeds.deals),
            secrets: StdRng::from_seed(seeds.secrets),
        }
    }

    pub fn reload(&mut self, config: &Config, library: Library) {
        self.config = config.clone();
        self.vocabulary.reload(config, library);
        self.refresh_words(|_| true);
    }

    pub fn is_banned(&self, address: IpAddr) -> bool {
        self.bans.contains(&address)
    }

    /// A timer that the lobby asked for is due.
    pub fn ring(&mut self, timer: Timer) {
        match timer {
            Timer::Unnamed(conn) => self.dismiss(conn, Farewell::NoName),
            Timer::Guess(conn) => self.wake(conn),
            Timer::Table(game) => {
                let now = self.now;
                self.change_table(game, |table| table.ring(now));
            }
            Timer::Abandoned(game) => self.change_table(game, Table::stop),
            Timer::IdlePerson(person) => self.unload_person(person),
            Timer::IdleClass(class) => self.unload_class(class),
            Timer::Round(class) => self.stop_round(class),
            Timer::View(class) => self.refresh_view(class),
            Timer::Quota(network) => self.quotas.forget(network),
        }
    }

    fn person(&self, id: PersonId) -> Result<&Person, Refusal> {
        self.people.get(&id).map(Box::as_ref).ok_or(Refusal::NoSuchPlayer)
    }

    fn table(&self, id: GameId) -> Result<&Table, Refusal> {
        self.tables.get(&id).map(Box::as_ref).ok_or(Refusal::NoSuchTable)
    }

    /// The person on a connection.
    fn named(&self, conn: ConnId) -> Result<&Person, Refusal> {
        let person = self.visitors.get(&conn).and_then(|visitor| visitor.person);
        self.person(person.ok_or(Refusal::NameFirst)?)
    }

    /// The table at which a connection waits, plays or watches.
    fn table_at(&self, conn: ConnId) -> Result<&Table, Refusal> {
        self.table(self.named(conn)?.table.ok_or(Refusal::NotAtTable)?)
    }

    fn room(&self, class: Option<ClassId>) -> &Room {
        class.and_then(|id| self.classes.get(&id)).map_or(&self.outside, |class| &class.room)
    }

    fn room_mut(&mut self, class: Option<ClassId>) -> &mut Room {
        let classroom = class.and_then(|id| self.classes.get_mut(&id));
        classroom.map_or(&mut self.outside, |class| &mut class.room)
    }

    fn conn_of(&self, person: PersonId) -> Option<ConnId> {
        self.people.get(&person)?.conn
    }

    /// Where a person waits, plays or watches.
    fn game_of(&self, person: PersonId) -> Option<GameId> {
        self.people.get(&person)?.table
    }

    /// Tells a person, if they are connected.
    fn tell(&mut self, person: PersonId, event: impl Into<Event>) {
        if let Some(conn) = self.conn_of(person) {
            self.out.send(conn, event);
        }
    }

    /// Changes a person, and saves them.
    fn change_person(&mut self, id: PersonId, change: impl FnOnce(&mut Person)) {
        if let Some(person) = self.people.get_mut(&id) {
            change(person);
            self.out.records.push(person.record());
        }
    }
}
