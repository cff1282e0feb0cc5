//! A connection's coming, its settings, what it is shown, and its going.

use std::net::IpAddr;
use std::time::Duration;

use super::admission::{Network, Quota};
use super::dialogue::Dialogue;
use super::directory::{Link, Visitor};
use super::line::Handled;
use super::{Lobby, Timer, read};
use crate::ids::{ConnId, GameId, PersonId};
use crate::protocol::{
    Ask, Event, Farewell, Mode, Notice, Place, Refusal, Setting, Terminal, Wire,
};
use crate::words::Language;

/// A connection that has sent no line for this long may have to make way at a limit.
const IDLE: Duration = Duration::from_secs(5);

impl Lobby {
    /// Counts a socket toward the limits on connections, until [`Lobby::release_socket`].
    /// At a limit, the connection that has been idle longest makes way for it.
    pub fn admit_socket(&mut self, address: IpAddr) -> Result<(), Refusal> {
        if let Err(refusal) = self.admission.check(address, &self.config.limits) {
            let idle = match refusal {
                Refusal::LimitReached { limit: "connections" } => self.longest_idle(None),
                Refusal::LimitReached { .. } => self.longest_idle(Some(Network::of(address))),
                _ => None,
            };
            let Some(conn) = idle else {
                tracing::warn!(%address, ?refusal, "a connection was refused");
                return Err(refusal);
            };
            tracing::warn!(%address, ?refusal, "an idle connection makes way");
            self.dismiss(conn, Farewell::Idle);
        }
        self.admission.enter(address);
        Ok(())
    }

    /// The longest idle connection, of one network or of any, that is in no game and no class.
    fn longest_idle(&mut self, network: Option<Network>) -> Option<ConnId> {
        let now = self.cx.now;
        if !self.admission.may_search(network, now) {
            return None;
        }
        let is_spare = |&(conn, visitor): &(ConnId, &Visitor)| {
            now >= visitor.active + IDLE
                && network.is_none_or(|network| network == Network::of(visitor.address))
                && matches!(self.place(conn), Place::Unnamed | Place::Lobby | Place::Finished)
                && !self.directory.named(conn).is_ok_and(|person| person.class.is_some())
                && self.classes.knock_of(conn).is_none()
                && !self.classes.is_following(conn)
        };
        let spare = self.directory.visitors().filter(is_spare);
        let longest =
            spare.min_by_key(|(conn, visitor)| (visitor.active, *conn)).map(|(conn, _)| conn);
        if longest.is_none() {
            self.admission.note_vain_search(network, now);
        }
        longest
    }

    pub fn release_socket(&mut self, address: IpAddr) {
        self.admission.leave(address);
    }

    /// Greets a connection whose socket has been admitted.
    pub fn connect(&mut self, address: IpAddr, mode: Mode) -> ConnId {
        let conn = self.cx.counters.next_conn();
        let terminal = Terminal { mode, language: self.config.language, ..Terminal::default() };
        self.directory.add_visitor(
            conn,
            address,
            Link { terminal, ..Link::default() },
            self.cx.now,
        );
        self.await_name(conn);
        // The greeting is the answer to connecting.
        self.cx.asker = Some(conn);
        self.cx.send(conn, Event::Settings(terminal));
        self.cx.send(conn, Event::Greeting);
        self.show_in_language(conn);
        self.cx.asker = None;
        conn
    }

    fn await_name(&mut self, conn: ConnId) {
        let seconds = self.config.limits.name_seconds.min(u32::MAX as usize) as u64;
        let deadline = (seconds > 0).then(|| self.cx.now + Duration::from_secs(seconds));
        self.cx.set_timer(Timer::Unnamed(conn), deadline);
    }

    pub fn hang_up(&mut self, conn: ConnId) {
        self.lines.remove(&mut self.cx, conn);
        self.end_dialogue(conn);
        self.cx.set_timer(Timer::Unnamed(conn), None);
        self.detach(conn);
        self.directory.remove_visitor(conn);
    }

    /// Says goodbye to a connection, which is then like any that hung up.
    pub fn dismiss(&mut self, conn: ConnId, reason: Farewell) {
        if self.directory.visitor(conn).is_some() {
            let seat_kept = matches!(self.place(conn), Place::Playing(_));
            self.cx.send(conn, Event::Bye { reason, seat_kept });
            self.hang_up(conn);
        }
    }

    pub fn is_named(&self, conn: ConnId) -> bool {
        self.directory.named(conn).is_ok()
    }

    /// Tells every connection.
    pub fn broadcast(&mut self, notice: &Notice) {
        for (conn, _) in self.directory.visitors() {
            self.cx.send(conn, notice.clone());
        }
    }

