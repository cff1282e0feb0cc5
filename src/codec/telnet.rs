//! Telnet's framing (RFC 854): which bytes are data, and which are commands.

pub const IAC: u8 = 255;
pub const DONT: u8 = 254;
pub const DO: u8 = 253;
pub const WONT: u8 = 252;
pub const WILL: u8 = 251;
const SUBNEGOTIATION: u8 = 250;
pub const ERASE_LINE: u8 = 248;
pub const ERASE_CHARACTER: u8 = 247;
pub const ABORT_OUTPUT: u8 = 245;
pub const INTERRUPT: u8 = 244;
pub const BREAK: u8 = 243;
const SUBNEGOTIATION_END: u8 = 240;
pub const END_OF_RECORD: u8 = 239;
pub const ABORT: u8 = 238;
pub const SUSPEND: u8 = 237;
pub const END_OF_FILE: u8 = 236;

/// How far into a subnegotiation a CR or LF can still be a parameter, such as a window's height.
/// The server agrees to no option that has long ones, so a later one is somebody's Enter key.
const PARAMETER_BYTES: u8 = 32;

/// What a byte turned out to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    /// Part of something unfinished or ignored.
    Nothing,
    Data(u8),
    Command(u8),
    Negotiation {
        verb: u8,
        option: u8,
    },
    /// A byte of a subnegotiation, counted from 0.
    Parameter {
        index: u8,
        byte: u8,
    },
    /// The end of a subnegotiation.
    ParametersEnd {
        length: u8,
    },
    /// Data, unless the two bytes before it were not letters after all, but IAC and `verb`.
    DataOrOption {
        verb: u8,
        byte: u8,
    },
    /// The IAC before this byte opened no command, so it is data. Feed this byte again.
    StrayIac,
    /// A subnegotiation never ended, and has swallowed text. Feed this byte again.
    Runaway,
}

/// Where in the framing the next byte falls.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Telnet {
    #[default]
    Data,
    Command,
    Option {
        verb: u8,
    },
    Parameters {
        seen: u8,
    },
    ParametersIac {
        seen: u8,
    },
    /// After a byte 255 that was passed on as a letter.
    Letter,
    /// After that, and another letter which has the byte of `verb`.
    Letters {
        verb: u8,
    },
}

impl Telnet {
    /// With `iac_is_letter`, byte 255 is data whether it comes alone or doubled.
    pub fn feed(&mut self, byte: u8, iac_is_letter: bool) -> Token {
        let (next, token) = match (*self, byte) {
            (Self::Command, IAC) => (Self::Data, Token::Data(IAC)),
            (Self::Letter, IAC) => (Self::Data, Token::Nothing),
            (Self::Data | Self::Letters { .. }, IAC) if iac_is_letter => {
                (Self::Letter, Token::Data(IAC))
            }
            (Self::Data | Self::Letters { .. }, IAC) => (Self::Command, Token::Nothing),
            (Self::Letter, WILL..=DONT) => (Self::Letters { verb: byte }, Token::Data(byte)),
            (Self::Letters { verb }, _) => (Self::Data, Token::DataOrOption { verb, byte }),
            (Self::Data | Self::Letter, _) => (Self::Data, Token::Data(byte)),

            (Self::ParametersIac { seen }, IAC) => Self::parameter(seen, IAC),
            (Self::ParametersIac { seen }, SUBNEGOTIATION_END) => {
                (Self::Data, Token::ParametersEnd { length: seen })
            }
            // Any command ends a subnegotiation, so Ctrl-C gets a user out of a stray one.
            (Self::Command | Self::ParametersIac { .. }, _) => match byte {
                WILL..=DONT => (Self::Option { verb: byte }, Token::Nothing),
                SUBNEGOTIATION => (Self::Parameters { seen: 0 }, Token::Nothing),
                SUBNEGOTIATION_END => (Self::Data, Token::Nothing),
                END_OF_FILE.. => (Self::Data, Token::Command(byte)),
                _ => (Self::Data, Token::StrayIac),
            },
            (Self::Option { verb }, option) => (Self::Data, Token::Negotiation { verb, option }),

            (Self::Parameters { seen }, IAC) => (Self::ParametersIac { seen }, Token::Nothing),
            (Self::Parameters { seen }, b'\r' | b'\n') if seen >= PARAMETER_BYTES => {
                (Self::Data, Token::Runaway)
            }
            (Self::Parameters { seen }, _) => Self::parameter(seen, byte),
        };
        *self = next;
        token
    }

    fn parameter(index: u8, byte: u8) -> (Self, Token) {
        (Self::Parameters { seen: index.saturating_add(1) }, Token::Parameter { index, byte })
    }
}

/// The byte of a UTF-8 character in whose place inetutils telnet sent `command`.
///
/// Outside binary mode that client ignores the top bit when it looks for control keys, so it takes
/// 0x83 for Ctrl-C.
pub fn mistaken_byte(command: u8) -> Option<u8> {
    let key = match command {
        INTERRUPT => b'C',
        ABORT_OUTPUT => b'O',
        SUSPEND => b'Z',
        BREAK | ABORT => b'\\',
        _ => return None,
    };
    Some(0x80 | (key & 0x1f))
}
