//! Telnet option negotiation: the three options that the server uses, and refusal of the rest.
//!
//! The server asks for nothing unprompted, since netcat would print the request, and answers no
//! refusal, since two polite ends would do so for ever.

use serde::{Deserialize, Serialize};

use super::telnet::{DO, DONT, IAC, WILL, WONT};

const BINARY: u8 = 0;
const ECHO: u8 = 1;
const SUPPRESS_GO_AHEAD: u8 = 3;
pub const TIMING_MARK: u8 = 6;

/// What is known of a client and must outlive a restart. It changes only a few times in a
/// connection's life, so it can be saved whenever it does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct TelnetState {
    /// It has sent a telnet command.
    pub(super) telnet: bool,
    /// Its last line ended at a CR, so an LF or NUL may be on the way.
    pub(super) ends_with_cr: bool,
    /// It has been asked for its character set, and has not answered.
    pub(super) owes_charset: bool,
    binary_requested: bool,
    echo: Offer,
    suppress_go_ahead: Offer,
}

/// The state of an option on the server's side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Offer {
    #[default]
    Off,
    Made,
    Accepted,
}

#[derive(Debug)]
pub struct Options {
    pub habits: TelnetState,
    /// The next DONT ECHO acknowledges the server's WONT, and refuses no offer made since.
    leaving_echo: bool,
}

impl Options {
    pub fn new(habits: TelnetState) -> Self {
        Self { habits, leaving_echo: false }
    }

    pub fn in_character_mode(&self) -> bool {
        self.habits.echo == Offer::Accepted
    }

    pub fn is_offering_character_mode(&self) -> bool {
        self.habits.echo == Offer::Made
    }

    pub fn has_requested_binary(&self) -> bool {
        self.habits.binary_requested
    }

    pub fn request_binary(&mut self, replies: &mut Vec<u8>) {
        if !self.habits.binary_requested {
            self.habits.binary_requested = true;
            replies.extend([IAC, DO, BINARY]);
            wipe(3, replies);
        }
    }

    pub fn request_character_mode(&mut self, replies: &mut Vec<u8>) {
        if self.habits.echo == Offer::Off {
            self.habits.echo = Offer::Made;
            self.habits.suppress_go_ahead = Offer::Made;
            replies.extend([IAC, WILL, ECHO, IAC, WILL, SUPPRESS_GO_AHEAD]);
            if !self.habits.telnet {
                wipe(6, replies);
            }
        }
    }

    /// An offer that is still open needs no word: a late acceptance is refused like any request.
    pub fn leave_character_mode(&mut self, replies: &mut Vec<u8>) {
        self.leaving_echo |= self.in_character_mode();
        for (option, offer) in
            [(ECHO, &mut self.habits.echo), (SUPPRESS_GO_AHEAD, &mut self.habits.suppress_go_ahead)]
        {
            if std::mem::take(offer) == Offer::Accepted {
                replies.extend([IAC, WONT, option]);
            }
        }
    }

    /// Whether a telnet client that has been silent so far has cause to send this.
    pub fn expects(&self, verb: u8, option: u8) -> bool {
        match (verb, option) {
            (DO, TIMING_MARK) => true,
            (DO | DONT, ECHO) => self.is_offering_character_mode(),
            (DO | DONT, SUPPRESS_GO_AHEAD) => self.habits.suppress_go_ahead == Offer::Made,
            (WILL | WONT, BINARY) => self.habits.binary_requested,
            _ => false,
        }
    }

    /// Answers the client, and returns its word on character mode if this was it.
    pub fn receive(
        &mut self,
        verb: u8,
        option: u8,
        allow_binary: bool,
        replies: &mut Vec<u8>,
    ) -> Option<bool> {
        let habits = &mut self.habits;
        habits.telnet = true;
        match (verb, option) {
            (WILL, BINARY) if habits.binary_requested => {}
            (WILL, BINARY) if allow_binary => {
                habits.binary_requested = true;
                replies.extend([IAC, DO, BINARY]);
            }
            (DO, ECHO) if habits.echo == Offer::Made => {
                habits.echo = Offer::Accepted;
                self.leaving_echo = false;
                return Some(true);
            }
            (DO, ECHO) if habits.echo == Offer::Accepted => {}
            (DONT, ECHO) if self.leaving_echo => self.leaving_echo = false,
            (DONT, ECHO) if habits.echo != Offer::Off => {
                habits.echo = Offer::Off;
                self.leave_character_mode(replies);
                return Some(false);
            }
            // This option follows ECHO, so that a late DONT for an earlier offer cannot cancel it.
            (DO, SUPPRESS_GO_AHEAD) if habits.echo != Offer::Off => {
                habits.suppress_go_ahead = Offer::Accepted;
            }
            (DONT, SUPPRESS_GO_AHEAD) => habits.suppress_go_ahead = Offer::Off,
            (WILL, _) => replies.extend([IAC, DONT, option]),
            (DO, _) => replies.extend([IAC, WONT, option]),
            _ => {}
        }
        None
    }
}

/// Blanks the cells in which netcat has just shown a request.
fn wipe(cells: usize, replies: &mut Vec<u8>) {
    replies.push(b'\r');
    replies.extend(std::iter::repeat_n(b' ', cells));
    replies.push(b'\r');
}
