//! From events to bytes.

use std::mem;
use std::time::Duration;

use super::messages::write_html;
use super::queue::Priority;
use super::{Connection, Framing, Life, Scratch};
use crate::board;
use crate::config::Limits;
use crate::protocol::{Event, Farewell, Mode, Setting, Terminal};

impl Connection {
    /// Renders an event, by way of `scratch`. [`Connection::finish_page`] must
    /// follow the last of a run.
    pub fn deliver(
        &mut self,
        event: &Event,
        own: bool,
        limits: &Limits,
        now: Duration,
        scratch: &mut Scratch,
    ) {
        let cost = cost_of_line(event);
        let priority = match self.life {
            Life::Cut => return,
            Life::Closing if cost.is_none() || !self.awaits_answer => return,
            _ if own => Priority::Answer,
            _ if !event.is_chatter() => Priority::News,
            _ if self.queue.has_room_for_chat(limits.output_bytes) => Priority::Chat,
            _ => return,
        };
        if let Some(cost) = cost {
            self.rate.charge(cost, limits.lines_per_second, now);
            self.awaits_answer = false;
        }
        match event {
            Event::Settings(terminal) => self.apply(*terminal, priority),
            Event::Bye { reason, .. } => {
                self.life = Life::Closing;
                self.dismissed = !matches!(reason, Farewell::Quit | Farewell::EndOfInput);
                // The end of input is no line, so a program expects no answer to it.
                self.awaits_answer &= *reason != Farewell::EndOfInput;
            }
            Event::Welcome { .. } => {
                if let Framing::Telnet(stream) = &mut self.framing {
                    stream.welcome();
                }
            }
            _ => {}
        }
        let Scratch { text, spares } = scratch;
        text.clear();
        self.queue.borrow_buffer(spares);
        self.write(event, priority, now, text);
        self.queue.return_buffer(spares);
        if cost.is_some() {
            self.prepare_for_next_line();
        }
        if self.queue.overflows(limits.output_bytes) {
            self.life = Life::Cut;
        }
    }

    /// Shows the prompt again, with what has been typed at it.
    pub fn finish_page(&mut self) {
        if self.awaits_answer || self.pending_setting.is_some() || !self.life.is_open() {
            return;
        }
        if let Framing::Telnet(stream) = &mut self.framing
            && let Some((screen, mut out)) = stream.screen(&mut self.queue, Priority::Chat)
        {
            screen.show_prompt(&self.terminal, &mut out);
        }
    }

    /// `text` is an empty buffer.
    fn write(&mut self, event: &Event, priority: Priority, now: Duration, text: &mut String) {
        match &mut self.framing {
            Framing::Telnet(stream) => match stream.screen(&mut self.queue, priority) {
                Some((screen, mut out)) => screen.show(event, &self.terminal, now, text, &mut out),
                None => self.write_json(event, b"\r\n", priority, text),
            },
            Framing::WebSocket(_) if self.mode == Mode::Json => {
                self.write_json(event, b"\n", priority, text);
            }
            Framing::WebSocket(_) => {
                write_html(event, self.terminal.language, text, &mut self.queue, priority);
            }
        }
    }

    fn write_json(&mut self, event: &Event, end: &[u8], priority: Priority, buffer: &mut String) {
        let mut line = mem::take(buffer).into_bytes();
        board::json(event, self.terminal.language, &mut line);
        line.extend_from_slice(end);
        self.queue.write(priority, |out| out.extend_from_slice(&line));
        line.clear();
        *buffer = String::from_utf8(line).unwrap_or_default();
    }

    fn apply(&mut self, terminal: Terminal, priority: Priority) {
        self.terminal = terminal;
        if terminal.mode == Mode::Json {
            self.mode = Mode::Json;
        }
        if let Framing::Telnet(stream) = &mut self.framing {
            stream.apply(&terminal, &mut self.queue, priority);
        }
    }

    fn prepare_for_next_line(&mut self) {
        let leaves_json = self.mode != self.terminal.mode;
        if leaves_json {
            self.mode = self.terminal.mode;
            // The answer went out as JSON, so the player has still to be shown where they are.
            self.pending_setting = Some(Setting::Mode(self.mode));
        }
        let Framing::Telnet(stream) = &mut self.framing else {
            return;
        };
        if leaves_json {
            stream.enter_text_mode(&self.terminal);
        } else if let Some((screen, mut out)) = stream.screen(&mut self.queue, Priority::Answer) {
            screen.line_answered(&mut out);
        }
    }
}

/// What a line used of the rate limit, if this event ends its answer.
fn cost_of_line(event: &Event) -> Option<u32> {
    match event {
        Event::Ok { cost } => Some(*cost),
        Event::Error(refusal) => Some(refusal.cost()),
        _ => None,
    }
}
