//! A WebSocket as the hall's [`Stream`]: a text message is a line.
//!
//! A page cannot see pings. So its heartbeat is an empty binary message, which is
//! answered here with another.

use std::future::poll_fn;
use std::io::{self, ErrorKind};
use std::pin::Pin;
use std::task::{Context, Poll, ready};
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::TcpStream;
use tokio::time::Instant;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::protocol::frame::FrameHeader;
use tokio_tungstenite::tungstenite::protocol::frame::coding::{CloseCode, Data, OpCode};
use tokio_tungstenite::tungstenite::protocol::{CloseFrame, Role, WebSocketConfig};
use tokio_tungstenite::tungstenite::{Error, Message, Utf8Bytes};

use crate::server::stream::{Input, Stream};

/// Most lines are a word. The buffer grows for a longer one.
const READ_BYTES: usize = 512;
/// The library writes only pongs and close frames, of at most 127 bytes.
const CONTROL_BYTES: usize = 1024;
/// No more lines are taken from the hall once this much waits to be sent.
const BATCH_BYTES: usize = 16 << 10;
/// Heartbeats and pings never reach the hall's rate limit, so they have their own.
const PINGS: u8 = 100;
const PING_PERIOD: Duration = Duration::from_secs(10);

pub struct WebSocket {
    inner: Box<WebSocketStream<Buffered>>,
    /// A line that the hall has not asked for yet. Nothing is read beyond it.
    line: Option<Utf8Bytes>,
    state: State,
    pings: u8,
    pings_since: Instant,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Open,
    /// The client has sent something that ends the connection with this code.
    Failed(CloseCode),
    /// One side has sent a close frame, which no message may follow.
    Closed,
}

impl WebSocket {
    /// `early_input` is what came after the request's headers.
    pub async fn new(socket: TcpStream, early_input: Vec<u8>, message_bytes: usize) -> WebSocket {
        let config = WebSocketConfig::default()
            .read_buffer_size(READ_BYTES)
            .write_buffer_size(0)
            .max_write_buffer_size(CONTROL_BYTES)
            .max_message_size(Some(message_bytes))
            .max_frame_size(Some(message_bytes));
        let socket = Buffered {
            socket,
            unsent: Vec::new(),
            received: 0,
            most: message_bytes.saturating_mul(2),
        };
        let inner =
            WebSocketStream::from_partially_read(socket, early_input, Role::Server, Some(config));
        WebSocket {
            inner: Box::new(inner.await),
            line: None,
            state: State::Open,
            pings: 0,
            pings_since: Instant::now(),
        }
    }

    fn take_in(&mut self, message: Option<Result<Message, Error>>) -> io::Result<()> {
        self.inner.get_mut().received = 0;
        match message {
            Some(Ok(Message::Text(line))) => self.line = Some(line),
            Some(Ok(Message::Binary(bytes))) if bytes.is_empty() => {
                self.inner.get_mut().push(Data::Binary, &[]);
                self.count_ping();
            }
            Some(Ok(Message::Ping(_) | Message::Pong(_))) => self.count_ping(),
            Some(Ok(Message::Close(_))) | None => self.state = State::Closed,
            Some(Ok(_)) => self.state = State::Failed(CloseCode::Unsupported),
            Some(Err(Error::Io(error))) => return Err(error),
            Some(Err(Error::Capacity(_))) => self.state = State::Failed(CloseCode::Size),
            Some(Err(Error::Utf8(_))) => self.state = State::Failed(CloseCode::Invalid),
            Some(Err(_)) => self.state = State::Failed(CloseCode::Protocol),
        }
        Ok(())
    }

    fn count_ping(&mut self) {
        if self.pings_since.elapsed() >= PING_PERIOD {
            self.pings_since = Instant::now();
            self.pings = 0;
        }
        self.pings += 1;
        if self.pings > PINGS {
            self.state = State::Failed(CloseCode::Policy);
        }
    }
}

