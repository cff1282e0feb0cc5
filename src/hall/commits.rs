//! Hands batches to the store, one at a time.
//!
//! A failed commit is tried again, never rolled back. Meanwhile its events
//! wait, the games' clock stands still, and further changes are refused.

use std::mem;
use std::time::Duration;

use tracing::debug;

use super::{Hall, Now};
use crate::protocol::Notice;
use crate::records::{Batch, Checkpoint, Found};

const RETRY: Duration = Duration::from_millis(500);
/// A commit that takes this long counts as failing, which bounds what waits for it.
const STALL: Duration = Duration::from_secs(5);
const MANY_QUERIES: usize = 32;

/// Where the current batch is. Times are in uptime.
pub enum Commit {
    Idle,
    InFlight {
        since: Duration,
    },
    /// It is still at the store, after a stall or on a retry.
    Overdue,
    Failed {
        batch: Batch,
        retry_at: Duration,
    },
    RetryDue(Batch),
}

impl Commit {
    pub fn deadline(&self) -> Option<Duration> {
        match *self {
            Commit::InFlight { since } => Some(since + STALL),
            Commit::Failed { retry_at, .. } => Some(retry_at),
            Commit::Idle | Commit::Overdue | Commit::RetryDue(_) => None,
        }
    }
}

impl Hall {
    /// What to commit. There is no other until the store has answered.
    pub fn take_batch(&mut self, now: Now) -> Option<Batch> {
        if matches!(self.commit, Commit::RetryDue(_))
            && let Commit::RetryDue(batch) = mem::replace(&mut self.commit, Commit::Overdue)
        {
            return Some(batch);
        }
        let (records, queries) = self.gate.send_out()?;
        debug!(records = records.len(), queries = queries.len(), "committing");
        self.commit = Commit::InFlight { since: now.uptime };
        // Rounded up, so that no saved moment lies in the next run's future.
        let play_millis = self.play_clock.read(now).as_millis() as u64 + 1;
        let checkpoint = Checkpoint { counters: self.lobby.counters(), play_millis };
        Some(Batch { records, queries, checkpoint, time: now.unix })
    }

    /// `answers` are those to the batch's queries, in order.
    pub fn committed(&mut self, answers: Vec<Found>, now: Now) {
        debug!("committed");
        self.commit = Commit::Idle;
        self.set_failing(false, now);
        for ((conn, query), found) in self.gate.commit().into_iter().zip(answers) {
            self.input(now, |lobby| lobby.found(conn, query, found));
        }
    }

    /// The batch comes again from [`Hall::take_batch`], after a pause.
    pub fn commit_failed(&mut self, batch: Batch, now: Now) {
        self.commit = Commit::Failed { batch, retry_at: now.uptime + RETRY };
        self.set_failing(true, now);
    }

    /// Whether so many lines wait for the store's answers that no more clients should be
    /// let in at once. A new client's first lines are mostly queries.
    pub fn store_is_behind(&self) -> bool {
        self.gate.queries() >= MANY_QUERIES
    }

    /// Whether all that has happened is on the disk.
    pub fn is_committed(&self) -> bool {
        self.gate.is_empty()
    }

    pub(super) fn is_failing(&self) -> bool {
        self.lobby.storage_failing
    }

    /// Notices that a commit has stalled, or that it is time to retry one.
    pub(super) fn check_commit(&mut self, now: Now) {
        self.commit = match mem::replace(&mut self.commit, Commit::Idle) {
            Commit::InFlight { since } if now.uptime >= since + STALL => {
                self.set_failing(true, now);
                Commit::Overdue
            }
            Commit::Failed { batch, retry_at } if now.uptime >= retry_at => Commit::RetryDue(batch),
            unchanged => unchanged,
        };
    }

    fn set_failing(&mut self, failing: bool, now: Now) {
        if mem::replace(&mut self.lobby.storage_failing, failing) != failing {
            self.play_clock.set_running(!failing, now);
            let notice = if failing { Notice::StorageFailing } else { Notice::StorageBack };
            self.run(now, |lobby| lobby.broadcast(&notice), |(), _| true);
        }
    }
}