    pub fn note_wire(&mut self, conn: ConnId, wire: Wire) {
        self.directory.set_wire(&mut self.cx, conn, wire);
    }

    pub(super) fn network(&self, conn: ConnId) -> Option<Network> {
        self.directory.address(conn).map(Network::of)
    }

    /// Takes one from the quota of a connection's address.
    pub(super) fn spend(&mut self, conn: ConnId, quota: Quota) -> Result<(), Refusal> {
        let Some(address) = self.directory.address(conn) else { return Ok(()) };
        self.admission.spend(&mut self.cx, address, quota, &self.config.limits)
    }

    /// Puts a question to a connection, in place of any that is open.
    pub(super) fn ask(&mut self, conn: ConnId, dialogue: Dialogue) -> Handled {
        self.directory.set_dialogue(conn, Some(dialogue));
        self.answer_with_screen(conn)
    }

    /// Ends a connection's open question, or its wait for a teacher. Returns
    /// whether there was one.
    pub(super) fn end_dialogue(&mut self, conn: ConnId) -> bool {
        let was_knocking = self.classes.stop_knocking(&mut self.cx, conn);
        if was_knocking && !self.is_named(conn) {
            self.await_name(conn);
        }
        self.directory.set_dialogue(conn, None) || was_knocking
    }

    pub(super) fn change_setting(&mut self, conn: ConnId, setting: Setting) -> Handled {
        let mut terminal = self.directory.terminal(conn);
        terminal.set(setting);
        if let Setting::Language(_) = setting {
            self.directory.note_chosen_language(&mut self.cx, conn);
        }
        self.directory.set_terminal(&mut self.cx, conn, terminal);
        self.cx.send(conn, Event::Settings(terminal));
        if terminal.mode == Mode::Json {
            return Ok(());
        }
        if let Some(notice) = confirmation(setting) {
            self.cx.send(conn, notice);
        }
        match setting {
            Setting::Language(_) => self.show_in_language(conn),
            Setting::Echo(_) => {}
            _ => self.show_screen(conn),
        }
        Ok(())
    }

    /// Shows a connection its screen in a class's language, unless it has chosen one.
    pub(super) fn suggest_language(&mut self, conn: ConnId, language: Language) {
        match self.directory.visitor(conn).map(|visitor| visitor.link) {
            Some(link) if !link.chose_language && link.terminal.language != language => {
                let terminal = Terminal { language, ..link.terminal };
                self.directory.set_terminal(&mut self.cx, conn, terminal);
                self.cx.send(conn, Event::Settings(terminal));
                self.show_in_language(conn);
            }
            _ => self.show_screen(conn),
        }
    }

    /// Russian can't be shown before the character set is known.
    fn show_in_language(&mut self, conn: ConnId) {
        if self.directory.terminal(conn).needs_charset() {
            self.cx.send(conn, Event::Ask(Ask::Charset));
        } else {
            self.show_screen(conn);
        }
    }

    /// Shows a connection its open question, its table, or its lobby.
    pub(super) fn show_screen(&mut self, conn: ConnId) {
        match read::screen(self, conn) {
            Some(screen) => self.cx.send(conn, screen),
            None => self.show_board(conn),
        }
    }

    pub(super) fn show_to(&mut self, person: PersonId) {
        if let Some(conn) = self.directory.conn_of(person) {
            self.show_screen(conn);
        }
    }

    /// Shows nothing while the game is being dealt, since everyone is shown it afterwards.
    pub(super) fn show_board(&mut self, conn: ConnId) {
        let Ok(person) = self.directory.named(conn) else { return };
        let Some(game) = person.table else { return };
        match read::board(self, person, game) {
            Ok(Some(board)) => self.cx.send(conn, board),
            Ok(None) => {}
            Err(_) => self.scrap_table(game),
        }
    }

    /// Shows a table again to everyone at it.
    pub(super) fn show_table(&mut self, game: GameId) {
        let Ok(table) = self.tables.get(game) else { return };
        for person in table.attending().to_vec() {
            self.show_to(person);
        }
    }
}

/// What confirms a setting, unless the next screen is enough.
fn confirmation(setting: Setting) -> Option<Notice> {
    let switched = |name, on| Notice::Setting { name, value: if on { "on" } else { "off" } };
    Some(match setting {
        Setting::Language(_) | Setting::Mode(_) => return None,
        Setting::Charset(charset) => Notice::Setting { name: "charset", value: charset.name() },
        Setting::Color(on) => switched("color", on),
        Setting::Echo(on) => switched("echo", on),
        Setting::Mouse(on) => switched("mouse", on),
        Setting::Width(columns) => Notice::Width { columns },
        Setting::Layout(layout) => Notice::Layout { layout: layout.name() },
    })
}
