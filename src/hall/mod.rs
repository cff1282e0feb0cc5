//! The whole server but for its I/O: the connections, and the engine behind them.
//!
//! Its owner tells it what has happened, and then carries out [`Effect`]s until
//! there are no more. `server` does that with sockets, and the simulation without.

mod door;
#[cfg(any(test, fuzzing))]
pub mod invariants;
#[cfg(test)]
mod simulation;
#[cfg(test)]
mod tests;

use std::collections::{BTreeSet, VecDeque};
use std::net::IpAddr;
use std::time::Duration;

use rustc_hash::FxHashMap;

pub use crate::connection::Status;
pub use crate::engine::Now;
pub use crate::lobby::{Job, JobResult, Seeds};

use crate::board;
use crate::config::{Config, Limits};
use crate::connection::{Connection, Next, Scratch};
use crate::displayable::is_displayable;
use crate::engine::{Engine, Timers};
use crate::guard::guarded;
use crate::ids::ConnId;
use crate::lobby::{Delivery, Lobby};
use crate::protocol::{Command, Event, Refusal, Request};
use crate::store::{Batch, Found, Saved};
use crate::words::Library;
use door::Door;

/// Pages are rendered, and then sent, about this many at a time. More would fall
/// out of the processor's cache, and fewer would wake a local reader for each.
const PAGES_AT_ONCE: usize = 32;

pub enum Effect {
    /// The connection's status may have changed, and any output should go at once.
    Send(ConnId),
    /// The same, but the output should wait its turn among the other sockets. It is
    /// chat, which may gather, or an answer that would set the client's next line going.
    Wake(ConnId),
    /// To be run on another thread, and given to [`Hall::job_done`].
    Run(Job),
    /// The connection could now go on after a restart.
    Keep(ConnId),
    /// The answer to [`Hall::operate`], for stdout or for stderr.
    Report(ConnId, Result<String, String>),
}

pub struct Hall {
    engine: Engine,
    limits: Limits,
    connections: FxHashMap<ConnId, Box<Connection>>,
    door: Door,
    /// When to look at a connection again although nothing has happened to it.
    reminders: Timers<ConnId>,
    /// The operator's requests that have no answer yet.
    operators: BTreeSet<ConnId>,
    /// Connections that may have a page to finish or a line to give.
    touched: VecDeque<ConnId>,
    effects: VecDeque<Effect>,
    scratch: Scratch,
    stopping: bool,
}

impl Hall {
    /// An `inherited` connection that can't go on has the status [`Status::Cut`].
    pub fn new(
        config: &Config,
        library: Library,
        saved: Saved,
        inherited: &[(ConnId, IpAddr)],
        seeds: Seeds,
        now: Now,
    ) -> Hall {
        let mut hall = Hall {
            engine: Engine::new(Lobby::new(config, library, seeds), saved.checkpoint, now),
            limits: config.limits,
            connections: FxHashMap::default(),
            door: Door::default(),
            reminders: Timers::default(),
            operators: BTreeSet::new(),
            touched: VecDeque::new(),
            effects: VecDeque::new(),
            scratch: Scratch::default(),
            stopping: false,
        };
        for (conn, address, terminal, wire) in
            hall.engine.input(now, |lobby| lobby.restore(saved, inherited))
        {
            let connection = Connection::resume(address, hall.limits.line_bytes, terminal, wire);
            hall.door.enter(address);
            hall.connections.insert(conn, Box::new(connection));
        }
        hall
    }

    /// Connections that are open keep their `line_bytes`.
    pub fn reload(&mut self, config: &Config, library: Library) {
        self.limits = config.limits;
        self.engine.reload(config, library);
    }

    /// Takes a new connection, or returns the line that turns it away.
    pub fn accept(&mut self, address: IpAddr, now: Now) -> Result<ConnId, String> {
        let refusal = match self.door.check(address, &self.limits) {
            _ if self.engine.lobby().is_banned(address) => Err(Refusal::Banned),
            _ if self.stopping => Err(Refusal::Busy),
            checked => checked,
        };
        refusal.map_err(|refusal| format!("{}\r\n", board::refusal_in_english(&refusal)))?;
        self.door.enter(address);
        let conn = self.engine.connect(address, now);
        self.connections.insert(conn, Box::new(Connection::new(address, self.limits.line_bytes)));
        Ok(conn)
    }

    /// Input is bounded only if it is given while the status is [`Status::Reading`].
    pub fn receive(&mut self, conn: ConnId, bytes: &[u8]) {
        self.touch(conn, |connection| connection.receive(bytes));
    }

    /// The lines that have been received still run.
    pub fn end_input(&mut self, conn: ConnId) {
        self.touch(conn, Connection::end_input);
    }

    pub fn output(&self, conn: ConnId) -> &[u8] {
        self.connections.get(&conn).map_or(&[], |connection| connection.output())
    }

    pub fn sent(&mut self, conn: ConnId, count: usize) {
        let Some(connection) = self.connections.get_mut(&conn) else {
            return;
        };
        connection.sent(count, &mut self.scratch);
        if !connection.only_listens() {
            self.touched.push_back(conn);
        }
    }

    pub fn status(&self, conn: ConnId) -> Status {
        match self.connections.get(&conn).map_or(Status::Cut, |connection| connection.status()) {
            Status::Reading if self.stopping => Status::Busy,
            status => status,
        }
    }

    /// The socket is closed, by either side.
    pub fn disconnect(&mut self, conn: ConnId, now: Now) {
        if let Some(connection) = self.connections.remove(&conn) {
            self.door.leave(connection.address);
            self.reminders.set(conn, None);
            self.engine.input(now, |lobby| lobby.hang_up(conn));
        }
    }

