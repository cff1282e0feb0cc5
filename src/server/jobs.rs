//! The threads that search for bots' moves, hints and the like.

use std::collections::VecDeque;
use std::io;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};

use tokio::sync::mpsc::{UnboundedReceiver, unbounded_channel};

use super::threads::spawn_thread;
use crate::hall::{Job, JobResult};

/// The hall bounds how many jobs are out at once.
#[derive(Clone, Default)]
pub struct Jobs(Arc<Shared>);

#[derive(Default)]
struct Shared {
    queues: Mutex<Queues>,
    filled: Condvar,
}

#[derive(Default)]
struct Queues {
    urgent: VecDeque<Job>,
    leisurely: VecDeque<Job>,
    /// The last job taken by the thread that takes both kinds was urgent.
    leisure_is_due: bool,
}

impl Jobs {
    /// One thread takes only urgent jobs, so that no flood of reviews holds up
    /// a game. The other takes both kinds in turn, so that neither starves.
    pub fn start() -> io::Result<(Jobs, UnboundedReceiver<JobResult>)> {
        let jobs = Jobs::default();
        let (sender, results) = unbounded_channel();
        let takers: [fn(&mut Queues) -> Option<Job>; 2] = [Queues::urgent, Queues::either];
        for take in takers {
            let (jobs, sender) = (jobs.clone(), sender.clone());
            spawn_thread("jobs", move || while sender.send(jobs.next(take).run()).is_ok() {})?;
        }
        Ok((jobs, results))
    }

    pub fn push(&self, job: Job) {
        if job.is_urgent() {
            self.queues().urgent.push_back(job);
            self.0.filled.notify_one();
        } else {
            self.queues().leisurely.push_back(job);
            self.0.filled.notify_all();
        }
    }

    fn next(&self, take: fn(&mut Queues) -> Option<Job>) -> Job {
        let mut queues = self.queues();
        loop {
            match take(&mut queues) {
                Some(job) => return job,
                None => queues = self.0.filled.wait(queues).unwrap_or_else(PoisonError::into_inner),
            }
        }
    }

    fn queues(&self) -> MutexGuard<'_, Queues> {
        self.0.queues.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Queues {
    fn urgent(&mut self) -> Option<Job> {
        self.urgent.pop_front()
    }

    fn either(&mut self) -> Option<Job> {
        let leisurely = self.urgent.is_empty() || self.leisure_is_due && !self.leisurely.is_empty();
        self.leisure_is_due = !leisurely;
        if leisurely { self.leisurely.pop_front() } else { self.urgent() }
    }
}
