//! The hub's hold on one connection: its socket, and its task.

use std::sync::Arc;
use std::task::Waker;

use rustix::net::{SendFlags, send};
use tokio::net::TcpStream;

use crate::hall::{Hall, Status};
use crate::ids::ConnId;

pub struct Peer {
    pub socket: Arc<TcpStream>,
    /// Its task's, once that has run.
    waker: Option<Waker>,
    /// The socket has input that the task had to leave there, and of which it
    /// will not be told again.
    has_input: bool,
}

impl Peer {
    pub fn new(socket: Arc<TcpStream>) -> Peer {
        Peer { socket, waker: None, has_input: false }
    }

    /// Notes how to wake the task, and whether it has left input unread.
    pub fn park(&mut self, waker: &Waker, has_input: bool) {
        self.waker.get_or_insert_with(|| waker.clone());
        self.has_input = has_input;
    }

    /// Sends what the socket takes at once. The task is woken only if that
    /// leaves it something to do, which spares an ordinary turn two wake-ups.
    pub fn serve(&self, hall: &mut Hall, conn: ConnId) {
        let output = hall.output(conn);
        let mut is_drained = output.is_empty();
        if !is_drained && let Ok(count) = send(&*self.socket, output, SendFlags::empty()) {
            is_drained = count == output.len();
            hall.sent(conn, count);
        }
        let needs_task = match hall.status(conn) {
            Status::Reading => self.has_input,
            Status::Busy => false,
            Status::Closing | Status::Cut => true,
        };
        if needs_task || !is_drained {
            self.wake();
        }
    }

    pub fn wake(&self) {
        self.waker.iter().for_each(Waker::wake_by_ref);
    }
}
