//! Closes sockets so that their clients get to see the last output.

use std::io::{self, ErrorKind, Read};
use std::net::Shutdown;
use std::time::Duration;

use socket2::SockRef;
use tokio::net::TcpStream;
use tokio::sync::{RwLock, Semaphore};
use tokio::task::yield_now;
use tokio::time::timeout;

/// PuTTY closes its window as soon as the connection ends. So a connection stays
/// open this long after a goodbye that its user did not ask for.
pub const TIME_TO_READ: Duration = Duration::from_secs(4);
const LINGER: Duration = Duration::from_secs(2);
const LINGER_AT_EXIT: Duration = Duration::from_millis(100);

/// Sockets that have been sent their last output. Closing one with input unread
/// would reset it, and a reset can make the client discard that output.
pub struct Lingering {
    /// One permit for each socket that may linger.
    places: Semaphore,
    most: u32,
    /// Each pausing socket holds a read lock, so the write lock waits for all pauses to end.
    pauses: RwLock<()>,
}

impl Lingering {
    pub fn new(most: usize) -> Lingering {
        Lingering { places: Semaphore::new(most), most: most as u32, pauses: RwLock::new(()) }
    }

    /// Ends the output after `pause`, and discards input until the client hangs up
    /// too. If every place is taken, it discards what has arrived and returns at once.
    pub async fn close(&self, socket: &TcpStream, pause: Duration) {
        let raw = SockRef::from(socket);
        let Ok(_place) = self.places.try_acquire() else {
            let _ = raw.shutdown(Shutdown::Write);
            let _ = io::copy(&mut (&*raw).take(1 << 16), &mut io::sink());
            return;
        };
        if !pause.is_zero() {
            let _pausing = self.pauses.try_read();
            let _ = timeout(pause, drain(socket)).await;
        }
        let _ = raw.shutdown(Shutdown::Write);
        let _ = timeout(LINGER, drain(socket)).await;
    }

    /// Returns once no socket is in its pause.
    pub async fn pauses_ended(&self) {
        let _ = self.pauses.write().await;
    }

    /// Waits briefly, before the process exits, for the remaining clients to hang up.
    pub async fn finish(&self) {
        let _ = timeout(LINGER_AT_EXIT, self.places.acquire_many(self.most)).await;
    }
}

async fn drain(socket: &TcpStream) -> io::Result<()> {
    loop {
        socket.readable().await?;
        let read = socket.try_read(&mut [0; 4096]);
        match read {
            Ok(0) => return Ok(()),
            Err(error) if error.kind() != ErrorKind::WouldBlock => return Err(error),
            _ => yield_now().await,
        }
    }
}
