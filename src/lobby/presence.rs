//! People coming onto connections and off them, and what that means at their tables.

use super::Lobby;
use super::directory::Room;
use super::line::Halt;
use crate::ids::{ConnId, PersonId};
use crate::people::{Code, Name, Person};
use crate::protocol::{Event, Notice};
use crate::records::{PersonRow, Whose, query};

/// The stored people who match a name, a number or a code.
pub struct Candidates {
    /// Each with when they were last seen, the latest first.
    pub seen: Vec<(PersonId, i64)>,
    /// Someone else keeps the first one's name.
    pub name_reserved: bool,
}

impl Lobby {
    /// Makes a new person on this connection, and gives them their code.
    pub(super) fn welcome_new(&mut self, conn: ConnId, name: Name, room: Room) -> PersonId {
        let (id, code) = self.directory.create(&mut self.cx, name.clone(), room);
        self.attach(conn, id, Some(code));
        self.cx.send(conn, Event::Welcome { name, code: Some(code), returning: false });
        id
    }

    /// Puts a person, whose name is free in their room, on a connection.
    pub(super) fn attach(&mut self, conn: ConnId, id: PersonId, code: Option<Code>) {
        self.end_dialogue(conn);
        self.directory.attach(&mut self.cx, conn, id, code);
    }

    /// Takes the person off a connection. Only a seat in a running game waits for them.
    pub(super) fn detach(&mut self, conn: ConnId) {
        self.classes.stop_following(&mut self.cx, conn);
        if let Some(id) = self.directory.detach(&mut self.cx, conn) {
            self.step_away(id);
        }
    }

    /// Brings someone who has just connected back to their seat, if they have one.
    pub(super) fn return_to_seat(&mut self, id: PersonId) {
        let Ok(person) = self.directory.person(id) else { return };
        if let Some(game) = person.table {
            self.change_table(game, |table| table.announce_return(id));
            self.change_table(game, |table| table.attend(id));
        } else if let Some(game) = person.memory.missed {
            self.directory.remember(&mut self.cx, id, |memory| memory.missed = None);
            self.tell(id, Notice::MissedEnd { game });
        }
    }

    /// Gives a person a name that is free in their room, at their seat too.
    pub(super) fn rename(&mut self, id: PersonId, name: Name) {
        self.directory.rename(&mut self.cx, id, name.clone());
        if let Some(game) = self.directory.table_of(id) {
            self.change_table(game, |table| table.pass_seat(id, id, &name));
        }
    }

    /// The name that a person can have outside classes: `wanted`, or that with a
    /// number. A guest gives way to whoever keeps the name, so this may rename
    /// someone else. `reserved` says that a person who is not here keeps it.
    pub(super) fn name_outside(&mut self, id: PersonId, wanted: &Name, reserved: bool) -> Name {
        let holder = self.directory.holder(None, &wanted.key()).filter(|other| *other != id);
        let is_kept = self.directory.person(id).is_ok_and(|person| person.kept.is_some());
        let numbered = |old: &Name| {
            old.or_numbered(|new| new != old && self.directory.holder(None, &new.key()).is_none())
        };
        if !is_kept && (reserved || holder.is_some()) {
            return numbered(wanted);
        }
        if let Some(guest) = holder.and_then(|id| self.directory.person(id).ok()) {
            let (guest, name) = (guest.id, numbered(&guest.name));
            self.rename(guest, name.clone());
            self.tell(guest, Notice::NameChanged { name });
        }
        wanted.clone()
    }

    /// Looks people up in the store, and loads the first with their class.
    pub(super) fn load_people(&mut self, whose: Whose) -> Result<Candidates, Halt> {
        let found = self.cx.fetch(query::People { whose })?;
        let candidates = Candidates {
            seen: found.people.iter().map(|row| (row.id, row.seen)).collect(),
            name_reserved: found.name_reserved,
        };
        let first = found.people.first().cloned();
        if let Some(row) = first {
            if let Some(class) = row.class.filter(|_| self.directory.person(row.id).is_err()) {
                self.load_class(class)?;
            }
            self.load_person(row);
        }
        Ok(candidates)
    }

    /// Takes a person from the store, after their class.
    pub(super) fn load_person(&mut self, mut row: PersonRow) {
        row.class = row.class.filter(|class| self.classes.get(Some(*class)).is_ok());
        self.directory.load(&mut self.cx, Person::restore(row));
    }
}
