//! The task that keeps the hall going between lines: it takes batches to the
//! store, brings back their outcomes, and ticks the hall when a deadline is due.

use std::pin::pin;
use std::rc::Rc;
use std::time::Duration;

use tokio::sync::mpsc::UnboundedReceiver;
use tokio::time::sleep;

use super::hub::Hub;
use super::storage::{Committed, Storage};
use crate::hall::{Hall, Now};

/// tokio runs this task after the connections' tasks that are already ready, so their lines share
/// one commit. So do all the lines that arrive while a commit is under way.
pub async fn run(hub: Rc<Hub>, storage: Storage, mut outcomes: UnboundedReceiver<Committed>) {
    let send_batch = |hall: &mut Hall, now: Now| {
        if let Some(batch) = hall.take_batch(now) {
            storage.commit(batch);
        }
    };
    let mut alarm = pin!(sleep(Duration::ZERO));
    let mut alarm_at = None;
    loop {
        hub.with_no_wake(send_batch);
        // The alarm is only ever moved earlier. A needless tick costs less than
        // moving it at every turn.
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
                hub.with_no_wake(Hall::tick);
            }
            outcome = outcomes.recv() => {
                let Some(Committed { batch, found }) = outcome else { return };
                hub.with_no_wake(|hall, now| {
                    match found {
                        Some(found) => hall.committed(found, now),
                        None => hall.commit_failed(batch, now),
                    }
                    // The disk takes the next group while this one's pages are sent.
                    send_batch(hall, now);
                });
            }
            () = hub.changed.notified() => {}
        }
    }
}
