//! The state of one telnet option on one side, by the "Q method" of RFC 1143. It answers no
//! answer and repeats no request, so no exchange with any client can loop.

use serde::{Deserialize, Serialize};

/// This is a stored format.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum OptionState {
    #[default]
    #[serde(rename = "off")]
    No,
    #[serde(rename = "accepted")]
    Yes,
    /// The server has asked to turn it on.
    #[serde(rename = "made")]
    WantYes,
    /// The same, but it will turn it off again once the client has answered.
    WantYesThenNo,
    WantNo,
    WantNoThenYes,
}

/// What to send: `Some(true)` is WILL or DO, and `Some(false)` is WONT or DONT.
pub type Message = Option<bool>;

use OptionState::{No, WantNo, WantNoThenYes, WantYes, WantYesThenNo, Yes};

impl OptionState {
    pub fn is_on(self) -> bool {
        self == Yes
    }

    /// Whether it is on, or will be if the client agrees.
    pub fn is_wanted(self) -> bool {
        matches!(self, Yes | WantYes | WantNoThenYes)
    }

    pub fn awaits_answer(self) -> bool {
        !matches!(self, Yes | No)
    }

    /// The server wants the option on or off.
    pub fn request(&mut self, on: bool) -> Message {
        let (next, message) = match (*self, on) {
            (No, true) => (WantYes, Some(true)),
            (Yes, false) => (WantNo, Some(false)),
            (WantYesThenNo, true) => (WantYes, None),
            (WantYes, false) => (WantYesThenNo, None),
            (WantNo, true) => (WantNoThenYes, None),
            (WantNoThenYes, false) => (WantNo, None),
            (state, _) => (state, None),
        };
        *self = next;
        message
    }

    /// The client has said on or off. `allowed` is whether the server agrees to an option that
    /// it did not ask for.
    pub fn receive(&mut self, on: bool, allowed: bool) -> Message {
        let (next, message) = match (*self, on) {
            (No, true) if allowed => (Yes, Some(true)),
            (No, true) => (No, Some(false)),
            (Yes | WantYes | WantNoThenYes, true) => (Yes, None),
            (WantYesThenNo, true) => (WantNo, Some(false)),
            (Yes, false) => (No, Some(false)),
            (WantNoThenYes, false) => (WantYes, Some(true)),
            (WantNo, _) | (No | WantYes | WantYesThenNo, false) => (No, None),
        };
        *self = next;
        message
    }
}
