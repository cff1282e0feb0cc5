//! What a person in text mode has before them: the prompt, the cursor, and the
//! board that takes keys and clicks.

mod keys;
mod latin;
mod pad;

use std::mem;
use std::time::Duration;

use compact_str::CompactString;
use tokio_util::codec::Encoder;

use super::queue::{Priority, Queue};
use crate::board::{self, Narrator, Page};
use crate::codec::Codec;
use crate::protocol::{Ask, Event, Layout, Refusal, Terminal};
use crate::words::Language;
use keys::Keys;
#[cfg(test)]
pub use keys::{GIVE_BACK, PATIENCE, TAKE_OVER};

/// In a narrower window the rows of keys wrap, and clicks would miss them.
const KEYS_WIDTH: u16 = 40;

/// The way to the client: through the codec, and into the queue at one priority.
pub struct Output<'a> {
    pub codec: &'a mut Codec,
    pub queue: &'a mut Queue,
    pub priority: Priority,
}

impl Output<'_> {
    /// The codec's own requests go first, as they may change what text does.
    pub fn write(&mut self, text: &str) {
        self.queue.write(self.priority, |out| {
            self.codec.take_replies(out);
            // Encoding never fails.
            let _ = self.codec.encode(text, out);
        });
    }
}

pub struct Screen {
    /// The highest priority of any output since the last prompt. The next prompt is queued at it.
    priority: Priority,
    prompt: CompactString,
    prompts_for_charset: bool,
    cursor: Cursor,
    keys: Keys,
    /// In the plain layout, what the player has been told of their game.
    narrator: Option<Box<Narrator>>,
    /// The answer that is being shown has had a move in it.
    has_moved: bool,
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

impl Screen {
    pub fn new() -> Screen {
        Screen {
            priority: Priority::Chat,
            prompt: CompactString::default(),
            prompts_for_charset: false,
            cursor: Cursor::AfterText,
            keys: Keys::Off,
            narrator: None,
            has_moved: false,
        }
    }

    /// The screen as an earlier run of the server left it.
    pub fn resume(codec: &Codec) -> Screen {
        // Only keys put a client in character mode, so its terminal is still taken over.
        let keys = if codec.in_character_mode() { Keys::On(Box::default()) } else { Keys::Off };
        Screen { cursor: Cursor::AtPrompt, keys, ..Screen::new() }
    }

    pub fn after_json() -> Screen {
        Screen { cursor: Cursor::AfterEnter, ..Screen::new() }
    }

    pub fn is_at_prompt(&self) -> bool {
        self.cursor == Cursor::AtPrompt && !self.prompt.is_empty()
    }

    pub fn enter_pressed(&mut self) {
        if self.cursor == Cursor::AtPrompt {
            self.cursor = Cursor::AfterEnter;
        }
    }

    pub fn prompts_for_charset(&self) -> bool {
        self.prompts_for_charset
    }

    /// A line has been answered. If it brought no other screen, an open question still stands.
    pub fn line_answered(&mut self, out: &mut Output) {
        self.has_moved = false;
        if self.prompts_for_charset {
            out.codec.ask_charset();
        }
    }

    /// Shows an event. `text` is an empty buffer.
    pub fn show(
        &mut self,
        event: &Event,
        terminal: &Terminal,
        now: Duration,
        text: &mut String,
        out: &mut Output,
    ) {
        self.priority = self.priority.max(out.priority);
        match event {
            Event::Bye { .. } => self.give_terminal_back(out),
            Event::Move(_) => self.has_moved |= out.priority == Priority::Answer,
            _ => {}
        }
        let terminal = &fitted(terminal, out.codec);
        let is_asking = out.codec.is_asking_charset();
        if event.is_screen() {
            // A screen would be unreadable. The answer brings it, in the right character set.
            let event = if is_asking { &Event::Ask(Ask::Charset) } else { event };
            let is_repeat =
                is_asking && self.prompts_for_charset && out.priority < Priority::Answer;
            if !is_repeat {
                self.show_place(event, terminal, now, text, out);
            }
            return;
        }
        board::text(event, &mut Page::for_terminal(text, terminal), false);
        if is_asking && !text.is_ascii() {
            let latin = latin::transliterate(&mem::take(text));
            let mut page = Page::for_terminal(text, terminal);
            latin.lines().for_each(|line| page.push(line).end_line());
        } else if matches!(event, Event::Error(Refusal::BrokenCharacter)) && !is_asking {
            // The refusal itself may be as garbled as the line was.
            Page::for_terminal(text, terminal).say("charset-advice", None);
        }
        self.show_message(text, out);
    }

