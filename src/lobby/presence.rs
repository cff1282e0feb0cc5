//! People on connections and off them, in memory and out of it.

use std::time::Duration;

use super::{Lobby, Timer};
use crate::ids::{ClassId, ConnId, PersonId};
use crate::people::{Code, Name, Person};
use crate::protocol::{Event, Notice};
use crate::store::{PersonRow, Record};

/// How long what nobody uses stays in memory. It is longer than a query can
/// take while the clock runs, so a row from the store is never older than a
/// copy that has been dropped.
pub const LINGER: Duration = Duration::from_secs(15);

impl Lobby {
    /// Makes a new person on this connection, and gives them their code.
    pub(super) fn welcome_new(
        &mut self,
        conn: ConnId,
        name: Name,
        class: Option<ClassId>,
    ) -> PersonId {
        let (id, code) = (self.counters.next_person(), Code::random(&mut self.secrets));
        let mut person = Person::new(id, name.clone(), code);
        person.class = class;
        self.people.insert(id, Box::new(person));
        self.attach(conn, id, Some(code));
        self.out.send(conn, Event::Welcome { name, code: Some(code), returning: false });
        id
    }

    /// Puts a person, whose name is free in their room, on a connection.
    pub(super) fn attach(&mut self, conn: ConnId, id: PersonId, code: Option<Code>) {
        self.set_dialogue(conn, None);
        let unix = self.unix;
        self.change_person(id, |person| (person.conn, person.seen) = (Some(conn), unix));
        if let Some(visitor) = self.visitors.get_mut(&conn) {
            (visitor.person, visitor.code) = (Some(id), code);
        }
        self.list_name(id);
        self.save_link(conn);
        self.out.set(Timer::Unnamed(conn), None);
    }

    /// Takes the person off a connection. Only a seat in a running game waits for them.
    pub(super) fn detach(&mut self, conn: ConnId) {
        let Ok(id) = self.named(conn).map(|person| person.id) else {
            return;
        };
        let (address, unix) = (self.address(conn), self.unix);
        if let Some(visitor) = self.visitors.get_mut(&conn) {
            (visitor.person, visitor.code, visitor.link.watching) = (None, None, None);
        }
        self.unlist_name(id);
        self.change_person(id, |person| (person.conn, person.seen) = (None, unix));
        self.out.records.push(Record::LinkClosed(conn));
        let table = self.game_of(id);
        self.step_away(id);
        self.deserted.blame(table, address);
        self.let_go(id);
    }

    /// Brings someone who has just connected back to their seat, if they have one.
    pub(super) fn return_to_seat(&mut self, id: PersonId) {
        let Ok(person) = self.person(id) else { return };
        if let Some(game) = person.table {
            self.change_table(game, |table| table.announce_return(id));
            self.change_table(game, |table| table.attend(id));
        } else if let Some(game) = person.memory.missed {
            self.change_person(id, |person| person.memory.missed = None);
            self.tell(id, Notice::MissedEnd { game });
        }
    }

    /// Gives a person a name that is free in their room, at their seat too.
    pub(super) fn rename(&mut self, id: PersonId, name: Name) {
        self.unlist_name(id);
        self.change_person(id, |person| person.name = name.clone());
        self.list_name(id);
        if let Some(game) = self.game_of(id) {
            self.change_table(game, |table| table.pass_seat(id, id, &name));
        }
    }

    /// Makes a person's name free for them outside classes, before they are
    /// listed there. A guest gives way to whoever holds or keeps the name.
    pub(super) fn clear_name(&mut self, id: PersonId, reserved: bool) {
        let Ok(person) = self.person(id) else { return };
        let holder =
            self.outside.names.get(&person.name.key()).copied().filter(|other| *other != id);
        let yields = match (person.kept.is_some(), holder) {
            (true, Some(guest)) => guest,
            (false, _) if reserved || holder.is_some() => id,
            _ => return,
        };
        let Ok(old) = self.person(yields).map(|person| &person.name) else {
            return;
        };
        let name =
            old.or_numbered(|new| new != old && !self.outside.names.contains_key(&new.key()));
        self.rename(yields, name.clone());
        self.tell(yields, Notice::NameChanged { name });
    }

    pub(super) fn list_name(&mut self, id: PersonId) {
        if let Some(person) = self.person(id).ok().filter(|person| person.conn.is_some()) {
            let (class, key) = (person.class, person.name.key());
            self.room_mut(class).names.insert(key, id);
        }
    }

    pub(super) fn unlist_name(&mut self, id: PersonId) {
        let Ok(person) = self.person(id) else { return };
        let (class, key) = (person.class, person.name.key());
        let names = &mut self.room_mut(class).names;
        if names.get(&key) == Some(&id) {
            names.remove(&key);
        }
    }

    /// Takes a person from the store, after their class. One who is in memory
    /// already is newer there.
    pub(super) fn load_person(&mut self, row: PersonRow) {
        let id = row.id;
        if !self.people.contains_key(&id) {
            let mut person = Person::restore(row);
            person.class = person.class.filter(|class| self.classes.contains_key(class));
            self.people.insert(id, Box::new(person));
            self.let_go(id);
        }
    }

    /// Has a person, or their class, dropped from memory soon if it is idle then.
    pub(super) fn let_go(&mut self, id: PersonId) {
        let Ok(person) = self.person(id) else { return };
        let timer = person.class.map_or(Timer::IdlePerson(id), Timer::IdleClass);
        self.out.set(timer, self.now + LINGER);
    }

    pub(super) fn is_idle(&self, id: PersonId) -> bool {
        self.person(id).ok().is_none_or(|person| person.conn.is_none() && person.table.is_none())
    }

    pub(super) fn unload_person(&mut self, id: PersonId) {
        if self.is_idle(id) && self.person(id).is_ok_and(|person| person.class.is_none()) {
            self.people.remove(&id);
        }
    }
}
