//! Taking over a terminal like xterm for play by single keys and clicks, and
//! giving it back.

use std::mem;
use std::time::Duration;

use super::pad::Pad;
use super::{Cursor, Output, Screen};
use crate::board::Page;
use crate::connection::Next;
use crate::protocol::{self, Command, GameCommand, Notice, Terminal};
use crate::rules::Action;

/// The second screen, and reports of clicks in their SGR form.
pub const TAKE_OVER: &str = "\x1b[?1049h\x1b[?1000h\x1b[?1006h";
pub const GIVE_BACK: &str = "\x1b[?1006l\x1b[?1000l\x1b[?1049l";
/// How long to wait for an answer to the request for character mode. netcat never gives one.
pub const PATIENCE: Duration = Duration::from_secs(2);

pub enum Keys {
    Off,
    /// The client has been asked for character mode.
    Asking {
        until: Duration,
    },
    /// The player has been told that keys won't work, and is not told again in
    /// this game. A client that was only slow may still agree.
    Refused,
    On(Box<Pad>),
}

impl Keys {
    pub fn pad(&mut self) -> Option<&mut Pad> {
        match self {
            Keys::On(pad) => Some(pad),
            _ => None,
        }
    }
}

impl Screen {
    pub fn wants_keys(&self) -> bool {
        !matches!(self.keys, Keys::Off)
    }

    pub fn has_keys(&self) -> bool {
        matches!(self.keys, Keys::On(_))
    }

    /// Whether a long answer has taken the place of the board that takes keys.
    pub fn is_board_covered(&self) -> bool {
        matches!(&self.keys, Keys::On(pad) if pad.is_covered())
    }

    /// Asks for character mode, unless that has been done in this game.
    pub fn ask_for_keys(&mut self, now: Duration, out: &mut Output) {
        if matches!(self.keys, Keys::Off) {
            out.codec.request_character_mode();
            let until = now + PATIENCE;
            self.keys = Keys::Asking { until };
        }
    }

    /// What a connection with no input waits for.
    pub fn wait_for_keys(&mut self, now: Duration) -> Next {
        match self.keys {
            Keys::Asking { until } if until > now => Next::Wait(Some(until)),
            Keys::Asking { .. } => self.do_without_keys(),
            _ => Next::Wait(None),
        }
    }

    /// The client has agreed to character mode, or has refused or left it.
    pub fn character_mode_answered(&mut self, agreed: bool, out: &mut Output) -> Option<Next> {
        match (&self.keys, agreed) {
            (Keys::Asking { .. } | Keys::Refused, true) => Some(Next::Command(Command::Board)),
            (Keys::Asking { .. } | Keys::On(_), false) => {
                self.give_terminal_back(out);
                Some(self.do_without_keys())
            }
            _ => None,
        }
    }

    fn do_without_keys(&mut self) -> Next {
        self.keys = Keys::Refused;
        Next::Notice(Notice::NoCharacterMode)
    }

    /// A click on a covered board brings it back. RESET wipes the score, so its
    /// first click only asks for a second.
    pub fn click(&mut self, column: u16, row: u16, terminal: &Terminal) -> Option<Command> {
        let pad = self.keys.pad()?;
        let is_second = mem::take(&mut pad.reset_clicked);
        if pad.is_covered() {
            return Some(Command::Board);
        }
        let command = protocol::parse(pad.click(column, row)?.to_owned());
        if matches!(command, Command::Game(GameCommand::Act(Action::Reset))) && !is_second {
            pad.reset_clicked = true;
            let mut question = String::new();
            Page::for_terminal(&mut question, terminal).say("mouse-reset-again", None);
            pad.add_message(&question);
            return Some(Command::Board);
        }
        Some(command)
    }

    /// The player has done something other than click.
    pub fn forget_click(&mut self) {
        if let Some(pad) = self.keys.pad() {
            pad.reset_clicked = false;
        }
    }

    /// Switches to the second screen and turns on clicks. The client must be in character mode.
    pub fn take_terminal_over(&mut self, out: &mut Output) {
        if self.keys.pad().is_none() {
            self.keys = Keys::On(Box::default());
            out.write(TAKE_OVER);
        }
    }

    pub fn give_terminal_back(&mut self, out: &mut Output) {
        out.codec.leave_character_mode();
        if let Keys::On(mut pad) = mem::replace(&mut self.keys, Keys::Off) {
            // The first screen's cursor is still at its last prompt.
            out.write(&format!("{GIVE_BACK}\n{}", pad.take_unseen()));
            self.cursor = Cursor::AfterText;
        }
    }
}
