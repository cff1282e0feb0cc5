//! The turn clock.

use std::time::Duration;

use super::vote::VOTE_TIME;
use super::{Chair, Player, Step, Table};
use crate::protocol::{Motion, Notice};
use crate::rules::{Action, Seat};
use crate::stopwatch::{Moment, Stopwatch};

/// The default for a turn, and the longest that anyone waits for a player who is away.
pub const USUAL_SECONDS: u32 = 90;
const WARNING: Duration = Duration::from_secs(15);
/// How many times the usual time a seat with support has.
const SUPPORT_FACTOR: u32 = 2;
const MAX_TIMEOUTS: u8 = 3;

#[derive(Default)]
pub struct Clock {
    /// The turn that is being timed, and how often it has restarted the clock.
    turn: Option<(u32, u32)>,
    thinking: Stopwatch,
    /// How long the player on turn has been away while another waits.
    absence: Stopwatch,
    warning_due: bool,
}

impl Table {
    /// The table's limit for a turn. 0 is none.
    pub(super) fn turn_seconds(&self) -> u32 {
        let connections = self.seats_where(|chair| matches!(chair.player, Player::Person(_)));
        self.terms().clock_for(self.chairs().len(), connections.len())
    }

    pub(super) fn on_turn(&self) -> Option<(Seat, &Chair)> {
        let seat = self.game.as_ref()?.turn()?;
        Some((seat, self.chairs().get(seat)?))
    }

    /// Starts or stops each stopwatch, according to the state of the table.
    pub(super) fn update_clocks(&mut self, now: Moment) {
        let turn = self.game.as_ref().map(|game| (game.turns(), game.clock_restarts()));
        if self.clock.turn != turn {
            self.clock = Clock { turn, ..Clock::default() };
        }
        let word_vote = self.vote.as_ref().is_some_and(|vote| vote.motion != Motion::Reset);
        let is_stopped = self.paused || word_vote || self.is_busy() || self.is_deserted();
        let away = self.on_turn().map(|(_, chair)| self.is_away(chair));
        self.clock.thinking.set_running(away.is_some() && !is_stopped, now);
        if away == Some(true) {
            self.clock.absence.set_running(!is_stopped, now);
        } else {
            self.clock.absence = Stopwatch::default();
        }
        self.clock.warning_due |= self.turn_ends().is_some_and(|end| end > now + WARNING);
        if let Some(vote) = &mut self.vote {
            vote.watch.set_running(!self.paused, now);
        }
    }

    fn turn_ends(&self) -> Option<Moment> {
        let seconds = |count: u32| Duration::from_secs(count.into());
        let limit = Some(self.turn_seconds() * self.time_factor()).filter(|limit| *limit > 0);
        let time_up = limit.and_then(|limit| self.clock.thinking.reaches(seconds(limit)));
        time_up.into_iter().chain(self.clock.absence.reaches(seconds(USUAL_SECONDS))).min()
    }

    fn time_factor(&self) -> u32 {
        if self.on_turn().is_some_and(|(_, chair)| chair.support) { SUPPORT_FACTOR } else { 1 }
    }

    /// The others see a longer turn start from the usual time, and run down more slowly.
    pub(super) fn seconds_shown_to_others(&self, now: Moment) -> Option<u64> {
        let factor = if self.turn_seconds() > 0 { self.time_factor() } else { 1 };
        Some(self.seconds_left(now)?.div_ceil(factor.into()))
    }

    fn vote_ends(&self) -> Option<Moment> {
        self.vote.as_ref()?.watch.reaches(VOTE_TIME)
    }

    pub(super) fn seconds_left(&self, now: Moment) -> Option<u64> {
        Some(self.turn_ends()?.saturating_sub(now).as_secs_f64().ceil() as u64)
    }

    /// When [`Table::ring`] is next due. It is right once the news has been taken.
    pub fn alarm(&self) -> Option<Moment> {
        let early = if self.clock.warning_due { WARNING } else { Duration::ZERO };
        let turn = self.turn_ends().map(|end| end.saturating_sub(early));
        turn.into_iter().chain(self.vote_ends()).min()
    }

    /// Ends a vote or a turn whose time is up, or warns that a turn's is short.
    pub fn ring(&mut self, now: Moment) {
        if self.vote_ends().is_some_and(|end| end <= now) {
            self.settle_vote(true);
        }
        let (Some(end), Some((seat, chair))) = (self.turn_ends(), self.on_turn()) else {
            return;
        };
        if end <= now {
            self.time_out(seat);
        } else if self.clock.warning_due && end <= now + WARNING {
            let player = chair.name.clone();
            let seconds = self.seconds_left(now).unwrap_or(0);
            self.clock.warning_due = false;
            self.tell(Notice::Hurry { player, seconds });
        }
    }

    pub(super) fn time_out(&mut self, seat: Seat) {
        let Ok(fact) = self.decide(seat, &Action::TimeOut) else {
            return self.stop();
        };
        self.commit(Step::TimeOut(seat, fact));
        self.clock = Clock::default();
        let gives_up = |chair: &Chair| {
            chair.holder().is_some() && chair.history.timeouts_in_a_row >= MAX_TIMEOUTS
        };
        if self.is_running() && self.chairs().get(seat).is_some_and(gives_up) {
            self.vacate(seat);
        }
    }
}
