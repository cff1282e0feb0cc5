//! From events to bytes.

use std::mem;
use std::time::Duration;

use tokio_util::codec::Encoder;

use super::queue::Priority;
use super::{Connection, Cursor, Life, Scratch};
use crate::board::{self, Page};
use crate::config::Limits;
use crate::protocol::{Ask, Event, Farewell, Mode, Setting, Terminal};
use crate::words::Language;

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
        self.page = self.page.max(priority);
        if let Some(cost) = cost {
            self.rate.charge(cost, limits.lines_per_second, now);
            self.awaits_answer = false;
        }
        match event {
            Event::Settings(terminal) => self.apply(*terminal, priority),
            Event::Bye { reason, .. } => {
                self.give_terminal_back(priority);
                self.life = Life::Closing;
                // The end of input is no line, so a program expects no answer to it.
                self.awaits_answer &= *reason != Farewell::EndOfInput;
            }
            _ => {}
        }
        let Scratch { text, spares } = scratch;
        text.clear();
        self.queue.borrow_buffer(spares);
        match self.mode {
            Mode::Json => self.write_json(event, priority, text),
            Mode::Text if event.is_screen() => self.write_screen(event, priority, now, text),
            Mode::Text => self.write_message(event, priority, text),
        }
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
        let priority = mem::replace(&mut self.page, Priority::Chat);
        if self.mode == Mode::Json || self.cursor == Cursor::AtPrompt {
            return;
        }
        self.cursor = Cursor::AtPrompt;
        if let Some(pad) = self.keys.pad() {
            let mut screen = pad.draw(priority == Priority::Answer);
            if pad.is_covered() {
                Page::new(&mut screen, self.terminal.language, false).say("keyboard-covered", None);
            }
            self.write(priority, &screen);
        }
        self.queue.write(priority, |out| {
            let _ = self.codec.encode(self.prompt.as_str(), out);
            let _ = self.codec.encode(&self.codec.typed(), out);
        });
    }

    /// The codec's own requests go first, as they may change what text does.
    pub(super) fn write(&mut self, priority: Priority, text: &str) {
        self.queue.write(priority, |out| {
            self.codec.take_replies(out);
            // Encoding never fails.
            let _ = self.codec.encode(text, out);
        });
    }

    fn apply(&mut self, terminal: Terminal, priority: Priority) {
        if terminal.mode == Mode::Json || !terminal.mouse {
            self.give_terminal_back(priority);
        }
        if terminal.mode == Mode::Json && self.mode == Mode::Text {
            self.write(priority, "\n");
            self.mode = Mode::Json;
        }
        self.terminal = terminal;
        self.tune_codec();
    }

    fn prepare_for_next_line(&mut self) {
        if self.mode != self.terminal.mode {
            self.mode = self.terminal.mode;
            self.tune_codec();
            // The screen that came with the answer was lost on JSON mode.
            self.pending_setting = Some(Setting::Mode(self.mode));
            self.cursor = Cursor::AfterEnter;
        } else if self.prompts_for_charset {
            // The line brought no other screen, so the question still stands.
            self.codec.ask_charset();
        }
    }

    fn write_json(&mut self, event: &Event, priority: Priority, scratch: &mut String) {
        let mut line = mem::take(scratch).into_bytes();
        board::json(event, self.terminal.language, &mut line);
        line.extend_from_slice(b"\r\n");
        self.queue.write(priority, |out| out.extend_from_slice(&line));
        line.clear();
        *scratch = String::from_utf8(line).unwrap_or_default();
    }

    fn write_message(&mut self, event: &Event, priority: Priority, text: &mut String) {
        self.render(event, false, text);
        if text.is_empty() {
            return;
        }
        if let Some(pad) = self.keys.pad() {
            pad.add_message(text);
        } else {
            if self.cursor != Cursor::AfterText {
                self.write(priority, "\n");
            }
            self.write(priority, text);
        }
        self.cursor = Cursor::AfterText;
    }

    fn write_screen(
        &mut self,
        event: &Event,
        priority: Priority,
        now: Duration,
        text: &mut String,
    ) {
        let asks_charset = matches!(event, Event::Ask(Ask::Charset));
        if asks_charset {
            self.codec.ask_charset();
        }
        let may_use_keys = self.terminal.mouse && !self.codec.is_asking_charset();
        let buttons = may_use_keys.then(|| board::buttons(event)).flatten();
        match buttons {
            None => self.give_terminal_back(priority),
            Some(_) if self.codec.in_character_mode() => self.take_terminal_over(priority),
            Some(_) => {}
        }
        let has_pad = self.keys.pad().is_some();
        let prompt = self.render(event, has_pad, text);
        // Another's move does not take the place of an open question.
        if asks_charset || !self.codec.is_asking_charset() {
            self.prompt = prompt.as_deref().unwrap_or_default().into();
            self.prompts_for_charset = asks_charset;
        }

        // A fresh line after the prompt, and an empty one after text.
        if !has_pad && (self.cursor != Cursor::AfterText || !text.is_empty()) {
            self.write(priority, "\n");
        }
        self.cursor = Cursor::AfterText;
        // Requests come at the start of a line, where they can be wiped from netcat's screen.
        if self.terminal.language == Language::Ru || is_russian_game(event) {
            self.codec.expect_russian();
        }
        match (self.keys.pad(), buttons) {
            (Some(pad), Some(buttons)) => return pad.set_board(text, buttons),
            (None, Some(_)) => self.ask_for_keys(now),
            (_, None) => {}
        }
        self.write(priority, text);
    }

    /// A screen returns its prompt.
    fn render(&self, event: &Event, buttons: bool, text: &mut String) -> Option<String> {
        let mut page = Page::new(text, self.terminal.language, self.terminal.color);
        board::text(event, &mut page, buttons)
    }
}

/// What a line used of the rate limit, if this event ends its answer.
fn cost_of_line(event: &Event) -> Option<u32> {
    match event {
        Event::Ok { cost } => Some(*cost),
        Event::Error(_) => Some(1),
        _ => None,
    }
}

fn is_russian_game(event: &Event) -> bool {
    matches!(event, Event::State(seen) if seen.state.language == Language::Ru)
}
