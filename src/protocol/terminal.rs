//! How a connection wants to be spoken to.

use serde::{Deserialize, Serialize};

use crate::codec::{Charset, TelnetState};
use crate::words::Language;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    #[default]
    Text,
    Json,
}

/// What the player chose.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Terminal {
    pub mode: Mode,
    pub language: Language,
    pub charset: Charset,
    pub color: bool,
    pub echo: bool,
    pub mouse: bool,
}

/// Where the client's byte stream stands, which a restart must not forget.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Wire {
    pub habits: TelnetState,
    /// The start of a line has been read, and would be lost.
    pub mid_line: bool,
}
