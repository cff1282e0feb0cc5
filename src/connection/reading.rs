//! From bytes to commands.

use std::time::Duration;

use bytes::BytesMut;
use tokio_util::codec::Decoder;

use super::queue::Priority;
use super::{Connection, Cursor, Life};
use crate::codec::Frame;
use crate::config::Limits;
use crate::protocol::{self, Command, Farewell, Notice, Refusal, Setting, Wire};

pub enum Next {
    /// For the lobby, which must answer it before there is another.
    Command(Command),
    /// For the client. Ask again afterwards.
    Notice(Notice),
    /// Nothing for now. Ask again at this time, if nothing happens sooner.
    Wait(Option<Duration>),
}

impl Connection {
    pub fn receive(&mut self, bytes: &[u8]) {
        if self.life == Life::Open {
            self.input.extend_from_slice(bytes);
        }
    }

    pub fn end_input(&mut self) {
        if self.life == Life::Open {
            self.life = Life::InputEnded;
        }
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

    pub fn next(&mut self, limits: &Limits, now: Duration) -> Next {
        loop {
            if let Some(next) = self.step(limits, now) {
                self.awaits_answer |= matches!(next, Next::Command(_));
                return next;
            }
        }
    }

    /// None if it only used up some input.
    fn step(&mut self, limits: &Limits, now: Duration) -> Option<Next> {
        if !self.life.is_open() || self.awaits_answer || self.queue.holds_answer() {
            return Some(Next::Wait(None));
        }
        if let Some(pending_setting) = self.pending_setting.take() {
            return Some(Next::Command(Command::Set(pending_setting)));
        }
        if self.input.is_empty() && self.life == Life::Open {
            return Some(self.wait_for_keys(now));
        }
        if self.input.is_empty() && !self.codec.is_mid_line() {
            return Some(Next::Command(Command::Quit(Farewell::EndOfInput)));
        }
        if let Some(until) = self.rate.wait(limits.lines_per_second, now) {
            return Some(match self.rate.take_warning() {
                true => Next::Notice(Notice::SlowDown),
                false => Next::Wait(Some(until)),
            });
        }
        let frame = self.decode()?;
        let next = self.interpret(frame, limits);
        // A command is paid for with its answer, which says what it cost.
        if !matches!(next, Some(Next::Command(_))) {
            self.rate.charge(1, limits.lines_per_second, now);
        }
        next
    }

    /// With no input left, this ends the line that the client did not.
    fn decode(&mut self) -> Option<Frame> {
        // The rest of a command that a restart cut in two must not pass for keys.
        self.codec.set_keys(self.keys.pad().is_some() && !self.lost_start);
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
            self.write(Priority::Answer, "");
        }
        frame
    }

    /// None for a frame that means nothing now.
    fn interpret(&mut self, frame: Frame, limits: &Limits) -> Option<Next> {
        let command = match frame {
            Frame::Line(line) => self.read_line(line),
            Frame::Broken => self.end_line(Command::Unreadable(Refusal::BrokenCharacter)),
            Frame::TooLong => {
                self.end_line(Command::Unreadable(Refusal::LineTooLong { most: limits.line_bytes }))
            }
            Frame::Charset(charset) => self.end_line(Command::Set(Setting::Charset(charset))),
            Frame::Quit => Command::Quit(Farewell::Quit),
            Frame::Interrupt => {
                self.lost_start = false;
                return Some(Next::Notice(Notice::Interrupted));
            }
            // As a line, a space would be an empty one, and submit the word.
            Frame::Key(key) if key.is_whitespace() => return None,
            Frame::Key(key) => Command::Text(key.to_string()),
            Frame::Click { column, row } => self.click(column, row)?,
            Frame::CharacterMode(agreed) => return self.hear_of_keys(agreed),
        };
        Some(Next::Command(command))
    }

    fn read_line(&mut self, line: String) -> Command {
        let is_covered = self.keys.pad().is_some_and(|pad| pad.is_covered());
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
        if self.cursor == Cursor::AtPrompt {
            self.cursor = Cursor::AfterEnter;
        }
        command
    }
}
