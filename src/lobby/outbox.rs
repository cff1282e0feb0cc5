//! All that the lobby wants done.

use std::net::IpAddr;

use super::Job;
use crate::ids::{ClassId, ConnId, GameId, PersonId};
use crate::protocol::Event;
use crate::stopwatch::Moment;
use crate::store::{Query, Record};

#[derive(Default)]
pub struct Outbox {
    pub events: Vec<Delivery>,
    pub records: Vec<Record>,
    /// Each is answered through [`super::Lobby::found`].
    pub queries: Vec<(ConnId, Query)>,
    pub jobs: Vec<Job>,
    /// Sets, moves or with `None` cancels each timer.
    pub timers: Vec<(Timer, Option<Moment>)>,
    /// The connection whose line is being answered.
    pub(super) asker: Option<ConnId>,
}

pub struct Delivery {
    pub to: ConnId,
    pub event: Event,
    /// It is part of the answer to that connection's own line.
    pub own: bool,
    /// No more events come of the same input. The engine sets it.
    pub is_last: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Timer {
    Unnamed(ConnId),
    /// A code from an address that has guessed wrong may now be tried.
    Guess(ConnId),
    Table(GameId),
    Abandoned(GameId),
    IdlePerson(PersonId),
    IdleClass(ClassId),
    Round(ClassId),
    View(ClassId),
    Quota(IpAddr),
}

impl Outbox {
    pub(super) fn send(&mut self, to: ConnId, event: impl Into<Event>) {
        let own = self.asker == Some(to);
        self.events.push(Delivery { to, event: event.into(), own, is_last: false });
    }

    pub(super) fn set(&mut self, timer: Timer, at: impl Into<Option<Moment>>) {
        self.timers.push((timer, at.into()));
    }
}
