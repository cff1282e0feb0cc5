//! Telnet's side of a connection: the bytes that have come in, the codec that
//! reads them, and in text mode the screen.

use std::time::Duration;

use bytes::BytesMut;
use tokio_util::codec::Decoder;

use super::Next;
use super::queue::{Priority, Queue};
use super::screen::{Output, Screen};
use crate::codec::{Codec, Frame};
use crate::protocol::{self, Command, Farewell, Mode, Notice, Refusal, Setting, Terminal, Wire};

pub struct Stream {
    codec: Codec,
    input: BytesMut,
    /// The start of the next line was lost in a restart.
    lost_start: bool,
    /// None in JSON mode.
    screen: Option<Screen>,
}

impl Stream {
    pub fn new(line_bytes: usize) -> Stream {
        Stream {
            codec: Codec::resume(line_bytes, Default::default()),
            input: BytesMut::new(),
            lost_start: false,
            screen: Some(Screen::new()),
        }
    }

    /// A stream that an earlier run of the server has spoken on.
    pub fn resume(line_bytes: usize, terminal: &Terminal, wire: Wire) -> Stream {
        let codec = Codec::resume(line_bytes, wire.habits);
        let screen = (terminal.mode != Mode::Json).then(|| Screen::resume(&codec));
        let mut stream =
            Stream { codec, input: BytesMut::new(), lost_start: wire.mid_line, screen };
        stream.tune_codec(terminal);
        stream
    }

    pub fn receive(&mut self, bytes: &[u8]) {
        self.input.extend_from_slice(bytes);
    }

    pub fn has_input(&self) -> bool {
        !self.input.is_empty()
    }

    #[cfg(test)]
    pub fn input_capacity(&self) -> usize {
        self.input.capacity()
    }

    pub fn is_mid_line(&self) -> bool {
        self.codec.is_mid_line()
    }

    pub fn is_asking_charset(&self) -> bool {
        self.codec.is_asking_charset()
    }

    /// Whether the client has been asked for single keys, or sends them.
    pub fn wants_keys(&self) -> bool {
        self.screen.as_ref().is_some_and(Screen::wants_keys)
    }

    /// What a restart at this moment would have to know.
    pub fn wire(&self) -> Wire {
        let mid_line = match self.input.last() {
            // In character mode, what waits is more likely a key or a click.
            Some(byte) if !self.codec.in_character_mode() => !matches!(byte, b'\n' | b'\r' | 0),
            _ => self.lost_start || self.codec.is_mid_line(),
        };
        Wire { habits: self.codec.habits(), mid_line }
    }

    /// The screen, if this is text mode, and the way to write to it.
    pub fn screen<'a>(
        &'a mut self,
        queue: &'a mut Queue,
        priority: Priority,
    ) -> Option<(&'a mut Screen, Output<'a>)> {
        Some((self.screen.as_mut()?, Output { codec: &mut self.codec, queue, priority }))
    }

    /// Takes new settings. JSON mode begins at once; [`Stream::enter_text_mode`] ends it.
    pub fn apply(&mut self, terminal: &Terminal, queue: &mut Queue, priority: Priority) {
        if let Some((screen, mut out)) = self.screen(queue, priority) {
            if terminal.mode == Mode::Json || !terminal.mouse {
                screen.give_terminal_back(&mut out);
            }
            if terminal.mode == Mode::Json {
                out.write("\n");
                self.screen = None;
            }
        }
        self.tune_codec(terminal);
    }

    pub fn enter_text_mode(&mut self, terminal: &Terminal) {
        self.screen = Some(Screen::after_json());
        self.tune_codec(terminal);
    }

    fn tune_codec(&mut self, terminal: &Terminal) {
        self.codec.set_machine(self.screen.is_none());
        self.codec.set_charset(terminal.charset);
        self.codec.set_echo(terminal.echo);
    }

    /// What a stream with no input waits for.
    pub fn wait(&mut self, now: Duration) -> Next {
        self.screen.as_mut().map_or(Next::Wait(None), |screen| screen.wait_for_keys(now))
    }

    /// Reads up to the next frame. With no input left, this ends the line that the client did not.
    pub fn decode(&mut self, queue: &mut Queue) -> Option<Frame> {
        // The rest of a command that a restart cut in two must not pass for keys.
        let has_keys = self.screen.as_ref().is_some_and(Screen::has_keys);
        self.codec.set_keys(has_keys && !self.lost_start);
        let decoded = match self.input.is_empty() {
            true => self.codec.decode_eof(&mut self.input),
            false => self.codec.decode(&mut self.input),
        };
        let frame = decoded.ok().flatten();
        if frame == Some(Frame::Interrupt) {
            self.codec.take_timing_mark(&mut self.input);
        }
        if self.input.is_empty() {
            // An idle connection holds no buffer.
            self.input = BytesMut::new();
        }
        if self.codec.has_replies() {
            queue.write(Priority::Answer, |out| self.codec.take_replies(out));
        }
        frame
    }

    /// None for a frame that means nothing now.
    pub fn interpret(&mut self, frame: Frame, queue: &mut Queue, most: usize) -> Option<Next> {
        let command = match frame {
            Frame::Line(line) => self.read_line(line),
            Frame::Broken => self.end_line(Command::Unreadable(Refusal::BrokenCharacter)),
            Frame::TooLong => self.end_line(Command::Unreadable(Refusal::LineTooLong { most })),
            Frame::Charset(charset) => self.end_line(Command::Set(Setting::Charset(charset))),
            Frame::Quit => Command::Quit(Farewell::Quit),
            Frame::Interrupt => {
                self.lost_start = false;
                return Some(Next::Notice(Notice::Interrupted));
            }
            // As a line, a space would be an empty one, and submit the word.
            Frame::Key(key) if key.is_whitespace() => return None,
            Frame::Key(key) => Command::Text(key.to_string()),
            Frame::Click { column, row } => self.screen.as_mut()?.click(column, row)?,
            Frame::CharacterMode(agreed) => {
                let (screen, mut out) = self.screen(queue, Priority::Answer)?;
                return screen.character_mode_answered(agreed, &mut out);
            }
        };
        Some(Next::Command(command))
    }

    fn read_line(&mut self, line: String) -> Command {
        let is_covered = self.screen.as_ref().is_some_and(Screen::is_board_covered);
        let command = match protocol::parse(line) {
            Command::Text(_) if self.lost_start => Command::Unreadable(Refusal::LineInterrupted),
            Command::Text(_) if is_covered => Command::Board,
            command => command,
        };
        self.end_line(command)
    }

    /// Notes that the client has ended the line that `command` stands for.
    fn end_line(&mut self, command: Command) -> Command {
        self.lost_start = false;
        if let Some(screen) = &mut self.screen {
            screen.enter_pressed();
        }
        command
    }
}
