//! The games' clock. It goes on from where the last run left it, and stands still
//! while the store fails.

use std::time::Duration;

use super::Now;
use crate::stopwatch::{Moment, Stopwatch};

pub struct PlayClock {
    at_start: Moment,
    since_start: Stopwatch,
}

impl PlayClock {
    pub fn start(play_millis: u64, now: Now) -> PlayClock {
        let mut since_start = Stopwatch::default();
        since_start.set_running(true, now.uptime);
        PlayClock { at_start: Duration::from_millis(play_millis), since_start }
    }

    pub fn read(&self, now: Now) -> Moment {
        self.at_start + self.since_start.elapsed(now.uptime)
    }

    pub fn set_running(&mut self, running: bool, now: Now) {
        self.since_start.set_running(running, now.uptime);
    }

    /// The uptime at which it will read `moment`, unless it stands still.
    pub fn uptime_at(&self, moment: Moment) -> Option<Duration> {
        self.since_start.reaches(moment.saturating_sub(self.at_start))
    }
}
