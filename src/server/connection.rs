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
        let ending = poll_fn(|cx| connection.poll(cx, Connection::exchange)).await;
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
    /// Runs a stage, and has the hall wake it too if it must wait. While it
    /// runs it has no waker, so its own effects do not schedule it again.
    fn poll<T>(&self, cx: &mut Context, stage: fn(&Self, &mut Context) -> Poll<T>) -> Poll<T> {
        self.hub.swap_waker(self.conn, None);
        let outcome = stage(self, cx);
        if outcome.is_pending() {
            self.hub.swap_waker(self.conn, Some(cx.waker().clone()));
        }
        outcome
    }

    /// Writes and reads until the hall says `Closing` or `Cut`.
    fn exchange(&self, cx: &mut Context) -> Poll<io::Result<Status>> {
        let mut has_read = false;
        loop {
            // A client that is slow to read may still be heard.
            let _ = self.write(cx)?;
            let status = self.hub.hall().status(self.conn);
            match status {
                Status::Closing | Status::Cut => return Poll::Ready(Ok(status)),
                Status::Busy => return Poll::Pending,
                Status::Reading if has_read => {
                    // To the back of the queue, so that a flood starves nobody.
                    cx.waker().wake_by_ref();
                    return Poll::Pending;
                }
                Status::Reading => ready!(self.read(cx))?,
            }
            has_read = true;
        }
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
                Ok(count) => self.hub.with(|hall, now| hall.sent(self.conn, count, now)),
                Err(error) if error.kind() == ErrorKind::WouldBlock => {}
                Err(error) => return Poll::Ready(Err(error)),
            }
        }
    }

    /// Not `poll_read`, which takes a short read to mean that no more is
    /// waiting. A read also stops short at the urgent byte of a telnet Synch.
    fn read(&self, cx: &mut Context) -> Poll<io::Result<()>> {
        let mut input = self.hub.input.borrow_mut();
        let count = loop {
            ready!(self.socket.poll_read_ready(cx))?;
            match self.socket.try_read(&mut *input) {
                Err(error) if error.kind() == ErrorKind::WouldBlock => {}
                read => break read?,
            }
        };
        self.hub.with(|hall, now| match count {
            0 => hall.end_input(self.conn, now),
            _ => hall.receive(self.conn, &input[..count], now),
        });
        Poll::Ready(Ok(()))
    }

    async fn close(self, ending: io::Result<Status>) {
        debug!(conn = self.conn.0, ?ending, "closing");
        let graceful = matches!(ending, Ok(Status::Closing));
        if graceful {
            let _ = timeout(GOODBYE, poll_fn(|cx| self.poll(cx, Connection::write))).await;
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
