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
        if let Some(before) = self.deadlines.remove(&key) {
            self.in_order.remove(&(before, key));
        }
        if let Some(deadline) = deadline {
            self.deadlines.insert(key, deadline);
            self.in_order.insert((deadline, key));
        }
    }

    #[cfg(test)]
    pub fn get(&self, key: K) -> Option<Duration> {
        self.deadlines.get(&key).copied()
    }

    pub fn next(&self) -> Option<Duration> {
        self.in_order.first().map(|(deadline, _)| *deadline)
    }

    /// The earliest timer whose deadline has come.
    pub fn pop_due(&mut self, now: Duration) -> Option<K> {
        let &(_, key) = self.in_order.first().filter(|(deadline, _)| *deadline <= now)?;
        self.set(key, None);
        Some(key)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn timers_come_due_in_the_order_of_their_last_deadlines() {
        let at = Duration::from_secs;
        let mut timers = Timers::default();
        for (key, seconds) in [('a', 1), ('b', 2), ('c', 9), ('d', 3), ('e', 4)] {
            timers.set(key, Some(at(seconds)));
        }
        timers.set('a', Some(at(6)));
        timers.set('c', Some(at(5)));
        timers.set('d', Some(at(8)));
        timers.set('e', None);
        assert_eq!(timers.pop_due(at(1)), None);
        assert_eq!(String::from_iter(std::iter::from_fn(|| timers.pop_due(at(7)))), "bca");
        assert_eq!(timers.next(), Some(at(8)));
    }
}
