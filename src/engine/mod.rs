//! Runs the lobby: holds its events until their records are committed, keeps
//! its timers, and passes on its jobs.
//!
//! A failed commit is tried again, never rolled back. Meanwhile its events
//! wait, the games' clock stands still, and further changes are refused.

mod gate;
mod timers;

use std::collections::VecDeque;
use std::net::IpAddr;
use std::time::Duration;

pub use timers::Timers;

use crate::config::Config;
use crate::ids::ConnId;
use crate::lobby::{Delivery, Job, Lobby, Timer};
use crate::protocol::{Command, Farewell, Notice, Refusal, Request};
use crate::stopwatch::{Moment, Stopwatch};
use crate::store::{Batch, Checkpoint, Found};
use crate::words::Library;
use gate::Gate;

const RETRY: Duration = Duration::from_millis(500);
/// A commit that takes this long counts as failing, which bounds what waits for it.
const STALL: Duration = Duration::from_secs(5);

/// The time, which is always passed in.
#[derive(Clone, Copy, Debug)]
pub struct Now {
    /// Since any fixed moment of this run. It never goes back.
    pub uptime: Duration,
    pub unix: i64,
}

pub struct Engine {
    lobby: Lobby,
    gate: Gate,
    timers: Timers<Timer>,
    jobs: VecDeque<Job>,
    /// The games' clock: where the last run left it, and how far it has come since.
    played_before: Moment,
    played: Stopwatch,
    commit: Commit,
}

enum Commit {
    Idle,
    Out {
        since: Duration,
    },
    Failed {
        batch: Batch,
        retry_at: Duration,
    },
    /// It is out again, or has stalled.
    Overdue,
    Due(Batch),
}

impl Engine {
    pub fn new(lobby: Lobby, checkpoint: Checkpoint, now: Now) -> Engine {
        let mut played = Stopwatch::default();
        played.set_running(true, now.uptime);
        Engine {
            lobby,
            gate: Gate::default(),
            timers: Timers::default(),
            jobs: VecDeque::new(),
            played_before: Duration::from_millis(checkpoint.play_millis),
            played,
            commit: Commit::Idle,
        }
    }

    pub fn lobby(&self) -> &Lobby {
        &self.lobby
    }

    pub fn reload(&mut self, config: &Config, library: Library) {
        self.lobby.reload(config, library);
    }

    /// Gives the lobby an input.
    pub fn input<T>(&mut self, now: Now, input: impl FnOnce(&mut Lobby) -> T) -> T {
        self.run(now, input, |_, _| false)
    }

    /// `goes_past` picks the events that need not wait at the gate.
    fn run<T>(
        &mut self,
        now: Now,
        input: impl FnOnce(&mut Lobby) -> T,
        goes_past: impl Fn(&T, &Delivery) -> bool,
    ) -> T {
        (self.lobby.now, self.lobby.unix) = (self.play_time(now), now.unix);
        let value = input(&mut self.lobby);
        self.lobby.follow_up();
        let out = &mut self.lobby.out;
        self.gate.add(&mut out.records, &mut out.queries);
        if let Some(last) = out.events.last_mut() {
            last.is_last = true;
        }
        for delivery in out.events.drain(..) {
            if goes_past(&value, &delivery) {
                self.gate.let_past(delivery);
            } else {
                self.gate.admit(delivery);
            }
        }
        out.timers.drain(..).for_each(|(timer, at)| self.timers.set(timer, at));
        self.jobs.extend(out.jobs.drain(..));
        value
    }

    fn play_time(&self, now: Now) -> Moment {
        self.played_before + self.played.elapsed(now.uptime)
    }

    /// Panics if the lobby contradicts itself or its timers.
    #[cfg(test)]
    pub fn audit(&self) {
        self.lobby.audit(|timer| self.timers.get(timer));
    }

    pub fn is_failing(&self) -> bool {
        self.lobby.storage_failing
    }

    pub fn connect(&mut self, address: IpAddr, now: Now) -> ConnId {
        self.run(now, |lobby| lobby.connect(address), |conn, delivery| delivery.to == *conn)
    }

