//! The commands that only read, and the screens. All take `&Lobby`, so the
//! compiler checks that they change nothing.

mod class;
mod fair_play;
mod lists;
mod look_ups;
mod progress;
mod records;
mod screens;

pub use class::*;
pub use fair_play::*;
pub use lists::{tables, who};
pub use look_ups::{anagram, check};
pub use progress::*;
pub use records::{history, replay, review, stats, top};
pub use screens::{board, help, screen};

use super::Lobby;
use crate::ids::{ConnId, PersonId};
use crate::people::Person;
use crate::protocol::{Place, Refusal};
use crate::session::Table;

impl Lobby {
    pub(super) fn place(&self, conn: ConnId) -> Place {
        self.directory.named(conn).map_or(Place::Unnamed, |person| self.place_of(person))
    }

    pub(super) fn place_of(&self, person: &Person) -> Place {
        match person.table.and_then(|game| self.tables.get(game).ok()) {
            None => Place::Lobby,
            Some(table) if table.is_over() => Place::Finished,
            Some(table) if !table.holds(person.id) => Place::Watching,
            Some(table) if table.is_waiting() => Place::Waiting,
            Some(table) => Place::Playing(table.terms().kind()),
        }
    }

    /// The table at which a connection waits, plays or watches.
    pub(super) fn table_at(&self, conn: ConnId) -> Result<&Table, Refusal> {
        self.tables.get(self.directory.named(conn)?.table.ok_or(Refusal::NotAtTable)?)
    }

    /// The person on a connection, unless a running game holds them.
    pub(super) fn free_to_move(&self, conn: ConnId) -> Result<PersonId, Refusal> {
        match self.place(conn) {
            Place::Playing(_) => Err(Refusal::AlreadyPlaying),
            _ => Ok(self.directory.named(conn)?.id),
        }
    }
}
