//! One client's codec, mode, rate and queue. Bytes become commands here, one at
//! a time, and events become bytes.

mod keys;
mod pad;
mod queue;
mod rate;
mod reading;
#[cfg(test)]
mod tests;
mod writing;

use std::net::IpAddr;

use bytes::BytesMut;
use compact_str::CompactString;

pub use reading::Next;

use crate::codec::Codec;
use crate::protocol::{Mode, Setting, Terminal, Wire};
use keys::Keys;
use queue::{Priority, Queue, Spares};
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

/// The buffers that all connections take turns to use.
#[derive(Default)]
pub struct Scratch {
    text: String,
    spares: Spares,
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
    /// A setting to repeat before the client's next line, for the screen that it brings.
    pending_setting: Option<Setting>,
    rate: Rate,
    queue: Queue,
    /// The strongest priority since the last prompt, which the next one shares.
    page: Priority,
    prompt: CompactString,
    prompts_for_charset: bool,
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

impl Life {
    fn is_open(self) -> bool {
        matches!(self, Life::Open | Life::InputEnded)
    }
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
        let codec = Codec::resume(line_bytes, wire.habits);
        let mut connection = Connection {
            address,
            noted: wire,
            kept: true,
            terminal,
            mode: terminal.mode,
            life: Life::Open,
            input: BytesMut::new(),
            awaits_answer: false,
            lost_start: wire.mid_line,
            pending_setting: codec
                .is_asking_charset()
                .then_some(Setting::Language(terminal.language)),
            rate: Rate::default(),
            queue: Queue::default(),
            page: Priority::Chat,
            prompt: CompactString::default(),
            prompts_for_charset: false,
            cursor: Cursor::AtPrompt,
            // Only keys put a client in character mode, so its terminal is still taken over.
            keys: match codec.in_character_mode() {
                true => Keys::On(Box::default()),
                false => Keys::Off,
            },
            codec,
        };
        connection.tune_codec();
        connection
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
        !has_lines || !self.life.is_open()
    }

    /// Whether it has nothing to do until the client sends more.
    pub fn only_listens(&self) -> bool {
        let has_plans = self.pending_setting.is_some() || !matches!(self.keys, Keys::Off);
        self.life == Life::Open && self.input.is_empty() && !has_plans
    }

    /// Whether nothing but chat waits to be sent.
    pub fn has_only_chat(&self) -> bool {
        self.queue.is_all_chat()
    }

    pub fn output(&self) -> &[u8] {
        self.queue.unsent()
    }

    pub fn sent(&mut self, count: usize, scratch: &mut Scratch) {
        self.queue.sent(count, &mut scratch.spares);
    }

    fn tune_codec(&mut self) {
        self.codec.set_machine(self.mode == Mode::Json);
        self.codec.set_charset(self.terminal.charset);
        self.codec.set_echo(self.terminal.echo);
    }
}