    /// Shows the prompt again, with what has been typed at it.
    pub fn show_prompt(&mut self, terminal: &Terminal, out: &mut Output) {
        out.priority = mem::replace(&mut self.priority, Priority::Chat);
        if self.cursor == Cursor::AtPrompt {
            return;
        }
        self.cursor = Cursor::AtPrompt;
        if let Some(pad) = self.keys.pad() {
            let mut drawing = pad.draw(out.priority == Priority::Answer);
            if pad.is_covered() {
                Page::for_terminal(&mut drawing, &fitted(terminal, out.codec))
                    .say("keyboard-covered", None);
            }
            out.write(&drawing);
        }
        out.queue.write(out.priority, |bytes| {
            let _ = out.codec.encode(self.prompt.as_str(), bytes);
            if !self.prompt.is_empty() {
                out.codec.mark_prompt(bytes);
            }
            let _ = out.codec.encode(&out.codec.typed(), bytes);
        });
    }

    fn show_message(&mut self, text: &str, out: &mut Output) {
        if text.is_empty() {
            return;
        }
        if let Some(pad) = self.keys.pad() {
            pad.add_message(text);
        } else {
            if self.cursor != Cursor::AfterText {
                out.write("\n");
            }
            out.write(text);
        }
        self.cursor = Cursor::AfterText;
    }

    /// Shows an event that says where the player is, and takes its prompt.
    fn show_place(
        &mut self,
        event: &Event,
        terminal: &Terminal,
        now: Duration,
        text: &mut String,
        out: &mut Output,
    ) {
        let asks_charset = matches!(event, Event::Ask(Ask::Charset));
        if asks_charset {
            out.codec.ask_charset();
        }
        let may_use_keys = terminal.mouse
            && terminal.layout != Layout::Plain
            && terminal.width.is_none_or(|columns| columns >= KEYS_WIDTH);
        let buttons = may_use_keys
            .then(|| board::buttons(&Page::for_terminal(&mut String::new(), terminal), event))
            .flatten();
        match buttons {
            None => self.give_terminal_back(out),
            Some(_) if out.codec.in_character_mode() => self.take_terminal_over(out),
            Some(_) => {}
        }
        let has_pad = self.has_keys();
        let prompt = self.draw(event, &mut Page::for_terminal(text, terminal), out.priority);
        self.prompt = prompt.as_deref().unwrap_or_default().into();
        self.prompts_for_charset = asks_charset;
        let shows_russian = terminal.language == Language::Ru || is_russian_game(event);
        if shows_russian && !text.is_empty() && !has_pad && out.codec.offer_charset_check() {
            Page::for_terminal(text, terminal).say("charset-offer", None);
        }

        // A fresh line after the prompt, and an empty one after text.
        if !has_pad && (self.cursor != Cursor::AfterText || !text.is_empty()) {
            out.write("\n");
        }
        self.cursor = Cursor::AfterText;
        // Requests come at the start of a line, where they can be wiped from netcat's screen.
        if shows_russian {
            out.codec.expect_russian();
        }
        match (self.keys.pad(), buttons) {
            (Some(pad), Some(buttons)) => return pad.set_board(text, buttons),
            (None, Some(_)) => self.ask_for_keys(now, out),
            (_, None) => {}
        }
        out.write(text);
    }

    /// Writes a screen, and returns its prompt. The plain layout tells a whole
    /// game only when the player asks for it, and otherwise what has changed.
    fn draw(&mut self, event: &Event, page: &mut Page, priority: Priority) -> Option<String> {
        let is_asked_for = priority == Priority::Answer && !self.has_moved;
        let narrator = self.narrator.take().filter(|_| !is_asked_for);
        match event {
            Event::State(seen) if page.is_plain() => {
                Some(board::changes(page, seen, self.narrator.insert(narrator.unwrap_or_default())))
            }
            _ => board::text(event, page, self.has_keys()),
        }
    }
}

/// The settings, with the client's own report of its width unless the player gave one.
pub fn fitted(terminal: &Terminal, codec: &Codec) -> Terminal {
    Terminal { width: terminal.width.or(codec.columns()), ..*terminal }
}

fn is_russian_game(event: &Event) -> bool {
    matches!(event, Event::State(seen) if seen.state.language == Language::Ru)
}
