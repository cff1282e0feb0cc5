//! Deadlines, at most one for each key.

use std::collections::BTreeSet;
use std::hash::Hash;
use std::time::Duration;

use rustc_hash::FxHashMap;

pub struct Timers<K> {
    deadlines: FxHashMap<K, Duration>,
    in_order: BTreeSet<(Duration, K)>,
}

impl<K> Default for Timers<K> {
    fn default() -> Self {
        Timers { deadlines: FxHashMap::default(), in_order: BTreeSet::new() }
    }
}

impl<K: Copy + Ord + Hash> Timers<K> {
    /// Sets, moves or with `None` cancels a timer.
    pub fn set(&mut self, key: K, deadline: Option<Duration>) {
        let before = match deadline {
            Some(deadline) => self.deadlines.insert(key, deadline),
            None => self.deadlines.remove(&key),
        };
        if before != deadline {
            before.map(|before| self.in_order.remove(&(before, key)));
            self.in_order.extend(deadline.map(|deadline| (deadline, key)));
        }
    }

    #[cfg(test)]
    pub fn get(&self, key: K) -> Option<Duration> {
        self.deadlines.get(&key).copied()
    }

    pub fn next(&self) -> Option<Duration> {
        self.in_order.first().map(|(deadline, _)| *deadline)
    }

    pub fn pop_due(&mut self, now: Duration) -> Option<K> {
        let &(_, key) = self.in_order.first().filter(|(deadline, _)| *deadline <= now)?;
        self.set(key, None);
        Some(key)
    }
}
