//! `/tables` and `/who`. The first page costs the same however many there are.

use super::screens::table_info;
use super::{Lobby, Room};
use crate::ids::{ConnId, PersonId};
use crate::people::Person;
use crate::protocol::{Doing, Event, PageRequest, Place, Presence, Rating};

const LIST_PAGE: usize = 20;

impl Lobby {
    fn room_at(&self, conn: ConnId) -> &Room {
        self.room(self.named(conn).ok().and_then(|person| person.class))
    }

    pub(super) fn list_tables(&mut self, conn: ConnId, page: usize) {
        let room = self.room_at(conn);
        let shown = |game| self.table(game).ok().map(table_info);
        let tables =
            PageRequest { page, size: LIST_PAGE }.of(room.table_count(), room.tables(), shown);
        self.out.send(conn, Event::Tables(tables));
    }

    pub(super) fn list_people(&mut self, conn: ConnId, page: usize) {
        let names = &self.room_at(conn).names;
        let shown = |id: &PersonId| self.person(*id).ok().map(|person| self.presence(person));
        let people = PageRequest { page, size: LIST_PAGE }.of(names.len(), names.values(), shown);
        self.out.send(conn, Event::Who(people));
    }

    fn presence(&self, person: &Person) -> Presence {
        let (doing, table) = match self.place_of(person) {
            Place::Unnamed | Place::Lobby | Place::Finished => (Doing::Lobby, None),
            Place::Waiting => (Doing::Waiting, person.table),
            Place::Playing(_) => (Doing::Playing, person.table),
            Place::Watching => (Doing::Watching, person.table),
        };
        let ratings = person.ratings().iter().map(Rating::from).collect();
        Presence { name: person.name.clone(), doing, table, ratings }
    }
}
