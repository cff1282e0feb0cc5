//! From events to bytes.

use std::time::Duration;

use bytes::BufMut;
use tokio_util::codec::Encoder;

use super::queue::Claim;
use super::{Connection, Cursor, Life};
use crate::board::{self, Page};
use crate::config::Limits;
use crate::protocol::{Ask, Command, Event, Mode, Setting, Terminal};

/// Most pages fit, so most turns allocate once.
const PAGE_BYTES: usize = 1000;

impl Connection {
    /// Renders an event, by way of `scratch`. [`Connection::finish_page`] must
    /// follow the last of a run.
    pub fn deliver(
        &mut self,
        event: &Event,
        own: bool,
        limits: &Limits,
        now: Duration,
        scratch: &mut String,
    ) {
        let is_answer = matches!(event, Event::Ok { .. } | Event::Error(_));
        let claim = match event {
            _ if self.life == Life::Cut || self.life == Life::Closing && !is_answer => return,
            _ if own => Claim::Answer,
            _ if !event.is_chatter() => Claim::News,
            _ if self.queue.has_room_for_chat(limits.output_bytes) => Claim::Spare,
            _ => return,
        };
        match event {
            Event::Settings(terminal) => self.apply(*terminal),
            Event::Ask(Ask::Charset) => self.codec.ask_charset(),
            Event::Bye { .. } => self.life = Life::Closing,
            _ => {}
        }
        scratch.clear();
        match self.mode {
            Mode::Json => self.write_json(event, claim),
            Mode::Text => self.write_text(event, claim, now, scratch),
        }
        if is_answer {
            let cost = if let Event::Ok { cost } = event {
                *cost
            } else {
                1
            };
            self.rate.charge(cost, limits.lines_per_second, now);
            self.awaits_answer = false;
            if self.mode != self.terminal.mode {
                self.set_mode(self.terminal.mode);
                self.errand = Some(Box::new(Command::Set(Setting::Mode(self.mode))));
                self.cursor = Cursor::AfterEnter;
            }
        }
        if self.queue.overflows(limits.output_bytes) {
            self.life = Life::Cut;
        }
    }

    fn apply(&mut self, terminal: Terminal) {
        if terminal.mode == Mode::Json || !terminal.mouse {
            self.put_terminal_back();
        }
        if terminal.mode == Mode::Json && self.mode == Mode::Text {
            self.write(Claim::Answer, "\n");
        }
        self.terminal = terminal;
        self.set_mode(if terminal.mode == Mode::Json {
            Mode::Json
        } else {
            self.mode
        });
        self.codec.set_charset(terminal.charset);
        self.codec.set_echo(terminal.echo);
    }

    fn set_mode(&mut self, mode: Mode) {
        self.mode = mode;
        self.codec.set_machine(mode == Mode::Json);
    }

    fn write_json(&mut self, event: &Event, claim: Claim) {
        self.queue.write(claim, |out| {
            out.reserve(if out.is_empty() { PAGE_BYTES } else { 0 });
            board::json(event, self.terminal.language, out.writer());
            out.put_slice(b"\r\n");
        });
    }

    fn write_text(&mut self, event: &Event, claim: Claim, now: Duration, text: &mut String) {
        let buttons = self.follow_screen(event, now);
        let mut page = Page::new(text, self.terminal.language, self.terminal.color);
        if let Some(prompt) = board::text(event, &mut page, buttons) {
            self.prompt = prompt;
        }
        if text.is_empty() && !event.is_screen() {
            return;
        } else if self.keys.is_on() {
            return self.keys.note(event, text);
        }
        // A fresh line after the prompt, and an empty one before a screen.
        if self.cursor != Cursor::AfterText || event.is_screen() && !text.is_empty() {
            self.write(claim, "\n");
        }
        self.write(claim, text);
        self.cursor = Cursor::AfterText;
    }

    /// Shows the prompt again, with what has been typed at it.
    pub fn finish_page(&mut self) {
        let is_open = matches!(self.life, Life::Open | Life::InputEnded);
        if self.mode == Mode::Json || self.awaits_answer || !is_open {
            return;
        }
        if let Some(screen) = self.keys.redraw() {
            self.write(Claim::News, &screen);
            self.cursor = Cursor::AfterText;
        }
        if self.cursor != Cursor::AtPrompt {
            self.cursor = Cursor::AtPrompt;
            self.queue.write(Claim::Spare, |out| {
                let _ = self.codec.encode(&self.prompt, out);
                let _ = self.codec.encode(&self.codec.typed(), out);
            });
        }
    }

    /// The codec's own requests go first, as they may change what text does.
    pub(super) fn write(&mut self, claim: Claim, text: &str) {
        self.queue.write(claim, |out| {
            out.reserve(if out.is_empty() { PAGE_BYTES } else { 0 });
            self.codec.take_replies(out);
            // Encoding never fails.
            let _ = self.codec.encode(text, out);
        });
    }
}
