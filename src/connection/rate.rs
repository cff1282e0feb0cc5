//! How fast a connection's lines are read: a token bucket, kept as the time
//! at which it will be full again.

use std::time::Duration;

/// The bucket holds the lines of this much time.
const BURST: Duration = Duration::from_secs(10);
const FRAGMENTS_PER_LINE: u32 = 4;

#[derive(Default)]
pub struct Rate {
    /// When the bucket will be full again.
    full_at: Duration,
    /// The client has been told to slow down, and has not caught up since.
    warned: bool,
}

/// The time in which the bucket gains one line.
fn interval(lines_per_second: usize) -> Duration {
    let rate = u32::try_from(lines_per_second).ok();
    rate.and_then(|rate| Duration::from_secs(1).checked_div(rate)).unwrap_or_default()
}

impl Rate {
    pub fn charge(&mut self, lines: u32, lines_per_second: usize, now: Duration) {
        self.take(interval(lines_per_second).saturating_mul(lines), now);
    }

    /// Charges for input that made no line, such as telnet commands or part of a line.
    pub fn charge_fragment(&mut self, lines_per_second: usize, now: Duration) {
        self.take(interval(lines_per_second) / FRAGMENTS_PER_LINE, now);
    }

    fn take(&mut self, time: Duration, now: Duration) {
        self.warned &= self.full_at > now;
        self.full_at = self.full_at.max(now).saturating_add(time);
    }

    /// When the next line may be read, if not now.
    pub fn wait(&self, lines_per_second: usize, now: Duration) -> Option<Duration> {
        let allowed_at = (self.full_at + interval(lines_per_second)).saturating_sub(BURST);
        (lines_per_second > 0 && allowed_at > now).then_some(allowed_at)
    }

    /// True the first time in each flood.
    pub fn take_warning(&mut self) -> bool {
        !std::mem::replace(&mut self.warned, true)
    }
}
