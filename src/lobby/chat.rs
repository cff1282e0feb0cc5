//! Who hears what is said.

use super::Lobby;
use super::line::Handled;
use crate::ids::ConnId;
use crate::protocol::{Audience, Event, Place};

/// Looking through this many people for listeners uses up a line of the rate limit.
const PEOPLE_PER_LINE: usize = 1000;

impl Lobby {
    /// To the table, or to the lobby. Someone left alone at a finished table is
    /// as good as in the lobby, and everyone at one hears it.
    pub(super) fn say(&mut self, conn: ConnId, text: &str) -> Handled {
        let person = self.directory.named(conn)?;
        if let Ok(class) = self.classes.get(person.class) {
            class.check_may_chat(person.id)?;
        }
        let from = person.name.clone();
        let text = self.vocabulary.blocked.mask(text).into();
        let table = self.table_at(conn).ok();
        if let Some(table) = table.filter(|table| !table.is_over() || table.attending().len() > 1) {
            self.tell_table(table.id, &Event::Chat { from, to: Audience::Table, text });
            return Ok(());
        }
        let present = self.directory.present(person.class);
        self.cx.line.cost = Some(1 + present.len() / PEOPLE_PER_LINE);
        let listeners: Vec<_> = present
            .filter_map(|id| self.directory.person(id).ok())
            .filter(|person| matches!(self.place_of(person), Place::Lobby | Place::Finished))
            .filter_map(|person| person.conn)
            .collect();
        let chat = Event::Chat { from, to: Audience::Lobby, text };
        for conn in listeners {
            self.cx.send(conn, chat.clone());
        }
        Ok(())
    }
}
