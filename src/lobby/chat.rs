//! Who hears what is said.

use super::Lobby;
use super::line::Handled;
use crate::ids::{ClassId, ConnId};
use crate::protocol::{Audience, Event, Place};

/// Looking through this many people for listeners uses up a line of the rate limit.
const PEOPLE_PER_LINE: usize = 1000;

impl Lobby {
    /// To the table, or to the lobby. Someone left alone at a finished table is
    /// as good as in the lobby, and everyone at one hears it.
    pub(super) fn say(&mut self, conn: ConnId, text: &str) -> Handled {
        let person = self.named(conn)?;
        self.check_may_chat(person)?;
        let (from, text) = (person.name.clone(), self.vocabulary.blocked.mask(text).into());
        let table = self.table_at(conn).ok();
        if let Some(table) = table.filter(|table| !table.is_over() || table.attending().len() > 1) {
            self.tell_table(table.id, &Event::Chat { from, to: Audience::Table, text });
            return Ok(());
        }
        let names = &self.room(person.class).names;
        let listeners: Vec<_> = names
            .values()
            .filter_map(|id| self.person(*id).ok())
            .filter(|person| matches!(self.place_of(person), Place::Lobby | Place::Finished))
            .filter_map(|person| person.conn)
            .collect();
        self.lines.current.cost = Some(1 + (names.len() / PEOPLE_PER_LINE) as u32);
        let chat = Event::Chat { from, to: Audience::Lobby, text };
        listeners.into_iter().for_each(|conn| self.out.send(conn, chat.clone()));
        Ok(())
    }

    /// Tells everyone in a class who is connected.
    pub(super) fn tell_class(&mut self, class: ClassId, event: impl Into<Event>) {
        let event = event.into();
        for person in self.room(Some(class)).names.values().copied().collect::<Vec<_>>() {
            self.tell(person, event.clone());
        }
    }
}
