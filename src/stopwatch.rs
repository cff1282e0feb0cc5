//! Time that can be stopped, for turns, votes and rounds.

use std::time::Duration;

use serde::{Deserialize, Serialize};

/// A reading of the clock that games run on. That clock stands still while the
/// server is down or cannot write, so such time is charged to nobody.
pub type Moment = Duration;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stopwatch {
    counted: Duration,
    running_since: Option<Moment>,
}

impl Stopwatch {
    pub fn set_running(&mut self, running: bool, now: Moment) {
        self.counted = self.elapsed(now);
        self.running_since = running.then_some(now);
    }

    pub fn elapsed(&self, now: Moment) -> Duration {
        self.counted + self.running_since.map_or(Duration::ZERO, |since| now.saturating_sub(since))
    }

    /// When it will read `limit`, if it is running.
    pub fn reaches(&self, limit: Duration) -> Option<Moment> {
        Some(self.running_since? + limit.saturating_sub(self.counted))
    }
}
