//! From bytes to commands.

use std::time::Duration;

use bytes::BytesMut;
use tokio_util::codec::Decoder;

use super::queue::Claim;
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
            Some(byte) => !matches!(byte, b'\n' | b'\r' | 0),
            None => self.lost_start || self.codec.is_mid_line(),
        };
        Wire {
            habits: self.codec.habits(),
            mid_line,
        }
    }

    pub fn next(&mut self, limits: &Limits, now: Duration) -> Next {
        let next = self.read(limits, now);
        if self.input.is_empty() {
            // An idle connection holds no buffer.
            self.input = BytesMut::new();
        }
        self.awaits_answer |= matches!(next, Next::Command(_));
        next
    }

    fn read(&mut self, limits: &Limits, now: Duration) -> Next {
        let is_open = matches!(self.life, Life::Open | Life::InputEnded);
        while is_open && !self.awaits_answer && !self.queue.holds_answer() {
            if let Some(errand) = self.errand.take() {
                return Next::Command(*errand);
            } else if self.keys.is_overdue(now) {
                return self.give_up_keys();
            } else if self.input.is_empty() && self.life == Life::Open {
                break;
            }
            let wait = self.rate.wait(limits.lines_per_second, now);
            if wait.is_some() && !self.input.is_empty() {
                return match self.rate.take_warning() {
                    true => Next::Notice(Notice::SlowDown),
                    false => Next::Wait(wait),
                };
            }
            let decoded = match self.life {
                Life::InputEnded if self.input.is_empty() => self.codec.decode_eof(&mut self.input),
                _ => self.codec.decode(&mut self.input),
            };
            self.queue
                .write(Claim::Answer, |out| self.codec.take_replies(out));
            match decoded.ok().flatten() {
                Some(frame) => match self.interpret(frame, limits) {
                    Some(next @ Next::Command(_)) => return next,
                    other => {
                        self.rate.charge(1, limits.lines_per_second, now);
                        if let Some(next) = other {
                            return next;
                        }
                    }
                },
                None if self.life == Life::InputEnded
                    && self.input.is_empty()
                    && !self.codec.is_mid_line() =>
                {
                    return Next::Command(Command::Quit(Farewell::EndOfInput));
                }
                None => {}
            }
        }
        Next::Wait(self.keys.deadline().filter(|deadline| *deadline > now))
    }

    /// None for a frame that means nothing now.
    fn interpret(&mut self, frame: Frame, limits: &Limits) -> Option<Next> {
        let is_line = matches!(frame, Frame::Line(_) | Frame::Broken | Frame::TooLong);
        let lost_start =
            (is_line || frame == Frame::Interrupt) && std::mem::take(&mut self.lost_start);
        if self.cursor == Cursor::AtPrompt && (is_line || matches!(frame, Frame::Charset(_))) {
            self.cursor = Cursor::AfterEnter;
        }
        Some(Next::Command(match frame {
            Frame::Line(line) => match protocol::parse(line) {
                Command::Text(_) if lost_start => Command::Unreadable(Refusal::LineInterrupted),
                command => command,
            },
            Frame::Broken => Command::Unreadable(Refusal::BrokenCharacter),
            Frame::TooLong => Command::Unreadable(Refusal::LineTooLong {
                most: limits.line_bytes,
            }),
            Frame::Charset(charset) => Command::Set(Setting::Charset(charset)),
            Frame::Quit => Command::Quit(Farewell::Quit),
            Frame::Interrupt => return Some(Next::Notice(Notice::Interrupted)),
            Frame::Key(key) => Command::Text(key.to_string()),
            Frame::Click { column, row } => self.keys.click(column, row)?,
            Frame::CharacterMode(true) => self.keys.is_asking().then_some(Command::Board)?,
            Frame::CharacterMode(false) => {
                return self.keys.is_in_use().then(|| self.give_up_keys());
            }
        }))
    }
}