impl Stream for WebSocket {
    fn poll_readable(&mut self, cx: &mut Context) -> Poll<io::Result<()>> {
        while self.line.is_none() && self.state == State::Open {
            // A client that takes no pongs is not read, so they cannot pile up.
            ready!(self.poll_flush(cx))?;
            let message = ready!(self.inner.poll_next_unpin(cx));
            self.take_in(message)?;
        }
        Poll::Ready(Ok(()))
    }

    fn read(&mut self, receive: impl FnOnce(&[u8])) -> io::Result<Input> {
        if let Some(line) = self.line.take() {
            receive(line.as_bytes());
        }
        Ok(if self.state == State::Open { Input::Open } else { Input::Ended })
    }

    fn poll_write(&mut self, cx: &mut Context, output: &[u8]) -> Poll<io::Result<usize>> {
        if self.state != State::Open {
            return Poll::Ready(Ok(output.len()));
        }
        ready!(self.poll_flush(cx))?;
        let (socket, mut taken) = (self.inner.get_mut(), 0);
        socket.unsent.reserve(output.len().min(BATCH_BYTES) + 64);
        for end in memchr::memchr_iter(b'\n', output) {
            socket.push(Data::Text, &output[taken..end]);
            taken = end + 1;
            if taken >= BATCH_BYTES {
                break;
            }
        }
        Poll::Ready(if taken > 0 { Ok(taken) } else { Err(ErrorKind::InvalidData.into()) })
    }

    fn poll_flush(&mut self, cx: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(self.inner.get_mut()).poll_flush(cx)
    }

    async fn finish(&mut self) {
        let code = if let State::Failed(code) = self.state { code } else { CloseCode::Normal };
        if std::mem::replace(&mut self.state, State::Closed) != State::Closed {
            let frame = CloseFrame { code, reason: Utf8Bytes::default() };
            let _ = self.inner.feed(Message::Close(Some(frame))).await;
        }
        let _ = self.inner.flush().await;
        // The library does not flush the stream after its answer to a close frame.
        let _ = poll_fn(|cx| self.poll_flush(cx)).await;
    }

    fn socket(&self) -> &TcpStream {
        &self.inner.get_ref().socket
    }
}

/// A socket with a buffer of whole frames, which is freed whenever it has been sent.
/// The library's own would stay as large as the largest page, for every player.
struct Buffered {
    socket: TcpStream,
    unsent: Vec<u8>,
    /// The bytes read since the last whole message, and their bound. The library
    /// counts only payloads, so it would take empty fragments without end.
    received: usize,
    most: usize,
}

impl Buffered {
    fn push(&mut self, kind: Data, payload: &[u8]) {
        let header = FrameHeader { opcode: OpCode::Data(kind), ..FrameHeader::default() };
        // Writing to a vector cannot fail.
        let _ = header.format(payload.len() as u64, &mut self.unsent);
        self.unsent.extend_from_slice(payload);
    }
}

impl AsyncRead for Buffered {
    fn poll_read(
        mut self: Pin<&mut Self>,
        cx: &mut Context,
        buffer: &mut ReadBuf,
    ) -> Poll<io::Result<()>> {
        if self.received > self.most {
            return Poll::Ready(Err(ErrorKind::InvalidData.into()));
        }
        let before = buffer.filled().len();
        ready!(Pin::new(&mut self.socket).poll_read(cx, buffer))?;
        self.received += buffer.filled().len() - before;
        Poll::Ready(Ok(()))
    }
}

impl AsyncWrite for Buffered {
    fn poll_write(
        mut self: Pin<&mut Self>,
        _: &mut Context,
        frames: &[u8],
    ) -> Poll<io::Result<usize>> {
        self.unsent.extend_from_slice(frames);
        Poll::Ready(Ok(frames.len()))
    }

    fn poll_flush(mut self: Pin<&mut Self>, cx: &mut Context) -> Poll<io::Result<()>> {
        let Buffered { socket, unsent, .. } = &mut *self;
        while !unsent.is_empty() {
            let count = ready!(Pin::new(&mut *socket).poll_write(cx, unsent))?;
            unsent.drain(..count);
        }
        *unsent = Vec::new();
        Poll::Ready(Ok(()))
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, cx: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.socket).poll_shutdown(cx)
    }
}
