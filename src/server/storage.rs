//! The store's thread, and the task that passes batches to it and time to the
//! hall.

use std::io;
use std::pin::pin;
use std::rc::Rc;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio::sync::oneshot;
use tokio::time::sleep;
use tracing::{error, info, warn};

use super::hub::{Hub, unix_time};
use super::spawn_thread;
use crate::hall::Hall;
use crate::store::{Batch, Found, Retention, Store};

const UPKEEP_RETRY: Duration = Duration::from_secs(30);

pub struct Storage {
    orders: mpsc::Sender<Order>,
}

/// At most one batch is out at a time, so neither channel can grow.
enum Order {
    Commit(Batch),
    Retain(Retention),
    Close(oneshot::Sender<()>),
}

type Committed = Result<Vec<Found>, Batch>;

impl Storage {
    pub fn start(store: Store, hub: &Rc<Hub>) -> io::Result<Storage> {
        let (orders, inbox) = mpsc::channel();
        let (outbox, outcomes) = unbounded_channel();
        let keeper = Keeper { store, failing: false, upkeep_paused_until: Instant::now() };
        spawn_thread("store", move || keeper.run(&inbox, &outbox))?;
        tokio::task::spawn_local(drive(Rc::clone(hub), orders.clone(), outcomes));
        Ok(Storage { orders })
    }

    pub fn retain(&self, retention: Retention) {
        let _ = self.orders.send(Order::Retain(retention));
    }

    /// Returns once the log is moved into the database and the lock is free.
    pub async fn close(self) {
        let (done, closed) = oneshot::channel();
        let _ = self.orders.send(Order::Close(done));
        let _ = closed.await;
    }
}

/// A change wakes this task behind all those that are ready, so their records
/// go in one batch, as do all that come while a batch is out.
async fn drive(
    hub: Rc<Hub>,
    orders: mpsc::Sender<Order>,
    mut outcomes: UnboundedReceiver<Committed>,
) {
    let mut alarm = pin!(sleep(Duration::ZERO));
    let mut alarm_at = None;
    loop {
        if let Some(batch) = hub.with_quietly(Hall::take_batch) {
            let _ = orders.send(Order::Commit(batch));
        }
        // An alarm that rings early costs less than moving it at every turn.
        if let Some(deadline) = hub.hall().next_deadline()
            && alarm_at.is_none_or(|set| deadline < set)
            && let Some(instant) = hub.clock.instant_of(deadline)
        {
            alarm.as_mut().reset(instant);
            alarm_at = Some(deadline);
        }
        tokio::select! {
            biased;
            () = &mut alarm, if alarm_at.is_some() => {
                alarm_at = None;
                hub.with_quietly(Hall::tick);
            }
            outcome = outcomes.recv() => match outcome {
                Some(Ok(found)) => hub.with_quietly(|hall, now| hall.committed(found, now)),
                Some(Err(batch)) => hub.with_quietly(|hall, now| hall.commit_failed(batch, now)),
                None => return,
            },
            () = hub.changed.notified() => {}
        }
    }
}

struct Keeper {
    store: Store,
    /// Commits fail, and the log has said so.
    failing: bool,
    upkeep_paused_until: Instant,
}

impl Keeper {
    fn run(mut self, inbox: &mpsc::Receiver<Order>, outbox: &UnboundedSender<Committed>) {
        loop {
            // Upkeep follows the answer, so it runs while the hall is busy with that.
            match inbox.recv_timeout(self.upkeep()) {
                Ok(Order::Commit(batch)) => self.commit(batch, outbox),
                Ok(Order::Retain(retention)) => self.store.set_retention(retention),
                Ok(Order::Close(done)) => {
                    drop(self.store);
                    let _ = done.send(());
                    return;
                }
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return,
            }
        }
    }

    fn commit(&mut self, batch: Batch, outbox: &UnboundedSender<Committed>) {
        let outcome = self.store.commit(&batch);
        match (&outcome, self.failing) {
            (Err(cause), false) => error!("cannot save, so play waits until that works: {cause}"),
            (Ok(_), true) => info!("saving works again"),
            _ => {}
        }
        self.failing = outcome.is_err();
        let _ = match outcome {
            Ok(found) => outbox.send(Ok(found)),
            Err(_) => outbox.send(Err(batch)),
        };
    }

    /// Does a step, and returns how long it may be until the next.
    fn upkeep(&mut self) -> Duration {
        let pause = self.upkeep_paused_until.checked_duration_since(Instant::now());
        pause.unwrap_or_else(|| match self.store.upkeep(unix_time()) {
            Ok(seconds) => Duration::from_secs(seconds),
            Err(cause) => {
                warn!("tidying the database failed, and will be tried again: {cause}");
                self.upkeep_paused_until = Instant::now() + UPKEEP_RETRY;
                UPKEEP_RETRY
            }
        })
    }
}