    /// Works only as far as the next effect. So a commit's first pages are sent
    /// before its last are rendered.
    pub fn poll_effect(&mut self, now: Now) -> Option<Effect> {
        while self.effects.is_empty() && self.advance(now) {}
        self.effects.pop_front().or_else(|| self.engine.next_job().map(Effect::Run))
    }

    /// What to commit. There is no other until the store has answered.
    pub fn take_batch(&mut self, now: Now) -> Option<Batch> {
        self.engine.take_batch(now)
    }

    pub fn committed(&mut self, found: Vec<Found>, now: Now) {
        self.engine.committed(found, now);
    }

    /// The batch comes again from [`Hall::take_batch`], after a pause.
    pub fn commit_failed(&mut self, batch: Batch, now: Now) {
        self.engine.commit_failed(batch, now);
    }

    pub fn job_done(&mut self, result: JobResult, now: Now) {
        self.engine.input(now, |lobby| lobby.job_done(result));
    }

    /// When [`Hall::tick`] is next due, in uptime.
    pub fn next_deadline(&self) -> Option<Duration> {
        self.engine.next_deadline().into_iter().chain(self.reminders.next()).min()
    }

    pub fn tick(&mut self, now: Now) {
        self.engine.tick(now);
        self.touched.extend(std::iter::from_fn(|| self.reminders.pop_due(now.uptime)));
    }

    /// Returns the id that the [`Effect::Report`] will have.
    pub fn operate(&mut self, mut request: Request, now: Now) -> ConnId {
        if let Request::Announce { text } = &mut request {
            text.iter_mut().for_each(|part| part.retain(is_displayable));
        }
        let id = self.engine.input(now, |lobby| lobby.counters.next_conn());
        self.operators.insert(id);
        self.engine.line(id, Command::Operator(request), now);
        id
    }

    /// Reads no more. Connections that are `handed_over` to the next run finish
    /// the lines that they have, and the others are told goodbye.
    pub fn stop(&mut self, handed_over: &dyn Fn(ConnId) -> bool, now: Now) {
        (self.stopping, self.limits.lines_per_second) = (true, 0);
        for conn in self.connections.keys().copied().collect::<Vec<_>>() {
            if !handed_over(conn) {
                self.engine.dismiss(conn, now);
            }
            self.touched.push_back(conn);
        }
    }

    pub fn is_committed(&self) -> bool {
        self.engine.is_committed()
    }

    /// Whether every line is answered and every change committed.
    pub fn is_settled(&self) -> bool {
        self.engine.is_committed() && self.connections.values().all(|c| c.is_at_rest())
    }

    fn touch(&mut self, conn: ConnId, change: impl FnOnce(&mut Connection)) {
        if let Some(connection) = self.connections.get_mut(&conn) {
            change(connection);
            self.touched.push_back(conn);
        }
    }

    /// Delivers events until enough connections have a page, and attends to those.
    /// Returns whether there was anything to do.
    fn advance(&mut self, now: Now) -> bool {
        while let Some(delivery) = self.engine.next_delivery() {
            let ends_pages = delivery.is_last;
            self.deliver(delivery, now);
            if ends_pages && self.touched.len() >= PAGES_AT_ONCE {
                break;
            }
        }
        let (has_work, waiting) = (!self.touched.is_empty(), self.engine.deliveries_due());
        // What a line tells at once is delivered before the next runs, or many
        // broadcasts would pile up together.
        while self.engine.deliveries_due() == waiting
            && let Some(conn) = self.touched.pop_front()
        {
            self.attend(conn, now);
        }
        has_work
    }

    fn deliver(&mut self, Delivery { to, event, own, .. }: Delivery, now: Now) {
        let Some(connection) = self.connections.get_mut(&to) else {
            return self.report(to, &event);
        };
        let render =
            || connection.deliver(&event, own, &self.limits, now.uptime, &mut self.scratch);
        if guarded(render).is_none()
            && let Some(game) = event.game()
        {
            self.engine.input(now, |lobby| lobby.scrap_table(game));
        }
        if matches!(event, Event::Welcome { .. }) && !std::mem::replace(&mut connection.kept, true)
        {
            self.effects.push_back(Effect::Keep(to));
        }
        // Events come in runs for a table's few players, so this catches most repeats.
        if !self.touched.iter().rev().take(2).any(|conn| *conn == to) {
            self.touched.push_back(to);
        }
    }

    fn report(&mut self, id: ConnId, event: &Event) {
        if self.operators.remove(&id) {
            self.effects.push_back(Effect::Report(id, board::report(event)));
        }
    }

    fn attend(&mut self, conn: ConnId, now: Now) {
        let Some(connection) = self.connections.get_mut(&conn) else {
            return;
        };
        connection.finish_page();
        let next = connection.next(&self.limits, now.uptime);
        // Noted first, so that it is committed no later than what the line does.
        let wire = connection.wire();
        if wire != connection.noted && !self.engine.is_failing() {
            connection.noted = wire;
            self.engine.input(now, |lobby| lobby.note_wire(conn, wire));
        }
        let may_wait = connection.has_only_chat() || !connection.only_listens();
        self.effects.push_back(if may_wait { Effect::Wake(conn) } else { Effect::Send(conn) });
        match next {
            Next::Command(command) => self.engine.line(conn, command, now),
            Next::Notice(notice) => self.deliver(
                Delivery { to: conn, event: notice.into(), own: true, is_last: true },
                now,
            ),
            Next::Wait(until) => self.reminders.set(conn, until),
        }
    }
}
