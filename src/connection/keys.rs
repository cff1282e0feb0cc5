//! Play by single keys and mouse clicks, in a terminal like xterm. The board is
//! redrawn in place, and keys and clicks become the lines that they stand for.

use std::time::Duration;

use super::queue::Claim;
use super::{Connection, Cursor, Next};
use crate::board::{self, Button};
use crate::protocol::{self, Command, Event, Notice};

/// The second screen, and reports of clicks in their SGR form.
const ENTER: &str = "\x1b[?1049h\x1b[?1000h\x1b[?1006h";
const LEAVE: &str = "\x1b[?1006l\x1b[?1000l\x1b[?1049l";
const WIPE: &str = "\x1b[H\x1b[2J";
/// If the board scrolled, clicks would miss. So all must fit a classic terminal.
const ROWS: usize = 24;
/// netcat never answers a request for character mode.
const PATIENCE: Duration = Duration::from_secs(2);

pub enum Keys {
    Off,
    /// The client has been asked for character mode.
    Asking {
        until: Duration,
    },
    /// It won't be asked again until `/mouse off`, or the end of the game.
    Refused,
    On(Box<Pad>),
}

#[derive(Default)]
pub struct Pad {
    board: String,
    buttons: Vec<Button>,
    /// The lines under the board, and how many came since the last drawing.
    messages: Vec<String>,
    fresh: usize,
    stale: bool,
    /// A long answer has taken the board's place.
    covered: bool,
}

impl Keys {
    pub fn is_on(&self) -> bool {
        matches!(self, Keys::On(_))
    }

    pub fn is_asking(&self) -> bool {
        self.deadline().is_some()
    }

    pub fn is_in_use(&self) -> bool {
        self.is_on() || self.is_asking()
    }

    pub fn deadline(&self) -> Option<Duration> {
        if let Keys::Asking { until } = self {
            Some(*until)
        } else {
            None
        }
    }

    pub fn is_overdue(&self, now: Duration) -> bool {
        self.deadline().is_some_and(|deadline| deadline <= now)
    }

    /// The top left cell is 1, 1. With the board covered, any click brings it back.
    pub fn click(&self, column: u16, row: u16) -> Option<Command> {
        let Keys::On(pad) = self else { return None };
        if pad.covered {
            return Some(Command::Board);
        }
        let (column, row) = (
            usize::from(column).checked_sub(1)?,
            usize::from(row).checked_sub(1)?,
        );
        let is_hit = |button: &&Button| button.row == row && button.columns.contains(&column);
        pad.buttons
            .iter()
            .find(is_hit)
            .map(|button| protocol::parse(button.line.clone()))
    }

    /// Takes an event's text for the next drawing.
    pub fn note(&mut self, event: &Event, text: &str) {
        let Keys::On(pad) = self else { return };
        pad.stale = true;
        if event.is_screen() {
            text.clone_into(&mut pad.board);
        } else {
            pad.messages.extend(text.lines().map(str::to_owned));
            pad.fresh += text.lines().count();
        }
    }

    /// The whole screen but the prompt, if anything has changed.
    pub fn redraw(&mut self) -> Option<String> {
        let Keys::On(pad) = self else { return None };
        std::mem::take(&mut pad.stale).then_some(())?;
        let room = ROWS.saturating_sub(pad.board.lines().count() + 2);
        let fresh = std::mem::take(&mut pad.fresh);
        pad.covered = fresh > room;
        let shown = pad
            .messages
            .split_off(pad.messages.len().saturating_sub(room.max(fresh)));
        let board = if pad.covered { "" } else { &pad.board };
        let lines: String = shown.iter().flat_map(|line| [line, "\n"]).collect();
        pad.messages = if pad.covered { Vec::new() } else { shown };
        Some(format!("{WIPE}{board}\n{lines}"))
    }
}

impl Connection {
    /// Takes up or puts down the keys to suit what is about to be shown, and
    /// returns whether to draw buttons.
    pub(super) fn follow_screen(&mut self, event: &Event, now: Duration) -> bool {
        if !event.is_screen() && !matches!(event, Event::Bye { .. }) {
            return self.keys.is_on();
        }
        let Some(buttons) = self.terminal.mouse.then(|| board::buttons(event)).flatten() else {
            self.put_terminal_back();
            return false;
        };
        if self.codec.in_character_mode() && !self.keys.is_on() {
            self.keys = Keys::On(Box::default());
            self.codec.set_keys(true);
            self.write(Claim::Answer, ENTER);
        }
        match &mut self.keys {
            Keys::On(pad) => pad.buttons = buttons,
            Keys::Off => {
                self.keys = Keys::Asking {
                    until: now + PATIENCE,
                };
                self.codec.request_character_mode();
            }
            Keys::Asking { .. } | Keys::Refused => {}
        }
        self.keys.is_on()
    }

    pub(super) fn put_terminal_back(&mut self) {
        let (was_in_use, keys) = (
            self.keys.is_in_use(),
            std::mem::replace(&mut self.keys, Keys::Off),
        );
        if was_in_use || self.codec.in_character_mode() {
            self.codec.set_keys(false);
            self.codec.leave_character_mode();
            self.write(Claim::Answer, "");
        }
        if let Keys::On(pad) = keys {
            self.write(Claim::Answer, LEAVE);
            // What was said but not yet drawn is not lost with the second screen.
            let unseen = pad
                .messages
                .iter()
                .skip(pad.messages.len().saturating_sub(pad.fresh));
            let unseen: String = unseen.flat_map(|line| [line, "\n"]).collect();
            self.write(Claim::Answer, &format!("\n{unseen}"));
            self.cursor = Cursor::AfterText;
        }
    }

    pub(super) fn give_up_keys(&mut self) -> Next {
        self.put_terminal_back();
        self.keys = Keys::Refused;
        Next::Notice(Notice::NoCharacterMode)
    }
}
