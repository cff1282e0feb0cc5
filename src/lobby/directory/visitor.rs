//! A connection as the directory knows it.

use std::net::IpAddr;

use serde::{Deserialize, Serialize};

use super::Directory;
use crate::ids::{ConnId, GameId, PersonId};
use crate::lobby::context::Context;
use crate::lobby::dialogue::Dialogue;
use crate::people::Code;
use crate::protocol::{Terminal, Wire};
use crate::records::{self, LinkRow, Record};
use crate::stopwatch::Moment;

pub struct Visitor {
    pub address: IpAddr,
    pub link: Link,
    pub person: Option<PersonId>,
    /// The resume code, for as long as this connection lasts. It is never stored.
    pub code: Option<Code>,
    /// Boxed, since a visitor seldom has one.
    dialogue: Option<Box<Dialogue>>,
    wrong_codes: usize,
    /// When it connected or last sent a line.
    pub active: Moment,
}

/// What a connection needs to go on after a restart. This is a stored format.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Link {
    pub terminal: Terminal,
    pub wire: Wire,
    pub watching: Option<GameId>,
    /// The language is the player's own choice, and not the server's or a class's.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub chose_language: bool,
}

impl Directory {
    pub fn visitor(&self, conn: ConnId) -> Option<&Visitor> {
        self.visitors.get(&conn).map(Box::as_ref)
    }

    pub fn visitors(&self) -> impl ExactSizeIterator<Item = (ConnId, &Visitor)> {
        self.visitors.iter().map(|(conn, visitor)| (*conn, visitor.as_ref()))
    }

    pub fn terminal(&self, conn: ConnId) -> Terminal {
        self.visitor(conn).map(|visitor| visitor.link.terminal).unwrap_or_default()
    }

    pub fn address(&self, conn: ConnId) -> Option<IpAddr> {
        self.visitor(conn).map(|visitor| visitor.address)
    }

    /// The resume code, if it was given or typed on this connection.
    pub fn code(&self, conn: ConnId) -> Option<Code> {
        self.visitor(conn)?.code
    }

    pub fn dialogue(&self, conn: ConnId) -> Option<&Dialogue> {
        self.visitor(conn)?.dialogue.as_deref()
    }

    pub fn dialogue_mut(&mut self, conn: ConnId) -> Option<&mut Dialogue> {
        self.visitors.get_mut(&conn)?.dialogue.as_deref_mut()
    }

    /// Moves to another question or to none. Returns whether one was open.
    pub fn set_dialogue(&mut self, conn: ConnId, dialogue: Option<Dialogue>) -> bool {
        let Some(visitor) = self.visitors.get_mut(&conn) else { return false };
        std::mem::replace(&mut visitor.dialogue, dialogue.map(Box::new)).is_some()
    }

    pub fn add_visitor(&mut self, conn: ConnId, address: IpAddr, link: Link, now: Moment) {
        let visitor = Visitor {
            address,
            link,
            person: None,
            code: None,
            dialogue: None,
            wrong_codes: 0,
            active: now,
        };
        self.visitors.insert(conn, Box::new(visitor));
    }

    /// Notes that a line has come, and returns whether there is such a connection.
    pub fn note_active(&mut self, conn: ConnId, now: Moment) -> bool {
        let Some(visitor) = self.visitors.get_mut(&conn) else { return false };
        visitor.active = now;
        true
    }

    /// Its person must have been detached.
    pub fn remove_visitor(&mut self, conn: ConnId) {
        debug_assert!(self.named(conn).is_err());
        self.visitors.remove(&conn);
    }

    /// Counts a wrong code, and returns how many the connection had sent before it.
    pub fn count_wrong_code(&mut self, conn: ConnId) -> usize {
        let Some(visitor) = self.visitors.get_mut(&conn) else { return 0 };
        visitor.wrong_codes += 1;
        visitor.wrong_codes - 1
    }

    pub fn set_terminal(&mut self, cx: &mut Context, conn: ConnId, terminal: Terminal) {
        self.change_link(cx, conn, |link| link.terminal = terminal);
    }

    pub fn note_chosen_language(&mut self, cx: &mut Context, conn: ConnId) {
        self.change_link(cx, conn, |link| link.chose_language = true);
    }

    pub fn set_wire(&mut self, cx: &mut Context, conn: ConnId, wire: Wire) {
        self.change_link(cx, conn, |link| link.wire = wire);
    }

    pub(super) fn change_link(
        &mut self,
        cx: &mut Context,
        conn: ConnId,
        change: impl FnOnce(&mut Link),
    ) {
        let Some(visitor) = self.visitors.get_mut(&conn) else { return };
        let before = visitor.link;
        change(&mut visitor.link);
        if visitor.link != before {
            self.save_link(cx, conn);
        }
    }

    /// Only a connection with a person on it outlasts a restart.
    pub(super) fn save_link(&self, cx: &mut Context, conn: ConnId) {
        if let Some(Visitor { person: Some(person), link, .. }) = self.visitor(conn) {
            cx.save(Record::Link(LinkRow { conn, person: *person, body: records::encode(link) }));
        }
    }
}
