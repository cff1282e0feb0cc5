//! Takes in new connections, or turns them away.

use std::io::{self, ErrorKind};
use std::rc::Rc;
use std::time::Duration;

use socket2::{SockRef, TcpKeepalive};
use tokio::net::{TcpListener, TcpStream};
use tokio::task::{spawn_local, yield_now};
use tokio::time::sleep;
use tracing::{debug, warn};

use super::connection;
use super::hub::Hub;

/// The kernel doubles this. Left alone, it holds megabytes for a client that
/// never reads.
const SEND_BUFFER: usize = 32 << 10;

/// A client that has vanished is noticed in about two minutes.
const KEEPALIVE: TcpKeepalive = TcpKeepalive::new()
    .with_time(Duration::from_secs(60))
    .with_interval(Duration::from_secs(15))
    .with_retries(4);

pub async fn players(hub: Rc<Hub>, listener: TcpListener) {
    loop {
        let (socket, peer) = patiently(async || listener.accept().await).await;
        if let Err(error) = tune(&socket) {
            debug!(%peer, "dropped at once: {error}");
            continue;
        }
        match hub.with(|hall, now| hall.accept(peer.ip().to_canonical(), now)) {
            Ok(conn) => {
                debug!(conn = conn.0, %peer, "connected");
                connection::start(&hub, conn, socket);
            }
            Err(refusal) => {
                // A new socket has room for a line, before tokio knows it.
                let _ = SockRef::from(&socket).send(refusal.as_bytes());
                let hub = Rc::clone(&hub);
                spawn_local(async move { hub.lingering.close(&socket).await });
                // Lets that task close its socket before another is taken.
                yield_now().await;
            }
        }
    }
}

/// Accepts a connection, waiting longer and longer while that fails, as it
/// does when descriptors or memory run out.
pub async fn patiently<T>(accept: impl AsyncFn() -> io::Result<T>) -> T {
    const FIRST_PAUSE: Duration = Duration::from_millis(10);
    let mut pause = FIRST_PAUSE;
    loop {
        match accept().await {
            Ok(accepted) => return accepted,
            Err(error) if error.kind() == ErrorKind::ConnectionAborted => {}
            Err(error) => {
                if pause == FIRST_PAUSE {
                    warn!("cannot accept connections, and will keep trying: {error}");
                }
                sleep(pause).await;
                pause = (pause * 2).min(Duration::from_secs(1));
            }
        }
    }
}

fn tune(socket: &TcpStream) -> io::Result<()> {
    let socket = SockRef::from(socket);
    socket.set_tcp_nodelay(true)?;
    socket.set_out_of_band_inline(true)?;
    socket.set_send_buffer_size(SEND_BUFFER)?;
    socket.set_tcp_keepalive(&KEEPALIVE)
}
