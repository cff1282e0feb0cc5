//! How fast a connection's lines are read.

use std::time::Duration;

/// A client may run this far ahead of its rate.
const BURST: Duration = Duration::from_secs(10);

#[derive(Default)]
pub struct Rate {
    /// When all the lines so far will have been paid for.
    paid_at: Duration,
    /// The client has been told to slow down, and has not caught up since.
    warned: bool,
}

fn price(lines_per_second: usize) -> Duration {
    let rate = u32::try_from(lines_per_second).ok();
    rate.and_then(|rate| Duration::from_secs(1).checked_div(rate)).unwrap_or_default()
}

impl Rate {
    pub fn charge(&mut self, lines: u32, lines_per_second: usize, now: Duration) {
        self.warned &= self.paid_at > now;
        self.paid_at = self.paid_at.max(now) + price(lines_per_second) * lines;
    }

    /// When the next line may be read, if not now.
    pub fn wait(&self, lines_per_second: usize, now: Duration) -> Option<Duration> {
        let allowed_at = (self.paid_at + price(lines_per_second)).saturating_sub(BURST);
        (lines_per_second > 0 && allowed_at > now).then_some(allowed_at)
    }

    /// True the first time in each flood.
    pub fn take_warning(&mut self) -> bool {
        !std::mem::replace(&mut self.warned, true)
    }
}
