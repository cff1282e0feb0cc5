//! A connection as the lobby knows it: its coming, its settings and its going.

use std::net::IpAddr;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::classroom::Paste;
use super::menu::MenuStep;
use super::{Lobby, Timer};
use crate::class::PupilNo;
use crate::ids::{ClassId, ConnId, GameId, PersonId};
use crate::people::{ClassCode, Code};
use crate::protocol::{Ask, Event, Farewell, Mode, Notice, Place, Setting, Terminal, Wire};
use crate::store::{self, LinkRow, Record};

pub struct Visitor {
    pub address: IpAddr,
    pub link: Link,
    pub person: Option<PersonId>,
    /// The resume code, for as long as this connection lasts. It is never stored.
    pub code: Option<Code>,
    /// Boxed, since a visitor seldom has one.
    pub dialogue: Option<Box<Dialogue>>,
    pub wrong_codes: usize,
}

/// What a connection needs to go on after a restart. This is a stored format.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Link {
    pub terminal: Terminal,
    pub wire: Wire,
    pub watching: Option<GameId>,
}

/// What the next bare line is an answer to.
pub enum Dialogue {
    Menu(MenuStep),
    /// A class code came before the name.
    NameForClass(ClassCode),
    /// They gave an absent pupil's name, and the teacher decides.
    Knocking {
        class: ClassId,
        pupil: PupilNo,
    },
    Paste(Paste),
}

impl Visitor {
    pub fn new(address: IpAddr, link: Link) -> Box<Visitor> {
        Box::new(Visitor {
            address,
            link,
            person: None,
            code: None,
            dialogue: None,
            wrong_codes: 0,
        })
    }
}

impl Lobby {
    pub fn connect(&mut self, address: IpAddr) -> ConnId {
        self.connect_in(address, Mode::Text)
    }

    pub fn connect_in(&mut self, address: IpAddr, mode: Mode) -> ConnId {
        let conn = self.counters.next_conn();
        let terminal = Terminal { mode, language: self.config.language, ..Terminal::default() };
        self.visitors.insert(conn, Visitor::new(address, Link { terminal, ..Link::default() }));
        self.await_name(conn);
        // The greeting is the answer to connecting.
        self.out.asker = Some(conn);
        self.out.send(conn, Event::Settings(terminal));
        self.out.send(conn, Event::Greeting);
        self.show_in_language(conn, terminal);
        self.out.asker = None;
        conn
    }

    pub(super) fn await_name(&mut self, conn: ConnId) {
        let seconds = self.config.limits.name_seconds.min(u32::MAX as usize) as u64;
        let deadline = (seconds > 0).then(|| self.now + Duration::from_secs(seconds));
        self.out.set(Timer::Unnamed(conn), deadline);
    }

    pub fn hang_up(&mut self, conn: ConnId) {
        self.drop_line(conn);
        self.set_dialogue(conn, None);
        self.out.set(Timer::Unnamed(conn), None);
        self.detach(conn);
        self.visitors.remove(&conn);
    }

    /// Says goodbye to a connection, which is then like any that hung up.
    pub fn dismiss(&mut self, conn: ConnId, reason: Farewell) {
        if self.visitors.contains_key(&conn) {
            let seat_kept = matches!(self.place(conn), Place::Playing(_));
            self.out.send(conn, Event::Bye { reason, seat_kept });
            self.hang_up(conn);
        }
    }

    pub fn is_named(&self, conn: ConnId) -> bool {
        self.named(conn).is_ok()
    }

    /// Tells every connection.
    pub fn broadcast(&mut self, notice: &Notice) {
        for conn in self.visitors.keys() {
            self.out.send(*conn, notice.clone());
        }
    }

    pub fn note_wire(&mut self, conn: ConnId, wire: Wire) {
        self.change_link(conn, |link| link.wire = wire);
    }

    pub(super) fn change_link(&mut self, conn: ConnId, change: impl FnOnce(&mut Link)) {
        let Some(visitor) = self.visitors.get_mut(&conn) else {
            return;
        };
        let before = visitor.link;
        change(&mut visitor.link);
        if visitor.link != before {
            self.save_link(conn);
        }
    }

    pub(super) fn save_link(&mut self, conn: ConnId) {
        if let Some(Visitor { person: Some(person), link, .. }) =
            self.visitors.get(&conn).map(Box::as_ref)
        {
            let row = LinkRow { conn, person: *person, body: store::encode(link) };
            self.out.records.push(Record::Link(row));
        }
    }

    pub(super) fn terminal(&self, conn: ConnId) -> Terminal {
        self.visitors.get(&conn).map(|visitor| visitor.link.terminal).unwrap_or_default()
    }

    pub(super) fn address(&self, conn: ConnId) -> Option<IpAddr> {
        self.visitors.get(&conn).map(|visitor| visitor.address)
    }

    pub(super) fn dialogue(&self, conn: ConnId) -> Option<&Dialogue> {
        self.visitors.get(&conn)?.dialogue.as_deref()
    }

    /// Moves to another question or to none, and returns the one that was open.
    pub(super) fn set_dialogue(
        &mut self,
        conn: ConnId,
        dialogue: impl Into<Option<Dialogue>>,
    ) -> Option<Dialogue> {
        let visitor = self.visitors.get_mut(&conn)?;
        let before = *std::mem::replace(&mut visitor.dialogue, dialogue.into().map(Box::new))?;
        if let Dialogue::Knocking { class, pupil } = before {
            if visitor.person.is_none() {
                self.await_name(conn);
            }
            self.stop_knocking(class, pupil);
        }
        Some(before)
    }

    pub(super) fn change_setting(&mut self, conn: ConnId, setting: Setting) {
        let mut terminal = self.terminal(conn);
        terminal.set(setting);
        self.change_link(conn, |link| link.terminal = terminal);
        self.out.send(conn, Event::Settings(terminal));
        let switched = |name, on| Notice::Setting { name, value: if on { "on" } else { "off" } };
        let notice = match setting {
            _ if terminal.mode == Mode::Json => return,
            Setting::Language(_) => return self.show_in_language(conn, terminal),
            Setting::Mode(_) => return self.show_screen(conn),
            Setting::Charset(charset) => Notice::Setting { name: "charset", value: charset.name() },
            Setting::Color(on) => switched("color", on),
            Setting::Echo(on) => switched("echo", on),
            Setting::Mouse(on) => switched("mouse", on),
            Setting::Width(columns) => Notice::Width { columns },
            Setting::Layout(layout) => Notice::Layout { layout: layout.name() },
        };
        self.out.send(conn, notice);
        if !matches!(setting, Setting::Echo(_)) {
            self.show_screen(conn);
        }
    }

    /// Russian can't be shown before the character set is known.
    fn show_in_language(&mut self, conn: ConnId, terminal: Terminal) {
        if terminal.needs_charset() {
            self.out.send(conn, Event::Ask(Ask::Charset));
        } else {
            self.show_screen(conn);
        }
    }
}
