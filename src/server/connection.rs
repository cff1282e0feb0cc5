//! One player's socket. Its task holds no buffer: it reads into the hub's, and
//! writes from the hall's.

use std::future::poll_fn;
use std::io::{self, ErrorKind};
use std::rc::Rc;
use std::sync::Arc;
use std::task::{Context, Poll, ready};
use std::time::Duration;

use tokio::net::TcpStream;
use tokio::task::spawn_local;
use tokio::time::timeout;
use tracing::debug;

use super::hub::Hub;
use crate::hall::Status;
use crate::ids::ConnId;

/// How long a client has to take its last output.
const GOODBYE: Duration = Duration::from_secs(3);
/// How long a hang-up waits for systemd to hear of it.
const RELEASE: Duration = Duration::from_secs(1);

pub fn start(hub: &Rc<Hub>, conn: ConnId, socket: TcpStream) {
    let socket = Arc::new(socket);
    hub.add_peer(conn, Arc::clone(&socket));
    let connection = Connection { hub: Rc::clone(hub), conn, socket };
    spawn_local(async move {
        let ending = poll_fn(|cx| connection.exchange(cx)).await;
        // Boxed, so that an open connection's task has no room for timers.
        Box::pin(connection.close(ending)).await;
    });
}

struct Connection {
    hub: Rc<Hub>,
    conn: ConnId,
    socket: Arc<TcpStream>,
}

impl Connection {
    /// Reads and writes until the hall says `Closing` or `Cut`.
    fn exchange(&self, cx: &mut Context) -> Poll<io::Result<Status>> {
        let status = || self.hub.hall().status(self.conn);
        if status() == Status::Reading {
            self.read()?;
        }
        // A client that is slow to read may still be heard.
        let _ = self.write(cx)?;
        let has_input = self.socket.poll_read_ready(cx)?.is_ready();
        match status() {
            ending @ (Status::Closing | Status::Cut) => return Poll::Ready(Ok(ending)),
            // To the back of the queue, so that a flood starves nobody.
            Status::Reading if has_input => cx.waker().wake_by_ref(),
            Status::Reading | Status::Busy => {}
        }
        self.hub.park(self.conn, cx.waker(), has_input);
        Poll::Pending
    }

    /// Ready once nothing is left to send.
    fn write(&self, cx: &mut Context) -> Poll<io::Result<()>> {
        loop {
            let hall = self.hub.hall();
            let output = hall.output(self.conn);
            if output.is_empty() {
                return Poll::Ready(Ok(()));
            }
            ready!(self.socket.poll_write_ready(cx))?;
            let written = self.socket.try_write(output);
            drop(hall);
            match written {
                Ok(count) => self.hub.sent(self.conn, count),
                Err(error) if error.kind() == ErrorKind::WouldBlock => {}
                Err(error) => return Poll::Ready(Err(error)),
            }
        }
    }

    /// Takes what has come, up to a bufferful. A short read does not show that
    /// no more is waiting, since one also stops at the urgent byte of a telnet Synch.
    fn read(&self) -> io::Result<()> {
        let mut input = self.hub.input.borrow_mut();
        let (mut filled, mut outcome) = (0, Ok(1));
        while filled < input.len() && matches!(outcome, Ok(1..)) {
            outcome = self.socket.try_read(&mut input[filled..]);
            filled += outcome.as_ref().unwrap_or(&0);
        }
        if filled > 0 {
            self.hub.receive(self.conn, &input[..filled]);
        }
        match outcome {
            Ok(0) => self.hub.with(|hall, _| hall.end_input(self.conn)),
            Err(error) if error.kind() != ErrorKind::WouldBlock => return Err(error),
            _ => {}
        }
        Ok(())
    }

    async fn close(self, ending: io::Result<Status>) {
        debug!(conn = self.conn.0, ?ending, "closing");
        let graceful = matches!(ending, Ok(Status::Closing));
        if graceful {
            let _ = timeout(GOODBYE, poll_fn(|cx| self.write(cx))).await;
        }
        let was_held = self.hub.manager.release(self.conn);
        // Before the client sees the end, so that it can come straight back.
        self.hub.remove_peer(self.conn);
        if was_held {
            let _ = timeout(RELEASE, self.hub.manager.caught_up()).await;
        }
        if graceful {
            self.hub.lingering.close(&self.socket).await;
        } else {
            // Closing alone would wait for systemd to close its copy.
            let _ = rustix::net::shutdown(&*self.socket, rustix::net::Shutdown::Both);
        }
    }
}
