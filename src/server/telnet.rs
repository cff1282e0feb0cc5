//! A plain TCP socket as the hall's [`Stream`]. It holds no buffer.

use std::cell::RefCell;
use std::io::{self, ErrorKind};
use std::sync::Arc;
use std::task::{Context, Poll, ready};

use tokio::net::TcpStream;

use super::stream::{Input, Stream};

/// The most that one connection may hand in before the others have a turn.
const READ_BYTES: usize = 4096;

thread_local! {
    /// Every connection reads into this one buffer.
    static INPUT: RefCell<[u8; READ_BYTES]> = const { RefCell::new([0; READ_BYTES]) };
}

pub struct Telnet(Arc<TcpStream>);

impl Telnet {
    pub fn new(socket: TcpStream) -> Telnet {
        Telnet(Arc::new(socket))
    }
}

impl Stream for Telnet {
    fn poll_readable(&mut self, cx: &mut Context) -> Poll<io::Result<()>> {
        self.0.poll_read_ready(cx)
    }

    /// A short read does not show that no more is waiting, since one also stops
    /// at the urgent byte of a telnet Synch. So this reads until it would block.
    fn read(&mut self, receive: impl FnOnce(&[u8])) -> io::Result<Input> {
        INPUT.with_borrow_mut(|input| {
            let mut filled = 0;
            let outcome = loop {
                match self.0.try_read(&mut input[filled..]) {
                    Ok(0) => break Ok(Input::Ended),
                    Ok(count) => filled += count,
                    Err(error) if error.kind() == ErrorKind::WouldBlock => break Ok(Input::Open),
                    Err(error) => break Err(error),
                }
                if filled == READ_BYTES {
                    break Ok(Input::Open);
                }
            };
            if filled > 0 {
                receive(&input[..filled]);
            }
            outcome
        })
    }

    fn poll_write(&mut self, cx: &mut Context, output: &[u8]) -> Poll<io::Result<usize>> {
        loop {
            ready!(self.0.poll_write_ready(cx))?;
            match self.0.try_write(output) {
                Err(error) if error.kind() == ErrorKind::WouldBlock => {}
                written => return Poll::Ready(written),
            }
        }
    }

    fn socket(&self) -> &TcpStream {
        &self.0
    }

    fn shared_socket(&self) -> Option<Arc<TcpStream>> {
        Some(Arc::clone(&self.0))
    }
}