    pub fn line(&mut self, conn: ConnId, mut command: Command, now: Now) {
        let failing = self.is_failing();
        if failing && !self.is_harmless(conn, &command) {
            command = Command::Unreadable(Refusal::StorageFailing);
        }
        self.run(now, |lobby| lobby.line(conn, command), |(), delivery| failing && delivery.own);
    }

    /// Whether a command neither shows a game nor needs to be saved.
    fn is_harmless(&self, conn: ConnId, command: &Command) -> bool {
        match command {
            Command::Help(_) | Command::Quit(_) => true,
            Command::Operator(request) => matches!(request, Request::Status | Request::Who),
            Command::Set(_) => !self.lobby.is_named(conn),
            _ => false,
        }
    }

    /// Says goodbye for the server, even if it can't write.
    pub fn dismiss(&mut self, conn: ConnId, now: Now) {
        let failing = self.is_failing();
        let dismiss = |lobby: &mut Lobby| lobby.dismiss(conn, Farewell::Shutdown);
        self.run(now, dismiss, |(), delivery| failing && delivery.to == conn);
    }

    pub fn next_delivery(&mut self) -> Option<Delivery> {
        self.gate.next_passed()
    }

    pub fn deliveries_due(&self) -> usize {
        self.gate.passed()
    }

    pub fn next_job(&mut self) -> Option<Job> {
        self.jobs.pop_front()
    }

    /// Whether all that has happened is on the disk.
    pub fn is_committed(&self) -> bool {
        self.gate.is_empty()
    }

    pub fn take_batch(&mut self, now: Now) -> Option<Batch> {
        if matches!(self.commit, Commit::Due(_))
            && let Commit::Due(batch) = std::mem::replace(&mut self.commit, Commit::Overdue)
        {
            return Some(batch);
        }
        let (records, queries) = self.gate.send_out()?;
        self.commit = Commit::Out { since: now.uptime };
        // Rounded up, so that no saved moment lies in the next run's future.
        let play_millis = self.play_time(now).as_millis() as u64 + 1;
        let checkpoint = Checkpoint { counters: self.lobby.counters, play_millis };
        Some(Batch { records, queries, checkpoint, time: now.unix })
    }

    pub fn committed(&mut self, answers: Vec<Found>, now: Now) {
        self.commit = Commit::Idle;
        self.set_failing(false, now);
        for ((conn, query), found) in self.gate.commit().into_iter().zip(answers) {
            self.input(now, |lobby| lobby.found(conn, query, found));
        }
    }

    pub fn commit_failed(&mut self, batch: Batch, now: Now) {
        self.commit = Commit::Failed { batch, retry_at: now.uptime + RETRY };
        self.set_failing(true, now);
    }

    fn set_failing(&mut self, failing: bool, now: Now) {
        if std::mem::replace(&mut self.lobby.storage_failing, failing) != failing {
            self.played.set_running(!failing, now.uptime);
            let notice = if failing { Notice::StorageFailing } else { Notice::StorageBack };
            self.run(now, |lobby| lobby.broadcast(&notice), |(), _| true);
        }
    }

    /// When [`Engine::tick`] is next due, in uptime.
    pub fn next_deadline(&self) -> Option<Duration> {
        let timer = self.timers.next().map(|at| at.saturating_sub(self.played_before));
        let commit = match self.commit {
            Commit::Out { since } => Some(since + STALL),
            Commit::Failed { retry_at, .. } => Some(retry_at),
            Commit::Idle | Commit::Overdue | Commit::Due(_) => None,
        };
        timer.and_then(|at| self.played.reaches(at)).into_iter().chain(commit).min()
    }

    pub fn tick(&mut self, now: Now) {
        self.commit = match std::mem::replace(&mut self.commit, Commit::Idle) {
            Commit::Out { since } if now.uptime >= since + STALL => {
                self.set_failing(true, now);
                Commit::Overdue
            }
            Commit::Failed { batch, retry_at } if now.uptime >= retry_at => Commit::Due(batch),
            unchanged => unchanged,
        };
        while !self.is_failing()
            && let Some(timer) = self.timers.pop_due(self.play_time(now))
        {
            self.input(now, |lobby| lobby.ring(timer));
        }
    }
}
