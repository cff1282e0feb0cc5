//! Deadlines, at most one for each key.

use std::collections::BTreeSet;
use std::hash::Hash;
use std::time::Duration;

use rustc_hash::FxHashMap;

/// Each turn puts a table's timer off. So a timer that moves later keeps its
/// place in the order until that comes up, and only then takes its new one.
pub struct Timers<K> {
    timers: FxHashMap<K, Timer>,
    in_order: BTreeSet<(Duration, K)>,
}

struct Timer {
    deadline: Duration,
    /// Its place in the order, which is never after its deadline.
    place: Duration,
}

impl<K> Default for Timers<K> {
    fn default() -> Self {
        Timers { timers: FxHashMap::default(), in_order: BTreeSet::new() }
    }
}

impl<K: Copy + Ord + Hash> Timers<K> {
    /// Sets, moves or with `None` cancels a timer.
    pub fn set(&mut self, key: K, deadline: Option<Duration>) {
        match (self.timers.get_mut(&key), deadline) {
            (Some(timer), Some(deadline)) if deadline >= timer.place => timer.deadline = deadline,
            (None, None) => {}
            _ => self.replace(key, deadline),
        }
    }

    fn replace(&mut self, key: K, deadline: Option<Duration>) {
        if let Some(before) = self.timers.remove(&key) {
            self.in_order.remove(&(before.place, key));
        }
        if let Some(deadline) = deadline {
            self.timers.insert(key, Timer { deadline, place: deadline });
            self.in_order.insert((deadline, key));
        }
    }

    #[cfg(test)]
    pub fn get(&self, key: K) -> Option<Duration> {
        self.timers.get(&key).map(|timer| timer.deadline)
    }

    /// When to call [`Timers::pop_due`], which may then find nothing.
    pub fn next(&self) -> Option<Duration> {
        self.in_order.first().map(|(place, _)| *place)
    }

    /// The earliest timer whose deadline has come.
    pub fn pop_due(&mut self, now: Duration) -> Option<K> {
        loop {
            let &(place, key) = self.in_order.first().filter(|(place, _)| *place <= now)?;
            let later = Some(self.timers.get(&key)?.deadline).filter(|at| *at > place);
            self.replace(key, later);
            if later.is_none() {
                return Some(key);
            }
        }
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
