//! Delays that are not the server's: the disk's, and the driver's own.

use std::cell::Cell;
use std::fs::File;
use std::os::unix::fs::FileExt;
use std::path::Path;
use std::rc::Rc;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use tokio::task::spawn_local;
use tokio::time::sleep;

use crate::Result;

const BETWEEN_SYNCS: Duration = Duration::from_millis(20);
const TICK: Duration = Duration::from_millis(1);

pub struct Noise {
    /// Of a page written beside the server's files, by another thread.
    pub slowest_sync: Duration,
    /// The longest that the driver's thread kept a task waiting.
    pub driver_delay: Duration,
}

/// Measures both while `work` runs.
pub async fn during<T>(home: &Path, work: impl Future<Output = Result<T>>) -> Result<(T, Noise)> {
    let file = tempfile::tempfile_in(home)?;
    let (running, ended) = mpsc::channel();
    let disk = std::thread::spawn(move || slowest_sync(&file, &ended));
    let driver_delay = Rc::new(Cell::new(Duration::ZERO));
    let ticker = spawn_local(note_delays(Instant::now(), Rc::clone(&driver_delay)));
    let outcome = work.await;
    ticker.abort();
    drop(running);
    let slowest_sync = disk.join().map_err(|_| "the disk's probe panicked")??;
    Ok((outcome?, Noise { slowest_sync, driver_delay: driver_delay.get() }))
}

async fn note_delays(mut due: Instant, longest: Rc<Cell<Duration>>) {
    loop {
        longest.set(longest.get().max(due.elapsed()));
        due = Instant::now() + TICK;
        sleep(TICK).await;
    }
}

fn slowest_sync(file: &File, ended: &mpsc::Receiver<()>) -> std::io::Result<Duration> {
    let mut slowest = Duration::ZERO;
    while ended.recv_timeout(BETWEEN_SYNCS) == Err(RecvTimeoutError::Timeout) {
        let start = Instant::now();
        file.write_all_at(&[0; 4096], 0)?;
        file.sync_all()?;
        slowest = slowest.max(start.elapsed());
    }
    Ok(slowest)
}
