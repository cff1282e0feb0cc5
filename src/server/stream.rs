//! What a connection's task needs from a transport.

use std::io;
use std::sync::Arc;
use std::task::{Context, Poll};

use tokio::net::TcpStream;

/// Whether more can come from the client.
pub enum Input {
    Open,
    Ended,
}

/// Carries input to the hall and output from it, framed as its
/// [`Transport`](crate::hall::Transport) says.
pub trait Stream: 'static {
    /// Ready when [`Stream::read`] may have something. It is also called while
    /// the hall wants no input, so it must not read ahead without bound.
    fn poll_readable(&mut self, cx: &mut Context) -> Poll<io::Result<()>>;

    /// Gives `receive` a bounded piece of what has arrived, if anything has.
    fn read(&mut self, receive: impl FnOnce(&[u8])) -> io::Result<Input>;

    /// Returns how much of `output`, which is not empty, it has taken.
    fn poll_write(&mut self, cx: &mut Context, output: &[u8]) -> Poll<io::Result<usize>>;

    /// Ready when all that it has taken has gone to the socket.
    fn poll_flush(&mut self, _: &mut Context) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }

    /// Sends what the protocol puts after the last output.
    async fn finish(&mut self) {}

    fn socket(&self) -> &TcpStream;

    /// The socket, if the stream adds no framing or buffer to it. Others may then write
    /// the hall's output to it, or hand it to systemd.
    fn shared_socket(&self) -> Option<Arc<TcpStream>> {
        None
    }
}
