//! The threads that search for bots' moves, hints and the like.
//!
//! Each priority has a thread of its own, so a hint never waits for a look-up,
//! and no flood of hints stops the look-ups.

mod fair_queue;

use std::io;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Instant;

use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tracing::debug;

use super::threads::spawn_thread;
use crate::hall::{Job, JobPriority, JobResult};
use fair_queue::FairQueue;

/// The hall bounds how many jobs are out at once.
pub struct Jobs {
    play: Sender<Job>,
    background: Sender<Job>,
}

impl Jobs {
    pub fn start() -> io::Result<(Jobs, UnboundedReceiver<JobResult>)> {
        let (outbox, results) = unbounded_channel();
        let start = |name| {
            let (sender, inbox) = mpsc::channel();
            let outbox = outbox.clone();
            spawn_thread(name, move || work(&inbox, &outbox)).map(|()| sender)
        };
        Ok((Jobs { play: start("play jobs")?, background: start("background jobs")? }, results))
    }

    pub fn push(&self, job: Job) {
        let _ = match job.priority() {
            JobPriority::Play => self.play.send(job),
            JobPriority::Background => self.background.send(job),
        };
    }
}

fn work(inbox: &Receiver<Job>, outbox: &UnboundedSender<JobResult>) {
    let mut queue = FairQueue::default();
    while let Ok(first) = inbox.recv() {
        queue.push(first.owner(), first);
        loop {
            for job in inbox.try_iter() {
                queue.push(job.owner(), job);
            }
            let Some((owner, job)) = queue.pop() else { break };
            let started = Instant::now();
            let result = job.run();
            let cost = started.elapsed();
            debug!(conn = owner.1, ?cost, "ran a job");
            queue.charge(owner, cost);
            let _ = outbox.send(result);
        }
    }
}
