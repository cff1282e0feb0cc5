//! One client's codec, mode, rate and queue. Bytes become commands here, one at
//! a time, and events become bytes.

mod keys;
mod queue;
mod rate;
mod reading;
mod writing;

use std::net::IpAddr;

use bytes::BytesMut;

pub use reading::Next;

use crate::codec::Codec;
use crate::protocol::{Command, Mode, Terminal, Wire};
use keys::Keys;
use queue::Queue;
use rate::Rate;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// It wants more input.
    Reading,
    Busy,
    /// Send what is left, then close.
    Closing,
    /// Close it now.
    Cut,
}

pub struct Connection {
    pub address: IpAddr,
    /// What the lobby was last told of the byte stream.
    pub noted: Wire,
    /// It has been offered to systemd's descriptor store.
    pub kept: bool,
    codec: Codec,
    terminal: Terminal,
    /// `/mode text` is answered in JSON, so it applies only after its answer.
    mode: Mode,
    life: Life,
    input: BytesMut,
    /// A line is with the lobby, and no other is decoded until it is answered.
    awaits_answer: bool,
    /// The start of the next line was lost in a restart.
    lost_start: bool,
    /// What the connection wants for itself, before the client's next line.
    errand: Option<Box<Command>>,
    rate: Rate,
    queue: Queue,
    prompt: String,
    cursor: Cursor,
    keys: Keys,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Life {
    Open,
    /// The client sends no more. What it has sent still runs.
    InputEnded,
    Closing,
    Cut,
}

/// What was written last.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Cursor {
    /// Whole lines, which want a prompt after them.
    AfterText,
    AtPrompt,
    /// A prompt, and the client has since pressed Enter.
    AfterEnter,
}

impl Connection {
    pub fn new(address: IpAddr, line_bytes: usize) -> Connection {
        let mut connection =
            Connection::resume(address, line_bytes, Terminal::default(), Wire::default());
        (connection.kept, connection.cursor) = (false, Cursor::AfterText);
        connection
    }

    /// A connection that an earlier run of the server has spoken to.
    pub fn resume(
        address: IpAddr,
        line_bytes: usize,
        terminal: Terminal,
        wire: Wire,
    ) -> Connection {
        Connection {
            address,
            noted: wire,
            kept: true,
            codec: Codec::resume(line_bytes, wire.habits),
            terminal,
            mode: terminal.mode,
            life: Life::Open,
            input: BytesMut::new(),
            awaits_answer: false,
            lost_start: wire.mid_line,
            errand: None,
            rate: Rate::default(),
            queue: Queue::default(),
            prompt: String::new(),
            cursor: Cursor::AtPrompt,
            keys: Keys::Off,
        }
    }

    pub fn status(&self) -> Status {
        match self.life {
            Life::Cut => Status::Cut,
            Life::Closing => Status::Closing,
            Life::Open if self.is_at_rest() && !self.queue.holds_answer() => Status::Reading,
            Life::Open | Life::InputEnded => Status::Busy,
        }
    }

    /// Whether every line that has come in has been answered.
    pub fn is_at_rest(&self) -> bool {
        let has_lines = self.awaits_answer || !self.input.is_empty();
        !has_lines || matches!(self.life, Life::Closing | Life::Cut)
    }

    pub fn output(&self) -> &[u8] {
        self.queue.unsent()
    }

    pub fn sent(&mut self, count: usize) {
        self.queue.sent(count);
    }
}
