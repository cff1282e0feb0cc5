//! Shares one thread's time equally among addresses, and each address's share
//! equally among its connections. It is fair queuing, on two levels.
//!
//! A job's cost is known only once it has run, so it is charged then.

use std::collections::{BTreeSet, HashMap, VecDeque};
use std::hash::Hash;
use std::net::IpAddr;
use std::time::Duration;

/// An address and a connection.
type Owner = (IpAddr, u64);

pub struct FairQueue<J>(Shares<IpAddr, Shares<u64, VecDeque<J>>>);

impl<J> Default for FairQueue<J> {
    fn default() -> Self {
        FairQueue(Shares::default())
    }
}

impl<J> FairQueue<J> {
    pub fn push(&mut self, (address, conn): Owner, job: J) {
        self.0.add_job(address).add_job(conn).push_back(job);
    }

    /// The job must be charged before the next push or pop.
    pub fn pop(&mut self) -> Option<(Owner, J)> {
        let (address, connections) = self.0.take_job()?;
        let (conn, jobs) = connections.take_job()?;
        Some(((address, conn), jobs.pop_front()?))
    }

    pub fn charge(&mut self, (address, conn): Owner, cost: Duration) {
        if let Some(connections) = self.0.charge(address, cost) {
            connections.charge(conn, cost);
        }
    }
}

/// One level: the account that will have used the least time goes next.
struct Shares<K, Q> {
    accounts: HashMap<K, Account<Q>>,
    /// The accounts that have jobs, in the order in which they go.
    waiting: BTreeSet<(Duration, K)>,
    /// The virtual time. An account that was idle starts from here, so it goes
    /// soon, but cannot save up time by being idle.
    clock: Duration,
    /// Idle accounts are dropped when there are this many in all.
    prune_at: usize,
}

#[derive(Default)]
struct Account<Q> {
    used: Duration,
    /// None until the first job after an idle spell has been charged.
    last_cost: Option<Duration>,
    jobs: usize,
    queue: Q,
}

impl<Q> Account<Q> {
    /// What it will have used after its next job, if that costs what its last did.
    fn expected_finish(&self) -> Duration {
        self.used + self.last_cost.unwrap_or_default()
    }
}

impl<K, Q> Default for Shares<K, Q> {
    fn default() -> Self {
        Shares {
            accounts: HashMap::new(),
            waiting: BTreeSet::new(),
            clock: Duration::ZERO,
            prune_at: 0,
        }
    }
}

impl<K: Copy + Ord + Hash, Q: Default> Shares<K, Q> {
    /// Counts a job, and returns the queue to put it in.
    fn add_job(&mut self, key: K) -> &mut Q {
        if self.accounts.len() >= self.prune_at {
            self.accounts.retain(|_, account| account.jobs > 0 || account.used > self.clock);
            self.prune_at = 2 * self.accounts.len() + 16;
        }
        let account = self.accounts.entry(key).or_default();
        if account.jobs == 0 {
            if account.used <= self.clock {
                account.used = self.clock;
                account.last_cost = None;
            }
            self.waiting.insert((account.expected_finish(), key));
        }
        account.jobs += 1;
        &mut account.queue
    }

    /// Returns the queue to take the next job from. Its account is out of the
    /// order until it is charged.
    fn take_job(&mut self) -> Option<(K, &mut Q)> {
        let (_, key) = self.waiting.pop_first()?;
        let account = self.accounts.get_mut(&key)?;
        self.clock = self.clock.max(account.used);
        account.jobs -= 1;
        Some((key, &mut account.queue))
    }

    fn charge(&mut self, key: K, cost: Duration) -> Option<&mut Q> {
        let account = self.accounts.get_mut(&key)?;
        account.used += cost;
        // Otherwise a client that connects afresh for each job would hold the
        // clock still, and for ever go before those who have used any time.
        if account.last_cost.replace(cost).is_none() {
            self.clock += cost / (self.waiting.len() as u32 + 1);
        }
        if account.jobs > 0 {
            self.waiting.insert((account.expected_finish(), key));
        }
        Some(&mut account.queue)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each job is its cost in milliseconds.
    type Queue = FairQueue<u64>;

    fn owner(host: u8, conn: u64) -> Owner {
        ([192, 0, 2, host].into(), conn)
    }

    fn run_one(queue: &mut Queue) -> (Owner, u64) {
        let (owner, cost) = queue.pop().unwrap();
        queue.charge(owner, Duration::from_millis(cost));
        (owner, cost)
    }

    /// Runs jobs for owners who each ask again at once. Returns the time that `who` got.
    fn keep_busy(queue: &mut Queue, milliseconds: u64, who: Owner) -> u64 {
        let (mut total, mut theirs) = (0, 0);
        while total < milliseconds {
            let (owner, cost) = run_one(queue);
            queue.push(owner, cost);
            total += cost;
            if owner == who {
                theirs += cost;
            }
        }
        theirs
    }

    #[test]
    fn a_pupil_does_not_wait_behind_two_hundred_searches() {
        for host in [1, 2] {
            let mut queue = Queue::default();
            (0..200).for_each(|conn| queue.push(owner(1, conn), 70));
            let pupil = owner(host, 999);
            keep_busy(&mut queue, 20_000, pupil);
            for _ in 0..5 {
                queue.push(pupil, 1);
                let ahead = (0..).take_while(|_| run_one(&mut queue).0 != pupil).count();
                assert!(ahead <= 1, "{ahead} went first");
            }
        }
    }

    #[test]
    fn more_connections_get_an_address_no_more_time() {
        let mut queue = Queue::default();
        (0..200).for_each(|conn| queue.push(owner(1, conn), 10));
        queue.push(owner(2, 999), 10);
        assert_eq!(keep_busy(&mut queue, 10_000, owner(2, 999)), 5000);
    }

    #[test]
    fn time_is_shared_and_not_turns() {
        let mut queue = Queue::default();
        queue.push(owner(1, 1), 100);
        queue.push(owner(1, 2), 1);
        assert!(keep_busy(&mut queue, 10_000, owner(1, 2)).abs_diff(5000) <= 100);
    }

    #[test]
    fn connecting_afresh_for_each_job_starves_nobody_and_leaves_no_accounts() {
        let (mut queue, pupil) = (Queue::default(), owner(1, 0));
        (0..10).for_each(|conn| queue.push(owner(1, conn), 10));
        let mut pupils_jobs = 0;
        for conn in 10..10_010 {
            let is_pupils = run_one(&mut queue).0 == pupil;
            pupils_jobs += u32::from(is_pupils);
            queue.push(if is_pupils { pupil } else { owner(1, conn) }, 10);
        }
        assert!(pupils_jobs >= 500, "{pupils_jobs} of 10,000, as one of ten");
        assert!(queue.0.accounts[&pupil.0].queue.accounts.len() < 100);
    }
}
