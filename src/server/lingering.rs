//! Letting a socket go gently.

use std::io::{self, ErrorKind, Read};
use std::net::Shutdown;
use std::time::Duration;

use socket2::SockRef;
use tokio::net::TcpStream;
use tokio::sync::Semaphore;
use tokio::task::yield_now;
use tokio::time::timeout;

const LINGER: Duration = Duration::from_secs(2);
const LINGER_AT_EXIT: Duration = Duration::from_millis(100);

/// Sockets that have had their last word. Closing one with input unread would
/// reset it, and a reset can swallow what was just sent.
pub struct Lingering {
    places: Semaphore,
    most: u32,
}

impl Lingering {
    pub fn new(most: usize) -> Lingering {
        Lingering { places: Semaphore::new(most), most: most as u32 }
    }

    /// Ends the output, and discards input until the client hangs up too. If
    /// every place is taken, it discards only what has already arrived.
    pub async fn close(&self, socket: &TcpStream) {
        let raw = SockRef::from(socket);
        let _ = raw.shutdown(Shutdown::Write);
        if let Ok(_place) = self.places.try_acquire() {
            let _ = timeout(LINGER, drain(socket)).await;
        } else {
            let _ = io::copy(&mut (&*raw).take(1 << 16), &mut io::sink());
        }
    }

    /// Gives the sockets that are still here a last moment.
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
