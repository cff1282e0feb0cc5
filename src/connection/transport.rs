//! The ways in which a client can be connected.

use crate::protocol::Mode;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Transport {
    /// A stream of bytes from telnet or netcat, which the codec splits into lines.
    Telnet,
    /// Each message that comes in is one line. Each one that goes out is one
    /// line of the connection's output, ended by LF.
    WebSocket,
}

impl Transport {
    pub fn first_mode(self) -> Mode {
        match self {
            Transport::Telnet => Mode::Text,
            Transport::WebSocket => Mode::Html,
        }
    }

    /// Whether systemd may keep the socket through a restart. It would hand a
    /// WebSocket back as telnet.
    pub fn survives_restart(self) -> bool {
        self == Transport::Telnet
    }
}
