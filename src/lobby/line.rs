//! The life of a line, from its arrival to its one answer.
//!
//! A handler that can't go on yet returns a [`Halt`] before it has changed
//! anything. The command is put aside, and run again from the start when what
//! it waits for is there. So a handler always sees the lobby as it is now.

use std::collections::VecDeque;
use std::time::Duration;

use rustc_hash::FxHashMap;

use super::jobs::Work;
use super::{Lobby, Timer};
use crate::ids::{ConnId, GameId};
use crate::protocol::{Command, Event, Farewell, Refusal};
use crate::store::{Found, Query};
use crate::words::Slip;

/// Telling this many people uses up one more line of the rate limit.
const EVENTS_PER_LINE: usize = 50;
/// What a search or a look into the history costs, in lines.
pub const COSTLY: u32 = 5;

pub type Handled = Result<(), Halt>;

pub enum Halt {
    Refused(Refusal),
    ForStore(Query),
    /// For a bot's move or a deal.
    ForTable(GameId),
    ForTime(Duration),
    /// The handler is done, and this work gives the rest of its answer.
    ForJob(Work),
}

impl From<Refusal> for Halt {
    fn from(refusal: Refusal) -> Self {
        Halt::Refused(refusal)
    }
}

impl From<Slip> for Halt {
    fn from(slip: Slip) -> Self {
        Halt::Refused(slip.into())
    }
}

#[derive(Default)]
pub struct Lines {
    /// At most one for each connection.
    aside: FxHashMap<ConnId, Line>,
    /// Who waits for each table.
    parked: FxHashMap<GameId, Vec<ConnId>>,
    ready: VecDeque<ConnId>,
    /// What the line in hand has gathered.
    pub current: LineState,
}

#[cfg(test)]
impl Lines {
    pub fn is_empty(&self) -> bool {
        self.aside.is_empty() && self.parked.is_empty() && self.ready.is_empty()
    }

    pub fn awaited_tables(&self) -> impl Iterator<Item = GameId> {
        self.parked.keys().copied()
    }
}

struct Line {
    /// None once it has been carried out, and only its answer is due.
    command: Option<Command>,
    progress: LineState,
}

#[derive(Default)]
pub struct LineState {
    pub fetched: Vec<(Query, Found)>,
    pub has_waited: bool,
    /// In lines of the rate limit, where that isn't 1.
    pub cost: Option<u32>,
    /// The connection is closed after the answer.
    pub farewell: Option<Farewell>,
}

impl Lobby {
    /// Takes a line. Its connection sends no other until this one is answered.
    pub fn line(&mut self, conn: ConnId, command: Command) {
        // The operator is no visitor, and may be refused like anyone.
        let needs_no_visitor = matches!(command, Command::Operator(_) | Command::Unreadable(_));
        if needs_no_visitor || self.visitors.contains_key(&conn) {
            self.attempt(conn, Line { command: Some(command), progress: LineState::default() });
        }
    }

    /// Takes the store's answer to a query.
    pub fn found(&mut self, conn: ConnId, query: Query, found: Found) {
        if let Some(line) = self.lines.aside.get_mut(&conn) {
            line.progress.fetched.push((query, found));
            self.wake(conn);
        }
    }

    /// Runs the rematches and the lines that the last input has let go on.
    pub fn follow_up(&mut self) {
        self.start_agreed_rematches();
        while let Some(conn) = self.lines.ready.pop_front() {
            if let Some(line) = self.lines.aside.remove(&conn) {
                self.attempt(conn, line);
                self.start_agreed_rematches();
            }
        }
    }

    /// The store's answer, or a halt until it is there.
    pub(super) fn fetch(&self, query: Query) -> Result<&Found, Halt> {
        match self.lines.current.fetched.iter().find(|(asked, _)| *asked == query) {
            Some((_, Found::Unreadable)) => Err(Refusal::StorageFailing.into()),
            Some((_, found)) => Ok(found),
            None => Err(Halt::ForStore(query)),
        }
    }

    pub(super) fn wake(&mut self, conn: ConnId) {
        self.lines.ready.push_back(conn);
    }

    pub(super) fn wake_table(&mut self, game: GameId) {
        self.lines.ready.extend(self.lines.parked.remove(&game).into_iter().flatten());
    }

    /// Drops the unanswered line of a connection that has gone.
    pub(super) fn drop_line(&mut self, conn: ConnId) {
        if self.lines.aside.remove(&conn).is_some() {
            self.out.set(Timer::Guess(conn), None);
        }
    }

    /// Answers a line with what its job found, which is nothing if it panicked.
    pub(super) fn answer_from_job(&mut self, conn: ConnId, event: Option<Event>) {
        if self.lines.aside.remove(&conn).is_some() {
            self.out.asker = Some(conn);
            let last = event.as_ref().map(|_| Event::Ok { cost: COSTLY });
            if let Some(event) = event {
                self.out.send(conn, event);
            }
            self.out.send(conn, last.unwrap_or(Event::Error(Refusal::GameBroken)));
            self.out.asker = None;
        }
    }

    fn attempt(&mut self, conn: ConnId, Line { mut command, progress }: Line) {
        self.out.asker = Some(conn);
        self.lines.current = progress;
        let (told_before, saved_before) = (self.out.events.len(), self.out.records.len());
        let mut outcome = command.as_ref().map_or(Ok(()), |command| self.route(conn, command));
        debug_assert!(
            matches!(outcome, Ok(()) | Err(Halt::ForJob(_) | Halt::Refused(Refusal::GameBroken)))
                || (told_before, saved_before) == (self.out.events.len(), self.out.records.len()),
            "{command:?} changed something and then halted"
        );
        // The state that a new deal brings is part of the answer.
        if let (Ok(()), Ok(table)) = (&outcome, self.table_at(conn))
            && table.is_dealing()
        {
            (command, outcome) = (None, Err(Halt::ForTable(table.id)));
        }
        let mut progress = std::mem::take(&mut self.lines.current);
        let answer = match outcome {
            Ok(()) => {
                let crowd = (self.out.events.len() - told_before) / EVENTS_PER_LINE;
                Some(Event::Ok { cost: progress.cost.unwrap_or(1) + crowd as u32 })
            }
            Err(Halt::Refused(refusal)) => Some(Event::Error(refusal)),
            Err(Halt::ForStore(query)) => {
                self.out.queries.push((conn, query));
                None
            }
            Err(Halt::ForTable(game)) => {
                self.lines.parked.entry(game).or_default().push(conn);
                None
            }
            Err(Halt::ForTime(delay)) => {
                progress.has_waited = true;
                self.out.set(Timer::Guess(conn), self.now + delay);
                None
            }
            Err(Halt::ForJob(work)) => {
                self.send_for_answer(conn, work);
                None
            }
        };
        match answer {
            Some(answer) => {
                if let Some(reason) = progress.farewell {
                    self.dismiss(conn, reason);
                }
                // The end of input is no line, so it has no answer.
                if progress.farewell != Some(Farewell::EndOfInput) {
                    self.out.send(conn, answer);
                }
            }
            None => drop(self.lines.aside.insert(conn, Line { command, progress })),
        }
        self.out.asker = None;
    }
}
